//! Winners who have left the server or lost the role by the time of the draw.

use super::*;

const UNKNOWN_MEMBER: u32 = 10007;

fn vips(world: &World, count: usize) -> Vec<Id> {
    let add = |number| {
        let id = world.discord.add_member(&format!("Member {number}"));
        world.discord.set_roles(id, &[VIP]);
        id
    };
    (0..count).map(add).collect()
}

async fn order(world: &World) -> Vec<Id> {
    let query = sqlx::query_scalar::<_, Vec<i64>>("SELECT draw_order FROM raffles");
    let order = query.fetch_one(&world.db.pool).await.unwrap();
    order.into_iter().map(i64::unsigned_abs).collect()
}

#[tokio::test]
async fn they_are_passed_over_in_public_and_in_the_record() {
    let world = World::start().await;
    world.allow_refusals(UNKNOWN_MEMBER);
    let crowd = vips(&world, 6);
    open(&world, GENERAL, json!({"role": VIP, "winners": 2}), &crowd).await;
    let outage = Fault::new("GET", "/members/", Effect::Status(500));
    world.discord.inject(outage.times(usize::MAX));
    run_to_failure(&world, 1).await;
    let order = order(&world).await;
    world.discord.remove_member(order[0]);
    world.discord.set_roles(order[2], &[]);
    world.discord.clear_faults();
    run_to_the_end(&world).await;

    assert_pinged_once(&world, GENERAL, vec![order[1], order[3]]);
    let record = record(&world).await;
    assert_eq!(drawn(&record), order[..2]);
    let printed = verify(&record, 0).await;
    let told: String = (world.public_messages(GENERAL).iter())
        .map(Message::text)
        .collect();
    for why in ["no longer in the server", "no longer has the required role"] {
        assert_contains(&printed, why);
        assert_contains(&told, why);
    }
    let is_the_swap = |line: &str| {
        line.contains(&format!("<@{}> → ", order[0])) && line.ends_with(&format!("<@{}>", order[2]))
    };
    assert!(told.lines().any(is_the_swap), "{told}");
    world.end().await;
}

#[tokio::test]
async fn a_role_that_everyone_lost_leaves_no_winner_and_no_flood() {
    let world = World::start().await;
    let crowd = vips(&world, 40);
    open(&world, GENERAL, json!({"role": VIP}), &crowd).await;
    for id in crowd {
        world.discord.set_roles(id, &[]);
    }
    run_to_the_end(&world).await;

    let messages = world.public_messages(GENERAL);
    assert!(messages.len() < 10, "{} messages", messages.len());
    let last = messages.last().unwrap();
    last.assert_says("No entrant is still eligible");
    assert_contains(&verify(&record(&world).await, 0).await, "→ nobody");
    world.end().await;
}

#[tokio::test]
async fn look_ups_that_keep_failing_part_way_still_get_through_all_winners() {
    let world = World::start().await;
    let crowd = vips(&world, 30);
    open(&world, GENERAL, json!({"winners": 30}), &crowd).await;
    // Each run of the job is answered twenty times.
    for run in 1..=2 {
        let outage = Fault::new("GET", "/members/", Effect::Status(500));
        world.discord.inject(outage.skip(20).times(usize::MAX));
        run_until(&world, "the run to end", async || {
            let failed = format!("jobs WHERE attempts = {run} AND lease IS NULL");
            world.db.count(&failed).await > 0
                || world.db.count("raffles WHERE stage = 'announced'").await > 0
        })
        .await;
        world.discord.clear_faults();
    }
    assert_eq!(world.db.count("raffles WHERE stage = 'announced'").await, 1);
    assert_ends_once(&world, GENERAL).await;
    world.end().await;
}

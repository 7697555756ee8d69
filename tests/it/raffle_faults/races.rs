//! Two things at the moment of the close.

use super::crashes::{hurry_the_wheel, make_due};
use super::*;

#[tokio::test]
async fn two_processes_draw_and_announce_each_raffle_once() {
    let mut world = World::start().await;
    let raffles = 6;
    for number in 0..raffles {
        let options = json!({"prize": format!("Hat {number}"), "ends": "1h", "beacon": false});
        world.ann().run("wheel raffle", options).await;
        let is_posted = async || world.public_messages(GENERAL).get(number).cloned();
        let post = eventually("the post", is_posted).await;
        world.bo().press(&post, "Enter").await;
        world.cy().press(&post, "Enter").await;
    }
    world.stop_bot().await;
    let expire = "UPDATE jobs SET leased_until = now() WHERE lease IS NOT NULL";
    world.db.execute(expire).await;
    let one = world.spawn_bot(&world.program()).await;
    let other = world.spawn_bot(&world.program()).await;
    make_due(&world).await;
    until("every job to end", async || {
        hurry_the_wheel(&world).await;
        world.db.count("jobs").await == 0
    })
    .await;
    tokio::join!(one.kill(), other.kill());

    assert_eq!(world.db.count("records").await, 2 * raffles as i64);
    // Counting requests leaves no second try for Discord's nonces to hide.
    let mut sent = world.discord.requests();
    sent.retain(|it| it.method == "POST" && it.path.ends_with(&posts_in(GENERAL)));
    assert_eq!(sent.len(), 4 * raffles);
    let winners = sqlx::query_scalar::<_, i64>("SELECT draw_order[1] FROM raffles");
    let winners = winners.fetch_all(&world.db.pool).await.unwrap();
    let winners = winners.into_iter().map(i64::unsigned_abs).collect();
    assert_pinged_once(&world, GENERAL, winners);
    world.end().await;
}

/// End now and the timer both wait for the raffle's lock, in the order that the test picks.
async fn end_now_against_the_timer(timer_first: bool) {
    let world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    world.advance(HOUR - Duration::from_secs(120));
    let ann = world.ann();
    let form = ann.form(ann.click(&manage(&world).await, "End now")).await;

    let mut holder = world.db.pool.begin().await.unwrap();
    let hold = sqlx::query("SELECT pg_advisory_xact_lock(id) FROM raffles");
    hold.execute(&mut *holder).await.unwrap();
    let host = async {
        world.db.until_stalled(timer_first.into()).await;
        form.submit(&["No time to lose"]).await
    };
    let timer = async {
        world.db.until_stalled((!timer_first).into()).await;
        world.advance(Duration::from_secs(120));
        world.db.until_stalled(2).await;
        drop(holder);
    };
    let (reply, ()) = tokio::join!(host, timer);
    reply.assert_says(if timer_first { "has closed" } else { "Ended." });

    let record = assert_ends_once(&world, GENERAL).await;
    let is_recorded = verify(&record, 0).await.contains("Ann ended it early");
    assert_eq!(is_recorded, !timer_first);
    world.end().await;
}

#[tokio::test]
async fn end_now_just_before_the_timer() {
    end_now_against_the_timer(false).await;
}

#[tokio::test]
async fn end_now_just_after_the_timer() {
    end_now_against_the_timer(true).await;
}

#[tokio::test]
async fn the_frozen_list_holds_exactly_the_confirmed_entries() {
    let world = World::start().await;
    let post = open(&world, GENERAL, json!({}), &ENTRANTS).await;
    let enter = post.the_button("Enter").custom_id;
    let press = |number| {
        let id = world.discord.add_member(&format!("Member {number}"));
        (id, world.member(id).actor().forge(&post, &enter))
    };
    world.advance(HOUR - Duration::from_secs(120));

    // These are in the middle of being stored when the time is up, and others are behind them.
    let gate = world.db.lock("raffle_entries").await;
    let mut presses: Vec<_> = (0..3).map(press).collect();
    world.db.until_stalled(3).await;
    world.advance(Duration::from_secs(120));
    world.db.until_stalled(4).await;
    presses.extend((3..10).map(press));
    drop(gate);

    let mut confirmed = ENTRANTS.to_vec();
    for (id, sent) in presses {
        let reply = world.reply(&sent).await;
        if reply.text().contains("You are in") {
            confirmed.push(id);
        } else {
            reply.assert_says("has closed");
        }
    }
    assert_eq!(confirmed.len(), 6);
    let record = assert_ends_once(&world, GENERAL).await;
    let list = &record["game"]["raffle"]["list"]["game"]["frozen_list"];
    assert_eq!(ids(&list["entries"]), confirmed);
    world.end().await;
}

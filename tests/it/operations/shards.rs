//! Two processes over one database.

use super::*;

const SERVERS: [(Id, Id); 2] = [(GUILD, GENERAL), (OTHER_GUILD, OTHER_CHANNEL)];
const RAFFLES: usize = 3;

#[tokio::test]
async fn two_processes_start_together_and_deliver_each_timer_once() {
    let world = World::without_bot().await;
    wipe(&world.db).await;
    let start = |shards| {
        Monitor::enable(world.program())
            .env("CROUPIER_SHARDS", shards)
            .spawn("run")
    };
    let bots = ["0/2", "1-1/2"].map(start);
    for bot in &bots {
        Monitor::of(bot).await.until_health(200, true, true).await;
    }
    world.until_connected(2).await;

    for (_, channel) in SERVERS {
        let (ann, bo) = (world.ann().at(channel), world.bo().at(channel));
        for number in 0..RAFFLES {
            let prize = format!("Mug {number}");
            ann.run("wheel raffle", terms(json!({"prize": prize})))
                .await;
            let find = async || {
                world
                    .public_messages(channel)
                    .into_iter()
                    .find(|it| it.text().contains(&prize))
            };
            bo.press(&eventually("the post", find).await, "Enter")
                .await
                .assert_says("You are in");
        }
        deal(&world, ann, world.cy().at(channel), json!({"timer": 10})).await;
    }
    // These processes go by the real clock, so the raffles' end is brought to them.
    let ends = jiff::Timestamp::now();
    world
        .db
        .execute(&format!(
            r#"UPDATE raffles SET terms = terms || '{{"ends": "{ends}"}}';
           UPDATE jobs SET due_at = 0 WHERE intent LIKE '%draw_raffle%'"#
        ))
        .await;
    until("the draws", async || {
        world.db.count("raffles WHERE stage <> 'announced'").await
            + world.db.count("jobs WHERE intent LIKE '%raffle%'").await
            == 0
    })
    .await;
    let timed_out = "uno_tables WHERE game @? '$.players[*] ? (@.misses > 0)'";
    until("a turn to run out in each server", async || {
        world.db.count(timed_out).await == 2
    })
    .await;

    for (guild, channel) in SERVERS {
        let messages = world.public_messages(channel);
        let count = |text| {
            messages
                .iter()
                .filter(|it| it.text().contains(text))
                .count()
        };
        assert_eq!(count("frozen list of"), RAFFLES);
        assert_eq!(
            messages.iter().filter(|it| it.pinged == [BO]).count(),
            RAFFLES
        );
        assert_eq!(
            world
                .db
                .count(&format!("guilds WHERE guild_id = {guild}"))
                .await,
            1
        );
    }
    assert_eq!(world.db.count("jobs WHERE intent LIKE '%erase%'").await, 0);
    assert_eq!(world.discord.identifies(), 2);
    for bot in bots {
        bot.terminate().await;
    }
    end_with_pings(world).await;
}

//! The limits on logins, and on how fast a member acts.

use croupier::{bot, casino::Casino};
use tokio_util::sync::CancellationToken;

use super::*;

#[cfg(unix)]
#[tokio::test]
async fn after_a_crash_loop_the_bot_waits_says_why_and_can_be_stopped() {
    let world = World::without_bot().await;
    world.discord.spend_logins(900);
    let bot = Monitor::enable(world.program()).spawn("run");
    until("the warning", async || bot.log().contains("crash loop")).await;
    Monitor::of(&bot).await.until_health(503, false, true).await;
    // The rest of the day, shared among the 80 logins above the reserve.
    assert!(
        json_lines(&bot.log())
            .iter()
            .any(|it| it["seconds"] == 1080)
    );
    bot.terminate().await.assert_exit(0);
    assert_eq!(world.discord.identifies(), 900);
    world.end().await;
}

#[tokio::test]
async fn the_bot_logs_in_once_its_wait_is_over() {
    let world = World::without_bot().await;
    world.discord.spend_logins(900);
    let config = bot::Config {
        token: TOKEN.into(),
        api_url: Some(world.discord.url()),
        ..bot::Config::default()
    };
    let (clock, stop) = (bot::Clock::default(), CancellationToken::new());
    let casino = Casino::new(world.db.another_pool().await);
    let running = tokio::spawn(bot::run(config, casino, clock.clone(), stop.clone()));
    let mut minutes = 0;
    until("the login", async || {
        clock.advance(Duration::from_secs(60));
        minutes += 1;
        world.discord.identifies() > 900
    })
    .await;
    assert!(minutes >= 18, "{minutes}");
    world.until_connected(901).await;
    stop.cancel();
    running.await.unwrap().unwrap();
    world.end().await;
}

#[tokio::test]
async fn only_a_flood_meets_the_rate_limit_and_only_for_its_sender() {
    let world = World::start().await;
    let refused_of_twenty = async || {
        let help = |_| world.bo().actor().command("help", json!({})).unwrap();
        let replies = world.replies(&Vec::from_iter((0..20).map(help))).await;
        replies
            .iter()
            .filter(|it| it.text().contains("too fast"))
            .count()
    };
    // Eight actions a second.
    for _ in 0..10 {
        assert_eq!(refused_of_twenty().await, 0);
        world.advance(Duration::from_millis(2500));
    }
    until("a refusal", async || refused_of_twenty().await > 0).await;
    world.cy().bet("20").await.cell(16);
    world.advance(Duration::from_secs(1));
    world.bo().bet("20").await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn a_crowd_at_bulky_work_leaves_the_connections_to_everyone_else() {
    let world = World::start().await;
    let panel = world.bo().run("privacy", json!({})).await;
    let stall = world.db.lock("uno_players").await;
    let sent = Vec::from_iter((0..20).map(|_| world.bo().click(&panel, "Download")));
    let refused = async || {
        let told = sent.iter().flat_map(|it| world.discord.messages_of(it));
        told.filter(|it| it.text().contains("busy")).count()
    };
    until("the queue to be full", async || refused().await == 4).await;
    world.cy().bet("10").await.the_button("Give up");
    drop(stall);
    let replies = world.replies(&sent).await;
    assert_eq!(
        replies
            .iter()
            .filter(|it| it.attachments.len() == 1)
            .count(),
        16
    );
    world.end().await;
}

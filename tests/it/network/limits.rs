//! Discord's rate limits.

use super::*;
use crate::raffle::terms;

async fn until_posted(world: &World, channel: Id, count: usize) {
    until("the posts", async || {
        world.public_messages(channel).len() == count
    })
    .await;
}

#[tokio::test]
async fn a_429_that_concerns_every_route_holds_them_all() {
    let retry_after = 2 * SECOND;
    let global = true;
    for effect in [
        Effect::RateLimit {
            retry_after,
            global,
        },
        Effect::Cloudflare { retry_after },
    ] {
        let (world, _bot) = start().await;
        world
            .discord
            .inject(Fault::new("POST", "/channels/", effect));
        world.ann().run("wheel raffle", terms(json!({}))).await;
        until("the 429", async || !world.discord.has_faults()).await;
        tokio::time::sleep(SECOND / 4).await;
        let elsewhere = world.ann().at(GAMES);
        elsewhere.run("wheel raffle", terms(json!({}))).await;
        until_posted(&world, GAMES, 1).await;
        let posts = requests(&world, "POST", "/channels/");
        assert!(posts[1].at - posts[0].at >= retry_after, "{effect:?}");
        world.end().await;
    }
}

/// The world fails a test that meets a 429.
#[tokio::test]
async fn a_crowd_of_posts_waits_for_its_bucket_and_meets_no_429() {
    let (world, _bot) = start().await;
    world.discord.set_network(Network::REALISTIC);
    let host = |_| command(world.ann(), "wheel raffle", terms(json!({})));
    world.replies(&[(); 8].map(host)).await;
    until_posted(&world, GENERAL, 8).await;
    let agent = &world.discord.requests()[0].user_agent;
    assert!(agent.starts_with("DiscordBot (https://"), "{agent}");
    world.end().await;
}

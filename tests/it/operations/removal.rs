//! A server's data after the bot is removed from it.

use super::*;

const UNKNOWN_GUILD: u32 = 10004;

async fn data_of(world: &World, guild: Id) -> BTreeMap<String, Vec<String>> {
    rows(&world.db, &format!("guild_id = {guild}")).await
}

async fn until_erasures_owed(world: &World, count: i64) {
    let owed = "jobs WHERE intent LIKE '%erase_server%'";
    until("the erasures owed", async || {
        world.db.count(owed).await == count
    })
    .await;
}

async fn with_coins_in_both_servers() -> World {
    let world = World::start().await;
    world.bo().lose("100").await;
    world.bo().at(OTHER_CHANNEL).lose("200").await;
    world
}

#[tokio::test]
async fn a_server_is_erased_after_30_days_and_no_other() {
    let world = with_coins_in_both_servers().await;
    let (ann, bo) = (world.ann(), world.bo());
    save_list(ann, "Ada, Ben").await;
    spin_list(ann, "Class").await;
    let raffle = Raffle::with(&world, json!({})).await;
    raffle.enter_all(&[BO, CY]).await;
    raffle.draw().await;
    raffle
        .reroll(raffle.order(&[BO, CY]).await[0], "No answer")
        .await;
    deal(&world, ann, bo, json!({"stake": "50"})).await;
    crate::uno::leave(bo).await;
    bo.bet("10").await;
    press_in_privacy(world.cy(), "Opt out").await;
    settle(&world).await;
    let other = data_of(&world, OTHER_GUILD).await;

    world.discord.remove_bot(GUILD);
    until_erasures_owed(&world, 1).await;
    let apart_from_timers = async || {
        let mut data = data_of(&world, GUILD).await;
        data.remove("jobs");
        data
    };
    let kept = apart_from_timers().await;
    world.advance(30 * DAY - DAY / 24);
    settle(&world).await;
    assert_eq!(apart_from_timers().await, kept);
    world.advance(DAY / 24);
    until_erasures_owed(&world, 0).await;
    assert_eq!(data_of(&world, GUILD).await, BTreeMap::new());
    assert_eq!(data_of(&world, OTHER_GUILD).await, other);
    world.expect_refusal(UNKNOWN_GUILD).await;
    end_with_pings(world).await;
}

#[tokio::test]
async fn an_outage_and_an_invitation_back_erase_nothing() {
    let world = with_coins_in_both_servers().await;
    let before = rows(&world.db, "true").await;
    world.discord.outage(OTHER_GUILD);
    world.discord.remove_bot(GUILD);
    until_erasures_owed(&world, 1).await;
    world.advance(29 * DAY);
    world.discord.restore_guild(GUILD);
    until_erasures_owed(&world, 0).await;
    world.advance(60 * DAY);
    settle(&world).await;
    assert_eq!(rows(&world.db, "true").await, before);
    world.end().await;
}

#[tokio::test]
async fn a_removal_while_the_bot_is_down_is_noticed_and_restarts_do_not_put_it_off() {
    let mut world = with_coins_in_both_servers().await;
    world.stop_bot().await;
    world.discord.remove_bot(OTHER_GUILD);
    world.start_bot().await;
    until_erasures_owed(&world, 1).await;
    world.advance(20 * DAY);
    world.start_bot().await;
    world.advance(10 * DAY);
    until("the erasure", async || {
        data_of(&world, OTHER_GUILD).await.is_empty()
    })
    .await;
    assert_eq!(world.bo().balance().await, 900);
    world.expect_refusal(UNKNOWN_GUILD).await;
    world.end().await;
}

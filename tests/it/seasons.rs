//! The rankings' periods and pages.

use jiff::{Timestamp, ToSpan, tz::TimeZone};

use crate::gifts::{give, grant};
use crate::harness::*;
use crate::settings::set_zone;
use crate::uno::{Game, TWO, finish};

async fn top(member: Member<'_>, game: &str, period: &str) -> Message {
    member
        .run(&format!("{game} top"), json!({"period": period}))
        .await
}

/// Moves on to this many hours after the start of a coming month in UTC.
fn go_to(world: &World, months: i32, hours: i32) {
    let now = Timestamp::from_millisecond(world.discord.now_ms() as i64).unwrap();
    let first = TimeZone::UTC.to_datetime(now).date().first_of_month() + months.months();
    let then = first.to_zoned_datetime(TimeZone::UTC).unwrap().timestamp() + hours.hours();
    world.advance(now.duration_until(then).try_into().unwrap());
}

#[tokio::test]
async fn months_go_by_the_servers_zone_and_gifts_gain_no_place() {
    let world = World::start().await;
    let (ann, bo, cy) = (world.ann(), world.bo(), world.cy());
    // Tokyo's month has begun by then.
    go_to(&world, 2, -2);
    bo.win("100").await;
    go_to(&world, 1, 2);
    bo.lose("10").await;
    give(bo, CY, "500").await;
    grant(ann, CY, "500", "prize").await;
    top(cy, "coins", "last-month")
        .await
        .assert_says("Bo: **+14** in 1 round");
    top(cy, "coins", "month")
        .await
        .assert_says("Bo: **-10** in 1 round")
        .assert_says("Cy is not in");
    top(cy, "coins", "all-time")
        .await
        .assert_says("Bo: **+4** in 2 rounds");

    set_zone(&world, "Asia/Tokyo").await;
    bo.lose("10").await;
    top(cy, "coins", "last-month").await.assert_says("Nobody");
    top(cy, "coins", "month")
        .await
        .assert_says("Bo: **-6** in 3 rounds");
    world.end().await;
}

#[tokio::test]
async fn a_long_ranking_has_private_pages_and_the_askers_own_place() {
    let world = World::start().await;
    for number in 1..=12 {
        let member = world.member(world.discord.add_member(&format!("*{number}*")));
        member.lose(&(10 + number).to_string()).await;
    }
    let bo = world.bo();
    bo.lose("500").await;
    let first = top(bo, "coins", "month").await;
    first
        .assert_says("**10.** \\*10\\*")
        .assert_omits("**11.**")
        .assert_says("**13.** Bo");
    let second = bo.press(&first, "Next").await;
    second
        .assert_private_to(BO)
        .assert_says("**11.**")
        .assert_says("Bo is in place 13");
    assert!(second.button("Next").is_none() && world.latest(&first) == first);
    assert_eq!(
        bo.press(&second, "Previous").await.assert_says("**1.**").id,
        second.id
    );
    world.end().await;
}

#[tokio::test]
async fn a_game_of_uno_counts_in_the_month_that_it_ends() {
    let world = World::start().await;
    go_to(&world, 1, 1);
    let winner = Game::started(&world, TWO, json!({"cards": 2}))
        .await
        .win_round()
        .await;
    let won = "**1 win** in 1 game";
    top(winner, "uno", "month")
        .await
        .assert_says(won)
        .assert_says("is in place 1");
    top(winner, "uno", "last-month")
        .await
        .assert_says("No game");
    go_to(&world, 1, 1);
    top(winner, "uno", "month").await.assert_says("No game");
    top(winner, "uno", "last-month").await.assert_says(won);
    // An hour after midnight in UTC, it is still the evening before in New York.
    set_zone(&world, "America/New_York").await;
    top(winner, "uno", "last-month").await.assert_says(won);
    go_to(&world, 0, 12);
    top(winner, "uno", "last-month")
        .await
        .assert_says("No game");
    finish(world).await;
}

#[tokio::test]
async fn games_from_before_there_were_seasons_are_counted_into_them() {
    let mut world = World::start().await;
    set_zone(&world, "Asia/Tokyo").await;
    go_to(&world, 2, -2);
    world.bo().win("100").await;
    let game = Game::started(&world, TWO, json!({"cards": 2})).await;
    game.win_round().await;
    let rankings = async |world: &World| {
        let [coins, uno] = ["coins", "uno"].map(|game| top(world.bo(), game, "month"));
        coins.await.text() + &uno.await.text()
    };
    let as_counted = rankings(&world).await;
    assert_contains(&as_counted, "Bo: **+14**");
    assert_contains(&as_counted, "**1 win**");

    world.stop_bot().await;
    let undo = "DROP TABLE transfers, recent_gifts, mines_months, uno_games, uno_months;
                ALTER TABLE accounts DROP name, DROP narrow_grid; ALTER TABLE uno_players DROP name;";
    let migration = include_str!("../../migrations/0008_gifts_and_seasons.sql");
    let later = "ALTER TABLE transfers ADD raffle_id bigint, ADD place integer";
    world.db.execute(&format!("{undo}{migration}{later}")).await;
    world.start_bot().await;
    assert_eq!(rankings(&world).await, as_counted);
    finish(world).await;
}

//! What can be typed as a bet.

use crate::harness::*;

#[tokio::test]
async fn each_way_to_type_a_bet_takes_that_many_coins() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("100").await;
    ann.rig(&crate::mines::ALL_THE_WAY, &[]).await;
    ann.open(&board, &crate::mines::ALL_THE_WAY).await;

    let mut balance = 7884;
    for (typed, coins) in [
        ("50", 50),
        ("1,000", 1000),
        ("1k", 1000),
        ("2.5k", 2500),
        (" 11 ", 11),
        ("half", 1661),
        ("ALL", 1662),
    ] {
        ann.lose(typed).await;
        balance -= coins;
        assert_eq!(ann.balance().await, balance, "after {typed:?}");
    }
    world.end().await;
}

#[tokio::test]
async fn a_bad_bet_is_refused_privately_with_the_cause_and_the_range() {
    let world = World::start().await;
    for (typed, cause) in [
        ("0", "below the smallest"),
        ("9", "below the smallest"),
        ("-50", "below zero"),
        ("12.5", "whole number"),
        ("1,00", "two ways"),
        ("1001", "not enough"),
        ("1000000001", "billion"),
        ("9223372036854775808", "billion"),
        ("1e3", "not a number"),
        ("NaN", "not a number"),
        ("५", "below the smallest"),
        ("'; DROP TABLE ledger; --", "not a number"),
        ("@everyone", "not a number"),
    ] {
        let reply = world.ann().bet(typed).await;
        reply
            .assert_private_to(ANN)
            .assert_says(cause)
            .assert_says("10 to");
    }
    assert_eq!(world.db.count("mines_rounds").await, 0);
    assert_eq!(world.ann().balance().await, 1000);
    world.end().await;
}

#[tokio::test]
async fn what_was_typed_comes_back_as_plain_text() {
    let world = World::start().await;
    let reply = world.ann().bet(&format!("**x** <@{BO}>")).await;
    reply.assert_says(r"\*\*x\*\*");
    world.end().await;
}

#[tokio::test]
async fn a_balance_below_the_bet_is_offered_what_it_can_afford() {
    let world = World::start().await;
    let ann = world.ann();
    let end = ann.lose("985").await;
    ann.press(&end, "Play again")
        .await
        .assert_private_to(ANN)
        .the_button("Bet 15");

    let offer = ann.run("mines", json!({"hazards": 5})).await;
    offer.assert_private_to(ANN);
    assert_eq!(ann.balance().await, 15);
    ann.press(&offer, "Bet 15").await.cell(16);
    assert_eq!(
        world
            .db
            .count("mines_rounds WHERE bet = 15 AND hazards = 5")
            .await,
        1
    );
    assert_eq!(ann.balance().await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_balance_below_any_bet_is_offered_the_refill() {
    let world = World::start().await;
    let ann = world.ann();
    ann.lose("991").await;
    let offer = ann.bet("all").await;
    assert_eq!(ann.balance().await, 9);
    ann.press(offer.assert_private_to(ANN), "Refill").await;
    assert_eq!(ann.balance().await, 1000);
    world.end().await;
}

//! Draws are numbered and chained in each channel.

use super::*;
use crate::raffle::{Raffle, terms};

#[tokio::test]
async fn spins_teams_and_raffles_share_one_chain() {
    let world = World::start().await;
    let first = spin(world.ann(), json!({})).await;
    first.assert_says("Draw #1 in").assert_says("Ann's first");
    let raffle = Raffle::with(&world, json!({})).await;
    raffle
        .post()
        .assert_says("Draw #2 in")
        .assert_says("already drawn once");
    raffle.enter_all(&[BO, CY]).await;
    raffle
        .manage("Edit", &["Cap", "", "1", "", "The mug broke"])
        .await;
    // A raffle that still runs holds nothing up.
    let teams = world.bo().run("wheel teams", of_names(json!({}))).await;
    teams.assert_says("Draw #3 in").assert_says("Bo's first");
    let first_record = record(&world, &first).await;
    let again = world.ann().press(&first, "Spin again").await;
    again
        .assert_says("spin 2")
        .assert_says("Draw #4 in")
        .assert_says("already drawn 2 times");
    let elsewhere = spin(world.ann().at(GAMES), json!({})).await;
    elsewhere
        .assert_says("Draw #1 in")
        .assert_says("already drawn 3 times");

    raffle.draw().await;
    raffle.pinged();
    let mut chain = vec![first_record];
    for result in [raffle.post(), teams, again] {
        chain.push(record(&world, &result).await);
    }
    let mut previous = None;
    for (number, contents) in (1..).zip(chain.iter().map(contents)) {
        let draw = contents.record.game.draw().unwrap();
        assert_eq!((draw.number, draw.previous), (number, previous));
        previous = contents.opening;
    }
    let spin_2 = &chain[3]["game"]["spin"];
    assert_eq!(
        (&spin_2["number"], &spin_2["previous"]),
        (&json!(2), &chain[0]["hash"])
    );
    assert!(chain.iter().all(|it| it["format"] == 1));

    world.advance(MINUTE);
    spin(world.ann(), json!({}))
        .await
        .assert_says("Draw #5 in")
        .assert_says("Ann's first");
    world.end().await;
}

#[tokio::test]
async fn a_deleted_spin_and_a_cancelled_raffle_stay_in_the_history() {
    let world = World::start().await;
    let unwanted = spin(world.ann(), json!({"names": "Ada, Ada"})).await;
    world.discord.delete_message(unwanted.id);
    let raffle = Raffle::with(&world, json!({})).await;
    raffle.manage("Cancel", &["A mistake"]).await;
    world
        .ann()
        .run("wheel raffle", terms(json!({"prize": "Hat"})))
        .await;
    spin(world.ann(), json!({})).await.assert_says("Draw #4 in");
    history(world.cy())
        .await
        .assert_says("**#1** · Spin 1: Ada")
        .assert_says("**#2** · **Mug** · Raffle: cancelled")
        .assert_says("**#3** · **Hat** · Raffle: not drawn yet")
        .assert_says("by Ann, after 3 draws that hour");
    world.end().await;
}

#[tokio::test]
async fn a_crowd_in_one_channel_gets_each_number_once() {
    let world = World::start().await;
    let long = Vec::from_iter((0..1001).map(|it| format!("n{it}"))).join(",");
    let ask = |number: usize| {
        let host = world.member(world.discord.add_member(&format!("Host {number}")));
        let names = if number < 2 { &long } else { NAMES };
        host.actor()
            .command("wheel teams", json!({"names": names}))
            .unwrap()
    };
    let results = world.replies(&Vec::from_iter((0..12).map(ask))).await;
    for number in 1..=12 {
        let has_it = |it: &&Message| it.text().contains(&format!("Draw #{number} in"));
        assert_eq!(results.iter().filter(has_it).count(), 1, "{number}");
    }
    world.end().await;
}

#[tokio::test]
async fn the_audit_finds_a_broken_chain() {
    let world = World::start().await;
    for _ in 0..2 {
        world.bo().run("wheel teams", of_names(json!({}))).await;
    }
    let casino = croupier::casino::Casino::new(world.db.pool.clone());
    for (damage, repair) in [
        ("opening = reverse(opening)", "opening = reverse(opening)"),
        (
            "channel_number = 10 + channel_number",
            "channel_number = channel_number - 10",
        ),
    ] {
        world
            .db
            .execute(&format!("UPDATE draws SET {damage}"))
            .await;
        assert_contains(
            &casino.audit().await.unwrap().problems.concat(),
            "draw 2 of channel",
        );
        world
            .db
            .execute(&format!("UPDATE draws SET {repair}"))
            .await;
    }
    world.end().await;
}

//! What the channel sees of a draw.

use super::*;

const UNKNOWN_MEMBER: u32 = 10007;

#[tokio::test]
async fn the_list_is_frozen_the_wheel_spins_and_the_winner_is_pinged() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"bonus_role": VIP.to_string()})).await;
    raffle.enter_all(&[DI, CY, BO]).await;
    raffle.draw().await;

    let [post, list, wheel, winner] = &world.public_messages(GENERAL)[..] else {
        panic!("{:#?}", world.public_messages(GENERAL));
    };
    assert_eq!(labels(post), ["Entrants", "Manage", "Verify", "Run again"]);
    assert_eq!(list.assert_says("frozen list of 3 entrants").edits, 0);
    assert_eq!(
        (&*wheel.attachments[0].filename, wheel.edits),
        ("wheel.png", 1)
    );
    let first = raffle.order(&[BO, CY, DI]).await[0];
    world.expect_pings(
        winner.assert_says(&format!("<@{first}> wins **Mug**")),
        &[first],
    );
    post.assert_says(&mention(first));

    raffle
        .press(BO, "Verify")
        .await
        .assert_says("You had 2 entries")
        .assert_says("of 3.");
    raffle
        .press(DI, "Verify")
        .await
        .assert_says("You had 1 entry");
    raffle
        .press(ANN, "Verify")
        .await
        .assert_says("You were not in this raffle");
    let link = format!("https://discord.com/channels/{GUILD}/{GENERAL}/{}", list.id);
    raffle.press(CY, "Verify").await.assert_says(&link);
    assert_contains(&raffle.facts().await, &link);
    world.end().await;
}

#[tokio::test]
async fn many_winners_are_each_pinged_once_over_several_messages() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"winners": 150})).await;
    let members = raffle.fill(160, |number| format!("Guest {number}")).await;
    raffle.draw().await;
    let listed = async || {
        let rows = rows(&world.cy().run("wheel raffles", json!({})).await);
        let id = |row: &String| row.split_once(',').unwrap().1.parse::<Id>().unwrap();
        sorted(rows[1..].iter().map(id))
    };
    let winners = listed().await;
    assert_eq!((winners.len(), raffle.announcements().len()), (150, 4));
    assert_eq!(raffle.pinged(), winners);
    raffle.post().assert_says("`/wheel raffles` has all 150");

    let loser = *members.iter().find(|it| !winners.contains(it)).unwrap();
    let refusal = world
        .reply(&raffle.choose("Reroll one winner", loser).await)
        .await;
    refusal.assert_says("not among the present winners");
    raffle.reroll(winners[0], "No answer").await;

    // Discord's menu of members cannot offer one who has left.
    world.discord.remove_member(winners[1]);
    raffle
        .manage("Reroll by id", &["Guest", "Left"])
        .await
        .assert_says("no member id");
    raffle
        .manage("Reroll by id", &[&winners[1].to_string(), "Left"])
        .await;
    let now = listed().await;
    assert_eq!(
        sorted(now.iter().chain(&winners[..2]).copied()),
        raffle.pinged()
    );
    assert_eq!(now.len(), 150);
    world.end().await;
}

#[tokio::test]
async fn too_few_entrants_or_none_are_told_in_plain_words() {
    let world = World::start().await;
    let empty = Raffle::with(&world, json!({})).await;
    empty.draw().await;
    for message in [empty.post(), newest(&world)] {
        message.assert_says("Nobody entered, so there is no winner.");
    }
    assert_contains(&empty.facts().await, "0 entrants");
    empty.press(ANN, "Manage").await.assert_omits("Reroll");

    let short = Raffle::with(&world, json!({"winners": 5})).await;
    short.enter_all(&[BO, CY]).await;
    short.draw().await;
    for message in [short.post(), newest(&world)] {
        message.assert_says("With only 2 eligible entrants for 5 prizes, 3 are left over.");
    }
    newest(&world).assert_says("> and <@");
    assert_eq!(short.pinged(), [BO, CY]);
    world.end().await;
}

#[tokio::test]
async fn winners_who_left_or_lost_the_role_are_passed_over_in_public() {
    let world = World::start().await;
    world.allow_refusals(UNKNOWN_MEMBER);
    world.discord.set_roles(CY, &[VIP]);
    let raffle = Raffle::with(&world, json!({"winners": 3, "role": VIP.to_string()})).await;
    raffle.enter_all(&[ANN, BO, CY]).await;
    world.discord.remove_member(BO);
    world.discord.set_roles(CY, &[]);
    raffle.draw().await;

    assert_eq!(raffle.pinged(), [ANN]);
    raffle
        .the_message("no longer in the server")
        .assert_says(&mention(BO));
    raffle
        .the_message("no longer has the required role")
        .assert_says(&mention(CY));
    let facts = raffle.facts().await;
    assert_contains(&facts, "the bot passed over Bo");
    assert_contains(&facts, "the bot passed over Cy");

    let deserted = Raffle::with(&world, json!({})).await;
    deserted.enter_all(&[DI]).await;
    world.discord.remove_member(DI);
    deserted.draw().await;
    newest(&world).assert_says("No entrant is still eligible");
    world.end().await;
}

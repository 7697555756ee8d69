//! `/wheel raffles`.

use super::*;

#[tokio::test]
async fn the_overview_pages_through_this_servers_raffles() {
    let world = World::start().await;
    let overview = async |channel| world.cy().at(channel).run("wheel raffles", json!({})).await;
    overview(GENERAL).await.assert_says("no raffles here yet");
    for number in 1..=4 {
        Raffle::with(
            &world,
            json!({"prize": format!("Cap {number}"), "ends": "2h"}),
        )
        .await;
    }
    let ended = Raffle::with(&world, json!({})).await;
    ended.enter_all(&[BO]).await;
    ended.draw().await;
    assert_eq!(ended.pinged(), [BO]);

    let first = overview(GENERAL).await;
    first
        .assert_private_to(CY)
        .assert_says("1. 🎟️ Cap 4")
        .assert_omits("Mug");
    world
        .cy()
        .press(&first, "Manage 1")
        .await
        .assert_says("Only its host");
    let second = world.cy().press(&first, "Next").await;
    second
        .assert_says("5. 🎟️ Mug")
        .assert_says(&mention(BO))
        .assert_says(&format!("/{GENERAL}/{}", ended.post().id));
    assert_eq!(labels(&second), ["Manage 5", "Verify 5", "Previous"]);
    world
        .cy()
        .press(&second, "Verify 5")
        .await
        .assert_says("is valid");
    world
        .cy()
        .press(&second, "Previous")
        .await
        .assert_says("Cap 1");

    let elsewhere = overview(OTHER_CHANNEL).await;
    elsewhere.assert_says("no raffles here yet");
    let entrants = ended.post().the_button("Entrants").custom_id;
    let refusal = world
        .cy()
        .at(OTHER_CHANNEL)
        .forge(&elsewhere, &entrants)
        .await;
    refusal.assert_says("no longer belongs");
    world.end().await;
}

#[tokio::test]
async fn a_member_sees_the_raffles_of_their_channels_and_those_they_entered() {
    let world = World::start().await;
    for (channel, prize) in [(GAMES, "Cap"), (THREAD, "Pen"), (LOUNGE, "Hat")] {
        let options = terms(json!({"prize": prize}));
        world.ann().at(channel).run("giveaway", options).await;
    }
    settle(&world).await;
    let overview = async |member| world.member(member).run("wheel raffles", json!({})).await;
    let prizes = async |member| {
        let text = overview(member).await.text();
        ["Cap", "Pen", "Hat"].map(|prize| text.contains(prize))
    };
    let all = overview(CY).await;
    world
        .cy()
        .press(&all, "Enter 3")
        .await
        .assert_says("You are in,");
    for member in [ANN, BO, CY] {
        world.discord.hide_channel(GAMES, member);
    }
    assert_eq!(prizes(ANN).await, [true; 3]);
    assert_eq!(prizes(BO).await, [false, false, true]);
    assert_eq!(prizes(CY).await, [true, false, true]);
    assert_eq!(prizes(DI).await, [true; 3]);
    world.discord.make_thread_private();
    assert_eq!(prizes(DI).await, [true, false, true]);

    let_vips_host(&world).await;
    let refusal = world.bo().run("giveaway", json!({"template": "Cap"})).await;
    refusal.assert_says("no earlier raffle");
    world.end().await;
}

//! A second tap that lands on whatever the first one brought up.

use crate::harness::*;

/// Presses `label` on the reply to `last`, 200 ms after it by Discord's clock.
pub async fn right_after(world: &World, member: Member<'_>, last: &Sent, label: &str) -> Sent {
    let reply = world.reply(last).await;
    world.advance(std::time::Duration::from_millis(200));
    world.discord.date_next_interaction(last.id, 200);
    member
        .actor()
        .click(reply.id, &reply.the_button(label).custom_id)
        .unwrap()
}

/// Presses `first`, and checks that `second` right after it changes nothing.
pub async fn double_tap(
    world: &World,
    member: Member<'_>,
    on: &Message,
    [first, second]: [&str; 2],
) -> Message {
    let first = member.click(on, first);
    let reply = world.reply(&first).await;
    let slip = right_after(world, member, &first, second).await;
    assert_eq!(
        world.discord.answer(&slip).await,
        Answer::Deferred,
        "{second}"
    );
    // An edit by the worker can cross the reply, and is then made good.
    until("the message to be as the first press left it", async || {
        let now = world.latest(&reply);
        (now.text(), now.buttons()) == (reply.text(), reply.buttons())
    })
    .await;
    reply
}

#[tokio::test]
async fn nothing_is_spent_forfeited_erased_or_toggled() {
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    let board = bo.bet("20").await;
    bo.rig(&[4], &[]).await;
    let board = double_tap(&world, bo, &board, ["↔", "Random"]).await;
    let question = double_tap(&world, bo, &board, ["Give up", "Give up for good"]).await;
    assert!((1..=16).all(|cell| question.cell(cell).disabled));
    let board = bo
        .open(&bo.press(&question, "Keep playing").await, &[4])
        .await;
    double_tap(&world, bo, &board, ["Collect", "Play again"]).await;

    let panel = bo.run("privacy", json!({})).await;
    let panel = double_tap(&world, bo, &panel, ["Opt out", "Opt back in"]).await;
    double_tap(&world, bo, &panel, ["Erase my data", "Erase for good"]).await;
    assert_eq!(
        (bo.balance().await, world.db.count("opt_outs").await),
        (1002, 1)
    );

    let lobby = ann.run("uno play", json!({})).await;
    let lobby = double_tap(&world, world.cy(), &lobby, ["Join", "Leave"]).await;
    let lobby = double_tap(&world, ann, &lobby, ["Add", "Start"]).await;
    double_tap(&world, ann, &lobby, ["Add", "Add"]).await;

    let settings = ann.run("settings", json!({})).await;
    let page = double_tap(&world, ann, &settings, ["Mines", "Turn off"]).await;
    double_tap(&world, ann, &page, ["Turn off", "Turn on"]).await;
    world.end().await;
}

#[tokio::test]
async fn cells_and_collect_are_as_fast_as_the_player_and_a_command_is_no_press() {
    let world = World::start().await;
    let bo = world.bo();
    let privacy = bo.actor().command("privacy", json!({})).unwrap();
    let opt_out = right_after(&world, bo, &privacy, "Opt out").await;
    bo.press(&world.reply(&opt_out).await, "Opt back in").await;

    let board = bo.bet("20").await;
    bo.rig(&[4, 11], &[]).await;
    let mut last = bo.click(&board, "cell 4");
    for label in ["cell 11", "Collect"] {
        last = right_after(&world, bo, &last, label).await;
    }
    world.reply(&last).await.assert_says("collected");
    world.end().await;
}

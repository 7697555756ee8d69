//! Long studies: their progress, their queue, and the ways in which they stop.

use std::time::Duration;

use super::{answer, chart, under_way};
use crate::harness::*;

const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Asks for days of work, and returns the progress message.
async fn ask_too_much(member: Member<'_>) -> Message {
    member
        .run("uno simulate", json!({"rounds": 1_000_000_000_000_u64}))
        .await
}

async fn cancel(world: &World, member: Member<'_>, progress: &Message) -> Message {
    let acknowledged = world
        .discord
        .answer(&member.click(progress, "Cancel"))
        .await;
    assert_eq!(acknowledged, Answer::Deferred);
    answer(world, progress).await
}

#[tokio::test]
async fn the_asker_alone_can_cancel_and_gets_what_there_is() {
    let world = World::start().await;
    let progress = under_way(&world, &ask_too_much(world.bo()).await).await;
    progress.assert_public().assert_says("Working");
    let refusal = world.cy().press(&progress, "Cancel").await;
    refusal
        .assert_private_to(CY)
        .assert_says("Only the member who asked");
    world.latest(&progress).the_button("Cancel");

    let partial = cancel(&world, world.bo(), &progress).await;
    chart(partial.assert_says("Cancelled").assert_says("lasts about"));
    let late = world
        .bo()
        .forge(&progress, &progress.the_button("Cancel").custom_id)
        .await;
    late.assert_private_to(BO).assert_says("no longer running");
    world.end().await;
}

#[tokio::test]
async fn a_member_has_one_study_at_a_time_which_a_manager_can_cancel() {
    let world = World::start().await;
    let progress = ask_too_much(world.bo()).await;
    let another = async || world.bo().run("uno simulate", json!({"rounds": 5})).await;
    another()
        .await
        .assert_private_to(BO)
        .assert_says("under way already");
    cancel(&world, world.ann(), &progress)
        .await
        .assert_says("Cancelled");
    answer(&world, &another().await)
        .await
        .assert_says("lasts about");
    world.end().await;
}

#[tokio::test]
async fn the_time_limit_stops_a_study_with_what_it_has() {
    let world = World::start().await;
    let progress = under_way(&world, &ask_too_much(world.bo()).await).await;
    world.advance(TIME_LIMIT);
    let partial = answer(&world, &progress).await;
    chart(partial.assert_says("time limit").assert_says("lasts about"));
    world.end().await;
}

#[tokio::test]
async fn a_shutdown_answers_a_running_study_and_says_why() {
    let mut world = World::start().await;
    let progress = under_way(&world, &ask_too_much(world.bo()).await).await;
    world.stop_bot().await;
    let partial = world.latest(&progress);
    partial
        .assert_says("shutting down")
        .assert_says("lasts about");
    world.end().await;
}

#[tokio::test]
async fn a_full_queue_says_so_and_delays_no_click() {
    let world = World::start().await;
    let members = (0..8).map(|it| world.member(world.discord.add_member(&format!("Asker {it}"))));
    let asked = futures_util::future::join_all(members.map(ask_too_much)).await;
    let (queued, running): (Vec<_>, Vec<_>) =
        asked.iter().partition(|it| it.content.contains("queue"));
    assert_eq!((running.len(), queued.len()), (2, 6));
    let bo = world.bo();
    ask_too_much(bo)
        .await
        .assert_private_to(BO)
        .assert_says("queue of studies is full");

    let board = bo.bet("20").await;
    bo.rig(&[4], &[]).await;
    assert!(!bo.open(&board, &[4]).await.the_button("Collect").disabled);

    cancel(&world, world.ann(), queued[0])
        .await
        .assert_says("before it began");
    let last = ask_too_much(bo).await;
    last.assert_public().assert_says("queue");

    // Time in the queue does not count, so only the two that run are stopped.
    for progress in &running {
        under_way(&world, progress).await;
    }
    world.advance(TIME_LIMIT);
    for progress in running {
        answer(&world, progress).await.assert_says("time limit");
    }
    let begun = |it: &&&Message| world.latest(it).content.contains("Working");
    until("the next two to begin", async || {
        queued.iter().filter(begun).count() == 2
    })
    .await;
    world.latest(&last).assert_says("queue");
    world.end().await;
}

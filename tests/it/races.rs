//! Nothing is lost and nothing is minted, whatever arrives at once, twice or too late.

use crate::{harness::*, mines::ALL_THE_WAY};

const RESULTS: &str = "ledger WHERE reason = 'mines_result'";

/// Makes the interactions meet: each is waiting in the database before any can go on.
async fn race(world: &World, contenders: &[&dyn Fn() -> Sent]) {
    let gate = world.db.lock("accounts").await;
    let mut sent = Vec::new();
    for (waiting, send) in (1..).zip(contenders) {
        sent.push(send());
        world.db.until_stalled(waiting).await;
    }
    drop(gate);
    world.replies(&sent).await;
}

#[tokio::test]
async fn two_commands_at_once_open_one_round_and_take_one_bet() {
    let world = World::start().await;
    // Ann's account exists, and Bo's is made during the race.
    world.ann().lose("100").await;
    for (player, left) in [(world.ann(), 800), (world.bo(), 900)] {
        let start = || {
            player
                .actor()
                .command("mines", json!({"bet": "100"}))
                .unwrap()
        };
        race(&world, &[&start, &start]).await;
        assert_eq!(player.balance().await, left);
    }
    assert_eq!(world.db.count("mines_rounds WHERE record IS NULL").await, 2);
    world.end().await;
}

#[tokio::test]
async fn fifty_collects_at_once_pay_once() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("20").await;
    ann.rig(&[4], &[]).await;
    let board = ann.open(&board, &[4]).await;

    let clicks: Vec<_> = (0..50).map(|_| ann.click(&board, "Collect")).collect();
    for reply in world.replies(&clicks).await {
        reply.assert_says("1,002");
    }
    assert_eq!(
        (ann.balance().await, world.db.count(RESULTS).await),
        (1002, 1)
    );
    world.end().await;
}

#[tokio::test]
async fn collect_racing_a_hazard_settles_once() {
    let world = World::start().await;
    for (player, labels) in [
        (world.ann(), ["Collect", "cell 7"]),
        (world.bo(), ["cell 7", "Collect"]),
    ] {
        let board = player.bet("20").await;
        player.rig(&[4], &[7]).await;
        let board = player.open(&board, &[4]).await;
        race(
            &world,
            &[&|| player.click(&board, labels[0]), &|| {
                player.click(&board, labels[1])
            }],
        )
        .await;
        let shown = match player.balance().await {
            980 => "980",
            1002 => "1,002",
            other => panic!("a balance of {other}"),
        };
        world
            .latest(&board)
            .assert_says(shown)
            .the_button("Play again");
    }
    assert_eq!(world.db.count(RESULTS).await, 2);
    world.end().await;
}

#[tokio::test]
async fn collect_racing_the_automatic_collection_settles_once() {
    let world = World::start().await;
    for (player, labels) in [
        (world.ann(), ["Collect", "cell 13"]),
        (world.bo(), ["cell 13", "Collect"]),
    ] {
        let board = player.bet("100").await;
        player.rig(&ALL_THE_WAY, &[]).await;
        let board = player.open(&board, &ALL_THE_WAY[..7]).await;
        race(
            &world,
            &[&|| player.click(&board, labels[0]), &|| {
                player.click(&board, labels[1])
            }],
        )
        .await;
        assert!([900 + 1164, 900 + 6984].contains(&player.balance().await));
    }
    assert_eq!(world.db.count(RESULTS).await, 2);
    world.end().await;
}

#[tokio::test]
async fn two_refills_at_once_refill_once() {
    let world = World::start().await;
    let ann = world.ann();
    ann.lose("all").await;
    let refill = || ann.actor().command("coins refill", json!({})).unwrap();
    race(&world, &[&refill, &refill]).await;
    assert_eq!(world.db.count("ledger WHERE reason = 'refill'").await, 1);
    world.end().await;
}

#[tokio::test]
async fn play_again_works_once_however_often_it_is_pressed() {
    let world = World::start().await;
    let ann = world.ann();
    let end = ann.lose("100").await;
    race(
        &world,
        &[&|| ann.click(&end, "Play again"), &|| {
            ann.click(&end, "Play again")
        }],
    )
    .await;
    ann.open(&world.latest(&end), &ann.hazards().await[..1])
        .await;
    ann.rebet(&end, "double").await;
    assert_eq!(ann.balance().await, 800);
    world.end().await;
}

#[tokio::test]
async fn an_interaction_delivered_again_after_a_restart_counts_once() {
    let mut world = World::start().await;
    let ann = world.ann();
    let bet = ann.actor().command("mines", json!({"bet": "all"})).unwrap();
    ann.open(&world.reply(&bet).await, &ann.hazards().await[..1])
        .await;
    let refill = ann.actor().command("coins refill", json!({})).unwrap();
    world.reply(&refill).await;
    ann.lose("all").await;

    // Each comes again at a moment when a new one would have an effect.
    world.start_bot().await;
    deliver_again(&world, &refill).await;
    assert_eq!(world.ann().balance().await, 0);
    world.ann().run("coins refill", json!({})).await;
    deliver_again(&world, &bet).await;
    assert_eq!(world.ann().balance().await, 1000);
    world.end().await;
}

/// Returns once the bot has taken the interaction to the database, and has come back from it.
async fn deliver_again(world: &World, sent: &Sent) {
    let gate = world.db.lock("interactions").await;
    world.discord.redeliver(sent);
    world.db.until_stalled(1).await;
    gate.commit().await.unwrap();
    drop(world.db.lock("interactions").await);
    world.allow_refusals(40060);
}

#[tokio::test]
async fn a_click_delivered_twice_at_once_counts_once() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("20").await;
    ann.rig(&[4], &[]).await;
    let collect = ann.click(&ann.open(&board, &[4]).await, "Collect");
    world.discord.redeliver(&collect);
    world.allow_refusals(40060);
    world.reply(&collect).await.assert_says("1,002");
    assert_eq!(
        (ann.balance().await, world.db.count(RESULTS).await),
        (1002, 1)
    );
    world.end().await;
}

#[tokio::test]
async fn a_stale_button_changes_nothing() {
    let world = World::start().await;
    let ann = world.ann();
    let old = ann.bet("20").await;
    ann.rig(&[4], &[7]).await;
    let new = ann.open(&old, &[4]).await;
    assert_eq!(
        ann.forge(&old, &old.cell(7).custom_id).await.buttons(),
        new.buttons()
    );

    let next = ann
        .press(&ann.press(&new, "Collect").await, "Play again")
        .await;
    let buttons = [old.buttons(), new.buttons()].concat();
    for button in buttons.iter().filter(|it| it.label != "↔️") {
        ann.forge(&old, &button.custom_id).await;
    }
    assert_eq!(world.db.count("mines_rounds WHERE moves = '[]'").await, 1);
    assert_eq!(world.latest(&next).cell(7), next.cell(7));
    assert_eq!(ann.balance().await, 982);
    world.end().await;
}

#[tokio::test]
async fn a_forged_button_changes_nothing() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("20").await;
    let real = board.cell(16).custom_id;
    let mut forged: Vec<_> = ["0", "17", "-1", "99999999999999999999", "💣"]
        .map(|cell| real.replace("16", cell))
        .into();
    forged.extend((1..real.len() - 2).map(|cut| real[..cut].to_owned()));
    forged.extend([format!("{real}:1"), "x".repeat(100), "\0".into()]);
    for id in forged {
        ann.forge(&board, &id).await.assert_private_to(ANN);
    }
    ann.forge(&board, &board.the_button("Collect").custom_id)
        .await;

    let elsewhere = ann.at(OTHER_CHANNEL).run("help", json!({})).await;
    ann.forge(&elsewhere, &real).await.assert_private_to(ANN);
    assert_eq!(world.db.count("mines_rounds WHERE moves = '[]'").await, 1);
    assert_eq!(ann.balance().await, 980);
    world.end().await;
}

#[tokio::test]
async fn the_same_buttons_work_after_the_process_is_killed_in_mid_payout() {
    let world = World::without_bot().await;
    let (ann, program) = (world.ann(), world.program());
    let first = world.spawn_bot(&program).await;
    let board = ann.bet("20").await;
    ann.rig(&[4], &[]).await;
    let board = ann.open(&board, &[4]).await;

    let gate = world.db.lock("ledger").await;
    ann.click(&board, "Collect");
    world.db.until_stalled(1).await;
    first.kill().await;
    drop(gate);

    let _second = world.spawn_bot(&program).await;
    assert_eq!(ann.balance().await, 980);
    ann.press(&board, "Collect").await.assert_says("1,002");
    world.end().await;
}

#[tokio::test]
async fn two_processes_that_hear_the_same_events_take_one_bet() {
    let world = World::without_bot().await;
    let program = world.program();
    let _both = (
        world.spawn_bot(&program).await,
        world.spawn_bot(&program).await,
    );
    world.allow_refusals(40060);

    let gate = world.db.lock("accounts").await;
    let bet = world
        .ann()
        .actor()
        .command("mines", json!({"bet": "100"}))
        .unwrap();
    world.db.until_stalled(2).await;
    drop(gate);
    // Either may answer first: one with the board, the other to say that it is done already.
    world.reply(&bet).await;
    assert_eq!(world.ann().balance().await, 900);
    assert_eq!(world.db.count("mines_rounds").await, 1);
    world.end().await;
}

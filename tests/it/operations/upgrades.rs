//! Every version opens the data of those before it, and honors the buttons that they posted.
//!
//! The files in `tests/upgrades` are never changed. A release adds its own with
//! `cargo test --test it -- --ignored save_this_versions_games`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::*;
use crate::{gifts::give, proof::aim_a_seal};

/// The first day of 2070. Clocks only go forward, so games are saved at a time that tests can reach.
const SAVED_AT_MS: u64 = 3_155_760_000_000;
const UNKNOWN_MESSAGE: u32 = 10008;

/// The ids of buttons that were in Discord when the backup was made.
#[derive(Serialize, Deserialize)]
struct Buttons {
    mines_safe_cell: String,
    uno_hand: String,
    uno_player: Id,
    uno_move: String,
    raffle_enter: String,
    wheel_again: String,
    /// From 0.2.0 on, which also has a gift, a series with a secret prize, and a waiting seal.
    prize_claim: Option<String>,
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/upgrades")
}

async fn world_at(ms: u64) -> (World, Relay) {
    let (mut world, relay) = (World::without_bot().await, Relay::start().await);
    world.relays = vec![relay.url.clone()];
    world.advance(Duration::from_millis(ms - world.discord.now_ms()));
    (world, relay)
}

/// A button that plays, draws or passes, if it is this hand's turn.
fn next_move(hand: &Message) -> Option<String> {
    let others = ["UNO", "Catch", "Rematch", "Review", "Verify"];
    let is_move =
        |it: &Button| !it.disabled && !others.iter().any(|other| it.label.starts_with(other));
    hand.buttons()
        .into_iter()
        .find(is_move)
        .map(|it| it.custom_id)
}

#[tokio::test]
#[ignore = "adds files to tests/upgrades"]
async fn save_this_versions_games() {
    let backup = folder().join(concat!(env!("CARGO_PKG_VERSION"), ".gz"));
    assert!(!backup.exists(), "this version's games are saved already");
    let (mut world, relay) = world_at(SAVED_AT_MS).await;
    world.start_bot().await;
    let prize_claim = leave_a_prize_unclaimed(&world).await;
    let (ann, bo, cy) = (world.ann(), world.bo(), world.cy());

    let board = cy.bet("100").await;
    let hazards = cy.hazards().await;
    let safe = Vec::from_iter((1..=16).filter(|cell| !hazards.contains(cell)));
    let board = cy.open(&board, &safe[..1]).await;
    save_list(bo, "Ada, Ben, Cleo").await;
    let wheel = spin_list(bo, "Class").await;
    let raffle = Raffle::with(&world, json!({"ends": "7d", "winners": 2})).await;
    raffle.enter_all(&[DI]).await;
    let options = json!({"stake": "50", "cards": 2, "timer": 600});
    let table = deal(&world, ann.at(GAMES), bo.at(GAMES), options).await;
    let mut turn = None;
    for player in [ann, bo] {
        let hand = player.at(GAMES).press(&table, "Hand").await;
        turn = turn.or(next_move(&hand).map(|step| (player.id, step)));
    }
    let (uno_player, uno_move) = turn.unwrap();
    let buttons = Buttons {
        mines_safe_cell: board.cell(safe[1]).custom_id,
        uno_hand: table.the_button("Hand").custom_id,
        uno_player,
        uno_move,
        raffle_enter: raffle.post().the_button("Enter").custom_id,
        wheel_again: wheel.the_button("Spin again").custom_id,
        prize_claim: Some(prize_claim),
    };
    give(cy, DI, "1").await;
    settle(&world).await;
    leave_a_seal_waiting(&world, &relay).await;
    world.stop_bot().await;

    let program = world.program();
    program.run("backup saved.gz").await.assert_exit(0);
    fs::write(&backup, fs::read(program.path("saved.gz")).unwrap()).unwrap();
    fs::write(
        backup.with_extension("json"),
        serde_json::to_string_pretty(&buttons).unwrap() + "\n",
    )
    .unwrap();
    end_with_pings(world).await;
}

/// In the first raffle of a series. Gives the button that claims it.
async fn leave_a_prize_unclaimed(world: &World) -> String {
    let options = json!({"coins": 50, "claim_within": "5d", "every": "20d", "times": 2});
    let raffle = Raffle::with(world, options).await;
    raffle.manage("Secret prizes", &["KEY-1", "1"]).await;
    raffle.enter_all(&[DI]).await;
    raffle.draw().await;
    raffle.post().the_button("Claim").custom_id
}

async fn leave_a_seal_waiting(world: &World, relay: &Relay) {
    relay.behave_for_rounds(Conduct::Status(503));
    aim_a_seal(world);
    let options = json!({"names": "Ada, Ben", "beacon": true, "animate": false});
    world.bo().at(THREAD).run("wheel spin", options).await;
    until("the seal", async || !relay.asked().is_empty()).await;
}

#[tokio::test]
async fn the_games_of_every_version_are_played_to_their_end() {
    let files = fs::read_dir(folder())
        .unwrap()
        .map(|file| file.unwrap().path());
    let backups = Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "gz")));
    assert!(!backups.is_empty());
    for backup in backups {
        let buttons: Buttons =
            serde_json::from_slice(&fs::read(backup.with_extension("json")).unwrap()).unwrap();
        let (mut world, _relay) = world_at(SAVED_AT_MS).await;
        world.advance(DAY);
        wipe(&world.db).await;
        let program = world.program();
        program.write("saved.gz", fs::read(&backup).unwrap());
        program.run("restore saved.gz").await.assert_exit(0);
        // This Discord has none of the old messages.
        world.allow_refusals(UNKNOWN_MESSAGE);
        world.start_bot().await;

        if let Some(claim) = &buttons.prize_claim {
            finish_seal_and_claim(&world, claim).await;
        }
        finish_mines(&world, &buttons).await;
        finish_uno(&world, &buttons).await;
        finish_list(&world, &buttons).await;
        finish_raffle(&world, &buttons).await;
        if buttons.prize_claim.is_some() {
            world.advance(13 * DAY);
            settle(&world).await;
            assert_eq!(world.db.count("raffles WHERE series_number = 2").await, 1);
        }
        end_with_pings(world).await;
    }
}

/// Presses an old button, on a new message that stands in for its own.
async fn press_old(member: Member<'_>, id: &str) -> Message {
    member.forge(&member.run("help", json!({})).await, id).await
}

async fn finish_seal_and_claim(world: &World, claim: &str) {
    let result = posted(world, THREAD, "Verify").await;
    let verdict = world.bo().at(THREAD).press(&result, "Verify").await;
    assert_eq!(verdict.assert_says("is valid").record()["format"], 2);
    press_old(world.member(DI), claim)
        .await
        .assert_says("KEY-1");
    settle(world).await;
    assert_eq!(world.member(DI).balance().await, 1051);
}

async fn finish_mines(world: &World, buttons: &Buttons) {
    let cy = world.cy();
    let board = press_old(cy, &buttons.mines_safe_cell).await;
    let result = cy.press(&board, "Collect").await;
    let verdict = cy.press(&result, "Verify").await;
    let record = verdict.assert_says("is valid").record();
    assert_eq!(
        record["game"]["mines"]["moves"].as_array().unwrap().len(),
        3,
        "{record}"
    );
    assert!(cy.balance().await > 1000);
}

async fn finish_uno(world: &World, buttons: &Buttons) {
    let hand = press_old(
        world.member(buttons.uno_player).at(GAMES),
        &buttons.uno_move,
    )
    .await;
    hand.assert_omits("nothing was played")
        .assert_says("Top card");
    let players = [world.ann(), world.bo()].map(|it| it.at(GAMES));
    for player in players.into_iter().cycle().take(1000) {
        let mut hand = press_old(player, &buttons.uno_hand).await;
        while let Some(step) = next_move(&hand) {
            hand = player.forge(&hand, &step).await;
        }
        if world.db.count("uno_tables WHERE live").await == 0 {
            break;
        }
        world.advance(Duration::from_secs(1));
    }
    let mut balances = [players[0].balance().await, players[1].balance().await];
    balances.sort();
    assert_eq!(balances, [950, 1050]);
    let result = posted(world, GAMES, "Rematch").await;
    players[0]
        .press(&result, "Verify")
        .await
        .assert_says("is valid");
}

async fn finish_list(world: &World, buttons: &Buttons) {
    press_old(world.bo(), &buttons.wheel_again).await;
    until("the second spin", async || {
        world.db.count("wheels WHERE spins = 2").await == 1
    })
    .await;
    settle(world).await;
    spin_list(world.bo(), "Class")
        .await
        .assert_says("new cycle");
}

async fn finish_raffle(world: &World, buttons: &Buttons) {
    press_old(world.cy(), &buttons.raffle_enter)
        .await
        .assert_says("You are in");
    world.advance(7 * DAY);
    settle(world).await;
    let mut winners = Vec::from_iter(
        world
            .public_messages(GENERAL)
            .into_iter()
            .flat_map(|it| it.pinged),
    );
    winners.sort();
    assert_eq!(winners, [CY, DI]);
}

/// A database refuses a migration that has changed since it ran. A new one adds its line with
/// `sha384sum`.
#[tokio::test]
async fn no_migration_changes() {
    let db = Database::new().await;
    let query =
        sqlx::query_scalar("SELECT encode(checksum, 'hex') FROM _sqlx_migrations ORDER BY version");
    let applied: Vec<String> = query.fetch_all(&db.pool).await.unwrap();
    let pinned = fs::read_to_string(folder().join("migrations.sha384")).unwrap();
    assert_eq!(
        applied,
        Vec::from_iter(pinned.lines().map(|line| &line[..96]))
    );
}

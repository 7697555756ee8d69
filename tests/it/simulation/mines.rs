//! A member who plays round after round of mines.

use std::time::Duration;

use rand::prelude::*;

use super::{
    model::{Event, Fact, Wish},
    stage::{Player, Stage, between, coins, record},
};
use crate::harness::*;

const CELLS: usize = 16;

/// With no gap, this press can reach the guard ahead of the same member's press in another game.
const QUICKEST_TAP: Duration = Duration::from_millis(120);

pub async fn play(stage: &Stage, member: Id) {
    let mut player = stage.player(member, GENERAL);
    // A bet that got no answer may be open, so the last round is one that began in the calm.
    loop {
        let is_last = stage.is_done_with(Event::MinesCell);
        if play_a_round(stage, &mut player).await.is_some() && is_last {
            return;
        }
    }
}

/// None if an answer is missing. The next `/mines` then brings the board back.
async fn play_a_round(stage: &Stage, player: &mut Player<'_>) -> Option<()> {
    player.pause(600).await;
    let (member, coins) = (player.id, player.dice.random_range(10..30));
    stage.model().wish(Wish::Bet { member, coins });
    let options = json!({"bet": coins.to_string(), "private": player.dice.random_bool(0.5)});
    let mut board = player.run("mines", options).await?;
    if board.text().contains("not enough") {
        player.run("coins refill", json!({})).await;
    }
    // A result no longer shows the hash by which a round is known.
    let round = between(&board, "locked as `", "`")?;
    let coins = between(&board, "Bet ", " ·")?.parse().unwrap();
    stage.model().confirm(Fact::Bet {
        round: round.clone(),
        member,
        coins,
    });
    loop {
        read(stage, &round, &board)?;
        if record(&board).is_some() {
            if player.dice.random_ratio(1, 5) {
                player.press(&board, "Verify").await;
            }
            return Some(());
        }
        player.pause(600).await;
        let button = choose(player, &board)?;
        let is_fast_play = button.label.ends_with('%') || button.label == "Collect";
        board = match is_fast_play {
            true => player.click_after(QUICKEST_TAP, &board, &button).await?,
            false => player.click(&board, &button).await?,
        };
    }
}

fn choose(player: &mut Player<'_>, board: &Message) -> Option<Button> {
    let collect = board.button("Collect").filter(|it| !it.disabled);
    if collect.is_some() && player.dice.random_bool(0.5) {
        return collect;
    }
    let open = board.buttons().into_iter().filter(|it| !it.disabled);
    open.choose(&mut player.dice)
}

/// Notes what a board confirms. None if the message is no board.
fn read(stage: &Stage, round: &str, board: &Message) -> Option<()> {
    board.embeds.first()?;
    let mut model = stage.model();
    for (cell, button) in (1..=CELLS).zip(board.buttons()) {
        if button.label.contains('💎') {
            let round = round.into();
            model.confirm(Fact::SafeCell { round, cell });
        }
    }
    if let Some(record) = record(board) {
        model.confirm(Fact::Payout {
            round: round.into(),
            coins: coins(board, "collected ")
                .or(coins(board, "it paid "))
                .unwrap_or(0),
            record,
        });
    }
    Some(())
}

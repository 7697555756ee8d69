//! The table's message after a round, and at the end of the game.

use super::Press;
use super::faces::Faces;
use super::story::{departure, name};
use crate::bot::kit::{proof, review};
use crate::casino::uno::Saved;
use crate::casino::uno::table::{End, Finished, Player, Stage, Table};
use crate::discord::{Button, Card, Style, Tone, markdown};
use crate::engine::coins::Coins;
use crate::lab::{self, Control, Simulation};
use crate::record::uno::{How, RoundResult};
use crate::words::{Words, say};

/// It simulates some rounds for comparison, so call it off the async threads.
pub fn view(saved: &Saved, faces: &Faces) -> Card {
    let (table, words) = (&saved.table, faces.words);
    let (title, tone) = match &table.stage {
        Stage::Over(End::Won(places, _)) => {
            (format!("🏆 {}", wins(table, places, words)), Tone::GOOD)
        }
        Stage::Over(_) => (say!(words, uno_closed), Tone::BAD),
        _ => (
            say!(words, uno_round_over, round = table.rounds.len()),
            Tone::NEUTRAL,
        ),
    };
    let (last, ended) = (table.rounds.last(), last_result(table));
    let mut lines =
        Vec::from_iter(ended.map(|(round, result)| summary(table, round, result, faces)));
    lines.extend(closing_words(table, words));
    lines.extend(scores(table, words));
    let went_out = ended.filter(|(_, result)| result.how == How::WentOut);
    let compared =
        went_out.and_then(|(round, result)| comparison(table, round, result.turns, words));
    lines.extend(compared.map(markdown::small));
    lines.extend(last.map(|round| proof::record_line(words, round.record)));
    let card = Card::titled(title).tone(tone).body(lines.join("\n"));
    card.buttons(buttons(saved, words))
}

/// Rematch once the game is over, and Review and Verify once a round is.
pub fn buttons(saved: &Saved, words: Words) -> impl Iterator<Item = Button> {
    let table = &saved.table;
    let label = match table.is_staked() {
        true => say!(words, uno_rematch_for, stake = table.options.stake),
        false => say!(words, uno_rematch),
    };
    let rematch = Button::new(label, Press::Rematch.at(saved.id)).style(Style::Primary);
    let of_round = |round: &Finished| {
        [
            review::button(words, round.record),
            proof::button(words, round.record),
        ]
    };
    let of_round = table.rounds.last().map(of_round).into_iter().flatten();
    (!table.is_live())
        .then_some(rematch)
        .into_iter()
        .chain(of_round)
}

/// A line for each player, the best first: their points in a match, or what a single round left them with.
pub fn scores(table: &Table, words: Words) -> Vec<String> {
    let Some(round) = table.rounds.last() else {
        return Vec::new();
    };
    let held = |place| {
        let seat = round.places.iter().position(|&it| it == place)?;
        round.points_held.get(seat).copied()
    };
    let mut players = Vec::from_iter(table.players.iter().enumerate());
    players.sort_by_key(|&(place, it)| (it.left, std::cmp::Reverse(it.score), held(place)));
    let line = |(place, player): (usize, &Player)| {
        let gone = player.left.then(|| departure(player, words));
        let score = match table.options.target.is_some() || player.score > 0 {
            true => Some(format!(
                "**{}**",
                say!(words, uno_points, points = player.score)
            )),
            false => held(place)
                .filter(|_| !player.left)
                .map(|it| say!(words, uno_points_held, points = it)),
        };
        let score = words.series(score.into_iter().chain(gone));
        (!score.is_empty()).then(|| say!(words, uno_score, name = name(player), score = score))
    };
    players.into_iter().filter_map(line).collect()
}

/// None if the last round was called off.
fn last_result(table: &Table) -> Option<(&Finished, &RoundResult)> {
    let round = table.rounds.last()?;
    Some((round, round.result.as_ref()?))
}

fn names(table: &Table, places: impl Iterator<Item = usize>, words: Words) -> String {
    words.list(places.map(|place| name(&table.players[place])))
}

pub fn wins(table: &Table, places: &[usize], words: Words) -> String {
    let (names, count) = (names(table, places.iter().copied(), words), places.len());
    match table.options.target {
        Some(target) => say!(
            words,
            uno_wins_match,
            names = names,
            count = count,
            target = target
        ),
        None => say!(words, uno_wins, names = names, count = count),
    }
}

fn winners_of(table: &Table, round: &Finished, result: &RoundResult, words: Words) -> String {
    names(
        table,
        result.winners.iter().map(|seat| round.places[seat.index()]),
        words,
    )
}

/// Who took the latest round of a match.
pub fn round_won(table: &Table, words: Words) -> String {
    let told = |(round, result)| {
        let names = winners_of(table, round, result, words);
        say!(
            words,
            uno_round_won,
            names = names,
            round = table.rounds.len(),
            points = result.points
        )
    };
    last_result(table).map(told).unwrap_or_default()
}

fn summary(table: &Table, round: &Finished, result: &RoundResult, faces: &Faces) -> String {
    let words = faces.words;
    let (name, turns) = (winners_of(table, round, result, words), result.turns);
    let points = say!(words, uno_points, points = result.points);
    match (result.how, round.last_card) {
        (How::WentOut, Some(card)) => {
            say!(
                words,
                uno_went_out,
                name = name,
                card = faces.card(card),
                turns = turns,
                points = points
            )
        }
        (How::WentOut, None) => round_won(table, words),
        (How::LastSeated, _) => say!(words, uno_last_seated, name = name),
        (How::NoProgress, _) => say!(
            words,
            uno_no_progress,
            name = name,
            turns = turns,
            points = points
        ),
    }
}

fn comparison(table: &Table, round: &Finished, turns: u32, words: Words) -> Option<String> {
    /// Enough for a share that is right to about two points, in a few milliseconds.
    const CARDS_TO_DEAL: u64 = 50_000;
    let (players, cards) = (round.places.len(), table.options.cards);
    let rounds = (CARDS_TO_DEAL / (players as u64 * u64::from(cards))).min(2500);
    let simulation = Simulation {
        players,
        cards,
        rounds,
        rules: table.options.rules,
        ..Simulation::default()
    };
    let simulated = lab::simulate(&simulation, 1, &Control::default()).ok()?;
    let shorter = simulated.share_shorter_than(turns);
    let longer = 1.0 - simulated.share_shorter_than(turns + 1);
    let (length, share) = if shorter > longer {
        ("longer", shorter)
    } else {
        ("shorter", longer)
    };
    let share = words.figure(format_args!("{}%", (100.0 * share).floor()));
    let mean = simulated.mean_turns.round() as u64;
    Some(say!(
        words,
        uno_comparison,
        length = length,
        share = share,
        mean = mean
    ))
}

pub fn closing_words(table: &Table, words: Words) -> Option<String> {
    let Stage::Over(end) = &table.stage else {
        let when = markdown::relative(table.deadline()?);
        return Some(say!(words, uno_next_deal, when = when));
    };
    let cause = match end {
        End::Won(_, pot) => {
            return (*pot > Coins(0)).then(|| say!(words, uno_pot_paid, pot = *pot));
        }
        End::Called => say!(words, uno_end_called),
        End::Idle => say!(words, uno_end_idle),
        End::Deserted => say!(words, uno_end_deserted),
        End::SealRefused => say!(words, uno_end_seal_refused),
        End::ChannelGone => say!(words, uno_end_channel_gone),
    };
    Some(match (table.is_staked(), table.rounds.is_empty()) {
        (false, _) => cause,
        (true, true) => say!(
            words,
            uno_all_refunded,
            cause = cause,
            stake = table.options.stake
        ),
        (true, false) => say!(words, uno_pot_shared, cause = cause),
    })
}

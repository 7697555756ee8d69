//! The table's message after a round, and at the end of the game.

use super::Press;
use super::story::name;
use crate::bot::kit::proof;
use crate::casino::uno::Saved;
use crate::casino::uno::table::{End, Finished, Player, Stage, Table};
use crate::discord::{Button, Card, Style, Tone, markdown};
use crate::engine::coins::Coins;
use crate::lab::{self, Control, Simulation};
use crate::record::uno::{How, RoundResult};
use crate::words::Words;
use crate::{record, text};

/// It simulates some rounds for comparison, so call it off the async threads.
pub fn view(saved: &Saved) -> Card {
    let (table, last) = (&saved.table, saved.table.rounds.last());
    let (title, color) = match &table.stage {
        Stage::Over(End::Won(places, _)) => (format!("🏆 {}", wins(table, places)), Tone::GOOD),
        Stage::Over(_) => ("Uno: the table has closed".into(), Tone::BAD),
        _ => (
            format!("Uno: round {} is over", table.rounds.len()),
            Tone::NEUTRAL,
        ),
    };
    let mut lines: Vec<_> = last
        .iter()
        .filter_map(|round| Some(summary(table, round, round.result.as_ref()?)))
        .collect();
    lines.extend(closing_words(table));
    lines.extend(scores(table));
    if let Some((round, earlier)) = table.rounds.split_last() {
        let earlier: Vec<_> = earlier
            .iter()
            .rev()
            .take(20)
            .map(|round| format!("`{}`", record::short_id(round.record)))
            .collect();
        lines.extend(
            (!earlier.is_empty()).then(|| format!("-# Earlier rounds: {}", earlier.join(" "))),
        );
        lines.extend([
            format!("-# Shuffle's hash: `{}`", round.commitment),
            proof::record_line(Words::english(), round.record),
        ]);
    }
    let card = Card::titled(title).tone(color).body(lines.join("\n"));
    card.buttons(buttons(saved))
}

/// Rematch once the game is over, and Verify once a round is.
pub fn buttons(saved: &Saved) -> impl Iterator<Item = Button> {
    let table = &saved.table;
    let rematch = (!table.is_live()).then(|| {
        let label = if table.is_staked() {
            format!("Rematch for {}", table.options.stake)
        } else {
            "Rematch".into()
        };
        Button::new(label, Press::Rematch.at(saved.id)).style(Style::Primary)
    });
    let verify = table
        .rounds
        .last()
        .map(|round| proof::button(Words::english(), round.record));
    rematch.into_iter().chain(verify)
}

/// In a match, everyone's points, the best first.
pub fn scores(table: &Table) -> Vec<String> {
    if table.options.target.is_none() || table.rounds.is_empty() {
        return Vec::new();
    }
    let mut players: Vec<_> = table.players.iter().collect();
    players.sort_by_key(|player| (player.left, std::cmp::Reverse(player.score)));
    let line = |player: &Player| {
        let left = if player.left { " (left)" } else { "" };
        format!(
            "{}: **{}**{left}",
            name(player),
            text::count(player.score, "point")
        )
    };
    players.into_iter().map(line).collect()
}

pub fn wins(table: &Table, places: &[usize]) -> String {
    let of_match = table
        .options
        .target
        .map(|target| format!(" the match to {target}"));
    format!(
        "{} {}{}",
        text::list(places.iter().map(|&place| name(&table.players[place]))),
        if places.len() == 1 { "wins" } else { "win" },
        of_match.unwrap_or_default()
    )
}

fn winners_of(table: &Table, round: &Finished, result: &RoundResult) -> String {
    let places = result.winners.iter().map(|seat| round.places[seat.index()]);
    text::list(places.map(|place| name(&table.players[place])))
}

/// Who took the latest round of a match.
pub fn round_won(table: &Table) -> Option<String> {
    let round = table.rounds.last()?;
    let result = round.result.as_ref()?;
    Some(format!(
        "**{}** won round {}, for {}.",
        winners_of(table, round, result),
        table.rounds.len(),
        text::count(result.points, "point")
    ))
}

fn summary(table: &Table, round: &Finished, result: &RoundResult) -> String {
    let winners = winners_of(table, round, result);
    let (points, turns) = (
        text::count(result.points, "point"),
        text::count(result.turns, "turn"),
    );
    match result.how {
        How::WentOut => format!(
            "**{winners}** went out after {turns}, and scored {points}.{}",
            comparison(table, round, result.turns).unwrap_or_default()
        ),
        How::LastSeated => format!("**{winners}** is the last one at the table."),
        How::NoProgress => format!(
            "The round was going nowhere after {turns}, so the lowest hand wins it: **{winners}**, for {points}."
        ),
    }
}

fn comparison(table: &Table, round: &Finished, turns: u32) -> Option<String> {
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
    let (shorter, longer) = (
        simulated.share_shorter_than(turns),
        1.0 - simulated.share_shorter_than(turns + 1),
    );
    let (word, share) = if shorter > longer {
        ("longer", shorter)
    } else {
        ("shorter", longer)
    };
    Some(format!(
        "\nThe round was {word} than {:.0}% of simulated ones of this size, which last {:.0} turns on average.",
        (100.0 * share).floor(),
        simulated.mean_turns
    ))
}

pub fn closing_words(table: &Table) -> Option<String> {
    let Stage::Over(end) = &table.stage else {
        return table
            .deadline()
            .map(|deal| format!("The next round is dealt {}.", markdown::relative(deal)));
    };
    let cause = match end {
        End::Won(_, pot) => {
            return (*pot > Coins(0)).then(|| format!("The pot of **{pot}** has been paid."));
        }
        End::Called => "It was ended early.",
        End::Idle => "Nothing happened for too long.",
        End::Deserted => "Every member has left.",
        End::ChannelGone => "Its channel was deleted or closed.",
    };
    Some(format!(
        "{cause}{}",
        if table.is_staked() {
            " The stakes went back to those still seated."
        } else {
            ""
        }
    ))
}

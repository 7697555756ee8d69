//! One move in words, with the cards that it drew. Only for a round whose cards are public.

use crate::engine::uno::{Exchange, Move, Seat};
use crate::lab::Replay;
use crate::words::{Words, say};

/// More cards than this are counted, not named.
const NAMED: usize = 4;

/// What the move with index `at` did. `names` are by seat.
pub fn tell(words: Words, replay: &Replay, at: usize, names: &[String]) -> String {
    let (step, name_of) = (&replay.steps[at], |seat: Seat| &names[seat.index()]);
    let (name, report) = (name_of(step.seat), &step.report);
    let drew = |seat: Seat, count: u32| {
        let gained = replay.gained(at, seat);
        let cards = match gained.len() {
            named @ 1..=NAMED if named == count as usize => {
                words.list(gained.into_iter().map(|card| words.card(card)))
            }
            _ => say!(words, told_cards, count = count),
        };
        say!(words, told_drew, name = name_of(seat), cards = cards)
    };
    let sentences = [
        match step.action {
            Move::Pass => Some(say!(words, told_kept, name = name)),
            Move::Catch => Some(say!(words, told_caught, name = name)),
            Move::TimeOut => Some(say!(words, told_timed_out, name = name)),
            Move::Leave => Some(say!(words, told_left, name = name)),
            _ => None,
        },
        report.drew.map(|count| drew(step.seat, count)),
        report
            .played
            .map(|it| say!(words, told_played, name = name, card = words.card(it))),
        report
            .named
            .map(|it| say!(words, told_named, name = name, color = words.color(it))),
        report.exchange.map(|exchange| match exchange {
            Exchange::With(other) => say!(words, told_swapped, name = name, other = name_of(other)),
            Exchange::AllPassedOn => say!(words, told_passed_on),
        }),
        report.challenge.map(|it| match it.guilty {
            true => say!(words, told_bluff_found, name = name),
            false => say!(words, told_no_bluff, name = name),
        }),
        report.penalty.map(|it| drew(it.seat, it.cards)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// A move as the subject of a sentence: "Red 5", "naming Blue".
pub fn option(words: Words, step: Move, names: &[String]) -> String {
    match step {
        Move::Play(card) => words.card(card),
        Move::Color(color) => say!(words, option_color, color = words.color(color)),
        Move::Swap(other) => say!(words, option_swap, name = &names[other.index()]),
        other => say!(words, option_other, step = other.to_string()),
    }
}

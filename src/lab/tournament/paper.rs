//! The strategy results of arXiv:2610.14076, at full size.

use std::thread;

use super::{
    leaders::Leaders,
    scores::{Estimate, Scores},
    *,
};
use crate::engine::uno::Strategy;

/// Plays the tournament, and holds its leader to the paper's.
fn led_by(published: Strategy, players: usize) -> Scores {
    let study = Tournament {
        players,
        seed: 1,
        ..Tournament::default()
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let scores = schedule::play(&study, threads, &Control::default()).unwrap();
    let leader = Leaders::of(&scores).unwrap().first();
    println!("Leader with {players} players: {leader}, paper {published}");
    assert_eq!(leader, published);
    scores
}

#[track_caller]
fn compare(what: &str, ours: Estimate, published: f64, its_margin: f64) {
    let [rate, margin, percent] = [ours.rate, ours.margin, published].map(|it| 100.0 * it);
    println!("{what}: {rate:.2}% ± {margin:.2}, paper {percent:.1}%");
    assert!((ours.rate - published).abs() < 1.5 * ours.margin + its_margin);
}

#[test]
#[ignore = "full size"]
fn two_players() {
    let scores = led_by(Strategy::DUEL, 2);
    let duel_against = |rival: &str| scores.of(Strategy::DUEL, rival.parse().unwrap());
    compare("duel against random", duel_against("random"), 0.628, 0.002);
    let twin = duel_against("hold-wilds+actions-first+best-color");
    compare("duel against its twin without attack", twin, 0.502, 0.001);

    let best = &traits::effects(&scores)[0];
    let (name, without, with) = (best.name, 100.0 * best.without, 100.0 * best.with);
    println!("{name}: {without:.1}% to {with:.1}%, paper best-color: 51% to 58%");
    assert_eq!(name.to_string(), "best-color");
    assert!((without - 51.0).abs() < 1.0 && (with - 58.0).abs() < 1.0);
}

#[test]
#[ignore = "full size"]
fn four_players() {
    let wins = led_by(Strategy::TABLE, 4).of(Strategy::TABLE, Strategy::RANDOM);
    // The paper's figure comes from 20,000 rounds.
    compare("table against three random", wins, 0.328, 0.0065);
}

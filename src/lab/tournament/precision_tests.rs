//! Where the rounds go, and whether the intervals can be trusted.

use super::{
    Control, Study, Tournament,
    duplicate::Match,
    leaders::{self, Leaders},
    schedule,
    scores::{Estimate, Pairing, Record, Scores},
    tests::invented,
};
use crate::engine::uno::Strategy;

fn table_without_attack() -> Strategy {
    "hold-wilds+best-color+steer".parse().unwrap()
}

fn against_table(lone: Strategy, players: usize, deals: u64, seed: u64) -> Estimate {
    let pairing = Pairing::new(lone, Strategy::TABLE);
    let outcome = Match { pairing, seed }.play(players, deals, &Control::default());
    let mut scores = Scores::new(players);
    scores.add(pairing, outcome.record);
    scores.of(lone, Strategy::TABLE)
}

/// Four players: `table` and its twin without `attack` are equal, and beat the rest.
fn two_at_the_top() -> Scores {
    let strength = |it| 30 * u64::from(it == Strategy::TABLE || it == table_without_attack());
    invented(4, |lone, field| 250 + strength(lone) - strength(field))
}

#[test]
fn a_player_among_equals_wins_one_round_of_each_deal() {
    for players in 2..=10 {
        let mut record = Record::default();
        (0..20).for_each(|_| record += Record::of_deal(1, players as u64));
        let pairing = Pairing::new(Strategy::TABLE, Strategy::TABLE);
        let outcome = Match { pairing, seed: 1 }.play(players, 20, &Control::default());
        assert_eq!(outcome.record, record);
    }
}

#[test]
fn a_close_rivals_interval_is_narrow_and_matches_its_spread_over_seeds() {
    let (deals, seeds) = (100, 40);
    let play = |seed| against_table(table_without_attack(), 4, deals, seed);
    let runs: Vec<_> = (0..seeds).map(play).collect();
    let mean = |of: &dyn Fn(&Estimate) -> f64| runs.iter().map(of).sum::<f64>() / seeds as f64;
    let (rate, margin) = (mean(&|it| it.rate), mean(&|it| it.margin));
    let spread = 1.96 * mean(&|it| (it.rate - rate).powi(2)).sqrt();
    assert!((0.8..1.5).contains(&(margin / spread)), "{margin} {spread}");
    let on_separate_deals = 1.96 * (0.25 * 0.75 / (4 * deals) as f64).sqrt();
    assert!(margin < 0.6 * on_separate_deals, "{margin}");
}

#[test]
fn both_sides_of_a_duel_have_the_same_margin() {
    let (lone, field) = (Strategy::DUEL, Strategy::TABLE);
    let mut scores = Scores::new(2);
    for wins in [2, 2, 2, 1, 1, 0] {
        scores.add(Pairing::new(lone, field), Record::of_deal(wins, 2));
    }
    let (one, other) = (scores.of(lone, field), scores.of(field, lone));
    assert_eq!((one.rate, other.rate), (8.0 / 12.0, 4.0 / 12.0));
    assert!((one.margin - other.margin).abs() < 1e-12);
}

#[test]
fn a_heat_goes_to_the_rival_in_doubt() {
    let mut scores = two_at_the_top();
    scores.favorite = Some(Strategy::TABLE);
    scores.rounds = 10_000_000;
    let heat = schedule::closest(&Leaders::of(&scores).unwrap(), 1_000, &scores);
    let in_doubt = Pairing::new(table_without_attack(), Strategy::TABLE);
    assert!(!heat.is_empty() && heat.iter().all(|&it| it == in_doubt));
}

#[test]
fn a_slight_edge_takes_the_lead_early_and_only_a_clear_one_late() {
    let (mut scores, twin) = (two_at_the_top(), table_without_attack());
    scores.favorite = Some(twin);
    let challenge = Pairing::new(Strategy::TABLE, twin);
    scores.record(challenge, 250_900, 1_000_000);
    assert_eq!(leaders::favorite(&scores, 0.1), Some(Strategy::TABLE));
    assert_eq!(leaders::favorite(&scores, 0.9), Some(twin));
    assert_eq!(Leaders::of(&scores).unwrap().first(), twin);

    scores.record(challenge, 255_000, 1_000_000);
    assert_eq!(Leaders::of(&scores).unwrap().first(), Strategy::TABLE);
}

#[test]
fn the_default_plays_about_six_million_rounds_at_any_table() {
    for players in 2..=10 {
        let study = Tournament {
            players,
            ..Tournament::default()
        };
        assert!((5_800_000..6_000_000).contains(&study.work()));
    }
}

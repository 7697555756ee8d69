use serde_json::Value;

use super::*;
use crate::{
    engine::uno::{Rule, Seat, Strategy},
    lab::{
        Comparison, Summary,
        tally::{Played, Tally},
    },
};

fn table(players: usize, rounds: u64, rules: &str) -> Simulation {
    let rules = rules.parse().unwrap();
    Simulation {
        players,
        rounds,
        rules,
        seed: 1,
        ..Simulation::default()
    }
}

fn find(study: &dyn Study, threads: usize) -> Value {
    study.run(threads, &Control::default()).unwrap().json()
}

fn compare(simulation: Simulation, threads: usize) -> Value {
    find(&Comparison { simulation }, threads)
}

#[test]
fn the_figures_of_known_lengths() {
    let mut tally = Tally::new(2);
    for (turns, number) in [30, 10, 1_000, 20, 20].into_iter().zip(0..) {
        let winner = Some(Seat(0));
        tally.add(Played {
            number,
            turns,
            winner,
        });
    }
    tally.add(Played {
        number: 5,
        turns: 2_000,
        winner: None,
    });
    let summary = Summary::new(&table(2, 6, ""), &tally);
    assert_eq!(summary.histogram, [(10, 1), (20, 2), (30, 1), (1_000, 1)]);
    assert_eq!(
        (summary.mean_turns, summary.std_dev),
        (216.0, 192_130_f64.sqrt())
    );
    assert_eq!(
        [
            summary.min_turns,
            summary.median_turns,
            summary.percentiles[&75],
            summary.max_turns
        ],
        [10, 20, 30, 1_000]
    );
    assert_eq!(
        [10, 20, 21, 1_001].map(|turns| summary.share_shorter_than(turns)),
        [0.0, 0.2, 0.6, 1.0]
    );
    assert_eq!(summary.player_win_rates, [0.6, 0.4]);
    assert_eq!((summary.unfinished, summary.tail), (1, None));
}

#[test]
fn the_tail_decays_as_published() {
    for (players, published) in [(2, 0.030), (4, 0.048)] {
        let summary = simulate(&table(players, 20_000, ""), 2, &Control::default()).unwrap();
        let decay = summary.tail.unwrap().decay;
        assert!((decay / published - 1.0).abs() < 0.1, "{decay}");
    }
}

#[test]
fn short_rounds_reach_the_lower_bound_and_never_pass_it() {
    for rule in Rule::ALL {
        for players in [2, 3] {
            let simulation = Simulation {
                cards: 2,
                ..table(players, 1_500, &rule.to_string())
            };
            let summary = simulate(&simulation, 1, &Control::default()).unwrap();
            assert_eq!(summary.min_turns, summary.lower_bound, "{rule}, {players}");
        }
    }
}

#[test]
fn threads_never_change_a_finding() {
    let kernel = Simulation {
        strategies: vec![Strategy::TABLE, Strategy::RANDOM, Strategy::DUEL],
        ..table(3, 2_000, "")
    };
    assert_eq!(find(&kernel, 1), find(&kernel, 3));
    let stacking = || table(10, 2_000, "stacking");
    assert_eq!(compare(stacking(), 1), compare(stacking(), 3));
}

#[test]
fn a_comparison_is_the_difference_of_two_simulations() {
    let finding = compare(table(4, 500, "draw-to-match"), 2);
    let with = find(&table(4, 500, "draw-to-match"), 1);
    let without = find(
        &Simulation {
            seed: 2,
            ..table(4, 500, "")
        },
        1,
    );
    assert_eq!([&finding["with"], &finding["without"]], [&with, &without]);

    let both = |key| [&with, &without].map(|side| side[key].as_f64().unwrap());
    let ([a, b], [a_margin, b_margin]) = (both("mean_turns"), both("mean_margin"));
    let change = &finding["difference"]["mean_turns"];
    assert_eq!(change["value"], a - b);
    assert!((change["margin"].as_f64().unwrap() - a_margin.hypot(b_margin)).abs() < 1e-9);
}

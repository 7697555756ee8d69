//! The published figures are those of arXiv:2610.14076.

use std::thread;

use super::*;
use crate::engine::uno::{Deck, Rules, Strategy};

fn table(players: usize, rounds: u64) -> Simulation {
    Simulation {
        players,
        rounds,
        seed: 1,
        ..Simulation::default()
    }
}

fn run(simulation: &Simulation) -> Summary {
    simulate(simulation, 2, &Control::default()).unwrap()
}

#[track_caller]
fn assert_near(measured: f64, published: f64, tolerance: f64) {
    assert!(
        (measured - published).abs() < tolerance,
        "{measured} is not {published} ± {tolerance}"
    );
}

/// Within three standard errors.
#[track_caller]
fn assert_rate(measured: f64, published: f64, rounds: u64) {
    let error = (published * (1.0 - published) / rounds as f64).sqrt();
    assert_near(measured, published, 3.0 * error);
}

#[test]
fn random_play_has_the_published_lengths_and_seat_rates() {
    const ROUNDS: u64 = 4_000;
    for (players, mean, std_dev, first, last) in [
        (2, 46.69, 33.86, 0.5041, 0.4959),
        (3, 46.49, 26.15, 0.3401, 0.3284),
        (4, 50.11, 24.44, 0.2602, 0.2428),
        (6, 60.84, 25.11, 0.1781, 0.1590),
        (10, 83.06, 29.13, 0.1110, 0.0931),
    ] {
        let summary = run(&table(players, ROUNDS));
        let error = std_dev / (ROUNDS as f64).sqrt();
        assert_eq!((summary.rounds, summary.unfinished), (ROUNDS, 0));
        assert_near(summary.mean_turns, mean, 3.0 * error);
        assert_near(summary.std_dev, std_dev, 0.07 * std_dev);
        assert_near(summary.mean_margin, 1.96 * error, 0.14 * error);
        assert_rate(summary.seat_win_rates[0], first, ROUNDS);
        assert_rate(summary.seat_win_rates[players - 1], last, ROUNDS);
    }
}

#[test]
fn the_best_strategies_beat_random_as_published() {
    for (players, strategy, published) in [(2, Strategy::DUEL, 0.628), (4, Strategy::TABLE, 0.323)]
    {
        let mut strategies = vec![Strategy::RANDOM; players];
        strategies[1] = strategy;
        let summary = run(&Simulation {
            strategies,
            ..table(players, 3_000)
        });
        assert_rate(summary.player_win_rates[1], published, 3_000);
        assert_near(summary.seat_win_rates[1], 1.0 / players as f64, 0.03);
    }
}

#[test]
fn experts_play_off_the_kernel_a_round_at_a_time() {
    let duel_with = |strategy| Simulation {
        cards: 3,
        strategies: vec![strategy, Strategy::DUEL],
        ..table(2, 4)
    };
    let simulation = duel_with(Strategy::EXPERT);
    assert_eq!((simulation.batch(), simulation.usual_rounds()), (1, 80));
    let plainly = |it: &Simulation| simulate_plainly(it, 1, &Control::default()).unwrap();
    let summary = run(&simulation);
    assert_eq!(summary, plainly(&simulation));
    assert_ne!(
        summary.mean_turns,
        plainly(&duel_with(Strategy::DUEL)).mean_turns
    );
}

#[test]
fn large_hands_take_the_published_turns_per_card() {
    for (rules, published) in [("classic", 1.1306), ("free-wild-four", 1.4225)] {
        let rules = rules.parse().unwrap();
        let summary = run(&Simulation {
            cards: 1_000,
            deck: Deck::Endless,
            rules,
            ..table(2, 30)
        });
        assert_near(summary.mean_turns / 2_000.0, published, 0.03);
    }
}

#[test]
fn threads_never_change_the_result_and_the_seed_does() {
    let rules = "stack-any,seven-zero,jump-in".parse().unwrap();
    let simulation = Simulation {
        rules,
        ..table(10, 300)
    };
    let on = |threads| simulate(&simulation, threads, &Control::default()).unwrap();
    let expected = on(1);
    assert_eq!([on(0), on(3)], [expected.clone(), expected.clone()]);
    assert_ne!(
        run(&Simulation {
            seed: 2,
            ..simulation
        })
        .mean_turns,
        expected.mean_turns
    );
}

#[test]
fn every_round_is_counted_at_the_edges() {
    for (players, cards) in [(2, 53), (10, 10), (2, 1)] {
        for rules in [Rules::CLASSIC, "draw-to-match,stack-any".parse().unwrap()] {
            let summary = run(&Simulation {
                cards,
                rules,
                ..table(players, 40)
            });
            assert_eq!((summary.rounds, summary.stopped), (40, false));
            assert!(summary.min_turns >= cards);
            assert_near(summary.seat_win_rates.iter().sum(), 1.0, 1e-9);
        }
    }
}

#[test]
fn a_stopped_study_returns_what_it_has() {
    let (simulation, control) = (table(4, 1_000_000_000), Control::default());
    let summary = thread::scope(|scope| {
        let study = scope.spawn(|| simulate(&simulation, 2, &control).unwrap());
        while control.done() == 0 && !study.is_finished() {
            thread::yield_now();
        }
        control.stop();
        study.join().unwrap()
    });
    assert!(summary.stopped && summary.rounds > 0);
    assert_eq!(summary.rounds, control.done());

    let nothing = simulate(&simulation, 2, &control).unwrap();
    assert_eq!(
        (nothing.rounds, nothing.mean_turns, nothing.min_turns),
        (0, 0.0, 0)
    );
}

#[test]
fn rounds_that_loop_are_unfinished_and_left_out_of_the_figures() {
    // With the piles nearly empty, the same few cards can be drawn and played for ever.
    let rules = "draw-to-match,jump-in".parse().unwrap();
    let summary = run(&Simulation {
        cards: 53,
        rules,
        ..table(2, 60)
    });
    assert_eq!(summary.rounds, 60);
    assert!(summary.unfinished > 0 && summary.finished() > 0);
    assert!(summary.max_turns < 2_120);
    assert_near(summary.seat_win_rates.iter().sum(), 1.0, 1e-9);
}

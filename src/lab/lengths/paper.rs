//! The paper's simulations at full size: `cargo test --release --lib paper -- --ignored --nocapture`.

use super::*;
use crate::{engine::uno::Strategy, lab::Summary};

const ROUNDS: u64 = 4_000_000;
/// The paper's rounds for each table size.
const THEIR_ROUNDS: f64 = 400_000.0;

fn play(strategies: Vec<Strategy>) -> Summary {
    let simulation = Simulation {
        players: strategies.len(),
        rounds: ROUNDS,
        seed: 1,
        strategies,
        ..Simulation::default()
    };
    simulate(&simulation, 2, &Control::default()).unwrap()
}

#[track_caller]
fn agree(figure: &str, ours: f64, published: f64, tolerance: f64) {
    println!("{figure}: {ours:.4}, published {published}");
    assert!((ours - published).abs() < tolerance);
}

/// Three and a half standard errors of a rate from so many rounds.
fn rate_tolerance(rate: f64, rounds: f64) -> f64 {
    3.5 * (rate * (1.0 - rate) / rounds).sqrt()
}

#[test]
#[ignore = "plays 20 million rounds"]
fn random_play() {
    for (players, mean, std_dev, first, last, decay) in [
        (2, 46.69, 33.86, 0.5041, 0.4959, Some(0.030)),
        (3, 46.49, 26.15, 0.3401, 0.3284, None),
        (4, 50.11, 24.44, 0.2602, 0.2428, Some(0.048)),
        (6, 60.84, 25.11, 0.1781, 0.1590, None),
        (10, 83.06, 29.13, 0.1110, 0.0931, None),
    ] {
        let ours = play(vec![Strategy::RANDOM; players]);
        let name = |figure| format!("{players} players, {figure}");
        let tolerance = 3.5 * std_dev / THEIR_ROUNDS.sqrt();
        agree(&name("mean"), ours.mean_turns, mean, tolerance);
        agree(&name("deviation"), ours.std_dev, std_dev, 1.5 * tolerance);
        for (figure, seat, rate) in [("first seat", 0, first), ("last seat", players - 1, last)] {
            agree(
                &name(figure),
                ours.seat_win_rates[seat],
                rate,
                rate_tolerance(rate, THEIR_ROUNDS),
            );
        }
        if let Some(decay) = decay {
            agree(&name("decay"), ours.tail.unwrap().decay, decay, 0.001);
        }
    }
}

#[test]
#[ignore = "plays 8 million rounds"]
fn strategies_against_random() {
    // The paper's figure for `table` comes from 20,000 rounds. `duel` gets the same allowance.
    for (players, strategy, published) in [(2, Strategy::DUEL, 0.628), (4, Strategy::TABLE, 0.328)]
    {
        let mut strategies = vec![Strategy::RANDOM; players];
        strategies[0] = strategy;
        let ours = play(strategies).player_win_rates[0];
        agree(
            &strategy.code(),
            ours,
            published,
            rate_tolerance(published, 20_000.0),
        );
    }
}

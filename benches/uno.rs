//! The speed of Uno simulations: `cargo bench --bench uno`. `docs/performance.md` has the figures.

mod clock;

use std::time::Instant;

use clock::clock;
use croupier::engine::uno::Strategy;
use croupier::lab::{
    Control, Impossible, Simulation, Study, Summary, Tournament, simulate, simulate_plainly,
};

type Engine = fn(&Simulation, usize, &Control) -> Result<Summary, Impossible>;

const RUNS: usize = 5;
const KERNEL_ROUNDS: u64 = 1_000_000;
const PLAIN_ROUNDS: u64 = 100_000;

fn main() {
    let random = Strategy::RANDOM;
    for (name, strategies) in [
        ("4 players, random", vec![random; 4]),
        ("2 players, random", vec![random; 2]),
        ("10 players, random", vec![random; 10]),
        ("duel against random", vec![Strategy::DUEL, random]),
        ("4 players, all table", vec![Strategy::TABLE; 4]),
    ] {
        let plain = speed(simulate_plainly, &strategies, PLAIN_ROUNDS, 1);
        let [one, two] = [1, 2].map(|threads| speed(simulate, &strategies, KERNEL_ROUNDS, threads));
        println!(
            "{name}: rules engine {plain:.0} rounds/s, kernel {one:.0} ({:.1} times), \
             two threads {two:.0} ({:.2} times one)",
            one / plain,
            two / one,
        );
    }
    time_tournament();
}

fn time_tournament() {
    let study = Tournament {
        players: 6,
        ..Tournament::default()
    };
    let start = clock();
    study.run(1, &Control::default()).expect("a possible table");
    let (seconds, rounds) = ((clock() - start).as_secs_f64(), study.work());
    println!("Tournament of 6 players: {seconds:.1} s of CPU for {rounds} rounds");
}

/// Rounds a second of elapsed time, in the median run.
fn speed(engine: Engine, strategies: &[Strategy], rounds: u64, threads: usize) -> f64 {
    let simulation = Simulation {
        players: strategies.len(),
        strategies: strategies.to_vec(),
        rounds,
        ..Simulation::default()
    };
    let mut speeds = [(); RUNS].map(|()| {
        let start = Instant::now();
        let summary = engine(&simulation, threads, &Control::default()).expect("a possible table");
        summary.rounds as f64 / start.elapsed().as_secs_f64()
    });
    speeds.sort_by(f64::total_cmp);
    speeds[RUNS / 2]
}

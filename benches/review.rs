//! Whether a review's chances and a hand's odds are right, and what a review costs:
//! `cargo bench --bench review`. `docs/performance.md` has the figures.

mod clock;

use std::time::Duration;

use clock::clock;
use croupier::engine::uno::expert::hindsight;
use croupier::engine::uno::{Chance, FastRng, Round, Setup, Strategy};
use croupier::lab::{Control, Odds, Replay, Review, Simulation, simulate, simulate_plainly};

const ROUNDS: usize = 10_000;
/// A position is taken from among so many first moves.
const MOVES: u32 = 80;
/// A tenth of what a review gives a usual position, which adds noise and no bias.
const STEPS_PER_POSITION: u32 = 50_000;
const TIMED_REVIEWS: u32 = 20;

fn main() {
    time_reviews();
    compare_odds();
    for (players, strategy) in [
        (4, Strategy::TABLE),
        (4, Strategy::RANDOM),
        (2, Strategy::DUEL),
    ] {
        calibrate(players, strategy);
    }
}

/// A round under the classic rules.
fn play(players: usize, strategy: Strategy, rng: &mut FastRng) -> Replay {
    let mut replay = Replay::of_deal(Round::deal(Setup::new(players), rng).expect("a usual table"));
    while replay.latest().outcome().is_none() {
        let seat = replay.latest().table().turn;
        let step = strategy.choose(&replay.latest().view(seat), rng);
        let played = replay.play(seat, step.expect("it is on turn"), rng);
        played.expect("strategies choose legal moves");
    }
    replay
}

fn time_reviews() {
    let times = Vec::from_iter((0..TIMED_REVIEWS).map(|number| {
        let replay = play(4, Strategy::RANDOM, &mut FastRng::new(1, number.into()));
        let start = clock();
        Review::of(&replay, 1, &Control::default()).expect("nobody stops it");
        (clock() - start, replay.steps.len())
    }));
    let mean = times.iter().map(|it| it.0).sum::<Duration>() / TIMED_REVIEWS;
    let (worst, moves) = times.iter().max().expect("some were timed");
    println!("A review of four players: {mean:.2?} on average, and {worst:.2?} for {moves} moves");
}

fn compare_odds() {
    for (hand, players, strategy) in [
        ("R5 YS W4", 4, Strategy::RANDOM),
        ("R0 Y1 G2 B3 R4 Y5 G6", 4, Strategy::RANDOM),
        ("W W W4 RS RS GD B7", 2, Strategy::DUEL),
    ] {
        let table = Simulation {
            players,
            held: hand.split(' ').flat_map(str::parse).collect(),
            strategies: vec![strategy; players],
            ..Simulation::default()
        };
        let table = Odds::new(table, Some(500_000)).simulation;
        let [odds, plain] = [simulate, simulate_plainly].map(|engine| {
            let summary = engine(&table, 1, &Control::default()).expect("a possible hand");
            let rate = summary.player_win_rates[0];
            format!(
                "{:.2}% ± {:.2}",
                100.0 * rate,
                100.0 * summary.rate_margin(rate)
            )
        });
        println!("{hand} among {players}: {odds}, and {plain} on the rules engine");
    }
}

/// Takes one position of each round, and sorts each seat's chance by its nearest tenth.
fn calibrate(players: usize, strategy: Strategy) {
    let mut tenths = [(0.0, 0.0, 0.0); 11];
    // The move is chosen before the round is played. Choosing among the moves of a finished round
    // would favor short rounds, and so whoever is ahead.
    let rounds = (0..).map(|number| {
        let mut rng = FastRng::new(2, number);
        let at = rng.below(MOVES) as usize;
        (play(players, strategy, &mut rng), at, rng)
    });
    let rounds = rounds.filter(|(replay, at, _)| *at < replay.steps.len());
    for (replay, at, mut rng) in rounds.take(ROUNDS) {
        let position = replay.before(at);
        let chances = hindsight::chances(position, None, STEPS_PER_POSITION, &mut rng);
        let winners = replay.latest().outcome().expect("it has ended").winners;
        for (seat, chance) in position.table().seated.iter().zip(chances) {
            let (count, given, won) = &mut tenths[(10.0 * chance).round() as usize];
            *count += 1.0;
            *given += chance;
            *won += f64::from(winners.contains(seat));
        }
    }
    println!("{players} players, all {strategy}:");
    for &(count, given, won) in &tenths[1..10] {
        let (given, won): (f64, f64) = (given / count, won / count);
        let margin = 1.96 * (given * (1.0 - given) / count).sqrt();
        let [given, won, margin] = [given, won, margin].map(|it| 100.0 * it);
        println!("  given {given:.1}%, won {won:.1}% ± {margin:.1} ({count} times)");
    }
}

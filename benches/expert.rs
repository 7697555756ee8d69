//! How long `expert` thinks, at usual tables and at the hardest ones.

mod clock;

use std::time::Duration;

use clock::clock;
use croupier::engine::uno::{
    FastRng, Round, Seat, Setup, Strategy,
    expert::{self, Memory},
};

const MODEL: &str = "must-play,no-challenge,auto-uno";
const LONG_ROUNDS: &str = "stack-any,draw-to-match,seven-zero,jump-in";

fn main() {
    for (players, cards, rules, rounds) in [
        (2, 7, MODEL, 200),
        (4, 7, MODEL, 100),
        (2, 7, "classic", 100),
        (10, 7, LONG_ROUNDS, 20),
        (2, 53, LONG_ROUNDS, 3),
    ] {
        let setup = Setup {
            cards,
            rules: rules.parse().expect("these are house rules"),
            ..Setup::new(players)
        };
        let times: Vec<_> = (0..rounds).flat_map(|it| time_moves(setup, it)).collect();
        let total: Duration = times.iter().sum();
        println!(
            "{players} players, {cards} cards, {rules}: {:.1?} a move, {:.1?} at worst, {:.1?} a round",
            total / times.len() as u32,
            times.iter().max().expect("the expert had a turn"),
            total / rounds,
        );
    }
}

/// The time of each of the expert's moves in one round against `duel`.
fn time_moves(setup: Setup, number: u32) -> Vec<Duration> {
    let mut rng = FastRng::new(1, number.into());
    let mut round = Round::deal(setup, &mut rng).expect("the deck is large enough");
    let own = Seat((number as usize % setup.players) as u8);
    let mut memory = Memory::new(&round.view(own));
    let mut times = Vec::new();
    while round.outcome().is_none() {
        let seat = round.table().turn;
        let step = if seat == own {
            let start = clock();
            let step = expert::choose(&round.view(seat), &memory, &mut rng);
            times.push(clock() - start);
            step
        } else {
            Strategy::DUEL.choose(&round.view(seat), &mut rng)
        };
        let step = step.expect("the seat on turn has a move");
        let report = round.play(seat, step, &mut rng).expect("the move is legal");
        memory.observe(seat, step, &report, &round.view(own));
    }
    times
}

//! Playing a simulation's rounds, on several threads.

use std::{
    iter, mem,
    ops::Range,
    panic,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{
    Control, Impossible, Simulation, Summary,
    kernel::Kernel,
    tally::{Played, Tally, first_player, seat_of_first_player},
};
use crate::engine::uno::{
    Chance, Ending, FastRng, Move, Round, Rule, Seat, Strategy,
    expert::{self, Memory},
};

const MAX_THREADS: usize = 256;

impl Simulation {
    /// Plays the rounds with these numbers, on the kernel if they fit it.
    pub(super) fn tally(&self, numbers: Range<u64>, threads: usize, control: &Control) -> Tally {
        let kernel = self.fits_the_kernel().then(|| Kernel::new(self));
        self.tally_on(kernel.as_ref(), numbers, threads, control)
    }

    fn tally_on(
        &self,
        kernel: Option<&Kernel>,
        numbers: Range<u64>,
        threads: usize,
        control: &Control,
    ) -> Tally {
        let (next, batch) = (AtomicU64::new(numbers.start), self.batch());
        let take_batch = || {
            let first = next.fetch_add(batch, Relaxed);
            let wanted = first < numbers.end && !control.is_stopped();
            wanted.then(|| first..numbers.end.min(first + batch))
        };
        let work = || self.work(kernel, iter::from_fn(take_batch).fuse().flatten(), control);
        thread::scope(|scope| {
            // If the system refuses a thread, the others take its share.
            let workers: Vec<_> = iter::repeat_n(work, threads.clamp(1, MAX_THREADS) - 1)
                .map_while(|work| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let mut tally = work();
            for worker in workers {
                tally.merge(
                    &worker
                        .join()
                        .unwrap_or_else(|fault| panic::resume_unwind(fault)),
                );
            }
            tally
        })
    }

    /// One thread's share. A round depends on the seed and its number alone, whoever plays it.
    fn work(
        &self,
        kernel: Option<&Kernel>,
        numbers: impl Iterator<Item = u64>,
        control: &Control,
    ) -> Tally {
        let (mut tally, batch) = (Tally::new(self.players), self.batch());
        let mut unreported = 0;
        let mut count = |round| {
            tally.add(round);
            unreported += 1;
            if unreported == batch {
                control.advance(mem::take(&mut unreported));
            }
        };
        match kernel {
            Some(kernel) => kernel.play(numbers, &mut count),
            None => numbers
                .map_while(|number| self.play_round(number, control))
                .for_each(count),
        }
        control.advance(unreported);
        tally
    }

    /// One round on the rules engine, or `None` if it is stopped.
    fn play_round(&self, number: u64, control: &Control) -> Option<Played> {
        let mut rng = FastRng::new(self.seed, number);
        let first = first_player(number, self.players);
        let holder = Seat(seat_of_first_player(first, self.players) as u8);
        let dealt = Round::deal_around(self.setup(), (holder, &self.held), &mut rng);
        let mut round = dealt.expect("the setup was checked");
        let strategy_at = |seat: Seat| self.strategy((first + seat.index()) % self.players);
        let seats = round.table().seated.iter();
        let mut memories: Vec<_> = seats
            .filter(|&seat| strategy_at(seat) == Strategy::EXPERT)
            .map(|seat| (seat, Memory::new(&round.view(seat))))
            .collect();

        while let Some((seat, action)) = next_move(&round, strategy_at, &memories, &mut rng) {
            if control.is_stopped() {
                return None;
            }
            let report = round
                .play(seat, action, &mut rng)
                .expect("strategies choose legal moves");
            for (owner, memory) in &mut memories {
                memory.observe(seat, action, &report, &round.view(*owner));
            }
        }
        let finished = round.outcome().filter(|it| it.ending == Ending::WentOut);
        Some(Played {
            number,
            turns: round.table().turns,
            winner: finished.and_then(|outcome| outcome.winners.iter().next()),
        })
    }
}

/// Who moves next and how, until the round is over. A jump-in always beats the seat on turn.
fn next_move(
    round: &Round,
    strategy_at: impl Fn(Seat) -> Strategy,
    memories: &[(Seat, Memory)],
    rng: &mut FastRng,
) -> Option<(Seat, Move)> {
    let table = round.table();
    let ask = |seat, rng: &mut FastRng| {
        let view = round.view(seat);
        let action = match memories.iter().find(|(owner, _)| *owner == seat) {
            Some((_, memory)) => expert::choose(&view, memory, rng),
            None => strategy_at(seat).choose(&view, rng),
        };
        Some((seat, action?))
    };
    if table.rules.has(Rule::JumpIn) {
        let others = table.seated.iter().filter(|&seat| seat != table.turn);
        let (mut quickest, mut rivals) = (None, 0);
        for seat in others {
            let Some(jump) = ask(seat, rng) else { continue };
            rivals += 1;
            if rng.below(rivals) == 0 {
                quickest = Some(jump);
            }
        }
        if quickest.is_some() {
            return quickest;
        }
    }
    ask(table.turn, rng)
}

/// Plays the rounds on `threads` threads, this one included. Their number never changes the result.
pub fn simulate(
    simulation: &Simulation,
    threads: usize,
    control: &Control,
) -> Result<Summary, Impossible> {
    simulation.check()?;
    let tally = simulation.tally(0..simulation.rounds, threads, control);
    Ok(Summary::new(simulation, &tally))
}

/// [`simulate`] without the kernel, to measure it against. A seed deals other cards here.
pub fn simulate_plainly(
    simulation: &Simulation,
    threads: usize,
    control: &Control,
) -> Result<Summary, Impossible> {
    simulation.check()?;
    let tally = simulation.tally_on(None, 0..simulation.rounds, threads, control);
    Ok(Summary::new(simulation, &tally))
}

//! How long rounds last, and who wins them.

use std::{
    iter, panic,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{Control, Summary, summary::Tally};
use crate::engine::uno::{
    BadSetup, Chance, Deck, Ending, FastRng, Move, Round, Rule, Rules, Seat, Setup, Strategy,
};

const MAX_ROUNDS: u64 = 1_000_000_000_000;
const MAX_THREADS: usize = 256;
/// A thread takes about this many dealt cards' worth of rounds at a time: a millisecond or two.
const CARDS_PER_BATCH: u64 = 8_192;
/// A round needs under two turns per dealt card when hands are large, so this many means a loop.
const TURN_LIMIT_PER_CARD: u32 = 20;

/// What to simulate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simulation {
    pub players: usize,
    pub cards: u32,
    pub rounds: u64,
    pub seed: u64,
    pub deck: Deck,
    /// On top of the model's own: `must-play`, `no-challenge` and `auto-uno`.
    pub rules: Rules,
    /// One a player, or none for `random` all round. Players move one seat on after each round.
    pub strategies: Vec<Strategy>,
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            players: 4,
            cards: 7,
            rounds: 100_000,
            seed: 0,
            deck: Deck::Real,
            rules: Rules::CLASSIC,
            strategies: Vec::new(),
        }
    }
}

/// Why a study cannot be run, and the nearest thing that can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error(transparent)]
    Setup(#[from] BadSetup),
    /// Any other reason, in whole sentences.
    #[error("{0}")]
    Because(String),
    #[error("A study plays 1 to {MAX_ROUNDS} rounds, not {rounds}. Try {nearest}.")]
    Rounds { rounds: u64, nearest: u64 },
    #[error("{players} players need {players} strategies, one each, not {given}. Try {nearest}.")]
    Strategies {
        players: usize,
        given: usize,
        nearest: String,
    },
}

impl Simulation {
    pub fn check(&self) -> Result<(), Impossible> {
        self.setup().check()?;
        let Self {
            players, rounds, ..
        } = *self;
        let nearest = rounds.clamp(1, MAX_ROUNDS);
        if rounds != nearest {
            return Err(Impossible::Rounds { rounds, nearest });
        }
        let given = self.strategies.len();
        if given != 0 && given != players {
            let names: Vec<_> = self.lineup().map(|it| it.to_string()).collect();
            let nearest = names.join(",");
            return Err(Impossible::Strategies {
                players,
                given,
                nearest,
            });
        }
        Ok(())
    }

    /// Each player's strategy.
    pub(super) fn lineup(&self) -> impl Iterator<Item = Strategy> {
        (0..self.players).map(|player| self.strategy(player))
    }

    fn strategy(&self, player: usize) -> Strategy {
        self.strategies.get(player).copied().unwrap_or_default()
    }

    fn cards_dealt(&self) -> u32 {
        self.cards.saturating_mul(self.players as u32)
    }

    fn setup(&self) -> Setup {
        let live = Setup::new(self.players);
        let model = [Rule::MustPlay, Rule::NoChallenge, Rule::AutoUno];
        let turn_limit = self.cards_dealt().saturating_mul(TURN_LIMIT_PER_CARD);
        Setup {
            cards: self.cards,
            deck: self.deck,
            rules: model.into_iter().fold(self.rules, Rules::with),
            turn_limit: turn_limit.max(live.turn_limit),
            ..live
        }
    }

    /// Plays batches of rounds, from number `next` on, until none is left.
    fn work(&self, next: &AtomicU64, control: &Control) -> Result<Tally, Impossible> {
        let batch = CARDS_PER_BATCH.div_ceil(self.cards_dealt().into());
        let mut tally = Tally::new(self.players);
        while !control.is_stopped() {
            let first = next.fetch_add(batch, Relaxed);
            if first >= self.rounds {
                break;
            }
            let before = tally.rounds();
            for number in first..self.rounds.min(first + batch) {
                self.play_round(number, &mut tally, control)?;
            }
            control.advance(tally.rounds() - before);
        }
        Ok(tally)
    }

    /// A round depends on the seed and its number alone, whichever thread plays it.
    fn play_round(
        &self,
        number: u64,
        tally: &mut Tally,
        control: &Control,
    ) -> Result<(), Impossible> {
        let mut rng = FastRng::new(self.seed, number);
        let mut round = Round::deal(self.setup(), &mut rng)?;
        let shift = self.players - (number % self.players as u64) as usize;
        let player_at = |seat: Seat| (seat.index() + shift) % self.players;
        let strategy_at = |seat| self.strategy(player_at(seat));

        while let Some((seat, action)) = next_move(&round, strategy_at, &mut rng) {
            if control.is_stopped() {
                return Ok(());
            }
            round
                .play(seat, action, &mut rng)
                .expect("strategies choose legal moves");
        }
        let finished = round.outcome().filter(|it| it.ending == Ending::WentOut);
        match finished.and_then(|outcome| outcome.winners.iter().next()) {
            Some(seat) => tally.add_finished(round.table().turns, seat, player_at(seat)),
            None => tally.add_unfinished(),
        }
        Ok(())
    }
}

/// Who moves next and how, until the round is over. A jump-in always beats the seat on turn.
fn next_move(
    round: &Round,
    strategy_at: impl Fn(Seat) -> Strategy,
    rng: &mut FastRng,
) -> Option<(Seat, Move)> {
    let table = round.table();
    let ask =
        |seat, rng: &mut FastRng| Some((seat, strategy_at(seat).choose(&round.view(seat), rng)?));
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
    let next = AtomicU64::new(0);
    let work = || simulation.work(&next, control);
    thread::scope(|scope| {
        // If the system refuses a thread, the others take its share.
        let workers: Vec<_> = iter::repeat_n(work, threads.clamp(1, MAX_THREADS) - 1)
            .map_while(|work| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut tally = work()?;
        for worker in workers {
            tally.merge(
                &worker
                    .join()
                    .unwrap_or_else(|fault| panic::resume_unwind(fault))?,
            );
        }
        Ok(tally.summarize(simulation))
    })
}

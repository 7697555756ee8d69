//! How long rounds last, and who wins them.

use std::{
    iter, mem,
    ops::Range,
    panic,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use serde::{Deserialize, Serialize};

use super::{
    Control, Impossible, Summary,
    kernel::Kernel,
    tally::{Played, Tally, first_player, seat_of_first_player},
};
use crate::engine::uno::{
    Card, Chance, Deck, Ending, FastRng, Move, Round, Rule, Rules, Seat, Setup, Strategy,
    expert::{self, Memory},
};

const MAX_ROUNDS: u64 = 1_000_000_000_000;
const MAX_THREADS: usize = 256;
/// A thread takes about this many dealt cards' worth of rounds at a time: two milliseconds at most.
const CARDS_PER_BATCH: u64 = 8_192;
/// A round needs under two turns per dealt card when hands are large, so this many means a loop.
const TURN_LIMIT_PER_CARD: u32 = 20;

/// What the kernel plays in a second or two on one thread, with four hands of seven.
const USUAL_ROUNDS: u64 = 2_000_000;
/// A round with one `expert` and seven cards each takes as long as this many on the kernel.
const EXPERT_COST: u64 = 25_000;
/// The model plays by these whether they are chosen or not.
const MODEL_RULES: [Rule; 3] = [Rule::MustPlay, Rule::NoChallenge, Rule::AutoUno];
/// The rest, which change how computer players play.
pub const RULES_TO_STUDY: [Rule; 6] = [
    Rule::Stacking,
    Rule::StackAny,
    Rule::DrawToMatch,
    Rule::SevenZero,
    Rule::JumpIn,
    Rule::FreeWildFour,
];

/// What to simulate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The first player's hand in every round, or none if it is dealt like the others.
    pub held: Vec<Card>,
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            players: 4,
            cards: 7,
            rounds: USUAL_ROUNDS,
            seed: 0,
            deck: Deck::Real,
            rules: Rules::CLASSIC,
            strategies: Vec::new(),
            held: Vec::new(),
        }
    }
}

impl Simulation {
    pub fn check(&self) -> Result<(), Impossible> {
        self.setup().check()?;
        Impossible::check_rounds(self.rounds, MAX_ROUNDS)?;
        let given = self.strategies.len();
        if given != 0 && given != self.players {
            let nearest = self.lineup().collect();
            return Err(Impossible::Strategies { given, nearest });
        }
        Ok(())
    }

    /// A round number of rounds that takes a second or two on one thread at this table.
    pub fn usual_rounds(&self) -> u64 {
        let has = |rule| self.rules.has(rule);
        let mut cost = match Kernel::covers(self) {
            true if self.is_random() => 1,
            true => 2,
            false => 10,
        };
        // A larger hand gives an expert both more moves to weigh and longer playouts.
        cost = cost.max(EXPERT_COST * self.experts() * u64::from(self.cards.div_ceil(7)));
        if self.deck == Deck::Real && self.cards_dealt() > 70 {
            cost *= 2;
        }
        if has(Rule::DrawToMatch) {
            cost *= 2;
        }
        if has(Rule::JumpIn) {
            cost *= 2;
        }
        let cards = u64::from(self.cards_dealt().max(28));
        let rounds = (USUAL_ROUNDS * 28 / cards.saturating_mul(cost)).max(1);
        rounds - rounds % 10_u64.pow(rounds.ilog10())
    }

    /// The chosen rules that change how computer players play.
    pub(super) fn house_rules(&self) -> impl Iterator<Item = Rule> {
        self.rules
            .iter()
            .filter(|rule| RULES_TO_STUDY.contains(rule))
    }

    pub(super) fn is_random(&self) -> bool {
        self.lineup().all(|strategy| strategy == Strategy::RANDOM)
    }

    pub(super) fn experts(&self) -> u64 {
        let strategies = self.strategies.iter();
        strategies.filter(|&&it| it == Strategy::EXPERT).count() as u64
    }

    /// No round is shorter. A hand loses one card a turn, and among three or more players it cannot
    /// be played from twice running, unless it jumps in or changes owner.
    pub(super) fn fewest_turns(&self) -> u32 {
        if self.players == 2 || self.rules.has(Rule::JumpIn) || self.rules.has(Rule::SevenZero) {
            self.cards
        } else {
            2 * self.cards - 1
        }
    }

    /// Each player's strategy.
    pub fn lineup(&self) -> impl Iterator<Item = Strategy> {
        (0..self.players).map(|player| self.strategy(player))
    }

    fn strategy(&self, player: usize) -> Strategy {
        self.strategies.get(player).copied().unwrap_or_default()
    }

    fn cards_dealt(&self) -> u32 {
        self.cards.saturating_mul(self.players as u32)
    }

    pub(super) fn setup(&self) -> Setup {
        let live = Setup::new(self.players);
        let turn_limit = self.cards_dealt().saturating_mul(TURN_LIMIT_PER_CARD);
        Setup {
            cards: self.cards,
            deck: self.deck,
            rules: MODEL_RULES.into_iter().fold(self.rules, Rules::with),
            turn_limit: turn_limit.max(live.turn_limit),
            ..live
        }
    }

    /// How many rounds a thread takes at a time.
    pub(super) fn batch(&self) -> u64 {
        match self.experts() {
            0 => CARDS_PER_BATCH.div_ceil(self.cards_dealt().into()),
            _ => 1,
        }
    }

    /// Plays the rounds with these numbers, on the kernel if it covers them.
    pub(super) fn tally(&self, numbers: Range<u64>, threads: usize, control: &Control) -> Tally {
        let kernel = Kernel::covers(self).then(|| Kernel::new(self));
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

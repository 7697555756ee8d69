//! How long rounds last, and who wins them.

use serde::{Deserialize, Serialize};

use super::Impossible;
use crate::engine::uno::{Card, Deck, Rule, Rules, Setup, Strategy};

const MAX_ROUNDS: u64 = 1_000_000_000_000;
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
        let mut cost = match self.fits_the_kernel() {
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

    pub(super) fn fits_the_kernel(&self) -> bool {
        self.deck == Deck::Real && self.house_rules().next().is_none() && self.experts() == 0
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

    pub(super) fn strategy(&self, player: usize) -> Strategy {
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
}

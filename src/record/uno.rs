//! The record of a round of Uno: its seed and its moves, from which all of it replays.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::json::{Json, Object};
use super::limits::{Excess, MOST_PLAYERS};
use super::sealed::Sealed;
use super::{Flaw, Person, Verdict};
use crate::engine::coins::Coins;
use crate::engine::fair::{Digest, Seed, Stream};
use crate::engine::uno::{BadSetup, Deck, Ending, Move, RULES_VERSION, Round, Seat, Setup};
use crate::ids::MemberId;
use crate::text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sitter {
    Member(Person),
    Computer(String),
}

/// Everything about a round that is fixed before its deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnoInputs {
    pub rules_version: u32,
    /// Counted from 1 among the rounds of one match.
    pub number: u32,
    /// The hash of the match's round before this one.
    pub previous: Option<Digest>,
    #[serde(default, rename = "match", skip_serializing_if = "Option::is_none")]
    pub in_match: Option<Match>,
    pub stake: Coins,
    pub setup: Setup,
    pub seats: Vec<Sitter>,
    pub commitment: Digest,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Uno {
    #[serde(flatten)]
    pub inputs: UnoInputs,
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seal: Option<Sealed>,
    pub moves: Vec<(Seat, Move)>,
    /// None for a round that was broken off.
    pub result: Option<RoundResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub target: u32,
    /// For each seat, a number that its player keeps through the match.
    pub players: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    pub winners: Vec<Seat>,
    pub points: u64,
    pub turns: u32,
    pub how: How,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    WentOut,
    LastSeated,
    NoProgress,
}

impl RoundResult {
    pub fn of(round: &Round) -> Option<Self> {
        let outcome = round.outcome()?;
        let how = match outcome.ending {
            Ending::WentOut => How::WentOut,
            Ending::LastSeated => How::LastSeated,
            Ending::NoProgress => How::NoProgress,
        };
        Some(Self {
            winners: outcome.winners.iter().collect(),
            points: outcome.points,
            turns: round.table().turns,
            how,
        })
    }
}

impl Sitter {
    pub fn id(&self) -> Option<MemberId> {
        match self {
            Self::Member(person) => person.id(),
            Self::Computer(_) => None,
        }
    }

    /// Whether both can be one player in two rounds, each of which salts its persons anew.
    pub(super) fn can_be(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Member(a), Self::Member(b)) => a.id().zip(b.id()).is_none_or(|(a, b)| a == b),
            _ => self == other,
        }
    }
}

impl fmt::Display for Sitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Member(person) => person.fmt(f),
            Self::Computer(name) => write!(f, "{name} (computer)"),
        }
    }
}

impl UnoInputs {
    /// The seal's seat that plays first, and the stream as it stands for the deal.
    pub fn sealed_stream(&self, sealed: &Sealed, secret: Seed) -> (usize, Stream) {
        let mut stream = sealed.seed("uno", self.number, Some(secret)).stream();
        (stream.index(self.seats.len()), stream)
    }

    /// Makes seat `first` seat 0.
    pub fn start_with(&mut self, first: usize) {
        self.seats.rotate_left(first);
        if let Some(terms) = &mut self.in_match {
            terms.players.rotate_left(first);
        }
    }

    /// In a match, the players must be in rising order, turned to start with the one at `first`.
    pub(super) fn check(&self, first: usize, verdict: &mut Verdict) -> Result<(), String> {
        let Setup {
            players,
            cards,
            rules,
            deck,
            turn_limit,
        } = self.setup;
        if self.rules_version != RULES_VERSION {
            return Err(format!(
                "it was played under version {} of the rules, and this croupier knows only {RULES_VERSION}",
                self.rules_version
            ));
        }
        self.setup.check().map_err(|cause| cause.to_string())?;
        let live = (Deck::Real, self.seats.len(), Setup::new(players).turn_limit);
        if (deck, players, turn_limit) != live {
            return Err(
                "its seats, its deck or its turn limit are not those of a live table".into(),
            );
        }
        if self.stake != Coins(0)
            && !(Coins::SMALLEST_BET..=Coins::LARGEST_BET).contains(&self.stake)
        {
            verdict.problem(
                Flaw::Rules,
                format!("a stake of {} is outside the rules", self.stake),
            );
        }
        verdict.fact(format!(
            "Uno, round {}: {}, with {} each (rules: {})",
            self.number,
            text::list(&self.seats),
            text::count(cards, "card"),
            rules.to_string().replace(',', ", ")
        ));
        verdict.check_sequence("round", self.number, self.previous);
        if let Some(previous) = self.previous {
            verdict.fact(format!("It follows the round with the hash {previous}"));
        }
        self.check_seats()?;
        match &self.in_match {
            None if self.number > 1 => Err("it is a later round, but of no match".into()),
            None => Ok(()),
            Some(terms) => self.check_match(terms, first),
        }
    }

    fn check_seats(&self) -> Result<(), String> {
        let (mut ids, mut digests) = (HashSet::new(), HashSet::new());
        for sitter in &self.seats {
            let Sitter::Member(person) = sitter else {
                continue;
            };
            if matches!(person, Person::Named { id: None, .. }) {
                return Err(format!("{person} sits as a member, but has no id"));
            }
            if !digests.insert(person.digest()) || person.id().is_some_and(|id| !ids.insert(id)) {
                return Err(format!("{person} has two seats"));
            }
        }
        Ok(())
    }

    fn check_match(&self, terms: &Match, first: usize) -> Result<(), String> {
        let mut players = terms.players.clone();
        if players.iter().any(|&player| player >= MOST_PLAYERS) {
            return Err(Excess::Players.into());
        }
        if terms.target == 0 || players.len() != self.seats.len() {
            return Err("its match has no target, or not one player for each seat".into());
        }
        players.rotate_right(first);
        let is_in_order = match self.number {
            1 => players.iter().copied().eq(0..players.len()),
            _ => players.is_sorted_by(|a, b| a < b),
        };
        is_in_order
            .then_some(())
            .ok_or_else(|| "its match's players are not each seated once, in their order".into())
    }
}

impl Uno {
    /// Which of the players, in rising order, has seat 0; and the stream as it stands for the deal.
    fn opening(&self) -> (usize, Stream) {
        let rounds_before = self.inputs.number.saturating_sub(1) as usize;
        match &self.seal {
            Some(sealed) => self.inputs.sealed_stream(sealed, self.seed),
            None => (
                rounds_before % self.inputs.seats.len().max(1),
                self.seed.stream(),
            ),
        }
    }

    /// The round before its first move, and the stream as it then stands.
    pub fn deal(&self) -> Result<(Round, Stream), BadSetup> {
        let (_, mut chance) = self.opening();
        Ok((Round::deal(self.inputs.setup, &mut chance)?, chance))
    }

    /// Puts the seats of this round, as it is `written`, back in the order of its seal.
    pub(super) fn turn_seats_back(&self, written: &mut Object) {
        let (first, _) = self.opening();
        let turn_back = |list: Option<&mut Json>| {
            if let Some(Json::List(items)) = list {
                items.rotate_right(first);
            }
        };
        turn_back(written.get_mut("seats"));
        if let Some(Json::Object(terms)) = written.get_mut("match") {
            turn_back(terms.get_mut("players"));
        }
    }

    pub(super) fn check(&self, verdict: &mut Verdict) -> Result<(), String> {
        self.inputs.check(self.opening().0, verdict)?;
        verdict.check_commitment(self.inputs.commitment, self.seed);
        let (mut round, mut chance) = self.deal().map_err(|cause| cause.to_string())?;
        for (number, &(seat, step)) in (1..).zip(&self.moves) {
            round.play(seat, step, &mut chance).map_err(|cause| {
                format!(
                    "move {number}, {step} by {}, is illegal: {cause}",
                    self.name(seat)
                )
            })?;
        }
        let replayed = RoundResult::of(&round);
        verdict.fact(format!(
            "Replayed from the seed, all {} are legal: {}",
            text::count(self.moves.len(), "move"),
            self.describe(replayed.as_ref())
        ));
        if self.result != replayed {
            return Err(format!(
                "the result: the record says that {}, but {}",
                self.describe(self.result.as_ref()),
                self.describe(replayed.as_ref())
            ));
        }
        Ok(())
    }

    fn name(&self, seat: Seat) -> String {
        let sitter = self.inputs.seats.get(seat.index());
        sitter.map_or("nobody".into(), Sitter::to_string)
    }

    pub(super) fn describe(&self, result: Option<&RoundResult>) -> String {
        let Some(RoundResult {
            winners,
            points,
            turns,
            how,
        }) = result
        else {
            return "the round was broken off".into();
        };
        let how = match how {
            How::WentOut => "by going out",
            How::LastSeated => "as the last one seated",
            How::NoProgress => "with the lowest hand",
        };
        // A false result may list any number of them.
        let winners = winners.iter().take(self.inputs.seats.len() + 1);
        let winners = text::list(winners.map(|&seat| self.name(seat)));
        format!(
            "{winners} won {} {how}, after {}",
            text::count(points, "point"),
            text::count(turns, "turn")
        )
    }
}

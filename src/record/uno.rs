//! The record of a round of Uno: its seed and its moves, from which all of it replays.

use serde::{Deserialize, Serialize};

use super::{Person, Verdict};
use crate::engine::coins::Coins;
use crate::engine::fair::{Digest, Seed};
use crate::engine::uno::{Deck, Ending, Move, RULES_VERSION, Round, Seat, Setup};
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sitter {
    Member(Person),
    Computer(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Uno {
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
    pub seed: Seed,
    pub moves: Vec<(Seat, Move)>,
    /// None for a round that was broken off.
    pub result: Option<RoundResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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

impl Uno {
    pub(super) fn check(&self, verdict: &mut Verdict) -> Result<(), String> {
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
        let seats = text::list((0..).take(players).map(|seat| self.name(Seat(seat))));
        verdict.fact(format!(
            "Uno, round {}: {seats}, with {} each (rules: {})",
            self.number,
            text::count(cards, "card"),
            rules.to_string().replace(',', ", ")
        ));
        if let Some(previous) = self.previous {
            verdict.fact(format!("It follows the round with the hash {previous}"));
        }
        verdict.check_commitment(self.commitment, self.seed);
        let mut chance = self.seed.stream();
        let mut round = Round::deal(self.setup, &mut chance).map_err(|cause| cause.to_string())?;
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

    pub(super) fn name(&self, seat: Seat) -> String {
        match self.seats.get(seat.index()) {
            Some(Sitter::Member(person)) => person.to_string(),
            Some(Sitter::Computer(name)) => format!("{name} (computer)"),
            None => "nobody".into(),
        }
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
        let winners = winners.iter().take(self.seats.len() + 1);
        let winners = text::list(winners.map(|&seat| self.name(seat)));
        format!(
            "{winners} won {} {how}, after {}",
            text::count(points, "point"),
            text::count(turns, "turn")
        )
    }
}

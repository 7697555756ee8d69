//! A round in progress, stored as its seed and its moves, and replayed whenever it is needed.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::engine::fair::{Digest, Seed, Stream};
use crate::engine::uno::expert::Memory;
use crate::engine::uno::{Color, Move, Report, Round, Seat, Setup};
use crate::record::Sealed;
use crate::record::uno::UnoInputs;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub(super) setup: Setup,
    pub(super) seed: Seed,
    /// For each seat, its player's place in the table's list.
    pub places: Vec<usize>,
    pub(super) moves: Vec<(Seat, Move)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) provenance: Option<Box<Provenance>>,
}

pub struct Event {
    pub seat: Seat,
    pub step: Move,
    pub report: Report,
}

/// A round as its moves have left it. It holds every hand: show a member only their own view.
pub struct Replay {
    pub round: Round,
    pub events: Vec<Event>,
    /// None if the round opened with a Wild.
    pub first_color: Option<Color>,
    chance: Stream,
}

/// What the record of a sealed round needs again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Provenance {
    pub sealed: Sealed,
    /// With the seal's own salts, in the order of play.
    pub inputs: UnoInputs,
}

impl Deal {
    pub fn commitment(&self) -> Digest {
        self.seed.commitment()
    }

    pub fn sealed(&self) -> Option<&Sealed> {
        Some(&self.provenance.as_ref()?.sealed)
    }

    pub fn seat_of(&self, place: usize) -> Option<Seat> {
        (0..)
            .map(Seat)
            .zip(&self.places)
            .find_map(|(seat, &at)| (at == place).then_some(seat))
    }

    pub fn replay(&self) -> Result<Replay, Refusal> {
        self.replay_watched(|_, _| ())
    }

    /// The round, and what a person in `seat` could remember of it.
    pub fn recall(&self, seat: Seat) -> Result<(Round, Memory), Refusal> {
        let mut memory = None;
        let replay = self.replay_watched(|round, event| match (&mut memory, event) {
            (Some(memory), Some(event)) => Memory::observe(
                memory,
                event.seat,
                event.step,
                &event.report,
                &round.view(seat),
            ),
            _ => memory = Some(Memory::new(&round.view(seat))),
        })?;
        Ok((replay.round, memory.ok_or(Refusal::Damaged)?))
    }

    /// `watch` sees the round after the deal, and after each move.
    fn replay_watched(
        &self,
        mut watch: impl FnMut(&Round, Option<&Event>),
    ) -> Result<Replay, Refusal> {
        let mut chance = match &self.provenance {
            Some(it) => it.inputs.sealed_stream(&it.sealed, self.seed).1,
            None => self.seed.stream(),
        };
        let round = Round::deal(self.setup, &mut chance).or(Err(Refusal::Damaged))?;
        let mut replay = Replay {
            first_color: round.table().color,
            round,
            events: Vec::new(),
            chance,
        };
        watch(&replay.round, None);
        for &(seat, step) in &self.moves {
            replay.play(seat, step).or(Err(Refusal::Damaged))?;
            watch(&replay.round, replay.events.last());
        }
        Ok(replay)
    }
}

impl Replay {
    pub(super) fn play(&mut self, seat: Seat, step: Move) -> Result<(), Refusal> {
        let report = self
            .round
            .play(seat, step, &mut self.chance)
            .map_err(Refusal::Illegal)?;
        self.events.push(Event { seat, step, report });
        Ok(())
    }
}

//! The record of one spin of the wheel.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::seal::Sealed;
use super::{Chances, Numbering, Person, Verdict, canonical, numbering};
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel::{MOST_WINNERS, Mode, Weight, Wheel};
use crate::text;

/// One slice. The slices of one entrant hold the same person, salt included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub who: Person,
    pub weight: Weight,
}

impl Entry {
    /// The entries that can win a spin's first pick, with their numbers. When all are `resting`,
    /// a new cycle starts and all can.
    pub fn in_play<'a>(
        entries: &'a [Self],
        resting: &[usize],
    ) -> impl Iterator<Item = (usize, &'a Self)> + use<'a> {
        let resting: HashSet<_> = resting.iter().copied().collect();
        (1..)
            .zip(entries)
            .filter(move |(number, _)| resting.len() == entries.len() || !resting.contains(number))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winner {
    /// The winning entry's number in the list, counted from 1.
    pub entry: usize,
    pub who: Person,
}

/// Everything about a spin but its list that is fixed before its seed exists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpinRequest {
    pub title: Option<String>,
    pub host: Option<Person>,
    /// Counted from 1 among the spins of one wheel.
    pub number: u32,
    /// The hash of the wheel's spin before this one.
    pub previous: Option<Digest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draw: Option<Numbering>,
    pub mode: Mode,
    pub dedupe: bool,
    pub wanted: usize,
    /// The numbers of the entries that have had their turn in this cycle.
    pub resting: Vec<usize>,
}

/// A spin that is yet to be drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpinInputs {
    #[serde(flatten)]
    pub request: SpinRequest,
    pub list_hash: Digest,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spin {
    #[serde(flatten)]
    pub request: SpinRequest,
    pub seed: Seed,
    pub winners: Vec<Winner>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seal: Option<Sealed>,
    pub list_hash: Digest,
    pub entries: Vec<Entry>,
}

impl SpinInputs {
    pub fn new(request: SpinRequest, entries: Vec<Entry>) -> Self {
        Self {
            request,
            list_hash: canonical::hash_of_list(&entries),
            entries,
        }
    }

    pub fn opening(&self) -> Digest {
        numbering::opening_of(&self.request, Some(self.list_hash))
    }

    pub fn draw(self, seed: Seed) -> Spin {
        let mut spin = Spin {
            request: self.request,
            seed,
            winners: Vec::new(),
            seal: None,
            list_hash: self.list_hash,
            entries: self.entries,
        };
        // Whoever draws has made each entrant one person, and comparing those is quicker than hashing.
        (spin.winners, _) = spin.turn(spin.wheel());
        spin
    }

    pub(super) fn draw_sealed(self, sealed: Sealed) -> Spin {
        let seed = self.request.sealed_seed(&sealed);
        Spin {
            seal: Some(sealed),
            ..self.draw(seed)
        }
    }
}

impl SpinRequest {
    fn sealed_seed(&self, sealed: &Sealed) -> Seed {
        sealed.seed("spin", self.draw.map_or(0, |draw| draw.number), None)
    }

    pub(super) fn check(&self, entries: &[Entry], verdict: &mut Verdict) -> Result<(), String> {
        let Self {
            number,
            mode,
            wanted,
            resting,
            ..
        } = self;
        let title = self.title.as_ref().map(|title| format!(" of “{title}”"));
        verdict.fact(format!(
            "Spin {number}{}: {}, {mode}",
            title.unwrap_or_default(),
            text::count(entries.len(), "entry")
        ));
        verdict.check_sequence("spin", *number, self.previous);
        if let Some(previous) = self.previous {
            verdict.fact(format!("It follows the spin with the hash {previous}"));
        }
        if !(1..=MOST_WINNERS).contains(wanted) || entries.is_empty() {
            let entries = text::count(entries.len(), "entry");
            return Err(format!(
                "a draw of {wanted} winners from {entries} is outside the rules"
            ));
        }
        let can_rest = |entry| *mode == Mode::EveryoneOnce && (1..=entries.len()).contains(entry);
        if !(resting.is_sorted_by(|a, b| a < b) && resting.iter().all(can_rest)) {
            return Err("those who rest are not entries of an everyone-once list, in order".into());
        }
        let (mut digests, mut members) = (HashSet::new(), HashMap::new());
        for Entry { who, .. } in entries {
            let digest = who.digest();
            if self.dedupe && !digests.insert(digest) {
                return Err(format!(
                    "{who} is there twice, though duplicates were dropped"
                ));
            }
            if (who.id()).is_some_and(|id| *members.entry(id).or_insert(digest) != digest) {
                return Err(format!("{who} is there as two different entrants"));
            }
        }
        verdict.note_chances(&Chances::of(entries, resting));
        Ok(())
    }
}

impl Spin {
    /// The wheel as the draw left it.
    pub fn wheel_after(&self) -> Wheel {
        self.turn(self.wheel()).1
    }

    pub fn chances(&self) -> Chances<'_> {
        Chances::of(&self.entries, &self.request.resting)
    }

    fn wheel(&self) -> Wheel {
        Wheel::new(self.entries.iter().map(|entry| (&entry.who, entry.weight)))
    }

    fn turn(&self, mut wheel: Wheel) -> (Vec<Winner>, Wheel) {
        for number in &self.request.resting {
            wheel.take_out(number.wrapping_sub(1));
        }
        let SpinRequest { mode, wanted, .. } = self.request;
        let places = wheel.draw(mode, wanted, &mut self.seed.stream());
        let winners = places.into_iter().map(|at| Winner::at(at, &self.entries));
        (winners.collect(), wheel)
    }

    pub(super) fn check(&self, verdict: &mut Verdict) -> Result<(), String> {
        self.request.check(&self.entries, verdict)?;
        if let Some(sealed) = &self.seal {
            verdict.check_sealed_seed(self.seed, self.request.sealed_seed(sealed));
        }
        let (drawn, _) = self.turn(wheel_of(&self.entries));
        check_winners(&self.winners, &drawn, verdict);
        Ok(())
    }
}

pub(super) fn wheel_of(entries: &[Entry]) -> Wheel {
    Wheel::new(
        entries
            .iter()
            .map(|entry| (entry.who.digest(), entry.weight)),
    )
}

impl Winner {
    pub(super) fn at(place: usize, entries: &[Entry]) -> Self {
        Self {
            entry: place + 1,
            who: entries[place].who.clone(),
        }
    }
}

pub(super) fn check_winners(stated: &[Winner], drawn: &[Winner], verdict: &mut Verdict) {
    verdict.fact(format!(
        "The seed draws: {}",
        text::list(drawn.iter().map(|winner| &winner.who))
    ));
    verdict.compare("the number of winners", stated.len(), drawn.len());
    let differs =
        |(a, b): &(&Winner, &Winner)| a.entry != b.entry || a.who.digest() != b.who.digest();
    if let Some((rank, (stated, drawn))) = (1..)
        .zip(stated.iter().zip(drawn))
        .find(|(_, pair)| differs(pair))
    {
        verdict.problem(format!(
            "winner {rank}: the record says {} (entry {}), but the seed draws {} (entry {})",
            stated.who, stated.entry, drawn.who, drawn.entry
        ));
    }
}

//! The record of one spin of the wheel.

use serde::{Deserialize, Serialize};

use super::{Person, Verdict, canonical};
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
        let resting: std::collections::HashSet<_> = resting.iter().copied().collect();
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

/// Everything about a spin that is fixed before its seed exists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpinRequest {
    pub title: Option<String>,
    pub host: Option<Person>,
    /// Counted from 1 among the spins of one wheel.
    pub number: u32,
    /// The hash of the wheel's spin before this one.
    pub previous: Option<Digest>,
    pub mode: Mode,
    pub dedupe: bool,
    pub wanted: usize,
    /// The numbers of the entries that have had their turn in this cycle.
    pub resting: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spin {
    #[serde(flatten)]
    pub request: SpinRequest,
    pub seed: Seed,
    pub winners: Vec<Winner>,
    pub list_hash: Digest,
    pub entries: Vec<Entry>,
}

impl Spin {
    /// Draws the winners. The wheel comes back as the draw left it.
    pub fn draw(request: SpinRequest, entries: Vec<Entry>, seed: Seed) -> (Self, Wheel) {
        let erased = erased(&entries);
        let (winners, wheel) = winners(&request, &entries, wheel_of(&erased), seed);
        let list_hash = canonical::hash_of_list(&erased);
        (
            Self {
                request,
                seed,
                winners,
                list_hash,
                entries,
            },
            wheel,
        )
    }

    pub(super) fn check(&self, verdict: &mut Verdict) {
        let SpinRequest {
            title,
            number,
            previous,
            mode,
            wanted,
            ..
        } = &self.request;
        let title = title
            .as_ref()
            .map(|title| format!(" of “{title}”"))
            .unwrap_or_default();
        verdict.fact(format!(
            "Spin {number}{title}: {}, {mode}",
            text::count(self.entries.len(), "entry")
        ));
        if let Some(previous) = previous {
            verdict.fact(format!("It follows the spin with the hash {previous}"));
        }
        let erased = erased(&self.entries);
        verdict.compare(
            "the list's hash",
            self.list_hash,
            canonical::hash_of_list(&erased),
        );
        if !(1..=MOST_WINNERS).contains(wanted) {
            return verdict.problem(format!("a draw of {wanted} winners is outside the rules"));
        }
        let (drawn, _) = winners(&self.request, &self.entries, wheel_of(&erased), self.seed);
        check_winners(&self.winners, &drawn, verdict);
    }
}

/// `entries` with digests for names. They give the same hash and wheel, and each name is hashed once.
fn erased(entries: &[Entry]) -> Vec<Entry> {
    let erase = |entry: &Entry| Entry {
        who: Person::Erased {
            digest: entry.who.digest(),
        },
        weight: entry.weight,
    };
    entries.iter().map(erase).collect()
}

fn winners(
    request: &SpinRequest,
    entries: &[Entry],
    mut wheel: Wheel,
    seed: Seed,
) -> (Vec<Winner>, Wheel) {
    for number in &request.resting {
        wheel.take_out(number.wrapping_sub(1));
    }
    let places = wheel.draw(request.mode, request.wanted, &mut seed.stream());
    (
        places
            .into_iter()
            .map(|place| Winner::at(place, entries))
            .collect(),
        wheel,
    )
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

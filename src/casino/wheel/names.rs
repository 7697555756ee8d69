//! The names on a wheel, and who among them has had a turn.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::engine::wheel::{Mode, Weight, Wheel};
use crate::ids::MemberId;
use crate::record::{Entry, Person, Spin};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name {
    pub label: String,
    pub weight: Weight,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<MemberId>,
}

/// What tells entrants apart: a member's id, or else the typed name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entrant {
    Member(MemberId),
    Typed(String),
}

impl Entrant {
    pub fn of(person: &Person) -> Self {
        person
            .id()
            .map_or_else(|| Self::Typed(person.name().into()), Self::Member)
    }
}

impl Name {
    pub fn entrant(&self) -> Entrant {
        self.member
            .map_or_else(|| Entrant::Typed(self.label.clone()), Entrant::Member)
    }

    pub fn person(&self) -> Person {
        Person::new(&self.label, self.member)
    }

    /// None for someone who has been erased.
    pub(super) fn of(entry: Entry) -> Option<Self> {
        match entry.who {
            Person::Named { name, id, .. } => Some(Self {
                label: name,
                weight: entry.weight,
                member: id,
            }),
            Person::Erased { .. } => None,
        }
    }
}

/// `names` without each entrant's later slices.
pub fn first_of_each(mut names: Vec<Name>) -> Vec<Name> {
    let mut seen = HashSet::new();
    names.retain(|name| seen.insert(name.entrant()));
    names
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Turns {
    /// Taken off this wheel by its host: removed, or absent.
    pub removed: BTreeSet<Entrant>,
    /// Drawn already: in this cycle, or for good in `no-repeat`.
    pub called: BTreeSet<Entrant>,
}

impl Turns {
    /// The next spin's entries, and the numbers of those among them that rest.
    pub fn line_up<'a>(
        &self,
        names: impl IntoIterator<Item = &'a Name>,
        mode: Mode,
    ) -> (Vec<Entry>, Vec<usize>) {
        let (mut entries, mut resting, mut people) = (Vec::new(), Vec::new(), HashMap::new());
        for name in names {
            let entrant = name.entrant();
            let called = self.called.contains(&entrant);
            if self.removed.contains(&entrant) || called && mode == Mode::NoRepeat {
                continue;
            }
            let who = people
                .entry(entrant)
                .or_insert_with(|| name.person())
                .clone();
            entries.push(Entry {
                who,
                weight: name.weight,
            });
            resting.extend((called && mode == Mode::EveryoneOnce).then_some(entries.len()));
        }
        (entries, resting)
    }

    /// Notes who has had a turn after `spin`, which left the wheel as `after`.
    pub fn advance(&mut self, spin: &Spin, after: &Wheel) {
        let mut winners = spin.winners.iter().map(|winner| Entrant::of(&winner.who));
        let began_a_cycle = |winner| self.called.contains(&winner);
        if spin.request.mode == Mode::EveryoneOnce && winners.any(began_a_cycle) {
            self.called.clear();
        }
        let out = spin
            .entries
            .iter()
            .enumerate()
            .filter(|&(place, _)| !after.is_in_play(place));
        self.called
            .extend(out.map(|(_, entry)| Entrant::of(&entry.who)));
    }
}

/// How many of the entrants among `names` have been `called`, and how many there are.
pub fn progress(names: &[Name], called: &BTreeSet<Entrant>) -> (usize, usize) {
    let entrants: HashSet<_> = names.iter().map(Name::entrant).collect();
    (
        called
            .iter()
            .filter(|entrant| entrants.contains(entrant))
            .count(),
        entrants.len(),
    )
}

/// `edited`, in which a line that still reads as a member's name stays that member.
pub fn keeping_members(before: &[Name], mut edited: Vec<Name>) -> Vec<Name> {
    let mut members: HashMap<_, Vec<_>> = HashMap::new();
    for name in before.iter().rev() {
        members.entry(&name.label).or_default().extend(name.member);
    }
    for name in edited.iter_mut().filter(|name| name.member.is_none()) {
        name.member = members.get_mut(&name.label).and_then(Vec::pop);
    }
    edited
}

//! The names on a wheel or a list, and what tells them apart.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::engine::wheel::Weight;
use crate::ids::MemberId;
use crate::input::list::LONGEST_LABEL;
use crate::record::{Entry, Person};
use crate::text;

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

/// What a typed name is looked up by.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Exact(Entrant),
    Letters(String),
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

    pub(super) fn letters(&self) -> String {
        text::letters(&self.label)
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

/// Those of `names` who stay, and those `going`, who may be typed in another case or without their accents.
pub fn set_apart(names: &[Name], going: &[Name]) -> Result<(Vec<Name>, Vec<Name>), Refusal> {
    let mut known: HashMap<_, HashSet<_>> = HashMap::new();
    for name in names {
        let keys = [
            Key::Exact(name.entrant()),
            Key::Exact(Entrant::Typed(name.label.clone())),
            Key::Letters(name.letters()),
        ];
        keys.into_iter()
            .for_each(|key| _ = known.entry(key).or_default().insert(name.entrant()));
    }
    let mut gone = HashSet::new();
    for name in going {
        let keys = [Key::Exact(name.entrant()), Key::Letters(name.letters())];
        match keys.iter().find_map(|key| known.get(key)) {
            Some(meant) if meant.len() == 1 => gone.extend(meant),
            Some(_) => return Err(Refusal::SeveralCalled(name.label.clone())),
            None => return Err(Refusal::NobodyCalled(name.label.clone())),
        }
    }
    let stays = |name: &Name| !gone.contains(&name.entrant());
    Ok(names.iter().cloned().partition(stays))
}

/// The typed names that are there more than once.
pub fn namesakes(names: &[Name]) -> Vec<Name> {
    let mut seen = HashSet::new();
    let again = names
        .iter()
        .filter(|it| it.member.is_none() && !seen.insert(&it.label));
    first_of_each(again.cloned().collect())
}

/// `names`, with a number after each typed name that was there before.
pub fn told_apart(names: &[Name]) -> Vec<Name> {
    let taken: HashSet<_> = names.iter().map(|name| name.label.clone()).collect();
    let (mut latest, mut names) = (HashMap::new(), names.to_vec());
    for name in names.iter_mut().filter(|name| name.member.is_none()) {
        let number = latest.entry(name.label.clone()).or_insert(0_usize);
        let stem = text::shorten(&name.label, LONGEST_LABEL - " (100000)".len());
        *number += 1;
        while *number > 1 {
            name.label = format!("{stem} ({number})");
            if !taken.contains(&name.label) {
                break;
            }
            *number += 1;
        }
    }
    names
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

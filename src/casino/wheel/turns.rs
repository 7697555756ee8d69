//! Who has had a turn, who is owed one, and so who can be called next.

#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::names::{Entrant, Name};
use crate::engine::wheel::Mode;
use crate::record::{Entry, Spin, SpinRequest};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Turns {
    /// Taken off this wheel by its host: removed, or absent.
    pub removed: BTreeSet<Entrant>,
    /// Drawn already: in this cycle, or for good in `no-repeat`.
    pub called: BTreeSet<Entrant>,
    #[serde(default)]
    pub owed: Vec<Absence>,
}

/// Someone who was absent when called, and is called first the next time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Absence {
    pub who: Entrant,
    pub at: Timestamp,
    /// The cycle of the missed turn is over, so making it up uses no turn of this one.
    pub of_an_earlier_cycle: bool,
}

impl Turns {
    pub fn is_owed(&self, entrant: &Entrant) -> bool {
        self.owed.iter().any(|absence| absence.who == *entrant)
    }

    /// Whether a spin can call them without beginning a new cycle.
    pub fn can_call(&self, entrant: &Entrant) -> bool {
        !self.removed.contains(entrant) && (!self.called.contains(entrant) || self.is_owed(entrant))
    }

    /// The next spin's entries. It notes in `request` which of them rest, and which are owed.
    pub fn line_up<'a>(
        &self,
        names: impl IntoIterator<Item = &'a Name>,
        request: &mut SpinRequest,
    ) -> Vec<Entry> {
        let (mut entries, mut people, mut owed) = (Vec::new(), HashMap::new(), Vec::new());
        let absentees: HashSet<_> = self.owed.iter().map(|absence| &absence.who).collect();
        request.resting.clear();
        for name in names {
            let entrant = name.entrant();
            let called = self.called.contains(&entrant);
            if self.removed.contains(&entrant) || called && request.mode == Mode::NoRepeat {
                continue;
            }
            match (request.mode, absentees.contains(&entrant)) {
                (Mode::EveryoneOnce, true) => owed.push(entries.len() + 1),
                (Mode::EveryoneOnce, false) if called => request.resting.push(entries.len() + 1),
                _ => {}
            }
            let who = people.entry(entrant).or_insert_with(|| name.person());
            entries.push(Entry {
                who: who.clone(),
                weight: name.weight,
            });
        }
        request.owed = Some(owed).filter(|owed| !owed.is_empty());
        entries
    }

    /// Uses up the turns of the winners of `spin`. If a new cycle begins among them, it gives how
    /// many came before that.
    pub fn advance(&mut self, spin: &Spin) -> Option<usize> {
        let mut before_new_cycle = None;
        let winners = spin.winners.iter().map(|winner| Entrant::of(&winner.who));
        for (place, winner) in winners
            .enumerate()
            .filter(|_| spin.request.mode != Mode::Repeat)
        {
            let absence = self.owed.iter().position(|it| it.who == winner);
            match absence.map(|at| self.owed.remove(at)) {
                Some(absence) if absence.of_an_earlier_cycle => continue,
                None if spin.request.mode == Mode::EveryoneOnce
                    && self.called.contains(&winner) =>
                {
                    before_new_cycle = Some(place);
                    self.called.clear();
                    (self.owed.iter_mut()).for_each(|it| it.of_an_earlier_cycle = true);
                }
                _ => {}
            }
            self.called.insert(winner);
        }
        before_new_cycle
    }

    /// Gives back the turn that `who` has just been called for, and takes them off this wheel.
    pub fn note_absence(&mut self, who: Entrant, at: Timestamp) {
        // Whoever is not ticked was called for a cycle that has ended.
        let of_an_earlier_cycle = !self.called.remove(&who);
        self.removed.insert(who.clone());
        if !self.is_owed(&who) {
            self.owed.push(Absence {
                who,
                at,
                of_an_earlier_cycle,
            });
        }
    }

    /// Follows an edit of the list: `renamed` keep their turns, and whoever is gone is forgotten.
    pub fn follow_edit(&mut self, names: &[Name], renamed: &[(Entrant, Entrant)]) {
        for (old, new) in renamed {
            if self.called.remove(old) {
                self.called.insert(new.clone());
            }
            let own = self.owed.iter_mut().filter(|absence| absence.who == *old);
            own.for_each(|absence| absence.who = new.clone());
        }
        let staying: HashSet<_> = names.iter().map(Name::entrant).collect();
        self.called.retain(|entrant| staying.contains(entrant));
        self.owed.retain(|absence| staying.contains(&absence.who));
    }

    /// How many of the entrants among `names` have been called, and how many there are.
    pub fn progress(&self, names: &[Name]) -> (usize, usize) {
        let entrants: HashSet<_> = names.iter().map(Name::entrant).collect();
        let called = self.called.iter().filter(|it| entrants.contains(it));
        (called.count(), entrants.len())
    }
}

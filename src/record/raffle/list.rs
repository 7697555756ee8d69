//! The list that is frozen at a raffle's close.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Cause, Change, Terms, What};
use crate::engine::fair::Digest;
use crate::record::{Chances, Entry, Flaw, Numbering, Person, Verdict, numbering};
use crate::text;

/// What a numbered raffle keeps of the moment at which it was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub draw: Numbering,
    pub first_terms: Terms,
}

/// Everything that is fixed at the close, before the beacon's round exists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FrozenList {
    pub terms: Terms,
    pub host: Person,
    pub commitment: Digest,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draw: Option<Numbering>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_terms: Option<Terms>,
    pub changes: Vec<Change>,
    /// In the order of the members' ids, so that nobody chooses it.
    pub entries: Vec<Entry>,
}

impl Opening {
    pub fn hash(&self, host: &Person, commitment: Digest) -> Digest {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            opening: &'a Opening,
            host: &'a Person,
            commitment: Digest,
        }
        let fields = Fields {
            opening: self,
            host,
            commitment,
        };
        numbering::opening_of(&fields, None)
    }
}

impl FrozenList {
    pub fn closed(&self) -> Timestamp {
        let ended_early = |it: &&Change| matches!(it.what, What::EndedEarly);
        let early = self.changes.iter().find(ended_early);
        early.map_or(self.terms.ends, |change| change.time)
    }

    /// Has the list say so if someone has changed the terms without an edit, as in the database.
    pub fn disclose_other_changes(&mut self, now: Timestamp) {
        let edits = self.edited_terms().map(|it| it.edits_to(&self.terms));
        if let Some(edits) = edits.filter(|edits| !edits.is_empty()) {
            let (why, what) = (Cause::ChangedOutside.code(), What::Edited(edits));
            self.changes.push(Change::new(now, None, why, what));
        }
    }

    /// What the edits make of the first terms. None if one does not start where the last ended.
    fn edited_terms(&self) -> Option<Terms> {
        let mut edits = self.changes.iter().flat_map(|change| match &change.what {
            What::Edited(edits) => &edits[..],
            _ => &[],
        });
        edits.try_fold(self.first_terms.clone()?, Terms::edited)
    }

    /// Whether a removal was undone, which format 1 has no word for.
    pub(in crate::record) fn has_a_restoration(&self) -> bool {
        (self.changes.iter()).any(|change| matches!(change.what, What::Restored(_)))
    }

    /// The removals that stand at the close.
    pub fn removals(&self) -> Vec<(&Person, &Change)> {
        let (mut restored, mut standing) = (HashSet::new(), Vec::new());
        for change in self.changes.iter().rev() {
            match &change.what {
                What::Restored(who) => restored.extend(who.id()),
                What::Removed(who) if who.id().is_none_or(|id| !restored.contains(&id)) => {
                    standing.push((who, change));
                }
                _ => {}
            }
        }
        standing
    }

    pub fn chances(&self) -> Chances<'_> {
        Chances::of(&self.entries)
    }

    pub(in crate::record) fn check(&self, verdict: &mut Verdict) {
        verdict.fact(format!(
            "Raffle of “{}” by {}: {}, {}",
            self.terms.prize,
            self.host,
            text::count(self.entries.len(), "entrant"),
            text::count(self.terms.winners, "winner")
        ));
        self.terms.check(verdict);
        self.terms.describe(verdict);
        self.check_changes(verdict);
        self.check_entries(verdict);
        match (&self.draw, &self.first_terms) {
            (None, None) => {}
            (Some(_), Some(first)) => self.check_edits(first, verdict),
            _ => verdict.problem(
                Flaw::Form,
                "it has only one of a number and its first terms",
            ),
        }
    }

    fn check_changes(&self, verdict: &mut Verdict) {
        let members: HashSet<_> = self.entries.iter().filter_map(|it| it.who.id()).collect();
        for (who, _) in self.removals() {
            if who.id().is_some_and(|id| members.contains(&id)) {
                verdict.problem(
                    Flaw::Rules,
                    format!("{who} was removed, but is on the list"),
                );
            }
        }
        for change in &self.changes {
            match &change.what {
                What::Edited(edits) if edits.is_empty() => {
                    verdict.problem(Flaw::Rules, "an edit edits nothing")
                }
                What::Edited(_) | What::Removed(_) | What::Restored(_) | What::EndedEarly => {}
                What::Cancelled | What::Rerolled(_) | What::PassedOver(_) => {
                    verdict.problem(
                        Flaw::Rules,
                        "a change in the list is of a kind that cannot precede a draw",
                    );
                }
            }
            verdict.fact(format!(
                "Before the close, {}",
                change.describe(|place| format!("place {place}"))
            ));
        }
    }

    fn check_entries(&self, verdict: &mut Verdict) {
        let people = || self.entries.iter().map(|entry| &entry.who);
        let named = people().filter(|who| matches!(who, Person::Named { .. }));
        let ids: Option<Vec<_>> = named.map(Person::id).collect();
        let digests: HashSet<_> = people().map(Person::digest).collect();
        if digests.len() < self.entries.len()
            || !ids.is_some_and(|ids| ids.is_sorted_by(|a, b| a < b))
        {
            verdict.problem(
                Flaw::Rules,
                "the list does not hold each member once, in the order of their ids",
            );
        }
        if let Some(Entry { who, weight }) =
            (self.entries.iter()).find(|entry| !self.terms.can_give(entry.weight))
        {
            verdict.problem(
                Flaw::Rules,
                format!("{who} has a weight of {weight}, which the terms cannot give"),
            );
        }
        verdict.note_chances(&self.chances());
        if self.terms.bonus.is_some() {
            verdict.fact("A record holds no roles, so who earned the bonus is not checked");
        }
    }

    fn check_edits(&self, first: &Terms, verdict: &mut Verdict) {
        first.check(verdict);
        let edited = self.edited_terms();
        if !edited.is_some_and(|terms| terms.is_same_as(&self.terms)) {
            verdict.problem(
                Flaw::Chain,
                "its edits do not lead from its first terms to its last",
            );
        }
    }
}

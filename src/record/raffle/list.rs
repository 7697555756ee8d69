//! A raffle's terms, and the list that is frozen at its close.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Cause, Change, Edit, Term, What};
use crate::engine::fair::Digest;
use crate::engine::wheel::{MOST_WINNERS, Weight};
use crate::ids::RoleId;
use crate::record::{Chances, Entry, Numbering, Person, Verdict, numbering, shape};
use crate::text;

/// What the host promised, and who may enter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub prize: String,
    pub description: Option<String>,
    pub winners: usize,
    pub starts: Timestamp,
    pub ends: Timestamp,
    pub role: Option<RoleId>,
    pub bonus: Option<Bonus>,
    pub min_days: u32,
    pub beacon: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    pub role: RoleId,
    pub entries: u32,
}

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

impl Bonus {
    pub const MOST_ENTRIES: u32 = 1000;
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

impl Terms {
    /// What leads from these terms to `later` ones.
    pub fn edits_to(&self, later: &Self) -> Vec<Edit> {
        let editable = [Term::Prize, Term::Description, Term::Winners, Term::Ends];
        let edit = |term| {
            let (from, to) = (self.value(&term)?, later.value(&term)?);
            (from != to).then_some(Edit { term, from, to })
        };
        editable.into_iter().filter_map(edit).collect()
    }

    fn value(&self, term: &Term) -> Option<String> {
        Some(match term {
            Term::Prize => self.prize.clone(),
            Term::Description => self.description.clone().unwrap_or_default(),
            Term::Winners => self.winners.to_string(),
            Term::Ends => self.ends.to_string(),
            Term::Other(_) => return None,
        })
    }

    /// None if `value` is not one of `term`.
    fn with(mut self, term: &Term, value: &str) -> Option<Self> {
        match term {
            Term::Prize => self.prize = value.into(),
            Term::Description => self.description = Some(value.into()),
            Term::Winners => {
                self.winners = (value.parse().ok()).filter(|it: &usize| it.to_string() == value)?;
            }
            Term::Ends if shape::is_exact_time(value) => self.ends = value.parse().ok()?,
            Term::Ends | Term::Other(_) => return None,
        }
        Some(self)
    }

    /// An empty description is the same as none.
    fn is_same_as(&self, other: &Self) -> bool {
        let spelled_out = |it: &Self| Self {
            description: it.value(&Term::Description),
            ..it.clone()
        };
        spelled_out(self) == spelled_out(other)
    }

    /// None if the edit does not start from these terms.
    fn edited(self, Edit { term, from, to }: &Edit) -> Option<Self> {
        let before = self.clone().with(term, from)?;
        before.is_same_as(&self).then_some(self)?.with(term, to)
    }

    fn check(&self, verdict: &mut Verdict) {
        if !(1..=MOST_WINNERS).contains(&self.winners) {
            let winners = text::count(self.winners, "winner");
            verdict.problem(format!("a raffle of {winners} is outside the rules"));
        }
        if (self.bonus).is_some_and(|it| !(1..=Bonus::MOST_ENTRIES).contains(&it.entries)) {
            verdict.problem("its bonus is outside the rules");
        }
    }

    fn can_give(&self, weight: Weight) -> bool {
        let with_bonus = self.bonus.map_or(1, |it| 1 + u128::from(it.entries));
        [1, with_bonus]
            .map(|entries| entries * Weight::ONE.millionths())
            .contains(&weight.millionths())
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
        self.check_changes(verdict);
        self.check_entries(verdict);
        match (&self.draw, &self.first_terms) {
            (None, None) => {}
            (Some(_), Some(first)) => self.check_edits(first, verdict),
            _ => verdict.problem("it has only one of a number and its first terms"),
        }
    }

    fn check_changes(&self, verdict: &mut Verdict) {
        let members: HashSet<_> = self.entries.iter().filter_map(|it| it.who.id()).collect();
        for change in &self.changes {
            match &change.what {
                What::Edited(edits) if edits.is_empty() => verdict.problem("an edit edits nothing"),
                What::Removed(who) if who.id().is_some_and(|id| members.contains(&id)) => {
                    verdict.problem(format!("{who} was removed, but is on the list"));
                }
                What::Edited(_) | What::Removed(_) | What::EndedEarly => {}
                What::Cancelled | What::Rerolled(_) | What::PassedOver(_) => {
                    verdict.problem("a change in the list is of a kind that cannot precede a draw");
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
            verdict.problem("the list does not hold each member once, in the order of their ids");
        }
        if let Some(Entry { who, weight }) =
            (self.entries.iter()).find(|entry| !self.terms.can_give(entry.weight))
        {
            verdict.problem(format!(
                "{who} has a weight of {weight}, which the terms cannot give"
            ));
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
            verdict.problem("its edits do not lead from its first terms to its last");
        }
    }
}

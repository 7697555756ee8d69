//! A raffle's terms, and the edits that lead from one set of them to another.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Edit, Term};
use crate::engine::wheel::{MOST_WINNERS, Weight};
use crate::ids::RoleId;
use crate::record::{Flaw, Verdict, shape};
use crate::text;

/// Between the prizes, where they are one text.
const BETWEEN_PRIZES: &str = " | ";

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
    /// One for each winner, best first. `prize` is then the raffle's title.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prizes: Option<Vec<String>>,
    /// Play coins for each winner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coins: Option<u32>,
    /// The seconds that a winner has to claim their prize.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim_within: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    pub role: RoleId,
    pub entries: u32,
}

impl Bonus {
    pub const MOST_ENTRIES: u32 = 1000;
}

impl Terms {
    pub const MOST_COINS: u32 = 1_000_000_000;
    pub const SHORTEST_CLAIM: u32 = 10;

    /// What the winner at `rank`, counted from 1, gets.
    pub fn prize_at(&self, rank: usize) -> &str {
        let own = self
            .prizes
            .as_ref()
            .and_then(|it| it.get(rank.checked_sub(1)?));
        own.unwrap_or(&self.prize)
    }

    /// Empty if all winners get the same.
    pub fn prizes_as_text(&self) -> String {
        self.prizes
            .as_deref()
            .unwrap_or_default()
            .join(BETWEEN_PRIZES)
    }

    /// What leads from these terms to `later` ones.
    pub fn edits_to(&self, later: &Self) -> Vec<Edit> {
        let editable = [
            Term::Prize,
            Term::Prizes,
            Term::Description,
            Term::Winners,
            Term::Ends,
        ];
        let edit = |term| {
            let (from, to) = (self.value(&term)?, later.value(&term)?);
            (from != to).then_some(Edit { term, from, to })
        };
        editable.into_iter().filter_map(edit).collect()
    }

    fn value(&self, term: &Term) -> Option<String> {
        Some(match term {
            Term::Prize => self.prize.clone(),
            Term::Prizes => self.prizes_as_text(),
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
            Term::Prizes => {
                self.prizes = Some(value.split(BETWEEN_PRIZES).map(Into::into).collect())
            }
            Term::Description => self.description = Some(value.into()),
            Term::Winners => {
                self.winners = (value.parse().ok()).filter(|it: &usize| it.to_string() == value)?;
            }
            Term::Ends if shape::is_exact_time(value) => self.ends = value.parse().ok()?,
            Term::Ends | Term::Other(_) => return None,
        }
        Some(self)
    }

    /// An empty description is the same as none, and prizes count as their text.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let spelled_out = |it: &Self| Self {
            description: it.value(&Term::Description),
            prizes: Some(vec![it.prizes_as_text()]),
            ..it.clone()
        };
        spelled_out(self) == spelled_out(other)
    }

    /// None if the edit does not start from these terms.
    pub(super) fn edited(self, Edit { term, from, to }: &Edit) -> Option<Self> {
        let before = self.clone().with(term, from)?;
        before.is_same_as(&self).then_some(self)?.with(term, to)
    }

    pub(super) fn check(&self, verdict: &mut Verdict) {
        if !(1..=MOST_WINNERS).contains(&self.winners) {
            let winners = text::count(self.winners, "winner");
            verdict.problem(
                Flaw::Rules,
                format!("a raffle of {winners} is outside the rules"),
            );
        }
        if (self.bonus).is_some_and(|it| !(1..=Bonus::MOST_ENTRIES).contains(&it.entries)) {
            verdict.problem(Flaw::Rules, "its bonus is outside the rules");
        }
        if self
            .prizes
            .as_ref()
            .is_some_and(|it| it.len() != self.winners)
        {
            verdict.problem(Flaw::Rules, "it does not have one prize for each winner");
        }
        if self
            .coins
            .is_some_and(|it| !(1..=Self::MOST_COINS).contains(&it))
        {
            verdict.problem(Flaw::Rules, "its coins are outside the rules");
        }
        if self
            .claim_within
            .is_some_and(|it| it < Self::SHORTEST_CLAIM)
        {
            verdict.problem(Flaw::Rules, "its time to claim is outside the rules");
        }
    }

    pub(super) fn describe(&self, verdict: &mut Verdict) {
        if let Some(prizes) = &self.prizes {
            let quoted = prizes.iter().map(|prize| format!("“{prize}”"));
            verdict.fact(format!("The prizes, best first: {}", text::list(quoted)));
        }
        if let Some(coins) = self.coins {
            verdict.fact(format!(
                "Each winner gets {}",
                text::count(coins, "play coin")
            ));
        }
        if let Some(seconds) = self.claim_within {
            verdict.fact(format!(
                "A winner has {} to claim. A record holds no claims, so who made one is not checked",
                text::count(seconds, "second")
            ));
        }
    }

    pub(super) fn can_give(&self, weight: Weight) -> bool {
        let with_bonus = self.bonus.map_or(1, |it| 1 + u128::from(it.entries));
        [1, with_bonus]
            .map(|entries| entries * Weight::ONE.millionths())
            .contains(&weight.millionths())
    }
}

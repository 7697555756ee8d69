//! The record of a split into teams.

use serde::{Deserialize, Serialize};

use super::sealed::Sealed;
use super::{Flaw, Numbering, Person, Verdict, canonical, numbering};
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel;
use crate::text;

/// Everything about a split but its people that is fixed before its seed exists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TeamsRequest {
    pub title: Option<String>,
    pub host: Option<Person>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draw: Option<Numbering>,
    /// How many teams. A record without a number need not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
}

/// A split that is yet to be drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TeamsInputs {
    #[serde(flatten)]
    pub request: TeamsRequest,
    pub list_hash: Digest,
    pub people: Vec<Person>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Teams {
    #[serde(flatten)]
    pub request: TeamsRequest,
    pub seed: Seed,
    /// Each team's members, by their numbers in `people`, counted from 1.
    pub teams: Vec<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seal: Option<Sealed>,
    pub list_hash: Digest,
    pub people: Vec<Person>,
}

impl TeamsInputs {
    pub fn new(request: TeamsRequest, people: Vec<Person>) -> Self {
        Self {
            request,
            list_hash: canonical::hash_of_list(&people),
            people,
        }
    }

    pub fn opening(&self) -> Digest {
        numbering::opening_of(&self.request, Some(self.list_hash))
    }

    pub fn draw(self, seed: Seed) -> Teams {
        Teams {
            teams: split(self.people.len(), self.request.count.unwrap_or(1), seed),
            request: self.request,
            seed,
            seal: None,
            list_hash: self.list_hash,
            people: self.people,
        }
    }

    pub(super) fn draw_sealed(self, sealed: Sealed) -> Teams {
        let seed = self.request.sealed_seed(&sealed);
        Teams {
            seal: Some(sealed),
            ..self.draw(seed)
        }
    }

    pub(super) fn check(&self, verdict: &mut Verdict) -> Result<(), String> {
        check_count(self.people.len(), self.request.count.unwrap_or(0), verdict)
    }
}

impl TeamsRequest {
    fn sealed_seed(&self, sealed: &Sealed) -> Seed {
        sealed.seed("teams", self.draw.map_or(0, |draw| draw.number), None)
    }
}

impl Teams {
    /// The members of each team.
    pub fn rosters(&self) -> impl Iterator<Item = Vec<&Person>> {
        let person = |number: &usize| self.people.get(number.wrapping_sub(1));
        self.teams
            .iter()
            .map(move |team| team.iter().filter_map(person).collect())
    }

    pub(super) fn check(&self, verdict: &mut Verdict) -> Result<(), String> {
        let count = self.teams.len();
        check_count(self.people.len(), count, verdict)?;
        if self.request.draw.is_some() || self.request.count.is_some() {
            let stated = self.request.count.unwrap_or(0);
            verdict.compare(Flaw::Outcome, "the number of teams", stated, count);
        }
        if let Some(sealed) = &self.seal {
            verdict.check_sealed_seed(self.seed, self.request.sealed_seed(sealed));
        }
        let drawn = split(self.people.len(), count, self.seed);
        match (1..)
            .zip(self.teams.iter().zip(&drawn))
            .find(|(_, (a, b))| a != b)
        {
            Some((number, (stated, drawn))) => verdict.compare(
                Flaw::Outcome,
                &format!("the entries in team {number}"),
                text::list(stated),
                text::list(drawn),
            ),
            None => {
                for (number, roster) in (1..).zip(self.rosters()) {
                    verdict.fact_with_names(format!("Team {number}: "), &roster);
                }
            }
        }
        Ok(())
    }
}

fn check_count(people: usize, teams: usize, verdict: &mut Verdict) -> Result<(), String> {
    let split = format!(
        "{} in {}",
        text::count(people, "name"),
        text::count(teams, "team")
    );
    if !(1..=people).contains(&teams) {
        return Err(format!("a split of {split} is outside the rules"));
    }
    verdict.fact(format!("Teams: {split}"));
    Ok(())
}

fn split(people: usize, count: usize, seed: Seed) -> Vec<Vec<usize>> {
    let mut teams = wheel::split(people, count, &mut seed.stream());
    teams.iter_mut().flatten().for_each(|place| *place += 1);
    teams
}

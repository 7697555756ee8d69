//! The record of a split into teams.

use serde::{Deserialize, Serialize};

use super::{Person, Verdict, canonical};
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel;
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Teams {
    pub title: Option<String>,
    pub host: Option<Person>,
    pub seed: Seed,
    /// Each team's members, by their numbers in `people`, counted from 1.
    pub teams: Vec<Vec<usize>>,
    pub list_hash: Digest,
    pub people: Vec<Person>,
}

impl Teams {
    pub fn draw(
        title: Option<String>,
        host: Option<Person>,
        people: Vec<Person>,
        count: usize,
        seed: Seed,
    ) -> Self {
        let teams = split(people.len(), count, seed);
        Self {
            title,
            host,
            seed,
            teams,
            list_hash: canonical::hash_of_list(&people),
            people,
        }
    }

    /// The members of each team.
    pub fn rosters(&self) -> impl Iterator<Item = Vec<&Person>> {
        let person = |number: &usize| self.people.get(number.wrapping_sub(1));
        self.teams
            .iter()
            .map(move |team| team.iter().filter_map(person).collect())
    }

    pub(super) fn check(&self, verdict: &mut Verdict) {
        let (people, teams) = (
            text::count(self.people.len(), "name"),
            text::count(self.teams.len(), "team"),
        );
        verdict.fact(format!("Teams: {people} in {teams}"));
        verdict.compare(
            "the list's hash",
            self.list_hash,
            canonical::hash_of_list(&self.people),
        );
        let drawn = split(self.people.len(), self.teams.len().max(1), self.seed);
        verdict.compare("the number of teams", self.teams.len(), drawn.len());
        if let Some((number, (stated, drawn))) = (1..)
            .zip(self.teams.iter().zip(&drawn))
            .find(|(_, (a, b))| a != b)
        {
            return verdict.compare(
                &format!("the entries in team {number}"),
                text::list(stated),
                text::list(drawn),
            );
        }
        for (number, roster) in (1..).zip(self.rosters()) {
            verdict.fact_with_names(format!("Team {number}: "), &roster);
        }
    }
}

fn split(people: usize, count: usize, seed: Seed) -> Vec<Vec<usize>> {
    let mut teams = wheel::split(people, count, &mut seed.stream());
    teams.iter_mut().flatten().for_each(|place| *place += 1);
    teams
}

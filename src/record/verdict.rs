//! What checking a record found.

use std::fmt::Display;

use super::Person;
use crate::engine::fair::{Digest, Seed};
use crate::text;

/// A file can have any number of faults, and the first ones tell enough.
const MOST_PROBLEMS: usize = 100;

/// The result of [`verify`](super::verify).
#[derive(Clone, Debug)]
pub struct Verdict {
    hash: Digest,
    facts: Vec<String>,
    problems: Vec<String>,
}

impl Verdict {
    /// Whether every part of the record agrees with what was recomputed.
    pub fn is_valid(&self) -> bool {
        self.problems.is_empty()
    }

    /// The hash of the record's contents, to compare with the one that was posted.
    pub fn hash(&self) -> Digest {
        self.hash
    }

    /// What was recomputed, a line each. The wording may change between versions.
    pub fn facts(&self) -> &[String] {
        &self.facts
    }

    /// What differs, a line each, up to 100 lines. The wording may change between versions.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    pub(super) fn new(hash: Digest) -> Self {
        Self {
            hash,
            facts: Vec::new(),
            problems: Vec::new(),
        }
    }

    pub(super) fn fact(&mut self, line: impl AsRef<str>) {
        // Copied, which leaves behind the room that it grew into.
        self.facts
            .push(text::printable(line.as_ref()).as_str().into());
    }

    /// A fact that ends in a list of `people`. It can be most of a record, so it is written once.
    pub(super) fn fact_with_names(&mut self, mut line: String, people: &[&Person]) {
        line.reserve_exact(people.iter().map(|who| who.name().len() + 2).sum());
        for (at, who) in people.iter().enumerate() {
            line.extend((at > 0).then_some(", "));
            line += &text::printable(who.name());
        }
        self.facts.push(line);
    }

    pub(super) fn problem(&mut self, line: impl AsRef<str>) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems
                .push(text::shorten(&text::printable(line.as_ref()), 400));
        }
    }

    /// Notes a problem unless what the record `stated` is what was `recomputed`.
    pub(super) fn compare<T: PartialEq + Display>(&mut self, what: &str, stated: T, recomputed: T) {
        if stated != recomputed {
            self.problem(format!(
                "{what}: the record says {stated}, but it works out as {recomputed}"
            ));
        }
    }

    pub(super) fn check_commitment(&mut self, stated: Digest, seed: Seed) {
        self.compare("the seed's hash", stated, seed.commitment());
        self.fact(format!(
            "Seed's hash, to compare with the one shown at the start: {}",
            seed.commitment()
        ));
    }
}

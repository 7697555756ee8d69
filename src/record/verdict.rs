//! What checking a record found.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::time::Duration;

use super::{Beacon, Flaw, Person};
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
    flaws: BTreeSet<Flaw>,
    warnings: Vec<String>,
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

    /// What is allowed but worth a doubter's notice, a line each. The wording may change between versions.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The kinds of its problems, each once.
    #[doc(hidden)]
    pub fn flaws(&self) -> impl Iterator<Item = Flaw> {
        self.flaws.iter().copied()
    }

    pub(super) fn new(hash: Digest) -> Self {
        Self {
            hash,
            facts: Vec::new(),
            problems: Vec::new(),
            flaws: BTreeSet::new(),
            warnings: Vec::new(),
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

    pub(super) fn problem(&mut self, flaw: Flaw, line: impl AsRef<str>) {
        self.flaws.insert(flaw);
        if self.problems.len() < MOST_PROBLEMS {
            self.problems
                .push(text::shorten(&text::printable(line.as_ref()), 400));
        }
    }

    /// Runs a check whose error is a problem after which nothing more can be checked.
    pub(super) fn require<T>(
        &mut self,
        flaw: Flaw,
        check: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Option<T> {
        check(self).map_err(|line| self.problem(flaw, line)).ok()
    }

    pub(super) fn warn(&mut self, line: String) {
        self.warnings.push(line);
    }

    pub(super) fn warn_of_delay(&mut self, what: &str, delay: Duration, after: &str) {
        let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
        let seconds = delay.as_secs();
        let (length, unit) =
            (units.into_iter().find(|it| it.0 <= seconds)).unwrap_or((1, "second"));
        self.warn(format!(
            "the {what} was posted {} after {after}. An outage can cause such a delay, \
             but each 3 seconds of it allowed the bot's operator another try",
            text::count(seconds / length, unit)
        ));
    }

    /// Notes a problem unless what the record `stated` is what was `recomputed`.
    pub(super) fn compare<T: PartialEq + Display>(
        &mut self,
        flaw: Flaw,
        what: &str,
        stated: T,
        recomputed: T,
    ) {
        if stated != recomputed {
            self.problem(
                flaw,
                format!("{what}: the record says {stated}, but it works out as {recomputed}"),
            );
        }
    }

    pub(super) fn check_commitment(&mut self, stated: Digest, seed: Seed) {
        self.compare(Flaw::Seed, "the seed's hash", stated, seed.commitment());
        self.fact(format!(
            "Seed's hash, to compare with the one shown at the start: {}",
            seed.commitment()
        ));
    }

    pub(super) fn check_sealed_seed(&mut self, stated: Seed, recomputed: Seed) {
        self.compare(Flaw::Seed, "the seed", stated.reveal(), recomputed.reveal());
    }

    pub(super) fn check_beacon(&mut self, beacon: &Beacon, round: u64) {
        self.compare(Flaw::Beacon, "the beacon's round", beacon.round, round);
        match beacon.check() {
            Ok(()) => self.fact(format!(
                "Drawn with drand quicknet's round {}, whose signature is good",
                beacon.round
            )),
            Err(cause) => self.problem(Flaw::Beacon, cause.to_string()),
        }
    }

    /// The first of a chain, and no other, follows nothing.
    pub(super) fn check_sequence(&mut self, what: &str, number: u32, previous: Option<Digest>) {
        if number == 0 || (number == 1) != previous.is_none() {
            let before = previous.map_or("none", |_| "another");
            self.problem(
                Flaw::Chain,
                format!("it cannot be {what} {number} and follow {before}"),
            );
        }
    }
}

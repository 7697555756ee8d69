//! What Verify says of a record, in the order in which a doubter needs it, and its pages.

use std::time::Duration;

use crate::bot::kit::proof;
use crate::discord::markdown;
use crate::engine::fair::Seed;
use crate::record::{Beacon, Contents, Flaw, Person, Posting, Verdict};
use crate::text;
use crate::words::{Words, say};

/// In characters: about what a phone shows at once.
const PAGE: usize = 1300;

#[derive(Default)]
pub struct Report {
    /// The reader's own part in it.
    pub standing: String,
    /// These are all on the first page.
    pub lead: Vec<String>,
    /// Each has a heading and lines. A line is never cut.
    sections: Vec<(String, Vec<String>)>,
}

/// A report under way, with what each kind of record needs to write it.
pub struct Writer<'a> {
    pub words: Words,
    pub contents: &'a Contents,
    pub report: Report,
    pub hashes: Vec<String>,
}

fn flaw_in(words: Words, flaw: Flaw) -> String {
    match flaw {
        Flaw::UnknownFormat => say!(words, verify_flaw_unknown_format),
        Flaw::Hash => say!(words, verify_flaw_hash),
        Flaw::Form => say!(words, verify_flaw_form),
        Flaw::Rules => say!(words, verify_flaw_rules),
        Flaw::Seed => say!(words, verify_flaw_seed),
        Flaw::Beacon => say!(words, verify_flaw_beacon),
        Flaw::Outcome => say!(words, verify_flaw_outcome),
        Flaw::Payout => say!(words, verify_flaw_payout),
        Flaw::Chain => say!(words, verify_flaw_chain),
    }
}

impl Report {
    pub fn of_flaws(words: Words, other_hash: Option<String>, verdict: &Verdict) -> Self {
        let found = verdict
            .flaws()
            .map(|it| format!("- {}", flaw_in(words, it)));
        let lines = other_hash.into_iter().chain(found);
        Self {
            sections: vec![(String::new(), lines.collect())],
            ..Self::default()
        }
    }

    /// Each page's part of the lead, and of the sections. A section that goes on repeats its heading.
    pub fn pages(&self) -> Vec<(String, String)> {
        let mut pages = vec![(self.lead.join("\n"), String::new())];
        let mut used = text::width(&pages[0].0);
        for (heading, lines) in &self.sections {
            let heading = (!heading.is_empty()).then(|| format!("### {heading}"));
            let whole: usize = lines.iter().map(|line| text::width(line)).sum();
            for (at, line) in lines.iter().enumerate() {
                // A short section stays in one piece.
                let is_short = at == 0 && whole < PAGE / 2;
                let is_full =
                    used > 0 && used + if is_short { whole } else { text::width(line) } > PAGE;
                if is_full {
                    pages.push(Default::default());
                    used = 0;
                }
                let last = pages.len() - 1;
                let heading = heading.iter().filter(|_| at == 0 || is_full);
                for part in heading.chain([line]) {
                    let page = &mut pages[last].1;
                    page.extend((!page.is_empty()).then_some('\n'));
                    *page += part;
                    used += text::width(part) + 1;
                }
            }
        }
        pages
    }
}

impl<'a> Writer<'a> {
    pub fn new(words: Words, contents: &'a Contents) -> Self {
        Self {
            words,
            contents,
            report: Report::default(),
            hashes: Vec::new(),
        }
    }

    /// The hashes come last.
    pub fn finish(mut self) -> Report {
        let hashes = std::mem::take(&mut self.hashes);
        self.section(
            say!(self.words, verify_hashes),
            hashes.iter().map(markdown::small),
        );
        self.report
    }

    pub fn lead(&mut self, line: String) {
        self.report.lead.push(line);
    }

    pub fn section(&mut self, heading: String, lines: impl IntoIterator<Item = String>) {
        (self.report.sections).push((heading, lines.into_iter().collect()));
    }

    /// When the record was made.
    pub fn when(&self) -> String {
        markdown::relative(self.contents.record.time)
    }

    pub fn host(&self, host: Option<&Person>) -> String {
        host.map_or_else(
            || say!(self.words, verify_someone),
            |it| name(self.words, it),
        )
    }

    pub fn number(&mut self, host: Option<&Person>) {
        let (words, contents) = (self.words, self.contents);
        let Some((draw, opening)) = contents.record.game.draw().zip(contents.opening) else {
            return;
        };
        self.lead(proof::number_of(words, draw, host));
        self.hashes
            .push(say!(words, verify_opening, hash = opening.to_string()));
        let previous = draw.previous.map(|it| it.to_string());
        self.hashes
            .extend(previous.map(|hash| say!(words, verify_previous_opening, hash = hash)));
    }

    pub fn seed(&mut self, seed: Seed, is_committed: bool) {
        let words = self.words;
        self.hashes
            .push(say!(words, verify_seed, seed = seed.reveal()));
        if is_committed {
            let hash = seed.commitment().to_string();
            self.hashes
                .push(say!(words, verify_commitment, hash = hash));
        }
    }

    /// Says what a draw with `beacon` proves, whose inputs were posted, perhaps after a `delay`.
    pub fn beacon(&mut self, beacon: &Beacon, posting: Posting, delay: Option<Duration>) {
        let words = self.words;
        let url = self.contents.record.server.map(|it| posting.link(it));
        self.lead(say!(
            words,
            verify_level_beacon,
            url = url.unwrap_or_default()
        ));
        if let Some(delay) = delay {
            let posted = posting.message.time();
            let [posted, due] = [posted, posted - delay].map(markdown::date);
            self.lead(say!(words, verify_late, posted = posted, due = due));
        }
        self.hashes.push(say!(
            words,
            verify_drand_round,
            round = beacon.round.to_string()
        ));
    }

    /// Says what the record proves, which is `otherwise` unless it was sealed.
    pub fn level(&mut self, otherwise: String) {
        let Some(sealed) = self.contents.record.game.sealed() else {
            return self.lead(otherwise);
        };
        self.beacon(&sealed.beacon, sealed.posting(), sealed.delay());
        self.hashes
            .push(say!(self.words, seal_hash, hash = sealed.hash.to_string()));
    }
}

pub fn name(words: Words, person: &Person) -> String {
    markdown::escape(&words.name(person))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_hold_every_line_once_and_in_order() {
        let lines = Vec::from_iter((0..300).map(|at| format!("{at}{}", "x".repeat(at * 7 % 1500))));
        let report = Report {
            lead: vec!["The lead".into()],
            sections: vec![("Empty".into(), Vec::new()), ("Many".into(), lines.clone())],
            ..Report::default()
        };
        let pages = report.pages();
        assert_eq!(pages[0].0, "The lead");
        assert!(
            pages
                .iter()
                .all(|(_, page)| page.starts_with("### Many\n") && page.len() < 1600)
        );
        let shown = pages.iter().flat_map(|(_, page)| page.lines().skip(1));
        assert_eq!(Vec::from_iter(shown), lines);
    }
}

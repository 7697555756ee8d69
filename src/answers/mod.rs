//! What the Uno lab has found, in words and in a chart, for Discord and the terminal alike.

mod compare;
mod deeds;
mod large_hands;
mod lengths;
mod odds;
mod refusals;
mod review;
mod shortest;
mod table;
mod tournament;
mod trace;

#[cfg(test)]
mod tests;

pub use self::refusals::impossible;
pub use self::review::{ReviewOf, replay};
use crate::lab::Finding;
use crate::picture::chart::Chart;
use crate::words::Words;

/// Text without markup. The first three parts are for a player, and the rest for whoever asks.
#[derive(Debug, Default)]
pub struct Answer {
    /// What was asked about: "4 players, 7 cards".
    pub title: String,
    /// One or two plain sentences.
    pub lead: String,
    /// Headings, each with a few lines.
    pub sections: Vec<(String, Vec<String>)>,
    /// The figures, their intervals, the paper's and the method, a line each.
    pub details: Vec<String>,
    /// What is too long for a message, such as a line of play or a full ranking.
    pub appendix: Vec<String>,
}

pub trait Told {
    fn answer(&self, words: Words) -> Answer;

    /// None when it was stopped before there was anything to draw.
    fn chart(&self, words: Words) -> Option<Chart>;

    /// The chart's title and its PNG file, which is in English if the language's font is missing.
    fn picture(&self, words: Words) -> Option<(String, Vec<u8>)> {
        let chart = self.chart(words)?;
        let png = match chart.has_its_fonts() {
            true => chart.png(&|number| words.figure(number)),
            false => self.chart(Words::english())?.png(&|number| number),
        };
        Some((chart.title, png))
    }
}

pub fn of(finding: &Finding) -> &dyn Told {
    match finding {
        Finding::Lengths(it) => &**it,
        Finding::Compared(it) => &**it,
        Finding::Hand(it) => it,
        Finding::Standings(it) => it,
        Finding::Shortest(it) => it,
        Finding::Sweep(it) => it,
        Finding::Trace(it) => it,
    }
}

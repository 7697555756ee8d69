//! One round with enormous hands, and its hoards of Wild Draw Fours.

use super::{Answer, Told, table};
use crate::engine::uno::{Deck, Rules};
use crate::lab::large_hands::{Hoard, Trace};
use crate::picture::chart::{Axis, Chart, Guide, Mark, Panel, Plot, Scale, Series};
use crate::words::{Words, say};

/// "43", or "0.3" where rounding would hide it.
fn prediction(words: Words, trace: &Trace) -> String {
    words.decimal(
        trace.predicted_hoard,
        usize::from(trace.predicted_hoard < 10.0),
    )
}

impl Told for Trace {
    fn answer(&self, words: Words) -> Answer {
        let (turns, predicted) = (self.turns, prediction(words, self));
        let lead = self.winner.map(|seat| {
            let (hoard, pace) = (self.hoards[seat], table::at_pace(words, turns.into()));
            let last = turns - hoard.peak_turn;
            say!(
                words,
                trace_lead,
                turns = turns,
                pace = pace,
                peak = hoard.peak,
                last = last
            )
        });
        let line = |(seat, it): (usize, &Hoard)| {
            let name = table::seat(words, seat);
            say!(
                words,
                trace_hoard,
                name = name,
                dealt = it.dealt,
                peak = it.peak,
                turn = it.peak_turn,
                left = it.left
            )
        };
        let mut details = Vec::from_iter(self.hoards.iter().enumerate().map(line));
        details.push(table::paper(
            words,
            say!(words, trace_predicted, hoard = predicted),
        ));
        details.push(say!(words, study_model, deck = Deck::Endless.to_string()));
        let table = table::title(
            words,
            (self.players, self.max_cards),
            Deck::Endless,
            Rules::CLASSIC,
        );
        Answer {
            title: say!(words, trace_title, table = table),
            lead: lead.unwrap_or_else(|| say!(words, study_nothing_yet)),
            details,
            ..Answer::default()
        }
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        self.samples.get(1)?;
        let series = |seat: usize| Series {
            name: match self.winner == Some(seat) {
                true => say!(words, trace_chart_winner, name = table::seat(words, seat)),
                false => table::seat(words, seat),
            },
            mark: Mark::Line,
            points: self
                .samples
                .iter()
                .map(|it| (it.turn.into(), it.hoards[seat].into()))
                .collect(),
        };
        let predicted = say!(
            words,
            trace_chart_predicted,
            hoard = prediction(words, self)
        );
        Some(Chart {
            title: say!(words, trace_chart),
            panel: Panel::Plot(Plot {
                x: Axis::new(say!(words, trace_chart_turn), Scale::Count),
                y: Axis::new("", Scale::Count),
                series: (0..self.players).map(series).collect(),
                guides: vec![Guide::AtY(self.predicted_hoard, predicted)],
            }),
        })
    }
}

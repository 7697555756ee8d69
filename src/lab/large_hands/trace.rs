//! One round's hoards of Wild Draw Fours, which the official rule keeps in a large hand until a
//! color runs out.

use serde::Serialize;
use serde_json::json;

use super::{CAVEAT, LargeHands, theory::CARDS_PER_HOARDED};
use crate::{
    engine::uno::{Card, Round, Seat},
    lab::{
        Chart, Control, Finding,
        chart::{Axis, Guide, Mark, Panel, Plot, Scale, Series},
    },
    text::{count, list, thousands},
};

/// When there are this many samples, every other one is dropped.
const MAX_SAMPLES: usize = 600;
const MAX_SEATS_DRAWN: usize = 6;

pub fn run(study: &LargeHands, control: &Control) -> Finding {
    let mut trace = Trace::new(study);
    let deal = study.largest_deal();
    let round = deal.play(study.seed, 0, control, |round| trace.watch(round));
    trace.finish(&round);
    trace.finding()
}

/// The table at one turn, by seat.
#[derive(Serialize)]
struct Sample {
    turn: u32,
    hoards: Vec<u32>,
    hands: Vec<u32>,
}

/// The course of one seat's hoard.
#[derive(Clone, Copy, Default, Serialize)]
struct Hoard {
    dealt: u32,
    peak: u32,
    /// The last turn on which it stood at its peak.
    peak_turn: u32,
    left: u32,
}

struct Trace<'a> {
    study: &'a LargeHands,
    hoards: Vec<Hoard>,
    samples: Vec<Sample>,
    turns_per_sample: u32,
    turns: u32,
    winner: Option<usize>,
}

fn hoard_at(round: &Round, seat: Seat) -> u32 {
    round.view(seat).hand().count(Card::WILD_FOUR)
}

impl<'a> Trace<'a> {
    fn new(study: &'a LargeHands) -> Self {
        Self {
            study,
            hoards: vec![Hoard::default(); study.players],
            samples: Vec::new(),
            turns_per_sample: 1,
            turns: 0,
            winner: None,
        }
    }

    fn watch(&mut self, round: &Round) {
        self.turns = round.table().turns;
        for (seat, hoard) in (0..).map(Seat).zip(&mut self.hoards) {
            hoard.left = hoard_at(round, seat);
            if self.samples.is_empty() {
                hoard.dealt = hoard.left;
            }
            if hoard.left >= hoard.peak {
                (hoard.peak, hoard.peak_turn) = (hoard.left, self.turns);
            }
        }
        let due = |last: &Sample| self.turns >= last.turn + self.turns_per_sample;
        if self.samples.last().is_none_or(due) {
            self.sample(round);
        }
    }

    fn sample(&mut self, round: &Round) {
        if self.samples.len() == MAX_SAMPLES {
            self.samples = self.samples.drain(..).step_by(2).collect();
            self.turns_per_sample *= 2;
        }
        let seats = || round.table().seated.iter();
        self.samples.push(Sample {
            turn: self.turns,
            hoards: seats().map(|seat| hoard_at(round, seat)).collect(),
            hands: seats().map(|seat| round.view(seat).hand().len()).collect(),
        });
    }

    fn finish(&mut self, round: &Round) {
        self.samples.pop_if(|last| last.turn == self.turns);
        self.sample(round);
        let winner = round.outcome().and_then(|it| it.winners.iter().next());
        self.winner = winner.map(Seat::index);
    }

    fn predicted_peak(&self) -> f64 {
        f64::from(self.study.max_cards) / CARDS_PER_HOARDED
    }

    /// "43", or "0.3" where rounding would hide it.
    fn prediction(&self) -> String {
        match self.predicted_peak() {
            peak if peak < 10.0 => format!("{peak:.1}"),
            peak => thousands(peak.round()),
        }
    }

    fn finding(&self) -> Finding {
        let (study, stopped) = (self.study, self.winner.is_none());
        let cards = count(study.max_cards, "card");
        Finding {
            title: format!("{} players, {cards}, one round", study.players),
            answer: self.answer(),
            details: self.details(),
            appendix: self.hoards.iter().enumerate().map(describe).collect(),
            caveat: format!(
                "{CAVEAT} This is one round, and the prediction holds only for large hands."
            ),
            seed: study.seed,
            stopped,
            chart: (self.samples.len() > 1).then(|| self.chart()),
            json: json!({
                "players": study.players,
                "max_cards": study.max_cards,
                "seed": study.seed,
                "stopped": stopped,
                "turns": self.turns,
                "winner": self.winner,
                "predicted_hoard": self.predicted_peak(),
                "hoards": self.hoards,
                "samples": self.samples,
            }),
        }
    }

    fn answer(&self) -> String {
        let (turns, prediction) = (count(self.turns, "turn"), self.prediction());
        let Some(winner) = self.winner else {
            return format!("It was stopped after {turns}, before anyone had gone out.");
        };
        let hoard = self.hoards[winner];
        if hoard.peak == 0 {
            return format!(
                "The winner went out after {turns} with no hoard, against a predicted {prediction}."
            );
        }
        format!(
            "The winner's hoard reached {}, against a predicted {prediction}, \
             and was dumped in the last {} of {turns}.",
            count(hoard.peak, "Wild Draw Four"),
            thousands(self.turns - hoard.peak_turn),
        )
    }

    fn details(&self) -> Vec<(String, String)> {
        let by_seat = |figure: fn(&Hoard) -> u32| {
            let figures: Vec<_> = self.hoards.iter().map(figure).map(thousands).collect();
            figures.join(" / ")
        };
        let mut details = vec![
            (
                "Wild Draw Fours dealt, by seat",
                by_seat(|hoard| hoard.dealt),
            ),
            ("Largest hoard", by_seat(|hoard| hoard.peak)),
            ("Left at the end", by_seat(|hoard| hoard.left)),
            ("Predicted, 1/23 of a hand", self.prediction()),
        ];
        if let Some(winner) = self.winner {
            let dealt = self.study.largest_deal().cards_dealt() as f64;
            let per_card = f64::from(self.turns) / dealt;
            details.push(("Winner", format!("seat {}", winner + 1)));
            details.push(("Turns per dealt card", format!("{per_card:.4}")));
        }
        if self.hoards.len() > MAX_SEATS_DRAWN {
            let seats = self.seats_drawn().into_iter().map(|seat| seat + 1);
            details.push(("Seats in the chart", list(seats)));
        }
        let owned = |(label, text): (&str, _)| (label.to_owned(), text);
        details.into_iter().map(owned).collect()
    }

    /// The winner and the seats that follow, as many as a chart can tell apart.
    fn seats_drawn(&self) -> Vec<usize> {
        let (first, players) = (self.winner.unwrap_or(0), self.hoards.len());
        let seats = (first..first + players).map(|seat| seat % players);
        let mut seats: Vec<_> = seats.take(MAX_SEATS_DRAWN).collect();
        seats.sort_unstable();
        seats
    }

    fn chart(&self) -> Chart {
        let hoards = Plot {
            guides: vec![Guide::AtY(
                self.predicted_peak(),
                format!("predicted {}", self.prediction()),
            )],
            ..self.plot("Wild Draw Fours", |sample| &sample.hoards)
        };
        let hands = self.plot("Cards in hand", |sample| &sample.hands);
        Chart {
            title: "Wild Draw Fours, hoarded and dumped".to_owned(),
            panels: vec![Panel::Plot(hoards), Panel::Plot(hands)],
        }
    }

    fn plot(&self, label: &str, figures: fn(&Sample) -> &[u32]) -> Plot {
        let series = |seat: usize| {
            let point = |sample: &Sample| (sample.turn.into(), figures(sample)[seat].into());
            Series {
                name: match self.winner == Some(seat) {
                    true => format!("Seat {} (won)", seat + 1),
                    false => format!("Seat {}", seat + 1),
                },
                mark: Mark::Line,
                points: self.samples.iter().map(point).collect(),
            }
        };
        Plot {
            x: Axis::new("Turn", Scale::Linear),
            y: Axis::new(label, Scale::Linear),
            series: self.seats_drawn().into_iter().map(series).collect(),
            guides: Vec::new(),
        }
    }
}

fn describe((seat, hoard): (usize, &Hoard)) -> String {
    let [dealt, peak, turn, left] =
        [hoard.dealt, hoard.peak, hoard.peak_turn, hoard.left].map(thousands);
    let seat = seat + 1;
    format!("Seat {seat}: dealt {dealt}, held {peak} on turn {turn}, ended with {left}")
}

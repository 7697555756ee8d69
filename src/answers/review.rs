//! A round's review: how it went, where it turned, and what a player could have done better.

use super::{Answer, Told, deeds, table};
use crate::engine::uno::Seat;
use crate::lab::review::{Cause, Lapse, Swing};
use crate::lab::{Replay, Review};
use crate::picture::chart::{self, Axis, Chart, Guide, Mark, Panel, Plot, Scale, Series};
use crate::record::uno::{How, Sitter, Uno};
use crate::text;
use crate::words::{Words, say};

const TURNING_POINTS: usize = 3;
const MISTAKES: usize = 3;
/// A smaller change of a chance is within the noise.
const LEAST_TOLD: f64 = 0.02;
/// In a chart's legend, where two have to fit side by side.
const LONGEST_NAME: usize = 12;

/// None for a record whose moves do not replay.
pub fn replay(round: &Uno) -> Option<Replay> {
    let (dealt, mut chance) = round.deal().ok()?;
    Replay::new(dealt, &round.moves, &mut chance).ok()
}

pub struct ReviewOf<'a> {
    pub round: &'a Uno,
    pub replay: &'a Replay,
    pub review: &'a Review,
    /// Who is addressed as "you".
    pub reader: Option<Seat>,
    /// Whose luck and choices are told.
    pub subjects: Vec<Seat>,
    /// Makes a name safe for where the words will be shown.
    pub escape: fn(&str) -> String,
}

impl Told for ReviewOf<'_> {
    fn answer(&self, words: Words) -> Answer {
        let names = self.names(words, |name| Some((self.escape)(&text::shorten(name, 32))));
        let swings = self.turning_points().into_iter().zip(1..);
        let turned = Vec::from_iter(swings.map(|(it, mark)| self.tell(words, (mark, it), &names)));
        let mut sections = Vec::new();
        sections.extend((!turned.is_empty()).then(|| (say!(words, review_turning_points), turned)));
        for &seat in &self.subjects {
            let who = if self.reader == Some(seat) {
                "you"
            } else {
                "other"
            };
            let name = &names[seat.index()];
            sections.extend([
                (
                    say!(words, review_account_heading, who = who, name = name),
                    self.account(words, seat),
                ),
                (
                    say!(words, review_advice_heading, who = who, name = name),
                    self.advice(words, seat, &names),
                ),
            ]);
        }
        Answer {
            title: say!(words, review_title, round = self.round.inputs.number),
            lead: self.lead(words, &names),
            sections,
            details: vec![
                say!(words, review_method),
                say!(words, review_advice_method),
            ],
            appendix: Vec::new(),
        }
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        let fit =
            |name: &str| Some(text::shorten(name, LONGEST_NAME)).filter(|it| chart::can_show(it));
        let series = self
            .names(words, fit)
            .into_iter()
            .enumerate()
            .map(|(seat, name)| {
                let point = |at| (at as f64, self.review.before(at)[seat]);
                Series {
                    name,
                    mark: Mark::Line,
                    points: (0..=self.review.turns.len()).map(point).collect(),
                }
            });
        let marks = self.turning_points().into_iter().zip(1..);
        Some(Chart {
            title: say!(words, review_chart),
            panel: Panel::Plot(Plot {
                x: Axis::new(say!(words, review_chart_move), Scale::Count),
                y: Axis::new("", Scale::Percent),
                series: series.collect(),
                guides: marks
                    .map(|(it, mark)| Guide::AtX(it.at as f64 + 1.0, letter(mark)))
                    .collect(),
            }),
        })
    }
}

/// In whole points, which do not round a doubt away.
fn chance(words: Words, chance: f64) -> String {
    match chance {
        0.0 | 1.0 | 0.01..=0.99 => words.percent(chance, 0),
        ..0.01 => format!("<{}", words.percent(0.01, 0)),
        _ => format!(">{}", words.percent(0.99, 0)),
    }
}

/// Letters mark the turning points, since numbers would be taken for moves.
fn letter(mark: u8) -> String {
    char::from(b'A' + mark - 1).into()
}

impl ReviewOf<'_> {
    /// By seat. A player who was erased, or whose name `shown` refuses, goes by their seat.
    fn names(&self, words: Words, shown: impl Fn(&str) -> Option<String>) -> Vec<String> {
        let name = |(seat, sitter): (usize, &Sitter)| {
            let name = match sitter {
                Sitter::Member(person) => person.id().map(|_| person.name()),
                Sitter::Computer(name) => Some(&**name),
            };
            name.and_then(&shown)
                .unwrap_or_else(|| table::seat(words, seat))
        };
        self.round
            .inputs
            .seats
            .iter()
            .enumerate()
            .map(name)
            .collect()
    }

    fn turning_points(&self) -> Vec<Swing> {
        self.review.turning_points(TURNING_POINTS, self.reader)
    }

    fn lead(&self, words: Words, names: &[String]) -> String {
        let Some(result) = &self.round.result else {
            return say!(words, review_broken_off);
        };
        // A winner had some chance all along, though no ending may have shown it.
        let lowest = |seat| chance(words, self.review.range(seat).1.max(f64::MIN_POSITIVE));
        let left_at = |seat| {
            self.review
                .turns
                .iter()
                .position(|it| it.lapse == Some((seat, Lapse::Left)))
        };
        let winners = words.list(result.winners.iter().map(|it| &names[it.index()]));
        match (self.reader.map(|it| (it, left_at(it))), result.how) {
            (Some((seat, Some(at))), _) => {
                let had = chance(words, self.review.before(at)[seat.index()]);
                say!(words, review_left, number = at + 1, chance = had)
            }
            (_, How::LastSeated) => say!(words, review_last_seated, name = winners),
            (_, How::NoProgress) => say!(words, review_no_progress, names = winners),
            (Some((seat, _)), _) if result.winners.contains(&seat) => {
                say!(words, review_won, lowest = lowest(seat))
            }
            (Some((seat, _)), _) => {
                let highest = chance(words, self.review.range(seat).0);
                let fall = self.review.worst_fall(seat).map_or(0, |it| it.at + 1);
                say!(words, review_lost, highest = highest, fall = fall)
            }
            (None, _) => say!(
                words,
                review_watched,
                name = winners,
                lowest = lowest(result.winners[0])
            ),
        }
    }

    fn tell(&self, words: Words, (mark, swing): (u8, Swing), names: &[String]) -> String {
        let mut deeds = deeds::tell(words, self.replay, swing.at, names);
        if let Cause::Lapse(slow, Lapse::MissedJumpIn) = swing.cause {
            deeds = say!(
                words,
                review_no_jump,
                name = &names[slow.index()],
                deeds = deeds
            );
        }
        let cause = match swing.cause {
            Cause::Luck => "luck",
            Cause::Choice => "choice",
            Cause::Lapse(..) => "lapse",
        };
        say!(
            words,
            review_swing,
            mark = letter(mark),
            number = swing.at + 1,
            cause = cause,
            deeds = deeds,
            who = if self.reader == Some(swing.seat) {
                "you"
            } else {
                "other"
            },
            name = &names[swing.seat.index()],
            from = chance(words, swing.from),
            to = chance(words, swing.to)
        )
    }

    fn account(&self, words: Words, seat: Seat) -> Vec<String> {
        let (account, players) = (self.review.account(seat), self.round.inputs.seats.len());
        let points = |change: f64| table::change(words, 100.0 * change, 0);
        let dealt = chance(words, self.review.before(0)[seat.index()]);
        let parts = [
            ("draws", account.draws),
            ("own", account.own_moves),
            ("others", account.others_moves),
        ];
        let largest = parts
            .into_iter()
            .filter(|it| it.1.abs() >= LEAST_TOLD)
            .max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        vec![
            say!(
                words,
                review_deal,
                chance = dealt,
                fair = table::fair_share(words, players)
            ),
            say!(
                words,
                review_account,
                largest = largest.map_or("none", |it| it.0),
                draws = points(account.draws),
                own = points(account.own_moves),
                others = points(account.others_moves)
            ),
        ]
    }

    fn advice(&self, words: Words, seat: Seat, names: &[String]) -> Vec<String> {
        let mistakes = self.review.mistakes(seat).into_iter().take(MISTAKES);
        let mut lines = Vec::from_iter(mistakes.map(|(at, better)| {
            let view = self.replay.before(at).view(seat);
            let (top, color) = (view.table().top, view.table().color);
            let named = color
                .filter(|_| top.color().is_none())
                .map(|it| format!(" → {}", words.color(it)));
            say!(
                words,
                review_better,
                number = at + 1,
                held = view.hand().len(),
                top = words.card(top) + &named.unwrap_or_default(),
                better = deeds::option(words, better.step, names),
                better_rate = words.percent(better.win_rate, 1),
                played = deeds::option(words, self.replay.steps[at].action, names),
                played_rate = words.percent(better.played_win_rate, 1)
            )
        }));
        for (lapse, name) in [
            (Lapse::MissedUno, "uno"),
            (Lapse::TimedOut, "time"),
            (Lapse::MissedJumpIn, "jump"),
        ] {
            let (times, cost) = self.review.cost_of(seat, lapse);
            let points = (100.0 * cost).round() as u64;
            let line = || {
                say!(
                    words,
                    review_lapse,
                    lapse = name,
                    times = times,
                    points = points
                )
            };
            lines.extend((cost >= LEAST_TOLD).then(line));
        }
        match lines.is_empty() {
            true => vec![say!(words, review_no_mistake)],
            false => lines,
        }
    }
}

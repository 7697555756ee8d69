//! The figures behind each chart, as CSV. No cell holds anything that a member typed.

use std::{fmt::Display, iter};

use super::{Finding, Review, Summary, compare::Compared, tournament::Standings};
use crate::engine::uno::Move;

macro_rules! row {
    ($($cell:expr),+) => { vec![$($cell.to_string()),+] };
}

fn csv(heading: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in iter::once(heading.split(',').map(String::from).collect()).chain(rows) {
        table
            .write_record(row)
            .expect("each row has a cell for each heading");
    }
    table.into_inner().expect("memory can be written")
}

/// More digits than any study is good for.
fn decimal(figure: f64) -> String {
    format!("{figure:.6}")
}

fn or_blank(figure: Option<impl Display>) -> String {
    figure.map(|it| it.to_string()).unwrap_or_default()
}

/// `,seat_1_hand,seat_2_hand`.
fn by_seat(figure: &str, players: usize) -> String {
    (1..=players)
        .map(|seat| format!(",seat_{seat}_{figure}"))
        .collect()
}

impl Finding {
    pub fn csv(&self) -> Vec<u8> {
        match self {
            Self::Lengths(summary) if summary.is_contest() && summary.finished() > 0 => {
                players(summary)
            }
            Self::Lengths(summary) => {
                let share = |rounds| rounds as f64 / summary.finished() as f64;
                let rows = summary.histogram.iter();
                let rows = rows.map(|&(turns, rounds)| row![turns, rounds, decimal(share(rounds))]);
                csv("turns,rounds,share", rows)
            }
            Self::Compared(compared) => lengths_of_both(compared),
            Self::Hand(rated) => {
                let asked = rated
                    .has_a_rate()
                    .then_some((&rated.hand, "asked", rated.win_rate));
                let dealt = rated
                    .dealt_hands
                    .iter()
                    .map(|it| (&it.hand, "dealt", it.win_rate));
                let rows = asked
                    .into_iter()
                    .chain(dealt)
                    .map(|(hand, kind, win_rate)| {
                        let cards = Vec::from_iter(hand.iter().map(ToString::to_string));
                        row![cards.join(" "), kind, decimal(win_rate)]
                    });
                csv("hand,kind,win_rate", rows)
            }
            Self::Standings(standings) => strategies(standings),
            Self::Shortest(shortest) => {
                let rows = shortest.distribution.iter();
                csv("turns,deals", rows.map(|it| row![it.turns, it.deals]))
            }
            Self::Sweep(sweep) => {
                let rows = sweep.points.iter().map(|it| {
                    let rule = it.rule.code();
                    row![
                        it.cards,
                        rule,
                        it.rounds,
                        decimal(it.turns_per_card),
                        or_blank(it.margin.map(decimal))
                    ]
                });
                csv("cards,rule,rounds,turns_per_card,margin", rows)
            }
            Self::Trace(trace) => {
                let [hoards, hands] = ["hoard", "hand"].map(|it| by_seat(it, trace.players));
                let rows = trace.samples.iter().map(|it| {
                    let cells = iter::once(&it.turn).chain(&it.hoards).chain(&it.hands);
                    cells.map(u32::to_string).collect()
                });
                csv(&format!("turn{hoards}{hands}"), rows)
            }
        }
    }
}

fn players(summary: &Summary) -> Vec<u8> {
    let players = iter::zip(&summary.strategies, &summary.player_win_rates).zip(1..);
    let rows = players.map(|((strategy, &rate), player)| {
        row![
            player,
            strategy.code(),
            decimal(rate),
            decimal(summary.rate_margin(rate))
        ]
    });
    csv("player,strategy,win_rate,margin", rows)
}

fn lengths_of_both(compared: &Compared) -> Vec<u8> {
    let mut rounds = std::collections::BTreeMap::<_, [u64; 2]>::new();
    for (side, summary) in [&compared.with, &compared.without].into_iter().enumerate() {
        for &(turns, count) in &summary.histogram {
            rounds.entry(turns).or_default()[side] = count;
        }
    }
    let rows = rounds
        .into_iter()
        .map(|(turns, [with, without])| row![turns, with, without]);
    csv("turns,rounds_with,rounds_without", rows)
}

fn strategies(standings: &Standings) -> Vec<u8> {
    let rows = standings.results.iter().flat_map(|results| {
        results.against_random.iter().map(|it| {
            let mut rivals = results.against_leader.iter();
            let rival = rivals.find(|rival| rival.strategy == it.strategy);
            let (rate, margin) = rival
                .map(|it| (decimal(it.win_rate), decimal(it.margin)))
                .unzip();
            row![
                it.strategy.code(),
                decimal(it.win_rate),
                decimal(it.margin),
                or_blank(rate),
                or_blank(margin)
            ]
        })
    });
    let heading = "strategy,against_random,against_random_margin,against_best,against_best_margin";
    csv(heading, rows)
}

/// As in a record, but with a swap's seat counted from 1, like the table's other seats.
fn code(step: Move) -> String {
    match step {
        Move::Swap(other) => format!("swap:{}", other.0 + 1),
        other => other.to_string(),
    }
}

impl Review {
    pub fn csv(&self) -> Vec<u8> {
        let with_rates = |start: Vec<String>, rates: &[f64]| {
            Vec::from_iter(start.into_iter().chain(rates.iter().copied().map(decimal)))
        };
        let deal = with_rates(row![0, "", "deal", ""], &self.deal_win_rates);
        let moves = self.turns.iter().zip(1..).map(|(it, number)| {
            let better = or_blank(it.better.map(|better| code(better.step)));
            with_rates(
                row![number, it.seat.0 + 1, code(it.step), better],
                &it.win_rates,
            )
        });
        let rates = by_seat("win_rate", self.deal_win_rates.len());
        let heading = format!("number,seat,move,better_move{rates}");
        csv(&heading, iter::once(deal).chain(moves))
    }
}

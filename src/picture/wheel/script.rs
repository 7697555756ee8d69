//! A plot as rounds and pages that fit the show's time, which is in hundredths of a second.

use std::collections::HashSet;

use super::Slice;
use super::board::Page;
use super::plot::{Kind, Plot};

/// With the first frame, a show stays within 10 s.
const TIME: u16 = 990;
const LONGEST_ROUND: u16 = 350;
const LONGEST_ELIMINATION: u16 = 280;
/// Long enough to read a name and a prize.
const LONGEST_PAUSE: u16 = 90;
pub const PAGE_TIME: u16 = 130;
/// The wheel has time to stop on this many winners. More are listed on pages.
pub const IN_TURN: usize = 5;
const PAGES_AFTER_A_PICK: usize = 5;
const PAGES_AFTER_ELIMINATIONS: usize = 2;
/// The last losers leave one by one, and the others before them in batches.
const SINGLES: usize = 4;
const BATCHES: usize = 4;

pub struct Script<'a> {
    pub list: &'a [Slice<'a>],
    pub plot: &'a Plot,
    /// The first has the whole list on its wheel.
    pub rounds: Vec<Round>,
    /// How long the wheel turns in each round, and how long it then rests.
    pub spin: u16,
    pub pause: u16,
    /// Shown after the rounds.
    pub pages: Vec<Page>,
    /// The places on the wheel of the result.
    pub last_wheel: Vec<usize>,
}

pub struct Round {
    /// The places that are on the wheel, ascending.
    pub wheel: Vec<usize>,
    /// The place that it stops on.
    pub stop: usize,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins {
        rank: usize,
    },
    /// It leaves, perhaps with others, and the number of entrants falls.
    Leaves {
        from: usize,
        to: usize,
    },
}

impl<'a> Script<'a> {
    pub fn new(list: &'a [Slice<'a>], plot: &'a Plot) -> Self {
        let winners = &plot.winners[..];
        let listed = winners.len() > IN_TURN;
        let (rounds, last_wheel, most_pages, longest) = match &plot.kind {
            Kind::Picks { stay } => {
                let rounds = picks(list, if listed { &winners[..1] } else { winners }, *stay);
                (
                    rounds,
                    without(list, &[]),
                    PAGES_AFTER_A_PICK,
                    LONGEST_ROUND,
                )
            }
            Kind::LastStanding { losers } => (
                eliminations(list, losers, winners.len()),
                without(list, losers),
                PAGES_AFTER_ELIMINATIONS,
                LONGEST_ELIMINATION,
            ),
        };
        let pages = Page::all(plot).take(if listed { most_pages } else { 0 });
        let pages: Vec<_> = pages.collect();
        let each = longest.min((TIME - PAGE_TIME * pages.len() as u16) / rounds.len() as u16);
        // The result itself reveals a lone pick.
        let pause = match plot.kind {
            Kind::Picks { .. } if winners.len() == 1 => 0,
            _ => LONGEST_PAUSE.min(each / 2),
        };
        Self {
            list,
            plot,
            rounds,
            spin: each - pause,
            pause,
            pages,
            last_wheel,
        }
    }

    /// The places on the wheel once the round at `index` is over.
    pub fn wheel_after(&self, index: usize) -> &[usize] {
        let next = self.rounds.get(index + 1);
        next.map_or(&self.last_wheel, |round| &round.wheel)
    }
}

fn picks(list: &[Slice], winners: &[usize], stay: bool) -> Vec<Round> {
    let round = |(rank, &stop): (usize, &usize)| {
        let (past, coming) = winners.split_at(rank);
        // A new cycle of turns can bring a winner back.
        let returns = |place: usize| {
            coming
                .iter()
                .any(|&it| list[it].entrant == list[place].entrant)
        };
        let gone = past.iter().copied().filter(|&it| !stay && !returns(it));
        Round {
            wheel: without(list, &Vec::from_iter(gone)),
            stop,
            verdict: Verdict::Wins { rank },
        }
    };
    winners.iter().enumerate().map(round).collect()
}

fn eliminations(list: &[Slice], losers: &[usize], survivors: usize) -> Vec<Round> {
    // How many losers are still in before each round. Every batch takes off the same share.
    let singles = SINGLES.min(losers.len());
    let growth = losers.len() as f64 / singles as f64;
    let before_batch = |batch| singles as f64 * growth.powf(batch as f64 / BATCHES as f64);
    let batches = (1..=BATCHES).map(|batch| before_batch(batch).round() as usize);
    let mut counts: Vec<_> = (0..=singles).chain(batches).rev().collect();
    counts.dedup();
    let round = |&[before, after]: &[usize; 2]| Round {
        wheel: without(list, &losers[before..]),
        stop: losers[before - 1],
        verdict: Verdict::Leaves {
            from: survivors + before,
            to: survivors + after,
        },
    };
    counts.array_windows().map(round).collect()
}

/// The places of `list` but those whose entrant owns one of `gone`.
fn without(list: &[Slice], gone: &[usize]) -> Vec<usize> {
    let gone: HashSet<_> = gone.iter().map(|&place| list[place].entrant).collect();
    let is_in = |&place: &usize| !gone.contains(&list[place].entrant);
    (0..list.len()).filter(is_in).collect()
}

//! The paper's searches at full size.

use std::{thread::available_parallelism, time::Instant};

use super::{
    BUDGET, ShortestRounds,
    tests::{agrees, assert_brute_force_agrees, figures, study},
};
use crate::text::percent;

/// Searches deals of 7 cards, and prints our figures beside the `published` ones.
fn reproduce(players: usize, deals: u64, published: &str) -> ShortestRounds {
    let threads = available_parallelism().map_or(1, usize::from);
    let start = Instant::now();
    let ours = figures(&study(players, 7, deals), BUDGET, threads);
    println!(
        "shortest, {players} players, {deals} deals, {:.1?}: mean {:.2} ± {:.2}, \
         {} at the bound, {} unsolved (paper: {published})",
        start.elapsed(),
        ours.mean_turns.unwrap(),
        ours.mean_margin.unwrap(),
        percent(ours.at_bound.unwrap()),
        ours.unsolved,
    );
    ours
}

#[test]
#[ignore = "full size"]
fn two_to_four_players_have_the_published_means() {
    for (players, deals, mean, more) in [
        (2, 4_000, 11.47, "none at the bound"),
        (3, 4_000, 14.95, "8% at the bound"),
        (4, 1_000, 17.59, "8 unsolved"),
    ] {
        let ours = reproduce(players, deals, &format!("mean {mean}, {more}"));
        assert_eq!(ours.unsolved, 0);
        assert!(agrees(&ours, mean, deals));
    }
}

#[test]
#[ignore = "full size"]
fn five_and_six_players_leave_at_most_half_as_many_unsolved() {
    for (players, deals, unsolved) in [(5, 400, 44), (6, 200, 75)] {
        let ours = reproduce(players, deals, &format!("{unsolved} unsolved"));
        assert!(2 * ours.unsolved <= unsolved);
    }
}

#[test]
#[ignore = "full size"]
fn brute_force_agrees_on_larger_deals() {
    for (players, cards, deals) in [
        (2, 4, 2_000),
        (2, 7, 100),
        (3, 4, 500),
        (4, 3, 1_000),
        (4, 4, 100),
        (5, 3, 500),
        (6, 3, 200),
        (8, 2, 1_000),
    ] {
        assert_brute_force_agrees(players, cards, deals);
    }
}

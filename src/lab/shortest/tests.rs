use std::time::Duration;

use super::*;
use crate::engine::uno::{Ending, Phase};

pub fn study(players: usize, cards: u32, deals: u64) -> Shortest {
    Shortest {
        players,
        cards,
        deals,
        seed: 1,
    }
}

pub fn figures(study: &Shortest, budget: u64, threads: usize) -> ShortestRounds {
    let tally = study.search(budget, threads, &Control::default());
    study.finding(&tally)
}

/// Whether `mean`, published for a sample of `deals`, is within sampling error of ours.
pub fn agrees(ours: &ShortestRounds, mean: f64, deals: u64) -> bool {
    let margin = ours.mean_margin.unwrap() * (1.0 + ours.deals as f64 / deals as f64).sqrt();
    (ours.mean_turns.unwrap() - mean).abs() < 1.5 * margin
}

/// Brute force, on the rules engine alone: whether any line ends within `turns`.
fn can_end(round: &Round, turns: u32) -> bool {
    let table = round.table();
    if round.outcome().is_some() {
        return true;
    }
    let smallest_hand = table.seated.iter().map(|it| round.view(it).hand().len());
    let begun = u32::from(table.phase == Phase::Drawn);
    if table.turns + smallest_hand.min().unwrap() > turns + begun {
        return false;
    }
    round.legal_moves(table.turn).into_iter().any(|action| {
        let mut next = round.clone();
        next.play(table.turn, action, &mut FastRng::new(0, 0))
            .unwrap();
        can_end(&next, turns)
    })
}

/// Each deal of `study` and its length, once its line has been replayed to that length.
fn replayed(study: Shortest) -> impl Iterator<Item = (Round, u32)> {
    let bound = Bound::new(study.players);
    (0..study.deals).map(move |number| {
        let dealt = study.deal(number);
        let verdict = search::solve(&dealt, &bound, BUDGET, &Control::default());
        let Verdict::Solved { turns, moves } = verdict else {
            panic!("deal {number} of {study:?}: {verdict:?}");
        };
        let mut round = dealt.clone();
        for action in moves {
            let seat = round.table().turn;
            round.play(seat, action, &mut FastRng::new(7, 7)).unwrap();
        }
        assert_eq!(round.outcome().unwrap().ending, Ending::WentOut);
        assert_eq!(round.table().turns as usize, turns);
        assert!(turns >= study.lower_bound());
        (dealt, turns as u32)
    })
}

pub fn assert_brute_force_agrees(players: usize, cards: u32, deals: u64) {
    for (round, turns) in replayed(study(players, cards, deals)) {
        assert!(can_end(&round, turns), "none in {turns}: {round:?}");
        assert!(!can_end(&round, turns - 1), "under {turns}: {round:?}");
    }
}

#[test]
fn brute_force_agrees_on_small_deals() {
    for players in 2..=5 {
        assert_brute_force_agrees(players, 1, 50);
        assert_brute_force_agrees(players, 2, 50);
        assert_brute_force_agrees(players, 3, 8);
    }
    assert_brute_force_agrees(2, 5, 20);
}

#[test]
fn lines_replay_to_their_length() {
    for (players, cards, deals) in [(2, 7, 50), (2, 12, 3), (3, 7, 10), (4, 7, 3), (10, 2, 10)] {
        assert_eq!(replayed(study(players, cards, deals)).count() as u64, deals);
    }
}

#[test]
fn means_are_the_published_ones() {
    for (players, deals, mean) in [(2, 600, 11.47), (3, 100, 14.95), (4, 30, 17.59)] {
        let ours = figures(&study(players, 7, deals), BUDGET, 2);
        assert_eq!(ours.unsolved, 0);
        assert!(
            agrees(&ours, mean, 1_000),
            "{players}: {:?}",
            ours.mean_turns
        );
    }
}

#[test]
fn threads_change_nothing_even_when_the_budget_runs_out() {
    let search = |threads| study(3, 6, 60).search(1_000, threads, &Control::default());
    let alone = search(1);
    assert!(!alone.solved.is_empty() && !alone.unsolved.is_empty());
    assert_eq!(alone, search(3));
}

#[test]
fn unsolved_deals_are_counted_and_bound_the_mean_from_below() {
    let study = study(3, 6, 60);
    let exact = figures(&study, BUDGET, 1).mean_turns.unwrap();
    let finding = study.finding(&study.search(1_000, 1, &Control::default()));
    assert!(finding.unsolved > 0 && finding.mean_at_least.unwrap() < exact && !finding.stopped);
}

#[test]
fn edges_give_a_finding_without_nonsense() {
    for (players, cards) in [(2, 1), (10, 1), (2, 53), (10, 10), (3, 35)] {
        let study = study(players, cards, 1);
        let finding = study.finding(&study.search(50_000, 1, &Control::default()));
        assert_eq!(finding.deals, 1);
        assert!(!format!("{finding:?}").contains("NaN"));
    }
}

#[test]
fn a_stop_ends_a_deal_that_is_under_way() {
    let (study, control) = (study(2, 40, 1), Control::default());
    let tally = thread::scope(|scope| {
        let search = scope.spawn(|| study.search(u64::MAX, 1, &control));
        thread::sleep(Duration::from_millis(100));
        control.stop();
        search.join().unwrap()
    });
    let finding = study.finding(&tally);
    assert!(finding.stopped && finding.mean_turns.is_none());
}

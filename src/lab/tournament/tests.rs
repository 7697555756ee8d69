use std::thread;

use super::{duplicate::Match, leaders::Leaders, scores::Scores, *};
use crate::engine::uno::Strategy;

fn tournament(players: usize, rounds: u64) -> Tournament {
    Tournament {
        players,
        rounds,
        seed: 1,
    }
}

/// Scores in which the lone player wins `per_mille` of a million rounds.
pub fn invented(players: usize, per_mille: impl Fn(Strategy, Strategy) -> u64) -> Scores {
    let mut scores = Scores::new(players);
    for pairing in scores.pairings() {
        let wins = 1_000 * per_mille(pairing.lone, pairing.field);
        scores.record(pairing, wins, 1_000_000);
    }
    scores
}

fn results_of(scores: &Scores) -> Results {
    finding::of(&tournament(2, 1), scores)
        .unwrap()
        .results
        .unwrap()
}

fn twin() -> Strategy {
    "hold-wilds+actions-first+best-color".parse().unwrap()
}

/// `duel` and its twin are equal, and beat the rest.
fn tied_at_the_top() -> Scores {
    let strength = |it| 100 * u64::from(it == Strategy::DUEL || it == twin());
    invented(2, |lone, field| 500 + strength(lone) - strength(field))
}

#[test]
fn a_cycle_has_the_mixed_equilibrium_worked_out_on_paper() {
    let (rock, paper, scissors) = (Strategy::DUEL, Strategy::TABLE, twin());
    let lead = |one, other| match (one, other) {
        pair if pair == (rock, scissors) => 30,
        pair if pair == (scissors, paper) => 50,
        pair if pair == (paper, rock) => 20,
        _ if [rock, paper, scissors].contains(&other) => 0,
        _ => 100 * u64::from([rock, paper, scissors].contains(&one)),
    };
    let scores = invented(2, |lone, field| 500 + lead(lone, field) - lead(field, lone));
    let leaders = Leaders::of(&scores).unwrap();
    let percent = |&(strategy, weight): &(_, f64)| (strategy, (100.0 * weight).round());
    let mix: Vec<_> = leaders.mix().iter().map(percent).collect();
    assert_eq!(mix, [(rock, 50.0), (paper, 30.0), (scissors, 20.0)]);
}

#[test]
fn a_near_tie_is_played_first_and_reported() {
    let scores = tied_at_the_top();
    let closest = Leaders::of(&scores).unwrap().closest_pairings(&scores)[0];
    let pair = [closest.lone, closest.field];
    assert!(pair.contains(&Strategy::DUEL) && pair.contains(&twin()));
    assert_eq!(results_of(&scores).near_ties.len(), 1);
}

#[test]
fn the_stable_strategy_need_not_be_the_strongest_on_average() {
    let scores = invented(4, |lone, field| match (lone, field) {
        (_, Strategy::TABLE) => 245,
        (Strategy::TABLE, _) => 255,
        (Strategy::DUEL, _) => 400,
        _ => 250,
    });
    assert_eq!(scores.standings()[0], Strategy::DUEL);
    assert_eq!(Leaders::of(&scores).unwrap().first(), Strategy::TABLE);
}

#[test]
fn it_says_so_when_nothing_is_stable() {
    assert_eq!(results_of(&invented(4, |_, _| 260)).beaten_by.len(), 47);
}

#[test]
fn a_traits_effect_is_measured_between_twins() {
    let strength = |it: Strategy| 40 * u64::from(it.to_string().contains("actions-first"));
    let scores = invented(2, |lone, field| 500 + strength(lone) - strength(field));
    let effects = traits::effects(&scores);
    assert_eq!(effects[0].name.to_string(), "actions-first");
    let gains: Vec<_> = effects.iter().map(|it| (1e3 * it.gain()).round()).collect();
    assert_eq!(gains, [40.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
}

/// arXiv:2610.14076 gives 51% without it and 58% with it.
#[test]
fn best_color_lifts_the_win_rate_as_published() {
    let mut scores = Scores::new(2);
    let pairings = scores.pairings().into_iter();
    let against_random = pairings.filter(|it| it.field == Strategy::RANDOM);
    for (seed, pairing) in (1..).zip(against_random) {
        let outcome = Match { pairing, seed }.play(2, 100, &Control::default());
        scores.add(pairing, outcome.record);
    }
    let best = &traits::effects(&scores)[0];
    assert_eq!(best.name.to_string(), "best-color");
    assert!((best.without - 0.51).abs() < 0.025 && (best.with - 0.58).abs() < 0.025);
}

#[test]
fn one_round_a_pairing_gives_the_same_whole_finding_on_any_threads() {
    for study in [tournament(2, 1), tournament(3, 1)] {
        let control = Control::default();
        let finding = study.run(1, &control).unwrap();
        assert_eq!(
            (control.done(), finding.is_stopped()),
            (study.work(), false)
        );
        assert!(!format!("{finding:?}").contains("NaN"));
        assert_eq!(
            finding.json()["against_random"].as_array().unwrap().len(),
            48
        );
        assert_eq!(finding.json(), study.run(3, &control).unwrap().json());
    }
}

#[test]
fn a_stop_leaves_every_pairing_played_or_no_claim() {
    let (study, control) = (tournament(2, MAX_ROUNDS), Control::default());
    // The first pass has reached every pairing by then.
    let surveyed = 15_000;
    let finding = thread::scope(|scope| {
        let running = scope.spawn(|| study.run(1, &control).unwrap());
        while control.done() < surveyed && !running.is_finished() {
            thread::yield_now();
        }
        control.stop();
        running.join().unwrap()
    });
    assert!(finding.is_stopped() && finding.json()["standings"].is_array());

    let nothing = study.run(2, &control).unwrap();
    assert!(nothing.is_stopped());
    assert_eq!(nothing.json()["equilibrium"], serde_json::json!([]));
}

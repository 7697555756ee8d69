use std::thread;

use super::*;

fn tournament(players: usize, rounds: u64) -> Tournament {
    Tournament {
        players,
        rounds,
        seed: 1,
    }
}

/// Scores in which the lone player wins `per_mille` of a million rounds.
fn invented(players: usize, per_mille: impl Fn(Strategy, Strategy) -> u64) -> Scores {
    let mut scores = Scores::new(players);
    for pairing in scores.pairings() {
        let wins = 1_000 * per_mille(pairing.lone, pairing.field);
        scores.record(pairing, wins, 1_000_000);
    }
    scores
}

fn finding_of(scores: &Scores) -> Finding {
    finding::of(&tournament(scores.players(), 1), scores).unwrap()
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
    let answer = finding_of(&scores).answer;
    assert!(answer.ends_with("1 other strategy is too close to call."));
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
    let finding = finding_of(&invented(4, |_, _| 260));
    assert!(finding.answer.starts_with("No strategy is stable"));
    assert_eq!(finding.json["beaten_by"].as_array().unwrap().len(), 47);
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
    let mut hall = Hall {
        scores: Scores::new(2),
        next_seed: 1,
        threads: 2,
        control: &Control::default(),
    };
    let pairings = hall.scores.pairings();
    let is_against_random = |it: &Pairing| it.field == Strategy::RANDOM;
    let pairings: Vec<_> = pairings.into_iter().filter(is_against_random).collect();
    hall.play(&pairings, 200);
    let best = &traits::effects(&hall.scores)[0];
    assert_eq!(best.name.to_string(), "best-color");
    assert!((best.without - 0.51).abs() < 0.025 && (best.with - 0.58).abs() < 0.025);
}

#[test]
fn one_round_a_pairing_gives_the_same_whole_finding_on_any_threads() {
    for study in [tournament(2, 1), tournament(3, 1)] {
        let control = Control::default();
        let finding = study.run(1, &control).unwrap();
        assert_eq!((control.done(), finding.stopped), (study.work(), false));
        assert!(finding.details.len() <= 8 && !format!("{finding:?}").contains("NaN"));
        assert_eq!(finding.json["against_random"].as_array().unwrap().len(), 48);
        assert_eq!(finding.json, study.run(3, &control).unwrap().json);
    }
}

#[test]
fn a_stop_leaves_every_pairing_played_or_no_claim() {
    let (study, control) = (tournament(2, MAX_ROUNDS), Control::default());
    let first_pass = Scores::new(2).pairings().len() as u64 * FIRST_PASS;
    let finding = thread::scope(|scope| {
        let running = scope.spawn(|| study.run(1, &control).unwrap());
        while control.done() < first_pass && !running.is_finished() {
            thread::yield_now();
        }
        control.stop();
        running.join().unwrap()
    });
    assert!(finding.stopped && finding.chart.is_some());

    let nothing = study.run(2, &control).unwrap();
    assert!(nothing.stopped && nothing.chart.is_none());
    assert_eq!(nothing.json["equilibrium"], serde_json::json!([]));
}

#[test]
fn an_impossible_tournament_names_the_nearest_that_works() {
    for (study, advice) in [
        (tournament(11, 1), "Try 10."),
        (tournament(0, 1), "Try 2."),
        (tournament(2, 0), "Try 1."),
        (tournament(2, u64::MAX), "Try 100000000."),
    ] {
        let refusal = study.run(1, &Control::default()).unwrap_err().to_string();
        assert!(refusal.ends_with(advice), "{refusal}");
    }
}

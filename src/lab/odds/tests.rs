use super::*;
use crate::{engine::uno::Chance, lab::simulate_plainly};

fn odds(hand: &str, players: usize, rules: &str, rounds: u64) -> Odds {
    let table = Simulation {
        players,
        held: hand.split(' ').map(|it| it.parse().unwrap()).collect(),
        rules: rules.parse().unwrap(),
        seed: 1,
        ..Simulation::default()
    };
    Odds::new(table, Some(rounds))
}

fn rate(study: &Odds, threads: usize) -> RatedHand {
    let control = Control::default();
    let Ok(Finding::Hand(rated)) = study.run(threads, &control) else {
        panic!("{study:?}");
    };
    assert_eq!(control.done(), study.work());
    rated
}

/// Deals as any table does, and plays out only the deals in which someone holds `card` alone.
fn by_waiting_for_the_hand(card: Card, setup: Setup, deals: u64) -> (f64, f64) {
    let (mut held, mut won) = (0.0, 0.0);
    for number in 0..deals {
        let mut rng = FastRng::new(2, number);
        let mut round = Round::deal(setup, &mut rng).unwrap();
        // Seat 0 may have drawn for the first card, so the start of the shuffle is made again.
        let first_dealt = |seat: Seat| {
            let mut stock = Vec::from_iter(Card::all().flat_map(|it| vec![it; it.copies()]));
            let mut rng = FastRng::new(2, number);
            for at in (1..stock.len()).rev().take(seat.index() + 1) {
                stock.swap(at, rng.below(at as u32 + 1) as usize);
            }
            stock[stock.len() - 1 - seat.index()]
        };
        let holders = Vec::from_iter(
            round
                .table()
                .seated
                .iter()
                .filter(|&it| first_dealt(it) == card),
        );
        while round.outcome().is_none() && !holders.is_empty() {
            let seat = round.table().turn;
            let step = Strategy::RANDOM
                .choose(&round.view(seat), &mut rng)
                .unwrap();
            round.play(seat, step, &mut rng).unwrap();
        }
        for seat in holders {
            held += 1.0;
            won += f64::from(round.outcome().unwrap().winners.contains(seat));
        }
    }
    (won / held, 0.5 / f64::sqrt(held))
}

#[test]
fn a_hand_wins_as_often_as_in_the_deals_that_happen_to_give_it() {
    for card in ["W", "R5"] {
        let table = odds(card, 3, "", 6_000).simulation;
        let (expected, error) = by_waiting_for_the_hand(table.held[0], table.setup(), 20_000);
        for engine in [simulate, simulate_plainly] {
            let found = engine(&table, 2, &Control::default())
                .unwrap()
                .player_win_rates[0];
            assert!(
                (found - expected).abs() < 3.0 * error,
                "{card}: {found}, not {expected}"
            );
        }
    }
}

#[test]
fn the_kernel_and_the_rules_engine_agree_on_a_hand_with_copies() {
    let mut table = odds("W W W4 W4 W4 R5 R5", 4, "", 3_000).simulation;
    table.strategies = vec![
        Strategy::TABLE,
        Strategy::RANDOM,
        Strategy::DUEL,
        Strategy::RANDOM,
    ];
    let [fast, plain] =
        [simulate, simulate_plainly].map(|it| it(&table, 2, &Control::default()).unwrap());
    let [fast, plain] = [fast, plain].map(|it| it.player_win_rates[0]);
    assert!(
        fast > 0.5 && (fast - plain).abs() < 0.035,
        "{fast} and {plain}"
    );
}

#[test]
fn a_strong_hand_ranks_high_and_a_weak_one_low_on_any_threads() {
    let study = odds("W W4 W", 2, "", 200);
    let strong = rate(&study, 1);
    assert_eq!(strong, rate(&study, 3));
    assert!(strong.better_than.unwrap() > 0.95 && strong.dealt_hands.len() == 100);
    assert!(rate(&odds("R0 G0 B1", 2, "", 200), 2).better_than.unwrap() < 0.5);
}

#[test]
fn hands_that_differ_only_by_noise_come_out_alike() {
    let mut rng = FastRng::new(1, 1);
    let hand = |_| DealtHand {
        hand: Vec::new(),
        win_rate: (0..100).filter(|_| rng.below(2) == 0).count() as f64 / 100.0,
    };
    let mut hands = Vec::from_iter((0..2_000).map(hand));
    remove_noise(&mut hands, 100);
    assert!(hands.iter().all(|it| (it.win_rate - 0.5).abs() < 0.06));
}

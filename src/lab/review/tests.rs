use super::*;
use crate::engine::uno::{Card, Chance, Round, Rule, Rules, Setup};

/// The first deal that gives seat 0 `hand` and a red number to play on, and that is `wanted`.
fn dealt(hand: &str, wanted: impl Fn(&Round) -> bool) -> Round {
    let held = Vec::from_iter(hand.split(' ').map(|it| it.parse::<Card>().unwrap()));
    let setup = Setup {
        cards: held.len() as u32,
        ..Setup::new(2)
    };
    let deal =
        |seed| Round::deal_around(setup, (Seat(0), &held), &mut FastRng::new(seed, 0)).unwrap();
    let fits = |it: &Round| it.table().top.to_string() == "R1" && wanted(it);
    (0..).map(deal).find(fits).unwrap()
}

fn review(round: Round, moves: &str) -> Review {
    let (mut replay, mut rng) = (Replay::of_deal(round), FastRng::new(1, 1));
    for step in moves.split(' ') {
        let seat = replay.latest().table().turn;
        replay.play(seat, step.parse().unwrap(), &mut rng).unwrap();
    }
    Review::of(&replay, 2, &Control::default()).unwrap()
}

#[test]
fn a_missed_win_is_a_choice_with_a_better_card() {
    // The Skip and then the 5 go out at once.
    let review = review(dealt("RS R5", |_| true), "R5");
    assert_eq!(review.deal_win_rates, [1.0, 0.0]);
    let [(0, better)] = review.mistakes(Seat(0))[..] else {
        panic!("{review:?}");
    };
    assert_eq!(
        (better.step.to_string(), better.win_rate),
        ("RS".into(), 1.0)
    );
    let [swing] = review.turning_points(3, Some(Seat(0)))[..] else {
        panic!("{review:?}");
    };
    assert_eq!((swing.seat, swing.cause), (Seat(0), Cause::Choice));
    assert_eq!(review.account(Seat(0)).draws, 0.0);
}

#[test]
fn the_best_card_and_an_equal_one_get_no_advice() {
    assert_eq!(
        review(dealt("RS R5", |_| true), "RS R5").mistakes(Seat(0)),
        []
    );
    for card in ["R5", "R6"] {
        assert_eq!(review(dealt("R5 R6", |_| true), card).mistakes(Seat(0)), []);
    }
}

#[test]
fn advice_is_the_same_whatever_the_hidden_cards_were() {
    let holds_red = |it: &Round| {
        it.view(Seat(1))
            .hand()
            .cards()
            .all(|it| it.to_string().starts_with('R'))
    };
    let [one, other] =
        [true, false].map(|red| review(dealt("RS R5", |it| holds_red(it) == red), "R5"));
    assert_ne!(one.turns[0].win_rates, other.turns[0].win_rates);
    assert!(one.turns[0].better.is_some() && one.turns[0].better == other.turns[0].better);
}

#[test]
fn a_forced_draw_is_luck_and_the_stocks_order_is_not_foreseen() {
    let draws = |card: &str| {
        let next_is = |it: &Round| it.stock().next().unwrap().to_string() == card;
        let is_stuck = |it: &Round| it.view(Seat(1)).hand().count("Y9".parse().unwrap()) == 1;
        review(dealt("G5", |it| next_is(it) && is_stuck(it)), "draw")
    };
    let [lucky, unlucky] = ["W4", "B7"].map(draws);
    assert!((lucky.deal_win_rates[0] - unlucky.deal_win_rates[0]).abs() < 1e-9);
    assert!(lucky.turns[0].win_rates[0] > 0.99 && unlucky.turns[0].win_rates[0] < 0.5);
    for review in [lucky, unlucky] {
        let account = review.account(Seat(0));
        assert_eq!((account.own_moves, account.others_moves), (0.0, 0.0));
        assert_eq!(
            review.turning_points(1, Some(Seat(0)))[0].cause,
            Cause::Luck
        );
    }
}

#[test]
fn a_missed_call_and_a_time_out_are_their_players_own() {
    let cannot_follow = |it: &Round| {
        it.view(Seat(1))
            .hand()
            .cards()
            .all(|it| it.to_string().starts_with('B'))
    };
    let caught = review(dealt("R5 W", cannot_follow), "R5 catch");
    let (times, cost) = caught.cost_of(Seat(0), Lapse::MissedUno);
    assert!(times == 1 && cost > 0.1, "{caught:?}");
    assert_eq!(caught.account(Seat(0)).others_moves, 0.0);
    assert_ne!(caught.account(Seat(0)).draws, 0.0);

    let late = review(dealt("R5", |_| true), "timeout");
    assert!(late.cost_of(Seat(0), Lapse::TimedOut).1 > 0.3, "{late:?}");
    assert_ne!(late.account(Seat(0)).draws, 0.0);
}

/// Anyone's legal moves, with time-outs and leavers, for a few turns.
fn wild_round(seed: u64) -> Replay {
    let mut rng = FastRng::new(seed, 0);
    let setup = Setup {
        cards: 2,
        rules: Rules::from_iter(Rule::ALL.into_iter().filter(|_| rng.below(2) == 0)),
        turn_limit: 6,
        ..Setup::new(2 + seed as usize % 4)
    };
    let mut replay = Replay::of_deal(Round::deal(setup, &mut rng).unwrap());
    while replay.latest().outcome().is_none() {
        let (round, table) = (replay.latest(), replay.latest().table());
        let mut moves = vec![(table.turn, Move::TimeOut), (table.next(), Move::Leave)];
        for seat in table.seated.iter() {
            moves.extend(
                round
                    .legal_moves(seat)
                    .repeat(3)
                    .into_iter()
                    .map(|it| (seat, it)),
            );
        }
        let (seat, step) = moves[rng.below(moves.len() as u32) as usize];
        replay.play(seat, step, &mut rng).unwrap();
    }
    replay
}

#[test]
fn chances_add_up_under_any_rules_and_a_leaver_has_none() {
    let (control, mut leavers) = (Control::default(), 0);
    for replay in (0..120).map(wild_round) {
        let glance = |threads| Review::within(3_000, &replay, threads, &control).unwrap();
        let review = glance(1);
        assert_eq!(review, glance(3));
        for (turn, step) in review.turns.iter().zip(&replay.steps) {
            assert!((turn.win_rates.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            for seat in replay.dealt.table().seated.iter() {
                let has_left = !step.after.table().seated.contains(seat);
                assert!(!has_left || turn.win_rates[seat.index()] == 0.0);
                leavers += u32::from(has_left);
            }
        }
        let (end, winners) = (
            review.before(review.turns.len()),
            replay.latest().outcome().unwrap().winners,
        );
        for seat in replay.dealt.table().seated.iter() {
            assert_eq!(end[seat.index()] > 0.0, winners.contains(seat));
            let Account {
                draws,
                own_moves,
                others_moves,
            } = review.account(seat);
            let told = review.deal_win_rates[seat.index()] + draws + own_moves + others_moves;
            assert!((told - end[seat.index()]).abs() < 1e-9);
        }
    }
    assert!(leavers > 20);
}

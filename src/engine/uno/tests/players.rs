use std::collections::BTreeSet;

use super::*;

/// Every move that the strategy is seen to choose, in alphabetical order.
fn choices(strategy: &str, game: &Game, seat: u8) -> String {
    let strategy: Strategy = strategy.parse().unwrap();
    let mut rng = FastRng::new(5, 0);
    let seen: BTreeSet<_> = (0..100)
        .filter_map(|_| strategy.choose(&game.round.view(Seat(seat)), &mut rng))
        .map(|action| action.to_string())
        .collect();
    Vec::from_iter(seen).join(" ")
}

#[test]
fn each_trait_narrows_the_choice() {
    let start = game("", "R1 RS RD G5 G1 G2 G3 W W4 | Y1 Y2");
    for (strategy, expected) in [
        ("random", "G5 R1 RD RS W"),
        ("hold-wilds", "G5 R1 RD RS"),
        ("actions-first", "RD RS W"),
        ("actions-last", "G5 R1"),
        ("attack", "RD"),
        ("steer", "W"),
        ("hold-wilds+steer", "G5"),
    ] {
        assert_eq!(choices(strategy, &start, 0), expected, "{strategy}");
    }
    assert_eq!(choices("best-color", &start.then("0 W"), 0), "color:G");
    assert_eq!(
        choices("random", &start.then("0 W"), 0),
        "color:B color:G color:R color:Y"
    );
}

#[test]
fn computers_handle_calls_challenges_and_house_rules() {
    let start = game("stacking,seven-zero,jump-in", "R7 RD R1 | GD G1 G2 | R5 Y1");
    assert_eq!(choices("duel", &start.then("0 RD"), 1), "GD");
    assert_eq!(choices("duel", &start.then("0 R7"), 0), "swap:2");
    assert_eq!(choices("duel", &start, 1), "");
    assert_eq!(choices("duel", &start, 2), "uno");
    assert_eq!(choices("duel", &start.then("2 uno"), 2), "R5");
    assert_eq!(choices("duel", &start.then("2 R5"), 1), "catch");
    for (held, expected) in [(3, "accept"), (9, "challenge")] {
        let start = game("", &format!("W4 {} | Y1", "G1 ".repeat(held)));
        assert_eq!(choices("duel", &start.then("0 W4, 0 color:G"), 1), expected);
    }
}

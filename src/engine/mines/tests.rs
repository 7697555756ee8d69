use std::collections::HashSet;

use super::*;
use crate::engine::coins::Fraction;

fn cell(number: u8) -> Cell {
    number.try_into().unwrap()
}

/// `round`, on some layout in which `next` is safe, after opening it.
fn survive(mut round: Round, next: Cell) -> Result<Round, Illegal> {
    let safe = round.opened.with(next);
    if let Some(&layout) = round
        .hazards
        .layouts()
        .iter()
        .find(|layout| layout.avoids(safe))
    {
        round.layout = layout;
    }
    round.play(Move::Open(next)).map(|()| round)
}

fn after(hazards: u8, cap: u32, open: &[u8]) -> Round {
    let start = Round::new(
        hazards.try_into().unwrap(),
        cap.try_into().unwrap(),
        Seed::numbered(0),
    );
    open.iter().fold(start, |round, &number| {
        survive(round, cell(number)).unwrap()
    })
}

/// Every position that play can reach without meeting a hazard.
fn reachable(hazards: u8, cap: u32) -> Vec<Round> {
    let mut found = vec![after(hazards, cap, &[])];
    let mut seen = HashSet::new();
    for at in 0.. {
        let Some(&round) = found.get(at) else { break };
        for next in Cell::all() {
            if round.check(Move::Open(next)).is_ok() && seen.insert(round.opened.with(next)) {
                found.push(survive(round, next).unwrap());
            }
        }
    }
    found
}

#[test]
fn the_rule_of_seven_gives_the_known_counts() {
    let known: [(u8, u32, [u32; 7]); 3] = [
        (3, 72, [60, 58, 57, 61, 59, 58, 56]),
        (4, 309, [218, 218, 253, 196, 253, 253, 245]),
        (5, 636, [465, 433, 417, 414, 422, 458, 440]),
    ];
    for (hazards, of, by_remainder) in known {
        let round = after(hazards, 100_000, &[]);
        // Cells 7 apart are alike under the rule, so the counts repeat.
        for (cell, &safe) in Cell::all().zip(by_remainder.iter().cycle()) {
            assert_eq!(
                round.chance(cell),
                Chance { safe, of },
                "{hazards} hazards, cell {cell}"
            );
        }
    }
}

#[test]
fn a_first_cell_pays_whole_coins_and_carries_the_rest() {
    let start = after(3, 100_000, &[]);
    assert_eq!(start.return_on(Coins(20)).to_string(), "19.4");
    assert_eq!(start.chance(cell(4)).to_string(), "84.7%");
    assert_eq!(start.check(Move::Collect), Err(Illegal::NothingOpen));

    let won = after(3, 100_000, &[4]).return_on(Coins(20));
    let (paid, kept) = won.settle(Fraction::default());
    assert_eq!(
        (paid, kept.to_string().as_str()),
        (Coins(22), "0.898360655")
    );
    let (paid, kept) = won.settle(kept);
    assert_eq!((paid, kept.to_string().as_str()), (Coins(23), "0.79672131"));
}

#[test]
fn certain_cells_are_free_or_barred() {
    let round = after(3, 100_000, &[3, 4, 5, 10, 12]);
    assert_eq!(round.chance(cell(11)), Chance { safe: 18, of: 18 });
    let free = survive(round, cell(11)).unwrap();
    assert_eq!(free.return_on(Coins(20)), round.return_on(Coins(20)));

    let round = survive(round, cell(6)).unwrap();
    assert_eq!(round.chance(cell(13)), Chance { safe: 0, of: 9 });
    assert_eq!(
        round.check(Move::Open(cell(13))),
        Err(Illegal::CertainHazard(cell(13)))
    );
}

#[test]
fn the_last_layout_collects_itself() {
    let round = after(3, 100_000, &[1, 3, 5, 6, 8, 10, 12, 13]);
    assert_eq!(round.outcome(), Some(Outcome::SelfCollected));
    assert_eq!(round.multiplier().left, 1);
    assert_eq!(round.legal_moves(), []);
}

/// No move changes the expected return, and it starts at 97%. By induction, that is what every
/// way of playing returns.
#[test]
fn every_way_of_playing_returns_97_percent() {
    for (hazards, top) in [(3, "69.84×"), (4, "299.73×"), (5, "616.92×")] {
        let positions = reachable(hazards, 100_000);
        assert_eq!(positions[0].return_on(Coins(100)).to_string(), "97");
        let multipliers: std::collections::HashMap<_, _> = positions
            .iter()
            .map(|round| (round.opened, round.multiplier()))
            .collect();
        for round in positions.iter().filter(|round| round.outcome.is_none()) {
            let now = multipliers[&round.opened];
            for next in Cell::all() {
                let Some(then) = multipliers.get(&round.opened.with(next)) else {
                    continue;
                };
                let Chance { safe, of } = round.chance(next);
                assert_eq!(safe * then.allowed * now.left, of * now.allowed * then.left);
            }
        }
        let best = multipliers
            .values()
            .min_by_key(|multiplier| multiplier.left);
        assert_eq!(best.unwrap().to_string(), top);
    }
}

#[test]
fn a_return_exactly_at_the_cap_is_allowed() {
    let leaves_24 = |round: &Round| Cell::all().find(|&next| round.chance(next).safe == 24);
    let under_290 = reachable(3, 290);
    let round = *under_290
        .iter()
        .find(|round| round.outcome.is_none() && leaves_24(round).is_some())
        .unwrap();
    let next = leaves_24(&round).unwrap();
    assert_eq!(survive(round, next), Err(Illegal::AboveCap(next)));

    let at_cap = survive(
        Round {
            cap: 291.try_into().unwrap(),
            ..round
        },
        next,
    )
    .unwrap();
    assert_eq!(at_cap.return_on(Coins(100)).to_string(), "291");
}

#[test]
fn a_capped_round_collects_itself_only_when_no_risk_is_left() {
    for cap in [200, 290, 291, 1000] {
        for round in reachable(3, cap) {
            let left = round.multiplier().left;
            let fits = |layouts: u32| 97 * 72 <= cap * layouts;
            let risk_left = Cell::all()
                .map(|cell| round.chance(cell).safe)
                .any(|safe| safe < left && fits(safe));
            assert!(fits(left));
            assert_eq!(
                round.outcome(),
                (!risk_left).then_some(Outcome::SelfCollected)
            );
        }
    }
}

#[test]
fn play_accepts_exactly_the_legal_moves() {
    let every_move: Vec<_> = Cell::all()
        .map(Move::Open)
        .chain([Move::Collect, Move::GiveUp])
        .collect();
    for number in 0..200 {
        let seed = Seed::numbered(number);
        let mut picks = Seed::numbered(number + 1000).stream();
        let hazards = (3 + number as u8 % 3).try_into().unwrap();
        let mut round = Round::new(hazards, (200 + 7 * number as u32).try_into().unwrap(), seed);
        for _ in 0..20 {
            let (before, step) = (round, every_move[picks.index(every_move.len())]);
            let played = round.play(step).is_ok();
            assert_eq!(played, before.legal_moves().contains(&step));
            assert_eq!(played, round != before);
        }
    }
}

#[test]
fn layouts_are_drawn_evenly() {
    let hazards = Hazards::default();
    let drawn: Vec<_> = (0..14_400)
        .map(|n| Round::new(hazards, Cap::default(), Seed::numbered(n)).layout)
        .collect();
    let excess = |layout| {
        (drawn.iter().filter(|&seen| seen == layout).count() as f64 - 200.0).powi(2) / 200.0
    };
    let chi_squared: f64 = hazards.layouts().iter().map(excess).sum();
    // The 99.9th percentile for 71 degrees of freedom.
    assert!(chi_squared < 113.6, "{chi_squared}");
}

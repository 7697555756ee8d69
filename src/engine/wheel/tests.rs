use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::engine::fair::Seed;

fn wheel(entries: &[(&str, &str)]) -> Wheel {
    Wheel::new(
        entries
            .iter()
            .map(|&(name, weight)| (name, weight.parse().unwrap())),
    )
}

/// Fails when 20,000 seeded trials stray from the exact chances by over four standard errors.
fn assert_chances<T: Ord + fmt::Debug>(exact: Vec<(T, f64)>, trial: impl Fn(&mut Stream) -> T) {
    const TRIALS: f64 = 20_000.0;
    let mut seen = BTreeMap::new();
    for number in 0..TRIALS as u64 {
        *seen
            .entry(trial(&mut Seed::numbered(number).stream()))
            .or_insert(0.0) += 1.0;
    }
    assert_eq!(seen.len(), exact.len(), "{seen:?}");
    for (result, chance) in exact {
        let error = (chance * (1.0 - chance) / TRIALS).sqrt();
        let share = seen[&result] / TRIALS;
        assert!(
            (share - chance).abs() < 4.0 * error,
            "{result:?}: {share}, not {chance}"
        );
    }
}

#[test]
fn chances_follow_the_weights() {
    let wheel = wheel(&[("Ann", "3"), ("Bo", "0.5"), ("Cy", "1"), ("Di", "5.5")]);
    let exact = vec![(0, 0.3), (1, 0.05), (2, 0.1), (3, 0.55)];
    assert_chances(exact, |stream| wheel.pick(stream).unwrap());
}

#[test]
fn no_repeat_takes_out_every_slice_of_a_winner() {
    let entries = [("Ann", "1"), ("Bo", "3"), ("Ann", "1"), ("Cy", "5")];
    let shares = [("Ann", 0.2), ("Bo", 0.3), ("Cy", 0.5)];
    let pairs = shares
        .iter()
        .flat_map(|first| shares.iter().map(move |second| (first, second)));
    let exact = pairs
        .filter(|(a, b)| a.0 != b.0)
        .map(|(a, b)| (vec![a.0, b.0], a.1 * b.1 / (1.0 - a.1)));
    assert_chances(exact.collect(), |stream| {
        let winners = wheel(&entries).draw(Mode::NoRepeat, 2, stream);
        winners.iter().map(|&place| entries[place].0).collect()
    });
}

#[test]
fn five_spins_of_ten_names_usually_repeat() {
    let wheel = Wheel::new((0..10).map(|name| (name, Weight::ONE)));
    assert_chances(vec![(true, 0.6976), (false, 0.3024)], |stream| {
        BTreeSet::from_iter(wheel.clone().draw(Mode::Repeat, 5, stream)).len() < 5
    });
}

#[test]
fn every_split_into_teams_is_equally_likely() {
    let pairs = (0..5).flat_map(|a| (0..a).map(move |b| (BTreeSet::from([a, b]), 0.1)));
    assert_chances(pairs.collect(), |stream| {
        let teams = split(5, 2, stream);
        assert_eq!(BTreeSet::from_iter(teams.concat()).len(), 5);
        BTreeSet::from_iter(teams[1].iter().copied())
    });
}

#[test]
fn everyone_has_a_turn_before_anyone_has_two() {
    for number in 0..200 {
        let mut stream = Seed::numbered(number).stream();
        let size = 1 + stream.index(8);
        let mut wheel = Wheel::new((0..size).map(|name| (name, Weight::ONE)));
        let mut called = Vec::new();
        for _ in 0..12 {
            let wanted = 1 + stream.index(4);
            let winners = wheel.draw(Mode::EveryoneOnce, wanted, &mut stream);
            assert_eq!(BTreeSet::from_iter(&winners).len(), wanted.min(size));
            called.extend(winners);
        }
        for cycle in called.chunks(size) {
            assert_eq!(BTreeSet::from_iter(cycle).len(), cycle.len(), "{called:?}");
        }
    }
}

#[test]
fn none_or_one_needs_no_randomness() {
    let mut stream = Seed::numbered(1).stream();
    assert_eq!(wheel(&[]).draw(Mode::EveryoneOnce, 3, &mut stream), [0; 0]);
    assert_eq!(
        wheel(&[("Ann", "2"), ("Ann", "9")]).draw(Mode::NoRepeat, 3, &mut stream),
        [0]
    );
    assert_eq!(
        stream.below(1 << 64),
        Seed::numbered(1).stream().below(1 << 64)
    );
}

#[test]
fn the_tree_finds_what_a_walk_along_the_list_finds() {
    let mut stream = Seed::numbered(2).stream();
    for size in 1..40 {
        let mut weights: Vec<_> = (0..size).map(|_| 1 + stream.below(4)).collect();
        let mut sums = Sums::new(weights.iter().copied());
        for _ in 0..size / 2 {
            let gone = stream.index(size);
            sums.subtract(gone, std::mem::take(&mut weights[gone]));
        }
        let owners = (0..size).flat_map(|at| std::iter::repeat_n(at, weights[at] as usize));
        assert!(owners.eq((0..sums.total()).map(|point| sums.find(point))));
    }
}

#[test]
fn weights_are_exact_and_bounded() {
    for text in ["0.000001", "1", "1.5", "1000000000"] {
        assert_eq!(text.parse::<Weight>().unwrap().to_string(), text);
    }
    for text in ["0", "-1", "0.0000001", "1000000000.000001", "NaN"] {
        assert_eq!(text.parse::<Weight>(), Err(NotAWeight), "{text}");
    }
}

#[test]
fn the_chance_of_a_repeat_is_exact() {
    let percent = |shares: &[f64], spins| crate::text::percent(repeat_chance(shares, spins));
    assert_eq!(
        [2, 3, 5].map(|spins| percent(&[0.1; 10], spins)),
        ["10%", "28%", "69.76%"]
    );
    assert_eq!(
        [2, 3].map(|spins| percent(&[0.75, 0.25], spins)),
        ["62.5%", "100%"]
    );
}

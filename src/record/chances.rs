//! The chances that a list gave its entrants, for whoever asks if a draw was fair.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Person, Verdict};
use crate::engine::wheel::{Mode, Weight};
use crate::text;

/// One slice. The slices of one entrant hold the same person, salt included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub who: Person,
    pub weight: Weight,
}

/// An entrant with the weight of all their entries, in millionths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share<'a> {
    pub who: &'a Person,
    pub weight: u128,
}

pub struct Chances<'a> {
    entries: &'a [Entry],
    /// With those who rest.
    everyone: Vec<Share<'a>>,
    /// Those who can win the first pick, the likeliest first.
    pub shares: Vec<Share<'a>>,
    total: u128,
}

impl<'a> Chances<'a> {
    pub fn of(entries: &'a [Entry]) -> Self {
        Self::among(entries, |_| true, &[])
    }

    /// When all who take part are `resting`, a new cycle starts and all can win.
    pub fn among(
        entries: &'a [Entry],
        takes_part: impl Fn(&Person) -> bool,
        resting: &[usize],
    ) -> Self {
        let at = |number: &usize| entries.get(number.wrapping_sub(1));
        let resting: HashSet<_> = resting.iter().filter_map(at).map(|it| &it.who).collect();
        let everyone = shares(entries.iter().filter(|entry| takes_part(&entry.who)));
        let mut shares = everyone.clone();
        if everyone.iter().any(|share| !resting.contains(share.who)) {
            shares.retain(|share| !resting.contains(share.who));
        }
        shares.sort_by_key(|share| std::cmp::Reverse(share.weight));
        Self {
            entries,
            everyone,
            total: shares.iter().map(|share| share.weight).sum(),
            shares,
        }
    }

    /// How many take part, but rest at the first pick.
    pub fn resting(&self) -> usize {
        self.everyone.len() - self.shares.len()
    }

    /// The likeliest entrant and the least likely, unless all chances are equal.
    pub fn extremes(&self) -> Option<[Share<'a>; 2]> {
        let (&best, &worst) = self.shares.first().zip(self.shares.last())?;
        (best.weight != worst.weight).then_some([best, worst])
    }

    pub fn at_first_pick(&self, share: Share<'_>) -> f64 {
        share.weight as f64 / self.total as f64
    }

    /// The chance to be among `winners`, by weight. None where the exact figure takes time
    /// exponential in the list.
    pub fn to_win(&self, winners: usize, mode: Mode) -> Option<HashMap<u128, f64>> {
        let groups = Vec::from_iter(self.shares.chunk_by(|a, b| a.weight == b.weight));
        let each = |chance: &dyn Fn(f64) -> f64| {
            let of_group = |it: &&[Share<'_>]| (it[0].weight, chance(self.at_first_pick(it[0])));
            Some(groups.iter().map(of_group).collect())
        };
        match (mode, &groups[..]) {
            _ if winners == 1 => each(&|first| first),
            (Mode::Repeat, _) => each(&|first| 1.0 - (1.0 - first).powf(winners as f64)),
            // The draw runs into a new cycle, in which others take part.
            (Mode::EveryoneOnce, _) if winners > self.shares.len() => None,
            _ if winners >= self.shares.len() => each(&|_| 1.0),
            (_, [_]) => each(&|first| first * winners as f64),
            (_, [heavy, light]) => {
                let wins = expected_wins(heavy, light, winners);
                let of = |group: &[Share<'_>], wins| (group[0].weight, wins / group.len() as f64);
                Some([of(heavy, wins), of(light, winners as f64 - wins)].into())
            }
            _ => None,
        }
    }

    /// The entrant at each of these places in the list, and their chance at the pick that they won.
    pub fn at_picks(&self, drawn: &[usize], mode: Mode) -> Vec<(Share<'a>, f64)> {
        let everyone = &self.everyone;
        let mut not_drawn: u128 = everyone.iter().map(|share| share.weight).sum();
        let by_person: HashMap<_, _> = everyone.iter().map(|&it| (it.who, it)).collect();
        let mut in_play = self.total;
        let pick = |&place: &usize| {
            let share = by_person[&self.entries[place].who];
            if in_play == 0 {
                // A new cycle, which this spin's winners sit out.
                in_play = not_drawn;
            }
            let chance = share.weight as f64 / in_play as f64;
            if mode != Mode::Repeat {
                in_play = in_play.saturating_sub(share.weight);
                not_drawn = not_drawn.saturating_sub(share.weight);
            }
            (share, chance)
        };
        drawn.iter().map(pick).collect()
    }
}

/// How many of `picks` without repeats go to the `first` of two groups, each of one weight.
fn expected_wins(first: &[Share<'_>], second: &[Share<'_>], picks: usize) -> f64 {
    let left = |group: &[Share<'_>], drawn| {
        group.len().saturating_sub(drawn) as f64 * group[0].weight as f64
    };
    // The chance of each number of wins so far.
    let mut so_far = vec![1.0];
    for pick in 0..picks {
        let mut next = vec![0.0; pick + 2];
        for (wins, chance) in so_far.into_iter().enumerate() {
            let (own, other) = (left(first, wins), left(second, pick - wins));
            next[wins + 1] += chance * own / (own + other);
            next[wins] += chance * other / (own + other);
        }
        so_far = next;
    }
    (0..)
        .zip(so_far)
        .map(|(wins, chance): (u32, f64)| f64::from(wins) * chance)
        .sum()
}

fn shares<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Share<'a>> {
    let (mut shares, mut places) = (Vec::new(), HashMap::new());
    for Entry { who, weight } in entries {
        let place = *places.entry(who).or_insert_with(|| {
            shares.push(Share { who, weight: 0 });
            shares.len() - 1
        });
        shares[place].weight += weight.millionths();
    }
    shares
}

impl Share<'_> {
    /// Its weight as a number of entries, which can have decimals.
    pub fn entries(self) -> String {
        let one = Weight::ONE.millionths();
        let written = format!("{}.{:06}", self.weight / one, self.weight % one);
        written.trim_end_matches('0').trim_end_matches('.').into()
    }
}

impl Verdict {
    pub(super) fn note_chances(&mut self, chances: &Chances<'_>) {
        if let Some([best, worst]) = chances.extremes() {
            let [most, least] = [best, worst].map(|it| text::percent(chances.at_first_pick(it)));
            self.fact(format!(
                "Chances at the first pick were unequal: from {most} for {} to {least} for {}",
                best.who, worst.who
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(weights: &[&str]) -> Vec<Entry> {
        let entry = |weight: &&str| Entry {
            who: Person::new("Someone", None),
            weight: weight.parse().unwrap(),
        };
        weights.iter().map(entry).collect()
    }

    #[test]
    fn with_two_weights_the_chance_to_win_is_exact() {
        let list = entries(&["2", "1", "1"]);
        let to_win = Chances::of(&list).to_win(2, Mode::NoRepeat).unwrap();
        // The first loses only to both others in a row: 1/2 × 1/3.
        assert!((to_win[&2_000_000] - 5.0 / 6.0).abs() < 1e-12);
        assert!((to_win[&1_000_000] - 7.0 / 12.0).abs() < 1e-12);
        let list = entries(&["3", "2", "1"]);
        assert_eq!(Chances::of(&list).to_win(2, Mode::NoRepeat), None);
    }

    #[test]
    fn a_pick_in_a_new_cycle_is_among_all_but_this_spins_winners() {
        let list = entries(&["1", "3", "1", "4"]);
        let picks =
            Chances::among(&list, |_| true, &[1, 2, 3]).at_picks(&[3, 1, 0], Mode::EveryoneOnce);
        assert_eq!(Vec::from_iter(picks.iter().map(|it| it.1)), [1.0, 0.6, 0.5]);
    }
}

//! Any order of announcements, presses, outages and looks at the clock.

use std::collections::HashMap;

use super::*;

const WITHIN: u64 = 100;

#[derive(Clone, Copy, Debug)]
enum Happening {
    Work,
    Post,
    Press(u64),
    /// Seconds in which the bot hears presses, and then a look at the deadlines.
    Up(u64),
    Down(u64),
}

fn happening() -> impl Strategy<Value = Happening> {
    prop_oneof![
        4 => Just(Happening::Work),
        3 => Just(Happening::Post),
        2 => (1..8_u64).prop_map(Happening::Press),
        4 => (1..80_u64).prop_map(Happening::Up),
        2 => (1..500_u64).prop_map(Happening::Down),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_winner_gets_their_whole_time_and_is_paid_once_or_passed_over_once(
        prizes in 1..4usize,
        entrants in 1..8usize,
        happenings in prop::collection::vec(happening(), 0..60),
    ) {
        let mut world = World::new(false, prizes, vec![Fitness::Fit; entrants]);
        (world.raffle.terms.claim_within, world.raffle.terms.coins) = (Some(WITHIN as u32), Some(5));
        world.work_until(Luck::Good, |task| matches!(task, Task::Done));
        let (mut heard_since, mut claimed) = (START, Vec::new());
        // For how long each has been able to press.
        let mut had = HashMap::new();
        let to_the_end = [Happening::Work, Happening::Post, Happening::Up(WITHIN)].repeat(entrants + 1);
        for happening in happenings.into_iter().chain(to_the_end) {
            match happening {
                Happening::Work => {
                    let now = world.now;
                    world.work_until(Luck::Good, |task| matches!(task, Task::Done));
                    world.now = now;
                }
                Happening::Post => for winners in std::mem::take(&mut world.unposted) {
                    had.extend(winners.members.iter().map(|&it| (it, 0)));
                    world.store(Event::Told(winners));
                },
                Happening::Press(id) => {
                    let claim = world.raffle.claim(MemberId(id), world.now);
                    claimed.extend(claim.map(|(_, it)| it.member));
                }
                Happening::Down(seconds) => {
                    world.now += Duration::from_secs(seconds);
                    heard_since = world.now;
                }
                Happening::Up(seconds) => {
                    let passed = world.too_late.len();
                    world.now += Duration::from_secs(seconds);
                    had.values_mut().for_each(|it| *it += seconds);
                    world.store(Event::Tick { now: world.now, heard_since });
                    prop_assert!(world.too_late[passed..].iter().all(|it| had[it] >= WITHIN));
                }
            }
        }
        claimed.sort();
        claimed.dedup();
        world.paid.sort();
        world.pinged.sort();
        prop_assert_eq!(&world.paid, &claimed);
        let mut settled = [claimed.clone(), world.too_late.clone()].concat();
        settled.sort();
        prop_assert_eq!(&settled, &world.pinged);
        prop_assert!(claimed.len() == prizes || settled.len() == entrants);
        prop_assert_eq!(world.raffle.next_tick(world.now), None);
    }
}

//! Any order of failures, crashes, repeats and hosts' deeds, against a store that is a plain value.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

mod claims;

use super::*;
use crate::casino::raffle::store::StageColumns;
use crate::casino::raffle::{Notice, RaffleId, Winners};
use crate::casino::records::Filed;
use crate::engine::fair::Seed;
use crate::ids::{GuildId, MemberId};
use crate::record::raffle::{Change, Terms};
use crate::record::{Beacon, Person};

const START: Timestamp = Timestamp::constant(1_800_000_000, 0);
const DISCORDS_EPOCH_MS: i64 = 1_420_070_400_000;

/// How the world answers a task.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Luck {
    Good,
    Refused,
    Unanswered,
}

#[derive(Clone, Copy, Debug)]
enum Turn {
    Work(Luck),
    /// The task is done, but the process dies before it is stored. It may still be, later.
    Crash,
    /// A run that has lost its lease reports an earlier event.
    Repeat(usize),
    EndEarly,
    Cancel,
    Reroll(usize),
}

struct World {
    raffle: Raffle,
    run: Run,
    attempt: u32,
    now: Timestamp,
    /// By place in the order.
    fitness: Vec<Fitness>,
    events: Vec<Event>,
    filed: Vec<Digest>,
    announcements: usize,
    pinged: Vec<MemberId>,
    unposted: Vec<Winners>,
    too_late: Vec<MemberId>,
    paid: Vec<MemberId>,
}

impl World {
    fn new(beacon: bool, winners: usize, fitness: Vec<Fitness>) -> Self {
        let terms = Terms {
            prize: "A mug".into(),
            description: None,
            winners,
            starts: START,
            ends: START + Duration::from_secs(3600),
            role: None,
            bonus: None,
            min_days: 0,
            beacon,
            prizes: None,
            coins: None,
            claim_within: None,
        };
        let raffle = Raffle {
            opening: None,
            extras: Default::default(),
            series: None,
            has_secrets: false,
            guild_id: GuildId(1),
            id: RaffleId(1),
            made_at: START,
            host: Person::new("Ann", None),
            terms,
            seed: Seed::from_bytes([1; 32]),
            channels: vec![ChannelId(1)],
            post_wanted: 1,
            post: None,
            stage: Stage::Open,
            entrants: fitness.len() as i64,
            total_weight: fitness.len() as i64,
        };
        Self {
            raffle,
            run: Run::new(1),
            attempt: 1,
            now: START,
            fitness,
            events: Vec::new(),
            filed: Vec::new(),
            announcements: 0,
            pinged: Vec::new(),
            unposted: Vec::new(),
            too_late: Vec::new(),
            paid: Vec::new(),
        }
    }

    fn upcoming(&self, count: usize) -> Vec<Prizewinner> {
        let used = self.raffle.stage.draw().map_or(0, |draw| draw.places_used);
        let entrant = |place| Prizewinner::new(place, MemberId(place as u64), String::new());
        (used + 1..=self.fitness.len())
            .take(count)
            .map(entrant)
            .collect()
    }

    fn start_run(&mut self, attempt: u32) {
        (self.run, self.attempt) = (Run::new(attempt), attempt);
    }

    fn task(&self) -> Task {
        self.raffle.next_step(&self.run, self.now).task
    }

    /// None when the task ends the run. Each try makes a record and a message of its own.
    fn carry_out(&mut self, luck: Luck) -> Option<Event> {
        self.now += Duration::from_secs(1);
        let hash = Digest::of(self.now.to_string());
        let filed = Filed::new(hash, String::new(), "test", GuildId(1), self.now);
        let channel = ChannelId(1);
        let message =
            MessageId((self.now.as_millisecond() - DISCORDS_EPOCH_MS).cast_unsigned() << 22);
        let event = match (self.task(), luck) {
            (Task::WaitUntil(time), _) => {
                self.now = self.now.max(time);
                self.start_run(1);
                return None;
            }
            (Task::RetryMessage | Task::RetryLookUp | Task::Done, _)
            | (Task::TurnWheel(_), Luck::Unanswered) => {
                self.start_run(self.attempt + 1);
                return None;
            }
            (Task::Close, _) => Event::TimeUp,
            (Task::Freeze, _) => Event::Frozen(filed),
            (Task::PostList(_), Luck::Good) => Event::ListPosted(Posting { channel, message }),
            (Task::PostList(_), Luck::Refused) => Event::ListFailed(Setback::Refused),
            (Task::PostList(_), Luck::Unanswered) => Event::ListFailed(Setback::Unconfirmed),
            (Task::FetchBeacon(round), Luck::Good) => {
                assert!(Beacon::due(round.number) <= self.now);
                Event::BeaconArrived(Beacon::quicknet(round.number, ""))
            }
            (Task::FetchBeacon(round), _) => Event::BeaconMissing(round),
            (Task::Draw(list, beacon), _) => {
                let needs_one = self.raffle.terms.beacon && self.raffle.entrants > 0;
                let round = needs_one.then(|| Beacon::round_after(list.posting.unwrap().message));
                assert_eq!(beacon.map(|it| it.round), round);
                Event::Drawn {
                    record: filed,
                    order: Vec::new(),
                }
            }
            (Task::CheckWinners { ahead }, _) => {
                let unchecked = self.raffle.stage.draw().unwrap().unchecked().cloned();
                let complete = luck == Luck::Good;
                let found = (unchecked.chain(self.upcoming(ahead)))
                    .map(|it| (it.place, self.fitness[it.place - 1]))
                    .take(if complete { usize::MAX } else { 1 })
                    .collect();
                Event::Checked { found, complete }
            }
            (Task::TurnWheel(plan), Luck::Good) if !plan.only_find => {
                Event::WheelShown(WheelShow {
                    channel,
                    message,
                    slice: 0,
                    stops_at: self.now + Duration::from_secs(5),
                })
            }
            (Task::TurnWheel(_), _) => Event::WheelSkipped,
            (Task::Announce, _) => Event::Announce,
            (Task::Pay, _) => {
                for place in Vec::from_iter(self.raffle.owed_coins().map(|(_, it)| it.place)) {
                    self.paid.push(MemberId(place as u64));
                    self.raffle.note_payment(place, Payment::Paid);
                }
                return None;
            }
            (Task::StopWheel(_), Luck::Good) => Event::WheelStopped,
            (Task::StopWheel(_), _) => Event::WheelNotStopped,
        };
        self.events.push(event.clone());
        Some(event)
    }

    fn store(&mut self, event: Event) {
        let before = self.raffle.stage.clone();
        let upcoming = self.upcoming(self.raffle.places_needed(&event));
        for effect in self.raffle.apply(event, upcoming, self.now).effects {
            match effect {
                Effect::File(filed) => self.filed.push(filed.hash),
                Effect::Notify(Notice::Winners(winners)) => {
                    self.announcements += usize::from(winners.opens && !winners.rerolled);
                    self.pinged.extend(&winners.members);
                    self.unposted.push(winners);
                }
                Effect::Amend { change, swaps, .. } if change.why == "unclaimed" => {
                    self.too_late.extend(swaps.iter().map(|(old, _)| old));
                }
                _ => {}
            }
        }
        let after = &self.raffle.stage;
        assert!(
            before
                .posting()
                .is_none_or(|it| after.posting() == Some(it))
        );
        assert!(!matches!(before, Stage::Cancelled(_)) || matches!(after, Stage::Cancelled(_)));
    }

    fn take(&mut self, turn: Turn) {
        match turn {
            Turn::Work(luck) => {
                if let Some(event) = self.carry_out(luck) {
                    self.run.note(&self.raffle, &event, self.now);
                    self.store(event);
                }
            }
            Turn::Crash => {
                self.carry_out(Luck::Good);
                self.start_run(self.attempt + 1);
            }
            Turn::Repeat(_) if self.events.is_empty() => {}
            Turn::Repeat(which) => self.store(self.events[which % self.events.len()].clone()),
            Turn::EndEarly => drop(self.raffle.end_early(self.now)),
            Turn::Cancel => {
                let is_public = self.raffle.stage.posting().is_some();
                assert!(self.raffle.cancel().is_err() || !is_public);
            }
            Turn::Reroll(place) => {
                if let Ok(places) = self.raffle.to_reroll(Reroll::One(MemberId(place as u64))) {
                    let (upcoming, now) = (self.upcoming(places.len()), self.now);
                    let change = |what| Change::new(now, None, "", what);
                    self.raffle.reroll(&places, upcoming, change).unwrap();
                }
            }
        }
        let stored = Stage::try_from(StageColumns::from(&self.raffle.stage));
        assert_eq!(stored.unwrap(), self.raffle.stage);
    }

    #[track_caller]
    fn work_until(&mut self, luck: Luck, is_there: impl Fn(Task) -> bool) {
        for _ in 0..40 {
            if is_there(self.task()) {
                return;
            }
            self.take(Turn::Work(luck));
        }
        panic!("stuck at {:?} in {:?}", self.task(), self.raffle.stage);
    }
}

fn turn() -> impl Strategy<Value = Turn> {
    prop_oneof![
        16 => Just(Turn::Work(Luck::Good)),
        6 => Just(Turn::Work(Luck::Refused)),
        4 => Just(Turn::Work(Luck::Unanswered)),
        4 => Just(Turn::Crash),
        8 => any::<usize>().prop_map(Turn::Repeat),
        1 => Just(Turn::EndEarly),
        1 => Just(Turn::Cancel),
        4 => (1..6usize).prop_map(Turn::Reroll),
    ]
}

fn fitness() -> impl Strategy<Value = Fitness> {
    prop_oneof![2 => Just(Fitness::Fit), 1 => Just(Fitness::Left), 1 => Just(Fitness::LostRole)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_happens_it_ends_with_one_of_everything(
        beacon: bool,
        prizes in 1..4usize,
        fitness in prop::collection::vec(fitness(), 0..10),
        turns in prop::collection::vec(turn(), 0..80),
    ) {
        let mut world = World::new(beacon, prizes, fitness);
        turns.into_iter().for_each(|turn| world.take(turn));
        world.work_until(Luck::Good, |task| matches!(task, Task::Done));

        let stage = &world.raffle.stage;
        let hashes = [stage.list().map(|list| list.hash), stage.record()];
        prop_assert_eq!(&world.filed, &Vec::from_iter(hashes.into_iter().flatten()));
        let Stage::Announced(draw) = stage else {
            prop_assert!(matches!(stage, Stage::Cancelled(_)));
            prop_assert_eq!((world.announcements, world.pinged.len()), (0, 0));
            return Ok(());
        };
        prop_assert_eq!((world.announcements, draw.wheel), (1, None));
        prop_assert_eq!(draw.list.posting.is_some(), !world.fitness.is_empty());
        prop_assert!(draw.winners.len() == prizes || draw.places_used == world.fitness.len());
        prop_assert!(draw.winners.iter().all(|it| world.pinged.contains(&it.member)));
        for member in &world.pinged {
            prop_assert_eq!(world.fitness[member.0 as usize - 1], Fitness::Fit);
            prop_assert_eq!(world.pinged.iter().filter(|&it| it == member).count(), 1);
        }
    }
}

fn with_its_list_refused(beacon: bool) -> World {
    let mut world = World::new(beacon, 1, vec![Fitness::Fit; 3]);
    world.work_until(Luck::Good, |task| matches!(task, Task::PostList(_)));
    world.take(Turn::Work(Luck::Refused));
    world.work_until(Luck::Good, |task| matches!(task, Task::RetryMessage));
    world
}

#[test]
fn without_a_beacon_a_refused_list_follows_the_announcement() {
    let mut world = with_its_list_refused(false);
    assert_eq!(
        (world.announcements, world.raffle.stage.posting()),
        (1, None)
    );
    world.work_until(Luck::Good, |task| matches!(task, Task::Done));
    assert!(world.raffle.stage.posting().is_some());
}

#[test]
fn with_a_beacon_a_refused_list_holds_up_the_draw_and_allows_cancelling() {
    let mut world = with_its_list_refused(true);
    assert_eq!(world.raffle.stage.record(), None);
    world.raffle.cancel().unwrap();
}

#[test]
fn columns_that_fit_no_stage_are_an_error() {
    let hash = Some(Digest::of("a record"));
    for stage in [Stage::Open, Stage::Closed, Stage::Cancelled(None)] {
        let mut columns = StageColumns::from(&stage);
        columns.record = hash;
        assert!(Stage::try_from(columns).is_err());
    }
    let mut columns = StageColumns::from(&with_its_list_refused(false).raffle.stage);
    columns.list = None;
    let error = Stage::try_from(columns).unwrap_err();
    assert_eq!(
        error.to_string(),
        "a raffle is stored as Announced, but its other columns do not fit that"
    );
}

//! A class over a term: any mix of spins, groups, absences and edits, against a teacher's own notes.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::engine::fair::Seed;
use crate::engine::wheel::Weight;
use crate::record::SpinInputs;

#[derive(Clone, Debug)]
enum Step {
    /// `/wheel spin` for so many, or with false `Spin again`.
    Spin(bool, usize),
    Absent(Index),
    Add,
    Remove(Index),
    Respell(Index),
}

#[derive(Default)]
struct Class {
    names: Vec<Name>,
    turns: Turns,
    seeds: u64,
    /// Those of the latest group who are present.
    group: Vec<Entrant>,
    /// The teacher's notes: who has missed a turn, and how many turns each has had.
    missed: BTreeSet<Entrant>,
    had: BTreeMap<Entrant, i32>,
}

impl Class {
    fn add(&mut self) {
        self.seeds += 1;
        self.names.push(Name {
            label: format!("Pupil {}", self.seeds),
            weight: Weight::ONE,
            member: None,
        });
    }

    fn draw(&mut self, wanted: usize, sitting_out: &[Entrant]) -> Vec<Entrant> {
        let mut request = SpinRequest::new(Mode::EveryoneOnce, wanted);
        let names = self
            .names
            .iter()
            .filter(|it| !sitting_out.contains(&it.entrant()));
        let entries = self.turns.line_up(names, &mut request);
        let present = BTreeSet::from_iter(entries.iter().map(|it| Entrant::of(&it.who)));
        self.seeds += 1;
        let spin = SpinInputs::new(request, entries).draw(Seed::numbered(self.seeds));
        let winners = Vec::from_iter(spin.winners.iter().map(|it| Entrant::of(&it.who)));
        assert_eq!(
            BTreeSet::from_iter(&winners).len(),
            wanted.min(present.len())
        );

        let owed = BTreeSet::from_iter(self.missed.intersection(&present).cloned());
        assert!(
            winners.iter().take(owed.len()).all(|it| owed.contains(it)),
            "the absent come first"
        );
        let waiting = present
            .iter()
            .filter(|it| !self.turns.called.contains(it) || owed.contains(it));
        let waiting = BTreeSet::from_iter(waiting);
        let in_turn = winners
            .iter()
            .take(waiting.len())
            .all(|it| waiting.contains(it));
        assert!(in_turn, "nobody is called again while someone waits");

        let before_new_cycle = self.turns.advance(&spin);
        assert_eq!(
            before_new_cycle,
            Some(waiting.len()).filter(|&it| it < winners.len())
        );
        for winner in &winners {
            self.missed.remove(winner);
            *self.had.entry(winner.clone()).or_default() += 1;
        }
        winners
    }

    fn take(&mut self, step: &Step) {
        match *step {
            Step::Spin(is_new_wheel, wanted) => {
                if is_new_wheel {
                    self.turns.removed.clear();
                }
                self.group = self.draw(wanted, &[]);
            }
            Step::Absent(at) if !self.group.is_empty() => {
                let absent = self.group.remove(at.index(self.group.len()));
                let ticks = self.turns.called.len();
                self.turns
                    .note_absence(absent.clone(), Timestamp::UNIX_EPOCH);
                *self.had.entry(absent.clone()).or_default() -= 1;
                self.missed.insert(absent);
                let group = self.group.clone();
                let is_free = |it: Entrant| self.turns.can_call(&it) && !group.contains(&it);
                if self.names.iter().map(Name::entrant).any(is_free) {
                    let stand_in = self.draw(1, &group);
                    self.group.extend(stand_in);
                }
                assert!(
                    self.turns.called.len() + 1 >= ticks,
                    "an absence wipes no ticks"
                );
            }
            Step::Absent(_) => {}
            Step::Add => self.add(),
            Step::Remove(_) | Step::Respell(_) if self.names.len() < 2 => {}
            Step::Remove(at) => {
                let gone = self.names.remove(at.index(self.names.len())).entrant();
                self.turns.follow_edit(&self.names, &[]);
                self.missed.remove(&gone);
                self.group.clear();
            }
            Step::Respell(at) => {
                let name = at.get_mut(&mut self.names);
                let old = name.entrant();
                name.label += "'";
                let (new, was_called) = (name.entrant(), self.turns.called.contains(&old));
                self.turns
                    .follow_edit(&self.names, &[(old.clone(), new.clone())]);
                assert_eq!(self.turns.called.contains(&new), was_called);
                if self.missed.remove(&old) {
                    self.missed.insert(new);
                }
                self.group.clear();
            }
        }
        assert!(
            BTreeSet::from_iter(self.turns.owed.iter().map(|it| it.who.clone())) == self.missed
        );
    }
}

fn class_of(size: usize) -> Class {
    let mut class = Class::default();
    (0..size).for_each(|_| class.add());
    class
}

fn steps() -> impl Strategy<Value = Step> {
    prop_oneof![
        5 => (any::<bool>(), 1_usize..4).prop_map(|(is_new, wanted)| Step::Spin(is_new, wanted)),
        4 => any::<Index>().prop_map(Step::Absent),
        1 => Just(Step::Add),
        1 => any::<Index>().prop_map(Step::Remove),
        1 => any::<Index>().prop_map(Step::Respell),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whoever_was_absent_is_called_first(size in 1_usize..7, steps in prop::collection::vec(steps(), 0..40)) {
        let mut class = class_of(size);
        steps.iter().for_each(|step| class.take(step));
    }

    /// Each lesson is one `/wheel spin`, whose pupil may be absent, and perhaps one more spin.
    #[test]
    fn over_a_term_everyone_has_as_many_turns(size in 2_usize..7, lessons: Vec<(bool, bool, Index)>) {
        let mut class = class_of(size);
        for (is_absent, goes_on, at) in lessons {
            class.take(&Step::Spin(true, 1));
            if is_absent && class.missed.is_empty() && class.turns.called.contains(&class.group[0]) {
                class.take(&Step::Absent(at));
            }
            if goes_on {
                class.take(&Step::Spin(false, 1));
            }
        }
        while !class.missed.is_empty() || class.turns.called.len() < size {
            class.take(&Step::Spin(true, 1));
        }
        prop_assert_eq!(BTreeSet::from_iter(class.had.values()).len(), 1, "{:?}", class.had);
    }
}

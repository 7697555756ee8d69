//! The cost of a spin: `cargo bench --bench wheel`. `docs/performance.md` has the figures.

mod clock;

use std::hint::black_box;
use std::time::Duration;

use clock::clock;
use croupier::engine::fair::Seed;
use croupier::engine::wheel::{Mode, Weight};
use croupier::input::list::{self, Options};
use croupier::picture::wheel::{self, Plot, Slice};
use croupier::record::{Entry, Game, Person, Record, SpinInputs, SpinRequest};
use jiff::Timestamp;

const RUNS: usize = 7;

fn main() {
    for names in [50, 5_000] {
        pictures("1 winner", names, |order| Plot::one(order[0]));
    }
    for (winners, names) in [(5, 50), (5, 100_000), (1_000, 100_000)] {
        let plot = |order: Vec<_>| Plot::winners(order[..winners].to_vec(), false);
        pictures(&format!("{winners} winners"), names, plot);
    }
    for names in [50, 100_000] {
        pictures("the last standing", names, |order| {
            Plot::last_standing(order, 1)
        });
    }
    let [tenth, whole] = [10_000, 100_000].map(|entries| draws(entries, entries / 100));
    println!(
        "the whole over the tenth: {:.1} times",
        whole.div_duration_f64(tenth)
    );
}

/// `plot` is given every place, in another order for each run.
fn pictures(show: &str, names: usize, plot: impl Fn(Vec<usize>) -> Plot) {
    let labels: Vec<_> = (0..names).map(name).collect();
    let slices = labels.iter().zip(0..).map(|(label, entrant)| Slice {
        label,
        weight: Weight::ONE,
        entrant,
    });
    let slices: Vec<_> = slices.collect();
    // A prime stride visits every place once.
    let order = |run| (0..names).map(move |n| (run * names / RUNS + n * 7919) % names);
    let plots: [_; RUNS] = std::array::from_fn(|run| plot(order(run).collect()));
    let report = |kind: &str, draw: fn(&[Slice], &Plot) -> Vec<u8>| {
        let mut largest = 0;
        let time = median(|run| largest = largest.max(draw(&slices, &plots[run]).len()));
        let megabytes = largest as f64 / 1e6;
        println!("{kind}, {show} of {names} names: {time:.0?}, at most {megabytes:.2} MB");
    };
    report("GIF", |slices, plot| wheel::animation(slices, plot).gif);
    report("still", wheel::still);
}

fn draws(entries: usize, winners: usize) -> Duration {
    let line = |n| format!("{} *{}\n", name(n), 1 + n % 97);
    let text: String = (0..entries).map(line).collect();
    let time = median(|_| drop(black_box(read_and_draw(&text, winners))));
    println!("read {entries} weighted entries, draw {winners} and seal the record: {time:.0?}");
    time
}

fn read_and_draw(text: &str, wanted: usize) -> Record {
    let list = list::read_text(text, &Options::default()).expect("the list is well formed");
    let entries = list.items.into_iter().map(|item| Entry {
        who: Person::new(item.label, None),
        weight: item.weight,
    });
    let request = SpinRequest::new(Mode::NoRepeat, wanted);
    let spin = SpinInputs::new(request, entries.collect()).draw(Seed::fresh());
    assert_eq!(spin.winners.len(), wanted);
    Record::seal(Game::Spin(spin), None, Timestamp::now())
}

fn name(n: usize) -> String {
    let names = ["Ann Lee", "Bartholomew", "Chloé", "Dmitri", "Eve Okafor"];
    format!("{} {n}", names[n % names.len()])
}

fn median(mut work: impl FnMut(usize)) -> Duration {
    let mut times: [_; RUNS] = std::array::from_fn(|run| {
        let start = clock();
        work(run);
        clock() - start
    });
    times.sort();
    times[RUNS / 2]
}

use std::f64::consts::TAU;

use resvg::tiny_skia::Pixmap;

use super::board::Page;
use super::layout::Layout;
use super::script::{PAGE_TIME, Verdict};
use super::style::{BANNER, COLORS, PANEL, RADIUS, SIZE, WIDTH};
use super::*;
use crate::engine::fair::{Seed, Stream};
use crate::picture::svg::Color;

/// Pixels are read this far from the center: past the labels' ends, short of the pointer.
const RING: f64 = RADIUS - 16.0;

fn slices(weights: impl IntoIterator<Item = u128>) -> Vec<Slice<'static>> {
    let slice = |(entrant, millionths)| Slice {
        label: "Ann",
        weight: Weight::from_millionths(millionths).unwrap(),
        entrant,
    };
    weights.into_iter().enumerate().map(slice).collect()
}

fn layout(slices: &[Slice]) -> Layout {
    Layout::new(slices.iter().map(|slice| slice.weight), COLORS.len())
}

fn color_of(slices: &[Slice], slice: usize) -> Color {
    COLORS[layout(slices).stripe_of(slice).color]
}

fn random_slices(random: &mut Stream, count: usize, lightest: u128) -> Vec<Slice<'static>> {
    slices((0..count).map(|_| lightest + random.below(1000)))
}

/// The share of the whole weight that `some` slices have.
fn share(some: &[Slice], all: &[Slice]) -> f64 {
    let sum = |slices: &[Slice]| slices.iter().map(|s| s.weight.millionths()).sum::<u128>();
    sum(some) as f64 / sum(all) as f64
}

/// A GIF as a viewer shows it.
struct Film {
    colors: Vec<[u8; 3]>,
    frames: Vec<Vec<u8>>,
    delays: Vec<u16>,
}

impl Film {
    fn of(gif: &[u8]) -> Self {
        let decoder = gif::Decoder::new(gif).unwrap();
        let colors = decoder.global_palette().unwrap().as_chunks().0.to_vec();
        let (mut frames, mut delays) = (Vec::new(), Vec::new());
        let mut canvas = vec![0; SIZE.0 * SIZE.1];
        for frame in decoder.into_iter().map(Result::unwrap) {
            assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
            let clear = frame.transparent.unwrap();
            let rows = canvas.chunks_mut(WIDTH).skip(frame.top.into());
            for (row, new) in rows.zip(frame.buffer.chunks(frame.width.into())) {
                let row = &mut row[frame.left.into()..];
                for at in 0..new.len() {
                    if new[at] != clear {
                        row[at] = new[at];
                    }
                }
            }
            frames.push(canvas.clone());
            delays.push(frame.delay);
        }
        Self {
            colors,
            frames,
            delays,
        }
    }

    /// The frames that stay long enough to be read.
    fn pauses(&self) -> Vec<usize> {
        (0..self.frames.len())
            .filter(|&frame| self.delays[frame] >= 50)
            .collect()
    }

    /// Checks that `frame` rests on `wheel[slice]`, lit in `color`, and that the wheel came to it.
    fn assert_stops(&self, frame: usize, wheel: &[Slice], slice: usize, color: Color) {
        let [ahead, behind] = [1.0, -1.0].map(|way| self.reach(frame, color, way));
        assert!(ahead > 0.002 && behind > 0.002, "{ahead} {behind}");
        let arc = share(&wheel[slice..=slice], wheel);
        assert!(
            (ahead + behind - arc).abs() < 0.004,
            "{ahead} {behind} {arc}"
        );

        // The frame before, in which no slice is dimmed, has the whole wheel in the same place.
        let pointer = share(&wheel[..slice], wheel) + behind;
        for other in 0..wheel.len() {
            let middle = share(&wheel[..other], wheel).midpoint(share(&wheel[..=other], wheel));
            assert_eq!(
                self.color(frame - 1, middle - pointer),
                color_of(wheel, other)
            );
        }
    }

    /// The color of the wheel at `turns` clockwise from the pointer.
    fn color(&self, frame: usize, turns: f64) -> Color {
        let (sin, cos) = (turns * TAU).sin_cos();
        let [x, y] = [cos, sin].map(|part| (WIDTH as f64 / 2.0 + RING * part) as usize);
        let index = self.frames[frame][(BANNER + y) * WIDTH + x];
        Color(self.colors[usize::from(index)])
    }

    /// How far `color` reaches from the pointer, clockwise (1) or the other way (-1).
    fn reach(&self, frame: usize, color: Color, way: f64) -> f64 {
        let mut steps = (0..2000).map(|step| f64::from(step) / 2000.0);
        let end = steps.find(|turns| self.color(frame, way * turns) != color);
        end.unwrap_or(1.0)
    }
}

#[test]
fn the_last_frame_has_the_pointer_inside_the_winners_slice() {
    let mut random = Seed::from_bytes([1; 32]).stream();
    for count in [2, 25] {
        let slices = random_slices(&mut random, count, 500);
        let winner = random.index(count);
        let film = Film::of(&animation(&slices, &Plot::one(winner)).gif);
        film.assert_stops(
            film.frames.len() - 1,
            &slices,
            winner,
            color_of(&slices, winner),
        );
    }
}

#[test]
fn the_wheel_stops_on_each_winner_and_loses_all_their_slices() {
    let mut slices = slices([2, 3, 4, 5, 6, 7]);
    slices[1].entrant = 4;
    let film = Film::of(&animation(&slices, &Plot::winners(vec![4, 3], false)).gif);
    let [first, second, _result] = film.pauses()[..] else {
        panic!("{:?}", film.delays);
    };
    film.assert_stops(first, &slices, 4, color_of(&slices, 4));
    let rest = [0, 2, 3, 5].map(|place| slices[place]);
    film.assert_stops(second, &rest, 2, color_of(&rest, 2));
}

#[test]
fn winners_who_stay_or_win_again_keep_their_slices() {
    let slices = slices([1; 3]);
    let wheels = |plot| {
        Vec::from_iter(
            Script::new(&slices, &plot)
                .rounds
                .into_iter()
                .map(|it| it.wheel),
        )
    };
    assert_eq!(wheels(Plot::winners(vec![1, 2], true)), [[0, 1, 2]; 2]);
    assert_eq!(
        wheels(Plot::winners(vec![1, 2, 1], false)),
        [&[0, 1, 2][..], &[0, 1, 2], &[0, 1]]
    );
}

#[test]
fn the_last_losers_go_dark_one_by_one() {
    let slices = slices([2, 3, 4]);
    let film = Film::of(&animation(&slices, &Plot::last_standing(vec![2, 0, 1], 1)).gif);
    let [first, second, result] = film.pauses()[..] else {
        panic!("{:?}", film.delays);
    };
    film.assert_stops(first, &slices, 1, PANEL);
    film.assert_stops(second, &[slices[0], slices[2]], 0, PANEL);
    assert_eq!(film.reach(result, COLORS[0], 1.0), 1.0);
}

#[test]
fn names_leave_from_the_end_of_the_order_until_the_survivors_are_left() {
    for (count, survivors) in [(2, 1), (6, 1), (7, 2), (50, 1), (50, 30), (5_000, 1)] {
        let slices = slices(vec![1; count]);
        let order: Vec<_> = (0..count).map(|n| (3 + n * 7919) % count).collect();
        let first = |n: usize| {
            let mut places = order[..n].to_vec();
            places.sort();
            places
        };
        let plot = Plot::last_standing(order.clone(), survivors);
        let script = Script::new(&slices, &plot);
        let mut left = count;
        for round in &script.rounds {
            let Verdict::Leaves { from, to } = round.verdict else {
                panic!("{:?}", round.verdict);
            };
            assert_eq!((from, round.stop), (left, order[left - 1]));
            assert_eq!(round.wheel, first(left));
            assert!(to < from && (to + 1 == from || to >= survivors + 4));
            left = to;
        }
        assert_eq!(left, survivors);
        assert_eq!(script.last_wheel, first(survivors));
    }
}

#[test]
fn pages_list_every_winner_after_the_first_and_count_those_to_come() {
    for (count, prizes) in (1..45)
        .chain([1_000])
        .flat_map(|n| [(n, 0), (n, 3), (n, n)])
    {
        let plot =
            Plot::winners((0..count).collect(), false).with_prizes(vec!["Pie".into(); prizes]);
        let mut next = 1;
        for page in Page::all(&plot) {
            assert_eq!(
                (page.ranks.start, page.ranks.end + page.more),
                (next, count)
            );
            assert!(page.row_ends().all(|end| end <= SIZE.1));
            next = page.ranks.end;
        }
        assert_eq!(next, count);
    }
}

#[test]
fn the_result_names_each_winner_with_their_prize() {
    // These slices are too thin for labels, so only a winner's name is drawn.
    let slices = slices([1; 200]);
    for count in [3, 7] {
        let places: Vec<_> = (0..count).map(|rank| 20 * rank).collect();
        let prizes = vec!["Pie".to_owned(); count];
        let result = |slices: &[Slice], prizes| {
            let plot = Plot::winners(places.clone(), false).with_prizes(prizes);
            let script = Script::new(slices, &plot);
            tableau::finale(&script, &Scene::new(slices, &script.last_wheel)).concat()
        };
        for (rank, &place) in places.iter().enumerate() {
            let (mut slices, mut prizes) = (slices.clone(), prizes.clone());
            (slices[place].label, prizes[rank]) = ("Zed", "Cake".into());
            let svg = result(&slices, prizes);
            let (_, after_name) = svg.split_once(">Zed<").unwrap();
            let (between, _) = after_name.split_once(">Cake<").unwrap();
            assert!(!between.contains(">Ann<") && !between.contains(">Pie<"));
        }
    }
}

#[test]
fn many_winners_are_shown_page_after_page() {
    let show = animation(&slices([1; 200]), &Plot::winners((0..150).collect(), false));
    let film = Film::of(&show.gif);
    let pauses = film.pauses();
    let mut pictures: Vec<_> = pauses.iter().map(|&frame| &film.frames[frame]).collect();
    // The result is the first page again.
    assert!(pictures.pop() == Some(pictures[1]));
    pictures.dedup();
    assert_eq!(pictures.len(), 1 + 5);
    assert_plays_once_in_time(&show, &film);
}

#[test]
fn every_script_fits_its_time() {
    for count in (1..=30).chain([120, 1_000]) {
        let slices = slices(vec![1; count]);
        let layout = layout(&slices);
        for winners in (1..=count.min(12)).chain([count / 2 + 1, count]) {
            let picks = Plot::winners((0..winners).collect(), false);
            for plot in [picks, Plot::last_standing((0..count).collect(), winners)] {
                let script = Script::new(&slices, &plot);
                let steps = motion::steps(&layout, 0.3, 0, script.spin);
                assert!(steps.iter().all(|step| step.delay >= 5));
                let round = steps.iter().map(|step| step.delay).sum::<u16>() + script.pause;
                let pages = PAGE_TIME * script.pages.len() as u16;
                assert!(
                    round * script.rounds.len() as u16 + pages <= 990,
                    "{plot:?}"
                );
            }
        }
    }
}

fn assert_plays_once_in_time(show: &Animation, film: &Film) {
    assert!(!show.gif.windows(8).any(|bytes| bytes == b"NETSCAPE"));
    let (_, delays) = film.delays.split_last().unwrap();
    let time: u64 = delays.iter().copied().map(u64::from).sum();
    assert_eq!(Duration::from_millis(10 * time), show.duration);
    assert!(show.duration <= Duration::from_secs(10));
}

#[test]
fn the_first_frame_is_the_same_for_every_plot() {
    let slices = slices([1, 2]);
    let plots = [
        Plot::one(0),
        Plot::winners(vec![1, 0], false).with_prizes(vec!["Pie".into()]),
        Plot::last_standing(vec![1, 0], 1),
    ];
    let [one, several, last] = plots.map(|plot| {
        let gif = animation(&slices, &plot).gif;
        let first = gif::Decoder::new(&gif[..]).unwrap().into_iter().next();
        first.unwrap().unwrap().buffer
    });
    assert_eq!(one.len(), SIZE.0 * SIZE.1);
    assert!(one == several && one == last);
}

#[test]
fn a_wheel_of_thousands_passes_the_last_names_one_by_one() {
    let layout = layout(&slices(vec![1; 100_000]));
    let steps = motion::steps(&layout, 0.0, 99_998, 350);
    let passed: Vec<_> = steps
        .iter()
        .map(|step| layout.slice_at(step.angle))
        .collect();
    assert!(passed.ends_with(&[1, 0, 99_999]), "{passed:?}");
}

#[test]
fn a_spin_of_fifty_long_names_is_under_a_megabyte() {
    let labels: Vec<_> = (0..50).map(|n| format!("{n} Bartholomew Okafor")).collect();
    let named = slices([1; 50]).into_iter().zip(&labels);
    let slices: Vec<_> = named
        .map(|(slice, label)| Slice { label, ..slice })
        .collect();
    assert!(animation(&slices, &Plot::one(1)).gif.len() <= 1_000_000);
}

#[test]
fn the_resting_angle_is_inside_a_slice_however_thin() {
    let mut random = Seed::from_bytes([2; 32]).stream();
    for count in (1..200).chain([5_000, 100_000]) {
        let slices = random_slices(&mut random, count, 1);
        let layout = layout(&slices);
        for winner in [0, random.index(count), count - 1] {
            let rest = layout.rest(winner);
            assert!(share(&slices[..winner], &slices) < rest);
            assert!(rest < share(&slices[..=winner], &slices));
            assert_eq!(layout.slice_at(rest), winner);
        }
    }
}

#[test]
fn neighbors_differ_in_color_all_the_way_round() {
    for count in (2..=130).chain([5_000]) {
        let stripes = layout(&slices(vec![1; count])).stripes;
        assert!(count > 100 || stripes.len() == count);
        for (stripe, next) in stripes.iter().zip(stripes.iter().cycle().skip(1)) {
            assert_ne!(stripe.color, next.color, "{count} slices");
        }
    }
}

#[test]
fn a_spin_slows_down_and_plays_once() {
    let spin = animation(&slices([1, 1]), &Plot::one(1));
    let film = Film::of(&spin.gif);
    assert_plays_once_in_time(&spin, &film);
    let last = film.frames.len() - 1;

    // An edge between the two halves passes every half turn.
    let edge = |frame| film.reach(frame, film.color(frame, 0.0), 1.0);
    let speed = |frame| (edge(frame + 1) - edge(frame)).rem_euclid(0.5);
    let speeds: Vec<_> = (1..last - 1).rev().step_by(10).map(speed).collect();
    assert!(speeds.is_sorted_by(|a, b| a < b), "{speeds:?}");
    assert!(speeds[0] < 0.005 && speeds[speeds.len() - 1] > 0.05);
}

#[test]
fn a_name_that_no_font_covers_is_drawn_as_its_number() {
    let still_with = |label| {
        let mut slices = slices([1; 12]);
        slices[11].label = label;
        still(&slices, &Plot::one(11))
    };
    // Unicode has no letter at U+0378.
    assert!(still_with("Bob \u{378}") == still_with("#12"));
    assert!(still_with("Bob") != still_with("#12"));
}

#[test]
fn extreme_wheels_are_drawn() {
    let long = "</svg>\u{202E}\0".repeat(25);
    let mut lopsided = slices(vec![1_000_000_000_000_000; 100_000]);
    lopsided[99_999] = Slice {
        label: &long,
        ..slices([1])[0]
    };
    for slices in [slices([1]), lopsided] {
        let winner = slices.len() - 1;
        let picture = Pixmap::decode_png(&still(&slices, &Plot::one(winner))).unwrap();
        let banner = picture.pixel(picture.width() / 2, 20).unwrap();
        let lit = Color([banner.red(), banner.green(), banner.blue()]);
        assert_eq!(lit, color_of(&slices, winner));
    }
}

//! How the wheel slows down. The angle under the pointer falls, as the wheel turns clockwise.

use std::f64::consts::TAU;

use super::layout::Layout;
use super::style::RADIUS;

/// Delays are in hundredths of a second. At speed, the eye cannot follow a slice from one frame to
/// the next, and misses none.
const FAST_DELAY: u16 = 7;
const SLOW_DELAY: u16 = 5;
/// In turns a second, the speed below which the eye follows a wheel of many slices.
const SLOW: f64 = 0.45;
/// A move of the rim by less than this many pixels is not worth a frame.
const SMALLEST_MOVE: f64 = 2.0;
/// A spin makes a whole turn for each span of this length, and then part of one.
const LAP_TIME: u16 = 150;
const EASING: f64 = 2.6;
/// The wheel would seem to stop at once on a slice thinner than this, so it creeps there.
const SLIVER: f64 = 1.0 / 300.0;
/// The delays on the slices just before the stop, the nearest first.
const CREEP: [u16; 3] = [26, 18, 12];

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub angle: f64,
    pub delay: u16,
    /// Whether the eye can follow the slices.
    pub slow: bool,
}

/// The frames from the angle `from` until just before the wheel rests on `stop`. They last `time`.
pub fn steps(layout: &Layout, from: f64, stop: usize, time: u16) -> Vec<Step> {
    let creep = if time >= LAP_TIME {
        creep(layout, stop)
    } else {
        Vec::new()
    };
    let to = creep.first().map_or(layout.rest(stop), |step| step.angle);
    let time = time - creep.iter().map(|step| step.delay).sum::<u16>();
    let slow_speed = if layout.has_few() {
        f64::INFINITY
    } else {
        SLOW
    };
    [slow_down(from, to, time, slow_speed), creep].concat()
}

fn slow_down(from: f64, to: f64, time: u16, slow_speed: f64) -> Vec<Step> {
    // Even the shortest spin is seen to move.
    let least = f64::from(time / LAP_TIME).max(0.25);
    let way = least + (from - to - least).rem_euclid(1.0);
    let angle_at = |now: u16| to + way * (1.0 - f64::from(now) / f64::from(time)).powf(EASING);
    let mut steps: Vec<Step> = Vec::new();
    let mut now = 0;
    while now < time {
        let angle = angle_at(now);
        let slow = 100.0 * (angle - angle_at(now + 1)) < slow_speed;
        let delay = if slow { SLOW_DELAY } else { FAST_DELAY }.min(time - now);
        let unseen = |last: &Step| (last.angle - angle) * TAU * RADIUS < SMALLEST_MOVE;
        match steps.last_mut() {
            // Viewers stretch a very short delay, which would make the show run over.
            Some(last) if unseen(last) || delay < SLOW_DELAY => last.delay += delay,
            _ => steps.push(Step { angle, delay, slow }),
        }
        now += delay;
    }
    steps
}

fn creep(layout: &Layout, stop: usize) -> Vec<Step> {
    let nearby = |distance: usize| (stop + distance) % layout.slice_count();
    if (0..=CREEP.len()).any(|distance| layout.width(nearby(distance)) >= SLIVER) {
        return Vec::new();
    }
    let step = |(before, &delay): (usize, &u16)| Step {
        angle: layout.rest(nearby(before + 1)),
        delay,
        slow: true,
    };
    CREEP.iter().enumerate().rev().map(step).collect()
}

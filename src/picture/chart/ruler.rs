//! An axis: where a value lies on it, and its round ticks.

use super::Scale;
use crate::text;

const MOST_TICKS: f64 = 6.0;

pub struct Ruler {
    scale: Scale,
    /// The ends, after any logarithm.
    low: f64,
    high: f64,
}

impl Ruler {
    /// A ruler for `values`, with `padding` as a share of its length at each end that is not 0.
    pub fn fitting(values: impl Iterator<Item = f64>, scale: Scale, padding: f64) -> Self {
        let mut ruler = Self {
            scale,
            low: f64::INFINITY,
            high: f64::NEG_INFINITY,
        };
        for value in values
            .map(|value| Self::straighten(scale, value))
            .filter(|value| value.is_finite())
        {
            (ruler.low, ruler.high) = (ruler.low.min(value), ruler.high.max(value));
        }
        if ruler.low > ruler.high {
            (ruler.low, ruler.high) = (0.0, 1.0);
        } else if ruler.low == ruler.high {
            let room = (ruler.low.abs() / 10.0).max(0.01);
            (ruler.low, ruler.high) = (ruler.low - room, ruler.high + room);
        }
        let pad = padding * (ruler.high - ruler.low);
        ruler.low -= if ruler.low == 0.0 { 0.0 } else { pad };
        ruler.high += pad;
        ruler
    }

    fn straighten(scale: Scale, value: f64) -> f64 {
        if scale == Scale::Log {
            value.log10()
        } else {
            value
        }
    }

    /// Where `value` lies between the ruler's ends, which are drawn at `from` and `to`.
    pub fn place(&self, value: f64, (from, to): (f64, f64)) -> Option<f64> {
        let share = (Self::straighten(self.scale, value) - self.low) / (self.high - self.low);
        share
            .is_finite()
            .then(|| from + share.clamp(0.0, 1.0) * (to - from))
    }

    pub fn ticks(&self) -> Vec<(f64, String)> {
        let finest = if self.scale == Scale::Count { 1.0 } else { 0.0 };
        let rough = ((self.high - self.low) / MOST_TICKS).max(finest);
        let power = 10_f64.powf(rough.log10().floor());
        let step = match self.scale {
            Scale::Log => (rough - 0.4).ceil().max(1.0),
            _ => [1.0, 2.0, 5.0]
                .into_iter()
                .map(|times| times * power)
                .find(|&step| step >= rough)
                .unwrap_or(10.0 * power),
        };
        let steps = (self.low / step).ceil() as i64..=(self.high / step).floor() as i64;
        let tick = |at: i64| match self.scale {
            Scale::Log => (10_f64.powf(at as f64 * step), 10_f64.powf(at as f64 * step)),
            _ => (at as f64 * step, step),
        };
        steps
            .map(tick)
            .map(|(value, step)| (value, self.label(value, step)))
            .collect()
    }

    /// `value`, with as many decimals as a difference of `step` needs.
    fn label(&self, value: f64, step: f64) -> String {
        let (value, step, unit) = match self.scale {
            Scale::Percent => (100.0 * value, 100.0 * step, "%"),
            _ if step >= 1e6 => (value / 1e6, step / 1e6, "M"),
            _ if step >= 1e3 || value >= 1e5 => (value / 1e3, step / 1e3, "k"),
            _ => (value, step, ""),
        };
        match (-step.log10() - 1e-9).ceil().clamp(0.0, 6.0) as usize {
            _ if value == 0.0 && self.scale != Scale::Percent => "0".into(),
            0 => format!("{}{unit}", text::thousands(value.round() as i64)),
            decimals => format!("{value:.decimals$}{unit}"),
        }
    }
}

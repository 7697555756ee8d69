//! Drawing a wheel, for a spin or a raffle.

use std::time::Duration;

use super::Bot;
use crate::casino::Result;
use crate::engine::wheel::Weight;
use crate::picture::wheel::{self, Plot, Slice};

/// Time for a phone to load an animation, before its own time starts.
const LOADING: Duration = Duration::from_millis(1200);

pub struct WheelPicture {
    /// Each with its label, its weight and its entrant, as in a [`Slice`].
    pub slices: Vec<(String, Weight, usize)>,
    pub plot: Plot,
}

impl WheelPicture {
    /// A GIF, and for how long it turns once it is posted.
    pub async fn turning(self, bot: &Bot) -> Result<(Vec<u8>, Duration)> {
        let animation = self.paint(bot, wheel::animation).await?;
        Ok((animation.gif, animation.duration + LOADING))
    }

    /// A PNG.
    pub async fn at_rest(self, bot: &Bot) -> Result<Vec<u8>> {
        self.paint(bot, wheel::still).await
    }

    async fn paint<T: Send + 'static>(
        self,
        bot: &Bot,
        painter: fn(&[Slice<'_>], &Plot) -> T,
    ) -> Result<T> {
        let paint = move || {
            let slices = self.slices.iter().map(|(label, weight, entrant)| Slice {
                label,
                weight: *weight,
                entrant: *entrant,
            });
            painter(&Vec::from_iter(slices), &self.plot)
        };
        bot.queues.pictures.run(paint).await
    }
}

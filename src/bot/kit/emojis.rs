//! Keeping the application's emojis in stock. Until all are there, features use plain text.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tracing::warn;

use super::job::Outcome;
use super::{Bot, JobRun};
use crate::discord::{Emojis, back_off};

const FIRST_LOOK: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

/// An emoji that a feature wants.
pub struct Artwork {
    /// Discord cannot change an emoji's picture, so a new picture needs a new name.
    pub name: String,
    /// A PNG file of 128 by 128 pixels.
    pub draw: Box<dyn FnOnce() -> Vec<u8> + Send + Sync>,
}

impl Bot {
    /// Empty unless every one that is wanted is there.
    pub fn emojis(&self) -> Emojis {
        self.rest.emojis_in_use().borrow().clone()
    }

    /// Looks at Discord's list until it is whole, and again whenever Discord refuses an emoji.
    pub async fn keep_emojis(&self, wanted: &[Artwork]) -> Infallible {
        let (in_use, mut looks) = (self.rest.emojis_in_use(), 0);
        let mut changes = in_use.subscribe();
        loop {
            looks += 1;
            match self.rest.list_emojis(self.application()).await {
                Ok(listed) if wanted.iter().all(|it| listed.contains_key(&it.name)) => {
                    in_use.send_replace(listed);
                    changes.wait_for(|it| it.is_empty()).await.ok();
                    looks = 0;
                }
                Ok(_) => match self.casino.ask_for_emojis(self.clock.now()).await {
                    Ok(()) => self.new_job.notify_one(),
                    Err(error) => warn!(%error, "could not ask for the emojis"),
                },
                Err(failure) => warn!(%failure, "could not list the emojis, so cards are text"),
            }
            let pause = back_off(looks, FIRST_LOOK, LONGEST_PAUSE);
            self.clock.sleep(pause).await;
        }
    }
}

/// As a job, it runs in one process at a time, and lists first what earlier runs have made.
pub async fn upload(run: &JobRun<'_>, wanted: Vec<Artwork>) -> Outcome {
    let (bot, app) = (run.bot, run.bot.application());
    let mut stock = bot.rest.list_emojis(app).await?;
    for Artwork { name, draw } in wanted {
        if stock.contains_key(&name) {
            continue;
        }
        let png = bot.queues.pictures.run(draw).await?;
        match bot.rest.add_emoji(app, &name, &png).await {
            Ok(emoji) => _ = Arc::make_mut(&mut stock).insert(name, emoji),
            Err(failure) if failure.is_passing() => return Err(failure.into()),
            Err(failure) => {
                warn!(%failure, name, "Discord refused an emoji, so cards are text");
                return Ok(None);
            }
        }
    }
    bot.rest.emojis_in_use().send_replace(stock);
    Ok(None)
}

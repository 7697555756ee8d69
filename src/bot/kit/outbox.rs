//! The one way to a message that is owed: posting, finding, editing, removing and giving up.
//!
//! A feature stores what it has decided together with a job. When the job runs, it says that the
//! message with a [`Key`] should exist and show a card, and gets the message's id back. Whoever
//! holds the job's lease is that message's only writer.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::timeout;
use tracing::warn;

use super::job::Undelivered;
use super::{JobRun, Request};
use crate::casino::Result;
use crate::casino::jobs::{Job, Lease, Spot};
use crate::discord::{Card, Code, Failure, Posted, Search, Target};
use crate::engine::fair::Digest;
use crate::ids::{ChannelId, MessageId};
use crate::record::Posting;

/// The worker is not told a server's limit. Every server takes this much beside a picture.
pub const LARGEST_UPLOAD: usize = 8 << 20;
/// Allows for our clock being ahead of Discord's.
const CLOCK_SLACK: Duration = Duration::from_secs(120);
/// Discord remembers a nonce for "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(60);
/// A reply waits this long for an earlier run of its job to end.
const LEASE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Outbox<'a> {
    run: &'a JobRun<'a>,
    policy: Policy,
}

/// How hard to try for one kind of message.
#[derive(Clone, Copy)]
pub struct Policy {
    /// The run on which a failure is final.
    pub last_attempt: u32,
    /// After this many runs the files are left out, in case they are what fails.
    pub attempts_with_files: u32,
    pub look: Look,
    /// How long an edit may hang before its job goes on without it.
    pub patience: Duration,
}

/// When to look for a message before posting it, apart from after a run that failed.
#[derive(Clone, Copy)]
pub enum Look {
    /// Only its job ever sends it.
    AfterFailureOnly,
    /// Once a nonce no longer covers it, since a job that was given up starts its count anew.
    WhenOld,
    /// A command may have sent it, or a second one would do harm.
    Always,
}

/// What makes a post happen once.
pub struct Key {
    /// Text that this message holds, and no other of the bot's does.
    mark: String,
    /// Whether the outbox has to add the mark.
    is_tag: bool,
    /// A time before the first try to send it.
    since: Timestamp,
    /// Whether to look before that time too, in case our clock is far ahead of Discord's.
    doubts_the_clock: bool,
    /// Other channels in which such a try may have been made.
    earlier_channels: Vec<ChannelId>,
}

pub type Delivery<T> = Result<T, Undelivered>;

impl Policy {
    pub const fn new(last_attempt: u32, look: Look) -> Self {
        Self {
            last_attempt,
            attempts_with_files: u32::MAX,
            look,
            patience: Duration::MAX,
        }
    }
}

impl Key {
    /// For a message whose words, or one of whose buttons' ids, hold `mark`.
    pub fn holding(mark: impl ToString, since: Timestamp) -> Self {
        Self {
            mark: mark.to_string(),
            is_tag: false,
            since,
            doubts_the_clock: false,
            earlier_channels: Vec::new(),
        }
    }

    /// For one that gets `tag` in small print.
    pub fn tagged(tag: String, since: Timestamp) -> Self {
        Self {
            is_tag: true,
            ..Self::holding(tag, since)
        }
    }

    /// For a mark that no earlier message can hold, where a second message would do harm.
    pub fn however_old(mut self) -> Self {
        self.doubts_the_clock = true;
        self
    }

    pub fn perhaps_in(mut self, channels: &[ChannelId]) -> Self {
        self.earlier_channels = channels.into();
        self
    }
}

/// None for what was given up, for a job that has more to do.
pub fn unless_given_up<T>(delivery: Delivery<T>) -> Delivery<Option<T>> {
    match delivery {
        Err(undelivered) if undelivered.is_final => {
            warn!(%undelivered, "gave up on a message");
            Ok(None)
        }
        other => other.map(Some),
    }
}

impl<'a> JobRun<'a> {
    pub fn outbox(&'a self, policy: Policy) -> Outbox<'a> {
        Outbox { run: self, policy }
    }
}

impl Outbox<'_> {
    /// Makes a public message show `card`: the one at `spot`, or else one with the key.
    pub async fn show(&self, spot: &Spot, key: &Key, card: Card) -> Delivery<MessageId> {
        let card = self.lightened(card);
        // A command whose handler failed or died may have had a private note for its reply.
        if let Some(edited) = self.redraw(spot, &card).await?.filter(Posted::is_public) {
            return Ok(edited.id);
        }
        // With no id, it may have been posted by a handler that died before it could say where.
        if (spot.message.is_none() || self.has_to_look(key))
            && let Some(found) = self.find(spot.channel, key).await?
            && let Some(edited) = self.redraw(&found.into(), &card).await?
        {
            return Ok(edited.id);
        }
        self.send(spot.channel, key, card).await
    }

    /// Posts `card`, unless an earlier run did. That run's message is left as it is.
    pub async fn post(&self, channel: ChannelId, key: &Key, card: Card) -> Delivery<Posting> {
        if self.has_to_look(key)
            && let Some(earlier) = self.find(channel, key).await?
        {
            return Ok(earlier);
        }
        let message = self.send(channel, key, self.lightened(card)).await?;
        Ok(Posting { channel, message })
    }

    /// Redraws the message at `spot`. False if it is gone, and so it stays.
    pub async fn edit(&self, spot: &Spot, card: Card) -> Delivery<bool> {
        let card = self.lightened(card);
        match timeout(self.policy.patience, self.redraw(spot, &card)).await {
            Ok(edited) => Ok(edited?.is_some()),
            Err(late) => self.judged(Err(Failure::Unanswered(late.to_string()))),
        }
    }

    /// For an edit that can wait: when to come back for it, or None if it may go now.
    pub fn spare_turn(&self, spot: &Spot) -> Option<Timestamp> {
        let (bot, now) = (self.run.bot, self.run.now());
        let is_rationed = spot.shortcut.as_ref().is_none_or(|it| it.until <= now);
        let message = spot.message.filter(|_| is_rationed)?;
        bot.ration.book(message, now, bot.rest.spacing())
    }

    pub async fn remove(&self, channel: ChannelId, message: MessageId) -> Delivery<()> {
        let target = Target::InChannel(channel, message);
        self.judged(self.run.bot.rest.delete(target).await)
    }

    /// The message with the key. None only if there certainly is none.
    pub async fn find(&self, channel: ChannelId, key: &Key) -> Delivery<Option<Posting>> {
        let bot = self.run.bot;
        let earlier = key.earlier_channels.iter().filter(|&&it| it != channel);
        for &looked_in in earlier.chain([&channel]) {
            let search = Search {
                channel: looked_in,
                author: bot.own_id(),
                after: MessageId::first_at(key.since - CLOCK_SLACK),
                doubts_the_clock: key.doubts_the_clock,
                mark: &key.mark,
            };
            match bot.rest.find(search).await {
                Ok(None) => {}
                // Losing an earlier channel is the usual reason for a move.
                Err(failure) if looked_in != channel && !failure.is_passing() => {}
                found => {
                    return Ok(self.judged(found)?.map(|message| Posting {
                        channel: looked_in,
                        message,
                    }));
                }
            }
        }
        Ok(None)
    }

    fn has_to_look(&self, key: &Key) -> bool {
        self.run.attempt > 1
            || match self.policy.look {
                Look::AfterFailureOnly => false,
                Look::WhenOld => key.since + NONCE_LIFE < self.run.now(),
                Look::Always => true,
            }
    }

    fn lightened(&self, card: Card) -> Card {
        if self.run.attempt > self.policy.attempts_with_files {
            card.without_files()
        } else {
            card
        }
    }

    /// Tries the interaction's token while that lives, since it needs no access and is not rationed.
    async fn redraw(&self, spot: &Spot, card: &Card) -> Delivery<Option<Posted>> {
        let shortcut = spot
            .shortcut
            .as_ref()
            .filter(|it| it.until > self.run.now());
        let targets = [
            shortcut.map(|it| Target::ByToken(&it.route)),
            spot.message.map(|id| Target::InChannel(spot.channel, id)),
        ];
        for target in targets {
            let Some(target) = target else { continue };
            match self.run.bot.rest.edit(target, card).await {
                Err(failure) if failure.is_gone() && !failure.is(Code::UNKNOWN_CHANNEL) => {}
                edited => return self.judged(edited).map(Some),
            }
        }
        Ok(None)
    }

    async fn send(&self, channel: ChannelId, key: &Key, mut card: Card) -> Delivery<MessageId> {
        if key.is_tag {
            card = card.tagged(&key.mark);
        }
        let nonce = Digest::of(format!("{channel} {} {}", key.since, key.mark)).to_string();
        let posted = self.run.bot.rest.post(channel, &card, &nonce).await;
        Ok(self.judged(posted)?.id)
    }

    fn judged<T>(&self, result: Result<T, Failure>) -> Delivery<T> {
        result.map_err(|cause| Undelivered {
            is_final: cause.is_gone() || self.run.attempt >= self.policy.last_attempt,
            cause,
        })
    }
}

impl From<Posting> for Spot {
    fn from(posting: Posting) -> Self {
        Self::new(posting.channel, Some(posting.message))
    }
}

impl Request {
    /// Makes the first try at the message that `job` owes, as this request's reply. It holds the
    /// job meanwhile, so that the worker cannot overtake a slow upload. No failure reaches the
    /// member, who would only ask again: the job takes over.
    pub async fn reply_for(&self, job: Job, reply: impl Future<Output = Result<()>>) {
        let bot = &*self.bot;
        let mut has_replied = false;
        if let Some(lease) = self.lease(job).await {
            if let Some(replied) = bot.holding(&lease, reply).await {
                let failed = |error: &_| warn!(%error, "could not reply, so the worker will");
                has_replied = replied.inspect_err(failed).is_ok();
            }
            if !has_replied {
                // The worker can fill a placeholder, even where the bot may not post.
                self.defer().await.ok();
            }
            let again = (!has_replied).then(|| bot.clock.now());
            bot.release(&lease, again, true).await;
            bot.new_job.notify_one();
        }
    }

    /// None leaves the message to the job, which is due within seconds anyway.
    async fn lease(&self, job: Job) -> Option<Lease> {
        let began = tokio::time::Instant::now();
        loop {
            match self.casino().lease_job(self.act.guild, job).await {
                Ok(None) if began.elapsed() < LEASE_PATIENCE => {
                    tokio::time::sleep(LEASE_PATIENCE / 100).await;
                }
                leased => return leased.ok().flatten(),
            }
        }
    }

    /// Removes a message that this request's reply has replaced. If it stays, it only misleads.
    pub async fn retire(&self, message: MessageId) {
        let target = Target::InChannel(self.act.channel, message);
        self.rest().delete(target).await.ok();
    }
}

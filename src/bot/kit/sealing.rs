//! Taking a seal from its storing to its round of drand.

use tracing::warn;

use super::job::Outcome;
use super::outbox::{Key, LARGEST_UPLOAD, Look, Policy};
use super::{JobRun, proof};
use crate::casino::beacon::{AwaitedRound, Hitch, PendingSeal, SealStep};
use crate::casino::{Result, compute};
use crate::discord::{Card, markdown};
use crate::ids::{ChannelId, MessageId};
use crate::record::Beacon;
use crate::words::{Words, say};

/// A second message would put the round in doubt, and one that may be public is never given up.
const SEALS: Policy = Policy::new(u32::MAX, Look::WhenOld);
/// About four minutes. Until its seal is public, a draw holds up a list or a table for nothing.
const MOST_REFUSALS: u32 = 8;

pub enum Progress {
    /// Store the seal as it now is, and end the run so.
    Waiting(PendingSeal, Outcome),
    Ready(MessageId, Beacon),
    /// The channel will not have the seal.
    GivenUp,
}

/// Why a seal has no result yet.
pub fn status(words: Words, seal: &PendingSeal) -> String {
    match seal.hitch {
        None => say!(words, seal_waiting),
        Some(Hitch::Channel) => say!(words, seal_cannot_post),
        Some(Hitch::Drand) => say!(words, seal_drand_is_late),
    }
}

impl JobRun<'_> {
    /// Takes the seal's next step. Its message starts with `heading`.
    pub async fn advance_seal(
        &self,
        channel: ChannelId,
        mut seal: PendingSeal,
        (words, heading): (Words, String),
    ) -> Result<Progress> {
        let outcome = match seal.next_step(self.now()) {
            SealStep::WaitUntil(time) => Ok(Some(time)),
            SealStep::Fetch(message, round) => match self.fetch_round(round).await {
                Some(beacon) => return Ok(Progress::Ready(message, beacon)),
                None => {
                    seal.hitch = round.is_late().then_some(Hitch::Drand);
                    Ok(Some(self.now() + round.pause()))
                }
            },
            SealStep::Post => {
                let card = self.seal_card(&seal, words, heading).await?;
                let key = Key::holding(seal.hash, seal.made_at).however_old();
                match self.outbox(SEALS).post(channel, &key, card).await {
                    Ok(posting) => {
                        (seal.message, seal.hitch) = (Some(posting.message), None);
                        Ok(Some(self.now()))
                    }
                    Err(it) if it.cause.is_passing() => Err(it.into()),
                    Err(it) if it.is_final || self.attempt >= MOST_REFUSALS => {
                        warn!(%it, "gave up on a seal");
                        return Ok(Progress::GivenUp);
                    }
                    Err(it) => {
                        seal.hitch = Some(Hitch::Channel);
                        Err(it.into())
                    }
                }
            }
        };
        Ok(Progress::Waiting(seal, outcome))
    }

    pub async fn fetch_round(&self, round: AwaitedRound) -> Option<Beacon> {
        let fetched = self.bot.drand.round(round.number).await;
        if let Some(cause) = fetched.as_ref().err().filter(|_| round.is_late()) {
            warn!(round = round.number, cause, "a draw waits for its beacon");
        }
        fetched.ok()
    }

    /// The hash is in the message's own text, which is all that some apps show of it.
    async fn seal_card(&self, seal: &PendingSeal, words: Words, heading: String) -> Result<Card> {
        let hash = seal.hash.to_string();
        let stored = self.casino().record(self.guild, &hash).await?;
        let file = compute(move || proof::file(stored)).await?;
        let hash = markdown::small(say!(words, seal_hash, hash = hash));
        let card = Card::text(format!("{heading}\n{hash}"));
        Ok(match file.bytes.len() <= LARGEST_UPLOAD {
            true => card.file(file),
            false => card,
        })
    }
}

//! Asking the gateway for members by their ids, a hundred at a time.
//!
//! That needs no privileged intent, where HTTP would need either one or a request for each member.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use futures_util::future::join_all;
use parking_lot::{Mutex, MutexGuard};
use poise::serenity_prelude::GenericId;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, timeout};

use crate::discord::members::Member;
use crate::ids::{GuildId, MemberId};

const REQUEST_GUILD_MEMBERS: u8 = 8;
const IDS_A_FRAME: usize = 100;
/// Discord hangs up past 120 frames a minute, and the relay's heartbeats can take half of those.
const FRAMES_A_MINUTE: usize = 40;
const MINUTE: Duration = Duration::from_secs(60);
const ANSWER_WITHIN: Duration = Duration::from_secs(5);

/// What Discord told in time. Someone who is in neither part may or may not be a member.
#[derive(Default)]
pub struct Membership {
    pub names: HashMap<MemberId, String>,
    pub outsiders: HashSet<MemberId>,
}

#[derive(Deserialize)]
struct Chunk {
    nonce: String,
    members: Vec<Member>,
    #[serde(default)]
    not_found: Vec<GenericId>,
}

/// One shard's questions.
#[derive(Default)]
pub(super) struct Lookups {
    questions: Mutex<Questions>,
    pub has_unsent: Notify,
}

#[derive(Default)]
struct Questions {
    /// By nonce.
    open: HashMap<String, Question>,
    sent_at: VecDeque<Instant>,
}

struct Question {
    unsent_frame: Option<String>,
    answer: oneshot::Sender<Chunk>,
}

impl Lookups {
    fn questions(&self) -> MutexGuard<'_, Questions> {
        let mut all = self.questions.lock();
        all.open.retain(|_, it| !it.answer.is_closed());
        all
    }

    pub async fn ask(&self, guild: GuildId, ids: &[MemberId]) -> Membership {
        let ask = |ids: &[MemberId]| {
            let nonce = hex::encode(rand::random::<[u8; 8]>());
            let data = json!({"guild_id": guild, "user_ids": ids, "nonce": nonce});
            let (answer, answered) = oneshot::channel();
            let question = Question {
                unsent_frame: Some(json!({"op": REQUEST_GUILD_MEMBERS, "d": data}).to_string()),
                answer,
            };
            self.questions().open.insert(nonce, question);
            timeout(ANSWER_WITHIN, answered)
        };
        let answers = Vec::from_iter(ids.chunks(IDS_A_FRAME).take(FRAMES_A_MINUTE).map(ask));
        self.has_unsent.notify_one();
        let mut known = Membership::default();
        for chunk in join_all(answers).await.into_iter().flatten().flatten() {
            let (members, outsiders) = (chunk.members.into_iter(), chunk.not_found.into_iter());
            known.names.extend(members.map(|it| (it.id, it.name)));
            known
                .outsiders
                .extend(outsiders.map(|id| MemberId(id.get())));
        }
        known
    }

    /// The frames to send now. A question past the minute's share gets no answer.
    pub fn take_unsent(&self) -> Vec<String> {
        let Questions { open, sent_at } = &mut *self.questions();
        sent_at.retain(|at| at.elapsed() < MINUTE);
        let mut frames = Vec::new();
        open.retain(|_, question| match question.unsent_frame.take() {
            Some(_) if sent_at.len() >= FRAMES_A_MINUTE => false,
            Some(frame) => {
                sent_at.push_back(Instant::now());
                frames.push(frame);
                true
            }
            None => true,
        });
        frames
    }

    /// Takes the data of a `GUILD_MEMBERS_CHUNK`.
    pub fn answer(&self, data: &str) {
        match serde_json::from_str::<Chunk>(data) {
            Ok(chunk) => {
                if let Some(question) = self.questions().open.remove(&chunk.nonce) {
                    question.answer.send(chunk).ok();
                }
            }
            Err(cause) => tracing::warn!(%cause, "could not read a list of members"),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn questions_past_the_minutes_share_are_not_sent() {
        let (lookups, ids) = (Lookups::default(), Vec::from_iter((1..=3000).map(MemberId)));
        for sent in [30, 10, 0] {
            let mut asking = Box::pin(lookups.ask(GuildId(1), &ids));
            assert!((&mut asking).now_or_never().is_none());
            assert_eq!(lookups.take_unsent().len(), sent);
        }
    }
}

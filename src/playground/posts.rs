//! Members' own messages, and the reactions and votes that members add to any message.

use std::collections::BTreeSet;

use super::{Actor, Id, Message, Poll, PollAnswer, Reaction, state::State};
use crate::ids::MemberId;

const LONGEST_TEXT: usize = 2000;
const MOST_FILES: usize = 10;
const MOST_EMOJIS: usize = 20;
const MOST_ANSWERS: usize = 10;
const LONGEST_QUESTION: usize = 300;
const LONGEST_ANSWER: usize = 55;

impl Actor {
    /// Posts a message, with files from [`Discord::upload`](super::Discord::upload).
    pub fn post(&self, text: &str, uploads: &[Id]) -> Result<Message, String> {
        let text = text.trim();
        if text.is_empty() && uploads.is_empty() {
            return Err("a message needs text or a file".to_owned());
        }
        if text.chars().count() > LONGEST_TEXT || uploads.len() > MOST_FILES {
            return Err(format!(
                "a message holds {LONGEST_TEXT} characters and {MOST_FILES} files"
            ));
        }
        let mut state = self.state.lock();
        let mut message = self.blank_post(&mut state)?;
        message.content = text.to_owned();
        for &upload in uploads {
            let file = state.store.file(upload).ok_or("there is no such file")?;
            let (name, bytes) = (file.filename.clone(), file.bytes.clone());
            message.attachments.push(state.new_attachment(&name, bytes));
        }
        state.save(message.clone());
        Ok(message)
    }

    /// Posts a poll in which each member has one vote.
    pub fn post_poll(
        &self,
        question: &str,
        answers: &[impl AsRef<str>],
    ) -> Result<Message, String> {
        let fits = |text: &str, most| (1..=most).contains(&text.trim().chars().count());
        if !fits(question, LONGEST_QUESTION)
            || !(1..=MOST_ANSWERS).contains(&answers.len())
            || !answers.iter().all(|it| fits(it.as_ref(), LONGEST_ANSWER))
        {
            return Err(format!(
                "a poll needs a question of up to {LONGEST_QUESTION} characters, \
                 and 1 to {MOST_ANSWERS} answers of up to {LONGEST_ANSWER}"
            ));
        }
        let answers = answers.iter().map(|text| PollAnswer {
            text: text.as_ref().trim().to_owned(),
            voters: BTreeSet::new(),
        });
        let mut state = self.state.lock();
        let mut message = self.blank_post(&mut state)?;
        message.poll = Some(Poll {
            question: question.trim().to_owned(),
            answers: answers.collect(),
        });
        state.save(message.clone());
        Ok(message)
    }

    /// Adds a reaction or takes it back, as a tap does. A server's own emoji is `name:id`.
    pub fn react(&self, message: Id, emoji: &str) -> Result<(), String> {
        self.toggle_reaction(message, emoji, |it| &mut it.normal)
    }

    pub fn super_react(&self, message: Id, emoji: &str) -> Result<(), String> {
        self.toggle_reaction(message, emoji, |it| &mut it.burst)
    }

    /// Votes for the answer with this id, in place of any other, or takes that vote back.
    pub fn vote(&self, message: Id, answer: usize) -> Result<(), String> {
        let voter = MemberId(self.user);
        self.change(message, |state, message| {
            if state.world.member_or_stranger(self.user).is_bot {
                return Err("a bot cannot vote".to_owned());
            }
            let poll = message.poll.as_mut().ok_or("that message has no poll")?;
            if !(1..=poll.answers.len()).contains(&answer) {
                return Err("there is no such answer".to_owned());
            }
            for (id, it) in (1..).zip(&mut poll.answers) {
                if !it.voters.remove(&voter) && id == answer {
                    it.voters.insert(voter);
                }
            }
            Ok(())
        })
    }

    fn toggle_reaction(
        &self,
        message: Id,
        emoji: &str,
        kind: fn(&mut Reaction) -> &mut BTreeSet<MemberId>,
    ) -> Result<(), String> {
        let is_custom = |(_, id): (&str, &str)| id.parse::<Id>().is_ok();
        if emoji.len() > 64 || !emoji.split_once(':').map_or(!emoji.is_ascii(), is_custom) {
            return Err("that is no emoji".to_owned());
        }
        self.change(message, |_, message| {
            let all = &mut message.reactions;
            if all.iter().all(|it| it.emoji != emoji) {
                all.push(Reaction {
                    emoji: emoji.to_owned(),
                    ..Reaction::default()
                });
            }
            for members in all.iter_mut().filter(|it| it.emoji == emoji).map(kind) {
                if !members.remove(&MemberId(self.user)) {
                    members.insert(MemberId(self.user));
                }
            }
            all.retain(|it| it.count() > 0);
            if all.len() > MOST_EMOJIS {
                return Err(format!("a message holds {MOST_EMOJIS} emojis"));
            }
            Ok(())
        })
    }

    fn blank_post(&self, state: &mut State) -> Result<Message, String> {
        let author = self.locate(state, self.channel)?.0.user_json();
        Ok(Message {
            author: Some(author),
            ..Message::blank(state.clock.next_id(), self.channel)
        })
    }

    fn change(
        &self,
        message: Id,
        edit: impl FnOnce(&State, &mut Message) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut state = self.state.lock();
        let mut message = self.public_message(&state, message)?.clone();
        edit(&state, &mut message)?;
        state.save(message);
        Ok(())
    }
}

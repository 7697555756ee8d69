//! What a message holds, and the sources of names that this offers.

use poise::serenity_prelude::Attachment;
use serde::{Deserialize, Serialize};

use super::super::pool::Entrant;
use super::super::typed::with_picks_apart;
use super::problem::Problem;
use crate::discord::PollAnswer;
use crate::discord::responses::{Reaction, ReactionEmoji};
use crate::input::list::{self, Options};
use crate::record::{Among, Posting};
use crate::text;

#[derive(Serialize, Deserialize)]
pub struct Contents {
    pub message: Posting,
    /// Or why the bot cannot read the message in its channel.
    pub reactions: Result<Vec<Reaction>, Problem>,
    pub answers: Vec<PollAnswer>,
    pub files: Vec<Attachment>,
    pub mentioned: Vec<Entrant>,
    pub mentions_a_crowd: bool,
    pub has_lines: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Vote(PollAnswer),
    AnyReaction,
    Reaction(ReactionEmoji),
    File(Box<Attachment>),
    Mentions,
    Lines,
}

/// Text that reads as one name is a remark. Text that does not read at all may be a list that needs a choice.
pub fn may_be_a_list(text: &str) -> bool {
    match list::read_text(&with_picks_apart(text), &Options::default()) {
        Ok(list) => list.items.len() > 1,
        Err(_) => !text.trim().is_empty(),
    }
}

impl Contents {
    pub fn offers(&self) -> Vec<Offer> {
        let reactions = self.reactions.as_deref().unwrap_or_default();
        let mut offers = Vec::from_iter(self.answers.iter().cloned().map(Offer::Vote));
        offers.extend((reactions.len() > 1).then_some(Offer::AnyReaction));
        offers.extend(reactions.iter().map(|it| Offer::Reaction(it.emoji.clone())));
        offers.extend(self.files.iter().map(|it| Offer::File(it.clone().into())));
        offers.extend((!self.mentioned.is_empty()).then_some(Offer::Mentions));
        offers.extend(self.has_lines.then_some(Offer::Lines));
        offers
    }

    /// The poll's leading answer, or else the first offer.
    pub fn likeliest(&self) -> Option<Offer> {
        let leading = self.answers.iter().rev().max_by_key(|it| it.votes);
        let leading = leading.cloned().map(Offer::Vote);
        leading.or_else(|| self.offers().into_iter().next())
    }
}

impl Offer {
    /// Its value in a menu, which stays the same while other reactions come and go.
    pub fn key(&self) -> String {
        match self {
            Self::Vote(answer) => format!("vote {}", answer.id),
            Self::AnyReaction => "reactions".into(),
            Self::Reaction(emoji) => format!("reaction {}", emoji.key()),
            Self::File(file) => format!("file {}", file.id),
            Self::Mentions => "mentions".into(),
            Self::Lines => "lines".into(),
        }
    }

    pub fn among(&self) -> Among {
        match self {
            Self::Vote(answer) => Among::Vote(answer.text.clone()),
            Self::AnyReaction => Among::AnyReaction,
            Self::Reaction(emoji) => Among::Reaction(emoji.label()),
            Self::File(file) => Among::File(text::printable(&file.filename)),
            Self::Mentions => Among::Mentions,
            Self::Lines => Among::Lines,
        }
    }

    pub fn is_a_list(&self) -> bool {
        matches!(self, Self::File(_) | Self::Lines)
    }

    /// Whether people can still join it.
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Vote(_) | Self::AnyReaction | Self::Reaction(_))
    }
}

//! The Manage panel's controls, and what they all need: the raffle's host, and a reason.

use serde::{Deserialize, Serialize};

use super::typed;
use crate::bot::kit::Request;
use crate::casino::raffle::{Raffle, RaffleId, Reroll};
use crate::casino::{Error, Result};
use crate::discord::Input;
use crate::ids::MemberId;
use crate::words::{Words, say};

const LONGEST_REASON: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Panel,
    Ask(Deed),
    ChooseEntrant,
    ChooseWinner,
    RepostHere,
    ChooseChannel,
    Find,
    Secrets,
    AskToStop,
    StopRepeating,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Edit,
    EditFrom(Shown),
    EndNow,
    Cancel,
    Remove(MemberId),
    Restore(MemberId),
    Reroll(Reroll),
    /// For a winner who has left, and whom Discord's menu of members therefore lacks.
    RerollById,
}

/// A short hash of what each field of the Edit form held when it was opened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shown(pub [u32; 3]);

impl Deed {
    /// What the catalog calls it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Edit | Self::EditFrom(_) => "edit",
            Self::EndNow => "end",
            Self::Cancel => "cancel",
            Self::Remove(_) => "remove",
            Self::Restore(_) => "restore",
            Self::Reroll(Reroll::One(MemberId::NOBODY)) => "reroll-erased",
            Self::Reroll(Reroll::One(_)) => "reroll",
            Self::Reroll(Reroll::All(_)) => "reroll-all",
            Self::RerollById => "reroll-by-id",
        }
    }
}

pub async fn managed(request: &Request, id: RaffleId) -> Result<Raffle> {
    let raffle = request.casino().raffle(request.act.guild, id).await?;
    raffle.require_host(&request.act)?;
    Ok(raffle)
}

pub fn reason_input(words: Words) -> Input {
    Input::new(say!(words, raffle_form_why), "why", LONGEST_REASON)
}

pub fn reason(request: &Request) -> Result<String> {
    let why = typed::line(
        request.words(),
        "reason",
        request.typed("why")?,
        LONGEST_REASON,
    )?;
    why.ok_or_else(|| Error::input(say!(request.words(), raffle_needs_reason)))
}

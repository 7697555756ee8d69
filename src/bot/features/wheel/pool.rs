//! Whom a draw from a message would be among, and who was left out of it.

use serde::{Deserialize, Serialize};

use super::typed;
use crate::bot::kit::Request;
use crate::casino::wheel::{Name, Note};
use crate::discord::gateway::Membership;
use crate::discord::members::Account;
use crate::engine::wheel::Weight;
use crate::ids::MemberId;
use crate::input::list::{LONGEST_LABEL, List};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    id: MemberId,
    name: String,
    standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    Member,
    Bot,
    /// A reaction stays when its member leaves the server.
    Outsider,
    /// Discord did not say, so they take part under their account's name.
    Unconfirmed,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pool {
    pub names: Vec<Name>,
    pub unconfirmed: usize,
    bots: usize,
    outsiders: usize,
    /// How a list was read.
    notes: Vec<Note>,
}

impl Entrant {
    pub fn id_and_name(&self) -> (MemberId, &str) {
        (self.id, &self.name)
    }

    /// Finds out what the server calls each of `accounts`, and who is not in it.
    pub async fn identify(request: &Request, accounts: Vec<Account>) -> Vec<Self> {
        let (bot, guild) = (&request.bot, request.act.guild);
        let people = Vec::from_iter(accounts.iter().filter(|it| !it.is_bot).map(|it| it.id));
        let is_in_server = bot.servers.joined().contains(&guild);
        let mut known = match bot.gateway.get() {
            Some(gateway) if is_in_server => gateway.membership(guild, &people).await,
            _ => Membership::default(),
        };
        let entrant = |Account { id, name, is_bot }| {
            let (name, standing) = match known.names.remove(&id) {
                _ if is_bot => (name, Standing::Bot),
                Some(in_server) => (in_server, Standing::Member),
                None if known.outsiders.contains(&id) => (name, Standing::Outsider),
                None => (name, Standing::Unconfirmed),
            };
            Self { id, name, standing }
        };
        accounts.into_iter().map(entrant).collect()
    }
}

impl Pool {
    pub fn of_people(entrants: &[Entrant]) -> Self {
        let mut pool = Self::default();
        entrants.iter().for_each(|it| pool.admit(it, Weight::ONE));
        pool
    }

    /// An entry that is a mention becomes that member. Names are put in only after the list was
    /// read, so that nobody gains a weight by calling themselves `Eve *100`.
    pub fn of_list(list: List, mentioned: &[Entrant]) -> Self {
        let mut pool = Self {
            notes: list.notes.into_iter().map(Note::Read).collect(),
            ..Self::default()
        };
        for item in list.items {
            let id = typed::mentioned(&item.label).map(|id| MemberId(id.get()));
            match mentioned.iter().find(|it| Some(it.id) == id) {
                Some(entrant) => pool.admit(entrant, item.weight),
                None => pool.names.push(Name {
                    label: crate::text::with_emoji_by_name(&with_names(&item.label, mentioned)),
                    weight: item.weight,
                    member: None,
                }),
            }
        }
        pool
    }

    fn admit(&mut self, entrant: &Entrant, weight: Weight) {
        match entrant.standing {
            Standing::Bot => self.bots += 1,
            Standing::Outsider => self.outsiders += 1,
            Standing::Member | Standing::Unconfirmed => {
                self.unconfirmed += usize::from(entrant.standing == Standing::Unconfirmed);
                self.names.push(Name {
                    label: entrant.name.clone(),
                    weight,
                    member: Some(entrant.id),
                });
            }
        }
    }

    /// Who was left out, and how a list was read.
    pub fn notes(&self) -> Vec<Note> {
        let (bots, outsiders) = (self.bots, self.outsiders);
        let left_out = [
            (bots > 0).then_some(Note::LeftOutBots(bots)),
            (outsiders > 0).then_some(Note::LeftOutOutsiders(outsiders)),
        ];
        let left_out = left_out.into_iter().flatten();
        left_out.chain(self.notes.iter().cloned()).collect()
    }
}

/// A label such as `<@1> and <@2>` as the message shows it.
fn with_names(label: &str, mentioned: &[Entrant]) -> String {
    let by_name = |piece: &str| {
        let (before, tag) = piece.split_at(piece.rfind("<@")?);
        let id = typed::mentioned(tag)?.get();
        let entrant = mentioned.iter().find(|it| it.id.0 == id)?;
        Some(format!("{before}@{}", entrant.name))
    };
    let pieces = label.split_inclusive('>');
    let named = String::from_iter(pieces.map(|it| by_name(it).unwrap_or(it.into())));
    named.chars().take(LONGEST_LABEL).collect()
}

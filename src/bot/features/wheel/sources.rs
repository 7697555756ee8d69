//! Finding a command's names: typed, pasted, uploaded, saved, or from a role or a voice channel.

use poise::serenity_prelude::{Attachment, PartialChannel, Role};

use super::found::Found;
use super::plan::{Goal, Plan};
use super::{away, notes, preview, saved_list, typed};
use crate::bot::kit::{Request, queues};
use crate::casino::drafts::Draft;
use crate::casino::settings::Game;
use crate::casino::wheel::{Name, Note};
use crate::casino::{Error, Result};
use crate::discord::Audience;
use crate::discord::members::{self, Member};
use crate::engine::wheel::Weight;
use crate::ids::{ChannelId, RoleId};
use crate::input::list::{self, LARGEST_FILE, LONGEST_LABEL, MOST_ENTRIES};
use crate::text;
use crate::words::{Words, say};

/// The options that can name a source. At most one may be given.
#[derive(Default)]
pub struct Given {
    pub names: Option<String>,
    pub file: Option<Attachment>,
    pub list: Option<String>,
    pub role: Option<Role>,
    pub voice: Option<PartialChannel>,
}

impl Given {
    pub fn options(&self) -> Vec<&'static str> {
        let Self {
            names,
            file,
            list,
            role,
            voice,
        } = self;
        let given = [
            names.is_some(),
            file.is_some(),
            list.is_some(),
            role.is_some(),
            voice.is_some(),
        ];
        let options = ["names", "file", "list", "role", "voice"]
            .into_iter()
            .zip(given);
        options
            .filter_map(|(option, given)| given.then_some(option))
            .collect()
    }
}

pub async fn gather(request: &Request, given: Given, plan: Plan) -> Result<()> {
    let words = request.words();
    if given.options().len() > 1 {
        let options = words.list(given.options());
        return Err(Error::input(say!(
            words,
            sources_several,
            options = options
        )));
    }
    if matches!(plan.goal, Goal::Spin(_) | Goal::Teams { .. })
        && given.file.is_none()
        && !given.options().is_empty()
    {
        request.expect(Audience::Everyone);
    }
    request.casino().admit(&request.act, Game::Wheel).await?;
    let draft = |plan, file_name, content| Draft {
        id: request.act.id,
        plan,
        file_name,
        content,
    };
    let found = match given {
        Given {
            names: Some(names), ..
        } => {
            let names = typed::with_picks_apart(&names);
            let read = list::read_text(&names, &plan.options);
            let is_one_name = match &read {
                Ok(list) => matches!(&list.items[..], [lone] if lone.label.contains(' ')),
                Err(_) => names.chars().count() > LONGEST_LABEL,
            };
            if is_one_name && !plan.goal.takes_one_name() && typed::may_be_flattened(&names) {
                let draft = draft(plan, None, names.into_bytes());
                return preview::offer_paste_box(request, draft).await;
            }
            let picks = typed::Picks::of(request);
            if read.as_ref().is_err_and(|bad| !bad.readings.is_empty()) {
                let plan = Plan {
                    picks: Some(picks),
                    ..plan
                };
                return preview::begin(request, draft(plan, None, names.into_bytes())).await;
            }
            let list = read.map_err(|bad| Error::input(words.list_problem(&bad)))?;
            picks.put_into(Found::of(list), words)?
        }
        Given {
            file: Some(file), ..
        } => {
            let content = request.download(&file, LARGEST_FILE).await?;
            return preview::begin(
                request,
                draft(plan, Some(text::printable(&file.filename)), content),
            )
            .await;
        }
        Given {
            list: Some(name), ..
        } => return from_saved_list(request, &name, plan).await,
        Given {
            role: Some(role), ..
        } => with_role(request, &role).await?,
        Given {
            voice: Some(channel),
            ..
        } => {
            let present = request
                .bot
                .voices
                .in_channel(
                    request.rest(),
                    request.act.guild,
                    ChannelId(channel.id.get()),
                )
                .await?;
            let name = text::printable(&channel.name.unwrap_or_default());
            people(request.words(), present, Note::FromVoice(name))?
        }
        _ => return preview::open_paste_box(request, draft(plan, None, Vec::new())).await,
    };
    request
        .queue_if(found.names.len() > queues::FEW_ENTRIES)
        .await?;
    plan.carry_out(request, &request.act, found).await
}

async fn from_saved_list(request: &Request, name: &str, plan: Plan) -> Result<()> {
    let list = saved_list(request, name).await?;
    if away::ask(request, &list, &plan).await? {
        return Ok(());
    }
    plan.carry_out_on(request, &request.act, list).await
}

async fn with_role(request: &Request, role: &Role) -> Result<Found> {
    match members::with_role(
        request.rest(),
        request.act.guild,
        RoleId(role.id.get()),
        MOST_ENTRIES,
    )
    .await
    {
        Err(failure) if failure.is_forbidden() => {
            Err(Error::input(say!(request.words(), sources_needs_intent)))
        }
        listed => people(
            request.words(),
            listed?,
            Note::FromRole(text::printable(&role.name)),
        ),
    }
}

/// The people of the role or voice channel that they are `from`.
fn people(words: Words, members: Vec<Member>, from: Note) -> Result<Found> {
    let (bots, people): (Vec<_>, Vec<_>) = members.into_iter().partition(|member| member.is_bot);
    let place = notes::place(words, &from);
    if people.is_empty() {
        return Err(Error::input(say!(words, sources_nobody, place = place)));
    }
    if people.len() + bots.len() > MOST_ENTRIES {
        return Err(Error::input(say!(
            words,
            sources_too_many,
            most = MOST_ENTRIES,
            place = place
        )));
    }
    let mut notes = vec![from];
    notes.extend((!bots.is_empty()).then_some(Note::LeftOutBots(bots.len())));
    let name = |member: Member| Name {
        label: member.name,
        weight: Weight::ONE,
        member: Some(member.id),
    };
    Ok(Found {
        names: people.into_iter().map(name).collect(),
        notes,
        source: None,
    })
}

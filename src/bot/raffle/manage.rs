//! The Manage panel. Each deed asks for its reason, which is then public and in the record.

use std::collections::HashSet;

use poise::serenity_prelude::{
    ButtonStyle, ChannelType, CreateActionRow, CreateEmbed, CreateInputText, CreateModal,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};
use serde::{Deserialize, Serialize};

use super::hosting::{self, LONGEST_DESCRIPTION, LONGEST_PRIZE};
use super::{Click, post};
use crate::bot::action::Action;
use crate::bot::markdown;
use crate::bot::view::{View, button, form, tone};
use crate::bot::visit::Visit;
use crate::casino::raffle::{Amended, Prizewinner, Raffle, RaffleId, Reroll};
use crate::casino::{Error, Refusal, Result};
use crate::ids::{ChannelId, MemberId};
use crate::text;

const LONGEST_REASON: u16 = 200;
const LONGEST_TITLE: usize = 45;
const MENU_SIZE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Ask(Deed),
    ChooseEntrant,
    ChooseWinner,
    RepostHere,
    ChooseChannel,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Edit,
    EndNow,
    Cancel,
    Remove(MemberId),
    Reroll(Reroll),
    /// For a winner who has left, and whom Discord's menu of members therefore lacks.
    RerollById,
}

async fn managed(visit: &Visit, id: RaffleId) -> Result<Raffle> {
    let raffle = visit.casino().raffle(visit.act.guild, id).await?;
    raffle.require_host(&visit.act)?;
    Ok(raffle)
}

pub async fn open(visit: &Visit, id: RaffleId) -> Result<()> {
    visit
        .whisper(panel(visit, &managed(visit, id).await?))
        .await
}

fn chosen_id<Id: TryFrom<String>>(visit: &Visit) -> Result<Id> {
    Ok(visit
        .chosen()?
        .pop()
        .and_then(|id| id.try_into().ok())
        .ok_or(Refusal::Unknown)?)
}

pub async fn control(visit: &Visit, id: RaffleId, control: Control) -> Result<()> {
    let deed = match control {
        Control::Ask(deed) => deed,
        Control::ChooseEntrant => Deed::Remove(chosen_id(visit)?),
        Control::ChooseWinner => Deed::Reroll(Reroll::One(chosen_id(visit)?)),
        Control::ChooseChannel => return repost(visit, id, chosen_id(visit)?).await,
        Control::RepostHere => {
            visit.require_channel_access()?;
            return repost(visit, id, visit.act.channel).await;
        }
    };
    let raffle = managed(visit, id).await?;
    let title = propose(visit, &raffle, deed).await?;
    visit.open(form_for(&raffle, deed, &title)).await
}

/// Names the deed, or refuses it before anyone has written a reason for nothing.
async fn propose(visit: &Visit, raffle: &Raffle, deed: Deed) -> Result<String> {
    let name = async |member| Ok::<_, Error>(visit.casino().entrant(raffle, member).await?.name);
    match deed {
        Deed::Edit | Deed::Remove(_) => raffle.is_running(visit.act.now)?,
        Deed::EndNow => raffle.takes_entries(visit.act.now)?,
        Deed::Cancel => raffle.can_be_cancelled()?,
        Deed::Reroll(reroll) => drop(raffle.to_reroll(reroll)?),
        Deed::RerollById => {}
    }
    Ok(match deed {
        Deed::Edit => "Edit the raffle".into(),
        Deed::EndNow => "End the raffle now".into(),
        Deed::Cancel => "Cancel the raffle".into(),
        Deed::Remove(member) => format!("Remove {}", name(member).await?),
        Deed::Reroll(Reroll::One(MemberId::NOBODY)) => "Reroll an erased winner".into(),
        Deed::Reroll(Reroll::One(member)) => format!("Reroll {}", name(member).await?),
        Deed::Reroll(Reroll::All(_)) => "Reroll all winners".into(),
        Deed::RerollById => "Reroll one winner".into(),
    })
}

async fn repost(visit: &Visit, id: RaffleId, channel: ChannelId) -> Result<()> {
    let raffle = visit
        .casino()
        .repost_raffle(&visit.act, id, channel)
        .await?;
    done(
        visit,
        &raffle,
        &format!("Posting it in {}.", markdown::channel(channel)),
    )
    .await
}

pub async fn carry_out(visit: &Visit, id: RaffleId, deed: Deed) -> Result<()> {
    let (casino, act) = (visit.casino(), &visit.act);
    let why = hosting::read_line("reason", visit.typed("why")?, LONGEST_REASON)?;
    let why = &why.ok_or_else(|| {
        Error::input("Please give a reason. It is shown to the entrants, and goes into the record.")
    })?;
    let (raffle, news) = match deed {
        Deed::Edit => (
            casino
                .edit_raffle(act, id, amended(visit).await?, why)
                .await?,
            "Edited.",
        ),
        Deed::EndNow => (
            casino.end_raffle_now(act, id, why).await?,
            "Ended. The draw follows.",
        ),
        Deed::Cancel => (casino.cancel_raffle(act, id, why).await?, "Cancelled."),
        Deed::Remove(member) => (
            casino.remove_entrant(act, id, member, why).await?,
            "Removed. They cannot enter again.",
        ),
        Deed::Reroll(reroll) => (casino.reroll(act, id, reroll, why).await?, "Rerolled."),
        Deed::RerollById => (
            casino.reroll(act, id, typed_winner(visit)?, why).await?,
            "Rerolled.",
        ),
    };
    done(visit, &raffle, news).await
}

async fn done(visit: &Visit, raffle: &Raffle, news: &str) -> Result<()> {
    visit.bot.new_job.notify_one();
    visit.update(panel(visit, raffle).with_text(news)).await
}

fn typed_winner(visit: &Visit) -> Result<Reroll> {
    let typed = visit.typed("winner")?.trim().to_owned();
    typed.try_into().map(Reroll::One).map_err(|_| {
        Error::input("That is no member id. The winners' ids are in the file under /wheel raffles.")
    })
}

async fn amended(visit: &Visit) -> Result<Amended> {
    let settings = visit.casino().settings(visit.act.guild).await?;
    let ends =
        Some(visit.typed("ends").unwrap_or_default().trim()).filter(|typed| !typed.is_empty());
    Ok(Amended {
        prize: hosting::read_prize(visit.typed("prize")?)?,
        description: hosting::read_description(visit.typed("description").unwrap_or_default())?,
        winners: hosting::read_winners(visit.typed("winners")?)?,
        ends: ends
            .map(|typed| hosting::read_time("end", typed, &visit.act, &settings))
            .transpose()?,
    })
}

fn form_for(raffle: &Raffle, deed: Deed, title: &str) -> CreateModal {
    let line = |label, id| CreateInputText::new(InputTextStyle::Short, label, id);
    let terms = &raffle.terms;
    let description = CreateInputText::new(InputTextStyle::Paragraph, "Description", "description")
        .max_length(LONGEST_DESCRIPTION)
        .required(false);
    let mut inputs = match deed {
        Deed::Edit => vec![
            line("Prize", "prize")
                .value(&terms.prize)
                .max_length(LONGEST_PRIZE),
            terms
                .description
                .iter()
                .fold(description, CreateInputText::value),
            line("Winners", "winners")
                .value(terms.winners.to_string())
                .max_length(5),
            line("Ends (leave empty to keep)", "ends")
                .placeholder("2h, or 2027-01-05 18:00")
                .max_length(60)
                .required(false),
        ],
        Deed::RerollById => vec![line("The winner's member id", "winner").max_length(20)],
        _ => Vec::new(),
    };
    inputs.push(line("Why? Everyone will see this", "why").max_length(LONGEST_REASON));
    form(
        &text::shorten(title, LONGEST_TITLE),
        Click::Do(raffle.id, deed),
        inputs,
    )
}

fn panel(visit: &Visit, raffle: &Raffle) -> View {
    let (id, now) = (raffle.id, visit.act.now);
    let ask = |label, deed| button(label, Click::Control(id, Control::Ask(deed)));
    let menu = |control, kind, placeholder| {
        CreateActionRow::SelectMenu(
            CreateSelectMenu::new(Action::from(Click::Control(id, control)).id(), kind)
                .placeholder(placeholder),
        )
    };
    let running = raffle.is_running(now).is_ok();
    let to_reroll = raffle
        .stage
        .announced()
        .filter(|draw| !draw.winners.is_empty());
    let buttons = [
        running.then(|| ask("Edit", Deed::Edit)),
        Some(button(
            "Repost here",
            Click::Control(id, Control::RepostHere),
        )),
        raffle
            .takes_entries(now)
            .is_ok()
            .then(|| ask("End now", Deed::EndNow).style(ButtonStyle::Primary)),
        raffle
            .can_be_cancelled()
            .is_ok()
            .then(|| ask("Cancel raffle", Deed::Cancel).style(ButtonStyle::Danger)),
        to_reroll.map(|draw| ask("Reroll all", Deed::Reroll(Reroll::All(draw.places_used)))),
        to_reroll
            .filter(|draw| draw.winners.len() > MENU_SIZE)
            .map(|_| ask("Reroll by id", Deed::RerollById)),
        Some(button("Entrants", Click::Entrants(id))),
    ];
    let channels = CreateSelectMenuKind::Channel {
        channel_types: Some(vec![ChannelType::Text, ChannelType::News]),
        default_channels: None,
    };
    let menus = [
        running.then(|| {
            menu(
                Control::ChooseEntrant,
                CreateSelectMenuKind::User {
                    default_users: None,
                },
                "Remove an entrant",
            )
        }),
        to_reroll.map(|draw| {
            menu(
                Control::ChooseWinner,
                winner_choices(&draw.winners),
                "Reroll one winner",
            )
        }),
        visit
            .act
            .manager
            .then(|| menu(Control::ChooseChannel, channels, "Move to another channel")),
    ];
    let text = format!(
        "{}\n{}\n-# Edits, removals, an early end and rerolls are posted in the channel and go into the record, with your name and reason.",
        post::status(raffle, now, 1500),
        post::whereabouts(raffle)
    );
    let embed = CreateEmbed::new()
        .title(post::title(raffle))
        .color(tone::NEUTRAL)
        .description(text);
    menus.into_iter().flatten().fold(
        View::embed(embed).buttons(buttons.into_iter().flatten()),
        View::row,
    )
}

/// By name where they fit a menu, which also reaches a winner who has left since.
fn winner_choices(winners: &[Prizewinner]) -> CreateSelectMenuKind {
    if winners.len() > MENU_SIZE {
        return CreateSelectMenuKind::User {
            default_users: None,
        };
    }
    let choice = |(rank, winner): (usize, &Prizewinner)| {
        CreateSelectMenuOption::new(
            text::shorten(&format!("{rank}. {}", winner.name), 100),
            winner.member,
        )
    };
    // Erased winners share one id, and a menu's values must differ.
    let mut offered = HashSet::new();
    CreateSelectMenuKind::String {
        options: (1..)
            .zip(winners)
            .filter(|(_, winner)| offered.insert(winner.member))
            .map(choice)
            .collect(),
    }
}

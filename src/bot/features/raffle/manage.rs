//! The Manage panel. Each deed asks for its reason, which is then public and in the record.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::hosting::{self, LONGEST_DESCRIPTION, LONGEST_PRIZE};
use super::{Click, post};
use crate::casino::raffle::{Amended, Prizewinner, Raffle, RaffleId, Reroll};
use crate::casino::{Error, Refusal, Result};
use crate::ids::{ChannelId, MemberId};

use crate::bot::kit::Request;
use crate::discord::{
    Button, Card, ChannelKinds, Choice, Form, Input, MENU_SIZE, Menu, Style, markdown,
};

const LONGEST_REASON: usize = 200;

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

async fn managed(request: &Request, id: RaffleId) -> Result<Raffle> {
    let raffle = request.casino().raffle(request.act.guild, id).await?;
    raffle.require_host(&request.act)?;
    Ok(raffle)
}

pub async fn open(request: &Request, id: RaffleId) -> Result<()> {
    request
        .whisper(panel(request, &managed(request, id).await?))
        .await
}

fn chosen_id<Id: TryFrom<String>>(request: &Request) -> Result<Id> {
    Ok(request
        .chosen()?
        .pop()
        .and_then(|id| id.try_into().ok())
        .ok_or(Refusal::Unknown)?)
}

pub async fn control(request: &Request, id: RaffleId, control: Control) -> Result<()> {
    let deed = match control {
        Control::Ask(deed) => deed,
        Control::ChooseEntrant => Deed::Remove(chosen_id(request)?),
        Control::ChooseWinner => Deed::Reroll(Reroll::One(chosen_id(request)?)),
        Control::ChooseChannel => return repost(request, id, chosen_id(request)?).await,
        Control::RepostHere => {
            request.require_channel_access().await?;
            return repost(request, id, request.act.channel).await;
        }
    };
    let raffle = managed(request, id).await?;
    let title = propose(request, &raffle, deed).await?;
    request.open(form_for(&raffle, deed, &title)).await
}

/// Names the deed, or refuses it before anyone has written a reason for nothing.
async fn propose(request: &Request, raffle: &Raffle, deed: Deed) -> Result<String> {
    let name = async |member| Ok::<_, Error>(request.casino().entrant(raffle, member).await?.name);
    match deed {
        Deed::Edit | Deed::Remove(_) => raffle.is_running(request.act.now)?,
        Deed::EndNow => raffle.takes_entries(request.act.now)?,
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

async fn repost(request: &Request, id: RaffleId, channel: ChannelId) -> Result<()> {
    let raffle = request
        .casino()
        .repost_raffle(&request.act, id, channel)
        .await?;
    done(
        request,
        &raffle,
        &format!("Posting it in {}.", markdown::channel(channel)),
    )
    .await
}

pub async fn carry_out(request: &Request, id: RaffleId, deed: Deed) -> Result<()> {
    let (casino, act) = (request.casino(), &request.act);
    let why = hosting::read_line("reason", request.typed("why")?, LONGEST_REASON)?;
    let why = &why.ok_or_else(|| {
        Error::input("Please give a reason. It is shown to the entrants, and goes into the record.")
    })?;
    let (raffle, news) = match deed {
        Deed::Edit => (
            casino
                .edit_raffle(act, id, amended(request).await?, why)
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
            casino.reroll(act, id, typed_winner(request)?, why).await?,
            "Rerolled.",
        ),
    };
    done(request, &raffle, news).await
}

async fn done(request: &Request, raffle: &Raffle, news: &str) -> Result<()> {
    request.bot.new_job.notify_one();
    request.update(panel(request, raffle).with_text(news)).await
}

fn typed_winner(request: &Request) -> Result<Reroll> {
    let typed = request.typed("winner")?.trim().to_owned();
    typed.try_into().map(Reroll::One).map_err(|_| {
        Error::input("That is no member id. The winners' ids are in the file under /wheel raffles.")
    })
}

async fn amended(request: &Request) -> Result<Amended> {
    let settings = request.casino().settings(request.act.guild).await?;
    let ends =
        Some(request.typed("ends").unwrap_or_default().trim()).filter(|typed| !typed.is_empty());
    Ok(Amended {
        prize: hosting::read_prize(request.typed("prize")?)?,
        description: hosting::read_description(request.typed("description").unwrap_or_default())?,
        winners: hosting::read_winners(request.typed("winners")?)?,
        ends: ends
            .map(|typed| hosting::read_time("end", typed, &request.act, &settings))
            .transpose()?,
    })
}

fn form_for(raffle: &Raffle, deed: Deed, title: &str) -> Form {
    let terms = &raffle.terms;
    let mut inputs = match deed {
        Deed::Edit => vec![
            Input::new("Prize", "prize", LONGEST_PRIZE).value(&terms.prize),
            Input::new("Description", "description", LONGEST_DESCRIPTION)
                .with_lines()
                .optional()
                .value(terms.description.as_deref().unwrap_or_default()),
            Input::new("Winners", "winners", 5).value(terms.winners.to_string()),
            Input::new("Ends (leave empty to keep)", "ends", 60)
                .hint("2h, or 2027-01-05 18:00")
                .optional(),
        ],
        Deed::RerollById => vec![Input::new("The winner's member id", "winner", 20)],
        _ => Vec::new(),
    };
    inputs.push(Input::new(
        "Why? Everyone will see this",
        "why",
        LONGEST_REASON,
    ));
    Form::new(title, Click::Do(raffle.id, deed), inputs)
}

fn panel(request: &Request, raffle: &Raffle) -> Card {
    let (id, now) = (raffle.id, request.act.now);
    let ask = |label, deed| Button::new(label, Click::Control(id, Control::Ask(deed)));
    let choose = |control| Click::Control(id, control);
    let running = raffle.is_running(now).is_ok();
    let to_reroll = raffle
        .stage
        .announced()
        .filter(|draw| !draw.winners.is_empty());
    let buttons = [
        running.then(|| ask("Edit", Deed::Edit)),
        Some(Button::new(
            "Repost here",
            Click::Control(id, Control::RepostHere),
        )),
        raffle
            .takes_entries(now)
            .is_ok()
            .then(|| ask("End now", Deed::EndNow).style(Style::Primary)),
        raffle
            .can_be_cancelled()
            .is_ok()
            .then(|| ask("Cancel raffle", Deed::Cancel).style(Style::Danger)),
        to_reroll.map(|draw| ask("Reroll all", Deed::Reroll(Reroll::All(draw.places_used)))),
        to_reroll
            .filter(|draw| draw.winners.len() > MENU_SIZE)
            .map(|_| ask("Reroll by id", Deed::RerollById)),
        Some(Button::new("Entrants", Click::Entrants(id))),
    ];
    let moving = choose(Control::ChooseChannel);
    let menus = [
        running.then(|| Menu::of_members("Remove an entrant", choose(Control::ChooseEntrant))),
        to_reroll.map(|draw| winners_menu(&draw.winners, choose(Control::ChooseWinner))),
        request
            .act
            .manager
            .then(|| Menu::of_channels("Move to another channel", moving, ChannelKinds::Text, &[])),
    ];
    let text = format!(
        "{}\n{}\n-# Edits, removals, an early end and rerolls are posted in the channel and go into the record, with your name and reason.",
        post::status(raffle, now, 1500),
        post::whereabouts(raffle)
    );
    let card = Card::titled(post::title(raffle)).body(text);
    menus
        .into_iter()
        .flatten()
        .fold(card.buttons(buttons.into_iter().flatten()), Card::menu)
}

/// By name where they fit a menu, which also reaches a winner who has left since.
fn winners_menu(winners: &[Prizewinner], click: Click) -> Menu {
    let placeholder = "Reroll one winner";
    if winners.len() > MENU_SIZE {
        return Menu::of_members(placeholder, click);
    }
    let choice = |(rank, winner): (usize, &Prizewinner)| {
        Choice::new(format!("{rank}. {}", winner.name), winner.member)
    };
    // Erased winners share one id, and a menu's values must differ.
    let mut offered = HashSet::new();
    let ranked = (1..)
        .zip(winners)
        .filter(|(_, it)| offered.insert(it.member));
    Menu::of(placeholder, click, ranked.map(choice))
}

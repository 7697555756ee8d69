//! `/wheel raffle`: reading the terms, and checking that the raffle can be seen through.

use jiff::Timestamp;
use poise::serenity_prelude::Role;

use super::Click;
use crate::bot::kit::confirm::Confirmation;
use crate::bot::kit::{Context, Request};
use crate::casino::drafts::Draft;
use crate::casino::raffle::check_times;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Error, Result};
use crate::discord::{Button, Card, markdown};
use crate::engine::wheel::MOST_WINNERS;
use crate::ids::{InteractionId, RoleId};
use crate::record::raffle::{Bonus, Terms};
use crate::{input, text};

pub const LONGEST_PRIZE: usize = 100;
pub const LONGEST_DESCRIPTION: usize = 800;

/// Start a giveaway that ends on time, with a draw that anyone can check
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
pub async fn raffle(
    ctx: Context<'_>,
    #[description = "What the winners get"]
    #[max_length = 100]
    prize: String,
    #[description = "When it ends: 90s, 3h 2m, 2w or 2027-01-05 18:00"] ends: String,
    #[description = "How many win (1 if left out)"]
    #[min = 1]
    #[max = 1000]
    winners: Option<u16>,
    #[description = "Your own rules, shown on the post"]
    #[max_length = 800]
    description: Option<String>,
    #[description = "When entries open, if not now"] starts: Option<String>,
    #[description = "Only members with this role can enter"] role: Option<Role>,
    #[description = "Members with this role get extra entries"] bonus_role: Option<Role>,
    #[description = "How many extra entries that role gets (1 if left out)"]
    #[min = 1]
    #[max = 1000]
    bonus_entries: Option<u32>,
    #[description = "The least number of days that an entrant has been in the server"]
    #[min = 0]
    #[max = 3650]
    min_days: Option<u16>,
    #[description = "Mix in public randomness from drand, so that not even the bot can pick the winners"]
    beacon: Option<bool>,
) -> Result<()> {
    let (request, act) = (ctx.data(), &ctx.data().act);
    let settings = request.casino().admit(act, Game::Wheel).await?;
    settings.require_raffle_host(act)?;
    request.require_channel_access().await?;
    let terms = Terms {
        prize: read_prize(&prize)?,
        description: read_description(description.as_deref().unwrap_or_default())?,
        winners: read_winners(&winners.unwrap_or(1).to_string())?,
        starts: starts.map_or(Ok(act.now), |typed| {
            read_time("start", &typed, act, &settings)
        })?,
        ends: read_time("end", &ends, act, &settings)?,
        // Everyone has the role whose id is the server's, so it is no condition.
        role: role
            .map(|role| RoleId(role.id.get()))
            .filter(|role| role.0 != act.guild.0),
        bonus: read_bonus(bonus_role, bonus_entries)?,
        min_days: min_days.unwrap_or(0).into(),
        beacon: beacon
            .or(settings.beacon)
            .unwrap_or(request.bot.beacon_by_default),
    };
    check_times(&terms, act.now)?;
    if terms.beacon && !request.bot.drand.is_reachable().await {
        return offer_without_beacon(request, terms).await;
    }
    request.whisper(host(request, act, terms).await?).await
}

async fn offer_without_beacon(request: &Request, terms: Terms) -> Result<()> {
    let terms = Terms {
        beacon: false,
        ..terms
    };
    let draft = Draft::of(request.act.id, terms);
    request.casino().keep_draft(&request.act, &draft).await?;
    let text = "No drand relay answers right now, so the raffle has not been made. You can try again later, or start it \
                commitment-only: the seed's hash is still posted first, but whoever runs this bot knows the seed.";
    let offer = Confirmation {
        question: text.into(),
        go_ahead: Button::new("Start without the beacon", Click::WithoutBeacon(draft.id)),
        keep: None,
    };
    request.whisper(offer.card()).await
}

pub async fn without_beacon(request: &Request, id: InteractionId) -> Result<()> {
    request.require_channel_access().await?;
    let draft: Draft<Terms> = request.casino().draft(&request.act, id).await?;
    let as_the_command = Act {
        id,
        ..request.act.clone()
    };
    request
        .update(host(request, &as_the_command, draft.plan).await?)
        .await
}

async fn host(request: &Request, act: &Act, terms: Terms) -> Result<Card> {
    let zone = request.casino().settings(act.guild).await?.zone();
    let raffle = request.casino().host_raffle(act, terms).await?;
    request.bot.new_job.notify_one();
    let when = |time: Timestamp| {
        format!(
            "{} ({})",
            time.to_zoned_datetime(zone.clone())
                .strftime("%a %-d %b %Y, %T %:Q"),
            markdown::relative(time)
        )
    };
    let Terms {
        prize,
        starts,
        ends,
        ..
    } = &raffle.terms;
    let opens = if *starts > act.now {
        format!("It opens on {}.\n", when(*starts))
    } else {
        String::new()
    };
    let text = format!(
        "Your raffle of **{}** is being posted.\n{opens}It ends on {}.",
        markdown::escape(prize),
        when(*ends)
    );
    Ok(Card::text(text).buttons([Button::new("Manage", Click::Manage(raffle.id))]))
}

pub fn read_time(which: &str, typed: &str, act: &Act, settings: &Settings) -> Result<Timestamp> {
    input::time::parse(typed, act.now, &settings.zone())
        .map_err(|cause| Error::input(format!("I cannot use that {which} time. {cause}")))
}

/// One line of at most `limit` characters. None if it is blank.
pub fn read_line(what: &str, typed: &str, limit: usize) -> Result<Option<String>> {
    let line = text::printable(typed).trim().to_owned();
    if line.chars().count() > limit {
        return Err(Error::input(format!(
            "The {what} is longer than the limit of {limit} characters."
        )));
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

pub fn read_prize(typed: &str) -> Result<String> {
    read_line("prize", typed, LONGEST_PRIZE)?.ok_or_else(|| Error::input("A raffle needs a prize."))
}

/// Like a line, but it keeps the line breaks that an edit box allows.
pub fn read_description(typed: &str) -> Result<Option<String>> {
    let lines = || {
        typed
            .trim()
            .lines()
            .map(text::printable)
            .collect::<Vec<_>>()
            .join("\n")
    };
    Ok(read_line("description", typed, LONGEST_DESCRIPTION)?.map(|_| lines()))
}

pub fn read_winners(typed: &str) -> Result<usize> {
    let count = typed
        .trim()
        .replace("1,000", "1000")
        .parse()
        .ok()
        .filter(|count| (1..=MOST_WINNERS).contains(count));
    count.ok_or_else(|| {
        Error::input(format!(
            "“{}” is no number of winners. A raffle has 1 to 1,000.",
            text::shorten(typed, 20)
        ))
    })
}

fn read_bonus(role: Option<Role>, entries: Option<u32>) -> Result<Option<Bonus>> {
    match (role, entries.unwrap_or(1)) {
        (None, _) if entries.is_some() => {
            Err(Error::input("Bonus entries need a bonus role to go to."))
        }
        (None, _) => Ok(None),
        (Some(role), entries @ 1..=Bonus::MOST_ENTRIES) => Ok(Some(Bonus {
            role: RoleId(role.id.get()),
            entries,
        })),
        _ => Err(Error::input("A bonus is 1 to 1,000 entries.")),
    }
}

//! Checking that a planned raffle can be seen through, and making it.

use jiff::Timestamp;

use super::{Click, wording};
use crate::bot::kit::Request;
use crate::bot::kit::confirm::Confirmation;
use crate::casino::drafts::Draft;
use crate::casino::raffle::Plan;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Error, Result};
use crate::discord::{Audience, Button, Card, Layout, Rights, markdown};
use crate::ids::{InteractionId, RoleId};
use crate::words::{Words, say};

/// Refuses unless the member may host here, and the bot could post here later.
pub async fn admit(request: &Request) -> Result<Settings> {
    let settings = request.casino().admit(&request.act, Game::Wheel).await?;
    settings.require_raffle_host(&request.act)?;
    request.require_channel_access().await?;
    Ok(settings)
}

pub async fn check(request: &Request, plan: &Plan) -> Result<()> {
    plan.check(&request.act)?;
    if plan.extras.ping.or(plan.terms.role).is_none() {
        return Ok(());
    }
    let layout = Layout::fetch(request.rest(), request.act.guild).await?;
    if plan.terms.role.is_some_and(|it| !layout.has_role(it)) {
        return Err(Error::input(say!(request.words(), raffle_role_is_gone)));
    }
    require_ping(
        request.words(),
        &layout,
        plan.extras.ping,
        request.interaction.rights(),
    )
}

/// Refuses unless the host and the bot, with these `rights`, could both notify the role.
pub fn require_ping(
    words: Words,
    layout: &Layout,
    role: Option<RoleId>,
    rights: [Rights; 2],
) -> Result<()> {
    let why = match role.map(|role| rights.map(|it| layout.notifies(role, it))) {
        None | Some([Some(true), Some(true)]) => return Ok(()),
        Some([Some(false), _]) => "host",
        Some([Some(true), _]) => "bot",
        Some([None, _]) => "gone",
    };
    Err(Error::input(say!(words, raffle_cannot_ping, why = why)))
}

/// Makes the raffle, or asks first if it would wait for a beacon that does not answer.
pub async fn start(request: &Request, mut draft: Draft<Plan>) -> Result<Card> {
    let (casino, words) = (request.casino(), request.words());
    if draft.plan.terms.beacon && !request.bot.drand.is_reachable().await {
        casino.keep_draft(&request.act, &draft).await?;
        let offer = Confirmation {
            question: say!(words, raffle_drand_is_down),
            go_ahead: Button::new(
                say!(words, seal_deal_without),
                Click::WithoutBeacon(draft.id),
            ),
            keep: None,
        };
        return Ok(offer.card());
    }
    draft.plan.extras.language = Some(request.words_for(Audience::Everyone).await?.tag().into());
    let settings = casino.settings(request.act.guild).await?;
    let times = times(words, &draft.plan, &settings, request.act.now);
    let as_the_command = Act {
        id: draft.id,
        ..request.act.clone()
    };
    let raffle = casino
        .host_raffle(&as_the_command, draft.plan, &draft.content)
        .await?;
    request.bot.new_job.notify_one();
    let news = say!(
        words,
        raffle_being_posted,
        prize = markdown::with_emoji(&raffle.terms.prize)
    );
    let manage = Button::new(say!(words, raffle_manage), Click::Manage(raffle.id));
    Ok(Card::text(format!("{news}\n{times}")).buttons([manage]))
}

pub async fn post(request: &Request, id: InteractionId) -> Result<()> {
    let draft = checked_again(request, id).await?;
    request.update(start(request, draft).await?).await
}

pub async fn without_beacon(request: &Request, id: InteractionId) -> Result<()> {
    let mut draft = checked_again(request, id).await?;
    draft.plan.terms.beacon = false;
    request.update(start(request, draft).await?).await
}

async fn checked_again(request: &Request, id: InteractionId) -> Result<Draft<Plan>> {
    request.require_channel_access().await?;
    let mut draft: Draft<Plan> = request.casino().draft(&request.act, id).await?;
    draft.plan.catch_up(request.act.now);
    // A draft has no field for its end, so the usual refusal would ask for what cannot be given.
    if draft.plan.terms.ends <= request.act.now {
        return Err(Error::input(say!(request.words(), raffle_ended_unposted)));
    }
    check(request, &draft.plan).await?;
    Ok(draft)
}

/// The plan's times as they were understood, in the server's zone.
pub fn times(
    words: Words,
    Plan { terms, repeat, .. }: &Plan,
    settings: &Settings,
    now: Timestamp,
) -> String {
    let when = |time: Timestamp| {
        let local = time.to_zoned_datetime(settings.zone());
        format!(
            "{} {} ({})",
            words.weekday(local.weekday()),
            local.strftime("%F %T %:Q"),
            markdown::relative(time)
        )
    };
    let repeats = repeat.and_then(|it| {
        let (every, next) = (
            wording::length(words, it.every),
            when(it.second(terms, settings)?),
        );
        Some(say!(
            words,
            raffle_will_repeat,
            every = every,
            times = it.times.unwrap_or(0),
            next = next
        ))
    });
    wording::lines([
        (terms.starts > now).then(|| say!(words, raffle_will_open, when = when(terms.starts))),
        Some(say!(words, raffle_will_end, when = when(terms.ends))),
        repeats,
    ])
}

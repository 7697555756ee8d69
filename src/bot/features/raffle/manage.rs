//! What the controls of the Manage panel do. Each deed asks for its reason, which is then public
//! and in the record.

use super::controls::{Control, Deed, managed, reason, reason_input};
use super::{Click, editing, finding, hosting, panel, refusals, secrets};
use crate::bot::kit::Request;
use crate::bot::kit::confirm::Confirmation;
use crate::casino::raffle::{self, Notice, Raffle, RaffleId, Reroll};
use crate::casino::{Error, Refusal, Result};
use crate::discord::{Button, Card, Form, Input, Layout, markdown, members};
use crate::ids::{ChannelId, RoleId};
use crate::words::say;

pub async fn open(request: &Request, id: RaffleId) -> Result<()> {
    let raffle = managed(request, id).await?;
    request
        .whisper(panel::view(request, &raffle, None).await?)
        .await
}

fn chosen_id<Id: TryFrom<String>>(request: &Request) -> Result<Id> {
    let id = request.chosen()?.pop().and_then(|id| id.try_into().ok());
    Ok(id.ok_or(Refusal::Unknown)?)
}

pub async fn control(request: &Request, id: RaffleId, control: Control) -> Result<()> {
    let (raffle, words) = (managed(request, id).await?, request.words());
    let card = match control {
        Control::Ask(deed) => return ask(request, &raffle, deed).await,
        Control::ChooseEntrant => {
            let member = chosen_id(request)?;
            let deed = match request.casino().entrant(&raffle, member).await?.weight {
                0 => Deed::Restore(member),
                _ => Deed::Remove(member),
            };
            return ask(request, &raffle, deed).await;
        }
        Control::ChooseWinner => {
            return ask(
                request,
                &raffle,
                Deed::Reroll(Reroll::One(chosen_id(request)?)),
            )
            .await;
        }
        Control::Find => return request.open(finding::form(words, id)).await,
        Control::Secrets => return request.open(secrets::form(words, id)).await,
        Control::Panel => panel::view(request, &raffle, None).await?,
        Control::ChooseChannel => {
            let channel = chosen_id(request)?;
            require_access_to(request, &raffle, channel).await?;
            repost(request, id, channel).await?
        }
        Control::RepostHere => {
            request.require_channel_access().await?;
            if let ping @ Some(_) = owed_ping(request, &raffle, request.act.channel).await? {
                let layout = Layout::fetch(request.rest(), request.act.guild).await?;
                hosting::require_ping(words, &layout, ping, request.interaction.rights())?;
            }
            repost(request, id, request.act.channel).await?
        }
        Control::AskToStop => Confirmation {
            question: say!(words, raffle_stop_question),
            go_ahead: Button::new(
                say!(words, raffle_stop),
                Click::Control(id, Control::StopRepeating),
            ),
            keep: Some(Button::new(
                say!(words, raffle_keep_repeating),
                Click::Control(id, Control::Panel),
            )),
        }
        .card(),
        Control::StopRepeating => {
            let raffle = request.casino().stop_repeating(&request.act, id).await?;
            panel::after(request, &raffle, say!(words, raffle_stopped)).await?
        }
    };
    request.update(card).await
}

/// Opens the deed's form, or refuses it before anyone has written a reason for nothing.
async fn ask(request: &Request, raffle: &Raffle, deed: Deed) -> Result<()> {
    let now = request.act.now;
    match deed {
        Deed::Edit | Deed::EditFrom(_) => {
            raffle.is_running(now)?;
            return request.open(editing::form(request.words(), raffle)).await;
        }
        Deed::Remove(_) | Deed::Restore(_) => raffle.is_running(now)?,
        Deed::EndNow => raffle.takes_entries(now)?,
        Deed::Cancel => raffle.can_be_cancelled()?,
        Deed::Reroll(reroll) => drop(raffle.to_reroll(reroll)?),
        Deed::RerollById => {}
    }
    request.open(form(request, raffle, deed).await?).await
}

async fn form(request: &Request, raffle: &Raffle, deed: Deed) -> Result<Form> {
    let words = request.words();
    let name = match deed {
        Deed::Remove(member) | Deed::Restore(member) | Deed::Reroll(Reroll::One(member)) => request
            .casino()
            .entrants_names(raffle, &[member])
            .await?
            .remove(&member),
        _ => None,
    };
    let title = say!(
        words,
        raffle_deed,
        deed = deed.code(),
        name = name.unwrap_or_default()
    );
    let winner = (deed == Deed::RerollById)
        .then(|| Input::new(say!(words, raffle_form_winner_id), "winner", 20));
    Ok(Form::new(
        title,
        Click::Do(raffle.id, deed),
        winner.into_iter().chain([reason_input(words)]),
    ))
}

/// The role that a move would have pinged in another `channel` than the one that was checked for it.
async fn owed_ping(
    request: &Request,
    raffle: &Raffle,
    channel: ChannelId,
) -> Result<Option<RoleId>> {
    let unposted = request
        .casino()
        .unposted_notices(raffle.guild_id, raffle.id)
        .await?;
    let is_owed = unposted
        .iter()
        .any(|it| matches!(it.notice, Notice::Opened));
    Ok(raffle
        .extras
        .ping
        .filter(|_| is_owed && channel != raffle.channel()))
}

/// Refuses unless the raffle's messages could be posted in another channel.
async fn require_access_to(request: &Request, raffle: &Raffle, channel: ChannelId) -> Result<()> {
    let (rest, guild, bot) = (request.rest(), request.act.guild, request.bot.own_id());
    let (layout, member) =
        match tokio::try_join!(Layout::fetch(rest, guild), members::one(rest, guild, bot)) {
            Ok((layout, Some(member))) => (layout, member),
            Err(failure) if failure.is_passing() => return Err(failure.into()),
            _ => return Err(Refusal::NotInServer.into()),
        };
    let room = match layout.room(rest, channel).await {
        Err(failure) if !failure.is_passing() => return Err(Refusal::Unknown.into()),
        room => room?,
    };
    let asking = [
        (request.act.member, &request.act.roles),
        (bot, &member.roles),
    ];
    let rights = asking.map(|(id, roles)| layout.rights(id, roles, &room));
    let missing = rights[1].missing_to_post(&room);
    if !missing.is_empty() {
        return Err(raffle::Refusal::NoAccessThere(channel, missing).into());
    }
    hosting::require_ping(
        request.words(),
        &layout,
        owed_ping(request, raffle, channel).await?,
        rights,
    )
}

async fn repost(request: &Request, id: RaffleId, channel: ChannelId) -> Result<Card> {
    let raffle = request
        .casino()
        .repost_raffle(&request.act, id, channel)
        .await?;
    let news = say!(
        request.words(),
        raffle_reposting,
        channel = markdown::channel(channel)
    );
    panel::after(request, &raffle, news).await
}

pub async fn carry_out(request: &Request, id: RaffleId, deed: Deed) -> Result<()> {
    let (casino, act) = (request.casino(), &request.act);
    let done = match (deed, reason(request)) {
        (Deed::Edit, _) => return editing::edit(request, id, None).await,
        (Deed::EditFrom(shown), _) => return editing::edit(request, id, Some(shown)).await,
        (_, Err(refusal)) => Err(refusal),
        (Deed::EndNow, Ok(why)) => casino.end_raffle_now(act, id, &why).await,
        (Deed::Cancel, Ok(why)) => casino.cancel_raffle(act, id, &why).await,
        (Deed::Remove(member), Ok(why)) => casino.remove_entrant(act, id, member, &why).await,
        (Deed::Restore(member), Ok(why)) => casino.restore_entrant(act, id, member, &why).await,
        (Deed::Reroll(reroll), Ok(why)) => casino.reroll(act, id, reroll, &why).await,
        (Deed::RerollById, Ok(why)) => {
            async { casino.reroll(act, id, typed_winner(request)?, &why).await }.await
        }
    };
    let raffle = match done {
        Ok(raffle) => raffle,
        Err(error) => {
            let form = form(request, &managed(request, id).await?, deed).await?;
            return refusals::update_or_offer_again(
                request,
                Err(error),
                form.filled_as(&request.interaction),
            )
            .await;
        }
    };
    request.bot.new_job.notify_one();
    let removed = if let Deed::Remove(member) = deed {
        Some(member)
    } else {
        None
    };
    let news = say!(request.words(), raffle_done, deed = deed.code());
    request
        .update(
            panel::view(request, &raffle, removed)
                .await?
                .with_text(news),
        )
        .await
}

fn typed_winner(request: &Request) -> Result<Reroll> {
    let typed = request.typed("winner")?.trim().to_owned();
    typed
        .try_into()
        .map(Reroll::One)
        .map_err(|_| Error::input(say!(request.words(), raffle_no_member_id)))
}

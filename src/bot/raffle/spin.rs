//! The wheel of a raffle's draw. It is only a show, so no lasting failure of it holds up the winners.

use poise::serenity_prelude::CreateEmbed;

use super::post;
use super::show::{find_posted, post_once, retry_if_it_can_help};
use crate::bot::discord::Failure;
use crate::bot::easel;
use crate::bot::view::{File, View, tone};
use crate::bot::worker::{Errand, Next};
use crate::casino::Result;
use crate::casino::jobs::Spot;
use crate::casino::raffle::{Entrant, Raffle, WheelShow};
use crate::picture::wheel::{self, Slice};
use crate::text;

/// After this many runs, the winners are announced without the wheel.
const MOST_ATTEMPTS: u32 = 3;
const PURPOSE: &str = "wheel";

/// Posts the turning wheel, and says when it stops. None once there is nothing to wait for.
pub async fn turn(errand: &Errand<'_>, raffle: &Raffle) -> Result<Next> {
    if let Some(show) = raffle.wheel {
        return Ok(Some(show.stops_at).filter(|&stops_at| errand.now() < stops_at));
    }
    let (2.., Some(winner), Some(list)) = (raffle.entrants, raffle.winners.first(), raffle.posting)
    else {
        return Ok(None);
    };
    let casino = &errand.bot.casino;
    let entrants = casino.entrants(errand.guild, raffle.id, 0, None).await?;
    let Some(slice) = entrants.iter().position(|it| it.member_id == winner.member) else {
        return Ok(None);
    };
    let since = list.message.time();
    let (posted, turns_for) = if errand.attempt > MOST_ATTEMPTS {
        // A wheel that arrived after all still has to be stopped.
        let found = find_posted(errand, raffle, PURPOSE, since).await;
        (found, std::time::Duration::ZERO)
    } else {
        let animation = paint(entrants, slice, wheel::animation).await?;
        let view = turning(raffle, animation.gif);
        let posted = post_once(errand, raffle, PURPOSE, since, view).await;
        (posted.map(Some), animation.duration + easel::LOADING)
    };
    let posted = match posted {
        Ok(Some(posted)) => posted,
        Ok(None) | Err(Failure::Refused { .. }) => return Ok(None),
        Err(passing) => return Err(passing.into()),
    };
    let show = WheelShow {
        channel: posted.channel,
        message: posted.message,
        slice,
        stops_at: errand.now() + turns_for,
    };
    casino.wheel_shown(raffle, show, errand.now()).await?;
    Ok(Some(show.stops_at))
}

/// Replaces a wheel that has turned by its still.
pub async fn stop(errand: &Errand<'_>, raffle: &Raffle) -> Result<Next> {
    let Some(show) = raffle.wheel else {
        return Ok(None);
    };
    let casino = &errand.bot.casino;
    let entrants = casino.entrants(errand.guild, raffle.id, 0, None).await?;
    if let Some(winner) = entrants.get(show.slice).map(|it| it.name.clone()) {
        let still = paint(entrants, show.slice, wheel::still).await?;
        let spot = Spot::new(show.channel, Some(show.message));
        if let Err(failure) = errand.edit(&spot, &stopped(raffle, still, &winner)).await {
            return retry_if_it_can_help(errand, failure);
        }
    }
    casino.wheel_stopped(raffle).await?;
    Ok(None)
}

fn turning(raffle: &Raffle, gif: Vec<u8>) -> View {
    let embed = CreateEmbed::new()
        .color(tone::NEUTRAL)
        .description("**Spinning…**");
    pictured(raffle, embed, File::new("wheel.gif", gif), "spinning")
}

fn stopped(raffle: &Raffle, still: Vec<u8>, winner: &str) -> View {
    let (embed, state) = (
        CreateEmbed::new().color(tone::GOOD),
        format!("stopped on {winner}"),
    );
    pictured(raffle, embed, File::new("wheel.png", still), &state)
}

fn pictured(raffle: &Raffle, embed: CreateEmbed, picture: File, state: &str) -> View {
    let entrants = text::count(raffle.entrants, "entrant");
    let picture = picture.described(format!("A wheel of {entrants}, {state}"));
    View::embed(embed.title(post::title(raffle)).image(picture.url())).file(picture)
}

async fn paint<T: Send + 'static>(
    entrants: Vec<Entrant>,
    winner: usize,
    painter: fn(&[Slice<'_>], usize) -> T,
) -> Result<T> {
    easel::paint(move || {
        let slices: Vec<_> = entrants
            .iter()
            .map(|entrant| Slice {
                label: &entrant.name,
                weight: entrant.weight(),
            })
            .collect();
        painter(&slices, winner)
    })
    .await
}

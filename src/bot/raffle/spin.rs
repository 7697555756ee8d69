//! The wheel of a raffle's draw.

use poise::serenity_prelude::CreateEmbed;

use super::draw::Outcome;
use super::post;
use super::show::{find_posted, post_once};
use crate::bot::discord::Failure;
use crate::bot::easel;
use crate::bot::view::{File, View, tone};
use crate::bot::worker::Errand;
use crate::casino::Result;
use crate::casino::jobs::Spot;
use crate::casino::raffle::{Entrant, Event, Raffle, WheelPlan, WheelShow};
use crate::picture::wheel::{self, Slice};
use crate::text;

const PURPOSE: &str = "wheel";

/// Posts the turning wheel.
pub async fn turn(errand: &Errand<'_>, raffle: &Raffle, plan: WheelPlan) -> Result<Event> {
    let WheelPlan {
        winner,
        since,
        only_find,
    } = plan;
    let casino = &errand.bot.casino;
    let entrants = casino.entrants(errand.guild, raffle.id, 0, None).await?;
    let Some(slice) = entrants.iter().position(|it| it.member_id == winner) else {
        return Ok(Event::WheelSkipped);
    };
    let (posted, turns_for) = if only_find {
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
        Ok(None) | Err(Failure::Refused { .. }) => return Ok(Event::WheelSkipped),
        Err(passing) => return Err(passing.into()),
    };
    Ok(Event::WheelShown(WheelShow {
        channel: posted.channel,
        message: posted.message,
        slice,
        stops_at: errand.now() + turns_for,
    }))
}

/// Replaces a wheel that has turned by its still.
pub async fn stop(errand: &Errand<'_>, raffle: &Raffle, show: WheelShow) -> Result<Outcome> {
    let casino = &errand.bot.casino;
    let entrants = casino.entrants(errand.guild, raffle.id, 0, None).await?;
    if let Some(winner) = entrants.get(show.slice).map(|it| it.name.clone()) {
        let still = paint(entrants, show.slice, wheel::still).await?;
        let spot = Spot::new(show.channel, Some(show.message));
        if let Err(failure) = errand.edit(&spot, &stopped(raffle, still, &winner)).await {
            return Ok((Event::WheelNotStopped, Some(failure)));
        }
    }
    Ok((Event::WheelStopped, None))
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

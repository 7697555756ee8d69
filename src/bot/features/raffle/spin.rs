//! The wheel of a raffle's draw.

use super::show::{POSTS, key};
use super::wording;
use crate::bot::kit::JobRun;
use crate::bot::kit::job::{Outcome, Setback};
use crate::bot::kit::outbox::unless_given_up;
use crate::bot::kit::wheel_picture::WheelPicture;
use crate::casino::Result;
use crate::casino::jobs::Spot;
use crate::casino::raffle::{Entrant, Event, Raffle, WheelPlan, WheelShow};
use crate::discord::{Card, File, Tone};
use crate::picture::wheel::Plot;
use crate::words::say;

/// Posts the turning wheel.
pub async fn turn(run: &JobRun<'_>, raffle: &Raffle, plan: WheelPlan) -> Outcome<Event> {
    let WheelPlan {
        winner,
        since,
        only_find,
    } = plan;
    let casino = run.casino();
    let entrants = casino.entrants(run.guild, raffle.id, 0, None).await?;
    let Some(slice) = entrants.iter().position(|it| it.member_id == winner) else {
        return Ok(Event::WheelSkipped);
    };
    let (outbox, key) = (run.outbox(POSTS), key(raffle, "wheel", since));
    let (posted, turns_for) = if only_find {
        (
            outbox.find(raffle.channel(), &key).await,
            std::time::Duration::ZERO,
        )
    } else {
        let (gif, turns_for) = picture(entrants, slice).turning(run.bot).await?;
        let posted = outbox
            .post(raffle.channel(), &key, turning(raffle, gif))
            .await;
        (posted.map(Some), turns_for)
    };
    let posted = match posted {
        Ok(Some(posted)) => posted,
        Err(it) if it.cause.is_passing() => return Err(it.into()),
        Ok(None) | Err(_) => return Ok(Event::WheelSkipped),
    };
    Ok(Event::WheelShown(WheelShow {
        channel: posted.channel,
        message: posted.message,
        slice,
        stops_at: run.now() + turns_for,
    }))
}

/// Replaces a wheel that has turned by its still. Gives what kept Discord from showing that.
pub async fn stop(run: &JobRun<'_>, raffle: &Raffle, show: WheelShow) -> Result<Option<Setback>> {
    let casino = run.casino();
    let entrants = casino.entrants(run.guild, raffle.id, 0, None).await?;
    if let Some(winner) = entrants.get(show.slice).map(|it| it.name.clone()) {
        let still = picture(entrants, show.slice).at_rest(run.bot).await?;
        let spot = Spot::new(show.channel, Some(show.message));
        let edited = run
            .outbox(POSTS)
            .edit(&spot, stopped(raffle, still, &winner))
            .await;
        if let Err(it) = unless_given_up(edited) {
            return Ok(Some(it.into()));
        }
    }
    Ok(None)
}

fn turning(raffle: &Raffle, gif: Vec<u8>) -> Card {
    let words = wording::public(raffle);
    let alt_text = say!(
        words,
        raffle_wheel_turning_alt,
        entrants = wording::entrants(words, raffle)
    );
    let picture = File::new("wheel.gif", gif).described(alt_text);
    Card::titled(wording::title(raffle))
        .picture(picture)
        .body(say!(words, raffle_spinning))
}

fn stopped(raffle: &Raffle, still: Vec<u8>, winner: &str) -> Card {
    let words = wording::public(raffle);
    let alt_text = say!(
        words,
        raffle_wheel_stopped_alt,
        entrants = wording::entrants(words, raffle),
        winner = winner
    );
    let picture = File::new("wheel.png", still).described(alt_text);
    Card::titled(wording::title(raffle))
        .picture(picture)
        .tone(Tone::GOOD)
}

fn picture(entrants: Vec<Entrant>, winner: usize) -> WheelPicture {
    let slice = |(place, entrant): (_, Entrant)| (entrant.name.clone(), entrant.weight(), place);
    WheelPicture {
        slices: entrants.into_iter().enumerate().map(slice).collect(),
        plot: Plot::one(winner),
    }
}

//! The job that makes the next raffle of a series, and the words for where a series stands.

use std::time::Duration;

use super::wording;
use crate::bot::kit::JobRun;
use crate::bot::kit::job::Outcome;
use crate::casino::Act;
use crate::casino::raffle::{Raffle, Series, SeriesId, Stopped};
use crate::discord::{Layout, markdown, members};
use crate::ids::InteractionId;
use crate::words::{Words, say};

const UNPOSTED_PAUSE: Duration = Duration::from_secs(60);

pub async fn repeat(run: &JobRun<'_>, id: SeriesId) -> Outcome {
    let casino = run.casino();
    let latest = casino.latest_of_series(run.guild, id).await?;
    let due = latest.series.as_ref().and_then(Series::next);
    if due.is_none_or(|it| it > run.now()) {
        return Ok(due);
    }
    // Where nothing can be posted, more raffles would only pile up.
    if latest.post.is_none() {
        return Ok(Some(run.now() + UNPOSTED_PAUSE));
    }
    let next = match host_now(run, &latest).await? {
        Ok((act, may_ping)) => casino.repeat_raffle(&act, id, may_ping).await?,
        Err(why) => casino
            .give_up_series(run.guild, id, why, run.now())
            .await
            .map(|()| None)?,
    };
    run.bot.new_job.notify_one();
    Ok(next)
}

/// The host with the rights that they have now, and whether those allow the raffle's ping.
async fn host_now(run: &JobRun<'_>, latest: &Raffle) -> Outcome<Result<(Act, bool), Stopped>> {
    let (rest, guild) = (&run.bot.rest, run.guild);
    let Some(id) = latest.host.id() else {
        return Ok(Err(Stopped::HostGone));
    };
    let (layout, host) =
        tokio::try_join!(Layout::fetch(rest, guild), members::one(rest, guild, id))?;
    let Some(host) = host else {
        return Ok(Err(Stopped::HostGone));
    };
    let room = match layout.room(rest, latest.channel()).await {
        Err(failure) if failure.is_gone() => return Ok(Err(Stopped::ChannelGone)),
        room => room?,
    };
    let rights = layout.rights(id, &host.roles, &room);
    if !rights.views_channel() {
        return Ok(Err(Stopped::HostGone));
    } else if latest.terms.role.is_some_and(|it| !layout.has_role(it)) {
        return Ok(Err(Stopped::RoleGone));
    }
    let may_ping = latest
        .extras
        .ping
        .and_then(|role| layout.notifies(role, rights));
    let act = Act {
        // Nobody pressed anything. The series' own row keeps this from counting twice.
        id: InteractionId(0),
        guild,
        channel: latest.channel(),
        parent: room.parent,
        member: id,
        name: host.name,
        roles: host.roles,
        manager: rights.manages_server(),
        manages_events: rights.manages_events(),
        joined: None,
        now: run.now(),
    };
    Ok(Ok((act, may_ping == Some(true))))
}

/// None for a raffle that is in no series. Only the latest says what comes next.
pub fn line(words: Words, raffle: &Raffle) -> Option<String> {
    let series = raffle.series.as_ref()?;
    let (every, times) = (
        wording::length(words, series.every()),
        series.times.unwrap_or(0),
    );
    let place = say!(
        words,
        raffle_in_series,
        number = series.number,
        times = times,
        every = every
    );
    let stopped = |why| match why {
        Stopped::ByAHost => "host",
        Stopped::HostGone => "host-gone",
        Stopped::ChannelGone => "channel-gone",
        Stopped::RoleGone => "role-gone",
        Stopped::Settings => "settings",
    };
    let next = series
        .next()
        .map(|it| say!(words, raffle_next_in_series, when = markdown::relative(it)));
    let outlook = next.or_else(|| {
        Some(say!(
            words,
            raffle_series_stopped,
            why = stopped(series.stopped?)
        ))
    });
    Some(match outlook.filter(|_| series.number == series.made) {
        Some(outlook) => format!("{place} {outlook}"),
        None => place,
    })
}

//! Which of the channels that have raffles a member can see.

use futures_util::future::join_all;

use crate::bot::kit::Request;
use crate::casino::Result;
use crate::casino::raffle::Sight;
use crate::discord::{Code, Layout};

/// Each thread takes a request, so only the first few are asked about.
const MOST_THREADS: usize = 20;

pub async fn of(request: &Request) -> Result<Sight> {
    let (act, rest) = (&request.act, request.rest());
    let mut others = request.casino().raffle_channels(act.guild).await?;
    others.retain(|&it| it != act.channel);
    let mut seen = vec![act.channel];
    if others.is_empty() {
        return Ok(Sight(seen));
    }
    let layout = match Layout::fetch(rest, act.guild).await {
        Ok(layout) => layout,
        Err(failure) if failure.is_passing() => return Err(failure.into()),
        // The bot is no member of the server.
        Err(_) => return Ok(Sight(seen)),
    };
    let (listed, unlisted): (Vec<_>, Vec<_>) = others.into_iter().partition(|&it| layout.lists(it));
    let asked = Vec::from_iter(
        listed
            .into_iter()
            .chain(unlisted.into_iter().take(MOST_THREADS)),
    );
    let rooms = join_all(asked.iter().map(|&id| layout.room(rest, id))).await;
    for (id, room) in asked.into_iter().zip(rooms) {
        let can_see = match room {
            Ok(room) => layout.rights(act.member, &act.roles, &room).can_see(&room),
            Err(failure) if failure.is_passing() => return Err(failure.into()),
            // Someone has to be able to move a raffle whose channel is gone.
            Err(failure) => act.manager && failure.is(Code::UNKNOWN_CHANNEL),
        };
        seen.extend(can_see.then_some(id));
    }
    Ok(Sight(seen))
}

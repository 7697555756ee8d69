//! Notifying a player: of a turn that they may not have seen, and of a seat that they have lost.

use std::time::Duration;

use jiff::Timestamp;

use super::faces::Faces;
use super::story::Story;
use super::{Press, hand, hand_view};
use crate::bot::kit::JobRun;
use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Delivery, Key, Look, Outbox, Policy};
use crate::casino::Result;
use crate::casino::jobs::Spot;
use crate::casino::uno::{Ping, Saved, TableId, Tracked};
use crate::discord::{Card, CustomId, markdown};
use crate::ids::MemberId;
use crate::words::{Words, say};

/// A game goes on without its pings, and its next move asks for them again.
const PINGS: Policy = Policy::new(8, Look::WhenOld);
/// How long a player with a live hand is left in peace, unless that is over half of their time.
const NUDGE_AFTER: Duration = Duration::from_secs(12);

/// Removes the ping of an earlier turn, and posts this turn's if it is due. Gives the time at
/// which it will be.
pub async fn move_on(run: &JobRun<'_>, saved: &Saved, tracked: &[Tracked]) -> Outcome {
    let (casino, outbox, table) = (run.casino(), run.outbox(PINGS), &saved.table);
    let on_turn = table.member_on_turn();
    let standing = saved
        .ping
        .filter(|ping| ping.turn == table.turn && on_turn.is_some());
    if let Some(old) = saved.ping.filter(|_| standing.is_none()) {
        match remove(&outbox, saved, old).await {
            Err(it) if it.cause.is_passing() => return Err(it.into()),
            _ => casino.set_ping(saved, None).await?,
        }
    }
    let Some(member) = on_turn else {
        return Ok(None);
    };
    let has_hand = |member| {
        tracked
            .iter()
            .any(|it| hand::is_live(it, member, run.now()))
    };
    let due = due(saved, member, has_hand(member));
    if standing.is_none() && run.now() < due {
        return Ok(Some(due));
    }
    let others = table
        .members()
        .filter(|&it| saved.is_fresh() && it != member && !has_hand(it));
    let card = view(
        saved,
        &Faces::new(run.bot, Words::of(&saved.language)),
        member,
        others.collect(),
    )?;
    let until = table.deadline();
    let mut ping = standing.unwrap_or(Ping {
        turn: table.turn,
        since: run.now(),
        message: None,
        until,
    });
    if ping.message.is_none() {
        casino.set_ping(saved, Some(ping)).await?;
        let posted = outbox.post(saved.channel_id, &key(saved, ping), card).await;
        // Where the bot may not post, the table is all that a player can be shown.
        if posted.as_ref().is_err_and(|it| !it.cause.is_passing()) {
            casino.turn_told(saved, run.now()).await?;
        }
        ping.message = Some(posted?.message);
        casino.set_ping(saved, Some(Ping { until, ..ping })).await?;
    } else if ping.until.map(Timestamp::as_second) != until.map(Timestamp::as_second) {
        // An edit notifies nobody.
        outbox
            .edit(&Spot::new(saved.channel_id, ping.message), card)
            .await?;
        casino.set_ping(saved, Some(Ping { until, ..ping })).await?;
    }
    casino.turn_told(saved, run.now()).await?;
    Ok(None)
}

/// A player who missed their last turn is not playing from their hand, however live it is.
fn due(saved: &Saved, member: MemberId, has_hand: bool) -> Timestamp {
    let table = &saved.table;
    let is_playing = has_hand
        && table
            .place_of(member)
            .is_some_and(|it| table.players[it].misses == 0);
    let half_the_turn = table
        .options
        .timer
        .map(|seconds| Duration::from_secs(seconds.into()) / 2);
    match is_playing {
        true => table.waiting_since() + NUDGE_AFTER.min(half_the_turn.unwrap_or(NUDGE_AFTER)),
        false => Timestamp::MIN,
    }
}

/// `others` have yet to learn that the game has begun.
fn view(saved: &Saved, faces: &Faces, member: MemberId, mut others: Vec<MemberId>) -> Result<Card> {
    let (deal, words) = (saved.table.current_deal()?, faces.words);
    let replay = deal.replay()?;
    let story = Story {
        table: &saved.table,
        deal,
        replay: &replay,
        faces,
        viewer: Some(replay.round.table().turn),
    };
    // Only a new deadline redraws it, so it leaves out the top card, which changes within a turn.
    let mut lines = vec![format!("{} {}", markdown::member(member), story.turn())];
    lines.extend(story.warning());
    if !others.is_empty() {
        let others = words.list(others.iter().copied().map(markdown::member));
        lines.push(say!(words, uno_ping_dealt, others = others));
    }
    others.push(member);
    let hand = hand_view::button(saved, words, saved.table.turn);
    Ok(Card::text(lines.join("\n")).pinging(others).buttons([hand]))
}

fn key(saved: &Saved, ping: Ping) -> Key {
    Key::holding(Press::Hand(ping.turn).at(saved.id).custom_id(), ping.since)
}

async fn remove(outbox: &Outbox<'_>, saved: &Saved, ping: Ping) -> Delivery<()> {
    let channel = saved.channel_id;
    let message = match ping.message {
        None => outbox
            .find(channel, &key(saved, ping))
            .await?
            .map(|it| it.message),
        known => known,
    };
    match message {
        Some(message) => outbox.remove(channel, message).await,
        None => Ok(()),
    }
}

/// Whom the timer removes is away, so this message stays until they are back.
pub async fn tell_removal(run: &JobRun<'_>, id: TableId, place: usize, at: Timestamp) -> Outcome {
    let saved = run.casino().table(run.guild, id).await?;
    let player = &saved.table.players[place];
    if let Some(member) = player.member() {
        let why = hand_view::lost_seat(&saved.table, player, Words::of(&saved.language));
        let opening = format!("{} {}", markdown::member(member), markdown::time_of_day(at));
        let card = Card::text(format!("{opening} {why}")).pinging(vec![member]);
        let key = Key::holding(opening, at);
        run.outbox(PINGS).post(saved.channel_id, &key, card).await?;
    }
    Ok(None)
}

//! `/uno profile`.

use poise::serenity_prelude::User;

use crate::bot::kit::Context;
use crate::casino::Result;
use crate::discord::Card;
use crate::ids::MemberId;
use crate::words::{Words, say};

fn record(words: Words, wins: i32, games: i32) -> String {
    let share = format!("{:.0}%", 100.0 * f64::from(wins) / f64::from(games.max(1)));
    say!(
        words,
        uno_profile_record,
        wins = i64::from(wins),
        games = i64::from(games),
        share = words.figure(share)
    )
}

#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, member: Option<User>) -> Result<()> {
    let (request, words) = (ctx.data(), ctx.data().words());
    let name = request.name_of(member.as_ref());
    let member = member.map_or(request.act.member, |user| MemberId(user.id.get()));
    let text = match request
        .casino()
        .uno_profile(request.act.guild, member)
        .await?
    {
        None => say!(words, uno_profile_empty, name = name),
        Some((profile, coins)) => say!(
            words,
            uno_profile,
            name = name,
            ranked = record(words, profile.wins, profile.games),
            solo = record(words, profile.solo_wins, profile.solo_games),
            points = profile.points,
            coins = words.signed(coins)
        ),
    };
    request
        .whisper(Card::titled(say!(words, uno_profile_title)).body(text))
        .await
}

//! `/uno profile`.

use poise::serenity_prelude::User;

use crate::bot::kit::Context;
use crate::casino::Result;
use crate::discord::{Card, markdown};
use crate::ids::MemberId;
use crate::text;

fn wins(wins: i32, games: i32) -> String {
    match games {
        0 => "no games yet".into(),
        _ => format!(
            "**{}** in {} ({:.0}%)",
            text::count(wins, "win"),
            text::count(games, "game"),
            100.0 * f64::from(wins) / f64::from(games)
        ),
    }
}

/// A member's games and wins
#[poise::command(slash_command)]
pub async fn profile(
    ctx: Context<'_>,
    #[description = "Someone else to look at"] member: Option<User>,
) -> Result<()> {
    let request = ctx.data();
    let member = member.map_or(request.act.member, |user| MemberId(user.id.get()));
    let text = match request
        .casino()
        .uno_profile(request.act.guild, member)
        .await?
    {
        None => format!(
            "{} has not finished a game yet. `/uno play` opens a table.",
            markdown::member(member)
        ),
        Some((profile, coins)) => format!(
            "{}\nWith members: {}\nAgainst computers alone: {}\nPoints scored: **{}**\nCoins from stakes: **{}**",
            markdown::member(member),
            wins(profile.wins, profile.games),
            wins(profile.solo_wins, profile.solo_games),
            text::thousands(profile.points),
            coins.signed()
        ),
    };
    request
        .whisper(Card::titled("Uno profile").body(text))
        .await
}

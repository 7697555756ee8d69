//! `/uno profile` and `/uno top`.

use poise::serenity_prelude::{CreateEmbed, User};

use crate::bot::discord::Audience;
use crate::bot::view::{View, tone};
use crate::bot::{Context, markdown};
use crate::casino::Result;
use crate::casino::uno::Profile;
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
    let visit = ctx.data();
    let member = member.map_or(visit.act.member, |user| MemberId(user.id.get()));
    let text = match visit.casino().uno_profile(visit.act.guild, member).await? {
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
    visit
        .whisper(View::embed(
            CreateEmbed::new()
                .title("Uno profile")
                .color(tone::NEUTRAL)
                .description(text),
        ))
        .await
}

/// Who has won the most games against other members
#[poise::command(slash_command)]
pub async fn top(ctx: Context<'_>) -> Result<()> {
    let visit = ctx.data();
    visit.expect(Audience::Everyone);
    let line = |(place, player): (u32, Profile)| {
        format!(
            "**{place}.** {} {}",
            markdown::member(player.member_id),
            wins(player.wins, player.games)
        )
    };
    let lines: Vec<_> = (1..)
        .zip(visit.casino().uno_top(visit.act.guild).await?)
        .map(line)
        .collect();
    let text = if lines.is_empty() {
        "No game between members has ended yet. Games against computers alone are not ranked."
            .into()
    } else {
        lines.join("\n")
    };
    visit
        .post(View::embed(
            CreateEmbed::new()
                .title("Most wins at Uno")
                .color(tone::NEUTRAL)
                .description(text),
        ))
        .await
}

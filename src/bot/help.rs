//! `/help`.

use poise::serenity_prelude::CreateEmbed;

use super::Context;
use super::view::{View, tone};
use crate::casino::Result;

const TOPICS: &[(&str, &str)] = &[
    (
        "💎 /mines",
        "Bet coins on a 4×4 board that hides 3 to 5 hazards. Each safe cell raises your return, a hazard takes it all, \
         and you can collect after any safe cell. Whichever cells you pick, on average a round returns 97% of the bet.\n\
         **The rule of 7:** the product and the sum of the hazards' cell numbers leave the same remainder when divided by 7. \
         That is why the cells' chances differ, and why some become certain.",
    ),
    (
        "🪙 /coins",
        "You start with 1,000 play coins in each server, and can refill when you have fewer than 10. \
         They cannot be bought, sold or redeemed.",
    ),
    (
        "🎡 /wheel",
        "`/wheel spin` draws from names that you type, paste or upload, or from a role or a voice channel. `Ann *3` gives Ann \
         three times the chance. `/wheel teams` makes even teams, and `/wheel list` keeps a class or a club, with who has had a turn.\n\
         `/wheel raffle` runs a timed giveaway, drawn with public randomness; `/wheel raffles` lists them.",
    ),
    (
        "🃏 /uno",
        "`/uno play` opens a table for 2 to 10 members and computers. Press **Hand** to see your cards in private; `/uno rules` has the rules.\n\
         `/uno stats` tells you how long a round lasts and which seat wins, and leads on to house rules, strategies and more.",
    ),
    (
        "🔍 /verify",
        "Every result has a record. Press **Verify** to have it recomputed, and to get the file to check for yourself.",
    ),
    (
        "🔒 /privacy",
        "See, download or erase your data, or turn betting off for yourself.",
    ),
    (
        "⚙️ /settings",
        "Managers choose which games are on, in which channels, and the limits.",
    ),
];

/// What the games are, and how to check them
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    let embed = CreateEmbed::new()
        .title("croupier: games of chance that anyone can check")
        .color(tone::NEUTRAL)
        .fields(TOPICS.iter().map(|&(name, text)| (name, text, false)));
    ctx.data().whisper(View::embed(embed)).await
}

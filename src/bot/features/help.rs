//! `/help`.

use crate::bot::kit::{Context, Topic};
use crate::casino::Result;
use crate::discord::Card;

/// What the games are, and how to check them
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    let card = Card::titled("croupier: games of chance that anyone can check");
    let add = |card: Card, &(heading, words): &Topic| card.section(heading, words);
    request
        .whisper(request.bot.topics.iter().fold(card, add))
        .await
}

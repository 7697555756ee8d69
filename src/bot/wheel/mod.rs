//! `/wheel`.

use std::collections::HashMap;

use poise::serenity_prelude::CreateEmbed;

use super::discord::Audience;
use super::view::{View, tone};
use super::{Context, markdown, verify};
use crate::casino::{Error, Refusal, Result};
use crate::engine::wheel::Weight;
use crate::record::{Entry, Person};
use crate::text;

/// Pick winners from a list
#[poise::command(slash_command, subcommands("spin"))]
pub async fn wheel(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}

/// Pick a winner, with a record that anyone can check
#[poise::command(slash_command)]
async fn spin(
    ctx: Context<'_>,
    #[description = "Names, separated by commas"] names: String,
) -> Result<()> {
    let visit = ctx.data();
    visit.expect(Audience::Everyone);
    let mut people = HashMap::new();
    let names = names
        .split([',', ';'])
        .map(str::trim)
        .filter(|name| !name.is_empty());
    let entry = |name| Entry {
        who: people
            .entry(name)
            .or_insert_with(|| Person::new(name, None))
            .clone(),
        weight: Weight::ONE,
    };
    let entries: Vec<_> = names.map(entry).collect();
    if entries.is_empty() {
        return Err(Error::input(
            "There is nobody to draw. Give names like: Ann, Bo, Cy",
        ));
    }
    let size = text::count(entries.len(), "entry");
    let (winners, record) = visit.casino().spin(&visit.act, entries).await?;
    let winner = text::list(
        winners
            .iter()
            .map(|winner| markdown::escape(&text::shorten(winner.who.name(), 200))),
    );
    let text = format!(
        "🎉 **{winner}** wins, of {size}.\n{}",
        verify::record_line(record)
    );
    visit
        .post(
            View::embed(CreateEmbed::new().color(tone::GOOD).description(text))
                .buttons([verify::button(record)]),
        )
        .await
}

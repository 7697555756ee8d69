//! Limits on a message's content and embeds.

use serde_json::Value;

use super::{Checked, components::check_rows, items, list, number, require, string, text, within};

const COMPONENTS_V2: u64 = 1 << 15;

/// Checks the fields that are present in a new message or an edit.
pub fn check_message(body: &Value) -> Checked {
    require(
        number(&body["flags"]) & COMPONENTS_V2 == 0,
        "flags",
        "the stand-in has no Components V2",
    )?;
    string(body, "content", 0..=2000)?;
    let embeds = list(body, "embeds", 0..=10)?;
    embeds.iter().try_for_each(check_embed)?;
    let total = embeds
        .iter()
        .flat_map(embed_texts)
        .map(|part| part.chars().count())
        .sum();
    within("embeds", "the total length", total, 0..=6000)?;
    for attachment in list(body, "attachments", 0..=usize::MAX)? {
        string(attachment, "description", 0..=1024)?;
    }
    check_rows(list(body, "components", 0..=5)?)
}

fn check_embed(embed: &Value) -> Checked {
    string(embed, "title", 0..=256)?;
    string(embed, "description", 0..=4096)?;
    string(&embed["footer"], "text", 0..=2048)?;
    string(&embed["author"], "name", 0..=256)?;
    for field in list(embed, "fields", 0..=25)? {
        require(
            field["name"].is_string() && field["value"].is_string(),
            "fields",
            "need a name and a value",
        )?;
        string(field, "name", 0..=256)?;
        string(field, "value", 0..=1024)?;
    }
    let pictures = [&embed["image"], &embed["thumbnail"]];
    for holder in pictures
        .into_iter()
        .chain([embed])
        .filter(|it| !it["url"].is_null())
    {
        let url = string(holder, "url", 1..=2048)?;
        let known = ["http://", "https://", "attachment://"]
            .iter()
            .any(|it| url.starts_with(it));
        require(known, "url", "is not a well formed URL")?;
    }
    require(
        number(&embed["color"]) <= 0xFF_FFFF,
        "color",
        "has more than 24 bits",
    )?;
    let shows_something = embed_texts(embed).any(|part| !part.trim().is_empty())
        || pictures.iter().any(|picture| !picture.is_null());
    require(shows_something, "embeds", "an embed cannot be empty")
}

/// The texts of an embed that count towards the total, in reading order.
pub fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = items(&embed["fields"])
        .iter()
        .flat_map(|field| [&field["name"], &field["value"]]);
    [
        &embed["author"]["name"],
        &embed["title"],
        &embed["description"],
    ]
    .into_iter()
    .chain(fields)
    .chain([&embed["footer"]["text"]])
    .map(text)
}

//! Finding a record without its hash: among the recent ones, or by a link to its message.

use jiff::Timestamp;

use crate::bot::kit::options::{Suggestions, suggestions};
use crate::bot::kit::{Context, Request};
use crate::casino::Result;
use crate::casino::records::Recent;
use crate::discord::MessageLink;
use crate::engine::fair::Digest;
use crate::words::{Words, say};
use crate::{record, text};

pub async fn suggest(ctx: Context<'_>, part: &str) -> Suggestions {
    let (request, part) = (ctx.data(), part.trim().to_lowercase());
    let (act, words) = (&request.act, request.words());
    suggestions(async {
        let recent = request.casino().recent_records(act).await?.into_iter();
        let labelled = recent.map(|it| (label(words, &it, act.now), it.hash.to_string()));
        Ok(labelled.filter(|(label, hash)| {
            label.to_lowercase().contains(&part) || hash.starts_with(&part)
        }))
    })
    .await
}

fn label(words: Words, recent: &Recent, now: Timestamp) -> String {
    let age = match now.duration_since(recent.made_at).as_mins().max(0) {
        minutes @ ..60 => say!(words, verify_minutes_ago, count = minutes),
        minutes @ ..2880 => say!(words, verify_hours_ago, count = minutes / 60),
        minutes => say!(words, verify_days_ago, count = minutes / 1440),
    };
    let (kind, number) = (&*recent.kind, i64::from(recent.channel_number.unwrap_or(0)));
    let mut label = say!(
        words,
        verify_suggestion,
        kind = kind,
        number = number,
        age = age
    );
    if let Some(title) = &recent.title {
        let title = text::shorten(&text::printable(title), 40);
        label = say!(
            words,
            verify_suggestion_titled,
            suggestion = label,
            title = title
        );
    }
    format!("{label} · {}", record::short_id(recent.hash))
}

/// The record that a linked message shows, or why there is none. None if `typed` is no such link.
pub async fn in_message(request: &Request, typed: &str) -> Result<Option<Result<Digest, String>>> {
    let Some(link) = MessageLink::of(typed) else {
        return Ok(None);
    };
    let (guild, words) = (request.act.guild, request.words());
    if link.guild != Some(guild) {
        return Ok(Some(Err(say!(words, verify_other_server))));
    }
    let author = request.bot.own_id();
    let texts = match request
        .rest()
        .texts_by(author, link.channel, link.message)
        .await
    {
        Ok(texts) => texts,
        Err(failure) if failure.is_gone() => {
            return Ok(Some(Err(say!(words, verify_message_gone))));
        }
        Err(failure) if failure.is_forbidden() => {
            return Ok(Some(Err(say!(words, verify_message_hidden))));
        }
        Err(failure) => return Err(failure.into()),
    };
    // Buttons come first, so a hash that a host has put in a title is not taken for the result's.
    let words_in = texts
        .iter()
        .flat_map(|it| it.rsplit(|c: char| !c.is_ascii_hexdigit()));
    let hashes = Vec::from_iter(words_in.filter_map(|word| word.parse().ok()));
    let found = request.casino().record_among(guild, &hashes).await?;
    Ok(Some(
        found.ok_or_else(|| say!(words, verify_message_has_no_record)),
    ))
}

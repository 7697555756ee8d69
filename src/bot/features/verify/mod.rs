//! `/verify` and the Verify button: a stored record, recomputed and handed over.

pub mod chosen;

use crate::bot::kit::proof;
pub use crate::bot::kit::proof::Verify as Click;
use crate::bot::kit::{Context, Request, Topic, queues};
use crate::casino::records::Stored;
use crate::casino::{Error, Result, compute};
use crate::discord::{Audience, Card, Tone, markdown};
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::{self, Verdict};
use crate::text;
use crate::words::{Words, say};

pub const HELP: Topic = Topic {
    id: "verify",
    emoji: '🔍',
    name: |words| say!(words, verify_name),
    page: |words| say!(words, verify_page),
    game: None,
};

#[poise::command(slash_command)]
pub async fn verify(ctx: Context<'_>, id: String) -> Result<()> {
    show(ctx.data(), &id).await
}

pub async fn click(request: &Request, Click(record): Click) -> Result<()> {
    show(request, &record.to_string()).await
}

async fn show(request: &Request, id: &str) -> Result<()> {
    request.expect(Audience::Member);
    let (casino, guild) = (request.casino(), request.act.guild);
    let size = casino.size_of_record(guild, id).await?;
    request.queue_if(size > queues::SMALL_BYTES).await?;
    let stored = casino.record(guild, id).await?;
    let stored = casino.with_earlier_rounds(guild, stored).await?;
    let upload_limit = request.upload_limit();
    let member = request.act.member;
    let (verdict, standing, hash, file) = compute(move || {
        (
            record::verify(stored.file.as_bytes()),
            standing(&stored, member).unwrap_or_default(),
            stored.hash,
            proof::file(stored),
        )
    })
    .await?;
    let verdict = verdict.map_err(Error::fault)?;
    let words = request.words();
    let view = if file.bytes.len() <= upload_limit {
        let hint = say!(words, verify_yourself, file = &*file.name);
        card(words, &verdict, hash, &standing, &hint).file(file)
    } else {
        card(
            words,
            &verdict,
            hash,
            &standing,
            &say!(words, verify_too_large),
        )
    };
    request.whisper(view.with_text(standing.words)).await
}

/// What Verify adds for a raffle.
#[derive(Default)]
struct Standing {
    /// The member's own part in it.
    words: String,
    /// The frozen list's message, which is the one link among the facts that is the bot's own.
    link: Option<String>,
}

fn standing(stored: &Stored, member: MemberId) -> Option<Standing> {
    let record: record::Record = serde_json::from_str(&stored.file).ok()?;
    let record::Game::Raffle(raffle) = record.game else {
        return None;
    };
    Some(Standing {
        words: raffle
            .standing_of(member)
            .unwrap_or("You were not in this raffle.".into()),
        link: raffle
            .posting
            .zip(record.server)
            .map(|(posting, server)| posting.link(server)),
    })
}

fn card(words: Words, verdict: &Verdict, posted: Digest, standing: &Standing, hint: &str) -> Card {
    let mut problems = verdict.problems().to_vec();
    if verdict.hash() != posted {
        problems.push(say!(words, verify_other_hash, hash = posted.to_string()));
    }
    let (title, color, lines) = match problems.is_empty() {
        true => (say!(words, verify_valid), Tone::GOOD, verdict.facts()),
        false => (say!(words, verify_invalid), Tone::BAD, &problems[..]),
    };
    let mut lines = markdown::fit_lines(
        lines.iter().map(|line| {
            format!(
                "- {}",
                with_hash_as_code(&markdown::escape(&text::shorten(line, 500)))
            )
        }),
        3500,
    );
    if let Some(link) = &standing.link {
        lines = lines.replace(&markdown::escape(link), link);
    }
    Card::titled(title).tone(color).body(format!(
        "{lines}\n{}\n-# {hint}",
        proof::record_line(words, verdict.hash())
    ))
}

/// A hash at the end of `line` gets the type that it has in the message that it is compared with.
fn with_hash_as_code(line: &str) -> String {
    match line.rsplit_once(' ') {
        Some((words, hash))
            if hash.len() == 64 && hash.bytes().all(|it| it.is_ascii_hexdigit()) =>
        {
            format!("{words} `{hash}`")
        }
        _ => line.into(),
    }
}

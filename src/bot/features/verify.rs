//! `/verify` and the Verify button: a stored record, recomputed and handed over.

use crate::casino::records::Stored;
use crate::casino::{Error, Result, compute};
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::{self, Verdict};
use crate::text;

pub const HELP: Topic = (
    "🔍 /verify",
    "Every result has a record. Press **Verify** to have it recomputed, and to get the file to check for yourself.",
);

/// Recompute a result, and get its record to check for yourself
#[poise::command(slash_command)]
pub async fn verify(
    ctx: Context<'_>,
    #[description = "The record's id or hash, from under the result"] id: String,
) -> Result<()> {
    show(ctx.data(), &id).await
}

use crate::bot::kit::proof;
pub use crate::bot::kit::proof::Verify as Click;
use crate::bot::kit::{Context, Request, Topic, queues};
use crate::discord::{Audience, Card, Tone, markdown};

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
    let view = if file.bytes.len() <= upload_limit {
        let hint = format!("Check it without this bot: `croupier verify {}`", file.name);
        card(&verdict, hash, &standing, &hint).file(file)
    } else {
        card(
            &verdict,
            hash,
            &standing,
            "The record's file is larger than this server lets me upload.",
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

fn card(verdict: &Verdict, posted: Digest, standing: &Standing, hint: &str) -> Card {
    let mut problems = verdict.problems().to_vec();
    if verdict.hash() != posted {
        problems.push(format!("its hash is not the posted one, {posted}"));
    }
    let (title, color, lines) = match problems.is_empty() {
        true => ("✅ The record is valid", Tone::GOOD, verdict.facts()),
        false => ("❌ The record is not valid", Tone::BAD, &problems[..]),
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
        proof::record_line(verdict.hash())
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

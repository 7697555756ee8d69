//! `/verify` and the Verify button: a stored record, recomputed and handed over.

use poise::serenity_prelude::{CreateButton, CreateEmbed};

use super::action::Action;
use super::view::{self, File, View, tone};
use super::visit::Visit;
use super::{Context, bulk, markdown};
use crate::casino::records::Stored;
use crate::casino::{Error, Result, compute};
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::{self, Verdict};
use crate::text;

/// Recompute a result, and get its record to check for yourself
#[poise::command(slash_command)]
pub async fn verify(
    ctx: Context<'_>,
    #[description = "The record's id or hash, from under the result"] id: String,
) -> Result<()> {
    show(ctx.data(), &id).await
}

pub fn button(record: Digest) -> CreateButton {
    view::button("Verify", Action::Verify(record))
}

/// The small print under a result.
pub fn record_line(record: Digest) -> String {
    format!("-# Record: `{record}`")
}

pub async fn show(visit: &Visit, id: &str) -> Result<()> {
    let (casino, guild) = (visit.casino(), visit.act.guild);
    let size = casino.size_of_record(guild, id).await?;
    visit.queue_if(size > bulk::SMALL_BYTES).await?;
    let stored = casino.record(guild, id).await?;
    let stored = casino.with_earlier_rounds(guild, stored).await?;
    let upload_limit = visit.upload_limit();
    let member = visit.act.member;
    let (verdict, standing, hash, file) = compute(move || {
        (
            record::verify(stored.file.as_bytes()),
            standing(&stored, member).unwrap_or_default(),
            stored.hash,
            file(stored),
        )
    })
    .await?;
    let verdict = verdict.map_err(Error::fault)?;
    let view = if file.bytes.len() <= upload_limit {
        let hint = format!("Check it without this bot: `croupier verify {}`", file.name);
        View::embed(embed(&verdict, hash, &standing, &hint)).file(file)
    } else {
        View::embed(embed(
            &verdict,
            hash,
            &standing,
            "The record's file is larger than this server lets me upload.",
        ))
    };
    visit.whisper(view.with_text(standing.words)).await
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

pub fn file(stored: Stored) -> File {
    let (name, bytes) = record::pack(
        &format!("{}-{}", stored.kind, record::short_id(stored.hash)),
        stored.file,
    );
    File::new(name, bytes)
}

fn embed(verdict: &Verdict, posted: Digest, standing: &Standing, hint: &str) -> CreateEmbed {
    let mut problems = verdict.problems().to_vec();
    if verdict.hash() != posted {
        problems.push(format!("its hash is not the posted one, {posted}"));
    }
    let (title, color, lines) = match problems.is_empty() {
        true => ("✅ The record is valid", tone::GOOD, verdict.facts()),
        false => ("❌ The record is not valid", tone::BAD, &problems[..]),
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
    CreateEmbed::new()
        .title(title)
        .color(color)
        .description(format!(
            "{lines}\n{}\n-# {hint}",
            record_line(verdict.hash())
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

//! `/wheel history`.

use super::Click;
use super::spin_views::in_brief;
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Context, Request};
use crate::casino::Result;
use crate::casino::wheel::{DrawId, Listed, Progress};
use crate::discord::{Card, markdown};
use crate::ids::ChannelId;
use crate::record::Person;
use crate::words::{Words, say};
use crate::{record, text};

/// So few that a page fits its message, whatever the names.
const PAGE: usize = 6;

#[poise::command(slash_command)]
pub async fn history(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(page(ctx.data(), None).await?).await
}

pub async fn page(request: &Request, before: Option<DrawId>) -> Result<Card> {
    let (act, words) = (&request.act, request.words());
    let draws = request.casino().draws(act, before, PAGE + 1).await?;
    let page = Page::newest_first(draws, PAGE, before.is_none(), |last| {
        Click::History(last.map(|it| it.id))
    });
    if page.items.is_empty() {
        return Ok(Card::text(say!(words, draws_empty)));
    }
    let lines = page.items.iter().map(|it| line(words, it, act.channel));
    let hint = markdown::small(say!(words, draws_hint));
    Ok(Card::titled(say!(words, draws_title))
        .body(Vec::from_iter(lines.chain([hint])).join("\n"))
        .buttons(page.buttons(words)))
}

fn line(words: Words, draw: &Listed, here: ChannelId) -> String {
    let bold = |text: &str| {
        format!(
            "**{}**",
            markdown::escape(&text::shorten(&text::with_emoji_by_name(text), 40))
        )
    };
    let number = draw
        .channel_number
        .map(|it| format!("**#{}**", words.figure(it)));
    let what = [
        number,
        draw.title.as_deref().map(bold),
        Some(outcome(words, draw)),
    ];
    let host = draw.host_draws.map(|earlier| {
        let host = draw.host_name.as_deref().unwrap_or(Person::ERASED);
        let host = markdown::escape(&words.name(host));
        say!(words, draws_host, host = host, earlier = i64::from(earlier))
    });
    let small_print = [
        Some(markdown::relative(draw.at)),
        (draw.channel_id.filter(|&it| it != here)).map(markdown::channel),
        host,
        draw.record.map(|it| format!("`{}`", record::short_id(it))),
    ];
    let joined =
        |parts: &[Option<String>]| Vec::from_iter(parts.iter().flatten().cloned()).join(" · ");
    format!(
        "{}\n{}",
        joined(&what),
        markdown::small(joined(&small_print))
    )
}

fn outcome(words: Words, draw: &Listed) -> String {
    let what = match (draw.wheel_id, draw.is_raffle) {
        (Some(_), _) => say!(words, draws_spin, number = i64::from(draw.number)),
        (None, true) => say!(words, draws_raffle),
        (None, false) => say!(words, draws_teams),
    };
    let untold = |progress: &str| say!(words, draws_progress, progress = progress);
    let outcome = match draw.progress {
        Progress::Running => untold("running"),
        Progress::Cancelled => untold("cancelled"),
        Progress::Sealed => untold("sealed"),
        Progress::NeverDrawn => untold("never-drawn"),
        Progress::Turning => untold("turning"),
        Progress::Told if draw.winners.is_empty() && !draw.is_raffle => return what,
        Progress::Told if draw.winners.is_empty() => say!(words, draws_no_winner),
        Progress::Told => {
            let names = draw.winners.iter();
            let names = names.map(|name| name.as_deref().unwrap_or(Person::ERASED));
            in_brief(words, names, &draw.absent)
        }
    };
    say!(words, draws_outcome, what = what, outcome = outcome)
}

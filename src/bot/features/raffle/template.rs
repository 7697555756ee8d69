//! Starting from an earlier raffle's terms.

use std::time::Duration;

use super::{hosting, sight};
use crate::bot::kit::options::{self, Suggestions};
use crate::bot::kit::{Context, Request};
use crate::casino::drafts::Draft;
use crate::casino::raffle::{Plan, RaffleId};
use crate::casino::{Error, Result};
use crate::discord::MENU_SIZE;
use crate::text;
use crate::words::say;

async fn called(request: &Request, typed: &str, most: usize) -> Result<Vec<(RaffleId, String)>> {
    let (sight, typed) = (sight::of(request).await?, text::printable(typed));
    request
        .casino()
        .raffles_called(&request.act, &sight, typed.trim(), most)
        .await
}

pub async fn suggest(ctx: Context<'_>, typed: &str) -> Suggestions {
    options::suggestions(async {
        let found = called(ctx.data(), typed, MENU_SIZE).await?.into_iter();
        Ok(found.map(|(id, prize)| (text::with_emoji_by_name(&prize), format!("#{}", id.0))))
    })
    .await
}

/// `typed` is a suggestion's value, a prize, or a part of only one prize.
pub async fn plan_called(request: &Request, typed: &str) -> Result<Plan> {
    let (words, typed) = (request.words(), typed.trim());
    let quoted = text::shorten(typed, 100);
    match &called(request, typed, 2).await?[..] {
        [] => Err(Error::input(say!(
            words,
            raffle_no_template,
            typed = quoted
        ))),
        [(id, prize), _]
            if prize.to_lowercase() != typed.to_lowercase() && format!("#{}", id.0) != typed =>
        {
            Err(Error::input(say!(
                words,
                raffle_several_templates,
                typed = quoted
            )))
        }
        [(id, _), ..] => plan_like(request, *id).await,
    }
}

/// It starts now, and lasts as long. It does not repeat, and has no secret prizes.
async fn plan_like(request: &Request, id: RaffleId) -> Result<Plan> {
    let earlier = request.casino().raffle(request.act.guild, id).await?;
    let (mut terms, now) = (earlier.terms, request.act.now);
    let lasts = Duration::from_secs(
        terms
            .ends
            .duration_since(terms.starts)
            .as_secs()
            .max(1)
            .unsigned_abs(),
    );
    (terms.starts, terms.ends) = (now, now + lasts);
    Ok(Plan {
        terms,
        extras: earlier.extras,
        repeat: None,
        end_is_a_length: true,
    })
}

pub async fn run_again(request: &Request, id: RaffleId) -> Result<()> {
    hosting::admit(request).await?;
    let plan = plan_like(request, id).await?;
    hosting::check(request, &plan).await?;
    request
        .whisper(hosting::start(request, Draft::of(request.act.id, plan)).await?)
        .await
}

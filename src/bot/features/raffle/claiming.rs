//! A winner's Claim button, and the job that keeps its deadline.

use super::wording;
use crate::bot::kit::job::Outcome;
use crate::bot::kit::{JobRun, Request};
use crate::casino::Result;
use crate::casino::raffle::{Claimed, Event, RaffleId, Secret};
use crate::discord::{Card, File, markdown};
use crate::engine::coins::Coins;
use crate::words::say;

pub async fn claim(request: &Request, id: RaffleId) -> Result<()> {
    let Claimed {
        raffle,
        rank,
        secret,
    } = request.casino().claim_prize(&request.act, id).await?;
    request.bot.new_job.notify_one();
    let (words, terms) = (request.words(), &raffle.terms);
    let host = wording::person(words, &raffle.host);
    let (handover, file) = match secret {
        // In backticks it is copied as it is, unless it has one itself.
        Some(Secret(secret)) if secret.contains('`') => (
            say!(words, raffle_secret_attached),
            Some(File::new("secret.txt", secret.into_bytes())),
        ),
        Some(Secret(secret)) => (say!(words, raffle_your_secret, secret = secret), None),
        None if raffle.has_secrets => (say!(words, raffle_no_secret_yet, host = host), None),
        None => (say!(words, raffle_host_is_told, host = host), None),
    };
    let text = wording::lines([
        Some(say!(
            words,
            raffle_you_claimed,
            prize = markdown::with_emoji(terms.prize_at(rank))
        )),
        terms
            .coins
            .map(|it| say!(words, raffle_your_coins, coins = Coins(it.into()))),
        Some(handover),
    ]);
    request
        .whisper(file.into_iter().fold(Card::text(text), Card::file))
        .await
}

pub async fn watch_claims(run: &JobRun<'_>, id: RaffleId) -> Outcome {
    let (bot, guild) = (run.bot, run.guild);
    let (raffle, now) = (run.casino().raffle(guild, id).await?, run.now());
    if raffle.deadlines().any(|until| until <= now) {
        bot.check_line(guild).await;
    }
    let heard_since = bot.outages.since(guild, bot.shards().number_of(guild));
    let raffle = run
        .casino()
        .advance_raffle(&raffle, Event::Tick { now, heard_since }, now)
        .await?;
    Ok(raffle.next_tick(now))
}

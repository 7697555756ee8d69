//! `/uno`.

use poise::serenity_prelude::CreateEmbed;
use tokio::sync::Semaphore;

use super::Context;
use super::discord::Audience;
use super::view::{View, tone};
use crate::casino::settings::Game;
use crate::casino::{Error, Refusal, Result, compute};
use crate::{lab, text};

/// One study at a time, so that clicks keep a core.
static LAB: Semaphore = Semaphore::const_new(1);

/// Questions about Uno
#[poise::command(slash_command, subcommands("simulate"))]
pub async fn uno(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}

/// How long is a round, and which seat wins?
#[poise::command(slash_command)]
async fn simulate(
    ctx: Context<'_>,
    #[description = "Players at the table (4 if left out)"] players: Option<u8>,
    #[description = "Cards dealt to each (7 if left out)"] cards: Option<u8>,
    #[description = "Rounds to play"]
    #[min = 1]
    #[max = 200_000]
    rounds: Option<u32>,
) -> Result<()> {
    let visit = ctx.data();
    visit.expect(Audience::Everyone);
    visit.casino().admit(&visit.act, Game::Uno).await?;
    let usual = lab::Simulation::default();
    let simulation = lab::Simulation {
        players: players.map_or(usual.players, usize::from),
        cards: cards.map_or(usual.cards, u32::from),
        rounds: rounds.map_or(usual.rounds, u64::from),
        seed: rand::random::<u32>().into(),
        ..usual
    };
    let _turn = LAB
        .try_acquire()
        .map_err(|_| Error::input("Another study is running. Please try again in a moment."))?;
    let summary = compute(move || lab::simulate(&simulation, 1, &lab::Control::default()))
        .await?
        .map_err(Error::input)?;
    let seats = text::list(
        summary
            .seat_win_rates
            .iter()
            .map(|rate| format!("{:.1}%", 100.0 * rate)),
    );
    let text = format!(
        "A round lasts **{:.1} turns** on average (± {:.1}).\nWins by seat: {seats}\n-# {}, seed {}",
        summary.mean_turns,
        summary.mean_margin,
        text::count(summary.rounds, "round"),
        summary.seed
    );
    visit
        .post(View::embed(
            CreateEmbed::new()
                .title("Uno, simulated")
                .color(tone::NEUTRAL)
                .description(text),
        ))
        .await
}

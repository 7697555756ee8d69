//! The studies' commands.

use super::options::{Typed, read_seed, suggest_rules, suggest_strategies};
use super::running::{self, Seeding, answer};
use super::views;
use crate::bot::kit::options::Chosen;
use crate::bot::kit::{Command, Context};
use crate::casino::{Error, Result};
use crate::engine::uno::Deck;
use crate::lab::{Comparison, LargeHands, Odds, Question, Shortest, Simulation, Tournament};

pub fn commands() -> Vec<Command> {
    vec![
        odds(),
        stats(),
        simulate(),
        compare(),
        tournament(),
        shortest(),
        large_hands(),
    ]
}

/// Random play at this table, or at the usual one.
fn table(players: Option<u8>, cards: Option<u32>, deck: Option<Chosen<Deck>>) -> Simulation {
    let usual = Simulation::default();
    Simulation {
        players: players.map_or(usual.players, usize::from),
        cards: cards.unwrap_or(usual.cards),
        deck: deck.map_or(usual.deck, |choice| choice.0),
        ..usual
    }
}

#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    hand: String,
    players: Option<u8>,
    #[autocomplete = "suggest_strategies"] strategies: Option<String>,
    #[autocomplete = "suggest_rules"] rules: Option<String>,
    rounds: Option<u64>,
    seed: Option<String>,
) -> Result<()> {
    let (request, words) = (ctx.data(), ctx.data().words());
    let table = Simulation {
        held: words.read_hand(&hand).map_err(Error::input)?,
        ..Typed { rules, strategies }.at(table(players, None, None), words)?
    };
    answer(
        request,
        Question::Odds(Odds::new(table, rounds)),
        read_seed(words, seed)?,
    )
    .await
}

#[poise::command(slash_command)]
async fn stats(ctx: Context<'_>, players: Option<u8>, cards: Option<u32>) -> Result<()> {
    let simulation = table(players, cards, None).with_rounds(None);
    let (players, cards) = (simulation.players, simulation.cards);
    let lead_on = move |words, answer| views::front_door(words, answer, players, cards);
    running::answer_with(
        ctx.data(),
        Question::Simulate(simulation),
        Seeding::Any,
        lead_on,
    )
    .await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn simulate(
    ctx: Context<'_>,
    players: Option<u8>,
    cards: Option<u32>,
    rounds: Option<u64>,
    deck: Option<Chosen<Deck>>,
    #[autocomplete = "suggest_rules"] rules: Option<String>,
    #[autocomplete = "suggest_strategies"] strategies: Option<String>,
    seed: Option<String>,
) -> Result<()> {
    let (request, words) = (ctx.data(), ctx.data().words());
    let table = Typed { rules, strategies }.at(table(players, cards, deck), words)?;
    answer(
        request,
        Question::Simulate(table.with_rounds(rounds)),
        read_seed(words, seed)?,
    )
    .await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn compare(
    ctx: Context<'_>,
    #[autocomplete = "suggest_rules"] rules: String,
    players: Option<u8>,
    cards: Option<u32>,
    rounds: Option<u64>,
    deck: Option<Chosen<Deck>>,
    #[autocomplete = "suggest_strategies"] strategies: Option<String>,
    seed: Option<String>,
) -> Result<()> {
    let (request, words, rules) = (ctx.data(), ctx.data().words(), Some(rules));
    let table = Typed { rules, strategies }.at(table(players, cards, deck), words)?;
    let simulation = table.with_rounds(rounds);
    answer(
        request,
        Question::Compare(Comparison { simulation }),
        read_seed(words, seed)?,
    )
    .await
}

#[poise::command(slash_command)]
async fn tournament(
    ctx: Context<'_>,
    players: Option<u8>,
    rounds: Option<u64>,
    seed: Option<String>,
) -> Result<()> {
    let (request, usual) = (ctx.data(), Tournament::default());
    let study = Tournament {
        players: players.map_or(usual.players, usize::from),
        rounds: rounds.unwrap_or(usual.rounds),
        ..usual
    };
    answer(
        request,
        Question::Tournament(study),
        read_seed(request.words(), seed)?,
    )
    .await
}

#[poise::command(slash_command)]
async fn shortest(
    ctx: Context<'_>,
    players: Option<u8>,
    cards: Option<u32>,
    deals: Option<u64>,
    seed: Option<String>,
) -> Result<()> {
    let (request, Simulation { players, cards, .. }) = (ctx.data(), table(players, cards, None));
    let study = Shortest::of(players, cards, deals);
    answer(
        request,
        Question::Shortest(study),
        read_seed(request.words(), seed)?,
    )
    .await
}

#[poise::command(slash_command, rename = "large-hands")]
async fn large_hands(
    ctx: Context<'_>,
    players: Option<u8>,
    max_cards: Option<u32>,
    rounds: Option<u64>,
    trace: Option<bool>,
    seed: Option<String>,
) -> Result<()> {
    let (request, usual) = (ctx.data(), LargeHands::default());
    let study = LargeHands {
        players: players.map_or(usual.players, usize::from),
        max_cards: max_cards.unwrap_or(usual.max_cards),
        rounds: rounds.unwrap_or(usual.rounds),
        trace: trace.unwrap_or(false),
        ..usual
    };
    answer(
        request,
        Question::LargeHands(study),
        read_seed(request.words(), seed)?,
    )
    .await
}

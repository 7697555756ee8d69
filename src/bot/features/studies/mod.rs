//! The commands that answer questions about Uno.

mod bench;
mod options;
mod running;
mod views;

use serde::{Deserialize, Serialize};

use self::options::{parsed, read_seed, suggest_rules, suggest_strategies};
use self::running::run;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::options::Chosen;
use crate::bot::kit::{Command, Context, Request};
use crate::casino::{Refusal, Result};
use crate::engine::uno::Deck;
use crate::ids::InteractionId;
use crate::lab::{self, Comparison, LargeHands, Shortest, Simulation, Tournament};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    /// A study for this many players and cards.
    Ask(Question, usize, u32),
    /// Stop the study that this interaction began.
    Cancel(InteractionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Simulate,
    WhichRule,
    Compare,
    Shortest,
    LargeHands,
    Tournament,
}

impl Clicks for Click {
    const FEATURE: &str = "study";

    fn guard(&self) -> Guard {
        match self {
            Self::Ask(..) => Guard::Always,
            Self::Cancel(_) => Guard::AfterAnother,
        }
    }
}

pub fn commands() -> Vec<Command> {
    vec![
        stats(),
        simulate(),
        compare(),
        tournament(),
        shortest(),
        large_hands(),
    ]
}

/// Random play at this table, or at the usual one.
fn table(players: Option<u8>, cards: Option<u32>) -> Simulation {
    let usual = Simulation::default();
    Simulation {
        players: players.map_or(usual.players, usize::from),
        cards: cards.unwrap_or(usual.cards),
        seed: lab::fresh_seed(),
        ..usual
    }
}

/// How long a round lasts and which seat wins, with a button for each deeper study
#[poise::command(slash_command)]
pub async fn stats(
    ctx: Context<'_>,
    #[description = "Players at the table, 2 to 10 (4 if left out)"] players: Option<u8>,
    #[description = "Cards dealt to each (7 if left out)"] cards: Option<u32>,
) -> Result<()> {
    let simulation = table(players, cards).with_rounds(None);
    let (players, cards) = (simulation.players, simulation.cards);
    running::run_and_show(ctx.data(), simulation, move |finding| {
        views::front_door(finding, players, cards)
    })
    .await
}

/// How long rounds between computer players last, and who wins them
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
pub async fn simulate(
    ctx: Context<'_>,
    #[description = "Players at the table, 2 to 10 (4 if left out)"] players: Option<u8>,
    #[description = "Cards dealt to each (7 if left out)"] cards: Option<u32>,
    #[description = "Rounds to play"] rounds: Option<u64>,
    #[description = "The real 108 cards, or an endless deck"] deck: Option<Chosen<Deck>>,
    #[description = "House rules, separated by commas"]
    #[autocomplete = "suggest_rules"]
    rules: Option<String>,
    #[description = "One strategy a player, separated by commas"]
    #[autocomplete = "suggest_strategies"]
    strategies: Option<String>,
    #[description = "Repeats an earlier study"] seed: Option<String>,
) -> Result<()> {
    run(
        ctx.data(),
        options::simulation(table(players, cards), deck, rules, strategies, seed)?
            .with_rounds(rounds),
    )
    .await
}

/// What a house rule does to the length of a round, and to the seats' chances
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
pub async fn compare(
    ctx: Context<'_>,
    #[description = "The house rules to try, separated by commas"]
    #[autocomplete = "suggest_rules"]
    rules: String,
    #[description = "Players at the table, 2 to 10 (4 if left out)"] players: Option<u8>,
    #[description = "Cards dealt to each (7 if left out)"] cards: Option<u32>,
    #[description = "Rounds to play each way"] rounds: Option<u64>,
    #[description = "The real 108 cards, or an endless deck"] deck: Option<Chosen<Deck>>,
    #[description = "One strategy a player, separated by commas"]
    #[autocomplete = "suggest_strategies"]
    strategies: Option<String>,
    #[description = "Repeats an earlier study"] seed: Option<String>,
) -> Result<()> {
    let simulation =
        options::simulation(table(players, cards), deck, Some(rules), strategies, seed)?
            .with_rounds(rounds);
    run(ctx.data(), Comparison { simulation }).await
}

/// Which of 48 strategies plays best (takes about half a minute)
#[poise::command(slash_command)]
pub async fn tournament(
    ctx: Context<'_>,
    #[description = "Players at the table, 2 to 10 (4 if left out)"] players: Option<u8>,
    #[description = "Rounds for each pairing"] rounds: Option<u64>,
    #[description = "Repeats an earlier study"] seed: Option<String>,
) -> Result<()> {
    let players = table(players, None).players;
    run(
        ctx.data(),
        Tournament {
            players,
            rounds: rounds.unwrap_or(Tournament::default().rounds),
            seed: read_seed(seed)?,
        },
    )
    .await
}

/// How short a round can be when everyone cooperates and sees every card
#[poise::command(slash_command)]
pub async fn shortest(
    ctx: Context<'_>,
    #[description = "Players at the table, 2 to 10 (4 if left out)"] players: Option<u8>,
    #[description = "Cards dealt to each (7 if left out)"] cards: Option<u32>,
    #[description = "Deals to solve"] deals: Option<u64>,
    #[description = "Repeats an earlier study"] seed: Option<String>,
) -> Result<()> {
    let Simulation { players, cards, .. } = table(players, cards);
    run(
        ctx.data(),
        Shortest {
            players,
            cards,
            deals: deals.unwrap_or(Shortest::usual_deals(players, cards)),
            seed: read_seed(seed)?,
        },
    )
    .await
}

/// How many turns each card takes when hands are enormous
#[poise::command(slash_command, rename = "large-hands")]
pub async fn large_hands(
    ctx: Context<'_>,
    #[description = "Players at the table, 2 to 10 (4 if left out)"] players: Option<u8>,
    #[description = "The largest hand, up to a million cards"] max_cards: Option<u32>,
    #[description = "Rounds for each size of hand"] rounds: Option<u64>,
    #[description = "Follow one round's hoards of Wild Draw Fours"] trace: Option<bool>,
    #[description = "Repeats an earlier study"] seed: Option<String>,
) -> Result<()> {
    let usual = LargeHands::default();
    let study = LargeHands {
        players: table(players, None).players,
        max_cards: max_cards.unwrap_or(usual.max_cards),
        rounds: rounds.unwrap_or(usual.rounds),
        seed: read_seed(seed)?,
        trace: trace.unwrap_or(false),
    };
    run(ctx.data(), study).await
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    let (question, players, cards) = match click {
        Click::Cancel(study) => return running::cancel(request, study).await,
        Click::Ask(question, players, cards) => (question, players, cards),
    };
    let seed = lab::fresh_seed();
    let simulation = Simulation {
        players,
        cards,
        seed,
        ..Simulation::default()
    };
    match question {
        Question::Simulate => run(request, simulation.with_rounds(None)).await,
        Question::WhichRule => request.whisper(views::rule_menu(players, cards)).await,
        Question::Compare => {
            let rules = parsed(&request.chosen()?.pop().ok_or(Refusal::Unknown)?)?;
            run(
                request,
                Comparison {
                    simulation: Simulation {
                        rules,
                        ..simulation
                    }
                    .with_rounds(None),
                },
            )
            .await
        }
        Question::Shortest => {
            run(
                request,
                Shortest {
                    players,
                    cards,
                    seed,
                    deals: Shortest::usual_deals(players, cards),
                },
            )
            .await
        }
        Question::LargeHands => {
            run(
                request,
                LargeHands {
                    players,
                    seed,
                    ..LargeHands::default()
                },
            )
            .await
        }
        Question::Tournament => {
            run(
                request,
                Tournament {
                    players,
                    rounds: Tournament::default().rounds,
                    seed,
                },
            )
            .await
        }
    }
}

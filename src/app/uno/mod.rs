//! `croupier uno`: studies on the command line.

mod report;
mod review;

use std::path::PathBuf;

use self::report::Reporting;
use super::Failure;
use crate::answers::{self, impossible};
use crate::engine::uno::Deck;
use crate::lab::{self, Comparison, LargeHands, Odds, Question, Shortest, Simulation, Tournament};
use crate::words::Words;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Where a finished round turned, by luck or by choice, and which moves had a better one
    Review {
        /// The round's record, as Verify gives it; - is standard input
        file: PathBuf,
        /// Which round of a match [default: the file's last]
        #[arg(long)]
        round: Option<u32>,
        #[command(flatten)]
        reporting: Reporting,
    },
    /// How often a hand wins, and how it ranks among dealt hands
    Odds {
        /// Its cards, as "R5, YS, W4" or in words. Its holder is the first of the strategies,
        /// and the others are dealt as many cards
        #[arg(long, value_name = "CARDS", allow_hyphen_values = true)]
        hand: String,
        #[command(flatten)]
        play: Play,
    },
    /// How long rounds between computer players last, and who wins them
    Simulate(Seating),
    /// What the house rules in --rules do to the length and to the seats' chances
    Compare(Seating),
    /// All 48 strategies against each other
    Tournament {
        /// How precise to be: more rounds take longer
        #[arg(long, default_value_t = Tournament::default().rounds)]
        rounds: u64,
        #[command(flatten)]
        common: Common,
    },
    /// The shortest round that each of many deals allows, by exact search
    Shortest {
        /// Cards dealt to each player
        #[arg(long, default_value_t = Shortest::default().cards)]
        cards: u32,
        /// Deals to solve [default: what takes a few seconds on one core]
        #[arg(long)]
        deals: Option<u64>,
        #[command(flatten)]
        common: Common,
    },
    /// Turns per card as hands grow very large
    LargeHands {
        /// The largest hand, up to a million cards
        #[arg(long, default_value_t = LargeHands::default().max_cards)]
        max_cards: u32,
        /// Rounds for each size of hand
        #[arg(long, default_value_t = LargeHands::default().rounds)]
        rounds: u64,
        /// Follow one round's hoards of Wild Draw Fours
        #[arg(long)]
        trace: bool,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Debug, clap::Args)]
pub struct Seating {
    /// Cards dealt to each player
    #[arg(long, default_value_t = Simulation::default().cards)]
    cards: u32,
    /// The 108 cards, or each card drawn independently
    #[arg(long, default_value_t, value_name = "real|endless")]
    deck: Deck,
    #[command(flatten)]
    play: Play,
}

#[derive(Debug, clap::Args)]
pub struct Play {
    /// Rounds to play [default: what takes a second or two on one core]
    #[arg(long)]
    rounds: Option<u64>,
    /// House rules: free-wild-four, stacking, stack-any, draw-to-match, seven-zero, jump-in, or
    /// as the lobby spells them. The model always has must-play, no-challenge and auto-uno
    #[arg(long, default_value = "classic", value_name = "A,B")]
    rules: String,
    /// One a player, and seats rotate: random, duel, table, expert, or traits joined by + from
    /// hold-wilds, actions-first, actions-last, best-color, attack, steer [default: all random]
    #[arg(long, value_name = "A,B")]
    strategies: Vec<String>,
    #[command(flatten)]
    common: Common,
}

#[derive(Debug, clap::Args)]
pub struct Common {
    /// Players at the table, 2 to 10
    #[arg(long, default_value_t = Simulation::default().players)]
    players: usize,
    /// Repeats an earlier study [default: a new one]
    #[arg(long, default_value_t = lab::fresh_seed(), hide_default_value = true)]
    seed: u64,
    #[command(flatten)]
    reporting: Reporting,
}

impl Play {
    fn table(&self) -> Result<Simulation, Failure> {
        let (words, players) = (Words::english(), self.common.players);
        let strategies = words.read_strategies(&self.strategies.join(","), players);
        Ok(Simulation {
            players,
            rules: words.read_rules(&self.rules).map_err(Failure::input)?,
            strategies: strategies.map_err(Failure::input)?,
            ..Simulation::default()
        })
    }
}

impl Seating {
    fn simulation(&self) -> Result<Simulation, Failure> {
        let table = Simulation {
            cards: self.cards,
            deck: self.deck,
            ..self.play.table()?
        };
        Ok(table.with_rounds(self.play.rounds))
    }
}

pub fn run(command: Command) -> Result<(), Failure> {
    let (question, common) = match command {
        Command::Review {
            file,
            round,
            reporting,
        } => return review::run(&file, round, &reporting),
        Command::Odds { hand, play } => {
            let held = Words::english().read_hand(&hand).map_err(Failure::input)?;
            let table = Simulation {
                held,
                ..play.table()?
            };
            (Question::Odds(Odds::new(table, play.rounds)), play.common)
        }
        Command::Simulate(table) => (Question::Simulate(table.simulation()?), table.play.common),
        Command::Compare(table) => {
            let simulation = table.simulation()?;
            (
                Question::Compare(Comparison { simulation }),
                table.play.common,
            )
        }
        Command::Tournament { rounds, common } => {
            let (players, seed) = (common.players, common.seed);
            (
                Question::Tournament(Tournament {
                    players,
                    rounds,
                    seed,
                }),
                common,
            )
        }
        Command::Shortest {
            cards,
            deals,
            common,
        } => (
            Question::Shortest(Shortest::of(common.players, cards, deals)),
            common,
        ),
        Command::LargeHands {
            max_cards,
            rounds,
            trace,
            common,
        } => {
            let study = LargeHands {
                players: common.players,
                max_cards,
                rounds,
                seed: common.seed,
                trace,
            };
            (Question::LargeHands(study), common)
        }
    };
    answer(&question.with_seed(common.seed), &common.reporting)
}

fn answer(question: &Question, reporting: &Reporting) -> Result<(), Failure> {
    let refusal = |cause| Failure::input(impossible(Words::english(), cause));
    let study = question.study();
    study.check().map_err(refusal)?;
    let files = reporting.open_files(None)?;
    let finding =
        reporting.compute(study.work(), |threads, control| study.run(threads, control))?;
    let finding = finding.map_err(refusal)?;
    let last_words = format!("Repeat it with --seed {}", finding.seed());
    let told = answers::of(&finding);
    reporting.print(told, &finding.json(), &last_words)?;
    files.save(told, &finding.csv())
}

//! `croupier uno`: studies on the command line.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::output::Output;
use super::{Failure, print};
use crate::engine::uno::{Deck, Rules, Strategy};
use crate::lab::{
    self, Comparison, Control, Finding, LargeHands, Shortest, Simulation, Study, Tournament,
};
use crate::picture;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// How long rounds between computer players last, and who wins them
    Simulate(Seating),
    /// What the house rules in --rules do to the length and to the seats' chances
    Compare(Seating),
    /// All 48 strategies against each other
    Tournament {
        /// Rounds for each pairing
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
    /// Rounds to play [default: what takes a second or two on one core]
    #[arg(long)]
    rounds: Option<u64>,
    /// The 108 cards, or each card drawn independently
    #[arg(long, default_value_t, value_name = "real|endless")]
    deck: Deck,
    /// House rules: free-wild-four, stacking, stack-any, draw-to-match, seven-zero, jump-in.
    /// The model always has must-play, no-challenge and auto-uno
    #[arg(long, default_value_t, value_name = "A,B")]
    rules: Rules,
    /// One a player, and seats rotate: random, duel, table, expert, or traits joined by + from
    /// hold-wilds, actions-first, actions-last, best-color, attack, steer [default: all random]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    strategies: Vec<Strategy>,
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
    /// Threads to use, which never changes the result [default: one a core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Save the chart as a PNG file
    #[arg(long, value_name = "OUT.png")]
    chart: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Seating {
    fn simulation(&self) -> Simulation {
        let Self {
            cards,
            deck,
            rules,
            common: Common { players, seed, .. },
            ..
        } = *self;
        Simulation {
            players,
            cards,
            seed,
            deck,
            rules,
            strategies: self.strategies.clone(),
            rounds: 0,
        }
        .with_rounds(self.rounds)
    }
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Simulate(table) => report(&table.simulation(), &table.common),
        Command::Compare(table) => report(
            &Comparison {
                simulation: table.simulation(),
            },
            &table.common,
        ),
        Command::Tournament { rounds, common } => report(
            &Tournament {
                players: common.players,
                rounds,
                seed: common.seed,
            },
            &common,
        ),
        Command::Shortest {
            cards,
            deals,
            common,
        } => report(
            &Shortest {
                players: common.players,
                cards,
                deals: deals.unwrap_or(Shortest::usual_deals(common.players, cards)),
                seed: common.seed,
            },
            &common,
        ),
        Command::LargeHands {
            max_cards,
            rounds,
            trace,
            common,
        } => report(
            &LargeHands {
                players: common.players,
                max_cards,
                rounds,
                seed: common.seed,
                trace,
            },
            &common,
        ),
    }
}

fn report(study: &dyn Study, options: &Common) -> Result<(), Failure> {
    study.check().map_err(Failure::input)?;
    let chart_file = Output::open(options.chart.as_deref(), &[])?;
    let threads = options
        .threads
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get);
    let finding = with_progress(study, threads)?;
    if options.json {
        print(&finding.json)?
    } else {
        print(describe(&finding))?
    }
    match (chart_file, &finding.chart) {
        (Some(file), Some(chart)) => file.save(|file| file.write_all(&picture::chart::png(chart))),
        (Some(_), None) => Err(Failure::fault(
            "no round ended, so there is nothing to chart",
        )),
        (None, _) => Ok(()),
    }
}

/// The bar goes to standard error, and only if that is a terminal.
fn with_progress(study: &dyn Study, threads: usize) -> Result<Finding, Failure> {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left")
        .map_err(Failure::fault)?;
    let (bar, control) = (
        &ProgressBar::new(study.work()).with_style(style),
        &Control::default(),
    );
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(100))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                bar.set_position(control.done());
            }
            bar.finish_and_clear();
        });
        let _running = running;
        study.run(threads, control).map_err(Failure::input)
    })
}

fn describe(finding: &Finding) -> String {
    let width = finding
        .details
        .iter()
        .map(|(label, _)| label.chars().count())
        .max()
        .unwrap_or(0);
    let indent = format!("\n{:width$}  ", "");
    let details: Vec<_> = finding
        .details
        .iter()
        .map(|(label, value)| format!("{label:width$}  {}", value.replace('\n', &indent)))
        .collect();
    let paragraphs = [
        format!("{}\n{}", finding.title, finding.answer),
        details.join("\n"),
        finding.appendix.join("\n"),
        format!("{}\nRepeat it with --seed {}", finding.caveat, finding.seed),
    ];
    paragraphs
        .into_iter()
        .filter(|paragraph| !paragraph.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

//! `croupier uno`: studies on the command line.

use std::{num::NonZeroUsize, thread};

use crate::{
    engine::uno::{Deck, Rules, Strategy},
    lab::{self, Control, Impossible, Simulation, Summary},
};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Play many rounds between computer players: how long they last, and who wins
    Simulate(Simulate),
}

#[derive(Debug, clap::Args)]
pub struct Simulate {
    /// Players at the table, 2 to 10
    #[arg(long, default_value_t = Simulation::default().players)]
    players: usize,
    /// Cards dealt to each player
    #[arg(long, default_value_t = Simulation::default().cards)]
    cards: u32,
    /// Rounds to play
    #[arg(long, default_value_t = Simulation::default().rounds)]
    rounds: u64,
    /// Repeats an earlier study [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// Threads to use, which never changes the result [default: one a core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// The 108 cards, or each card drawn independently
    #[arg(long, default_value_t, value_name = "real|endless")]
    deck: Deck,
    /// House rules: free-wild-four, stacking, stack-any, draw-to-match, seven-zero, jump-in.
    /// The model always has must-play, no-challenge and auto-uno
    #[arg(long, default_value_t, value_name = "A,B")]
    rules: Rules,
    /// One a player, and seats rotate: random, duel, table, or traits joined by + from hold-wilds,
    /// actions-first, actions-last, best-color, attack, steer [default: all random]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    strategies: Vec<Strategy>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Runs a study, and returns the text to print, with no final newline.
pub fn run(command: Command) -> Result<String, Impossible> {
    match command {
        Command::Simulate(options) => simulate(options),
    }
}

fn simulate(options: Simulate) -> Result<String, Impossible> {
    let simulation = Simulation {
        players: options.players,
        cards: options.cards,
        rounds: options.rounds,
        // 32 bits are short to retype, and survive JSON readers that hold numbers as floats.
        seed: options.seed.unwrap_or_else(|| rand::random::<u32>().into()),
        deck: options.deck,
        rules: options.rules,
        strategies: options.strategies,
    };
    let threads = options
        .threads
        .or_else(|| thread::available_parallelism().ok());
    let threads = threads.map_or(1, NonZeroUsize::get);
    let summary = lab::simulate(&simulation, threads, &Control::default())?;
    Ok(if options.json {
        serde_json::to_string(&summary).expect("a summary is plain data")
    } else {
        describe(&summary)
    })
}

fn describe(summary: &Summary) -> String {
    let Summary {
        players,
        cards,
        deck,
        rules,
        rounds,
        seed,
        unfinished,
        ..
    } = summary;
    let mut lines = vec![
        format!("Table       {players} players, hands of {cards}, {deck} deck, {rules} rules"),
        format!("Rounds      {rounds} ({unfinished} unfinished), seed {seed}"),
    ];
    if summary.finished() > 0 {
        lines.extend(lengths(summary));
        lines.extend(win_rates(summary));
    }
    lines.join("\n")
}

fn lengths(summary: &Summary) -> Vec<String> {
    let Summary {
        mean_turns,
        mean_margin,
        std_dev,
        min_turns,
        max_turns,
        ..
    } = summary;
    if summary.finished() == 1 {
        return vec![format!("Length      {min_turns} turns")];
    }
    vec![
        format!("Mean        {mean_turns:.2} ± {mean_margin:.2} turns (95% interval)"),
        format!(
            "Spread      standard deviation {std_dev:.2}, from {min_turns} to {max_turns} turns"
        ),
    ]
}

fn win_rates(summary: &Summary) -> Vec<String> {
    let mut lines = vec![String::new(), "Seat      Wins".to_owned()];
    for (seat, rate) in (1..).zip(&summary.seat_win_rates) {
        lines.push(format!("{seat:<6} {:>6.2}%", 100.0 * rate));
    }
    if summary.strategies.iter().any(|&it| it != Strategy::RANDOM) {
        lines.extend([String::new(), "Player    Wins  Strategy".to_owned()]);
        let players = summary.player_win_rates.iter().zip(&summary.strategies);
        for (player, (rate, strategy)) in (1..).zip(players) {
            lines.push(format!("{player:<6} {:>6.2}%  {strategy}", 100.0 * rate));
        }
    }
    lines
}

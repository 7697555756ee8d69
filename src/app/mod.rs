//! The command line: configuration, start-up and shutdown.

mod backup;
mod check;
mod config;
mod database;
mod failure;
mod output;
mod serve;
mod uno;
mod wheel;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::config::Environment;
use self::failure::Failure;

/// A Discord bot for games of chance that anyone can check.
///
/// With no command, it runs the bot when DISCORD_TOKEN is set, and the playground otherwise.
#[derive(Parser)]
#[command(name = "croupier", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot
    Run,
    /// Run the bot behind a local web page, on data of its own
    Playground {
        /// The page's port; 0 takes any free one [default: 8080, or any free one]
        #[arg(long)]
        port: Option<u16>,
        /// Make the stand-in as slow as Discord, with its rate limits
        #[arg(long)]
        realistic: bool,
    },
    /// Recompute a record, with no network or database
    Verify {
        /// A record's .json or .json.gz file; - is standard input
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Check the ledger and every stored record
    Audit {
        /// Check the playground's data, not the bot's
        #[arg(long)]
        playground: bool,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Draw from a list of names
    #[command(subcommand)]
    Wheel(wheel::Command),
    /// Save the whole database in a file, also while the bot runs
    Backup {
        /// The file to write, such as croupier.backup.gz
        file: PathBuf,
        /// Save the playground's data, not the bot's
        #[arg(long)]
        playground: bool,
    },
    /// Load a backup into a database that holds no data
    Restore {
        /// A file that `croupier backup` made
        file: PathBuf,
    },
    /// Answer questions about Uno by simulation
    #[command(subcommand)]
    Uno(uno::Command),
}

pub fn main() -> ExitCode {
    match perform(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            writeln!(std::io::stderr(), "croupier: {failure}").ok();
            failure.exit_code()
        }
    }
}

fn perform(command: Option<Command>) -> Result<(), Failure> {
    match command {
        Some(Command::Verify { file, json }) => check::verify(&file, json),
        Some(Command::Wheel(command)) => wheel::run(command),
        Some(Command::Uno(command)) => uno::run(command),
        Some(Command::Audit { playground, json }) => {
            on_runtime(|env| check::audit(env, playground, json))
        }
        Some(Command::Playground { port, realistic }) => {
            on_runtime(|env| serve::playground(env, port, realistic))
        }
        Some(Command::Backup { file, playground }) => {
            on_runtime(|env| backup::backup(env, &file, playground))
        }
        Some(Command::Restore { file }) => on_runtime(|env| backup::restore(env, &file)),
        Some(Command::Run) => on_runtime(serve::bot),
        None => on_runtime(serve::whichever),
    }
}

/// Runs a command that needs the environment, the log and the async runtime.
fn on_runtime<F: Future<Output = Result<(), Failure>>>(
    command: impl FnOnce(Environment) -> F,
) -> Result<(), Failure> {
    let environment = Environment::read()?;
    environment.start_log();
    let runtime = tokio::runtime::Runtime::new().map_err(Failure::fault)?;
    let result = runtime.block_on(command(environment));
    // Dropping it would wait for any study that is still computing.
    runtime.shutdown_background();
    result
}

/// Prints a result. A reader that has seen enough, such as `head`, is no fault.
fn print(result: impl std::fmt::Display) -> Result<(), Failure> {
    print_with(|out| write!(out, "{result}"))
}

/// Prints JSON as it is written, since it may be as large as the list that it is about.
fn print_json(result: &impl serde::Serialize) -> Result<(), Failure> {
    print_with(|out| Ok(serde_json::to_writer(out, result)?))
}

fn print_with(write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> Result<(), Failure> {
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    let written = write(&mut out).and_then(|()| writeln!(out));
    match written.and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => Err(Failure::fault(cause)),
        _ => Ok(()),
    }
}

/// Reads `path`, or standard input for `-`. A file above `limit` bytes comes back one byte too
/// long, for its reader to refuse.
fn read_file(path: &std::path::Path, limit: u64) -> Result<Vec<u8>, Failure> {
    use std::io::Read;
    let mut bytes = Vec::new();
    let read = if path.as_os_str() == "-" {
        std::io::stdin().take(limit + 1).read_to_end(&mut bytes)
    } else {
        std::fs::File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
    };
    read.map_err(|cause| Failure::input(format!("cannot read {}: {cause}", path.display())))?;
    Ok(bytes)
}

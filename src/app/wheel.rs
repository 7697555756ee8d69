//! `croupier wheel odds` and `croupier wheel spin`.

use std::collections::HashMap;
use std::fmt;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use clap::{Args, Subcommand};
use flate2::{Compression, write::GzEncoder};
use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Number, json};

use super::output::Output;
use super::{Failure, print, print_json, read_file};
use crate::engine::fair::Seed;
use crate::engine::wheel::{MOST_WINNERS, Mode};
use crate::input::list::{self, Answer, BadList, Item, ReadAs};
use crate::picture::wheel::{Plot, Slice, animation};
use crate::record::{Entry, Game, Person, Record, Spin, SpinInputs, SpinRequest};
use crate::text;
use crate::words::{Words, say};

#[derive(Subcommand)]
pub enum Command {
    /// Show a list as it was read, with each entry's chance
    Odds(Common),
    /// Draw winners from a list
    Spin(Draw),
}

#[derive(Args)]
pub struct Common {
    /// A text, CSV, TSV or xlsx file, or a zip of one; - is standard input
    file: PathBuf,
    /// Keep only the first entry of each name
    #[arg(long)]
    dedupe: bool,
    /// The column of names: its header, letter or number
    #[arg(long, value_name = "C")]
    column: Option<String>,
    /// The column of weights, or none
    #[arg(long, value_name = "C")]
    weight_column: Option<String>,
    /// How to read a list that is in doubt; the refusal names the ways
    #[arg(long, value_name = "WAY", value_delimiter = ',')]
    read_as: Vec<ReadAs>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Draw {
    #[command(flatten)]
    common: Common,
    /// How many to draw
    #[arg(long, value_name = "N", default_value = "1", value_parser = winners)]
    winners: usize,
    /// repeat, no-repeat or everyone-once [default: no-repeat for several winners]
    #[arg(long, value_name = "M", value_parser = mode)]
    mode: Option<Mode>,
    /// Save the draw's record, gzipped if OUT ends in .gz
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Save the wheel spinning to the first winner
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
}

fn winners(typed: &str) -> Result<usize, String> {
    let wanted = typed
        .parse()
        .ok()
        .filter(|wanted| (1..=MOST_WINNERS).contains(wanted));
    wanted.ok_or_else(|| format!("a draw has 1 to {} winners", text::thousands(MOST_WINNERS)))
}

fn mode(typed: &str) -> Result<Mode, String> {
    let modes = [Mode::Repeat, Mode::NoRepeat, Mode::EveryoneOnce];
    let mode = modes.into_iter().find(|mode| mode.to_string() == typed);
    mode.ok_or_else(|| format!("the modes are {}", text::list(modes)))
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Odds(common) => odds(&common),
        Command::Spin(draw) => spin(&draw),
    }
}

fn tell(note: impl fmt::Display) {
    writeln!(std::io::stderr(), "{note}").ok();
}

/// The entries and the notes on how they were read, which it also tells.
fn read(common: &Common) -> Result<(Vec<Item>, Vec<String>), Failure> {
    let options = list::Options {
        dedupe: common.dedupe,
        column: common.column.clone(),
        weight_column: common.weight_column.clone(),
        answers: common.read_as.iter().copied().map(Answer::As).collect(),
    };
    let name = common.file.to_string_lossy();
    let bytes = read_file(&common.file, list::LARGEST_FILE as u64)?;
    let words = Words::english();
    let list = list::read_file(&name, &bytes, &options)
        .map_err(|bad| Failure::Input(refusal(words, &bad)))?;
    let entries = words.list_entries(list.items.len());
    let weighted = if list.is_weighted() { "yes" } else { "no" };
    tell(say!(
        words,
        lists_read,
        entries = entries,
        weighted = weighted
    ));
    let notes = words.list_notes(&list);
    notes.iter().for_each(tell);
    Ok((list.items, notes))
}

/// The problem, and each reading beside the flag that chooses it. Quotes are printable already.
fn refusal(words: Words, bad: &BadList) -> String {
    let mut said = words.list_problem(bad);
    if !bad.readings.is_empty() {
        said += &format!(" {}", say!(words, lists_choose_flag));
    } else if bad.suggests_columns() {
        said += &format!(" {}", say!(words, lists_see_flags));
    }
    for reading in &bad.readings {
        let flag = match reading.answer {
            Answer::NameColumn(column) => format!("--column '#{}'", column + 1),
            Answer::WeightColumn(column) => format!("--weight-column '#{}'", column + 1),
            Answer::NoWeights => "--weight-column none".into(),
            Answer::As(way) => format!("--read-as {}", way.word()),
        };
        said += &format!(
            "\n  {flag:22}{}",
            words.list_sample(reading.sample.as_ref())
        );
    }
    said
}

#[derive(Serialize)]
struct Odds<'a> {
    entries: Vec<OddsOfEntry<'a>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct OddsOfEntry<'a> {
    label: &'a str,
    probability: f64,
    weight: Option<Number>,
}

fn odds(common: &Common) -> Result<(), Failure> {
    let (items, notes) = read(common)?;
    let total: u128 = items.iter().map(|item| item.weight.millionths()).sum();
    let chance = |item: &Item| item.weight.millionths() as f64 / total as f64;
    if common.json {
        let entries = items.iter().map(|item| OddsOfEntry {
            label: &item.label,
            probability: chance(item),
            weight: item.weight.to_string().parse().ok(),
        });
        let entries = entries.collect();
        return print_json(&Odds { entries, notes });
    }
    let rows = fmt::from_fn(|f| {
        items.iter().try_for_each(|item| {
            let (weight, label) = (item.weight.to_string(), text::printable(&item.label));
            write!(f, "\n{:>9}  {weight:>10}  {label}", percent(chance(item)))
        })
    });
    print(format_args!(
        "{:>9}  {:>10}  Name{rows}",
        "Chance", "Weight"
    ))
}

/// Never rounds a chance to an impossibility or a certainty.
fn percent(chance: f64) -> String {
    match chance {
        ..0.000_001 => "<0.0001%".into(),
        0.999_999..1.0 => ">99.9999%".into(),
        _ => format!("{:.4}%", 100.0 * chance),
    }
}

fn spin(draw: &Draw) -> Result<(), Failure> {
    let (items, mut notes) = read(&draw.common)?;
    let mut taken = vec![draw.common.file.as_path()];
    let record_file = Output::open(draw.record.as_deref(), &taken)?;
    taken.extend(draw.record.as_deref());
    let gif_file = Output::open(draw.gif.as_deref(), &taken)?;

    let spin = SpinInputs::new(request(draw), entries(items)).draw(Seed::fresh());
    let record = Record::seal(Game::Spin(spin), None, Timestamp::now());
    let Game::Spin(spin) = &record.game else {
        unreachable!("a spin was sealed")
    };
    let (mode, winners) = (spin.request.mode, &spin.winners);
    let labels: Vec<_> = winners.iter().map(|winner| winner.who.name()).collect();
    let remark = remark(draw.winners, labels.len(), spin.entries.len());
    notes.extend(remark.inspect(|remark| tell(remark)));

    // From here on, one failure stops none of the other outputs.
    let shown = if draw.common.json {
        print(json!({"winners": labels, "mode": mode, "hash": record.hash, "notes": notes}))
    } else {
        print(
            labels
                .iter()
                .map(|label| text::printable(label))
                .collect::<Vec<_>>()
                .join("\n"),
        )
    };
    let recorded = record_file.map_or(Ok(()), |file| save_record(file, &record));
    let pictured = gif_file.map_or(Ok(()), |file| save_gif(file, spin));
    shown.and(recorded).and(pictured)
}

fn request(draw: &Draw) -> SpinRequest {
    let mode = draw.mode.unwrap_or(Mode::usual(draw.winners));
    SpinRequest {
        dedupe: draw.common.dedupe,
        ..SpinRequest::new(mode, draw.winners)
    }
}

/// Equal labels are one person.
fn entries(items: Vec<Item>) -> Vec<Entry> {
    let mut first_of_label = HashMap::new();
    let firsts: Vec<usize> = (0..)
        .zip(&items)
        .map(|(place, item)| *first_of_label.entry(&item.label).or_insert(place))
        .collect();
    let mut entries: Vec<Entry> = Vec::with_capacity(items.len());
    for (Item { label, weight }, first) in items.into_iter().zip(firsts) {
        let who = match entries.get(first) {
            Some(earlier) => earlier.who.clone(),
            None => Person::new(label, None),
        };
        entries.push(Entry { who, weight });
    }
    entries
}

/// What to say when more winners were wanted than the list has names.
fn remark(wanted: usize, drawn: usize, entries: usize) -> Option<String> {
    let winners = text::count(wanted, "winner");
    if drawn < wanted {
        let names = text::count(drawn, "name");
        Some(format!(
            "You asked for {winners}, but the list has only {names}, so all were drawn."
        ))
    } else if entries < wanted {
        Some(format!(
            "With {winners} in repeat mode, some names win more than once."
        ))
    } else {
        None
    }
}

fn save_record(output: Output, record: &Record) -> Result<(), Failure> {
    let is_packed = output
        .path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("gz"));
    let saved = output.save(|file| {
        if !is_packed {
            return write_record(record, file);
        }
        let mut packer = GzEncoder::new(file, Compression::fast());
        write_record(record, &mut packer)?;
        packer.try_finish()
    });
    match saved {
        Ok(()) => tell(format!("The record's hash is {}", record.hash)),
        Err(_) => tell(format!(
            "The record could not be saved, so here it is:\n{}",
            record.to_json()
        )),
    }
    saved
}

fn write_record(record: &Record, file: impl Write) -> std::io::Result<()> {
    let mut file = BufWriter::new(file);
    serde_json::to_writer(&mut file, record)?;
    file.flush()
}

fn save_gif(output: Output, spin: &Spin) -> Result<(), Failure> {
    let slices = spin.entries.iter().zip(0..).map(|(entry, entrant)| Slice {
        label: entry.who.name(),
        weight: entry.weight,
        entrant,
    });
    let plot = Plot::one(spin.winners[0].entry - 1);
    let gif = animation(&slices.collect::<Vec<_>>(), &plot).gif;
    output.save(|file| file.write_all(&gif))
}

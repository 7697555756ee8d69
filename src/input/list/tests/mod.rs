//! Lists of every kind, and the right reading of each.

mod costly;
mod doubts;
mod exports;
mod files;
mod plain;
mod reports;
mod shapes;
mod tables;

use super::*;
use crate::words::Words;

type Reading = Result<List, BadList>;

fn typed(text: &str) -> Reading {
    read_text(text, &Options::default())
}

fn saved(name: &str, bytes: impl AsRef<[u8]>) -> Reading {
    read_file(name, bytes.as_ref(), &Options::default())
}

fn answered(text: &str, answer: Answer) -> Reading {
    let answers = vec![answer];
    read_text(
        text,
        &Options {
            answers,
            ..Options::default()
        },
    )
}

fn choosing(column: Option<&str>, weight_column: Option<&str>) -> Options {
    Options {
        column: column.map(Into::into),
        weight_column: weight_column.map(Into::into),
        ..Options::default()
    }
}

/// The entries as `Ida=3|Jon`, or the refusal.
fn entries(reading: Reading) -> String {
    let entry = |item: Item| match item.weight {
        Weight::ONE => item.label,
        weight => format!("{}={weight}", item.label),
    };
    match reading {
        Ok(list) => list
            .items
            .into_iter()
            .map(entry)
            .collect::<Vec<_>>()
            .join("|"),
        Err(bad) => format!("refused: {}", Words::english().list_problem(&bad)),
    }
}

#[track_caller]
fn assert_refused(reading: Reading, cause: &str) {
    let said = entries(reading);
    assert!(
        said.starts_with("refused: ") && said.contains(cause),
        "{cause:?} is not in {said:.500}"
    );
}

fn notes(reading: Reading) -> String {
    Words::english().list_notes(&reading.unwrap()).join(" ")
}

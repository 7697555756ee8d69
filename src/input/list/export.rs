//! Lists written out again: for an edit box, and for a spreadsheet.

use super::{Item, Options, read_text};
use crate::engine::wheel::Weight;

/// The plainest text that [`read_text`] reads back as exactly `items`, if there is one.
pub fn to_text(items: &[Item]) -> Option<String> {
    let plain = |item: &Item| match item.weight {
        Weight::ONE => item.label.clone(),
        _ => starred(item),
    };
    let lines =
        |line: &dyn Fn(&Item) -> String| items.iter().map(line).collect::<Vec<_>>().join("\n");
    let reads_back =
        |text: &String| read_text(text, &Options::default()).is_ok_and(|list| list.items == items);
    Some(lines(&plain))
        .filter(reads_back)
        .or_else(|| Some(lines(&starred)).filter(reads_back))
        .or_else(|| Some(format!("name,weight\n{}", lines(&quoted_row))).filter(reads_back))
}

fn starred(item: &Item) -> String {
    format!("{} *{}", item.label, item.weight)
}

fn quoted_row(item: &Item) -> String {
    format!(
        "\"{}\",{}",
        inert(item.label.clone()).replace('"', "\"\""),
        item.weight
    )
}

/// A CSV file that Excel opens as UTF-8, and in which no cell is a formula.
pub fn to_csv(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        // Where Excel splits at semicolons, an unquoted `a;=cmd()` would start a cell.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    let header = header.iter().map(|&cell| cell.to_owned()).collect();
    for row in std::iter::once(header).chain(rows) {
        writer
            .write_record(row.into_iter().map(inert))
            .expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// A spreadsheet takes a cell that starts with an apostrophe for text.
fn inert(cell: String) -> String {
    if needs_apostrophe(&cell) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// `cell` without the apostrophe that an export put before it.
pub(super) fn as_written(cell: &str) -> &str {
    let bare = cell.strip_prefix('\'');
    bare.filter(|bare| needs_apostrophe(bare)).unwrap_or(cell)
}

/// Apostrophes of the cell's own are looked past, so that adding one can always be undone.
fn needs_apostrophe(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'');
    let starts_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_negative = cell
        .strip_prefix('-')
        .is_some_and(|rest| crate::text::decimal(rest, 18).is_some());
    starts_formula && !is_negative || cell.starts_with(['\t', '\r', '\n'])
}

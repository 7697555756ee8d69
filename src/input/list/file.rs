//! What kind of file a list came in. Its bytes decide, since names are often wrong.

use std::io::Cursor;

use zip::ZipArchive;

use super::archive::{damaged, only_file};
use super::delimited::Format;
use super::grid::Grid;
use super::note::Note;
use super::problem::Problem;
use super::{LARGEST_FILE, encoding, workbook};

pub enum Contents {
    Text(String, Format),
    Sheet(Grid<'static>),
}

/// A file's contents, and perhaps a note on how they were found.
type Opened = (Contents, Option<Note>);

/// The kinds that are made of text and are no lists. Any other text is read, since a list that
/// starts with `BMW` or `MZ` has the signature of a bitmap or a program.
const DOCUMENTS: [&str; 4] = ["pdf", "rtf", "html", "xml"];

/// Whether `bytes` are a zip, as a workbook is. A small one can unpack to a large one.
pub fn is_zip(bytes: &[u8]) -> bool {
    infer::archive::is_zip(bytes)
}

pub fn open(name: &str, bytes: &[u8]) -> Result<Opened, Problem> {
    open_within(name, bytes, false)
}

fn open_within(name: &str, bytes: &[u8], is_zipped: bool) -> Result<Opened, Problem> {
    if bytes.len() > LARGEST_FILE {
        return Err(Problem::TooLarge);
    }
    let kind = infer::get(bytes).map(|kind| kind.extension());
    if !is_zip(bytes) {
        return open_text(name, bytes, kind);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The library goes by the order of the parts and by their slashes, and writers differ in both.
    let holds = |part| {
        ['/', '\\'].iter().any(|slash| {
            archive
                .index_for_name(&format!("xl{slash}{part}"))
                .is_some()
        })
    };
    if holds("workbook.xml") {
        let (grid, note) = workbook::open(bytes, archive)?;
        Ok((Contents::Sheet(grid), note))
    } else if holds("workbook.bin") {
        Err(Problem::WrongKind("xlsb"))
    } else if let Some(kind) = kind.filter(|kind| !["zip", "xlsx"].contains(kind)) {
        Err(Problem::WrongKind(kind))
    } else if is_zipped {
        Err(Problem::NestedZip)
    } else {
        let (name, bytes) = only_file(&mut archive)?;
        open_within(&name, &bytes, true)
    }
}

fn open_text(name: &str, bytes: &[u8], kind: Option<&'static str>) -> Result<Opened, Problem> {
    let (text, note) = match (encoding::decode(bytes), kind) {
        (Ok((text, note)), kind) if kind.is_none_or(|kind| !DOCUMENTS.contains(&kind)) => {
            (text, note)
        }
        (Err(problem), None) => return Err(problem),
        (_, kind) => return Err(kind.map_or(Problem::Binary, Problem::WrongKind)),
    };
    if is_json(text.trim()) {
        return Err(Problem::WrongKind("json"));
    }
    let name = name.to_lowercase();
    let is_table = [".csv", ".tsv", ".tab"]
        .iter()
        .any(|ending| name.ends_with(ending));
    let format = if is_table {
        Format::Table
    } else {
        Format::Text
    };
    Ok((Contents::Text(text, format), note))
}

/// JSON has no signature.
fn is_json(text: &str) -> bool {
    text.starts_with(['{', '['])
        && text.contains('"')
        && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

//! What kind of file a list came in. Its bytes decide, since names are often wrong.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::delimited::Format;
use super::grid::Grid;
use super::problem::{Problem, Quote};
use super::{LARGEST_FILE, encoding, workbook};

pub enum Contents {
    Text(String, Format),
    Sheet(Grid<'static>),
}

/// A file's contents, and perhaps a note on how they were found.
pub type Opened = (Contents, Option<String>);

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

const WORKBOOK_PART: &str = "xl/workbook.xml";

const SIGNATURES: [(&[u8], &str); 14] = [
    (
        b"\xD0\xCF\x11\xE0",
        "an old Office file (.xls, .doc) or a workbook with a password",
    ),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a PNG image"),
    (b"\xFF\xD8\xFF", "a JPEG image"),
    (b"GIF87a", "a GIF image"),
    (b"GIF89a", "a GIF image"),
    (b"II*\0", "a TIFF image"),
    (b"MM\0*", "a TIFF image"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"7z\xBC\xAF", "a 7z archive"),
    (b"Rar!\x1A", "a RAR archive"),
    (b"\x7FELF", "a program"),
    (b"SQLite format 3\0", "a database"),
    (b"{\\rtf", "a rich text (RTF) document"),
];

/// A part that gives away each of the other formats that are zips.
const ZIPPED_KINDS: [(&str, &str); 5] = [
    ("word/document.xml", "a Word document"),
    ("ppt/presentation.xml", "a PowerPoint file"),
    ("xl/workbook.bin", "a binary workbook (.xlsb)"),
    ("META-INF/manifest.xml", "an OpenDocument file (.ods, .odt)"),
    ("Index/Document.iwa", "a Numbers or Pages file"),
];

/// Whether `bytes` are a zip, as a workbook is. A small one can unpack to a large one.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub fn open(name: &str, bytes: &[u8]) -> Result<Opened, Problem> {
    open_within(name, bytes, false)
}

fn open_within(name: &str, bytes: &[u8], is_zipped: bool) -> Result<Opened, Problem> {
    if bytes.len() > LARGEST_FILE {
        return Err(Problem::TooLarge);
    }
    if !is_zip(bytes) {
        return open_text(name, bytes);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let holds = |part| archive.index_for_name(part).is_some();
    if let Some((_, kind)) = ZIPPED_KINDS.into_iter().find(|(part, _)| holds(*part)) {
        Err(Problem::WrongKind(kind))
    } else if holds(WORKBOOK_PART) {
        workbook::open(bytes, archive)
    } else if is_zipped {
        Err(Problem::WrongKind("a zip within a zip"))
    } else {
        let (name, bytes) = only_file(&mut archive)?;
        open_within(&name, &bytes, true)
    }
}

fn open_text(name: &str, bytes: &[u8]) -> Result<Opened, Problem> {
    if let Some(kind) = binary_kind(bytes) {
        return Err(Problem::WrongKind(kind));
    }
    let (text, note) = encoding::decode(bytes)?;
    if let Some(kind) = markup_kind(text.trim()) {
        return Err(Problem::WrongKind(kind));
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

fn binary_kind(bytes: &[u8]) -> Option<&'static str> {
    match (bytes.get(..4), bytes.get(4..8), bytes.get(8..12)) {
        (Some(b"RIFF"), _, Some(b"WEBP")) => Some("a WebP image"),
        (Some([0, ..]), Some(b"ftyp"), _) => Some("a photo or video"),
        _ => SIGNATURES
            .into_iter()
            .find(|(start, _)| bytes.starts_with(start))
            .map(|(_, kind)| kind),
    }
}

fn markup_kind(text: &str) -> Option<&'static str> {
    let start = text.chars().take(20).collect::<String>().to_lowercase();
    if ["<!doctype", "<html", "<?xml"]
        .iter()
        .any(|tag| start.starts_with(tag))
    {
        return Some("an HTML or XML document");
    }
    let is_json = || serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    (start.starts_with(['{', '[']) && text.contains('"') && is_json()).then_some("a JSON file")
}

/// The one file in a zip, apart from what file managers add. One byte too many marks a large one.
fn only_file(archive: &mut Archive) -> Result<(String, Vec<u8>), Problem> {
    let is_clutter = |path: &str| {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        name.starts_with('.') || ["", "Thumbs.db", "desktop.ini"].contains(&name)
    };
    let paths = archive
        .file_names_raw()
        .map(|path| String::from_utf8_lossy(path).into_owned());
    let files: Vec<_> = paths
        .enumerate()
        .filter(|(_, path)| !is_clutter(path))
        .collect();
    let [(index, name)] =
        <[_; 1]>::try_from(files).map_err(|files| Problem::NotOneFile(files.len()))?;
    let mut bytes = Vec::new();
    let file = archive.by_index(index).map_err(damaged)?;
    file.take(LARGEST_FILE as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    Ok((name, bytes))
}

pub fn damaged(cause: impl std::fmt::Display) -> Problem {
    Problem::Damaged(Quote::of(cause))
}

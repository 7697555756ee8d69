//! A zip, which may be a workbook or hold a list.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::LARGEST_FILE;
use super::problem::Problem;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The one file in a zip, apart from what file managers add. One byte too many marks a large one.
pub fn only_file(archive: &mut Archive) -> Result<(String, Vec<u8>), Problem> {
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
    tracing::debug!(%cause, "a file could not be unpacked");
    Problem::Damaged
}

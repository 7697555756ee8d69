//! Reading the source: its files, and the paths that they name.

use std::fs;
use std::path::{Path, PathBuf};

pub fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each Rust file under `path` that is not a test: its name in `src`, and its code.
pub fn files(path: PathBuf) -> Vec<(String, String)> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return Vec::new();
    }
    if let Ok(entries) = fs::read_dir(&path) {
        return entries.flat_map(|it| files(it.unwrap().path())).collect();
    }
    let name = path.strip_prefix(source()).unwrap().to_str().unwrap();
    let Some(name) = name.strip_suffix(".rs") else {
        return Vec::new();
    };
    let text = fs::read_to_string(&path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|it| !it.trim_start().starts_with("//"));
    vec![(name.replace('\\', "/"), Vec::from_iter(lines).join("\n"))]
}

/// The paths that follow `start`, with groups in braces spread out.
pub fn paths_after(start: &str, code: &str) -> Vec<String> {
    let places = code.match_indices(start).map(|(at, _)| at);
    let whole = places.filter(|&at| !code[..at].ends_with("::"));
    whole
        .flat_map(|at| paths(&mut &code[at + start.len()..]))
        .collect()
}

/// Takes a path or a tree of them from the start of `rest`.
fn paths(rest: &mut &str) -> Vec<String> {
    let start = rest.trim_start();
    *rest = start.trim_start_matches(|c: char| c.is_alphanumeric() || "_:".contains(c));
    let stem = &start[..start.len() - rest.len()];
    if !stem.is_empty() && !stem.ends_with("::") || !rest.starts_with('{') {
        return Vec::from_iter((!stem.is_empty()).then(|| stem.into()));
    }
    let mut all = Vec::new();
    while !rest.starts_with('}') {
        *rest = &rest[1..];
        all.extend(paths(rest).iter().map(|it| format!("{stem}{it}")));
        *rest = rest.trim_start_matches(|c| !",}".contains(c));
    }
    *rest = &rest[1..];
    all
}

//! Each part of the source uses only the parts that `docs/architecture.md` allows it.

use std::fs;
use std::path::{Path, PathBuf};

/// A folder or file in `src`, and what it may use. The first that holds a file decides.
const MAY_USE: [(&str, &[&str]); 15] = [
    ("engine", &[]),
    ("record", &["engine"]),
    ("input", &["engine"]),
    ("lab", &["engine"]),
    ("picture", &["engine"]),
    ("answers", &["engine", "record", "lab", "picture", "words"]),
    ("db", &[]),
    ("casino", &["engine", "record", "input", "db"]),
    ("discord", &["words"]),
    ("words", &["engine", "input"]),
    ("playground", &[]),
    (
        "bot/kit",
        &[
            "discord", "words", "casino", "engine", "record", "input", "picture",
        ],
    ),
    (
        "bot/features",
        &[
            "bot::kit", "discord", "words", "casino", "engine", "record", "input", "picture",
            "lab", "answers",
        ],
    ),
    ("bot", &["discord", "words", "casino"]),
    (
        "app",
        &[
            "answers",
            "bot",
            "casino",
            "db",
            "engine",
            "input",
            "lab",
            "picture",
            "playground",
            "record",
            "words",
        ],
    ),
];

/// Small helpers that know nothing of the rest.
const OPEN_TO_ALL: [&str; 3] = ["ids", "text", "gzip"];

/// What shows that a part does another's job.
const NOT_IN: [(&str, &[&str]); 4] = [
    ("bot", &["sqlx", "CreateEmbed", "/channels/", "/webhooks/"]),
    (
        "bot/features",
        &[
            "reqwest",
            ".attempt >=",
            "rest.post(",
            "rest.edit(",
            "rest.delete(",
        ],
    ),
    ("casino", &["serenity", "Timestamp::now"]),
    ("engine", &["async ", "sqlx", "Timestamp::now"]),
];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each Rust file under `path` that is not a test: its name in `src`, and its code.
fn files(path: PathBuf) -> Vec<(String, String)> {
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
fn paths_after(start: &str, code: &str) -> Vec<String> {
    let of = |rest: &str| -> Vec<String> {
        let is_part = |c: char| c.is_alphanumeric() || "_:".contains(c);
        let (stem, rest) = rest.split_at(rest.find(|c| !is_part(c)).unwrap_or(rest.len()));
        let group = rest.strip_prefix('{').and_then(|it| it.split(';').next());
        let mut depth = 0;
        let at_top = |c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            c == ',' && depth == 0
        };
        let names = group.unwrap_or_default().split(at_top).map(str::trim);
        let names = names
            .filter(|it| *it != "}")
            .map(|it| it.trim_end_matches('}'));
        names.map(|name| format!("{stem}{name}")).collect()
    };
    code.split(start).skip(1).flat_map(of).collect()
}

fn is_within(path: &str, part: &str, separator: &str) -> bool {
    path == part || path.starts_with(&format!("{part}{separator}"))
}

/// What the file uses and may not.
fn trespasses(name: &str, code: &str) -> Vec<String> {
    let Some((part, allowed)) = MAY_USE.iter().find(|(part, _)| is_within(name, part, "/")) else {
        assert!(
            OPEN_TO_ALL
                .iter()
                .chain(&["lib", "main"])
                .any(|it| *it == name),
            "{name} is in no part"
        );
        return Vec::new();
    };
    // Features do not use each other, so each is a part of its own.
    let own = match name.strip_prefix("bot/features/") {
        Some(rest) => format!("bot/features/{}", rest.split('/').next().unwrap()),
        None => (*part).to_owned(),
    };
    let own_path = own.replace('/', "::");
    let mut found = paths_after("crate::", code);
    found.retain(|path| {
        let mut open = allowed
            .iter()
            .chain(&OPEN_TO_ALL)
            .copied()
            .chain([&*own_path]);
        !open.any(|it| is_within(path, it, "::"))
    });
    let depth = name.trim_end_matches("/mod").matches('/').count() - own.matches('/').count();
    let way_out = "super::".repeat(depth + 1);
    let signs = NOT_IN.iter().filter(|(part, _)| is_within(name, part, "/"));
    let signs = signs
        .flat_map(|(_, signs)| *signs)
        .copied()
        .chain([&*way_out]);
    found.extend(signs.filter(|sign| code.contains(sign)).map(str::to_owned));
    found
}

#[test]
fn each_part_uses_only_what_it_may() {
    let (files, mut found) = (files(source()), Vec::new());
    assert!(files.len() > 200);
    for (name, code) in files {
        found.extend(
            trespasses(&name, &code)
                .iter()
                .map(|it| format!("{name}: {it}")),
        );
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_trespass_is_noticed_however_it_is_written() {
    for (name, code, expected) in [
        (
            "discord/card",
            "use crate::{text, casino::Act};",
            "casino::Act",
        ),
        (
            "bot/kit/pager",
            "crate::bot::router::job(run)",
            "bot::router::job",
        ),
        ("bot/kit/mod", "use super::gate;", "super::"),
        ("bot/features/help", "use super::mines;", "super::"),
        (
            "bot/features/uno/hand",
            "use super::super::mines;",
            "super::super::",
        ),
        ("bot/features/mines/mod", "sqlx::query(text)", "sqlx"),
    ] {
        assert_eq!(trespasses(name, code), [expected]);
    }
}

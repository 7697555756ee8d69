//! Each part of the source uses only the parts that `docs/architecture.md` allows it.

mod cycles;
mod source;

use self::source::{files, paths_after, source};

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

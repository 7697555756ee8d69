//! The page in `docs/verify` shares no code with this verifier, and must agree with it.

use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};

use super::forgery::{Edit, renewed};
use super::generated::{Kind, Maker};
use crate::record::{Beacon, examine};

const RECORDS: u64 = 1050;

/// Spellings of a string that a parser might take for the same value.
const RESPELLINGS: [fn(&str) -> String; 9] = [
    str::to_uppercase,
    |it| format!("0{it}"),
    |it| format!("+{it}"),
    |it| format!("{it} "),
    |it| format!("{it}0"),
    |it| format!("{it}.50"),
    |it| it.replace('Z', "+00:00"),
    |it| it.replace('Z', ".500Z"),
    |it| Vec::from_iter(it.rsplit(',')).join(","),
];

/// One value of `record` in another spelling or of another type.
fn respelled(maker: &mut Maker, record: &Value, edit: &Edit) -> Value {
    let mut record = record.clone();
    let part = record.pointer_mut(&edit.pointer).unwrap();
    *part = match part.take() {
        whole if edit.pointer.is_empty() => whole,
        _ if maker.below(6) == 0 => Value::Null,
        Value::String(text) if maker.below(8) == 0 => json!({text: null}),
        Value::String(text) => json!(maker.one_of(&RESPELLINGS)(&text)),
        Value::Number(number) => maker.one_of(&[
            json!(0),
            json!(-1),
            json!(number.as_f64()),
            json!(1_u64 << 32),
            json!(1_u64 << 53),
            json!(number.to_string()),
        ]),
        Value::Object(fields) => fields.into_values().collect(),
        _ => json!([]),
    };
    record
}

/// Each true record, followed by its forgeries.
fn files() -> Vec<String> {
    let of_record = |(number, kind): (u64, Kind)| {
        let mut maker = Maker::new(number, false);
        let record = maker.record(kind);
        let mut edits = Edit::all(&record);
        // A round's moves would crowd its other fields out.
        edits.retain(|it| !it.pointer.contains("/moves/") || maker.below(20) == 0);
        let [a, b, c, d] = [(); 4].map(|()| maker.one_of(&edits));
        let forged = [
            a.of(&record),
            b.of(&record),
            respelled(&mut maker, &record, &c),
        ];
        let stale = d.of(&record);
        [record, stale].into_iter().chain(forged.map(renewed))
    };
    let kinds = (0..RECORDS).zip(Kind::ALL.into_iter().cycle());
    kinds.flat_map(of_record).map(|it| it.to_string()).collect()
}

fn ours(file: &str) -> Value {
    match examine(file.as_bytes()) {
        Err(_) => json!({"verdict": "unreadable"}),
        Ok((verdict, Some(contents))) if verdict.is_valid() => json!({
            "verdict": "valid",
            "hash": verdict.hash(),
            "opening": contents.opening,
            "late": !verdict.warnings().is_empty(),
        }),
        Ok((verdict, _)) => json!({"verdict": "invalid", "problem": verdict.problems()[0]}),
    }
}

/// What the page says once a relay has answered it.
fn theirs(line: &str) -> Value {
    let mut said: Value = line.parse().unwrap();
    let is_real = |it: &Value| {
        let is_it = |real: &Beacon| it["round"] == real.round && it["signature"] == real.signature;
        Beacon::real().iter().any(is_it)
    };
    if said["verdict"] == "valid" && !said["beacons"].as_array().unwrap().iter().all(is_real) {
        said["verdict"] = json!("invalid");
    }
    said
}

#[test]
fn the_page_agrees_on_generated_records_and_their_forgeries() {
    if Command::new("node").arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI needs node");
        // Straight to stderr, which the test runner does not capture.
        return writeln!(std::io::stderr(), "skipped: node is not installed").unwrap();
    }
    let (files, corpus) = (files(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&corpus, files.join("\n")).unwrap();
    let judge = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/judge.mjs");
    let page = Command::new("node")
        .arg(judge)
        .arg(corpus.path())
        .output()
        .unwrap();
    assert!(
        page.status.success(),
        "{}",
        String::from_utf8_lossy(&page.stderr)
    );
    let said = Vec::from_iter(str::from_utf8(&page.stdout).unwrap().lines().map(theirs));
    assert_eq!(said.len(), files.len());

    let (mut accepted, mut disputes) = (0, Vec::new());
    for (at, (file, theirs)) in files.iter().zip(said).enumerate() {
        let ours = ours(file);
        let is_valid = ours["verdict"] == "valid";
        assert!(
            is_valid || at % 5 > 0,
            "a true record is refused: {ours} {file}"
        );
        accepted += usize::from(is_valid);
        let compared = &["verdict", "hash", "opening", "late"][..if is_valid { 4 } else { 1 }];
        if compared.iter().any(|key| ours[key] != theirs[key]) {
            disputes.push(format!("{ours}\n{theirs}\n{file:.300}"));
        }
    }
    assert!(
        disputes.is_empty(),
        "{} disputes:\n{}",
        disputes.len(),
        disputes[..disputes.len().min(6)].join("\n\n")
    );
    // Forgeries of free fields are valid, and the two must agree on many of those too.
    assert!(
        (files.len() / 4..files.len() / 2).contains(&accepted),
        "{accepted}"
    );
}

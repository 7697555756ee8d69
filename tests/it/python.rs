//! `docs/verify.py` shares no code with the bot, and must agree with it on every record.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use croupier::record::{self, gzip};

use crate::harness::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Prints a record with its hashes made right again, as a forger would.
const REHASH: &str = "
import json, sys, verify
record = verify.read(sys.argv[1])
def seal(it):
    it['hash'] = verify.hash_of(verify.masked({k: it[k] for k in it.keys() - {'hash', 'amendments'}}))
    return it['hash']
previous = seal(record)
for amendment in record.get('amendments', []):
    amendment['previous'] = previous
    previous = seal(amendment)
print(json.dumps(record))
";

pub struct Python;

impl Python {
    pub fn find() -> Option<Self> {
        let version = Command::new("python3").arg("--version").output();
        if version.is_ok_and(|it| it.status.success()) {
            return Some(Self);
        }
        assert!(std::env::var_os("CI").is_none(), "CI needs python3");
        // Straight to stderr, which the test runner does not capture.
        let notice = b"skipped: python3 is not installed\n";
        std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
        None
    }

    /// The exit code and the output.
    fn run(&self, arguments: &[&str], file: &[u8]) -> (i32, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("record");
        std::fs::write(&path, file).unwrap();
        let mut python = Command::new("python3");
        python
            .current_dir(Path::new(ROOT).join("docs"))
            .args(["-B", "-S"]);
        let output = python.args(arguments).arg(path).output().unwrap();
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(!text.contains("Traceback"), "{text}");
        (output.status.code().unwrap(), text)
    }

    /// Both verifiers give `file` this exit code. Returns what Python said.
    #[track_caller]
    pub fn agrees(&self, code: i32, file: impl AsRef<[u8]>) -> String {
        let (ours, (theirs, said)) = (
            record::verify(file.as_ref()),
            self.run(&["verify.py"], file.as_ref()),
        );
        let our_code = ours
            .as_ref()
            .map_or(2, |verdict| i32::from(!verdict.is_valid()));
        let shown = String::from_utf8_lossy(file.as_ref());
        assert_eq!(
            (our_code, theirs),
            (code, code),
            "{ours:?}\n{said}\n{shown}"
        );
        said
    }

    async fn accepts(&self, world: &World, result: &Message) -> Value {
        let record = world.bo().press(result, "Verify").await.record();
        assert_contains(
            &self.agrees(0, record.to_string()),
            record["hash"].as_str().unwrap(),
        );
        record
    }
}

fn committed(name: &str) -> Value {
    let file = std::fs::read(format!("{ROOT}/tests/records/{name}.json")).unwrap();
    serde_json::from_slice(&file).unwrap()
}

#[test]
fn committed_records_verify_plain_and_gzipped() {
    let Some(python) = Python::find() else { return };
    let files: Vec<_> = std::fs::read_dir(format!("{ROOT}/tests/records"))
        .unwrap()
        .collect();
    assert!(files.len() >= 12);
    for file in files {
        let file = std::fs::read(file.unwrap().path()).unwrap();
        if serde_json::from_slice::<Value>(&file).unwrap()["format"] == 1 {
            python.agrees(0, file);
        } else {
            let (code, said) = python.run(&["verify.py"], &file);
            assert_eq!(code, 2);
            assert_contains(&said, "format 2, which is newer than this script");
        }
    }
    let said = python.agrees(0, gzip(committed("raffle-beacon").to_string().as_bytes()));
    assert_contains(&said, "NOT CHECKED: the beacon's BLS signature");
}

#[tokio::test]
async fn fresh_rounds_of_mines_verify() {
    let Some(python) = Python::find() else { return };
    let world = World::start().await;
    python.accepts(&world, &world.ann().win("21").await).await;
    python.accepts(&world, &world.ann().win("33").await).await;
    python.accepts(&world, &world.ann().lose("20").await).await;
    world.end().await;
}

#[tokio::test]
async fn fresh_spins_verify_in_every_mode() {
    let Some(python) = Python::find() else { return };
    let world = World::start().await;
    for mode in ["repeat", "no-repeat", "everyone-once"] {
        let names = "Ann *3, Bo *0.000001, Cy, Ann, Di *1000000000, Ed *2.5";
        let options = json!({"names": names, "mode": mode, "winners": 2, "animate": false});
        let mut spin = world.ann().run("wheel spin", options).await;
        for number in 1..=3 {
            if number > 1 {
                spin = world.ann().press(&spin, "Spin again").await;
            }
            let game = &python.accepts(&world, &spin).await["game"]["spin"];
            assert_eq!(
                (&game["mode"], &game["number"]),
                (&json!(mode), &json!(number))
            );
        }
    }
    world.end().await;
}

#[tokio::test]
async fn fresh_teams_and_spins_verify_whatever_their_labels() {
    let Some(python) = Python::find() else { return };
    let world = World::start().await;
    let names = "Zoë, 李雷, 👩‍👩‍👧, a\"b\\c/d, \u{202e}مريم, สมชาย, salt, </svg>\u{7f}";
    let title = "\u{1}\u{8}\u{1f} \u{2028} e\u{301} 𝔘";
    let teams = json!({"names": names, "title": title, "teams": 3});
    let spin = json!({"names": names, "title": title, "winners": 8, "animate": false});
    for (command, options) in [("wheel teams", teams), ("wheel spin", spin)] {
        let record = python
            .accepts(&world, &world.ann().run(command, options).await)
            .await;
        assert_contains(&record.to_string(), "👩‍👩‍👧");
    }
    world.end().await;
}

#[tokio::test]
async fn a_fresh_raffle_verifies() {
    let Some(python) = Python::find() else { return };
    let world = World::start().await;
    let options = json!({"prize": "A “hat” 🎩", "ends": "1h", "winners": 2, "beacon": false});
    world.ann().run("wheel raffle", options).await;
    let post = eventually("the post", async || world.public_messages(GENERAL).pop()).await;
    for member in [world.cy(), world.ann(), world.bo()] {
        member.press(&post, "Enter").await;
    }
    world.advance(Duration::from_secs(3600));
    let announcement = eventually("the winners", async || {
        world.advance(Duration::from_millis(100));
        world
            .public_messages(GENERAL)
            .into_iter()
            .find(|it| !it.pinged.is_empty())
    })
    .await;
    world.expect_pings(&announcement, &announcement.pinged);
    let overview = world.bo().run("wheel raffles", json!({})).await;
    let raffle = &python.accepts(&world, &overview).await["game"]["raffle"];
    assert_eq!(raffle["winners"].as_array().unwrap().len(), 2);
    python.agrees(0, raffle["list"].to_string());
    world.end().await;
}

#[test]
fn a_changed_result_fails_even_with_new_hashes() {
    let Some(python) = Python::find() else { return };
    let other = json!("7".repeat(64));
    for (name, path, value, cause) in [
        (
            "mines-collected",
            "/game/mines/paid",
            json!(999),
            "the payout",
        ),
        (
            "mines-collected",
            "/game/mines/seed",
            other.clone(),
            "the seed's hash",
        ),
        (
            "mines-collected",
            "/game/mines/moves",
            json!(["collect"]),
            "nothing was open",
        ),
        (
            "mines-hit",
            "/game/mines/outcome",
            json!("collected"),
            "how the round ended",
        ),
        (
            "spin-no-repeat",
            "/game/spin/seed",
            other.clone(),
            "the winning entries",
        ),
        (
            "spin-no-repeat",
            "/game/spin/winners/0/who/name",
            json!("Mal"),
            "who holds",
        ),
        (
            "spin-repeat",
            "/game/spin/entries/0/weight",
            json!("9"),
            "the list's hash",
        ),
        ("teams", "/game/teams/seed", other.clone(), "the teams"),
        ("teams", "/game/teams/people", json!(5), "the list's hash"),
        (
            "raffle-beacon",
            "/game/raffle/beacon",
            Value::Null,
            "whether there is a beacon",
        ),
        ("raffle-beacon", "/game/raffle/beacon/chain", other, "chain"),
        (
            "raffle-beacon",
            "/game/raffle/beacon/round",
            json!(1001),
            "round",
        ),
        (
            "raffle-beacon",
            "/game/raffle/posting",
            Value::Null,
            "malformed",
        ),
        (
            "raffle-beacon",
            "/game/raffle/list/game/frozen_list/terms/prize",
            json!("Less"),
            "the frozen list",
        ),
        (
            "raffle-amended",
            "/amendments/0/change/what/rerolled/0/new",
            json!(6),
            "the next place",
        ),
    ] {
        let mut record = committed(name);
        *record.pointer_mut(path).unwrap() = value;
        assert_contains(&python.agrees(1, record.to_string()), "the hash of");
        let (_, forged) = python.run(&["-c", REHASH], record.to_string().as_bytes());
        assert_contains(&python.agrees(1, forged), cause);
    }
}

#[test]
fn what_is_no_record_exits_with_2() {
    let Some(python) = Python::find() else { return };
    let whole = committed("teams").to_string();
    let twice = whole.replacen('{', r#"{"format":1,"#, 1);
    for file in [
        b"",
        &b"[1]"[..],
        b"\x89PNG",
        &gzip(whole.as_bytes())[..40],
        twice.as_bytes(),
    ] {
        python.agrees(2, file);
    }
}

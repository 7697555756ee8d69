//! Files that would cost much to check, each refused by the limit that it passes.

use std::io::{self, Read};

use serde_json::json;

use super::forgery::rehashed;
use super::samples::{amend, by_ann, drawn, frozen_list, mines, raffle, swaps};
use super::{assert_fails, stored, verdict};
use crate::record::raffle::What;
use crate::record::{Game, Person, Record, examine, gzip, verify};

#[track_caller]
fn assert_unreadable(file: impl Read, limit: &str) {
    let message = examine(file).unwrap_err().to_string();
    assert!(message.contains(limit), "{message}");
}

fn list_of(item: &str, count: usize) -> String {
    format!("[{}]", vec![item; count].join(","))
}

#[test]
fn a_file_of_tiny_things_is_refused() {
    let fields: Vec<_> = (0..101).map(|key| format!(r#""{key}":0"#)).collect();
    for (game, limit) in [
        (list_of("{}", 200_001), "200,000 items"),
        (list_of(&list_of("0", 2000), 1250), "2,500,000 values"),
        (
            list_of(&list_of(r#"{"salt":0}"#, 1000), 401),
            "400,000 persons",
        ),
        (format!("{{{}}}", fields.join(",")), "100 fields"),
        (json!("a".repeat(8193)).to_string(), "8 KiB"),
        (json!("\u{1}".repeat(1400)).to_string(), "8 KiB"),
    ] {
        let file = format!(r#"{{"game":{game}}}"#);
        assert_unreadable(&gzip(file.as_bytes())[..], limit);
    }
}

#[test]
fn an_endless_file_is_refused() {
    for (start, filler) in [
        (r#"{"game":""#, b'a'),
        (r#"{""#, b'a'),
        ("[0.", b'1'),
        ("{}", b' '),
    ] {
        assert_unreadable(start.as_bytes().chain(io::repeat(filler)), "8 KiB");
    }
    assert_unreadable(io::repeat(b'a'), "256 MiB");
}

#[test]
fn gzip_blocks_that_yield_nothing_are_counted() {
    let packed = gzip(mines().to_string().as_bytes());
    let (header, blocks) = packed.split_at(10);
    let padded = |empty| [header, &b"\0\0\0\xFF\xFF".repeat(empty), blocks].concat();
    assert!(verify(&padded(1000)).unwrap().is_valid());
    assert_unreadable(&padded(210_000)[..], "200,000 blocks");
}

#[test]
fn a_record_is_read_whole_however_its_bytes_arrive() {
    let mut record = mines();
    record["game"]["mines"]["player"]["name"] = json!("明🎲é".repeat(900));
    let file = rehashed(record).to_string().into_bytes();
    for cut in [1, 2, 300, 301, 302, 303] {
        let (start, rest) = file.split_at(cut);
        assert!(examine(start.chain(rest)).unwrap().0.is_valid());
    }
    // Only the first member of a gzip file is unpacked.
    let members = [gzip(&file), gzip(&[b'['; 100_000])].concat();
    assert!(verify(&members).unwrap().is_valid());
}

#[test]
fn a_raffle_cannot_quote_without_end() {
    let mut list = frozen_list(false, 6);
    let Game::FrozenList(frozen) = &mut list.game else {
        unreachable!()
    };
    frozen.entries[0].who = Person::new("a".repeat(8000), frozen.entries[0].who.id());
    let list = Record::seal(list.game, list.server, list.time);
    let rerolls = by_ann(What::Rerolled(swaps(&[(1, Some(4)); 3000])));
    assert_fails(&amend(drawn(list, None), [rerolls]), "16 MiB of names");

    let mut list = json!(frozen_list(false, 6));
    let edits = &mut list["game"]["frozen_list"]["changes"][0]["what"]["edited"];
    *edits = vec![edits[0].clone(); 101].into();
    assert_fails(&list, "100 edits");
}

#[test]
fn only_the_first_problems_are_listed() {
    let mut record = amend(raffle(false), vec![by_ann(What::Rerolled(Vec::new())); 500]);
    for amendment in record["amendments"].as_array_mut().unwrap() {
        amendment["change"]["why"] = json!("Another reason");
    }
    assert_eq!(verdict(&record).problems().len(), 100);
}

#[test]
fn a_match_has_only_so_many_rounds_and_players() {
    let mut record = stored("uno-match");
    record["earlier"] = vec![json!({}); 10_001].into();
    assert_fails(&record, "10,000 earlier rounds");

    let mut record = stored("uno-match");
    record["game"]["uno"]["match"]["players"][1] = json!(100);
    assert_fails(&record, "100 players");
}

//! What a raffle's record must refuse even when all of its hashes are right.

use serde_json::{Value, json};

use super::forgery::{erase, rehashed};
use super::samples::{
    amend, amended, by_ann, drawn, frozen_list, raffle, raffle_seed, sealed, swaps,
};
use super::{assert_fails, verdict};
use crate::engine::fair::Digest;
use crate::record::raffle::{Cause, Change, FrozenList, Raffle, Replacement, What};
use crate::record::{Beacon, Drawn, Game, Person, Record};

#[test]
fn an_erased_raffle_still_verifies() {
    for mut record in [raffle(true), amended()] {
        let guests = (1..=6).map(|number| format!("Guest {number}"));
        for name in guests.chain(["Ann".into(), "Bo".into()]) {
            assert!(erase(&mut record, &name) > 0);
            let verdict = verdict(&record);
            assert!(verdict.is_valid(), "{verdict:?}");
            assert_eq!(record["hash"], verdict.hash().to_string());
        }
        assert!(!record.to_string().contains("salt"));
    }
}

#[test]
fn only_the_round_that_the_posting_fixes_passes() {
    let [earlier, right, later] = Beacon::real();
    for genuine in [earlier, later] {
        assert_fails(
            &drawn(frozen_list(true, 6), Some(genuine)),
            "the beacon's round",
        );
    }
    assert_fails(&drawn(frozen_list(true, 6), None), "calls for a beacon");
    assert_fails(
        &drawn(frozen_list(false, 6), Some(right)),
        "does not call for",
    );
}

#[test]
fn another_chain_or_key_never_passes() {
    // The generator of G1: a sound point, and so round 1000's signature under some other key.
    let by_another_key = "97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac58\
                          6c55e83ff97a1aeffb3af00adb22c6bb";
    for (field, value, cause) in [
        (
            "chain",
            json!(Digest::of("another chain")),
            "not drand's quicknet",
        ),
        ("signature", json!(by_another_key), "not quicknet's"),
    ] {
        let mut record = raffle(true);
        record["game"]["raffle"]["beacon"][field] = value;
        assert_fails(&rehashed(record), cause);
    }
}

#[test]
fn an_amendment_can_only_give_a_winners_prize_to_the_next_in_order() {
    for (what, cause) in [
        (What::Rerolled(swaps(&[(1, Some(5))])), "the next in"),
        (What::Rerolled(swaps(&[(1, None)])), "the next in"),
        (
            What::Rerolled(swaps(&[(1, Some(4)), (2, Some(1))])),
            "the next in",
        ),
        (What::PassedOver(swaps(&[(5, Some(4))])), "not a winner's"),
        (
            What::Rerolled(swaps(&[(1, Some(4)), (1, Some(5))])),
            "not a winner's",
        ),
        (What::EndedEarly, "cannot follow a draw"),
    ] {
        assert_fails(&amend(raffle(false), [by_ann(what)]), cause);
    }
}

#[test]
fn amendments_belong_to_one_record() {
    let mut other = raffle(false);
    other["amendments"] = amended()["amendments"].take();
    assert_fails(&other, "what amendment 1 follows");
}

#[test]
fn a_list_that_breaks_the_rules_fails() {
    let breaks = |edit: fn(&mut FrozenList), cause| {
        let mut list = frozen_list(false, 6);
        let Game::FrozenList(frozen) = &mut list.game else {
            unreachable!()
        };
        edit(frozen);
        let list = Record::seal(list.game, list.server, list.time);
        assert_fails(&json!(list), cause);
        assert_fails(&drawn(list, None), cause);
    };
    breaks(|list| list.entries.swap(0, 1), "each member once");
    breaks(
        |list| list.entries[1] = list.entries[0].clone(),
        "each member once",
    );
    breaks(
        |list| list.entries[1].who = Person::new("No member", None),
        "each member once",
    );
    breaks(|list| list.terms.winners = 0, "outside the rules");
    breaks(
        |list| list.changes.push(by_ann(What::Cancelled)),
        "cannot precede a draw",
    );
}

#[test]
fn the_frozen_lists_hash_covers_all_that_the_file_shows_of_it() {
    let mut erased = raffle(false);
    erase(&mut erased, "Ann");
    for (place, key, cause) in [
        ("/game/frozen_list/host", "name", "a digest alone"),
        ("/game/frozen_list/terms", "note", "the frozen list's hash"),
        ("", "amendments", "cannot have amendments"),
    ] {
        let mut record = erased.clone();
        record["game"]["raffle"]["list"].pointer_mut(place).unwrap()[key] = json!("Added later");
        assert_fails(&rehashed(record), cause);
    }
}

#[test]
fn a_posting_that_nobody_could_look_up_fails() {
    let list = frozen_list(false, 6);
    let mut record = drawn(Record::seal(list.game, None, list.time), None);
    record["server"] = Value::Null;
    assert_fails(&rehashed(record), "in no server");
}

#[test]
fn a_draw_around_a_stored_list_is_the_file_of_its_record() {
    let list = frozen_list(false, 6);
    let (server, time) = (list.server, list.time);
    let (drawn, _) = Drawn::raffle(&list.to_json(), raffle_seed(), None, None, time).unwrap();
    let (raffle, _) = Raffle::draw(list, raffle_seed(), None, None).unwrap();
    let record = Record::seal(Game::Raffle(raffle), server, time);
    assert_eq!((drawn.hash, drawn.file), (record.hash, record.to_json()));
}

fn list_with(change: impl FnOnce(&mut FrozenList)) -> Record {
    let Game::FrozenList(mut list) = frozen_list(false, 6).game else {
        unreachable!()
    };
    change(&mut list);
    sealed(Game::FrozenList(list))
}

#[test]
fn a_prize_goes_unclaimed_only_where_the_terms_ask_for_claims() {
    let passed_on = |claim_within| {
        let list = list_with(|list| {
            list.terms.claim_within = claim_within;
            list.terms.prizes = Some(["Gold", "Silver", "Tin"].map(Into::into).into());
        });
        let swap = Replacement {
            old: 2,
            new: Some(4),
        };
        let what = What::PassedOver(vec![swap]);
        let change = Change::new(list.time, None, Cause::Unclaimed.code(), what);
        amend(drawn(list, None), vec![change])
    };
    assert_fails(&passed_on(None), "the terms ask for no claim");
    assert_fails(&passed_on(Some(9)), "time to claim is outside the rules");
    let verdict = verdict(&passed_on(Some(10)));
    assert!(verdict.is_valid(), "{verdict:?}");
    let facts = verdict.facts().join("\n");
    let (_, successor) = facts.split_once(" → ").unwrap();
    let (successor, _) = successor.split_once(" (why: did not claim").unwrap();
    assert!(
        facts.contains(&format!("{successor} (“Silver”)")),
        "{facts}"
    );
}

#[test]
fn someone_removed_is_on_the_list_only_if_they_were_put_back_afterwards() {
    let after = |deeds: &[fn(Person) -> What]| {
        let list = list_with(|list| {
            let deeds = deeds.iter().map(|deed| deed(list.entries[0].who.clone()));
            list.changes = deeds.map(by_ann).collect();
        });
        drawn(list, None)
    };
    let undone = after(&[What::Removed, What::Restored]);
    assert!(verdict(&undone).is_valid());
    assert_eq!(undone["format"], 2);
    let again = after(&[What::Removed, What::Restored, What::Removed]);
    assert_fails(&again, "was removed, but is on the list");
}

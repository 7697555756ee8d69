//! Checking a round, in Discord and in a terminal.

use crate::harness::*;

#[tokio::test]
async fn anyone_can_verify_a_round_by_its_button_or_its_id() {
    let world = World::start().await;
    let end = world.ann().win("20").await;
    let verdict = world.bo().press(&end, "Verify").await;
    verdict
        .assert_private_to(BO)
        .assert_says("✅")
        .assert_says("collected 22 coins");
    assert_eq!(world.latest(&end), end);

    let record = verdict.record();
    assert_eq!(
        record["game"]["mines"]["layout"],
        json!(world.ann().hazards().await)
    );
    let hash = record["hash"].as_str().unwrap();
    end.assert_says(&hash[..12]);
    for id in [
        &hash[..12],
        hash,
        &format!(" `{}` ", hash[..12].to_uppercase()),
    ] {
        assert_eq!(
            world.cy().run("verify", json!({"id": id})).await.record(),
            record
        );
    }
    let elsewhere = world
        .cy()
        .at(OTHER_CHANNEL)
        .run("verify", json!({"id": hash}))
        .await;
    assert_eq!(elsewhere.assert_says("no record").attachments, []);
    world.end().await;
}

#[tokio::test]
async fn an_open_round_and_a_bad_id_give_nothing_away() {
    let world = World::start().await;
    world.bo().lose("20").await;
    world.ann().bet("20").await;
    let commitment = world.ann().seed().await.commitment().to_string();
    for id in [&commitment, "1", "%", "________", "zzzzzzzzzzzz", "\0"] {
        let reply = world.ann().run("verify", json!({"id": id})).await;
        assert_eq!(
            reply
                .assert_private_to(ANN)
                .assert_says("no record")
                .attachments,
            []
        );
    }
    world.end().await;
}

#[tokio::test]
async fn a_stored_record_that_was_changed_is_shown_to_fail() {
    let world = World::start().await;
    let end = world.ann().win("20").await;
    world
        .db
        .execute(r#"UPDATE records SET file = replace(file, '"paid":22', '"paid":23')"#)
        .await;
    world
        .ann()
        .press(&end, "Verify")
        .await
        .assert_says("the payout")
        .assert_omits("✅");
    world.discord.set_locales("de", "de");
    let in_german = world.bo().press(&end, "Verify").await;
    in_german
        .assert_says("angegebene Auszahlung")
        .assert_omits("payout");
    world
        .db
        .execute(r#"UPDATE records SET file = replace(file, '"paid":23', '"paid":22')"#)
        .await;
    world.end().await;
}

#[tokio::test]
async fn the_attached_file_verifies_with_no_network_or_database() {
    let world = World::start().await;
    let end = world.ann().win("20").await;
    let mut record = world.ann().press(&end, "Verify").await.record();
    world.end().await;

    let program = Program::new();
    program.write("round.json", record.to_string());
    let output = program.run("verify round.json").await;
    assert_contains(
        &output.assert_exit(0).stdout,
        record["hash"].as_str().unwrap(),
    );
    assert_eq!(
        program.run("verify round.json --json").await.json()["valid"],
        true
    );

    record["game"]["mines"]["paid"] = json!(2200);
    program.write("round.json", record.to_string());
    assert_contains(
        &program.run("verify round.json").await.assert_exit(1).stdout,
        "the payout",
    );
    assert_eq!(
        program
            .run("verify round.json --json")
            .await
            .assert_exit(1)
            .json()["valid"],
        false
    );
    assert!(!program.path("data").exists());
}

#[tokio::test]
async fn a_file_that_is_no_record_is_bad_input() {
    let program = Program::new();
    program.write("names.txt", "Ann\nBo\n");
    program
        .run("verify names.txt")
        .await
        .assert_exit(2)
        .assert_fails_with("not a croupier record");
    program
        .run("verify missing.json")
        .await
        .assert_exit(2)
        .assert_fails_with("missing.json");
}

//! `croupier wheel odds` and `croupier wheel spin`.

use std::fs;

use crate::harness::*;

fn with_list(list: &str) -> Program {
    let program = Program::new();
    program.write("list.txt", list);
    program
}

fn winners(draw: &Value) -> Vec<String> {
    serde_json::from_value(draw["winners"].clone()).unwrap()
}

#[tokio::test]
async fn odds_list_those_who_can_win_and_say_how_the_list_was_read() {
    let program = with_list("Ida *2.5\nJon *0\nKai\nIda *1.5\n");
    let output = program.run("wheel odds list.txt --json").await;
    assert_eq!(
        output.assert_exit(0).json()["entries"],
        json!([
            {"label": "Ida", "weight": 2.5, "probability": 0.5},
            {"label": "Kai", "weight": 1, "probability": 0.2},
            {"label": "Ida", "weight": 1.5, "probability": 0.3},
        ])
    );
    for said in ["3 entries, weighted", "line 2", "counts twice"] {
        assert_contains(&output.stderr, said);
    }
    let output = program.run("wheel odds list.txt --dedupe").await;
    assert_contains(&output.assert_exit(0).stdout, "71.4286%         2.5  Ida");
}

#[tokio::test]
async fn columns_are_chosen_by_option() {
    let program = with_list("Cook,Washer,Turns\nIda,Jon,3\nKai,Lu,1\n");
    let output = program
        .run("wheel odds list.txt --json --column washer --weight-column C")
        .await;
    assert_eq!(
        output.assert_exit(0).json()["entries"][0],
        json!({"label": "Jon", "weight": 3, "probability": 0.75})
    );
}

#[tokio::test]
async fn a_list_in_doubt_names_the_flag_of_each_reading() {
    let program = with_list("Roe, Ida; Poe, Jon");
    let output = program.run("wheel odds list.txt").await;
    for reading in [
        "\n  --read-as semicolons  2 entries: “Roe, Ida”, “Poe, Jon”",
        "\n  --read-as commas      4 entries: “Roe”, “Ida”",
    ] {
        assert_contains(&output.assert_exit(2).stderr, reading);
    }
    let output = program
        .run("wheel odds list.txt --json --read-as semicolons")
        .await;
    let entries = &output.assert_exit(0).json()["entries"];
    assert_eq!(entries[1]["label"], "Poe, Jon");
}

#[tokio::test]
async fn labels_cannot_steer_the_terminal() {
    let program = with_list("\x1b[2JIda\u{202E}\n\x1b[2JIda\u{202E}\n");
    for command in ["odds", "spin"] {
        let output = program.run(&format!("wheel {command} list.txt")).await;
        assert_contains(&output.assert_exit(0).stdout, "[2JIda");
        assert!(!(output.stdout + &output.stderr).contains(['\x1b', '\u{202E}']));
    }
}

#[tokio::test]
async fn more_winners_than_names_draws_each_once_and_says_so() {
    let program = with_list("Ida, Jon, Kai, Ida");
    let output = program.run("wheel spin list.txt --winners 5 --json").await;
    let mut drawn = winners(&output.assert_exit(0).json());
    drawn.sort();
    assert_eq!(drawn, ["Ida", "Jon", "Kai"]);
    assert_contains(&output.stderr, "only 3 names, so all were drawn");

    let output = program
        .run("wheel spin list.txt --winners 5 --mode repeat --json")
        .await;
    assert_eq!(winners(&output.assert_exit(0).json()).len(), 5);
    assert_contains(&output.stderr, "more than once");
}

#[tokio::test]
async fn a_saved_record_verifies_and_holds_the_printed_winners() {
    let program = with_list("Ida *3, Jon, Kai, Lu");
    for (name, start) in [("draw.json", b'{'), ("draw.json.gz", 0x1f)] {
        program.write(name, "an older and longer file ".repeat(1000));
        let draw = program
            .run(&format!(
                "wheel spin list.txt --winners 3 --json --record {name}"
            ))
            .await;
        let draw = draw.assert_exit(0).json();
        assert_eq!(fs::read(program.path(name)).unwrap()[0], start);
        let verdict = program.run(&format!("verify {name} --json")).await;
        assert_eq!(verdict.assert_exit(0).json()["hash"], draw["hash"]);
        assert_contains(&verdict.stdout, &winners(&draw).join(", "));
    }
}

#[tokio::test]
async fn a_gif_is_saved() {
    let program = with_list("Ida, Jon");
    program
        .run("wheel spin list.txt --gif wheel.gif")
        .await
        .assert_exit(0);
    assert!(
        fs::read(program.path("wheel.gif"))
            .unwrap()
            .starts_with(b"GIF89a")
    );
}

#[tokio::test]
async fn bad_input_draws_nothing_and_changes_no_file() {
    let program = with_list("Ida, Jon");
    program.write("old.json", "kept");
    program.write("bad.csv", "name,tickets\nIda,1\nJon,two\n");
    for (arguments, cause) in [
        ("bad.csv --record old.json", "line 3, “two”"),
        ("missing.txt", "missing.txt"),
        ("-", "nobody to draw"),
        ("list.txt --winners 0", "1 to 1,000"),
        ("list.txt --winners 1001", "1 to 1,000"),
        ("list.txt --mode twice", "everyone-once"),
        ("list.txt --record no/such.json", "nothing was done"),
        ("list.txt --record old.json --gif no/such.gif", "such.gif"),
        ("list.txt --record new.json --gif new.json", "of their own"),
        ("list.txt --record ./list.txt", "of their own"),
    ] {
        let output = program.run(&format!("wheel spin {arguments}")).await;
        assert_contains(&output.assert_exit(2).stderr, cause);
        assert_eq!(output.stdout, "");
    }
    assert_eq!(fs::read(program.path("old.json")).unwrap(), b"kept");
    assert_eq!(fs::read(program.path("list.txt")).unwrap(), b"Ida, Jon");
    assert!(!program.path("new.json").exists());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_loses_neither_the_winner_nor_the_record() {
    let program = with_list("Ida, Jon");
    let output = program
        .run("wheel spin list.txt --json --record /dev/full")
        .await;
    let draw = output.assert_exit(1).json();
    assert_contains(&output.stderr, "the result stands");
    let record = output.stderr.lines().find(|line| line.starts_with('{'));
    let verdict = croupier::record::verify(record.unwrap().as_bytes()).unwrap();
    assert!(verdict.is_valid());
    assert_eq!(draw["hash"], verdict.hash().to_string());
}

//! The review of a round, from its button and from its file.

use std::fs;

use croupier::engine::uno::{Move, Rank, Round};

use super::{PNG, chart, data};
use crate::harness::*;
use crate::uno::{Game, THREE, TWO, a, a_number, finish, held, is_plain, leave};

/// The mover could skip and then go out, and has a number of that color to play instead.
fn can_win_by_a_skip(round: &Round) -> bool {
    let is_open = is_plain(round) && held(round) == 2 && round.table().turns == 0;
    match (a(Rank::Skip, round), a_number(round)) {
        (Some(Move::Play(skip)), Some(Move::Play(number))) => {
            is_open && skip.color() == number.color()
        }
        _ => false,
    }
}

#[tokio::test]
async fn a_loser_learns_the_better_card_and_the_round_is_worked_out_once() {
    let mut world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 2})).await;
    let at = game.reach(can_win_by_a_skip).await;
    let (loser, winner) = (at.mover(), at.next());
    game.play(loser, a_number(&at.round).unwrap()).await;
    assert_eq!(game.message().await.button("Review"), None);
    leave(loser).await;
    let result = game.message().await;

    let asked = [loser, winner, world.ann()].map(|it| it.click(&result, "Review"));
    let [lost, won, watched] = &world.replies(&asked).await[..] else {
        panic!();
    };
    lost.assert_private_to(loser.id)
        .assert_says("You left at move 2");
    lost.assert_says("move 1 (a choice)")
        .assert_says("Skip (100.0%) was better than");
    won.assert_says("Your luck")
        .assert_says("No other move")
        .assert_omits("was better");
    watched
        .assert_says("since everyone else left")
        .assert_says("left.")
        .assert_omits("Your");
    chart(lost);
    loser
        .press(lost, "Details")
        .await
        .assert_says("player's own cards");

    let (program, verdict) = (Program::new(), winner.press(&result, "Verify").await);
    program.write("round.json", verdict.record().to_string());
    let output = program.run("uno review round.json --csv out.csv").await;
    assert_contains(
        &output.assert_exit(0).stdout,
        "Skip (100.0%) was better than",
    );
    assert_eq!(
        fs::read_to_string(program.path("out.csv")).unwrap(),
        data(loser, lost).await
    );

    let mark = "WITH marked AS (UPDATE reviews SET review = jsonb_set(review::jsonb, '{deal_win_rates}', '[0.37, 0.37]') RETURNING 1)
                SELECT count(*) FROM marked";
    assert_eq!(world.db.number(mark).await, 1);
    let winner = winner.id;
    world.start_bot().await;
    world
        .member(winner)
        .press(&verdict, "Review")
        .await
        .assert_says("a chance of 37%");
    finish(world).await;
}

#[tokio::test]
async fn a_round_that_was_called_off_is_reviewed_and_an_erased_player_goes_by_their_seat() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"cards": 1})).await;
    world.bo().run("uno end", json!({})).await;
    let (result, cy) = (game.message().await, world.cy());
    cy.press(&result, "Review")
        .await
        .assert_says("broken off")
        .assert_says("fair share is 33.3%");
    let before = world.ann().press(&result, "Review").await;
    let privacy = cy.run("privacy", json!({})).await;
    cy.press(&cy.press(&privacy, "Erase").await, "Erase").await;
    let after = cy.press(&result, "Review").await;
    assert!(chart(after.assert_omits("Your")) != chart(&before));
    finish(world).await;
}

fn with_record(name: &str) -> Program {
    let (program, path) = (
        Program::new(),
        format!("{}/tests/records/{name}", env!("CARGO_MANIFEST_DIR")),
    );
    program.write(name, fs::read_to_string(path).unwrap());
    program
}

#[tokio::test]
async fn a_released_record_gets_a_chance_for_each_seat_after_each_move() {
    let program = with_record("uno.json");
    let output = program
        .run("uno review uno.json --json --chart out.png")
        .await;
    let review = output.assert_exit(0).json();
    assert!(fs::read(program.path("out.png")).unwrap().starts_with(PNG));
    let record: Value =
        serde_json::from_slice(&fs::read(program.path("uno.json")).unwrap()).unwrap();
    let (round, turns) = (&record["game"]["uno"], review["turns"].as_array().unwrap());
    let moves = Value::from_iter(turns.iter().map(|it| json!([it["seat"], it["move"]])));
    assert_eq!(moves, round["moves"]);
    let winner = round["result"]["winners"][0].as_u64().unwrap() as usize;
    assert_eq!(turns.last().unwrap()["win_rates"][winner], 1.0);
}

#[tokio::test]
async fn what_is_no_finished_round_is_refused_with_the_cause() {
    for (file, options, cause) in [
        ("teams.json", "", "another game (teams)"),
        ("uno.json", "--round 2", "no round 2, only 1"),
        ("uno.json", "--csv uno.json", "a file of their own"),
    ] {
        let output = with_record(file)
            .run(format!("uno review {file} {options}").trim())
            .await;
        assert_contains(&output.assert_exit(2).stderr, cause);
    }
    let program = with_record("uno.json");
    let genuine = fs::read_to_string(program.path("uno.json")).unwrap();
    program.write("forged.json", genuine.replacen("\"draw\"", "\"pass\"", 1));
    let output = program.run("uno review forged.json").await;
    assert_contains(&output.assert_exit(1).stderr, "does not verify");
}

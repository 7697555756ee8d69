//! Games from the deal to the proof, and what they leave in the profiles.

use std::collections::HashMap;

use croupier::engine::uno::FastRng;

use super::*;
use crate::python::Python;

/// Plays to the end as members do: each opens their hand once, and it keeps up by itself.
/// Returns the members who won.
async fn play_out(world: &World, game: Game<'_>) -> Vec<Id> {
    let mut hands = HashMap::new();
    loop {
        let table = game.table().await;
        if !table.is_live() {
            return game.winners().await;
        }
        let at = table.current_deal().ok().map(|_| game.position_of(&table));
        let Some((member, at)) =
            at.and_then(|at| Some((at.seats[at.round.table().turn.index()]?, at)))
        else {
            game.wait().await;
            continue;
        };
        let moves = options(&at.round);
        let step = if moves.contains(&Move::Uno) {
            Move::Uno
        } else {
            moves[0]
        };
        let hand = match hands.get(&member.id) {
            Some(hand) => hand,
            None => &*hands.entry(member.id).or_insert(game.hand(member).await),
        };
        let current = format!("[{},", table.step);
        let is_current =
            |it: Button| !it.disabled && it.custom_id.contains(&format!("\"move\":{current}"));
        let hand = once(world, hand, |it| {
            it.button(&label(step)).is_some_and(is_current)
        })
        .await;
        member
            .forge(&hand, &hand.the_button(&label(step)).custom_id)
            .await;
    }
}

/// A deal that takes ten to twenty turns if everyone makes their first legal move.
fn is_the_deal(round: &Round) -> bool {
    let (mut ahead, mut chance) = (round.clone(), FastRng::new(6, 0));
    while ahead.outcome().is_none() && ahead.table().turns <= 20 {
        ahead
            .play(ahead.table().turn, options(&ahead)[0], &mut chance)
            .unwrap();
    }
    round.table().turns == 0 && (10..=20).contains(&ahead.table().turns)
}

/// Presses Verify, and has `croupier verify` replay what it hands out.
async fn verify(world: &World, game: Game<'_>) -> Value {
    let verdict = world.ann().press(&game.message().await, "Verify").await;
    let (record, program) = (verdict.assert_says("is valid").record(), Program::new());
    program.write("uno.json", record.to_string());
    program.run("verify uno.json").await.assert_exit(0);
    record
}

#[tokio::test]
async fn members_play_for_a_pot_and_anyone_can_check_it() {
    let world = World::start().await;
    uno(world.bo(), "profile").await.assert_says("/uno play");
    uno(world.bo(), "top").await.assert_omits("<@");
    let game = Game::started(&world, THREE, json!({"cards": 3, "stake": "100"})).await;
    game.reach(is_the_deal).await;
    let promise = game.message().await;
    let winner = play_out(&world, game).await[0];
    let expected: Vec<_> = THREE
        .iter()
        .map(|&id| if id == winner { 1200 } else { 900 })
        .collect();
    assert_eq!(balances(&world, THREE).await, expected);
    game.message()
        .await
        .assert_says("simulated")
        .the_button("Rematch");
    assert_eq!(
        world.public_messages(GENERAL).len(),
        2,
        "only the ranking and the result are left"
    );

    let mut record = verify(&world, game).await;
    let round = &mut record["game"]["uno"];
    promise.assert_says(round["commitment"].as_str().unwrap());
    assert_eq!(round["rules_version"], 1);
    round["moves"].as_array_mut().unwrap().pop();
    let program = Program::new();
    program.write("forged.json", record.to_string());
    program.run("verify forged.json").await.assert_exit(1);

    let profile = world
        .ann()
        .run("uno profile", json!({"member": winner.to_string()}))
        .await;
    profile.assert_says("1 win").assert_says("+200");
    let table = game.table().await;
    let player = table
        .players
        .iter()
        .find(|it| it.member().is_some_and(|it| it.0 == winner));
    uno(world.ann(), "top")
        .await
        .assert_says(&format!("**1.** {}: **1 win**", player.unwrap().name));
    finish(world).await;
}

async fn against(level: &str) {
    let world = World::start().await;
    let game = Game::lobby(&world, &[BO], json!({"cards": 3})).await;
    world
        .bo()
        .pick(&game.message().await, "computers", &[level])
        .await;
    game.start().await.rig(is_the_deal).await;
    let wins = play_out(&world, game).await.len();
    let record = verify(&world, game).await;
    assert_eq!(record["game"]["uno"]["result"]["how"], "went_out");
    assert!(!record.to_string().contains("timeout"));
    let counted = format!("uno_players WHERE games = 0 AND solo_games = 1 AND solo_wins = {wins}");
    assert_eq!(world.db.count(&counted).await, 1);
    uno(world.bo(), "top").await.assert_omits("<@");
    finish(world).await;
}

#[tokio::test]
async fn against_an_easy_computer() {
    against("easy").await;
}

#[tokio::test]
async fn against_a_normal_computer() {
    against("normal").await;
}

#[tokio::test]
async fn against_a_hard_computer() {
    against("hard").await;
}

/// The file of a match's last round carries the others, and both verifiers notice a change to them.
async fn check_earlier_rounds(record: Value, count: usize) {
    assert_eq!(record["earlier"].as_array().unwrap().len(), count);
    let edits: [fn(&mut Value); 4] = [
        |earlier| earlier[0]["game"]["uno"]["result"]["points"] = 9999.into(),
        |earlier| earlier[0]["earlier"] = json!([]),
        |earlier| *earlier = json!([earlier[0], earlier[0]]),
        |earlier| *earlier = json!([]),
    ];
    let forged = edits.map(|edit| {
        let mut forged = record.clone();
        edit(&mut forged["earlier"]);
        (forged, 1)
    });
    for (file, code) in forged.into_iter().chain([(record, 0)]) {
        let program = Program::new();
        program.write("match.json", file.to_string());
        program.run("verify match.json").await.assert_exit(code);
        if let Some(python) = Python::find() {
            python.agrees(code, file.to_string());
        }
    }
}

#[tokio::test]
async fn a_match_adds_up_its_rounds_and_pays_at_the_end() {
    let world = World::start().await;
    let game = Game::started(
        &world,
        TWO,
        json!({"cards": 2, "target": 2000, "stake": "100"}),
    )
    .await;
    let at = game.reach(can_go_out).await;
    let points = at.round.view(at.seat(at.next())).hand().points();
    game.edit(|table| table.options.target = Some(points as u32 + 1))
        .await;
    let hand = game.play(at.mover(), a_number(&at.round).unwrap()).await;
    let scores: u64 = game.table().await.players.iter().map(|it| it.score).sum();
    assert_eq!(
        (scores, balances(&world, TWO).await),
        (points, vec![900; 2])
    );
    hand.assert_says(&format!("won round 1, for {points} point"));
    assert_eq!(game.message().await.button("Rematch"), None);

    game.wait().await;
    once(&world, &hand, |it| it.button("Draw").is_some()).await;
    assert_ne!(
        game.position().await.seat(at.mover()),
        at.seat(at.mover()),
        "the first seat moves on"
    );
    while game.table().await.is_live() {
        game.win_round().await;
        game.wait().await;
    }
    game.message().await.assert_says("wins the match to");
    let winner = game.winners().await[0];
    assert_eq!(world.member(winner).balance().await, 1100);
    let (rounds, record) = (game.table().await.rounds, verify(&world, game).await);
    assert_eq!(
        record["game"]["uno"]["previous"],
        json!(rounds[rounds.len() - 2].record)
    );
    let verdict = world.ann().press(&game.message().await, "Verify").await;
    verdict.assert_says(&format!("`{}`", rounds[rounds.len() - 1].commitment));
    for player in game.table().await.players {
        verdict.assert_says(&format!("{}: {}", player.name, player.score));
    }
    check_earlier_rounds(record, rounds.len() - 1).await;
    assert_eq!(world.db.count("uno_players WHERE games = 1").await, 2);

    let again = Game::started(&world, TWO, json!({"cards": 2})).await;
    again.win_round().await;
    assert_eq!(world.db.count("uno_players WHERE games = 2").await, 2);
    assert_eq!(
        world.db.number("SELECT sum(wins) FROM uno_players").await,
        2
    );
    finish(world).await;
}

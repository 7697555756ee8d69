//! The studies' commands, options and buttons.

use std::fs;

use super::{answer, chart, data, under_way};
use crate::harness::*;

/// Runs a study in Discord, and again in the terminal with the seed that Discord showed.
async fn assert_repeats_in_the_terminal(command: &str, options: Value, arguments: &str) {
    let world = World::start().await;
    let reply = world.bo().run(&format!("uno {command}"), options).await;
    let reply = answer(&world, &reply).await;
    let text = reply.assert_public().text();
    let details = world.cy().press(&reply, "Details").await;
    let details = details.assert_private_to(CY).text();
    reply.assert_omits("Seed").assert_omits("Gaur");
    let seed = details
        .rsplit("Seed ")
        .next()
        .unwrap()
        .trim_end_matches('.');

    let program = Program::new();
    let arguments = format!(
        "uno {command} {arguments} --seed {seed} --threads 3 --chart out.png --csv out.csv"
    );
    let output = program.run(&arguments).await;
    let title_and_answer = output.assert_exit(0).stdout.lines().take(2);
    title_and_answer.for_each(|line| assert_contains(&text, line));
    assert!(
        fs::read(program.path("out.png")).unwrap() == chart(&reply),
        "the charts differ"
    );
    let table = fs::read_to_string(program.path("out.csv")).unwrap();
    assert_eq!(data(world.cy(), &reply).await, table);
    world.end().await;
}

#[tokio::test]
async fn simulate_repeats_in_the_terminal() {
    let options = json!({
        "players": 2, "cards": 5, "rounds": 100, "deck": "endless",
        "rules": "Stacking and Jump in", "strategies": "Normal, steer + Attack whoever is nearly out",
    });
    let arguments = "--players 2 --cards 5 --rounds 100 --deck endless \
                     --rules stacking,jump-in --strategies duel,attack+steer";
    assert_repeats_in_the_terminal("simulate", options, arguments).await;
}

#[tokio::test]
async fn odds_repeat_in_the_terminal_in_words_or_codes() {
    let options = json!({"hand": "wild draw four, Red 5", "players": 2, "rounds": 100});
    assert_repeats_in_the_terminal("odds", options, "--hand r5,w4 --players 2 --rounds 100").await;
}

#[tokio::test]
async fn compare_repeats_in_the_terminal() {
    let options = json!({"rules": "Draw to match", "rounds": 100});
    assert_repeats_in_the_terminal("compare", options, "--rules draw-to-match --rounds 100").await;
}

#[tokio::test]
async fn a_tournament_repeats_in_the_terminal() {
    let options = json!({"players": 2, "rounds": 1});
    assert_repeats_in_the_terminal("tournament", options, "--players 2 --rounds 1").await;
}

#[tokio::test]
async fn shortest_repeats_in_the_terminal() {
    let options = json!({"players": 2, "cards": 4, "deals": 20});
    assert_repeats_in_the_terminal("shortest", options, "--players 2 --cards 4 --deals 20").await;
}

#[tokio::test]
async fn large_hands_repeat_in_the_terminal() {
    let options = json!({"players": 3, "max_cards": 60, "rounds": 3});
    let arguments = "--players 3 --max-cards 60 --rounds 3";
    assert_repeats_in_the_terminal("large-hands", options, arguments).await;
}

#[tokio::test]
async fn a_traced_round_repeats_in_the_terminal_with_the_largest_seed() {
    let options = json!({"max_cards": 200, "trace": true, "seed": u64::MAX.to_string()});
    assert_repeats_in_the_terminal("large-hands", options, "--max-cards 200 --trace").await;
}

/// The answer to a study of the usual size, which is too slow to wait for in a debug build.
pub async fn cut_short(world: &World, reply: Message) -> Message {
    let reply = under_way(world, &reply).await;
    if let Some(cancel) = reply.button("Cancel") {
        let sent = world.bo().unhurried().forge(&reply, &cancel.custom_id);
        world.discord.answer(&sent).await;
    }
    answer(world, &reply).await
}

#[tokio::test]
async fn stats_leads_to_every_study_of_its_table() {
    let world = World::start().await;
    let bo = world.bo();
    let door = bo.run("uno stats", json!({"players": 2, "cards": 3})).await;
    let door = cut_short(&world, door).await;
    door.assert_says("2 players, 3 cards")
        .assert_says("lasts about");
    chart(&door);

    for (label, title, limit) in [
        ("Simulate", "2 players, 3 cards", "draws by choice"),
        (
            "Shortest",
            "Shortest rounds: 2 players, 3 cards",
            "work together",
        ),
        ("Large hands", "2 players, hands of up to", "endless"),
        (
            "Tournament",
            "The best way to play with 2",
            "fixed strategies",
        ),
    ] {
        let reply = cut_short(&world, bo.press(&door, label).await).await;
        reply.assert_public().assert_says(title);
        bo.press(&reply, "Details").await.assert_says(limit);
    }
    let menu = bo.press(&door, "Compare").await;
    let reply = bo
        .pick(menu.assert_private_to(BO), "House rule", &["Stack any"])
        .await;
    let reply = cut_short(&world, reply).await;
    reply
        .assert_public()
        .assert_says("2 players, 3 cards · Stack any");
    assert_eq!(world.latest(&door), door);
    world.end().await;
}

async fn suggested(world: &World, option: &str, typed: &str) -> Vec<(String, Value)> {
    let sent = world
        .bo()
        .actor()
        .autocomplete("uno simulate", json!({option: typed}), option);
    match world.discord.answer(&sent.unwrap()).await {
        Answer::Choices(choices) => choices,
        other => panic!("no suggestions: {other:?}"),
    }
}

#[tokio::test]
async fn suggestions_finish_the_last_name_by_its_spelling_or_its_meaning() {
    let world = World::start().await;
    for (option, typed, values) in [
        ("rules", "STACK", &["stacking", "stack-any"][..]),
        ("rules", "stacking, swaps", &["stacking,seven-zero"]),
        ("rules", "cheating", &[]),
        ("strategies", "duel,steer+hold", &["duel,steer+hold-wilds"]),
        ("strategies", "two players", &["duel"]),
        (
            "strategies",
            "duel (the best, for two), rand",
            &["duel,random"],
        ),
        ("strategies", &"random,".repeat(15), &[]),
    ] {
        let found = suggested(&world, option, typed).await;
        assert_eq!(
            Vec::from_iter(found.iter().map(|it| &it.1)),
            values,
            "{typed}"
        );
    }
    world.end().await;
}

#[tokio::test]
async fn a_suggestion_still_works_when_discord_sends_its_label() {
    let world = World::start().await;
    let (rule, _) = &suggested(&world, "rules", "free").await[0];
    let traits = "hold-wilds+actions-first+best-color+attack+steer";
    let typed = format!("{traits},hold-wilds+att");
    let (strategies, _) = &suggested(&world, "strategies", &typed).await[0];
    assert!(strategies.ends_with('…'), "{strategies}");
    let options = json!({"players": 2, "rounds": 5, "rules": rule, "strategies": strategies});
    let reply = world.bo().run("uno simulate", options).await;
    answer(&world, &reply)
        .await
        .assert_public()
        .assert_says("Free Wild Draw Four");
    world.end().await;
}

#[tokio::test]
async fn an_impossible_request_is_refused_in_private_with_the_nearest_that_works() {
    let world = World::start().await;
    for (command, options, advice) in [
        ("stats", json!({"players": 0}), "Try 2."),
        ("stats", json!({"players": 255}), "Try 10."),
        ("stats", json!({"cards": 0}), "Try 1 each."),
        ("simulate", json!({"players": 11}), "Try 10."),
        ("simulate", json!({"cards": 27}), "Try 26 each"),
        (
            "simulate",
            json!({"cards": u32::MAX, "deck": "endless"}),
            "too large",
        ),
        ("simulate", json!({"rounds": (1_u64 << 53) - 1}), "Try 1"),
        ("simulate", json!({"strategies": "dule"}), "duel"),
        (
            "simulate",
            json!({"strategies": "duel"}),
            "Try duel,random,random,random.",
        ),
        (
            "simulate",
            json!({"rules": "@everyone ".repeat(500)}),
            "Stacking",
        ),
        ("simulate", json!({"seed": "lucky"}), "whole number"),
        (
            "compare",
            json!({"rules": "auto-uno"}),
            "nothing to compare",
        ),
        (
            "odds",
            json!({"hand": "R5, purple 3"}),
            "“purple” is not a card",
        ),
        (
            "odds",
            json!({"hand": "R0 red zero"}),
            "the deck has only 1",
        ),
        ("odds", json!({"hand": "**@everyone**"}), r"\*\*@"),
        ("tournament", json!({"rounds": 0}), "Try 1."),
        (
            "shortest",
            json!({"players": 2, "cards": 54}),
            "Try 53 each.",
        ),
        ("large-hands", json!({"max_cards": 1_000_001}), "too large"),
    ] {
        let refusal = world.bo().run(&format!("uno {command}"), options).await;
        refusal.assert_private_to(BO).assert_says(advice);
    }
    world.end().await;
}

//! The rules of a draw, its buttons and the history.

use super::*;

#[tokio::test]
async fn a_spin_names_its_winner_and_has_a_record() {
    let world = World::start().await;
    let options = json!({"names": "Ada *3, Ben, Cleo x0", "title": "Dishes"});
    let result = spin(world.bo(), options).await;
    result.assert_public().assert_says("Dishes · spin 1");
    result
        .assert_says("2 entries, weighted, repeat")
        .assert_says("Left out 1 entry");
    let winner = winner(&world, &result).await;
    result.assert_says(&format!("**{winner}**"));
    assert_eq!(entries(&world, &result).await, ["Ada", "Ben"]);
    let [still] = &result.attachments[..] else {
        panic!("{result:?}")
    };
    assert!(still.bytes.starts_with(b"\x89PNG"));
    assert_contains(still.description.as_ref().unwrap(), &winner);
    assert!(result.button("Absent").is_none());

    let verdict = world.cy().press(&result, "Verify").await;
    let program = Program::new();
    program.write("spin.json", &verdict.attachments[0].bytes);
    program.run("verify spin.json").await.assert_exit(0);
    result.assert_says(verdict.record()["hash"].as_str().unwrap());
    world.end().await;
}

#[tokio::test]
async fn duplicates_are_pointed_out_and_can_be_dropped() {
    let world = World::start().await;
    let kept = spin(world.bo(), json!({"names": "Ada, Ben, Ada"})).await;
    kept.assert_says("3 entries").assert_says("1 duplicate");
    world
        .cy()
        .press(&kept, "Odds")
        .await
        .assert_says("**66.67%** Ada");
    let dropped = spin(
        world.bo(),
        json!({"names": "Ada, Ben, Ada", "dedupe": true}),
    )
    .await;
    assert_eq!(entries(&world, &dropped).await, ["Ada", "Ben"]);
    world.end().await;
}

#[tokio::test]
async fn no_entries_draw_nothing_and_one_entry_wins_at_once() {
    let world = World::start().await;
    for names in [", ,", "Ada *0, Ben *0"] {
        let refusal = spin(world.bo(), json!({"names": names})).await;
        refusal.assert_private_to(BO).assert_says("nobody to draw");
    }
    assert_eq!(world.db.count("draws").await, 0);

    let lone = world.bo().run("wheel spin", json!({"names": "Ada"})).await;
    lone.assert_says("**Ada**").assert_says("no randomness");
    let refusal = world.bo().press(&lone, "Remove and spin").await;
    refusal.assert_private_to(BO).assert_says("Nobody is left");
    world
        .bo()
        .press(&lone, "Spin again")
        .await
        .assert_says("spin 2");
    world.end().await;
}

#[tokio::test]
async fn no_repeat_takes_every_slice_of_a_winner_off_the_wheel() {
    let world = World::start().await;
    let options = json!({"names": "Ada, Ben *9, Ada, Cleo", "mode": "no-repeat"});
    let mut result = spin(world.bo(), options).await;
    let mut drawn = vec![winner(&world, &result).await];
    for _ in 0..2 {
        result = world.bo().press(&result, "Spin again").await;
        drawn.push(winner(&world, &result).await);
    }
    result.assert_says(&format!("Spin 1: {}", drawn[0]));
    result.assert_says(&format!("Spin 2: {}", drawn[1]));
    assert_eq!(sorted(drawn), ["Ada", "Ben", "Cleo"]);
    assert!(
        result
            .assert_says("Nobody is left")
            .the_button("Spin again")
            .disabled
    );
    world
        .cy()
        .press(&result, "Odds")
        .await
        .assert_says("no next spin");
    assert_eq!(world.public_messages(GENERAL).len(), 1);
    world.end().await;
}

#[tokio::test]
async fn everyone_once_goes_round_in_cycles() {
    let world = World::start().await;
    let options = json!({"names": "Ada, Ben, Cleo", "mode": "everyone-once"});
    let mut result = spin(world.bo(), options).await;
    for _cycle in 0..2 {
        let mut drawn = Vec::new();
        for called in 1..=3 {
            result.assert_says(&format!("{called} of 3 called"));
            drawn.push(winner(&world, &result).await);
            result = world.bo().press(&result, "Spin again").await;
        }
        assert_eq!(sorted(drawn), ["Ada", "Ben", "Cleo"]);
    }
    world.end().await;
}

#[tokio::test]
async fn several_winners_differ_unless_repeats_are_asked_for() {
    let world = World::start().await;
    let all = spin(world.bo(), json!({"names": "Ada, Ben, Ada", "winners": 5})).await;
    all.assert_says("no-repeat")
        .assert_says("only 2 could win, so everyone was drawn");
    assert_eq!(sorted(winners(&world, &all).await), ["Ada", "Ben"]);
    let options = json!({"names": "Ada, Ben", "winners": 5, "mode": "repeat"});
    assert_eq!(
        winners(&world, &spin(world.bo(), options).await)
            .await
            .len(),
        5
    );
    world.end().await;
}

#[tokio::test]
async fn a_thousand_winners_come_in_a_file() {
    let world = World::start().await;
    let file = upload(&world, "school.txt", pupils(1200));
    let preview = spin(world.bo(), json!({"file": file, "winners": 1000})).await;
    let result = confirm(&world, world.bo(), &preview, "Spin").await;
    result.assert_says("1,000 winners");
    let (drawn, listed) = (
        winners(&world, &result).await,
        attached(&result, "winners.csv"),
    );
    assert_eq!(listed.lines().count(), 1001);
    for (row, winner) in listed.lines().skip(1).zip(&drawn) {
        assert_contains(row, &format!("\"{winner}\""));
    }
    let odds = world.cy().press(&result, "Odds").await;
    odds.assert_says("Each of the 200 has a chance of **0.5%**");

    let rest = world.bo().press(&result, "Spin again").await;
    rest.assert_says("only 200 could win");
    assert_eq!(attached(&rest, "winners.csv").lines().count(), 1201);
    world.end().await;
}

#[tokio::test]
async fn the_host_and_managers_spin_again_even_after_a_restart() {
    let mut world = World::start().await;
    let first = spin(world.bo(), json!({"names": "Ada, Ben, Cleo"})).await;
    let removed = winner(&world, &first).await;
    world.start_bot().await;
    for button in ["Spin again", "Remove and spin"] {
        let refusal = world.cy().press(&first, button).await;
        refusal
            .assert_private_to(CY)
            .assert_says("host and managers");
    }
    let second = world.bo().press(&first, "Remove and spin").await;
    let third = world.ann().press(&second, "Spin again").await;
    let record = recorded(&world, &third, "spin").await;
    assert_eq!(record["number"], 3);
    second.assert_says(record["previous"].as_str().unwrap());
    let left = names(&record["entries"]);
    assert!(left.len() == 2 && !left.contains(&removed), "{left:?}");
    world.end().await;
}

#[tokio::test]
async fn two_presses_at_once_make_one_spin() {
    let world = World::start().await;
    let first = spin(world.bo(), json!({"names": "Ada, Ben, Cleo"})).await;
    until_all_shown(&world).await;
    // Both have read the wheel and drawn by the time that either may store its spin.
    let lock = world.db.lock("interactions").await;
    let presses = [world.bo(), world.ann()].map(|it| it.click(&first, "Spin again"));
    world.db.until_stalled(2).await;
    drop(lock);
    for press in &presses {
        assert!(!matches!(world.discord.answer(press).await, Answer::Missed));
    }
    until("the second spin", async || {
        world.latest(&first).text().contains("spin 2")
    })
    .await;
    until_all_shown(&world).await;

    let late = first.the_button("Spin again").custom_id;
    world.bo().forge(&first, &late).await.assert_says("spin 2");
    assert_eq!(world.db.count("draws").await, 2);
    world.end().await;
}

#[tokio::test]
async fn odds_give_each_chance_and_that_of_a_repeat() {
    let world = World::start().await;
    let ten = spin(world.bo(), json!({"names": "a, b, c, d, e, f, g, h, i, j"})).await;
    let odds = world.cy().press(&ten, "Odds").await;
    odds.assert_private_to(CY).assert_says("**10%** j");
    odds.assert_says("10% in 2 spins, 28% in 3 spins, 69.76% in 5 spins");

    let options = json!({"names": "Ada, Ben, Cleo", "mode": "everyone-once"});
    let turns = spin(world.bo(), options).await;
    let odds = world.cy().press(&turns, "Odds").await;
    odds.assert_says("**50%**")
        .assert_omits(&format!("** {}", winner(&world, &turns).await));
    world.end().await;
}

#[tokio::test]
async fn the_history_pages_through_a_servers_own_draws() {
    let world = World::start().await;
    let history = async |member: Member<'_>| member.run("wheel history", json!({})).await;
    history(world.cy())
        .await
        .assert_says("Nothing has been drawn");
    spin(world.bo(), json!({"names": "Ada", "title": "Earliest"})).await;
    for _ in 0..7 {
        world
            .bo()
            .run("wheel teams", json!({"names": "Ada, Ben"}))
            .await;
    }
    let newest = history(world.cy()).await;
    newest
        .assert_private_to(CY)
        .assert_says("Teams")
        .assert_omits("Earliest");
    let older = world.cy().press(&newest, "Older").await;
    older.assert_says("**Earliest** · Spin 1: Ada");
    let id = older.text().split('`').nth(1).unwrap().to_owned();
    world
        .cy()
        .run("verify", json!({"id": id}))
        .await
        .assert_says("is valid");
    world
        .cy()
        .press(&older, "Newest")
        .await
        .assert_omits("Earliest");
    history(world.cy().at(OTHER_CHANNEL))
        .await
        .assert_says("Nothing has been drawn");
    world.end().await;
}

#[tokio::test]
async fn odds_allow_for_several_winners() {
    let world = World::start().await;
    for (mode, names, chance) in [
        ("no-repeat", "a,b,c,d,e,f,g,h,i", "**50%**"),
        ("repeat", "a,b,c,d,e,f", "**42.13%**"),
    ] {
        let options = json!({"names": names, "winners": 3, "mode": mode});
        let odds = world
            .cy()
            .press(&spin(world.bo(), options).await, "Odds")
            .await;
        odds.assert_says("first winner").assert_says("**16.67%**");
        odds.assert_says(&format!("{chance} to be among its 3 winners"));
    }
    world.end().await;
}

#[tokio::test]
async fn another_channels_draws_are_listed_only_for_their_host_and_managers() {
    let world = World::start().await;
    spin(
        world.bo().at(GAMES),
        json!({"names": "Ada, Ben", "title": "Staff"}),
    )
    .await;
    let history = async |member: Member<'_>| member.run("wheel history", json!({})).await;
    history(world.cy()).await.assert_omits("Staff");
    for member in [world.cy().at(GAMES), world.bo(), world.ann()] {
        history(member).await.assert_says("Staff");
    }
    world.end().await;
}

#[tokio::test]
async fn large_lists_can_store_only_so_much_in_a_day() {
    let world = World::start().await;
    let numbers =
        |count| json!({"names": Vec::from_iter((0..count).map(|it| format!("n{it}"))).join(",")});
    spin(world.bo(), numbers(1001)).await.assert_public();
    world.db.execute("UPDATE draws SET entries = 4999000").await;
    spin(world.bo(), numbers(1001))
        .await
        .assert_private_to(BO)
        .assert_says("5,000,000 entries");
    spin(world.bo(), numbers(1000)).await.assert_public();
    until_all_shown(&world).await;
    world.advance(24 * 60 * MINUTE);
    spin(world.bo(), numbers(1001)).await.assert_public();
    world.end().await;
}

#[tokio::test]
async fn odds_that_do_not_fit_come_as_a_file() {
    let world = World::start().await;
    let names = format!("Ada *2,{}", pupils(200).replace('\n', ","));
    let result = spin(world.bo(), json!({"names": names})).await;
    let odds = world.cy().press(&result, "Odds").await;
    assert_eq!(attached(&odds, "odds.csv").lines().count(), 202);
    world.end().await;
}

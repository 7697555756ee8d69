//! `/wheel teams`.

use super::*;

fn rosters(message: &Message) -> Vec<Vec<String>> {
    let text = message.text();
    let teams = text.lines().filter(|line| line.starts_with("**Team"));
    let roster = |line: &str| {
        line.split_once("): ")
            .unwrap()
            .1
            .split(" · ")
            .map(Into::into)
            .collect()
    };
    teams.map(roster).collect()
}

#[tokio::test]
async fn teams_are_even_and_hold_everyone_once() {
    let world = World::start().await;
    for (mut options, sizes) in [
        (json!({}), &[4, 3][..]),
        (json!({"teams": 3}), &[3, 2, 2]),
        (json!({"size": 2}), &[2, 2, 2, 1]),
    ] {
        options["names"] = "a *5, b, c, d, e, f, g".into();
        let result = world.bo().run("wheel teams", options).await;
        let teams = rosters(result.assert_public().assert_says("Weights play no part"));
        assert_eq!(Vec::from_iter(teams.iter().map(Vec::len)), sizes);
        assert_eq!(sorted(teams.concat()).concat(), "abcdefg");
        assert!(recorded(&world, &result, "teams").await.is_object());
    }
    world.end().await;
}

#[tokio::test]
async fn impossible_teams_are_refused() {
    let world = World::start().await;
    for (mut options, cause) in [
        (json!({"teams": 4}), "cannot fill 4 teams"),
        (json!({"size": 3}), "only one team"),
        (json!({"teams": 2, "size": 2}), "not both"),
    ] {
        options["names"] = "Ada, Ben, Cleo".into();
        world
            .bo()
            .run("wheel teams", options)
            .await
            .assert_private_to(BO)
            .assert_says(cause);
    }
    assert_eq!(world.db.count("draws").await, 0);
    world.end().await;
}

#[tokio::test]
async fn teams_from_a_saved_list_use_no_turns() {
    let world = World::start().await;
    paste(
        world.bo(),
        "wheel list save",
        json!({"name": "Class"}),
        "Lee, Ada\nBen",
    )
    .await;
    let result = world
        .bo()
        .run("wheel teams", json!({"list": "Class"}))
        .await;
    assert_eq!(sorted(rosters(&result).concat()), ["Ben", "Lee, Ada"]);
    world
        .bo()
        .run("wheel list show", json!({"name": "Class"}))
        .await
        .assert_says("0 of 2 called");
    world.end().await;
}

#[tokio::test]
async fn large_teams_show_their_first_names_and_come_whole_in_a_file() {
    let world = World::start().await;
    let options = json!({"file": upload(&world, "school.txt", pupils(1000))});
    let preview = world.bo().run("wheel teams", options.clone()).await;
    let result = confirm(&world, world.bo(), &preview, "Make teams").await;
    result
        .assert_says("**Team 1** (500): Pupil")
        .assert_says("**Team 2** (500): Pupil");
    assert_eq!(attached(&result, "teams.csv").lines().count(), 1001);

    let preview = world.bo().run("wheel teams", options).await;
    for (route, times) in [("/webhooks/", 1), ("/channels/", 2)] {
        let too_large = Fault::new("POST", route, Effect::Status(413));
        world.discord.inject(too_large.times(times));
    }
    let without_file = confirm(&world, world.bo(), &preview, "Make teams").await;
    assert!(without_file.assert_says("Team 2").attachments.is_empty());
    assert_eq!(world.db.count("draws").await, 2);
    world.end().await;
}

#[tokio::test]
async fn teams_that_cannot_be_posted_at_once_are_not_drawn_again() {
    let world = World::start().await;
    let failing = Fault::new("POST", "/callback", Effect::Status(500));
    world.discord.inject(failing.times(3));
    let result = world
        .bo()
        .run("wheel teams", json!({"names": "a, b, c, d"}))
        .await;
    assert_eq!(
        sorted(rosters(result.assert_public()).concat()).concat(),
        "abcd"
    );
    until("the teams to be noted", async || {
        world.db.count("draws WHERE spot IS NULL").await == 1
    })
    .await;
    assert_eq!(world.public_messages(GENERAL).len(), 1);
    world.end().await;
}

#[tokio::test]
async fn teams_are_shown_once_by_the_next_process_after_a_crash() {
    for effect in [Effect::Hang, Effect::ProcessThenHang] {
        let mut world = World::without_bot().await;
        let process = world.spawn_bot(&world.program()).await;
        world
            .discord
            .inject(Fault::new("POST", "/callback", effect));
        let names = json!({"names": "a, b, c, d"});
        world.bo().actor().command("wheel teams", names).unwrap();
        until("the answer", async || !world.discord.has_faults()).await;
        process.kill().await;
        world.advance(60 * MINUTE);
        world.start_bot().await;
        until("the teams", async || {
            world.db.count("draws WHERE spot IS NULL").await == 1
        })
        .await;
        let [result] = world.public_messages(GENERAL).try_into().unwrap();
        assert_eq!(rosters(&result).len(), 2);
        world.end().await;
    }
}

#[tokio::test]
async fn a_column_of_scores_can_be_ignored() {
    let world = World::start().await;
    let options = json!({"weight_column": "none"});
    let result = paste(world.bo(), "wheel teams", options, "Ada\t0\nBen\t4").await;
    assert_eq!(sorted(rosters(&result).concat()), ["Ada", "Ben"]);
    world.end().await;
}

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
    world
        .discord
        .inject(Fault::new("POST", "/webhooks/", Effect::Status(413)));
    let without_file = confirm(&world, world.bo(), &preview, "Make teams").await;
    assert!(without_file.assert_says("Team 2").attachments.is_empty());
    assert_eq!(world.db.count("draws").await, 2);
    world.end().await;
}

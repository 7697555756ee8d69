//! A class over a term: absences, groups, and teams without those who are away.

use super::lists::{call, list, show, with_class};
use super::*;

#[tokio::test]
async fn the_last_of_a_cycle_is_owed_a_turn_and_no_tick_is_wiped() {
    let world = with_class().await;
    for left in ["3 left in this cycle", "2 left", "1 left"] {
        call(world.bo()).await.assert_says(left);
    }
    let last = call(world.bo()).await;
    let absent = winner(&world, &last).await;
    let noted = world.bo().press(&last, "Absent").await;
    noted
        .assert_says(&format!("~~{absent}~~ (absent)"))
        .assert_says("Nobody was left to stand in")
        .assert_says("3 of 4 called");
    assert!(noted.the_button("Absent").disabled);
    assert_eq!(world.db.count("draws").await, 4);
    let shown = show(&world).await;
    shown.assert_says(&format!("**Absent, and called first**\n⬜ {absent}"));

    // The lesson goes on into a new cycle, and the missed turn is no part of that.
    let again = world.bo().press(&noted, "Spin again").await;
    let called = winner(&world, again.assert_says("1 of 4 called")).await;
    let made_up = call(world.bo()).await;
    made_up
        .assert_says(&format!("Called first, after an absence: {absent}"))
        .assert_says("1 of 4 called");
    let verdict = world.cy().press(&made_up, "Verify").await;
    assert_eq!(verdict.assert_says("had been absent").record()["format"], 2);
    let rest = winners(
        &world,
        &spin(world.bo(), json!({"list": "Class", "winners": 3})).await,
    )
    .await;
    assert!(
        rest.contains(&absent) && !rest.contains(&called),
        "{rest:?}"
    );
    world.end().await;
}

#[tokio::test]
async fn each_of_a_group_can_be_absent_in_turn_and_a_stand_in_gets_their_prize() {
    let world = with_class().await;
    let first = spin(
        world.bo(),
        json!({"list": "Class", "prizes": "Read | Write | Sum up"}),
    )
    .await;
    let drawn = winners(&world, &first).await;
    let second = world.bo().pick(&first, "Absent", &["2."]).await;
    let record = recorded(&world, &second, "spin").await;
    let [stand_in] = names(&record["winners"]).try_into().unwrap();
    assert_eq!(record["prizes"], json!(["Write"]));
    second
        .assert_says(&format!("1\\. **{}**: Read", drawn[0]))
        .assert_says(&format!(
            "2\\. **{stand_in}**: Write, in place of {}",
            drawn[1]
        ));
    let mut latest = second;
    for (pick, called) in [("3.", 2), ("2.", 1), ("1.", 0)] {
        latest = world.bo().pick(&latest, "Absent", &[pick]).await;
        latest.assert_says(&format!("{called} of 4 called"));
    }
    assert_eq!(
        (latest.menus().len(), world.db.count("draws").await),
        (0, 2)
    );
    let next = spin(world.bo(), json!({"list": "Class", "winners": 4})).await;
    next.assert_says("Called first")
        .assert_says("4 of 4 called");
    world.end().await;
}

#[tokio::test]
async fn the_alt_text_counts_only_those_on_the_wheel() {
    let world = with_class().await;
    call(world.bo()).await;
    let second = call(world.bo()).await;
    second.assert_says("3 entries");
    let alt_text = second.attachments[0].description.as_deref();
    assert_contains(alt_text.unwrap(), "A wheel of 3 entries");
    world.end().await;
}

#[tokio::test]
async fn a_group_that_crosses_the_end_of_a_cycle_is_counted_on_both_sides() {
    let world = with_class().await;
    let of_three = async || spin(world.bo(), json!({"list": "Class", "winners": 3})).await;
    of_three().await;
    let crossing = of_three().await;
    crossing.assert_says("1 finished the cycle and 2 began the next. 2 of 4 called, 2 left");
    crossing.assert_says("4 entries");
    let absent = winners(&world, &crossing).await.remove(0);
    // The stand-in takes a turn of the new cycle, while the missed one was of the old.
    world
        .bo()
        .pick(&crossing, "Absent", &["1."])
        .await
        .assert_says("3 of 4 called");
    for called in ["3 of 4", "4 of 4"] {
        assert_eq!(
            winner(&world, call(world.bo()).await.assert_says(called)).await,
            absent
        );
    }
    world.end().await;
}

#[tokio::test]
async fn anyone_in_a_large_group_can_be_absent() {
    let world = World::start().await;
    let options =
        json!({"names": pupils(130).replace('\n', ","), "winners": 120, "mode": "everyone-once"});
    let first = spin(world.bo(), options).await;
    let drawn = winners(&world, &first).await;
    let second = world.bo().pick(&first, "76 to 100", &["99."]).await;
    second.assert_says(&format!("Spin 1: {}", drawn[0]));
    let typed = async |message: &Message, numbers| {
        let form = world.bo().form(world.bo().click(message, "Absent")).await;
        form.submit(&[numbers]).await
    };
    typed(&second, "5, 121")
        .await
        .assert_private_to(BO)
        .assert_says("“121” is no winner's number");
    let third = typed(&second, "120, 101").await;
    assert_eq!(winners(&world, &third).await.len(), 2);
    let file = attached(&third, "winners.csv");
    let absent = file.lines().filter(|row| row.contains("\"yes\""));
    let absent = Vec::from_iter(absent.map(|row| row.split('"').nth(1).unwrap()));
    assert_eq!(absent, [&drawn[98], &drawn[100], &drawn[119]]);
    world.end().await;
}

#[tokio::test]
async fn teams_leave_out_whoever_is_away() {
    let world = World::start().await;
    let teams = async |without| {
        let options = json!({"names": "Ada, Ben, Zoë, Dev, ada", "without": without});
        world.bo().run("wheel teams", options).await
    };
    let split = teams("zoe, Ada").await;
    split.assert_says("Away, and so left out: Ada and Zoë");
    let people = recorded(&world, &split, "teams").await["people"].clone();
    let people = Vec::from_iter(people.as_array().unwrap().iter().map(|it| &it["name"]));
    assert_eq!(people, ["Ben", "Dev", "ada"]);
    for (without, cause) in [
        ("Eve", "Nobody on the list is called **Eve**"),
        ("ADA", "Several"),
        ("Ada, ada, Ben, Dev", "cannot fill"),
    ] {
        teams(without)
            .await
            .assert_private_to(BO)
            .assert_says(cause);
    }
    world.end().await;
}

#[tokio::test]
async fn teams_offer_to_leave_out_those_just_marked_absent() {
    let world = with_class().await;
    let first = call(world.bo()).await;
    let absent = winner(&world, &first).await;
    world.bo().press(&first, "Absent").await;
    let teams = async || {
        world
            .bo()
            .run("wheel teams", json!({"list": "Class"}))
            .await
    };
    for (answer, size) in [("Leave them out", "3 names"), ("Keep everyone", "4 names")] {
        let question = teams().await;
        question
            .assert_private_to(BO)
            .assert_says(&format!("{absent} was just marked absent"));
        let split = confirm(&world, world.bo(), &question, answer).await;
        split.assert_says(size);
    }
    world.advance(13 * 60 * MINUTE);
    teams().await.assert_public().assert_says("4 names");
    list(world.bo(), "reset", json!({}))
        .await
        .assert_says("1 tick and 1 absence went");
    show(&world).await.assert_omits("Absent");
    world.end().await;
}

//! Prizes, the last one standing, and buttons that are out of date.

use super::*;

const NAMES: &str = "Ada, Ben, Cleo, Dev";

#[tokio::test]
async fn each_winner_gets_a_prize_from_one_draw() {
    let world = World::start().await;
    let result = spin(
        world.bo(),
        json!({"names": NAMES, "prizes": " A *gold* mug|A pen "}),
    )
    .await;
    let verdict = world.cy().press(&result, "Verify").await;
    let record = verdict.record();
    let [first, second] = names(&record["game"]["spin"]["winners"])
        .try_into()
        .unwrap();
    assert_eq!(
        record["game"]["spin"]["prizes"],
        json!(["A *gold* mug", "A pen"])
    );
    result.assert_says(&format!(
        "1\\. **{first}**: A \\*gold\\* mug\n2\\. **{second}**: A pen"
    ));
    verdict.assert_says(&format!("{second}: A pen"));

    for (prizes, winners, cause) in [
        ("A mug | | A pen", None, "Prize 2 is empty"),
        ("A mug | A pen", Some(3), "3 winners for 2 prizes"),
        (&"x".repeat(101), None, "limit of 100"),
    ] {
        let mut options = json!({"names": NAMES, "prizes": prizes});
        winners
            .into_iter()
            .for_each(|it| options["winners"] = it.into());
        spin(world.bo(), options)
            .await
            .assert_private_to(BO)
            .assert_says(cause);
    }
    assert_eq!(world.db.count("records").await, 1);
    world.end().await;
}

#[tokio::test]
async fn names_come_off_until_the_winner_is_left() {
    let world = World::start().await;
    let options =
        json!({"names": "Ada, Ben *1000000000, Cleo *0.000001, Ada", "last_standing": true});
    let turning = world.bo().run("wheel spin", options).await;
    turning.assert_says("Spinning").assert_omits("Ben");
    world.advance(Duration::from_secs(12));
    until_all_shown(&world).await;
    let result = world.latest(&turning);
    result
        .assert_says("🎉 **Ben**")
        .assert_says("the last first: Ada · Cleo.");
    assert_eq!(
        recorded(&world, &result, "spin").await["last_standing"],
        true
    );
    assert_eq!(world.db.count("records").await, 1);

    let options = json!({"names": NAMES, "last_standing": true, "winners": 2, "mode": "repeat"});
    spin(world.bo(), options)
        .await
        .assert_private_to(BO)
        .assert_says("Choose another mode");
    world.end().await;
}

#[tokio::test]
async fn an_older_spins_button_says_that_a_newer_one_exists() {
    let world = World::start().await;
    let first = spin(world.bo(), json!({"names": NAMES})).await;
    world.bo().press(&first, "Spin again").await;
    until_all_shown(&world).await;
    world.advance(MINUTE);
    let sent = world
        .bo()
        .actor()
        .forge(&first, &first.the_button("Remove and spin").custom_id);
    let is_told = |it: &Message| it.private_to == Some(BO);
    let told = eventually("the notice", async || {
        world.discord.messages_of(&sent).into_iter().find(is_told)
    })
    .await;
    told.assert_says("for spin 1, so nothing was drawn. A newer spin exists: spin 2");
    assert_eq!(world.db.count("draws").await, 2);
    world.end().await;
}

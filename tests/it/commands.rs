//! The list of commands, `/help`, and a first use of `/wheel`.

use crate::harness::*;

#[tokio::test]
async fn every_command_is_registered_for_servers_only() {
    let world = World::start().await;
    let commands = world.discord.commands();
    for name in [
        "mines", "coins", "wheel", "uno", "verify", "help", "settings",
    ] {
        let command = commands.iter().find(|it| it["name"] == name);
        assert_eq!(
            command.map(|it| &it["contexts"]),
            Some(&json!([0])),
            "/{name}"
        );
    }
    world.end().await;
}

#[tokio::test]
async fn a_spin_picks_one_of_the_names_and_posts_its_record() {
    let world = World::start().await;
    let names = ["Xena", "Yuri", "Zoe"];
    let sent = world
        .bo()
        .actor()
        .command("wheel spin", json!({"names": names.join(", ")}))
        .unwrap();
    let find = async || {
        world
            .discord
            .messages_of(&sent)
            .into_iter()
            .find(|it| it.button("Verify").is_some())
    };
    let result = eventually("the result", find).await;

    let record = world
        .cy()
        .press(&result, "Verify")
        .await
        .assert_says("✅")
        .record();
    let winner = record["game"]["spin"]["winners"][0]["who"]["name"]
        .as_str()
        .unwrap();
    assert!(names.contains(&winner), "{winner}");
    result
        .assert_public()
        .assert_says(winner)
        .assert_says(record["hash"].as_str().unwrap());
    world.end().await;
}

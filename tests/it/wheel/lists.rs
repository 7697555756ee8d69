//! Saved lists, and the turns that they remember.

use super::*;

pub async fn list(member: Member<'_>, verb: &str, mut options: Value) -> Message {
    options["name"] = "Class".into();
    member.run(&format!("wheel list {verb}"), options).await
}

pub async fn show(world: &World) -> Message {
    list(world.cy(), "show", json!({})).await
}

pub async fn call(member: Member<'_>) -> Message {
    spin(member, json!({"list": "class"})).await
}

/// A world in which Bo keeps the list Class.
pub async fn with_class() -> World {
    let world = World::start().await;
    let saved = list(world.bo(), "save", json!({"names": "Ada, Ben, Cleo, Dev"})).await;
    saved
        .assert_private_to(BO)
        .assert_says("everyone-once: **0 of 4 called**");
    world
}

#[tokio::test]
async fn turns_last_across_wheels_restarts_days_and_edits() {
    let mut world = with_class().await;
    let first = winner(&world, call(world.bo()).await.assert_says("1 of 4 called")).await;
    until_all_shown(&world).await;
    world.advance(48 * 60 * MINUTE);
    world.start_bot().await;
    let second = winner(&world, call(world.bo()).await.assert_says("2 of 4 called")).await;
    assert_ne!(first, second);

    let sent = world
        .bo()
        .actor()
        .command("wheel list edit", json!({"name": "Class"}));
    let form = world.bo().form(sent.unwrap()).await;
    assert_eq!(
        form.modal["components"][0]["components"][0]["value"],
        "Ada\nBen\nCleo\nDev"
    );
    let edited = form.submit(&[&format!("Eve\n{first}")]).await;
    edited
        .assert_says("1 of 2 called")
        .assert_says(&format!("✅ {first}"));
    call(world.bo())
        .await
        .assert_says("**Eve**")
        .assert_says("new cycle");
    call(world.bo()).await.assert_says("1 of 2 called");
    list(world.bo(), "reset", json!({}))
        .await
        .assert_says("0 of 2 called");
    world.end().await;
}

#[tokio::test]
async fn an_absent_pupil_keeps_their_turn_and_sits_out_this_wheel() {
    let world = with_class().await;
    let first = call(world.bo()).await;
    let absent = winner(&world, &first).await;
    world
        .cy()
        .press(&first, "Absent")
        .await
        .assert_says("host and managers");
    let second = world.bo().press(&first, "Absent").await;
    second
        .assert_says("1 of 4 called")
        .assert_says(&format!("~~{absent}~~ (absent)"));
    show(&world).await.assert_says(&format!("⬜ {absent}"));
    let third = world.bo().press(&second, "Spin again").await;
    let fourth = world.bo().press(&third, "Spin again").await;
    assert!(
        !entries(
            &world,
            fourth.assert_says(
                "3 of 4 called, 1 left in this cycle. The next spin starts a new cycle"
            )
        )
        .await
        .contains(&absent)
    );
    assert_eq!(winner(&world, &call(world.bo()).await).await, absent);
    world.end().await;
}

#[tokio::test]
async fn among_several_winners_only_the_absent_are_replaced() {
    let world = with_class().await;
    let first = spin(world.bo(), json!({"list": "Class", "winners": 2})).await;
    let drawn = winners(&world, &first).await;
    let second = world.bo().pick(&first, "Absent", &["2."]).await;
    assert!(!drawn.contains(&winner(&world, &second).await));
    let shown = show(&world).await;
    shown
        .assert_says("2 of 4 called")
        .assert_says(&format!("✅ {}", drawn[0]));
    shown.assert_says(&format!("⬜ {}", drawn[1]));
    world.end().await;
}

#[tokio::test]
async fn a_list_belongs_to_its_maker_and_managers() {
    let world = with_class().await;
    for verb in ["edit", "reset", "delete"] {
        list(world.cy(), verb, json!({}))
            .await
            .assert_says("maker and managers");
    }
    list(world.cy(), "save", json!({"names": "Eve, Fay"}))
        .await
        .assert_says("already");
    call(world.cy()).await.assert_says("does not count");
    spin(world.bo(), json!({"list": "Class", "mode": "repeat"}))
        .await
        .assert_says("does not count");
    show(&world).await.assert_says("0 of 4 called");
    call(world.ann()).await;
    show(&world).await.assert_says("1 of 4 called");
    call(world.bo().at(OTHER_CHANNEL))
        .await
        .assert_says("no list called");
    world.end().await;
}

#[tokio::test]
async fn a_list_remembers_its_mode() {
    let world = with_class().await;
    list(
        world.bo(),
        "edit",
        json!({"mode": "no-repeat", "names": "Ada, Ben"}),
    )
    .await;
    for _ in 0..2 {
        call(world.bo()).await.assert_says("no-repeat");
    }
    call(world.bo())
        .await
        .assert_private_to(BO)
        .assert_says("/wheel list reset");
    list(world.bo(), "edit", json!({"mode": "repeat"}))
        .await
        .assert_omits("called");
    call(world.bo())
        .await
        .assert_says("2 entries, not weighted, repeat");
    world.end().await;
}

#[tokio::test]
async fn lists_are_suggested_with_ones_own_first() {
    let world = with_class().await;
    for name in ["Zoo class", "Club"] {
        world
            .cy()
            .run("wheel list save", json!({"name": name, "list": "Class"}))
            .await;
    }
    let sent = world
        .cy()
        .actor()
        .autocomplete("wheel spin", json!({"list": "LAS"}), "list");
    let Answer::Choices(choices) = world.discord.answer(&sent.unwrap()).await else {
        panic!("no suggestions")
    };
    assert_eq!(
        Vec::from_iter(choices.iter().map(|it| &it.0)),
        ["Zoo class", "Class"]
    );
    world.end().await;
}

#[tokio::test]
async fn a_deleted_list_leaves_its_wheels_working_and_a_file_that_restores_it() {
    let world = with_class().await;
    let first = call(world.bo()).await;
    let deleted = list(world.ann(), "delete", json!({})).await;
    show(&world).await.assert_says("no list called");
    world
        .bo()
        .press(&first, "Spin again")
        .await
        .assert_says("2 of 4 called");

    let file = upload(&world, "list.csv", attached(&deleted, "list.csv"));
    let preview = list(world.bo(), "save", json!({"file": file})).await;
    world.bo().press(&preview, "Save").await;
    until("the preview to close", async || {
        world.latest(&preview).buttons().is_empty()
    })
    .await;
    show(&world)
        .await
        .assert_says("4 entries")
        .assert_says("⬜ Dev");
    world.end().await;
}

#[tokio::test]
async fn members_stay_members_through_an_edit() {
    let world = World::start().await;
    world.discord.grant_members_intent(true);
    list(world.bo(), "save", json!({"role": VIP.to_string()})).await;
    list(world.bo(), "edit", json!({"names": "Ann, Guest"})).await;
    let result = spin(world.bo(), json!({"list": "Class", "winners": 2})).await;
    result.assert_says(&format!("**Ann** <@{ANN}>"));
    world.end().await;
}

#[tokio::test]
async fn two_spins_at_once_never_share_a_turn() {
    let world = with_class().await;
    let lock = world.db.lock("interactions").await;
    let options = json!({"list": "Class", "animate": false});
    let sent = [world.bo(), world.ann()]
        .map(|it| it.actor().command("wheel spin", options.clone()).unwrap());
    world.db.until_stalled(2).await;
    drop(lock);
    let replies = world.replies(&sent).await;
    assert_eq!(
        replies
            .iter()
            .filter(|it| it.text().contains("same moment"))
            .count(),
        1
    );
    assert_eq!(world.db.count("draws").await, 1);
    show(&world).await.assert_says("1 of 4 called");
    world.end().await;
}

#[tokio::test]
async fn a_member_keeps_at_most_fifty_lists() {
    let world = with_class().await;
    let copies = "INSERT INTO lists (guild_id, name, name_key, maker_id, mode, names)
                  SELECT guild_id, n, n, maker_id, mode, names FROM lists, generate_series(2, 50) n";
    world.db.execute(copies).await;
    let options = json!({"name": "More", "names": "Ada, Ben"});
    world
        .bo()
        .run("wheel list save", options.clone())
        .await
        .assert_says("50 lists");
    world
        .cy()
        .run("wheel list save", options)
        .await
        .assert_says("Saved");
    world.end().await;
}

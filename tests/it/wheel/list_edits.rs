//! Changing a saved list, and undoing that.

use super::lists::{call, list, show, with_class};
use super::*;

#[tokio::test]
async fn each_change_says_what_goes_and_can_be_undone() {
    let world = with_class().await;
    let wheel = call(world.bo()).await;
    let before = show(&world).await.text();
    for (verb, options, news) in [
        ("add", json!({"names": "Eve, Fay *2"}), "Added 2: Eve · Fay"),
        (
            "remove",
            json!({"names": "ben, Dev"}),
            "Removed 2: Ben · Dev",
        ),
        (
            "edit",
            json!({"names": "Ada, Gus"}),
            "Removed 3: Ben · Cleo · Dev\nAdded 1: Gus",
        ),
        ("reset", json!({}), "1 tick went"),
        ("delete", json!({}), "1 of 4 had had a turn"),
    ] {
        let changed = list(world.bo(), verb, options).await;
        changed.assert_private_to(BO).assert_says(news);
        assert_ne!(show(&world).await.text(), before);
        let undone = world.bo().press(&changed, "Undo").await;
        assert_eq!(undone.assert_says("as it was").buttons(), []);
        assert_eq!(show(&world).await.text(), before);
        let again = world
            .bo()
            .forge(&changed, &changed.the_button("Undo").custom_id)
            .await;
        again.assert_says("done already");
    }
    // Its wheels have their list back too.
    world.bo().press(&wheel, "Spin again").await;
    show(&world).await.assert_says("2 of 4 called");
    world.end().await;
}

#[tokio::test]
async fn an_undo_never_wipes_what_came_after() {
    let world = with_class().await;
    let removed = list(world.bo(), "remove", json!({"names": "Ada"})).await;
    call(world.bo()).await;
    world
        .bo()
        .press(&removed, "Undo")
        .await
        .assert_says("changed or spun since");
    let deleted = list(world.bo(), "delete", json!({})).await;
    list(world.cy(), "save", json!({"names": "Eve, Fay"})).await;
    world
        .bo()
        .press(&deleted, "Undo")
        .await
        .assert_says("already");
    show(&world).await.assert_says("⬜ Eve");
    world.end().await;
}

#[tokio::test]
async fn a_change_that_cannot_be_made_changes_nothing() {
    let world = with_class().await;
    for (member, names, cause) in [
        (world.bo(), "Ada, Adda", "is called **Adda**"),
        (world.bo(), "Ada, Ben, Cleo, Dev", "nobody on the list"),
        (world.cy(), "Ada", "maker and managers"),
    ] {
        list(member, "remove", json!({"names": names}))
            .await
            .assert_says(cause);
    }
    show(&world).await.assert_says("4 entries");
    world.end().await;
}

#[tokio::test]
async fn namesakes_are_warned_of_and_can_be_told_apart() {
    let world = World::start().await;
    let saved = list(
        world.bo(),
        "save",
        json!({"names": "Sam, Sam (2), Sam, Ada, Sam"}),
    )
    .await;
    saved
        .assert_says("more than once: Sam.")
        .assert_says("shares one turn")
        .assert_says("0 of 3 called");
    let apart = world.bo().press(&saved, "Tell them apart").await;
    apart
        .assert_says("Added 2: Sam (3) · Sam (4)")
        .assert_says("0 of 5 called")
        .assert_omits("⚠️");
    list(world.bo(), "add", json!({"names": "Ada"}))
        .await
        .the_button("Tell them apart");
    list(world.bo(), "edit", json!({"mode": "repeat"}))
        .await
        .assert_omits("⚠️");
    world.end().await;
}

#[tokio::test]
async fn a_respelled_name_keeps_its_turn_or_is_said_not_to() {
    let world = World::start().await;
    list(world.bo(), "save", json!({"names": "zoe ann, Jon"})).await;
    spin(world.bo(), json!({"list": "Class", "winners": 2})).await;
    list(world.bo(), "edit", json!({"names": "Zoë-Ann, John"}))
        .await
        .assert_says("turns kept: zoe ann → Zoë-Ann")
        .assert_says("that one's turn was not kept")
        .assert_says("✅ Zoë-Ann")
        .assert_says("**Still to come**\n⬜ John");
    world.end().await;
}

#[tokio::test]
async fn an_undo_does_not_bring_back_a_member_who_was_erased() {
    let world = World::start().await;
    list(
        world.bo(),
        "save",
        json!({"names": format!("Ada, <@{CY}>")}),
    )
    .await;
    let deleted = list(world.bo(), "delete", json!({})).await;
    let privacy = world.cy().run("privacy", json!({})).await;
    let asked = world.cy().press(&privacy, "Erase").await;
    world
        .cy()
        .press(&asked, "Erase")
        .await
        .assert_says("has been erased");
    world
        .bo()
        .press(&deleted, "Undo")
        .await
        .assert_private_to(BO);
    show(&world).await.assert_says("no list called");
    world.end().await;
}

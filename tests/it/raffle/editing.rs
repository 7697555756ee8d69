//! The Edit form, and the notice of an edit.

use serenity::all::Permissions;

use super::*;

#[tokio::test]
async fn an_edit_is_public_and_moves_the_end() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({})).await;
    raffle.enter_all(&[BO, CY]).await;
    let refused = [
        (["Mug", "", "1", "", "why not"], "would change nothing"),
        (["Mug", "", "1,5", "", "typo"], "no number of winners"),
        (["Mug", "", "1001", "", "typo"], "no number of winners"),
        (["Mug", "", "1", "12", "typo"], "cannot use that end time"),
        (["Cap", "", "1", "", "\u{202E}"], "give a reason"),
    ];
    for (texts, cause) in refused {
        raffle.manage("Edit", &texts).await.assert_says(cause);
    }
    assert_eq!(world.public_messages(GENERAL).len(), 1);

    let texts = ["Cap", "Blue\nOne size", "2", "90m", "The mug broke"];
    raffle.manage("Edit", &texts).await.assert_says("Edited.");
    raffle
        .post()
        .assert_says("Cap")
        .assert_says("Blue\nOne size")
        .assert_says("2 winners");
    newest(&world)
        .assert_says(&format!("<@{ANN}> edited the raffle <t:"))
        .assert_says("Why: The mug broke")
        .assert_says("The prize: “Mug” → “Cap”")
        .assert_says("The description: none → “Blue ⏎ One size”")
        .assert_says("The number of winners: 1 → 2")
        .assert_says("The end: <t:");

    raffle.draw().await;
    raffle.post().assert_says("**Ends**");
    raffle.draw().await;
    assert_eq!(raffle.pinged(), [BO, CY]);
    let facts = raffle.facts().await;
    assert_contains(&facts, "UTC: Ann edited the prize from “Mug” to “Cap”");
    assert_contains(&facts, "(why: The mug broke)");
    world.end().await;
}

#[tokio::test]
async fn an_edit_deep_in_long_rules_is_shown() {
    let world = World::start().await;
    let rules = |last| format!("{}Ships to {last}", "Be kind. ".repeat(80));
    let raffle = Raffle::with(&world, json!({"description": rules("anyone")})).await;
    raffle
        .manage("Edit", &["Mug", &rules("friends"), "1", "", "postage"])
        .await;
    newest(&world)
        .assert_says("Ships to anyone”")
        .assert_says("Ships to friends”");
    world.end().await;
}

#[tokio::test]
async fn changes_that_fit_no_message_come_as_a_file() {
    let world = World::start().await;
    let prizes = |mark: &str| vec![mark.repeat(90); 10].join(" | ");
    let raffle = Raffle::with(
        &world,
        json!({"prizes": prizes("*"), "description": "*".repeat(800)}),
    )
    .await;
    raffle
        .manage(
            "Edit",
            &["Mug", &"_".repeat(800), &prizes("_"), "", "style"],
        )
        .await;
    let notice = newest(&world);
    let file = std::str::from_utf8(&notice.assert_says("Why: style").attachments[0].bytes).unwrap();
    for part in [prizes("*"), prizes("_"), "_".repeat(800)] {
        assert_contains(file, &part);
    }
    world.end().await;
}

#[tokio::test]
async fn a_form_that_was_left_open_undoes_no_newer_edit() {
    let world = World::start().await;
    let (ann, raffle) = (
        world.ann(),
        Raffle::with(&world, json!({"description": "Blue"})).await,
    );
    let panel = raffle.press(ANN, "Manage").await;
    let first = ann.form(ann.click(&panel, "Edit")).await;
    let second = ann.form(ann.click(&panel, "Edit")).await;
    raffle
        .manage("Edit", &["Cap", "Red", "1", "", "newer"])
        .await;

    first
        .submit(&["Mug", "Blue", "3", "", "more"])
        .await
        .assert_says("Edited.");
    settle(&world).await;
    raffle
        .post()
        .assert_says("Cap")
        .assert_says("Red")
        .assert_says("3 winners");

    let refusal = second
        .submit(&["Mug", "Blue, large", "1", "2h", "size"])
        .await;
    refusal
        .assert_says("changed the same field")
        .assert_says("“Red”");
    let again = ann.form(ann.click(&refusal, "Fix and send")).await;
    assert_eq!(again.values(), ["Cap", "Blue, large", "3", "2h", "size"]);
    again.submit(&[]).await.assert_says("Edited.");
    settle(&world).await;
    raffle.post().assert_says("Cap").assert_says("Blue, large");
    world.end().await;
}

#[tokio::test]
async fn a_refused_form_keeps_what_was_typed() {
    let world = World::start().await;
    let (ann, raffle) = (world.ann(), Raffle::with(&world, json!({})).await);
    let typed = ["Cap", "Long\nrules", "2", "whenever", "why not"];
    let refusal = raffle.manage("Edit", &typed).await;
    let again = ann
        .form(ann.click(refusal.assert_says("end time"), "Fix and send"))
        .await;
    assert_eq!(again.values(), typed);
    world.end().await;
}

#[tokio::test]
async fn a_refused_notice_does_not_hold_up_the_post() {
    let world = World::start().await;
    world.allow_refusals(50013);
    let raffle = Raffle::with(&world, json!({})).await;
    let all = Permissions::all() - Permissions::ADMINISTRATOR;
    world
        .discord
        .set_bot_permissions(GENERAL, (all - Permissions::SEND_MESSAGES).bits());
    raffle
        .manage("Edit", &["Cap", "", "1", "", "The mug broke"])
        .await;
    assert_eq!(world.public_messages(GENERAL).len(), 1);
    raffle.post().assert_says("Cap");
    world.discord.set_bot_permissions(GENERAL, all.bits());
    pass(&world, HOUR / 4).await;
    raffle.the_message("The mug broke");
    world.end().await;
}

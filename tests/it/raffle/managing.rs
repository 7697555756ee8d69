//! Each thing that a host can do, with its public notice and its trace in the record.

use serenity::all::Permissions;

use super::*;

#[tokio::test]
async fn a_removal_and_an_early_end_are_public_and_in_the_record() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"winners": 2})).await;
    let entry = raffle.enter(BO).await;
    raffle.enter_all(&[CY]).await;
    let stranger = raffle.choose("Remove an entrant", DI).await;
    world
        .reply(&stranger)
        .await
        .assert_says("not in this raffle");

    let form = world
        .ann()
        .form(raffle.choose("Remove an entrant", BO).await)
        .await;
    assert_eq!(form.modal["title"], "Remove Bo");
    form.submit(&["A second account"])
        .await
        .assert_says("Removed.")
        .assert_says("**1 entrant**");
    world
        .bo()
        .press(&entry, "Withdraw")
        .await
        .assert_says("not in this raffle");
    raffle.enter(BO).await.assert_says("A host removed you");

    raffle
        .manage("End now", &["The stream is over"])
        .await
        .assert_says("Ended.");
    let removal = raffle.the_message(&format!("<@{ANN}> removed **Bo** <@{BO}>"));
    removal.assert_says("Why: A second account");
    raffle
        .the_message("ended the raffle early")
        .assert_says("Why: The stream is over");
    raffle.enter(DI).await.assert_says("has closed");
    raffle.draw().await;
    assert_eq!(raffle.pinged(), [CY]);
    let facts = raffle.facts().await;
    assert_contains(&facts, "Ann removed Bo");
    assert_contains(&facts, "Ann ended it early (why: The stream is over)");
    world.end().await;
}

#[tokio::test]
async fn a_cancelled_raffle_is_never_drawn() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({})).await;
    raffle.enter_all(&[BO]).await;
    let stale = raffle.press(ANN, "Manage").await;
    raffle
        .manage("Cancel", &["No mugs left"])
        .await
        .assert_says("Cancelled.");
    raffle.enter(CY).await.assert_says("was cancelled");
    for label in ["Edit", "End now", "Cancel"] {
        world
            .ann()
            .press(&stale, label)
            .await
            .assert_says("was cancelled");
    }
    raffle.draw().await;
    newest(&world)
        .assert_says("cancelled the raffle")
        .assert_says("Why: No mugs left");
    assert_eq!(
        labels(raffle.post().assert_says("Nothing was drawn")),
        ["Entrants", "Manage"]
    );
    assert_eq!(world.db.count("records").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_form_that_was_open_at_the_close_changes_nothing() {
    let world = World::start().await;
    let (ann, raffle) = (
        world.ann(),
        Raffle::with(&world, json!({"ends": "5m"})).await,
    );
    raffle.enter_all(&[BO]).await;
    let panel = raffle.press(ANN, "Manage").await;
    let forms = [
        (
            ann.click(&panel, "Edit"),
            &["Cap", "", "1", "1h", "late"][..],
            "has closed",
        ),
        (ann.click(&panel, "End now"), &["late"], "has closed"),
        (
            raffle.choose("Remove an entrant", BO).await,
            &["late"],
            "has closed",
        ),
        (
            ann.click(&panel, "Cancel"),
            &["late"],
            "goes on to its draw",
        ),
    ];
    for (opener, ..) in &forms {
        world.discord.answer(opener).await;
    }
    world.advance(Duration::from_secs(300));
    settle(&world).await;
    for (opener, texts, cause) in forms {
        raffle.submit(opener, texts).await.assert_says(cause);
    }
    assert_eq!(raffle.pinged(), [BO]);
    assert!(!raffle.facts().await.contains("why: late"));
    world.end().await;
}

#[tokio::test]
async fn no_control_works_for_a_member_who_is_not_a_host() {
    let world = World::start().await;
    let (ann, raffle) = (world.ann(), Raffle::with(&world, json!({})).await);
    let panel = raffle.press(ANN, "Manage").await;
    for label in ["Edit", "Repost here", "End now", "Cancel"] {
        let refusal = world
            .bo()
            .forge(&panel, &panel.the_button(label).custom_id)
            .await;
        refusal.assert_says("Only its host");
    }
    let di = world.member(DI);
    world.discord.grant(DI, Permissions::MANAGE_EVENTS.bits());
    let form = di
        .form(di.click(&raffle.press(DI, "Manage").await, "Cancel"))
        .await;
    world.discord.grant(DI, 0);
    form.submit(&["Too late"])
        .await
        .assert_says("Only its host");
    ann.press(&panel, "Entrants")
        .await
        .assert_says("Nobody has entered");
    world.end().await;
}

#[tokio::test]
async fn a_repost_keeps_the_entries_and_leaves_a_pointer() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({})).await;
    raffle.enter_all(&[BO]).await;
    let panel = world
        .ann()
        .press(&raffle.press(ANN, "Manage").await, "Repost here")
        .await;
    settle(&world).await;
    let second = newest(&world);
    second.assert_says("**1 entrant**");
    raffle
        .post()
        .assert_says(&format!("/{GENERAL}/{}", second.id))
        .assert_says("Seed's hash");

    world
        .ann()
        .pick(&panel, "Move to", &[&GAMES.to_string()])
        .await;
    settle(&world).await;
    world.latest(&second).assert_says("has moved");
    raffle.draw().await;
    let moved = world.public_messages(GAMES);
    moved[0].assert_says("**Ended** with 1 entrant");
    world.expect_pings(moved.last().unwrap(), &[BO]);
    world.end().await;
}

#[tokio::test]
async fn a_raffle_is_not_moved_to_where_it_could_not_be_posted() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({})).await;
    let granted = Permissions::all() - Permissions::ADMINISTRATOR - Permissions::ATTACH_FILES;
    world.discord.set_bot_permissions(GAMES, granted.bits());
    let panel = raffle.press(ANN, "Manage").await;
    let refusal = world
        .ann()
        .pick(&panel, "Move to", &[&GAMES.to_string()])
        .await;
    refusal
        .assert_says(&format!("<#{GAMES}>"))
        .assert_says("I need: **Attach Files**");
    settle(&world).await;
    raffle
        .press(ANN, "Manage")
        .await
        .assert_says(&format!("is in <#{GENERAL}>"));
    assert_eq!(world.public_messages(GAMES), []);
    world.end().await;
}

#[tokio::test]
async fn a_host_by_role_reposts_only_where_they_could_have_hosted() {
    let world = World::start().await;
    let_vips_host(&world).await;
    let raffle = Raffle::hosted_by(&world, BO, json!({})).await;
    let own_panel = raffle.press(BO, "Manage").await;
    own_panel.assert_omits("Move to");

    let settings = world.ann().run("settings", json!({})).await;
    let settings = world.ann().press(&settings, "Wheel").await;
    world
        .ann()
        .pick(&settings, "Channels", &[&GAMES.to_string()])
        .await;
    let refusal = world.bo().press(&own_panel, "Repost here").await;
    refusal.assert_says(&format!("is played in <#{GAMES}>"));
    let bo = world.bo().at(THREAD);
    let panel = bo
        .press(&bo.run("wheel raffles", json!({})).await, "Manage 1")
        .await;
    bo.press(&panel, "Repost here").await;
    settle(&world).await;
    world.public_messages(THREAD)[0].the_button("Enter");
    world.end().await;
}

#[tokio::test]
async fn rerolls_follow_the_order_of_the_draw() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"winners": 2})).await;
    let members = raffle.fill(6, |number| format!("Guest {number}")).await;
    raffle.draw().await;
    let order = raffle.order(&members).await;
    let assert_winners = |places: [usize; 2]| {
        let post = raffle.post().text();
        let shown = (0..6).filter(|&place| post.contains(&mention(order[place])));
        assert_eq!(Vec::from_iter(shown), places);
    };
    assert_winners([0, 1]);
    raffle.post().assert_omits("each change");
    let stale = raffle.press(ANN, "Manage").await;

    raffle
        .reroll(order[0], "No answer")
        .await
        .assert_says("Rerolled.");
    assert_winners([1, 2]);
    raffle.post().assert_says("**Verify** lists each change");
    raffle
        .the_message("rerolled 1 winner")
        .assert_says("Why: No answer")
        .assert_says(&format!("<@{}> → **Guest", order[0]))
        .assert_says(&mention(order[2]));
    let first = raffle.the_message("has been taken back");
    first.assert_says(&format!("~~<@{}>~~ and <@{}> win", order[0], order[1]));
    world.expect_pings(newest(&world).assert_says("Next in line"), &order[2..3]);
    world
        .ann()
        .press(&stale, "Reroll all")
        .await
        .assert_says("rerolled already");

    raffle.manage("Reroll all", &["Both declined"]).await;
    assert_winners([3, 4]);
    world.latest(&first).assert_says("win **Mug**!~~");
    let panel = raffle.press(ANN, "Manage").await;
    world
        .ann()
        .press(&panel, "Reroll all")
        .await
        .assert_says("only 1 entrant not yet drawn");
    raffle.reroll(order[4], "Under age").await;
    assert_winners([3, 5]);
    let last = raffle.choose("Reroll one winner", order[5]).await;
    world.reply(&last).await.assert_says("nobody is left");

    assert_eq!(raffle.pinged(), members);
    let told = async |place: usize| raffle.press(order[place], "Verify").await.content;
    assert_contains(&told(1).await, "Why: Both declined");
    assert_contains(&told(5).await, "in place 6 of 6");
    let facts = raffle.facts().await;
    for trace in [
        "Amendment 3",
        "UTC: Ann rerolled Guest",
        "(why: Both declined)",
    ] {
        assert_contains(&facts, trace);
    }
    world.end().await;
}

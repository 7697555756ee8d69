//! Claims, coins and secret prizes.

use super::*;

const MINUTE: Duration = Duration::from_secs(60);
const THREE: [Id; 3] = [BO, CY, DI];

/// A drawn raffle of three entrants with an hour to claim, and their order.
async fn drawn(world: &World, mut options: Value) -> (Raffle<'_>, Vec<Id>) {
    options["claim_within"] = "1h".into();
    let raffle = Raffle::with(world, options).await;
    raffle.enter_all(&THREE).await;
    raffle.draw().await;
    let order = raffle.order(&THREE).await;
    (raffle, order)
}

async fn claims(raffle: &Raffle<'_>) -> Message {
    raffle
        .world
        .ann()
        .press(&raffle.press(ANN, "Manage").await, "Claims")
        .await
}

#[tokio::test]
async fn an_unclaimed_prize_passes_on_until_it_is_claimed_and_only_that_winner_is_paid() {
    let world = World::start().await;
    let (raffle, order) = drawn(&world, json!({"coins": 250})).await;
    let first = newest(&world);
    first.assert_says("Press **Claim** by <t:");
    world
        .member(order[1])
        .press(&first, "Claim")
        .await
        .assert_says("no prize to claim");
    pass(&world, 55 * MINUTE).await;
    assert_eq!(raffle.pinged(), order[..1]);

    pass(&world, 6 * MINUTE).await;
    raffle.the_message("Why: did not claim the prize in time");
    assert_eq!(
        labels(world.latest(&first).assert_says("taken back")),
        ["Verify"]
    );
    raffle
        .press(order[0], "Claim")
        .await
        .assert_says("did not claim the prize in time");
    pass(&world, 55 * MINUTE).await;
    let second = newest(&world);
    for _ in 0..2 {
        let reply = world.member(order[1]).press(&second, "Claim").await;
        reply
            .assert_private_to(order[1])
            .assert_says("You have claimed **Mug**");
    }
    pass(&world, 5 * HOUR).await;
    world.latest(&second).assert_says("✅ Claimed.");
    assert_eq!(raffle.pinged(), sorted(order[..2].to_vec()));
    for (member, balance) in order.iter().zip([1000, 1250, 1000]) {
        assert_eq!(world.member(*member).balance().await, balance);
    }
    assert_contains(
        &raffle.facts().await,
        "(why: did not claim the prize in time)",
    );

    let view = claims(&raffle).await;
    view.assert_says("**1 of 1** claimed")
        .assert_says("🪙 paid")
        .assert_says("was replaced");
    let rows = rows(&world.ann().press(&view, "Export").await);
    assert_contains(&rows[1], &format!("{},claimed,", order[1]));
    assert_contains(&rows[2], &format!("{},replaced,", order[0]));
    let export = view.the_button("Export").custom_id;
    world
        .bo()
        .forge(&view, &export)
        .await
        .assert_says("Only its host");
    assert_eq!(world.db.count("jobs").await, 0);
    world.end().await;
}

#[tokio::test]
async fn when_nobody_claims_nobody_is_left() {
    let world = World::start().await;
    let (raffle, _) = drawn(&world, json!({"winners": 2})).await;
    for _ in 0..2 {
        pass(&world, HOUR + MINUTE).await;
    }
    assert_eq!(raffle.pinged(), THREE);
    assert_eq!(raffle.post().assert_says("no winner").button("Claim"), None);
    assert_contains(&raffle.facts().await, "Amendment 2");
    assert_eq!(world.db.count("jobs").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_claim_that_races_the_deadline_has_one_outcome() {
    let world = World::start().await;
    for claim_comes_first in [true, false] {
        let (raffle, order) = drawn(&world, json!({"coins": 5})).await;
        let (announcement, winner) = (newest(&world), world.member(order[0]));
        pass(&world, 55 * MINUTE).await;
        // Holds up the press and the look at the deadline, to let them go at once.
        let gate = world.db.lock("raffle_notices, raffle_secrets").await;
        let mut press = claim_comes_first.then(|| winner.click(&announcement, "Claim"));
        world.db.until_stalled(i64::from(claim_comes_first)).await;
        world.advance(6 * MINUTE);
        world
            .db
            .until_stalled(1 + i64::from(claim_comes_first))
            .await;
        let press = press.get_or_insert_with(|| winner.click(&announcement, "Claim"));
        world.db.until_stalled(2).await;
        drop(gate);
        let has_claimed = world.reply(press).await.text().contains("You have claimed");
        settle(&world).await;
        assert_eq!(raffle.pinged().len(), if has_claimed { 1 } else { 2 });
        assert_eq!(raffle.post().text().contains("✅ claimed"), has_claimed);
        let paid = "transfers WHERE raffle_id = (SELECT max(id) FROM raffles)";
        assert_eq!(world.db.count(paid).await, i64::from(has_claimed));
    }
    world.end().await;
}

#[tokio::test]
async fn time_in_which_the_bot_was_down_does_not_count() {
    let mut world = World::start().await;
    let (raffle, order) = drawn(&world, json!({})).await;
    let announcement = raffle.announcements().remove(0);
    pass(&world, 30 * MINUTE).await;
    world.stop_bot().await;
    world.advance(5 * HOUR);
    world.start_bot().await;
    settle(&world).await;
    assert_ne!(world.latest(&announcement).content, announcement.content);
    pass(&world, 25 * MINUTE).await;
    assert_eq!(Raffle::latest(&world).pinged(), order[..1]);
    pass(&world, 7 * MINUTE).await;
    assert_eq!(Raffle::latest(&world).pinged().len(), 2);
    world.end().await;
}

#[tokio::test]
async fn the_time_starts_when_the_announcement_is_posted() {
    let world = World::start().await;
    let (raffle, order) = drawn(&world, json!({})).await;
    let refused = Fault::new(
        "POST",
        format!("/channels/{GENERAL}/messages"),
        Effect::Status(403),
    );
    world.discord.inject(refused.times(usize::MAX));
    pass(&world, HOUR + MINUTE).await;
    pass(&world, 3 * HOUR).await;
    claims(&raffle).await.assert_says("not announced yet");
    world.discord.clear_faults();
    pass(&world, 15 * MINUTE).await;
    pass(&world, 55 * MINUTE).await;
    raffle
        .press(order[1], "Claim")
        .await
        .assert_says("You have claimed");
    assert_eq!(raffle.pinged().len(), 2);
    world.end().await;
}

#[tokio::test]
async fn only_a_manager_brings_about_coins_and_each_winner_gets_them_once() {
    let world = World::start().await;
    let_vips_host(&world).await;
    let needs_a_manager = "takes the **Manage Server** permission";
    world
        .bo()
        .run("giveaway", terms(json!({"coins": 5})))
        .await
        .assert_says(needs_a_manager);
    let raffle = Raffle::with(&world, json!({"coins": 40})).await;
    raffle.post().assert_says("Each winner gets 40 coins");
    raffle.enter_all(&THREE).await;
    world
        .discord
        .grant(DI, serenity::all::Permissions::MANAGE_EVENTS.bits());
    let di = world.member(DI);
    let form = di
        .form(di.click(&raffle.press(DI, "Manage").await, "Edit"))
        .await;
    form.submit(&["Mug", "", "3", "", "me too"])
        .await
        .assert_says(needs_a_manager);
    raffle.draw().await;

    let order = raffle.order(&THREE).await;
    let form = di
        .form(di.click(&raffle.press(DI, "Manage").await, "Reroll all"))
        .await;
    form.submit(&["me next"]).await.assert_says(needs_a_manager);
    raffle
        .press(BO, "Run again")
        .await
        .assert_says(needs_a_manager);
    raffle.reroll(order[0], "Staff").await;
    for (member, balance) in order.iter().zip([1040, 1040, 1000]) {
        assert_eq!(world.member(*member).balance().await, balance);
    }
    let history = world.member(order[0]).run("coins history", json!({})).await;
    history.assert_says("Ann").assert_says("Mug");
    assert_eq!(raffle.pinged().len(), 2);
    world.end().await;
}

#[tokio::test]
async fn a_secret_is_seen_by_its_winner_alone_and_never_handed_on() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"winners": 2})).await;
    raffle
        .store_secrets("KEY-1\nKEY-2\nKEY-3", "1")
        .await
        .assert_says("no place 3");
    raffle
        .store_secrets("KEY-1\n\nKEY-2", "1")
        .await
        .assert_says("place 2 is empty");
    let stored = raffle.store_secrets("KEY_*1*\r\n KEY-2 \n\n", "1").await;
    stored.assert_says("for places 1 to 2").assert_omits("KEY");
    let members = raffle.fill(4, |number| format!("Guest {number}")).await;
    raffle.draw().await;
    let order = raffle.order(&members).await;
    for _ in 0..2 {
        raffle
            .press(order[0], "Claim")
            .await
            .assert_says("`KEY_*1*`")
            .assert_omits("KEY-2");
    }
    raffle.press(order[2], "Claim").await.assert_omits("KEY");
    raffle
        .store_secrets("KEY-4", "1")
        .await
        .assert_says("has seen their secret");

    raffle.manage("Reroll all", &["Staff"]).await;
    raffle.press(order[0], "Claim").await.assert_omits("KEY");
    raffle.press(order[3], "Claim").await.assert_says("`KEY-2`");
    raffle
        .press(order[2], "Claim")
        .await
        .assert_says("has not stored a secret");
    let view = claims(&raffle).await;
    let export = world
        .ann()
        .press(
            view.assert_says("needs a secret").assert_omits("KEY"),
            "Export",
        )
        .await;
    assert!(!rows(&export).concat().contains("KEY"));
    raffle
        .store_secrets("KEY_*1*", "1")
        .await
        .assert_says("A former winner has seen");
    raffle.store_secrets("KEY`5", "1").await;
    assert_eq!(
        &*raffle.press(order[2], "Claim").await.attachments[0].bytes,
        b"KEY`5"
    );

    for (member, own) in [(ANN, 0), (order[0], 1), (order[1], 0), (order[3], 1)] {
        let panel = world.member(member).run("privacy", json!({})).await;
        let data = world.member(member).press(&panel, "Download").await;
        assert_eq!(rows(&data).concat().matches("KEY").count(), own);
    }
    assert_eq!(
        world.db.count("record_files WHERE file LIKE '%KEY%'").await,
        0
    );
    for message in world.public_messages(GENERAL) {
        message.assert_omits("KEY");
    }
    assert_eq!(raffle.pinged(), members);
    world.end().await;
}

#[tokio::test]
async fn a_secret_stays_with_its_prize_through_an_edit_and_goes_with_a_cancellation() {
    let world = World::start().await;
    let cancelled = Raffle::with(&world, json!({})).await;
    cancelled.store_secrets("KEY-0", "1").await;
    cancelled.manage("Cancel", &["No mugs"]).await;
    let raffle = Raffle::with(&world, json!({"prizes": "A | B"})).await;
    raffle.store_secrets("KEY-A\nKEY-B", "1").await;
    raffle
        .manage("Edit", &["Mug", "", "B", "", "A is sold out"])
        .await
        .assert_says("still has the secret of its place");
    raffle.enter_all(&[BO]).await;
    raffle.draw().await;
    raffle.press(BO, "Claim").await.assert_says("`KEY-B`");
    assert_eq!(
        (raffle.pinged(), world.db.count("raffle_secrets").await),
        (vec![BO], 1)
    );
    world.end().await;
}

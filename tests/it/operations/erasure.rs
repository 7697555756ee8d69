//! Erasing a member, who has had a part in everything.

use super::*;

const NAME: &str = "Zephyrine";
const ERASED: &str = "has been erased";

/// A member who may host raffles, and has a name that nothing else holds.
fn newcomer(world: &World) -> Member<'_> {
    const MANAGE_SERVER: u64 = 1 << 5;
    let id = world.discord.add_member(NAME);
    world.discord.set_roles(id, &[VIP]);
    world.discord.grant(id, MANAGE_SERVER);
    world.discord.grant_members_intent(true);
    world.member(id)
}

async fn traces(world: &World, member: Id) -> BTreeMap<String, Vec<String>> {
    let naming = format!("guild_id = {GUILD} AND it::text ~* '{member}|{NAME}'");
    rows(&world.db, &naming).await
}

/// Erases a member whom at least these tables name, and checks all that must hold afterwards.
async fn erase_from(world: &World, member: Member<'_>, tables: &[&str]) {
    settle(world).await;
    let before = traces(world, member.id).await;
    for &table in tables {
        assert!(before.contains_key(table), "not in {table}: {before:#?}");
    }
    let hashes = async || {
        let query =
            sqlx::query_as::<_, (String, String)>("SELECT hash, file FROM record_files ORDER BY 1");
        let files = query.fetch_all(&world.db.pool).await.unwrap();
        for (_, file) in &files {
            let verdict = croupier::record::verify(file.as_bytes()).unwrap();
            assert!(
                verdict.problems().is_empty(),
                "{:?} in {file}",
                verdict.problems()
            );
        }
        Vec::from_iter(files.into_iter().map(|(hash, _)| hash))
    };
    let records = hashes().await;
    erase(member).await.assert_says(ERASED);
    assert_eq!(traces(world, member.id).await, BTreeMap::new());
    assert_eq!(hashes().await, records);
}

/// Checks that a reply is no fault, and does not name the member.
#[track_caller]
fn assert_sound(reply: &Message, member: Id) -> &Message {
    for unwanted in ["went wrong", NAME, &member.to_string(), "<@0>"] {
        assert!(!reply.text().contains(unwanted), "{}", reply.text());
        let mut files = reply.attachments.iter();
        assert!(!files.any(|it| String::from_utf8_lossy(&it.bytes).contains(unwanted)));
    }
    reply
}

#[tokio::test]
async fn after_mines() {
    let world = World::start().await;
    let (zed, bo) = (newcomer(&world), world.bo());
    bo.win("100").await;
    zed.at(OTHER_CHANNEL).win("100").await;
    let won = zed.win("100").await;
    let elsewhere = format!("guild_id = {OTHER_GUILD}");
    let records_elsewhere = rows(&world.db, &elsewhere).await.remove("records");
    erase_from(&world, zed, &["accounts", "records"]).await;

    assert_eq!(
        rows(&world.db, &elsewhere).await.remove("records"),
        records_elsewhere
    );
    assert_eq!(
        world
            .db
            .count("accounts WHERE member_id IS NULL AND balance = 0 AND fraction = 0")
            .await,
        1
    );
    assert_sound(&bo.press(&won, "Verify").await, zed.id).assert_says("is valid");
    assert_sound(&bo.run("coins top", json!({})).await, zed.id).assert_says("Bo:");
    for member in [bo, zed] {
        assert_sound(&member.press(&won, "Play again").await, zed.id).assert_private_to(member.id);
    }
    zed.lose("100").await;
    assert_eq!(zed.balance().await, 900);
    erase_from(&world, zed, &["accounts"]).await;
    zed.lose("all").await;
    erase_from(&world, zed, &["accounts"]).await;
    world.end().await;
}

#[tokio::test]
async fn after_wheels_and_lists() {
    let world = World::start().await;
    let (zed, ann) = (newcomer(&world), world.ann());
    let role = VIP.to_string();
    let wheel = zed
        .run(
            "wheel spin",
            json!({"role": role, "winners": 3, "mode": "everyone-once", "animate": false}),
        )
        .await;
    let teams = zed
        .run("wheel teams", json!({"role": role, "teams": 2}))
        .await;
    zed.run(
        "wheel list save",
        json!({"name": "Staff", "role": role, "mode": "no-repeat"}),
    )
    .await;
    let from_list = zed
        .run(
            "wheel spin",
            json!({"list": "Staff", "winners": 2, "animate": false}),
        )
        .await;
    spin_list(zed, "Staff").await;
    world.discord.set_voice(zed.id, Some(LOUNGE));
    world.discord.set_voice(ANN, None);
    world.discord.set_voice(BO, None);
    save_list(ann, &format!("Ada, <@{}>", zed.id)).await;
    spin_list(ann, "Class").await;
    ann.run(
        "wheel list save",
        json!({"name": "Alone", "voice": LOUNGE.to_string()}),
    )
    .await;
    let file = world.discord.upload("names.txt", "Ada\nBen").to_string();
    zed.run("wheel spin", json!({"file": file})).await;
    erase_from(
        &world,
        zed,
        &["wheels", "draws", "lists", "records", "drafts"],
    )
    .await;

    for message in [&wheel, &teams, &from_list] {
        assert_sound(&ann.press(message, "Verify").await, zed.id).assert_says("is valid");
    }
    assert_sound(&ann.press(&wheel, "Odds").await, zed.id);
    assert_sound(&ann.press(&wheel, "Spin again").await, zed.id).assert_public();
    assert_sound(&ann.run("wheel history", json!({})).await, zed.id).assert_says("erased");
    for (name, left) in [("Staff", "2 of 2"), ("Class", "of 1"), ("Alone", "0 of 0")] {
        assert_sound(
            &ann.run("wheel list show", json!({"name": name})).await,
            zed.id,
        )
        .assert_says(left);
        assert_sound(&spin_list(ann, name).await, zed.id);
    }
    assert_eq!(traces(&world, zed.id).await, BTreeMap::new());
    world.end().await;
}

#[tokio::test]
async fn after_hosting_winning_and_rerolling_a_raffle() {
    let world = World::start().await;
    let zed = newcomer(&world);
    let raffle = Raffle::hosted_by(&world, zed.id, json!({"winners": 2})).await;
    let entrants = [ANN, BO, CY, DI, zed.id];
    raffle.enter_all(&entrants).await;
    raffle.draw().await;
    // The host rerolls at least once, and until they are a winner themselves.
    let order = raffle.order(&entrants).await;
    let place = order.iter().position(|&it| it == zed.id).unwrap();
    let others: Vec<_> = order.iter().filter(|&&it| it != zed.id).collect();
    for other in &others[..place.max(2) - 1] {
        let panel = raffle.press(zed.id, "Manage").await;
        let menu = panel
            .menus()
            .into_iter()
            .find(|it| it.placeholder == "Reroll one winner");
        let opener = zed
            .actor()
            .select(panel.id, &menu.unwrap().custom_id, &[other.to_string()]);
        zed.form(opener.unwrap())
            .await
            .submit(&["No answer"])
            .await
            .assert_says("Rerolled.");
        settle(&world).await;
    }
    erase_from(
        &world,
        zed,
        &[
            "raffles",
            "raffle_entries",
            "raffle_notices",
            "records",
            "amendments",
        ],
    )
    .await;

    for label in ["Entrants", "Manage", "Verify"] {
        assert_sound(&raffle.press(ANN, label).await, zed.id);
    }
    assert_sound(&world.ann().run("wheel raffles", json!({})).await, zed.id);
    assert_contains(&raffle.facts().await, "(erased) rerolled");
    end_with_pings(world).await;
}

#[tokio::test]
async fn rerolls_replace_erased_winners_and_pass_over_an_erased_entrant() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"winners": 2})).await;
    let entrants = ["Ada", "Ben", "Cleo", "Dev", "Eve"].map(|name| world.discord.add_member(name));
    raffle.enter_all(&entrants).await;
    raffle.draw().await;
    let order = raffle.order(&entrants).await;
    for &member in &order[..3] {
        erase_from(&world, world.member(member), &["raffles", "records"]).await;
    }
    raffle.press(ANN, "Manage").await.the_button("Reroll all");
    (raffle.press(ANN, "Entrants").await)
        .assert_says("5 entrants")
        .assert_says("Not listed, since they have erased their data: 3");
    let erased = 0;
    raffle.reroll(erased, "Gone").await.assert_says("Rerolled.");
    raffle
        .post()
        .assert_says(&format!("<@{}>", order[3]))
        .assert_says("(erased)");
    raffle.reroll(erased, "Gone").await.assert_says("Rerolled.");
    raffle
        .post()
        .assert_says(&format!("<@{}>", order[4]))
        .assert_omits("(erased)");
    assert_contains(&raffle.facts().await, "passed over (erased)");
    end_with_pings(world).await;
}

#[tokio::test]
async fn erasure_waits_for_a_raffle_that_is_being_drawn() {
    let world = World::start().await;
    let zed = newcomer(&world);
    let raffle = Raffle::with(&world, json!({})).await;
    raffle.enter_all(&[zed.id]).await;
    let outage = Fault::new("POST", "/messages", Effect::Status(503));
    world.discord.inject(outage.times(usize::MAX));
    world.advance(DAY);
    until("the close", async || {
        world.db.count("raffles WHERE stage = 'closed'").await == 1
    })
    .await;
    erase(zed).await.assert_says("is being drawn");
    world.discord.clear_faults();
    erase_from(&world, zed, &["raffles", "raffle_entries", "records"]).await;
    end_with_pings(world).await;
}

#[tokio::test]
async fn a_running_raffle_goes_on_without_its_host_and_entrant() {
    let world = World::start().await;
    let zed = newcomer(&world);
    let hosted = Raffle::hosted_by(&world, zed.id, json!({"winners": 2})).await;
    hosted.enter_all(&[zed.id, BO]).await;
    let barred = Raffle::with(&world, json!({})).await;
    barred.enter_all(&[zed.id, CY]).await;
    barred.remove(zed.id, "Staff").await;
    erase_from(
        &world,
        zed,
        &["raffles", "raffle_entries", "raffle_notices"],
    )
    .await;

    hosted.draw().await;
    for (raffle, winner) in [(hosted, BO), (barred, CY)] {
        assert_sound(&raffle.post(), zed.id).assert_says(&format!("<@{winner}>"));
        assert_contains(&raffle.facts().await, "1 entrant,");
    }
    assert_eq!(traces(&world, zed.id).await, BTreeMap::new());
    end_with_pings(world).await;
}

#[tokio::test]
async fn after_uno_but_not_during_it() {
    let world = World::start().await;
    let (zed, bo) = (newcomer(&world), world.bo());
    let table = deal(&world, zed, bo, json!({"stake": "50"})).await;
    zed.press(&table, "Hand").await;
    erase(zed).await.assert_says("stake in play");
    crate::uno::leave(bo).await;
    let result = posted(&world, GENERAL, "Rematch").await;
    zed.at(GAMES).run("uno play", json!({})).await;
    erase(zed).await.assert_says("has not ended");
    assert_eq!(zed.balance().await, 1050);
    zed.at(GAMES).run("uno leave", json!({})).await;
    erase_from(&world, zed, &["uno_tables", "uno_players", "records"]).await;

    assert_sound(&bo.press(&result, "Verify").await, zed.id).assert_says("is valid");
    assert_sound(
        &bo.forge(&table, &table.the_button("Hand").custom_id).await,
        zed.id,
    )
    .assert_says("erased");
    assert_sound(&bo.run("uno top", json!({})).await, zed.id);
    assert_sound(&bo.press(&result, "Rematch").await, zed.id).the_button("Join");
    end_with_pings(world).await;
}

#[tokio::test]
async fn nothing_is_erased_without_a_confirmation_or_with_a_stake_in_play() {
    let world = World::start().await;
    let zed = newcomer(&world);
    zed.win("100").await;
    zed.bet("100").await;
    let before = traces(&world, zed.id).await;
    let question = press_in_privacy(zed, "Erase my data").await;
    zed.press(question.assert_says("cannot be undone"), "Keep")
        .await
        .the_button("Download");
    erase(zed).await.assert_says("stake in play");
    assert_eq!(traces(&world, zed.id).await, before);
    world.end().await;
}

#[tokio::test]
async fn an_erasure_that_a_crash_cuts_off_is_finished_later() {
    let mut world = World::without_bot().await;
    let bot = world.spawn_bot(&world.program()).await;
    let zed = newcomer(&world);
    zed.lose("100").await;
    let question = press_in_privacy(zed, "Erase my data").await;
    let lock = world.db.lock("amendments").await;
    zed.click(&question, "Erase for good");
    until("the account to close", async || {
        world.db.count("accounts WHERE member_id IS NULL").await == 1
    })
    .await;
    bot.kill().await;
    drop(lock);
    let zed = zed.id;
    assert!(traces(&world, zed).await.contains_key("records"));

    world.advance(DAY);
    world.start_bot().await;
    until("the erasure", async || traces(&world, zed).await.is_empty()).await;
    world.end().await;
}

#[tokio::test]
async fn a_host_and_winner_takes_their_series_picture_and_secret_with_them() {
    let world = World::start().await;
    let member = newcomer(&world);
    let options = json!({"every": "1d", "coins": 5, "claim_within": "1h", "image": crate::raffle::picture(&world)});
    let raffle = Raffle::hosted_by(&world, member.id, options).await;
    raffle.store_secrets(&format!("{NAME}'s key"), "1").await;
    raffle.enter_all(&[member.id]).await;
    raffle.draw().await;
    raffle.press(member.id, "Claim").await.assert_says("key");
    let data = press_in_privacy(member, "Download").await.record();
    assert_eq!(data["raffle_series"][0]["made"], 1);
    assert!(data["raffle_prizes"][0]["claimed"].is_string(), "{data}");

    erase_from(
        &world,
        member,
        &["raffle_series", "raffle_secrets", "accounts"],
    )
    .await;
    world.advance(DAY);
    settle(&world).await;
    assert_eq!(
        (
            world.db.count("raffles").await,
            world.db.count("raffle_pictures").await
        ),
        (1, 0)
    );
    assert_sound(&raffle.post(), member.id).assert_says("There will be no more");
    let panel = raffle.press(ANN, "Manage").await;
    assert_sound(&world.ann().press(&panel, "Claims").await, member.id);
    end_with_pings(world).await;
}

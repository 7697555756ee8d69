//! `/settings`, and what each setting does.

use crate::harness::*;

/// With 3 hazards, these leave 36 layouts. Cell 14 then leaves 24, for exactly 2.91 times the bet.
const BELOW_THE_CAP: [u8; 3] = [1, 2, 7];

async fn panel(world: &World) -> Message {
    world.ann().run("settings", json!({})).await
}

async fn page(world: &World, name: &str) -> Message {
    world.ann().press(&panel(world).await, name).await
}

pub async fn set_zone(world: &World, zone: &str) -> Message {
    let (ann, page) = (world.ann(), page(world, "Language").await);
    ann.form(ann.click(&page, "Time zone"))
        .await
        .submit(&[zone])
        .await
}

pub async fn set_language(world: &World, tag: &str) {
    let page = page(world, "Language").await;
    world.ann().pick(&page, "Language", &[tag]).await;
}

async fn set_limits(world: &World, largest_bet: &str, cap: &str) -> Message {
    let ann = world.ann();
    let form = ann
        .form(ann.click(&page(world, "Coins").await, "Limits"))
        .await;
    form.submit(&[largest_bet, cap]).await
}

async fn just_below_the_cap(player: Member<'_>) -> Message {
    let board = player.bet("100").await;
    player.rig(&[1, 2, 7, 14, 3], &[]).await;
    player.open(&board, &BELOW_THE_CAP).await
}

#[tokio::test]
async fn only_a_manager_can_change_anything() {
    let world = World::start().await;
    let panel = panel(&world).await;
    panel
        .assert_private_to(ANN)
        .assert_says("1,000,000,000")
        .assert_says("1,000×");
    assert!(world.bo().actor().command("settings", json!({})).is_err());

    let mut ids = Vec::new();
    for button in panel.buttons() {
        let page = page(&world, &button.label).await;
        ids.extend(page.menus().into_iter().map(|it| it.custom_id));
        ids.extend(page.buttons().into_iter().map(|it| it.custom_id));
    }
    for id in ids {
        world
            .bo()
            .forge(&panel, &id)
            .await
            .assert_private_to(BO)
            .assert_says("Manage Server");
    }
    assert_eq!(world.db.count("settings").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_game_that_is_off_starts_no_round_but_finishes_an_open_one() {
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    let board = bo.bet("20").await;
    bo.rig(&[4], &[]).await;

    for game in ["Mines", "Wheel", "Uno"] {
        ann.press(&page(&world, game).await, "Turn off")
            .await
            .assert_says("is off");
    }
    for (command, options) in [
        ("mines", json!({})),
        ("uno simulate", json!({})),
        ("wheel spin", json!({"names": "a, b"})),
    ] {
        ann.run(command, options)
            .await
            .assert_private_to(ANN)
            .assert_says("turned off");
    }
    ann.at(OTHER_CHANNEL).bet("20").await.cell(16);
    let end = bo.press(&bo.open(&board, &[4]).await, "Collect").await;
    bo.press(&end, "Play again").await.assert_says("turned off");
    assert_eq!((ann.balance().await, bo.balance().await), (1000, 1002));

    ann.press(&page(&world, "Mines").await, "Turn on").await;
    bo.press(&end, "Play again").await.the_button("Collect");
    world.end().await;
}

#[tokio::test]
async fn a_game_can_be_kept_to_some_channels_and_their_threads() {
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    let games = format!("<#{GAMES}>");
    let panel = ann
        .pick(
            &page(&world, "Mines").await,
            "Channels",
            &[&GAMES.to_string()],
        )
        .await;
    panel.assert_says(&games);

    bo.bet("20").await.assert_private_to(BO).assert_says(&games);
    bo.at(GAMES).lose("20").await;
    bo.at(THREAD).lose("20").await;
    ann.pick(&panel, "Channels", &[]).await;
    bo.lose("20").await;
    assert_eq!(bo.balance().await, 940);
    world.end().await;
}

#[tokio::test]
async fn the_largest_bet_binds_every_way_to_bet_and_outlasts_a_restart() {
    let mut world = World::start().await;
    set_limits(&world, "100", "1000")
        .await
        .assert_says("100 coins");
    world.start_bot().await;

    let bo = world.bo();
    for bet in ["101", "all"] {
        bo.bet(bet)
            .await
            .assert_private_to(BO)
            .assert_says("10 to 100")
            .the_button("Bet 100");
    }
    let end = bo.lose("100").await;
    bo.rebet(&end, "double").await.assert_says("largest bet");
    assert_eq!(bo.balance().await, 900);
    world.end().await;
}

#[tokio::test]
async fn bad_limits_are_refused_and_change_nothing() {
    let world = World::start().await;
    let before = page(&world, "Coins").await.text();
    for (largest_bet, cap, cause) in [
        ("9", "10", "too small"),
        ("2b", "10", "billion"),
        ("all", "10", "not a number"),
        ("50", "1.99", "2 to 1000"),
        ("50", "1000.01", "2 to 1000"),
        ("50", "2.905", "two decimals"),
    ] {
        set_limits(&world, largest_bet, cap)
            .await
            .assert_private_to(ANN)
            .assert_says(cause);
    }
    let ann = world.ann();
    let untouched = ann
        .form(ann.click(&page(&world, "Coins").await, "Limits"))
        .await;
    assert_eq!(untouched.submit(&[]).await.text(), before);
    world.end().await;
}

#[tokio::test]
async fn a_cell_may_reach_the_cap_exactly_but_not_pass_it() {
    let world = World::start().await;
    let (bo, cy) = (world.bo(), world.cy());
    set_limits(&world, "1b", "2.91").await;
    let allowed = just_below_the_cap(bo).await;
    set_limits(&world, "1b", "2.90").await;
    let capped = just_below_the_cap(cy).await;

    assert!(capped.assert_says("over 2.9×").cell(14).disabled && !capped.cell(3).disabled);
    cy.forge(&capped, &capped.cell(14).custom_id)
        .await
        .the_button("Collect");
    // Every cell after this one would pass the cap, so the round collects itself.
    cy.open(&capped, &[3]).await.the_button("Play again");
    assert_eq!(cy.balance().await, 900 + 249);

    // Bo's round keeps the cap that it began with.
    bo.open(&allowed, &[14]).await.the_button("Play again");
    assert_eq!(bo.balance().await, 900 + 291);
    world.end().await;
}

#[tokio::test]
async fn a_panel_or_a_form_that_was_left_open_changes_only_what_its_user_changed() {
    let world = World::start().await;
    let ann = world.ann();
    let [games, general, lounge] = [GAMES, GENERAL, LOUNGE].map(|id| id.to_string());
    let older = ann
        .pick(&page(&world, "Mines").await, "Channels", &[&general])
        .await;
    let newer = ann
        .pick(&page(&world, "Mines").await, "Channels", &[&games])
        .await;
    ann.press(&newer, "Turn off").await;
    let merged = ann.pick(&older, "Channels", &[&general, &lounge]).await;
    merged.assert_says(&format!(
        "is off, and kept to <#{GAMES}> and <#{LOUNGE}> when"
    ));

    let older = ann
        .form(ann.click(&page(&world, "Coins").await, "Limits"))
        .await;
    set_limits(&world, "500", "1000").await;
    let merged = older.submit(&["1,000,000,000", "20"]).await;
    merged.assert_says("**500 coins**").assert_says("**20×**");

    let zone_form = async || {
        ann.form(ann.click(&page(&world, "Language").await, "Time zone"))
            .await
    };
    let older = zone_form().await;
    zone_form().await.submit(&["Asia/Tokyo"]).await;
    older.submit(&["UTC"]).await.assert_says("Asia/Tokyo");
    assert_eq!(zone_form().await.values(), ["Asia/Tokyo"]);
    world.end().await;
}

#[tokio::test]
async fn a_refused_form_opens_again_with_what_was_typed_until_it_is_an_hour_old() {
    let world = World::start().await;
    let ann = world.ann();
    let refusal = set_limits(&world, "2.5k", "1").await;
    let form = ann.form(ann.click(&refusal, "Fix and send again")).await;
    assert_eq!(form.values(), ["2.5k", "1"]);
    form.submit(&["2.5k", "10"])
        .await
        .assert_says("2,500 coins");

    let refusal = set_limits(&world, "1", "1").await;
    world.advance(std::time::Duration::from_secs(3601));
    until("the form to be dropped", async || {
        world.db.count("drafts").await == 0
    })
    .await;
    ann.press(&refusal, "Fix and send again")
        .await
        .assert_says("over an hour");
    world.end().await;
}

#[tokio::test]
async fn private_replies_follow_the_member_and_public_ones_the_server() {
    let world = World::start().await;
    let bo = world.bo();
    let is_pseudo = async || {
        let replies = [
            bo.run("coins balance", json!({})).await,
            bo.run("coins top", json!({})).await,
        ];
        replies.map(|it| it.text().contains('ø'))
    };
    world.discord.set_locales("en-XA", "de");
    assert_eq!(is_pseudo().await, [true, false]);
    world.discord.set_locales("en-GB", "en-XA");
    assert_eq!(is_pseudo().await, [false, true]);
    set_language(&world, "en-US").await;
    assert_eq!(is_pseudo().await, [false, false]);
    set_language(&world, "auto").await;
    assert_eq!(is_pseudo().await, [false, true]);
    world.end().await;
}

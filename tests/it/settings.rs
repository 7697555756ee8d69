//! `/settings`, and what each setting does.

use crate::harness::*;

/// With 3 hazards, these leave 36 layouts. Cell 14 then leaves 24, for exactly 2.91 times the bet.
const BELOW_THE_CAP: [u8; 3] = [1, 2, 7];

async fn panel(world: &World) -> Message {
    world.ann().run("settings", json!({})).await
}

async fn set_limits(world: &World, largest_bet: &str, cap: &str) -> Message {
    let ann = world.ann();
    let form = ann.form(ann.click(&panel(world).await, "Limits")).await;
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

    let menus = panel.menus().into_iter().map(|it| it.custom_id);
    for id in menus.chain([panel.the_button("Limits").custom_id]) {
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

    let panel = ann.pick(&panel(&world).await, "Games", &[]).await;
    panel.assert_says("`/mines`: off");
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

    ann.pick(&panel, "Games", &["/mines"]).await;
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
            &panel(&world).await,
            "Channels for /mines",
            &[&GAMES.to_string()],
        )
        .await;
    panel.assert_says(&games);

    bo.bet("20").await.assert_private_to(BO).assert_says(&games);
    bo.at(GAMES).lose("20").await;
    bo.at(THREAD).lose("20").await;
    ann.pick(&panel, "Channels for /mines", &[]).await;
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
    bo.press(&end, "Double").await.assert_says("largest bet");
    assert_eq!(bo.balance().await, 900);
    world.end().await;
}

#[tokio::test]
async fn bad_limits_are_refused_and_change_nothing() {
    let world = World::start().await;
    let before = panel(&world).await.text();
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
    let untouched = ann.form(ann.click(&panel(&world).await, "Limits")).await;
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

    assert!(capped.assert_says("cap").cell(14).disabled && !capped.cell(3).disabled);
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

//! Whole rounds of mines, as a player sees them.

use crate::harness::*;

/// With 3 hazards, these cells leave one layout.
pub const ALL_THE_WAY: [u8; 8] = [1, 3, 5, 6, 8, 10, 12, 13];

#[tokio::test]
async fn a_new_board_shows_each_cells_chance_in_a_grid() {
    let world = World::start().await;
    let boards = [
        (
            ANN,
            3,
            72,
            [
                60, 58, 57, 61, 59, 58, 56, 60, 58, 57, 61, 59, 58, 56, 60, 58,
            ],
        ),
        (
            BO,
            4,
            309,
            [
                218, 218, 253, 196, 253, 253, 245, 218, 218, 253, 196, 253, 253, 245, 218, 218,
            ],
        ),
        (
            CY,
            5,
            636,
            [
                465, 433, 417, 414, 422, 458, 440, 465, 433, 417, 414, 422, 458, 440, 465, 433,
            ],
        ),
    ];
    for (player, hazards, layouts, safe_in) in boards {
        let board = world
            .member(player)
            .run("mines", json!({"hazards": hazards}))
            .await;
        board.assert_public();
        for row in &board.components[..4] {
            assert_eq!(row["components"].as_array().unwrap().len(), 4);
        }
        for (cell, safe) in (1..).zip(safe_in) {
            let percent = f64::from(100 * safe) / f64::from(layouts);
            assert_eq!(board.cell(cell).label, format!("{percent:.1}%"));
            assert!(!board.cell(cell).disabled);
        }
        assert!(board.the_button("Collect").disabled);
        assert!(!board.the_button("Give up").disabled);
        assert_eq!(world.member(player).balance().await, 980);
    }
    world.end().await;
}

#[tokio::test]
async fn collecting_pays_whole_coins_and_carries_the_fraction() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.run("mines", json!({})).await;
    ann.rig(&[4], &[]).await;
    let board = ann.open(&board, &[4]).await;
    board.assert_says("Collect pays **22 coins**");
    assert!(board.cell(4).disabled);

    let end = ann.press(&board, "Collect").await;
    end.assert_says("22 coins").assert_says("1,002");
    assert_eq!(ann.balance().await, 1002);
    assert_eq!(
        world
            .db
            .number("SELECT fraction::bigint FROM accounts")
            .await,
        898_360_655
    );

    ann.win("20").await.assert_says("23 coins");
    ann.run("coins balance", json!({}))
        .await
        .assert_says("0.79");
    assert_eq!(ann.balance().await, 1005);
    world.end().await;
}

#[tokio::test]
async fn a_hazard_loses_the_bet_and_shows_the_whole_layout() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.run("mines", json!({"bet": "50", "hazards": 5})).await;
    let hazards = ann.hazards().await;
    let end = ann.open(&board, &hazards[..1]).await;

    end.assert_says("950");
    let marked_as_hazard = |&cell: &u8| end.cell(cell).label.contains(['💣', '💥']);
    assert_eq!(
        (1..=16).filter(marked_as_hazard).collect::<Vec<_>>(),
        hazards
    );
    assert!((1..=16).all(|cell| end.cell(cell).disabled));
    assert!(end.button("Collect").is_none());
    assert_eq!(ann.balance().await, 950);
    world.end().await;
}

#[tokio::test]
async fn giving_up_asks_first_and_returns_nothing() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("100").await;
    ann.rig(&[4], &[]).await;
    let board = ann.open(&board, &[4]).await;

    let question = ann.press(&board, "Give up").await;
    let resumed = ann.press(&question, "Keep playing").await;
    assert_eq!(resumed.buttons(), board.buttons());
    assert_eq!(world.db.count("records").await, 0);

    let question = ann.press(&resumed, "Give up").await;
    ann.press(&question, "Give up").await.assert_says("900");
    ann.forge(&board, &board.the_button("Collect").custom_id)
        .await;
    assert_eq!(
        (ann.balance().await, world.db.count("records").await),
        (900, 1)
    );
    world.end().await;
}

#[tokio::test]
async fn a_round_with_one_layout_left_collects_itself() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("100").await;
    ann.rig(&ALL_THE_WAY, &[]).await;
    let end = ann.open(&board, &ALL_THE_WAY).await;
    end.assert_says("6,984").the_button("Play again");
    assert_eq!(ann.balance().await, 900 + 6984);
    world.end().await;
}

#[tokio::test]
async fn certain_cells_are_marked_and_a_certain_hazard_cannot_be_opened() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("100").await;
    ann.rig(&[3, 4, 5, 10, 12, 6], &[]).await;

    let board = ann.open(&board, &[3, 4, 5, 10, 12]).await;
    assert!(board.cell(11).label.ends_with("100%"));
    assert_ne!(board.cell(11).style, board.cell(1).style);
    board.assert_says("388");
    let board = ann.open(&board, &[11]).await;
    board.assert_says("388");

    let board = ann.open(&board, &[6]).await;
    assert!(board.cell(13).disabled && board.cell(13).label.ends_with("0%"));
    let is_short = |cell| board.cell(cell).label.chars().count() == 5;
    assert!([1, 2, 13].into_iter().all(is_short));
    let unchanged = ann.forge(&board, &board.cell(13).custom_id).await;
    ann.press(&unchanged, "Collect").await;
    assert_eq!(ann.balance().await, 900 + 776);
    world.end().await;
}

#[tokio::test]
async fn twenty_rounds_reuse_one_message_with_its_bet_and_hazards() {
    let world = World::start().await;
    let ann = world.ann();
    let mut board = ann.run("mines", json!({"bet": "30", "hazards": 4})).await;
    for _ in 1..20 {
        let end = ann.open(&board, &ann.hazards().await[..1]).await;
        board = ann.press(&end, "Play again").await;
    }
    assert_eq!(world.discord.messages(GENERAL).len(), 1);
    assert_eq!(
        world
            .db
            .count("mines_rounds WHERE bet = 30 AND hazards = 4")
            .await,
        20
    );
    assert_eq!(
        world
            .db
            .number("SELECT count(DISTINCT seed) FROM mines_rounds")
            .await,
        20
    );
    assert_eq!(ann.balance().await, 400);
    world.end().await;
}

#[tokio::test]
async fn posted_half_and_double_buttons_change_the_next_bet() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.rebet(&ann.lose("101").await, "half").await;
    assert_eq!(ann.balance().await, 1000 - 101 - 50);
    let end = ann.open(&board, &ann.hazards().await[..1]).await;
    ann.rebet(&end, "double").await;
    assert_eq!(ann.balance().await, 1000 - 101 - 50 - 100);
    world.end().await;
}

#[tokio::test]
async fn a_private_board_stays_private_to_its_end_and_beyond() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.run("mines", json!({"private": true})).await;
    let end = ann.open(&board, &ann.hazards().await[..1]).await;
    ann.press(&end, "Play again").await.assert_private_to(ANN);
    assert_eq!(world.public_messages(GENERAL), []);
    world.end().await;
}

#[tokio::test]
async fn only_the_owner_can_play() {
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    let end = ann.lose("20").await;
    let board = ann.bet("20").await;
    bo.bet("20").await;
    for (message, label) in [
        (&board, "cell 4"),
        (&board, "Give up"),
        (&end, "Play again"),
        (&end, "Change bet"),
        (&board, "Random"),
        (&board, "↔"),
    ] {
        for other in [bo, world.cy()] {
            other
                .press(message, label)
                .await
                .assert_private_to(other.id)
                .assert_says("/mines");
        }
        assert_eq!(&world.latest(message), message);
    }
    assert_eq!(world.db.count("mines_rounds").await, 3);
    world.end().await;
}

#[tokio::test]
async fn the_seeds_hash_shows_from_the_start_and_the_seed_only_behind_verify() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("20").await;
    let (seed, hazards) = (ann.seed().await, ann.hazards().await);
    let hash = seed.commitment().to_string();
    let safe = (1..=16).find(|cell| !hazards.contains(cell)).unwrap();

    board.assert_says(&hash).assert_omits(&seed.reveal());
    let board = ann.open(&board, &[safe]).await;
    board.assert_says(&hash).assert_omits(&seed.reveal());
    let end = ann.press(&board, "Collect").await;
    end.assert_omits(&hash).assert_omits(&seed.reveal());
    let verdict = ann.press(&end, "Verify").await;
    assert_eq!(
        verdict.assert_says(&hash).record()["game"]["mines"]["seed"],
        seed.reveal()
    );
    world.end().await;
}

#[tokio::test]
async fn a_round_outlives_its_message_and_any_wait() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.bet("20").await;
    ann.rig(&[4], &[]).await;
    let board = ann.open(&board, &[4]).await;
    world.discord.delete_message(board.id);

    let again = ann
        .at(THREAD)
        .run("mines", json!({"bet": "500", "hazards": 5}))
        .await;
    assert_eq!(again.buttons(), board.buttons());
    world.advance(std::time::Duration::from_secs(30 * 24 * 3600));
    ann.press(&again, "Collect").await;
    assert_eq!(ann.balance().await, 1002);
    world.end().await;
}

#[tokio::test]
async fn a_round_needs_no_permission_in_the_channel() {
    let world = World::start().await;
    world.discord.set_bot_permissions(GENERAL, 0);
    world.ann().win("20").await.assert_says("1,002");
    world.end().await;
}

#[tokio::test]
async fn a_private_round_is_shown_again_in_private() {
    let world = World::start().await;
    let first = world.bo().bet("10").await;
    let give_up = async |board: &Message| {
        let asked = world.bo().press(board, "Give up").await;
        world.bo().press(&asked, "Give up for good").await
    };
    let second = world.bo().press(&give_up(&first).await, "Play again").await;
    give_up(&second).await;
    world.bo().run("mines", json!({"private": true})).await;
    let stale = world.bo().forge(&first, &first.cell(1).custom_id).await;
    stale.assert_private_to(BO).the_button("Give up");
    let again = world.bo().run("mines", json!({})).await;
    again.assert_private_to(BO).assert_says("still open");
    world.end().await;
}

#[tokio::test]
async fn random_opens_one_cell_for_each_board_that_it_is_pressed_on() {
    let world = World::start().await;
    let ann = world.ann();
    let first = ann.bet("20").await;
    let mut board = ann.press(&first, "Random").await;
    ann.forge(&first, &first.the_button("Random").custom_id)
        .await;
    let moves = "SELECT jsonb_array_length(moves)::bigint FROM mines_rounds";
    let mut presses = 1;
    while board.button("Play again").is_none() {
        assert_eq!(world.db.number(moves).await, presses);
        (board, presses) = (ann.press(&board, "Random").await, presses + 1);
    }
    assert_eq!(world.db.number(moves).await, presses);
    world.end().await;
}

#[tokio::test]
async fn a_result_leads_to_other_terms_and_a_refused_form_keeps_what_was_typed() {
    let world = World::start().await;
    let ann = world.ann();
    let end = ann.lose("20").await;
    let board = ann
        .form(ann.click(&end, "Change bet"))
        .await
        .submit(&["half", "5"])
        .await;
    assert_eq!(board.assert_says("Bet 490 · 5 hazards").id, end.id);

    let end = ann.open(&board, &ann.hazards().await[..1]).await;
    let mut form = ann.form(ann.click(&end, "Change bet")).await;
    for (typed, cause) in [
        (["lots", "4"], "not a number"),
        (["30", "9"], "not “9”"),
        (["5k", "4"], "not enough"),
    ] {
        let refusal = form.submit(&typed).await;
        refusal.assert_private_to(ANN).assert_says(cause);
        form = ann.form(ann.click(&refusal, "Fix and send again")).await;
        assert_eq!(form.values(), typed);
    }
    form.submit(&["30", "4"])
        .await
        .assert_public()
        .assert_says("Bet 30 · 4 hazards");
    assert_eq!(ann.balance().await, 1000 - 20 - 490 - 30);
    world.end().await;
}

#[tokio::test]
async fn refill_updates_its_board_and_is_only_for_its_player() {
    let world = World::start().await;
    let end = world.ann().lose("all").await;
    world.bo().lose("all").await;
    world
        .bo()
        .press(&end, "Refill")
        .await
        .assert_says("someone else's");
    let refilled = world.ann().press(&end, "Refill").await;
    assert_eq!(refilled.assert_says("Balance: **1,000 coins**").id, end.id);
    assert!(refilled.button("Refill").is_none());
    assert_eq!(world.bo().balance().await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_narrow_grid_is_kept_for_later_rounds() {
    let world = World::start().await;
    let ann = world.ann();
    let board = ann.press(&ann.bet("20").await, "↔").await;
    ann.open(&board, &ann.hazards().await[..1]).await;
    let board = ann.bet("20").await;
    assert!(board.cell(4).label.ends_with("85%"));
    assert_eq!(ann.press(&board, "↔").await.cell(4).label, "84.7%");
    world.end().await;
}

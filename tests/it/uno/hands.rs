//! The table that everyone sees, its pings, and the hands that only their players see.

use super::*;

#[tokio::test]
async fn each_turn_pings_once_and_takes_the_last_ping_away() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"cards": 4})).await;
    let at = game.reach(can_play(Rank::Wild)).await;
    let first = game.assert_turn(at.mover()).await;
    let hand = at.mover().press(&first, "Hand").await;
    let colors = at.mover().press(&hand, "Wild").await;
    assert_eq!(colors.id, hand.id);
    assert_eq!(game.assert_turn(at.mover()).await.id, first.id);

    at.mover().press(&colors, "Green").await;
    game.assert_turn(at.next()).await;
    assert_eq!(world.discord.message(first.id), None);
    let table = game.table().await;
    let deadline = format!("<t:{}", table.deadline().unwrap().as_second());
    for message in [game.message().await, game.hand(at.next()).await] {
        message
            .assert_says("Wild")
            .assert_says("Green")
            .assert_says(&deadline);
        message.assert_says(&(at.count(at.mover()) - 1).to_string());
    }
    game.message()
        .await
        .assert_says(&table.current_deal().unwrap().commitment().to_string());
    finish(world).await;
}

#[tokio::test]
async fn a_hand_of_any_size_has_a_sorted_button_for_each_playable_kind() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 53})).await;
    let at = game
        .reach(|round| is_plain(round) && options(round).len() >= 18)
        .await;
    let hand = game.hand(at.mover()).await;
    let (buttons, moves) = (hand.buttons(), options(&at.round));
    for (button, &step) in buttons.iter().zip(&moves) {
        assert!(button.label.starts_with(&label(step)), "{buttons:#?}");
    }
    assert!(buttons.len() >= moves.len());
    assert!(!offers(&game.hand(at.next()).await, "Draw"));

    let onlooker = world.ann().press(&game.message().await, "Hand").await;
    assert_eq!(onlooker.assert_private_to(ANN).buttons(), []);
    finish(world).await;
}

#[tokio::test]
async fn a_hand_is_kept_up_to_date_until_its_token_expires() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4, "timer": 0})).await;
    let at = game.reach(can_play_a_number).await;
    let (waiting, step) = (game.hand(at.next()).await, a_number(&at.round).unwrap());
    let played = game.play(at.mover(), step).await;
    let redrawn = once(&world, &waiting, |it| offers(it, "Draw")).await;
    redrawn.assert_says(&label(step));
    game.settle().await;

    world.advance(13 * MINUTE + Duration::from_secs(35));
    game.settle().await;
    let [paused, other] = [&redrawn, &played].map(|it| world.latest(it));
    for hand in [&paused, &other] {
        hand.assert_says("has stopped following")
            .assert_omits("turn");
    }
    world.advance(3 * MINUTE);
    let (turn, mut hand) = (
        game.table().await.turn,
        at.next().press(&paused, "Hand").await,
    );
    assert_eq!(hand.id, paused.id);
    hand = at.next().press(&hand, "Draw").await;
    if game.table().await.turn == turn {
        hand = at.next().press(&hand, "Pass").await;
    }
    game.settle().await;
    let ping = pings(&world, GENERAL).remove(0);
    assert_eq!(world.latest(&played), other);
    assert!(offers(&at.mover().press(&ping, "Hand").await, "Draw"));

    game.close().await;
    once(&world, &hand, |it| it.button("Verify").is_some()).await;
    until("the hands to be forgotten", async || {
        world.db.count("uno_messages").await == 0
    })
    .await;
    finish(world).await;
}

#[tokio::test]
async fn a_card_on_an_old_hand_plays_nothing_and_brings_it_up_to_date() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let is_repeatable = |round: &Round| {
        let same_color =
            |step: &&Move| matches!(step, Move::Play(card) if card.color() == round.table().color);
        can_play(Rank::Skip)(round)
            && options(round).iter().filter(same_color).count() == 3
            && a(Rank::Skip, round).iter().any(|it| same_color(&it))
    };
    let at = game.reach(is_repeatable).await;
    let (old, skip) = (
        game.hand(at.mover()).await,
        a(Rank::Skip, &at.round).unwrap(),
    );
    game.play(at.mover(), skip).await;
    let before = game.table().await;
    let still_fits = options(&game.position().await.round)[0];
    let healed = at
        .mover()
        .forge(&old, &old.the_button(&label(still_fits)).custom_id)
        .await;
    assert_eq!((healed.id, game.table().await), (old.id, before));
    healed.assert_says("nothing was played");
    at.mover().press(&healed, &label(still_fits)).await;
    assert_eq!(
        game.position().await.count(at.mover()),
        at.count(at.mover()) - 2
    );
    finish(world).await;
}

#[tokio::test]
async fn presses_at_once_make_one_move() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let at = game.reach(can_play_a_number).await;
    let (hand, step) = (game.hand(at.mover()).await, game.table().await.step);
    let card = label(a_number(&at.round).unwrap());
    let press = |label| {
        at.mover()
            .unhurried()
            .forge(&hand, &hand.the_button(label).custom_id)
    };
    let sent = [&*card, "Draw", &*card, "Draw"].map(press);
    world.replies(&sent).await;
    assert_eq!(game.table().await.step, step + 1);
    finish(world).await;
}

/// Checks every message against the cards that its readers cannot know.
async fn assert_no_secret_is_out(world: &World, game: Game<'_>, played: &[Card]) {
    game.settle().await;
    let (at, stored) = (game.position().await, json!(game.table().await));
    for message in world.discord.messages(GENERAL) {
        let whole = json!(message).to_string();
        assert!(!whole.contains(stored["stage"]["playing"]["seed"].as_str().unwrap()));
        let own = message
            .private_to
            .map(|id| at.cards(world.member(id)))
            .unwrap_or_default();
        let secrets = at
            .seats
            .iter()
            .flatten()
            .flat_map(|&member| at.cards(member));
        for card in
            secrets.filter(|it| it.color().is_some() && !own.contains(it) && !played.contains(it))
        {
            for spelling in [name(card), format!(r#"\"{card}\""#)] {
                assert!(!whole.contains(&spelling), "{spelling} is in {whole}");
            }
        }
    }
}

#[tokio::test]
async fn nobody_is_shown_another_hand_or_the_seed() {
    let world = World::start().await;
    let game = Game::under(&world, THREE, &["no-challenge"]).await;
    let at = game
        .reach(|round| is_plain(round) && round.table().turns == 0)
        .await;
    let mut played = vec![at.round.table().top];
    for turn in 0..9 {
        let at = game.position().await;
        let moves = options(&at.round);
        let step = if turn % 2 == 0 && moves.contains(&Move::Draw) {
            Move::Draw
        } else {
            moves[0]
        };
        game.play(at.mover(), step).await;
        played.push(game.position().await.round.table().top);
        assert_no_secret_is_out(&world, game, &played).await;
    }

    // A hand's button, pressed as if it were on the table or in someone else's hand.
    let at = game.position().await;
    let (id, before) = (
        game.hand(at.mover()).await.buttons()[0].custom_id.clone(),
        game.table().await,
    );
    let reply = at.next().forge(&game.message().await, &id).await;
    reply.assert_private_to(at.next().id);
    assert_eq!(game.table().await, before);
    assert_no_secret_is_out(&world, game, &played).await;
    assert_eq!(world.db.count("records").await, 0);
    finish(world).await;
}

#[tokio::test]
async fn the_table_does_not_tell_that_a_kept_card_fits() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let at = game
        .reach(|round| round.table().phase == Phase::Drawn)
        .await;
    game.play(at.mover(), Move::Pass).await;
    let table = game.message().await.text();
    let latest = table.lines().rfind(|line| line.starts_with("> ")).unwrap();
    assert!(latest.ends_with("drew 1 card"), "{table}");
    finish(world).await;
}

#[tokio::test]
async fn a_newer_hand_retires_the_older() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let at = game.reach(is_plain).await;
    let (older, newer) = (game.hand(at.mover()).await, game.hand(at.mover()).await);
    game.settle().await;
    assert_eq!(world.latest(&older).assert_says("have moved").buttons(), []);
    assert_eq!(world.latest(&newer), newer);
    finish(world).await;
}

/// Or else a crash between the two would leave the older hand as it is.
#[tokio::test]
async fn a_newer_hand_is_stored_together_with_the_job_that_retires_the_older() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let member = game.reach(is_plain).await.next();
    let (older, table) = (game.hand(member).await, game.message().await);
    let jobs = world.db.lock("jobs").await;
    let newer = member.press(&table, "Hand").await;
    until("the job to be asked for", async || {
        world.db.stalled("INSERT INTO jobs").await > 0
    })
    .await;
    let noted = format!("uno_messages WHERE message_id = {}", newer.id);
    assert_eq!(world.db.count(&noted).await, 0);
    drop(jobs);
    once(&world, &older, |it| it.text().contains("have moved")).await;
    finish(world).await;
}

#[tokio::test]
async fn the_last_row_stays_and_a_double_tap_does_nothing_but_a_quick_call_counts() {
    use crate::double_taps::{double_tap, right_after};
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"cards": 2})).await;
    let last_row = |hand: &Message| {
        let row = &hand.components.last().unwrap()["components"];
        Vec::from_iter(row.as_array().unwrap().iter().map(|it| it["label"].clone()))
    };
    let at = game
        .reach(|it| is_plain(it) && held(it) > 1 && a(Rank::Wild, it).is_some())
        .await;
    let hand = double_tap(&world, at.mover(), &game.message().await, ["Hand", "Draw"]).await;
    let colors = double_tap(&world, at.mover(), &hand, ["Wild", "Red"]).await;
    let waiting = game.hand(at.next()).await;
    let facing = game.hand(game.reach(can_challenge).await.mover()).await;
    for hand in [hand, colors, waiting, facing] {
        assert_eq!(last_row(&hand), ["Draw", "Pass", "UNO", "Catch"]);
    }

    let at = game
        .reach(|it| is_plain(it) && held(it) == 2 && a_number(it).is_some())
        .await;
    let (hand, card) = (
        game.hand(at.mover()).await,
        label(a_number(&at.round).unwrap()),
    );
    let played = at.mover().click(&hand, &card);
    world
        .reply(&right_after(&world, at.mover(), &played, "UNO").await)
        .await;
    assert!(
        game.position()
            .await
            .round
            .table()
            .called
            .contains(at.seat(at.mover()))
    );
    let again = at
        .mover()
        .forge(&hand, &hand.the_button(&card).custom_id)
        .await;
    assert_eq!(again.content, "", "a slow second tap gets no complaint");

    let at = game.reach(can_go_out).await;
    let (hand, card) = (
        game.hand(at.mover()).await,
        label(a_number(&at.round).unwrap()),
    );
    double_tap(&world, at.mover(), &hand, [&card, "Rematch"]).await;
    assert_eq!(world.db.count("uno_tables").await, 1);
    finish(world).await;
}

#[tokio::test]
async fn a_hand_tells_all_that_happened_since_its_players_last_move() {
    let world = World::start().await;
    let game = Game::started(&world, &[ANN, BO, CY, DI], json!({"timer": 120})).await;
    let at = game.reach(can_play_a_number).await;
    let step = a_number(&at.round).unwrap();
    let hand = game.play(at.mover(), step).await;
    hand.assert_says("> You played");
    for _ in 0..3 {
        game.wait().await;
    }
    let hand = world.latest(&hand);
    hand.assert_omits("You played");
    assert_eq!(hand.text().matches("ran out of time").count(), 3);
    assert!(hand.text().starts_with("**Your turn**"), "{}", hand.text());
    finish(world).await;
}

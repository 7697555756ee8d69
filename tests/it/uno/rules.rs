//! The classic rules and each house rule, through their buttons.

use croupier::engine::uno::Seat;

use super::*;

#[tokio::test]
async fn a_drawn_card_is_played_or_kept() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"cards": 4})).await;
    let at = game.reach(can_play_a_number).await;
    game.play(at.mover(), Move::Draw).await;
    assert_eq!(
        game.position().await.count(at.mover()),
        at.count(at.mover()) + 1
    );

    for keeps in [true, false] {
        let at = game
            .reach(|round| round.table().phase == Phase::Drawn && a_number(round).is_some())
            .await;
        game.play(
            at.mover(),
            if keeps {
                Move::Pass
            } else {
                a_number(&at.round).unwrap()
            },
        )
        .await;
        game.assert_turn(at.next()).await;
        assert_eq!(
            game.position().await.count(at.mover()),
            at.count(at.mover()) - usize::from(!keeps)
        );
    }
    finish(world).await;
}

#[tokio::test]
async fn reverse_turns_play_round_and_with_two_players_skips() {
    let world = World::start().await;
    for members in [TWO, THREE] {
        let game = Game::started(&world, members, json!({"cards": 4})).await;
        let at = game.reach(can_play(Rank::Reverse)).await;
        let first = game.assert_turn(at.mover()).await;
        game.play(at.mover(), a(Rank::Reverse, &at.round).unwrap())
            .await;
        let third = members
            .iter()
            .find(|id| ![at.mover().id, at.next().id].contains(id));
        let second = game
            .assert_turn(third.map_or(at.mover(), |&id| world.member(id)))
            .await;
        assert_ne!(first.id, second.id);
        game.close().await;
    }
    finish(world).await;
}

/// Plays a Wild Draw Four, and names a color that its player still holds.
async fn play_wild_four(game: Game<'_>, at: &Position<'_>) {
    let hand = game.play(at.mover(), Move::Play(Card::WILD_FOUR)).await;
    let color = at
        .cards(at.mover())
        .iter()
        .find_map(|it| it.color())
        .unwrap();
    at.mover().press(&hand, &label(Move::Color(color))).await;
}

fn can_bluff(round: &Round) -> bool {
    can_play(Rank::WildFour)(round) && holds_the_color(round)
}

#[tokio::test]
async fn a_bluff_is_punished_and_shown_to_the_challenger_alone() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"cards": 4})).await;
    let at = game
        .reach(|round| can_bluff(round) && round.table().turns == 0)
        .await;
    let third = THREE
        .iter()
        .find(|id| ![at.mover().id, at.next().id].contains(id));
    let third = world.member(*third.unwrap());
    play_wild_four(game, &at).await;
    let verdict = game.play(at.next(), Move::Challenge).await;
    let (after, ping) = (game.position().await, game.assert_turn(at.next()).await);
    assert_eq!(after.count(at.mover()), at.count(at.mover()) + 3);
    assert_eq!(after.count(at.next()), at.count(at.next()));

    let elsewhere = [game.message().await, ping, game.hand(third).await];
    let is_secret = |it: &Card| {
        it.color().is_some() && *it != at.round.table().top && !at.cards(third).contains(it)
    };
    let secrets: Vec<_> = at
        .cards(at.mover())
        .into_iter()
        .filter(is_secret)
        .map(name)
        .collect();
    assert!(!secrets.is_empty());
    for card in secrets {
        verdict.assert_says(&card);
        for message in &elsewhere {
            message.assert_omits(&card);
        }
    }
    finish(world).await;
}

#[tokio::test]
async fn a_wild_four_is_honest_despite_a_matching_rank_or_the_color_that_it_names() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    for (answer, cards) in [(Move::Challenge, 6), (Move::Accept, 4)] {
        let at = game
            .reach(|it| {
                can_play(Rank::WildFour)(it) && !holds_the_color(it) && a_number(it).is_some()
            })
            .await;
        play_wild_four(game, &at).await;
        game.assert_turn(at.next()).await.assert_says("4");
        game.play(at.next(), answer).await;
        let after = game.position().await;
        assert_eq!(after.count(at.next()), at.count(at.next()) + cards);
        assert_eq!(after.count(at.mover()), at.count(at.mover()) - 1);
        game.assert_turn(at.mover()).await;
    }
    finish(world).await;
}

fn is_about_to_have_one(round: &Round) -> bool {
    is_plain(round) && held(round) == 2 && a_number(round).is_some()
}

#[tokio::test]
async fn only_a_player_who_has_not_called_is_caught_and_only_once() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"cards": 2})).await;
    for (before, after, left) in [(true, false, 1), (false, true, 1), (false, false, 3)] {
        let at = game.reach(is_about_to_have_one).await;
        let (mover, mut hand) = (at.mover(), game.hand(at.mover()).await);
        if before {
            hand = mover.press(&hand, "UNO").await;
        }
        hand = mover
            .press(&hand, &label(a_number(&at.round).unwrap()))
            .await;
        if after {
            mover.press(&hand, "UNO").await;
        }
        let table = game.message().await;
        world
            .replies(&Vec::from_iter(
                THREE
                    .iter()
                    .map(|&id| world.member(id).click(&table, "Catch")),
            ))
            .await;
        assert_eq!(game.position().await.count(mover), left);
        game.assert_turn(at.next()).await;
    }
    finish(world).await;
}

#[tokio::test]
async fn a_false_catch_gains_no_card_no_time_and_no_public_word() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let at = game.reach(is_plain).await;
    let (hand, table) = (game.hand(at.mover()).await, game.message().await);
    let (before, channel) = (game.table().await, world.public_messages(GENERAL).len());
    for _ in 0..3 {
        assert_eq!(at.mover().press(&hand, "Catch").await.id, hand.id);
        for member in [at.next(), world.ann()] {
            member
                .press(&table, "Catch")
                .await
                .assert_private_to(member.id);
        }
    }
    assert_eq!(game.message().await.text(), table.text());
    assert_eq!(
        (game.table().await, world.public_messages(GENERAL).len()),
        (before, channel)
    );
    finish(world).await;
}

#[tokio::test]
async fn a_computer_waits_three_seconds_and_then_catches() {
    let world = World::start().await;
    let game = Game::lobby(&world, &[BO], json!({"cards": 2})).await;
    world
        .bo()
        .press(&game.message().await, "Add computer")
        .await;
    let seat = game.start().await.position().await.seat(world.bo());
    let table = game
        .rig(|it| it.table().catchable == Some(seat) && it.table().turn != seat)
        .await;
    assert_eq!(
        table.next_due(),
        Some(table.last_move + Duration::from_secs(3))
    );
    world.advance(Duration::from_secs(3));
    let is_caught = async || {
        json!(game.table().await)["stage"]
            .to_string()
            .contains("catch")
    };
    until("the catch", is_caught).await;
    finish(world).await;
}

#[tokio::test]
async fn with_both_piles_empty_the_lowest_hand_wins() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 53, "stake": "100"})).await;
    let in_hands =
        |round: &Round| round.view(Seat(0)).hand().len() + round.view(Seat(1)).hand().len();
    let at = game
        .reach(|round| is_plain(round) && in_hands(round) == 107)
        .await;
    game.play(at.mover(), Move::Draw).await;
    assert_eq!(in_hands(&game.position().await.round), 107);
    game.play(at.next(), Move::Draw).await;
    let points = |&id: &Id| at.round.view(at.seat(world.member(id))).hand().points();
    let lowest = TWO.iter().copied().min_by_key(points).unwrap();
    assert_eq!(game.winners().await, [lowest]);
    assert_eq!(world.member(lowest).balance().await, 1100);
    finish(world).await;
}

#[tokio::test]
async fn stacking_passes_the_sum_on() {
    let world = World::start().await;
    for (rule, answer, sum) in [
        ("stacking", Rank::DrawTwo, 4),
        ("stack-any", Rank::WildFour, 6),
    ] {
        let game = Game::under(&world, THREE, &[rule]).await;
        let faces_two = |it: &Round| it.table().phase == Phase::Penalty && it.table().pending == 2;
        let at = game
            .reach(|it| faces_two(it) && held(it) > 2 && a(answer, it).is_some())
            .await;
        let hand = game.play(at.mover(), a(answer, &at.round).unwrap()).await;
        if answer == Rank::WildFour {
            at.mover().press(&hand, "Red").await;
        }
        at.next()
            .press(&game.hand(at.next()).await, &format!("Accept {sum}"))
            .await;
        assert_eq!(
            game.position().await.count(at.next()),
            at.count(at.next()) + sum
        );
        game.close().await;
    }
    finish(world).await;
}

#[tokio::test]
async fn a_seven_swaps_hands_and_a_zero_passes_them_on() {
    let world = World::start().await;
    let game = Game::under(&world, THREE, &["seven-zero"]).await;
    let at = game.reach(can_play(Rank::Number(7))).await;
    let choice = game
        .play(at.mover(), a(Rank::Number(7), &at.round).unwrap())
        .await;
    let Move::Swap(other) = options(&game.position().await.round)[0] else {
        panic!("no swap is offered")
    };
    at.mover().press(&choice, &choice.buttons()[0].label).await;
    assert_eq!(
        game.position().await.cards(at.mover()),
        at.cards(at.at(other))
    );

    let at = game.reach(can_play(Rank::Number(0))).await;
    game.play(at.mover(), a(Rank::Number(0), &at.round).unwrap())
        .await;
    let after = game.position().await;
    assert_eq!(after.cards(after.next()), at.cards(at.next()));
    finish(world).await;
}

fn jumper(round: &Round) -> Option<Seat> {
    let table = round.table();
    let has_twin = |&seat: &Seat| round.legal_moves(seat).contains(&Move::Play(table.top));
    table
        .seated
        .iter()
        .filter(|&seat| seat != table.turn && round.view(seat).hand().len() > 2)
        .find(has_twin)
}

#[tokio::test]
async fn of_jump_ins_and_a_turn_at_once_only_one_is_played() {
    let world = World::start().await;
    let game = Game::under(&world, THREE, &["jump-in"]).await;
    let is_open = |it: &Round| {
        can_play_a_number(it)
            && jumper(it).is_some()
            && matches!(it.table().top.rank(), Rank::Number(_))
    };
    let at = game.reach(is_open).await;
    let (jumper, twin) = (
        at.at(jumper(&at.round).unwrap()),
        Move::Play(at.round.table().top),
    );
    game.play(jumper, twin).await;
    assert_eq!(game.position().await.count(jumper), at.count(jumper) - 1);

    game.reach(is_open).await;
    let mut presses = Vec::new();
    for (member, step) in [
        (jumper, twin),
        (jumper, twin),
        (at.mover(), a_number(&at.round).unwrap()),
    ] {
        let hand = game.hand(member).await;
        presses.push((member, hand.the_button(&label(step)).custom_id, hand));
    }
    let press =
        |(member, id, hand): &(Member<'_>, String, Message)| member.unhurried().forge(hand, id);
    world
        .replies(&Vec::from_iter(presses.iter().map(press)))
        .await;
    let after = game.position().await;
    assert_eq!(
        after.count(jumper) + after.count(at.mover()),
        at.count(jumper) + at.count(at.mover()) - 1
    );
    game.assert_turn(after.mover()).await;
    finish(world).await;
}

#[tokio::test]
async fn the_other_house_rules_change_what_is_offered() {
    let world = World::start().await;
    let game = Game::under(&world, TWO, &["free-wild-four", "must-play", "auto-uno"]).await;
    let at = game.reach(can_bluff).await;
    let hand = game.hand(at.mover()).await;
    assert_eq!(
        (
            offers(&hand, "Draw"),
            hand.button("UNO"),
            hand.button("Catch")
        ),
        (false, None, None)
    );
    play_wild_four(game, &at).await;
    assert_eq!(
        game.position().await.count(at.next()),
        at.count(at.next()) + 4
    );
    game.close().await;

    let game = Game::under(&world, TWO, &["no-challenge", "draw-to-match"]).await;
    let holds_four = |it: &Round| it.view(it.table().turn).hand().count(Card::WILD_FOUR) > 0;
    let at = game
        .reach(|it| is_plain(it) && holds_four(it) && holds_the_color(it))
        .await;
    assert_eq!(game.hand(at.mover()).await.button("Wild +4"), None);
    for _ in 0..4 {
        let mover = game.position().await.mover();
        mover
            .press(&game.play(mover, Move::Draw).await, "Pass")
            .await;
    }
    let after = game.position().await;
    assert!(
        after.count(at.mover()) + after.count(at.next())
            > at.count(at.mover()) + at.count(at.next()) + 4
    );
    finish(world).await;
}

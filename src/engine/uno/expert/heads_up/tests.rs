use super::{
    style::Style,
    weights::{LEARNED, Weights},
    *,
};
use crate::engine::uno::expert::clues::{Clue, KNOWN_RULES};
use crate::engine::uno::{Chance, Hand, Round, Setup, piles::shuffle};

fn cards(text: &str) -> impl Iterator<Item = Card> {
    text.split_whitespace().map(|card| card.parse().unwrap())
}

/// Player 0 is to play on a red 5.
fn position(own: &str, other: &str) -> Game<'static> {
    Game {
        players: [own, other].map(|hand| Player::new(Holding::of(cards(hand)))),
        turn: 0,
        top: "R5".parse().unwrap(),
        color: Color::Red,
        naming: false,
        discards: Discards::default(),
        stock: &[],
        rng: FastRng::new(1, 0),
    }
}

/// The rounds that the policy wins out of 400, against a careless player.
fn wins(weights: &Weights) -> usize {
    let mut rng = FastRng::new(1, 0);
    let results = std::iter::repeat_with(|| {
        let mut deck = Card::DECK;
        shuffle(&mut deck, &mut rng);
        let mut game = training::deal(&deck, &mut rng)?;
        while !game.is_over() {
            let step = match game.turn {
                0 => policy::choose(&weights.policy, &game),
                _ => Style::Careless.choose(&mut game),
            };
            game.make(step);
        }
        Some(game.turn == 0)
    });
    results.flatten().take(400).filter(|&won| won).count()
}

/// How many of 400 hands, dealt after these clues, have any of `kinds`.
fn hands_with(kinds: Kinds, clues: &[Clue]) -> usize {
    let mut unseen = Hand::EMPTY;
    Card::DECK.into_iter().for_each(|card| unseen.add(card));
    let mut rng = FastRng::new(1, 0);
    let mut dealer = Dealer::new(clues, &unseen, &mut rng);
    let hands = (0..400).map(|_| dealer.deal(&mut Vec::new(), &mut rng).1);
    hands
        .filter(|hand| !hand.kinds.and(kinds).is_empty())
        .count()
}

/// A play on a red card.
fn chose(card: &str) -> Clue {
    Clue::Chose {
        card: card.parse().unwrap(),
        fitting: Kinds::of_color(Color::Red).or(Kinds::WILDS),
        pressed: false,
    }
}

#[test]
fn the_quick_game_follows_the_rules() {
    let setup = Setup {
        rules: KNOWN_RULES.into_iter().collect(),
        ..Setup::new(2)
    };
    for seed in 0..40 {
        let mut rng = FastRng::new(seed, 0);
        let mut round = Round::deal(setup, &mut rng).unwrap();
        let Some(color) = round.table.color else {
            continue;
        };
        let mut game = Game {
            players: [0, 1].map(|seat| Player::new(Holding::of(round.hands[seat].cards()))),
            turn: round.table.turn.index(),
            top: round.table.top,
            color,
            ..position("", "")
        };
        while round.outcome().is_none() && round.stock().len() > 4 {
            let seat = round.table.turn;
            let mut moves: Vec<_> = game.options().collect();
            moves.extend(moves.is_empty().then_some(Move::Draw));
            assert_eq!(
                (game.turn, &moves),
                (seat.index(), &round.legal_moves(seat))
            );

            let step = moves[rng.below(moves.len() as u32) as usize];
            // A drawn card comes off the mover's end, and a penalty off the other.
            let mut stock: Vec<_> = round.stock().take(5).collect();
            stock[usize::from(step == Move::Draw)..].reverse();
            if game.turn == 1 {
                stock.reverse();
            }
            let mut after = Game {
                stock: &stock,
                ..game
            };
            round.play(seat, step, &mut rng).unwrap();
            if let Some(card) = round.view(seat).drawn() {
                round.play(seat, Move::Play(card), &mut rng).unwrap();
            }
            after.make(step);
            game = Game {
                stock: &[],
                ..after
            };
            assert_eq!(game.is_over(), round.outcome().is_some());
        }
    }
}

#[test]
fn the_endgame_finds_the_one_order_that_goes_out() {
    let winning = |own| endgame::winning_move(&position(own, "G1")).map(|it| it.to_string());
    assert_eq!(winning("RS RR BR B3").as_deref(), Some("RS"));
    assert_eq!(winning("W4 RD Y3").as_deref(), Some("RD"));
    assert_eq!(winning("RS B3"), None);
    assert_eq!(winning("RS W R3"), None);
}

#[test]
fn the_learned_policy_beats_careless_play() {
    assert!(wins(&LEARNED) > 260);
}

#[test]
fn the_learned_value_knows_who_leads() {
    let chance = |own, other| value::chance(&LEARNED.value, &value::inputs(&position(own, other)));
    assert!(chance("R1 W", "G1 G2 B3 B4 Y7 Y8") > 0.8);
    assert!(chance("G1 G2 B3 B4 Y7 Y8", "R1 W") < 0.2);
}

#[test]
fn training_follows_its_seed_and_fits_the_stored_weights() {
    let trained = train(1, 1);
    assert!(trained == train(1, 1) && trained != train(1, 2));
    assert_eq!(trained.len(), include_bytes!("weights.bin").len());
}

#[test]
fn a_wild_tells_of_a_missing_color_unless_its_player_is_careless() {
    let red = Kinds::of_color(Color::Red);
    let dealt = [Clue::Gained(Kinds::ALL); 6];
    let unprompted = hands_with(red, &dealt[1..]);
    let after_wild = [&dealt[..], &[chose("W")]].concat();
    assert!(hands_with(red, &after_wild) < unprompted * 2 / 3);

    // Each time, a red card that was there all along followed the wild.
    let wasteful = [
        Clue::Gained(Kinds::WILDS),
        Clue::Gained(red),
        chose("W"),
        chose("R1"),
    ];
    let after_waste = [&wasteful[..], &wasteful, &after_wild].concat();
    assert!(hands_with(red, &after_waste) > hands_with(red, &after_wild));
}

#[test]
fn a_named_color_is_likely_held_and_a_lacked_one_is_not() {
    let blue = Kinds::of_color(Color::Blue);
    let after = |clue| hands_with(blue, &[Clue::Gained(Kinds::ALL), clue]);
    assert!(after(Clue::Named(Color::Blue)) > 240);
    assert_eq!(after(Clue::Lacked(blue)), 0);
}

use super::*;

/// Counts its picks, and leaves every shuffled list as it was.
struct NoShuffle(u32);

impl Chance for NoShuffle {
    fn below(&mut self, n: u32) -> u32 {
        self.0 += 1;
        n - 1
    }
}

fn dealt_with_first(rank: Rank) -> Game {
    let deal = |seed| Round::deal(Setup::new(3), &mut FastRng::new(seed, 0)).unwrap();
    let round = (0..1_000)
        .map(deal)
        .find(|it| it.table.top.rank() == rank)
        .unwrap();
    Game {
        round,
        ..game("", "R1 | R1")
    }
}

#[test]
fn the_deck_has_108_cards_worth_1240_points() {
    let deck = hand(&Card::DECK.map(|card| card.to_string()).join(" "));
    assert_eq!((deck.len(), deck.points()), (108, 1_240));
    let copies = cards("R0 G1 B9 YS YR YD W W4")
        .into_iter()
        .map(|card| deck.count(card));
    assert_eq!(copies.collect::<Vec<_>>(), [1, 2, 2, 2, 2, 2, 4, 4]);
}

#[test]
fn the_deal_uses_chance_as_documented() {
    let mut chance = NoShuffle(0);
    let round = Round::deal(Setup::new(2), &mut chance).unwrap();
    assert_eq!(
        round.hands,
        [hand("W4 W4 W4 W4 W W W"), hand("W BD BD BR BR BS BS")]
    );
    assert_eq!((round.table.top, chance.0), (cards("B9")[0], 107));
}

#[test]
fn the_first_card_takes_effect() {
    dealt_with_first(Rank::Number(7))
        .awaits(0, Phase::Play)
        .holds(&[7, 7, 7]);
    dealt_with_first(Rank::Skip)
        .awaits(1, Phase::Play)
        .holds(&[7, 7, 7]);
    dealt_with_first(Rank::DrawTwo)
        .awaits(1, Phase::Play)
        .holds(&[9, 7, 7]);
    let reversed = dealt_with_first(Rank::Reverse);
    reversed
        .awaits(2, Phase::Play)
        .then("2 timeout")
        .awaits(1, Phase::Play);
    let wild = dealt_with_first(Rank::Wild);
    wild.awaits(0, Phase::Color)
        .then("0 color:G")
        .awaits(0, Phase::Play);
    wild.then("0 leave")
        .awaits(1, Phase::Color)
        .then("1 timeout")
        .awaits(1, Phase::Play);
}

#[test]
fn a_wild_four_never_opens_even_when_the_deal_empties_the_deck() {
    let Game {
        mut round, mut rng, ..
    } = game("", "R1 | R1").stock("W4 W4");
    assert_eq!(round.piles.turn_first_card(&mut rng), None);
    for (players, cards) in [(2, 53), (3, 35), (4, 26), (4, 7)] {
        for _ in 0..300 {
            let round = Round::deal(
                Setup {
                    cards,
                    ..Setup::new(players)
                },
                &mut rng,
            )
            .unwrap();
            assert_ne!(round.table.top, Card::WILD_FOUR);
        }
    }
}

#[test]
fn a_card_must_match_color_or_rank() {
    let start = game("", "R1 G5 G6 W | R2 R3");
    let moves = start.round.legal_moves(Seat(0));
    assert_eq!(
        moves,
        ["R1", "G5", "W", "draw"].map(|it| it.parse().unwrap())
    );
    start
        .refuses("0 G6", Illegal::DoesNotFit)
        .refuses("0 R2", Illegal::NotInHand)
        .refuses("0 pass", Illegal::PlayOrDraw)
        .refuses("1 R2", Illegal::NotYourTurn)
        .refuses("200 draw", Illegal::NotSeated);
    start.then("0 W").refuses("0 R1", Illegal::ColorPending);
    start
        .then("0 W, 0 color:G")
        .refuses("1 R2", Illegal::DoesNotFit);
}

#[test]
fn a_drawn_card_is_played_or_kept_within_one_turn() {
    let start = game("", "R1 G6 | R2 R3");
    start.then("0 draw").awaits(1, Phase::Play).holds(&[3, 2]);
    let drawn = start.stock("R9").then("0 draw");
    drawn
        .awaits(0, Phase::Drawn)
        .refuses("0 R1", Illegal::AlreadyDrew);
    assert_eq!(drawn.round.view(Seat(0)).drawn(), Some(cards("R9")[0]));
    assert_eq!(drawn.round.view(Seat(1)).drawn(), None);
    drawn.then("0 pass").awaits(1, Phase::Play).holds(&[3, 2]);
    assert_eq!(drawn.then("0 R9").holds(&[2, 2]).round.table.turns, 1);
}

#[test]
fn action_cards_move_the_turn() {
    let three = game("", "RS RR RD | G1 | G2");
    assert_eq!(
        three.then("0 RS").awaits(2, Phase::Play).last.skipped,
        Some(Seat(1))
    );
    assert!(three.then("0 RR").awaits(2, Phase::Play).last.reversed);
    let drew = three
        .then("0 RD")
        .awaits(2, Phase::Play)
        .holds(&[2, 3, 1])
        .last
        .penalty;
    assert_eq!(
        drew,
        Some(Drew {
            seat: Seat(1),
            cards: 2
        })
    );
    three.then("2 leave, 0 RR").awaits(0, Phase::Play);
    game("", "RR R1 | G1").then("0 RR").awaits(0, Phase::Play);
}

#[test]
fn a_challenge_is_judged_on_the_hand_and_color_at_the_time() {
    let bluff = game("", "W4 R1 G1 | G2 | G3").then("0 W4, 0 color:B");
    bluff
        .then("1 accept")
        .awaits(2, Phase::Play)
        .holds(&[2, 5, 1]);
    let caught = bluff.then("1 challenge");
    caught.awaits(1, Phase::Play).holds(&[6, 1, 1]);
    assert_eq!(caught.last.challenge.unwrap().hand, hand("R1 G1"));

    // Neither the matching rank, nor the color named, nor red cards drawn later make it a bluff.
    let honest = game("", "W4 G5 | G2 | G3").stock(&"R1 ".repeat(8));
    let cleared = honest.then("0 W4, 0 color:G, 2 catch, 1 challenge");
    cleared.awaits(2, Phase::Play).holds(&[3, 7, 1]);
    assert_eq!(cleared.last.challenge.unwrap().hand, hand("G5"));
}

#[test]
fn an_uncalled_uno_can_be_caught_until_the_next_player_acts() {
    let start = game("", "R1 R2 | G1 G2 G3 | G4");
    start
        .refuses("1 uno", Illegal::NothingToCall)
        .refuses("1 catch", Illegal::NobodyToCatch);
    let silent = start.then("0 R1");
    silent.refuses("0 catch", Illegal::NobodyToCatch);
    silent
        .then("2 catch")
        .holds(&[3, 3, 1])
        .refuses("1 catch", Illegal::NobodyToCatch);
    for safe in [
        "0 uno, 0 R1",
        "0 R1, 0 uno",
        "0 R1, 1 G1",
        "0 R1, 1 timeout",
    ] {
        start.then(safe).refuses("2 catch", Illegal::NobodyToCatch);
    }
    assert_eq!(start.then("0 uno, 0 draw").round.table.called, Seats::NONE);
}

#[test]
fn the_winner_scores_the_other_hands_after_a_last_draw_card() {
    game("", "R1 | G7 GS | W")
        .then("0 R1")
        .ended(Ending::WentOut, &[0], 77);
    game("stacking", "RD | GD")
        .then("0 RD")
        .ended(Ending::WentOut, &[0], 20 + 2 * 9);
    let over = game("", "W4 | G1").then("0 W4");
    over.refuses("1 challenge", Illegal::RoundOver)
        .ended(Ending::WentOut, &[0], 1 + 4 * 9);
}

#[test]
fn an_empty_stock_is_refilled_from_under_the_top_card() {
    let short = game("", "RD G1 G2 | G3").stock("").then("0 RD");
    assert_eq!(short.round.hands[1], hand("G3 R5"));
    assert_eq!(short.last.penalty.unwrap().cards, 1);
    assert_eq!(
        short.then("0 draw").awaits(1, Phase::Play).last.drew,
        Some(0)
    );
}

#[test]
fn without_progress_the_lowest_hands_win() {
    let stuck = game("", "G1 G2 | GS | B3").stock("").then("0 draw, 1 draw");
    stuck
        .awaits(2, Phase::Play)
        .then("2 draw")
        .ended(Ending::NoProgress, &[0, 2], 10);
    let mut long = game("", "R1 G2 | GS");
    long.round.table.turns = 1_998;
    long.then("0 R1")
        .awaits(1, Phase::Play)
        .then("1 draw")
        .ended(Ending::NoProgress, &[0], 29);
}

#[test]
fn a_time_out_makes_the_safe_move() {
    let start = game("", "W4 G1 G2 Y1 R1 | G3 | G4").stock("R9 B1 B1 B1");
    start
        .then("0 timeout")
        .awaits(1, Phase::Play)
        .holds(&[6, 1, 1]);
    start.refuses("1 timeout", Illegal::NotYourTurn);
    let named = start.then("0 W4, 0 timeout");
    assert_eq!(named.round.table.color, Some(Color::Green));
    named
        .awaits(1, Phase::Penalty)
        .then("1 timeout")
        .awaits(2, Phase::Play)
        .holds(&[4, 5, 1]);
}

#[test]
fn a_player_can_leave_in_any_phase() {
    let start = game("", "W4 R1 G1 G2 | Y1 Y1 | Y3").stock("R9 B1 B1 B1");
    let gone = start.then("1 leave");
    gone.awaits(0, Phase::Play)
        .refuses("1 leave", Illegal::NotSeated);
    assert_eq!(gone.round.piles.stock, cards("Y1 Y1 B1 B1 B1 R9"));
    gone.then("0 leave").ended(Ending::LastSeated, &[2], 0);
    start.then("0 leave").awaits(1, Phase::Play);
    start.then("0 draw, 0 leave").awaits(1, Phase::Play);

    let naming = start.then("0 W4, 0 leave");
    assert_eq!(
        naming.awaits(2, Phase::Play).holds(&[0, 6, 1]).last.named,
        Some(Color::Green)
    );
    let pending = start.then("0 W4, 0 color:G");
    pending
        .then("1 leave")
        .awaits(2, Phase::Play)
        .holds(&[3, 0, 1]);
    pending.then("2 leave, 1 challenge").holds(&[7, 2, 0]);
    let accused_left = pending.then("0 leave");
    accused_left
        .refuses("1 challenge", Illegal::NothingToChallenge)
        .then("1 accept")
        .holds(&[0, 6, 1]);
}

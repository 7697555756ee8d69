use super::*;

#[test]
fn free_wild_four_and_no_challenge_leave_nothing_to_challenge() {
    let hands = "W4 R1 R2 | G1 | G2";
    game("no-challenge", hands).refuses("0 W4", Illegal::HoldsColor);
    for (rules, hands) in [
        ("free-wild-four", hands),
        ("no-challenge", "W4 G5 G6 | G1 | G2"),
    ] {
        game(rules, hands)
            .then("0 W4, 0 color:G")
            .awaits(2, Phase::Play)
            .holds(&[2, 5, 1]);
    }
    let stacked = game("free-wild-four,stacking", hands).then("0 W4, 0 color:G");
    stacked.refuses("1 challenge", Illegal::NothingToChallenge);
}

#[test]
fn stacking_passes_the_sum_on_its_own_kind() {
    let start = game("stacking", "RD G1 | GD W4 R1 | G3").then("0 RD");
    start
        .refuses("1 W4", Illegal::PenaltyPending)
        .refuses("1 draw", Illegal::PenaltyPending);
    start
        .then("1 GD, 2 accept")
        .awaits(0, Phase::Play)
        .holds(&[1, 2, 5]);
    game("stacking", "RD G1 | GD | G3")
        .then("0 RD, 1 GD")
        .ended(Ending::WentOut, &[1], 40);
}

#[test]
fn stack_any_passes_it_on_either_kind() {
    let stack = game("stack-any", "RD G1 | W4 G2 | YD G3").then("0 RD, 1 W4, 1 color:G, 2 YD");
    stack.refuses("0 challenge", Illegal::NothingToChallenge);
    stack
        .then("0 accept")
        .awaits(1, Phase::Play)
        .holds(&[9, 1, 1]);
}

#[test]
fn only_the_latest_wild_four_of_a_stack_is_challenged() {
    let start = game("stacking", "W4 R1 | W4 G1 | Y1");
    let guilty = start.then("0 W4, 0 color:G, 1 W4, 1 color:B, 2 challenge");
    guilty.awaits(2, Phase::Play).holds(&[1, 9, 1]);
    let innocent = start.then("0 W4, 0 color:Y, 1 W4, 1 color:B, 2 challenge");
    innocent.awaits(0, Phase::Play).holds(&[1, 1, 11]);
}

#[test]
fn draw_to_match_stops_at_a_match_or_when_nothing_is_left() {
    let start = || game("draw-to-match", "G1 | G2");
    start()
        .stock("B1 B2 R3 B4")
        .then("0 draw")
        .awaits(0, Phase::Drawn)
        .holds(&[4, 1]);
    start()
        .stock("B1 B2")
        .then("0 draw")
        .awaits(1, Phase::Play)
        .holds(&[3, 1]);
}

#[test]
fn a_seven_swaps_and_clears_an_uncalled_uno() {
    let choosing = game("seven-zero", "R7 G1 | Y1 Y2 Y3 | B1 B2").then("0 R7");
    choosing
        .refuses("0 swap:0", Illegal::SwapPending)
        .refuses("0 swap:3", Illegal::SwapPending)
        .refuses("1 catch", Illegal::NobodyToCatch);
    let swapped = choosing.then("0 swap:1");
    swapped
        .awaits(1, Phase::Play)
        .holds(&[3, 1, 2])
        .refuses("2 catch", Illegal::NobodyToCatch);
    choosing.then("0 timeout").holds(&[2, 3, 1]);
    choosing
        .then("0 leave")
        .awaits(1, Phase::Play)
        .holds(&[0, 3, 2]);
    choosing
        .then("1 leave")
        .refuses("0 swap:1", Illegal::SwapPending);
    game("seven-zero", "R7 G1 | Y1 Y2")
        .then("0 R7")
        .awaits(1, Phase::Play)
        .holds(&[2, 1]);
}

#[test]
fn a_zero_passes_hands_in_the_direction_of_play() {
    let mut start = game("seven-zero", "R0 G1 | Y1 Y2 | B1 B2 B3 | W W W W");
    start
        .then("0 R0")
        .holds(&[4, 1, 2, 3])
        .refuses("2 catch", Illegal::NobodyToCatch);
    start.then("2 leave, 0 R0").holds(&[4, 1, 0, 2]);
    start.round.table.direction = Direction::Backward;
    start.then("0 R0").holds(&[2, 3, 4, 1]);
}

#[test]
fn a_last_seven_or_zero_wins_without_swapping() {
    for card in ["R7", "R0"] {
        let start = game("seven-zero", &format!("{card} | Y1 | Y2"));
        start
            .then(&format!("0 {card}"))
            .ended(Ending::WentOut, &[0], 3);
    }
}

#[test]
fn a_twin_jumps_in_and_play_goes_on_from_there() {
    let hands = "G1 G2 | G5 G3 | R5 G4 | G6";
    game("", hands).refuses("2 R5", Illegal::NotYourTurn);
    let start = game("jump-in", hands);
    start
        .refuses("1 G5", Illegal::NotYourTurn)
        .refuses("1 R5", Illegal::NotInHand);
    assert!(start.then("2 R5").awaits(3, Phase::Play).last.jumped_in);
}

#[test]
fn nobody_jumps_in_with_a_wild_or_while_something_is_pending() {
    let start = game("jump-in,stacking,seven-zero", "W RD R7 | G1 | W RD R7 R5").stock("R9");
    for (script, jump) in [
        ("0 W", "2 W"),
        ("0 W, 0 color:R", "2 W"),
        ("0 RD", "2 RD"),
        ("0 R7", "2 R7"),
        ("0 draw", "2 R5"),
    ] {
        start.then(script).refuses(jump, Illegal::NotYourTurn);
    }
}

#[test]
fn must_play_forbids_drawing_and_passing_and_a_time_out_plays() {
    let holding = game("must-play", "R1 W4 G2 | G3");
    holding.refuses("0 draw", Illegal::MustPlay);
    assert_eq!(holding.then("0 timeout").last.played, Some(cards("R1")[0]));
    let drawing = game("must-play", "G1 G2 | G3").stock("W");
    drawing.then("0 draw").refuses("0 pass", Illegal::MustPlay);
    let report = drawing
        .then("0 timeout")
        .awaits(1, Phase::Play)
        .last
        .clone();
    assert_eq!(
        (report.drew, report.played, report.named),
        (Some(1), Some(Card::WILD), Some(Color::Green))
    );
}

#[test]
fn auto_uno_leaves_nothing_to_call_or_catch() {
    let start = game("auto-uno", "R1 R2 | G1");
    start
        .refuses("0 uno", Illegal::NothingToCall)
        .then("0 R1")
        .refuses("1 catch", Illegal::NobodyToCatch);
}

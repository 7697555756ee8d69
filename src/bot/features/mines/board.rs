//! The board, in play and at its end.

use super::{Click, grid};
use crate::bot::kit::confirm::Confirmation;
use crate::bot::kit::{proof, refill};
use crate::casino::mines::{Board, End, Rebet};
use crate::discord::{Button, Card, Style, Tone, markdown};
use crate::engine::coins::Coins;
use crate::engine::mines::{Cap, Move, Multiplier, Outcome};
use crate::text;
use crate::words::{Words, say};

/// A longer name would wrap the title.
const LONGEST_NAME: usize = 20;

pub fn view(words: Words, player: &str, board: &Board) -> Card {
    match &board.end {
        Some(end) => grid::under(result(words, player, board, end), words, board)
            .buttons(next_steps(words, board, end)),
        None => in_play(words, player, board).buttons(moves(words, board)),
    }
}

pub fn still_open(words: Words, player: &str, open: &Board) -> Card {
    view(words, player, open).with_text(say!(words, mines_still_open))
}

pub fn refilled(words: Words, player: &str, board: &Board) -> Card {
    let (card, balance) = (view(words, player, board), board.purse.balance);
    match balance < Coins::GRANT && board.end.is_some() {
        true => card.with_text(say!(words, coins_refilled_less, balance = balance)),
        false => card,
    }
}

pub fn asking_to_give_up(words: Words, player: &str, open: &Board) -> Card {
    let give_up = Click::Play(open.id, open.step, Move::GiveUp);
    let keep = Button::new(say!(words, mines_keep_playing), Click::Show(open.id));
    Confirmation {
        question: say!(words, mines_ask_to_give_up, bet = open.bet),
        go_ahead: Button::new(say!(words, mines_give_up_for_good), give_up),
        keep: Some(keep.style(Style::Primary)),
    }
    // The question moves the grid, and a second tap must not land on a live cell.
    .over(in_play(words, player, open).with_buttons_disabled())
}

fn name(player: &str) -> String {
    markdown::escape(&text::shorten(player, LONGEST_NAME))
}

/// It has the same lines at each step, so that the grid stays where it is.
fn in_play(words: Words, player: &str, board: &Board) -> Card {
    let round = &board.round;
    let pays = |at: Multiplier| at.on(board.bet).settle(board.purse.fraction).0;
    let next = Vec::from_iter(
        round
            .risky_cells()
            .map(|it| pays(round.multiplier_if_safe(it))),
    );
    let [least, most] =
        [next.iter().min(), next.iter().max()].map(|it| it.copied().unwrap_or_default());
    let mut lines = vec![
        say!(
            words,
            mines_bet,
            bet = board.bet.0,
            hazards = u8::from(board.hazards)
        ),
        match round.check(Move::Collect) {
            Ok(()) => say!(words, mines_collect_pays, amount = pays(round.multiplier())),
            Err(_) => say!(words, mines_open_first),
        },
        say!(words, mines_next),
        match most {
            _ if least == most => say!(words, mines_next_exactly, amount = most),
            Coins(1_000_000..) => say!(words, mines_next_most, most = most),
            _ => say!(words, mines_next_range, least = least.0, most = most),
        },
        markdown::small(say!(words, mines_legend)),
    ];
    if board.cap != Cap::default() {
        lines.push(markdown::small(say!(
            words,
            mines_cap,
            cap = words.figure(board.cap)
        )));
    }
    lines.push(markdown::small(say!(
        words,
        mines_locked,
        hash = board.commitment.to_string()
    )));
    let card = Card::titled(say!(words, mines_title, name = name(player)));
    grid::under(card.body(lines.join("\n")), words, board)
}

fn moves(words: Words, board: &Board) -> [Button; 4] {
    let (id, step) = (board.id, board.step);
    [
        Button::new(
            say!(words, mines_collect),
            Click::Play(id, step, Move::Collect),
        )
        .style(Style::Primary)
        .disabled(board.round.check(Move::Collect).is_err()),
        Button::new(say!(words, mines_random), Click::Random(id, step)),
        Button::new(say!(words, mines_give_up), Click::AskToGiveUp(id)),
        Button::new("↔️", Click::Narrow(id, !board.narrow_grid)),
    ]
}

fn result(words: Words, player: &str, board: &Board, end: &End) -> Card {
    let (name, paid, net) = (name(player), end.paid, end.paid - board.bet);
    let (title, how) = match board.round.outcome() {
        Some(Outcome::Collected) => (say!(words, mines_collected, name = name, paid = paid), None),
        Some(Outcome::SelfCollected) => (
            say!(words, mines_cleared, name = name),
            Some(say!(words, mines_was_cleared, paid = paid)),
        ),
        Some(Outcome::Hit(_)) => (say!(words, mines_hit, name = name), None),
        Some(Outcome::GaveUp) | None => (say!(words, mines_gave_up, name = name), None),
    };
    let multiplier = words.figure(board.round.multiplier());
    let lines = how.into_iter().chain([
        match paid {
            Coins(0) => say!(words, mines_loss, net = words.signed(net)),
            _ => say!(
                words,
                mines_gain,
                net = words.signed(net),
                bet = board.bet,
                multiplier = multiplier
            ),
        },
        say!(words, mines_balance, balance = board.purse.balance),
        proof::record_line(words, end.record),
    ]);
    let tone = if paid == Coins(0) {
        Tone::BAD
    } else {
        Tone::GOOD
    };
    Card::titled(title)
        .tone(tone)
        .body(Vec::from_iter(lines).join("\n"))
}

fn next_steps(words: Words, board: &Board, end: &End) -> impl Iterator<Item = Button> {
    let always = [
        Button::new(
            say!(words, mines_again),
            Click::Again(board.id, Rebet::Same),
        )
        .style(Style::Primary),
        Button::new(say!(words, mines_change), Click::AskForBet(board.id)),
        Button::new(say!(words, mines_odds), Click::Odds),
        proof::button(words, end.record),
    ];
    always
        .into_iter()
        .chain(refill::button(words, board.purse, Click::Refill(board.id)))
}

//! The board, in play and at its end, and the answers to a bet that cannot be taken.

use super::Click;
use crate::bot::kit::confirm::Confirmation;
use crate::bot::kit::{Request, proof, refill};
use crate::casino::Act;
use crate::casino::coins::Purse;
use crate::casino::mines::{Board, End, Rebet, Refusal};
use crate::discord::{Audience, Button, Card, Style, Tone, markdown};
use crate::engine::coins::Coins;
use crate::engine::mines::{Cell, Illegal, Move, Outcome};
use crate::input::bet::BadAmount;
use crate::text;

pub fn board(player: &Act, board: &Board) -> Card {
    match &board.end {
        Some(end) => {
            with_grid(ended(player, board, end), board).buttons(next_round_buttons(board, end))
        }
        None => with_grid(in_play(player, board), board).buttons([
            collect_button(board),
            Button::new("Give up", Click::AskToGiveUp(board.id)),
        ]),
    }
}

pub fn still_open(player: &Act, open: &Board) -> Card {
    board(player, open).with_text("This round is still open, so no new bet was taken.")
}

pub fn asking_to_give_up(player: &Act, open: &Board) -> Card {
    if open.end.is_some() {
        return board(player, open);
    }
    let question = format!(
        "**Give up this round?** You get nothing back, and your bet of {} is lost.",
        open.bet
    );
    let give_up = Click::Play(open.id, open.step, Move::GiveUp);
    Confirmation {
        question,
        go_ahead: Button::new("Give up for good", give_up),
        keep: Some(Button::new("Keep playing", Click::Show(open.id)).style(Style::Primary)),
    }
    .over(with_grid(in_play(player, open), open))
}

fn heading(player: &Act, board: &Board) -> String {
    format!(
        "{} bet **{}**, with {}.",
        markdown::member(player.member),
        board.bet,
        board.hazards
    )
}

fn in_play(player: &Act, board: &Board) -> Card {
    let round = &board.round;
    let mut lines = vec![
        heading(player, board),
        format!(
            "Return now: **{:.2} coins** ({})",
            round.return_on(board.bet),
            round.multiplier()
        ),
    ];
    let open_check = |cell| round.check(Move::Open(cell));
    if round.opened().is_empty() {
        lines.push("Each cell shows its chance of being safe. Riskier cells pay more.".into());
    }
    if Cell::all().any(|cell| open_check(cell).is_ok() && round.chance(cell).is_certain()) {
        lines.push("A 100% cell is certainly safe, and leaves the return as it is.".into());
    }
    if Cell::all().any(|cell| matches!(open_check(cell), Err(Illegal::AboveCap(_)))) {
        lines.push(format!(
            "Greyed-out cells would pass this round's cap of {}.",
            board.cap
        ));
    }
    lines.push(format!("-# Seed's hash: `{}`", board.commitment));
    Card::titled("Mines").body(lines.join("\n"))
}

fn ended(player: &Act, board: &Board, end: &End) -> Card {
    let multiplier = board.round.multiplier();
    let (title, color) = match board.round.outcome() {
        Some(Outcome::Hit(cell)) => (format!("💥 Cell {cell} was a hazard"), Tone::BAD),
        Some(Outcome::Collected) => (format!("💰 Collected at {multiplier}"), Tone::GOOD),
        Some(Outcome::SelfCollected) => (
            format!("🏆 No risk left to take: collected at {multiplier}"),
            Tone::GOOD,
        ),
        Some(Outcome::GaveUp) | None => ("🏳️ You gave up".into(), Tone::BAD),
    };
    let lines = [
        heading(player, board),
        format!(
            "Paid: **{}** ({})",
            end.paid,
            (end.paid - board.bet).signed()
        ),
        format!("Fraction carried to the next payout: {}", end.carried),
        format!("Balance: **{}**", board.purse.balance),
        format!(
            "Hazards: {}",
            text::list(board.round.layout().unwrap_or_default().iter())
        ),
        format!("-# Seed's hash: `{}`", board.commitment),
        format!("-# Seed: `{}`", end.seed.reveal()),
        proof::record_line(end.record),
    ];
    Card::titled(title).tone(color).body(lines.join("\n"))
}

fn with_grid(card: Card, board: &Board) -> Card {
    let cells: Vec<_> = Cell::all().map(|cell| cell_button(board, cell)).collect();
    cells
        .chunks(4)
        .fold(card, |card, row| card.buttons(row.to_vec()))
}

fn cell_button(board: &Board, cell: Cell) -> Button {
    let (round, open) = (&board.round, Move::Open(cell));
    let base = Button::new(cell.to_string(), Click::Play(board.id, board.step, open))
        .disabled(round.check(open).is_err());
    match round.layout() {
        // Figure spaces keep it about as wide as it was, so that the columns stay in line.
        None if round.opened().contains(cell) => base
            .label(format!("{cell}\u{2007}\u{2007}"))
            .emoji('💎')
            .style(Style::Success),
        _ if round.opened().contains(cell) => base.emoji('💎').style(Style::Success),
        Some(_) if round.outcome() == Some(Outcome::Hit(cell)) => {
            base.emoji('💥').style(Style::Danger)
        }
        Some(layout) if layout.contains(cell) => base.emoji('💣').style(Style::Danger),
        Some(_) => base,
        // No emoji here: it would make a row too wide for a phone.
        None => {
            let chance = round.chance(cell);
            base.label(format!("{cell} · {chance}"))
                .style(match chance.safe {
                    0 => Style::Danger,
                    _ if chance.is_certain() => Style::Success,
                    _ => Style::Secondary,
                })
        }
    }
}

fn collect_button(board: &Board) -> Button {
    let allowed = board.round.check(Move::Collect).is_ok();
    let (paid, _) = board
        .round
        .return_on(board.bet)
        .settle(board.purse.fraction);
    let label = if allowed {
        format!("Collect {}", text::thousands(paid.0))
    } else {
        "Collect".into()
    };
    Button::new(label, Click::Play(board.id, board.step, Move::Collect))
        .style(Style::Primary)
        .disabled(!allowed)
}

fn next_round_buttons(board: &Board, end: &End) -> impl Iterator<Item = Button> {
    let again = |label, rebet| Button::new(label, Click::Again(board.id, rebet));
    let always = [
        again("Play again", Rebet::Same).style(Style::Primary),
        again("Half", Rebet::Half).disabled(board.bet == Coins::SMALLEST_BET),
        again("Double", Rebet::Double),
        proof::button(end.record),
    ];
    always.into_iter().chain(refill::button(board.purse))
}

pub fn refusal(request: &Request, refusal: Refusal) -> Card {
    let Refusal::Bet {
        asked,
        hazards,
        purse,
        largest,
    } = refusal
    else {
        return Card::text("This round is someone else's. Start your own with `/mines`.");
    };
    let cause = if asked > purse.balance || purse.balance < Coins::SMALLEST_BET {
        format!(
            "You have {}, which is not enough for that bet.",
            purse.balance
        )
    } else if asked > largest {
        format!("A bet of {asked} is above this server's largest bet.")
    } else {
        format!("A bet of {asked} is below the smallest bet.")
    };
    let nearest = asked
        .max(Coins::SMALLEST_BET)
        .min(purse.balance)
        .min(largest);
    let private = request.audience() == Audience::Member;
    let all_in = if nearest == purse.balance {
        " (all you have)"
    } else {
        ""
    };
    let offer = Button::new(
        format!("Bet {nearest}{all_in}"),
        Click::Bet {
            coins: nearest,
            hazards,
            private,
        },
    )
    .style(Style::Primary);
    let offer = (nearest >= Coins::SMALLEST_BET).then_some(offer);
    Card::text(format!("{cause} {}", allowed_bets(purse, largest)))
        .buttons(offer.or(refill::button(purse)))
}

pub fn unreadable_bet(cause: &BadAmount, purse: Purse, largest: Coins) -> Card {
    let examples = "Type a bet like `50`, `1,000`, `2.5k`, `half` or `all`.";
    let text = format!(
        "{} {}\n{examples}",
        markdown::escape(&cause.to_string()),
        allowed_bets(purse, largest)
    );
    Card::text(text).buttons(refill::button(purse))
}

fn allowed_bets(purse: Purse, largest: Coins) -> String {
    let (least, most) = (Coins::SMALLEST_BET, largest.min(purse.balance));
    let range = match purse.check_refill() {
        _ if most >= least => format!("You can bet from {} to {most}.", least.0),
        Ok(()) => format!(
            "The smallest bet is {least}, and a refill takes you back to {}.",
            Coins::GRANT
        ),
        Err(_) => {
            format!("The smallest bet is {least}; you can refill once your other game has ended.")
        }
    };
    format!("{range} Nothing was taken.")
}

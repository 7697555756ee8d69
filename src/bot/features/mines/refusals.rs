//! The answers to a bet that cannot be taken.

use super::Click;
use crate::bot::kit::{Request, refill, refusals};
use crate::casino::Result;
use crate::casino::coins::Purse;
use crate::casino::mines::Refusal;
use crate::discord::{Audience, Button, Card, Style, markdown};
use crate::engine::coins::Coins;
use crate::input::bet::BadAmount;
use crate::words::{Words, say};

pub fn refusal(request: &Request, refusal: Refusal) -> Card {
    let words = request.words();
    let Refusal::Bet {
        asked,
        hazards,
        purse,
        largest,
    } = refusal
    else {
        return Card::text(say!(words, mines_not_yours));
    };
    let cause = if asked > purse.balance || purse.balance < Coins::SMALLEST_BET {
        say!(words, mines_cannot_afford, balance = purse.balance)
    } else if asked > largest {
        say!(words, mines_above_largest, bet = asked)
    } else {
        say!(words, mines_below_smallest, bet = asked)
    };
    let coins = asked
        .max(Coins::SMALLEST_BET)
        .min(purse.balance)
        .min(largest);
    let label = match coins == purse.balance {
        true => say!(words, mines_offer_all, bet = coins),
        false => say!(words, mines_offer, bet = coins),
    };
    let private = request.audience() == Audience::Member;
    let offer = Button::new(
        label,
        Click::Bet {
            coins,
            hazards,
            private,
        },
    )
    .style(Style::Primary);
    let offer = (coins >= Coins::SMALLEST_BET).then_some(offer);
    Card::text(format!("{cause} {}", allowed_bets(words, purse, largest)))
        .buttons(offer.or(refill::button(words, purse, refill::Click::Refill)))
}

pub fn bad_hazards(words: Words, typed: &str) -> Card {
    Card::text(say!(
        words,
        mines_bad_hazards,
        typed = markdown::escape(typed)
    ))
}

pub async fn unreadable_bet(request: &Request, problem: BadAmount) -> Result<Card> {
    let (casino, act, words) = (request.casino(), &request.act, request.words());
    let purse = casino.purse(act, act.member).await?;
    let allowed = allowed_bets(words, purse, casino.settings(act.guild).await?.largest_bet);
    let cause = markdown::escape(&refusals::amount(words, problem));
    let text = format!("{cause} {allowed}\n{}", say!(words, amount_examples));
    Ok(Card::text(text).buttons(refill::button(words, purse, refill::Click::Refill)))
}

fn allowed_bets(words: Words, purse: Purse, largest: Coins) -> String {
    let (least, most) = (Coins::SMALLEST_BET, largest.min(purse.balance));
    match purse.check_refill() {
        _ if most >= least => say!(words, mines_allowed, least = least.0, most = most),
        Ok(()) => say!(words, mines_allowed_after_refill, least = least),
        Err(_) => say!(words, mines_allowed_later, least = least),
    }
}

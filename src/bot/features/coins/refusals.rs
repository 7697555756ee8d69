//! Why coins did not move.

use crate::casino::coins::Refusal;
use crate::discord::{Card, markdown};
use crate::engine::coins::Coins;
use crate::words::{Words, say};

pub fn refusal(words: Words, refusal: Refusal) -> Card {
    Card::text(match refusal {
        Refusal::EnoughToBet(balance) => say!(
            words,
            coins_enough,
            balance = balance,
            least = Coins::SMALLEST_BET.0
        ),
        Refusal::StakeInPlay(staked) => say!(words, coins_stake_in_play, staked = staked),
        Refusal::GaveTooMuch { given, until } => say!(
            words,
            coins_gave_too_much,
            given = given,
            time = markdown::relative(until)
        ),
        Refusal::Bot => say!(words, coins_bot),
        Refusal::NotAMember => say!(words, coins_stranger),
        Refusal::GiftToSelf => say!(words, coins_self),
        Refusal::GiftsOff => say!(words, coins_gifts_off),
        Refusal::NoCoins => say!(words, coins_nothing),
        Refusal::NoReason => say!(words, coins_no_reason),
        Refusal::CannotGive(balance) => say!(words, coins_cannot_give, balance = balance),
        Refusal::CannotTake(balance) => say!(words, coins_cannot_take, balance = balance),
        Refusal::TooRich => say!(words, coins_too_rich, largest = Coins::LARGEST_BALANCE),
    })
}

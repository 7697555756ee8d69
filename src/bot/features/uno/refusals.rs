//! The words for a table's refusals.

use crate::casino::uno::Refusal;
use crate::discord::{Card, markdown};
use crate::engine::coins::Coins;
use crate::engine::uno::Illegal;
use crate::text;
use crate::words::{Words, say};

pub fn refusal(words: Words, refusal: Refusal) -> Card {
    Card::text(match refusal {
        Refusal::Illegal(cause) => illegal(words, cause),
        Refusal::NoTable => say!(words, uno_no_table),
        Refusal::TableExists => say!(words, uno_table_exists),
        Refusal::NotStarted => say!(words, uno_not_started),
        Refusal::Started => say!(words, uno_started),
        Refusal::BetweenRounds => say!(words, uno_between_rounds),
        Refusal::Sealed => say!(words, uno_sealed),
        Refusal::DrandIsDown => say!(words, seal_drand_is_down),
        Refusal::Over | Refusal::Damaged => say!(words, uno_over),
        Refusal::NotSeated => say!(words, uno_not_seated),
        Refusal::TheyAreNotSeated => say!(words, uno_they_are_not_seated),
        Refusal::SeatedAlready => say!(words, uno_seated_already),
        Refusal::Full(seats) => say!(words, uno_full, seats = seats),
        Refusal::TooFewPlayers { is_staked: true } => say!(words, uno_too_few_staked),
        Refusal::TooFewPlayers { is_staked: false } => say!(words, uno_too_few),
        Refusal::NoComputer => say!(words, uno_no_computer),
        Refusal::NotTheHost(name) => {
            say!(
                words,
                uno_not_the_host,
                name = markdown::escape(&text::shorten(&name, 32))
            )
        }
        Refusal::StakeNeedsTimer => say!(words, uno_stake_needs_timer),
        Refusal::StakeBarsComputers => say!(words, uno_stake_bars_computers),
        Refusal::StakeBarsKicks => say!(words, uno_stake_bars_kicks),
        Refusal::StakeBarsPrivateThreads => say!(words, uno_stake_bars_private_threads),
        Refusal::StakeNeedsConsent => say!(words, uno_stake_needs_consent),
        Refusal::StakeOutOfRange { stake, largest } => {
            let smallest = Coins::SMALLEST_BET.0;
            say!(
                words,
                uno_stake_out_of_range,
                stake = stake,
                smallest = smallest,
                largest = largest
            )
        }
        Refusal::CannotAfford { stake, balance } => {
            say!(words, uno_cannot_afford, stake = stake, balance = balance)
        }
    })
}

/// A current hand offers only legal moves, so all but a call and a catch take a forged press.
pub fn illegal(words: Words, cause: Illegal) -> String {
    match cause {
        Illegal::NobodyToCatch => say!(words, uno_nobody_to_catch),
        Illegal::NothingToCall => say!(words, uno_nothing_to_call),
        Illegal::NotYourTurn => say!(words, uno_not_your_turn),
        _ => say!(words, uno_illegal),
    }
}

//! The words for a table's refusals.

use crate::casino::uno::Refusal;
use crate::discord::{Card, markdown};
use crate::engine::coins::Coins;

pub fn refusal(refusal: Refusal) -> Card {
    Card::text(match refusal {
        Refusal::Illegal(cause) => cause.to_string(),
        Refusal::NoTable => "There is no table in this channel. `/uno play` opens one.".into(),
        Refusal::TableExists => "This channel has a table already: `/uno table` shows it. Each thread can have one of its own.".into(),
        Refusal::NotStarted => "The game has not started yet.".into(),
        Refusal::Started => "The game has started. `/uno table` shows it, and `/uno leave` leaves it.".into(),
        Refusal::BetweenRounds => "The round is over, and the next is about to be dealt.".into(),
        Refusal::Over | Refusal::Damaged => "That game is over. `/uno play` opens a new table.".into(),
        Refusal::NotSeated => "You are not at this table. You can join its next game, or use `/uno play` in another channel.".into(),
        Refusal::TheyAreNotSeated => "That member is not at this table.".into(),
        Refusal::SeatedAlready => "You are at this table already.".into(),
        Refusal::Full(seats) => format!("The table is full: it has {seats} seats."),
        Refusal::TooFewPlayers => "A game takes two players. Wait for someone to join, or add a computer.".into(),
        Refusal::NoComputer => "There is no computer at this table.".into(),
        Refusal::NotTheHost(host) => format!("Only the host, {}, and managers can do that.", markdown::member(host)),
        Refusal::StakeNeedsTimer => "A table with a stake needs a timer, so that nobody can hold the pot up. Leave `timer` out for 60 seconds.".into(),
        Refusal::StakeBarsComputers => "Computers have no coins, so they cannot sit at a table with a stake.".into(),
        Refusal::StakeBarsKicks => "Nobody can be kicked from a game with a stake. The timer removes a player who stays away.".into(),
        Refusal::StakeBarsPrivateThreads => "A table with a stake cannot be in a private thread, whose creator could remove the other players. Use a channel or a public thread.".into(),
        Refusal::StakeNeedsConsent => "A game with a stake ends early only if all its players ask, or a manager who has had no seat in it.".into(),
        Refusal::StakeOutOfRange { stake, largest } => {
            format!("A stake here is from {} to {largest}, not {stake}. Nothing was taken.", Coins::SMALLEST_BET.0)
        }
        Refusal::CannotAfford { stake, balance } => {
            format!("The stake is {stake}, and you have {balance}. Nothing was taken; see `/coins balance`.")
        }
    })
}

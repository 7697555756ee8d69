//! What members asked for and what they were told, kept apart from the database.

use std::collections::{BTreeMap, BTreeSet};

use super::series::COINS;
use crate::harness::Id;

/// The kinds of thing that every run has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    BotKilled,
    PostgresKilled,
    GatewayResumed,
    DeliveredTwice,
    DeliveredToTheNextProcess,
    RateLimited,
    ServerError,
    ProcessedThenFailed,
    MinesBet,
    MinesCell,
    MinesResult,
    Gift,
    Spin,
    SealedDraw,
    Raffle,
    RaffleEntry,
    Series,
    Claim,
    PrizePassedOn,
    UnoStake,
    UnoMove,
    UnoPot,
    // A short run may go without these two.
    SessionLost,
    Unanswered,
}

/// Something that the bot has confirmed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// A round of mines is known by its seed's hash.
    Bet {
        round: String,
        member: Id,
        coins: u64,
    },
    SafeCell {
        round: String,
        cell: usize,
    },
    Payout {
        round: String,
        coins: u64,
        record: String,
    },
    Spin {
        title: String,
        record: String,
    },
    SealedDraw {
        title: String,
    },
    Raffle {
        prize: String,
    },
    Entry {
        prize: String,
        member: Id,
    },
    Series {
        prize: String,
    },
    Claim {
        record: String,
        member: Id,
    },
    Stake {
        table: u64,
        member: Id,
    },
    /// The moves of a round are counted from 1.
    Move {
        table: u64,
        number: u64,
        text: String,
    },
    Pot {
        table: u64,
        coins: u64,
        record: String,
    },
}

/// Something that a member asked for, whether or not an answer came.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wish {
    Bet { member: Id, coins: u64 },
    Gift { giver: Id, receiver: Id, coins: u64 },
    Spin { title: String },
    Raffle { prize: String },
    Series { prize: String },
    Table { channel: Id },
}

#[derive(Default)]
pub struct Model {
    pub facts: BTreeSet<Fact>,
    pub wishes: BTreeMap<Wish, i64>,
    /// How often the bot has confirmed a wish that leaves no fact of its own.
    pub granted: BTreeMap<Wish, i64>,
    pub events: BTreeMap<Event, u64>,
    pub problems: Vec<String>,
}

impl Event {
    pub const FAULTS: [Self; 8] = [
        Self::BotKilled,
        Self::PostgresKilled,
        Self::GatewayResumed,
        Self::DeliveredTwice,
        Self::DeliveredToTheNextProcess,
        Self::RateLimited,
        Self::ServerError,
        Self::ProcessedThenFailed,
    ];
    pub const PLAY: [Self; 14] = [
        Self::MinesBet,
        Self::MinesCell,
        Self::MinesResult,
        Self::Gift,
        Self::Spin,
        Self::SealedDraw,
        Self::Raffle,
        Self::RaffleEntry,
        Self::Series,
        Self::Claim,
        Self::PrizePassedOn,
        Self::UnoStake,
        Self::UnoMove,
        Self::UnoPot,
    ];
}

impl Model {
    pub fn note(&mut self, event: Event) {
        *self.events.entry(event).or_default() += 1;
    }

    pub fn count(&self, event: Event) -> u64 {
        self.events.get(&event).copied().unwrap_or_default()
    }

    pub fn wish(&mut self, wish: Wish) {
        *self.wishes.entry(wish).or_default() += 1;
    }

    pub fn grant(&mut self, wish: Wish, event: Event) {
        *self.granted.entry(wish).or_default() += 1;
        self.note(event);
    }

    pub fn confirm(&mut self, fact: Fact) {
        let event = fact.event();
        if self.facts.insert(fact) {
            self.note(event);
        }
    }
}

impl Fact {
    fn event(&self) -> Event {
        match self {
            Self::Bet { .. } => Event::MinesBet,
            Self::SafeCell { .. } => Event::MinesCell,
            Self::Payout { .. } => Event::MinesResult,
            Self::Spin { .. } => Event::Spin,
            Self::SealedDraw { .. } => Event::SealedDraw,
            Self::Raffle { .. } => Event::Raffle,
            Self::Entry { .. } => Event::RaffleEntry,
            Self::Series { .. } => Event::Series,
            Self::Claim { .. } => Event::Claim,
            Self::Stake { .. } => Event::UnoStake,
            Self::Move { .. } => Event::UnoMove,
            Self::Pot { .. } => Event::UnoPot,
        }
    }

    /// The rows that hold it once every game has ended. There must be exactly one.
    pub fn rows(&self) -> String {
        const ROUND: &str = "encode(sha256(seed), 'hex')";
        const ENTRIES: &str = "ledger JOIN accounts ON accounts.id = ledger.account_id";
        match self {
            Self::Bet {
                round,
                member,
                coins,
            } => format!(
                "{ENTRIES} JOIN mines_rounds ON mines_rounds.id = game_id
                 WHERE reason = 'mines_bet' AND {ROUND} = '{round}' AND member_id = {member} AND amount = -{coins}"
            ),
            Self::SafeCell { round, cell } => format!(
                "mines_rounds, jsonb_array_elements(moves) AS step WHERE {ROUND} = '{round}' AND step ->> 'open' = '{cell}'"
            ),
            Self::Payout {
                round,
                coins,
                record,
            } => format!(
                "ledger JOIN mines_rounds ON mines_rounds.id = game_id
                 WHERE reason = 'mines_result' AND {ROUND} = '{round}' AND amount = {coins} AND ledger.record = '{record}'"
            ),
            Self::Spin { title, record } => {
                format!("draws WHERE title = '{title}' AND record = '{record}'")
            }
            Self::Raffle { prize } => format!("raffles WHERE terms ->> 'prize' = '{prize}'"),
            Self::SealedDraw { title } => format!("draws WHERE title = '{title}' AND seal IS NULL"),
            Self::Entry { prize, member } => format!(
                "raffles, unnest(draw_order) AS drawn WHERE terms ->> 'prize' = '{prize}' AND drawn = {member}"
            ),
            Self::Series { prize } => Wish::Series { prize: prize.clone() }.rows(),
            Self::Claim { record, member } => format!(
                "{ENTRIES} WHERE reason = 'grant' AND record = '{record}' AND member_id = {member} AND amount = {COINS}"
            ),
            // A member who is misled by a stale message may leave a lobby, and join it again.
            Self::Stake { table, member } => format!(
                "{ENTRIES} WHERE reason = 'uno_stake' AND game_id = {table} AND member_id = {member}
                 AND NOT EXISTS (
                     SELECT FROM ledger refund JOIN ledger again USING (account_id, game_id)
                     WHERE account_id = ledger.account_id AND game_id = {table}
                       AND (refund.reason, again.reason) = ('uno_refund', 'uno_stake')
                       AND ledger.id < refund.id AND refund.id < again.id)"
            ),
            Self::Move {
                table,
                number,
                text,
            } => format!(
                "uno_tables JOIN records ON hash = game #>> '{{rounds,0,record}}'
                 WHERE id = {table} AND file::jsonb #> '{{game,uno,moves}}' -> ({number} - 1) ->> 1 = '{text}'"
            ),
            Self::Pot {
                table,
                coins,
                record,
            } => format!(
                "(SELECT sum(amount) AS paid FROM ledger WHERE reason = 'uno_result' AND game_id = {table} AND record = '{record}') pot
                 WHERE paid = {coins}"
            ),
        }
    }
}

impl Wish {
    /// The rows that came of it. There may be one for each time that it was asked for.
    pub fn rows(&self) -> String {
        match self {
            Self::Bet { member, coins } => format!(
                "mines_rounds JOIN accounts ON accounts.id = account_id WHERE member_id = {member} AND bet = {coins}"
            ),
            Self::Gift { giver, receiver, coins } => format!(
                "transfers JOIN accounts giver ON giver.id = giver_id JOIN accounts receiver ON receiver.id = receiver_id
                 WHERE NOT is_grant AND giver.member_id = {giver} AND receiver.member_id = {receiver} AND amount = {coins}"
            ),
            Self::Spin { title } => format!("draws WHERE title = '{title}'"),
            Self::Raffle { prize } => format!("raffles WHERE terms ->> 'prize' = '{prize}'"),
            Self::Series { prize } => {
                format!("raffles WHERE terms ->> 'prize' = '{prize}' AND series_number = 1")
            }
            Self::Table { channel } => format!("uno_tables WHERE channel_id = {channel}"),
        }
    }
}

//! Rounds of mines: taking the bet, playing a move, and paying out.
//!
//! Every action locks the player's account first, so one player's actions run one at a time.

mod bookkeeping;
mod totals;

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;

pub(super) use self::bookkeeping::BOOKKEEPING;
pub(super) use self::totals::recount_months;
use super::coins::Purse;
use super::ledger::{Account, AccountId, Cause, Reason};
use super::records::Filed;
use super::settings::{Game, Settings};
use super::{Act, Casino, Error, Result};
use crate::engine::coins::{Bet, Coins, Fraction};
use crate::engine::fair::{Digest, Seed};
use crate::engine::mines::{Cap, Hazards, Move, Round};
use crate::record;

const USUAL_BET: Coins = Coins(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct RoundId(i64);

#[derive(Debug)]
pub enum Refusal {
    NotYours,
    /// The bet is outside what this player can bet now.
    Bet {
        asked: Coins,
        hazards: Hazards,
        purse: Purse,
        largest: Coins,
    },
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        super::OwnRefusal::Mines(refusal).into()
    }
}

/// The next bet, in terms of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rebet {
    Same,
    Half,
    Double,
}

/// The terms of a round that follows another.
pub enum Next {
    Rebet(Rebet),
    Changed(Bet, Hazards),
}

/// A round as its player may see it: the layout only once it has ended.
#[derive(Debug)]
pub struct Board {
    pub id: RoundId,
    pub bet: Coins,
    pub hazards: Hazards,
    pub cap: Cap,
    pub round: Round,
    /// How many moves were played. A button carries it, so a stale one can be told apart.
    pub step: usize,
    pub commitment: Digest,
    pub purse: Purse,
    /// Whether it was started for the player's eyes only.
    pub private: bool,
    pub narrow_grid: bool,
    pub end: Option<End>,
}

#[derive(Debug)]
pub struct End {
    pub paid: Coins,
    pub record: Digest,
}

/// The answer to a wish for a new round.
pub enum Started {
    New(Board),
    /// No bet was taken, because this round is still open.
    StillOpen(Board),
    /// No bet was taken, because the button was pressed before. This is the latest round.
    Stale(Board),
}

#[derive(sqlx::FromRow)]
struct Row {
    id: RoundId,
    account_id: AccountId,
    bet: Coins,
    hazards: Hazards,
    cap: Cap,
    seed: Seed,
    moves: Json<Vec<Move>>,
    paid: Option<Coins>,
    fraction: Option<Fraction>,
    record: Option<Digest>,
    replayed: bool,
    private: bool,
}

impl Row {
    fn round(&self) -> Result<Round> {
        let mut round = Round::new(self.hazards, self.cap, self.seed);
        self.moves
            .iter()
            .try_for_each(|&step| round.play(step))
            .map_err(Error::fault)?;
        Ok(round)
    }

    fn board(&self, account: &Account) -> Result<Board> {
        let end = || {
            Some(End {
                paid: self.paid?,
                record: self.record?,
            })
        };
        Ok(Board {
            id: self.id,
            bet: self.bet,
            hazards: self.hazards,
            cap: self.cap,
            round: self.round()?,
            step: self.moves.len(),
            commitment: self.seed.commitment(),
            purse: account.into(),
            private: self.private,
            narrow_grid: account.narrow_grid,
            end: end(),
        })
    }
}

impl Casino {
    /// Takes the bet and opens a round, unless the player has one open.
    pub async fn start_mines(
        &self,
        act: &Act,
        bet: Option<Bet>,
        hazards: Hazards,
        private: bool,
    ) -> Result<Started> {
        let mut tx = self.begin_once(act).await?;
        let mut account = Account::open(&mut tx, act.guild, act.member, act.now).await?;
        let started = start(&mut tx, act, &mut account, bet, hazards, private).await?;
        tx.commit().await?;
        Ok(started)
    }

    /// Follows the finished round `after` with another. It works once a round.
    pub async fn replay_mines(&self, act: &Act, after: RoundId, next: Next) -> Result<Started> {
        let mut tx = self.begin_once(act).await?;
        let (mut account, last) = own_round(&mut tx, act, after).await?;
        if last.replayed || last.record.is_none() {
            return Ok(Started::Stale(
                latest(&mut tx, &account)
                    .await?
                    .unwrap_or(last)
                    .board(&account)?,
            ));
        }
        let like_last = |bet| (Bet::Exactly(bet), last.hazards);
        let (bet, hazards) = match next {
            Next::Rebet(Rebet::Same) => like_last(last.bet),
            Next::Rebet(Rebet::Half) => like_last(Bet::Half.of(last.bet).max(Coins::SMALLEST_BET)),
            Next::Rebet(Rebet::Double) => like_last(last.bet + last.bet),
            Next::Changed(bet, hazards) => (bet, hazards),
        };
        let started = start(&mut tx, act, &mut account, Some(bet), hazards, last.private).await?;
        if let Started::New(_) = started {
            sqlx::query("UPDATE mines_rounds SET replayed = true WHERE guild_id = $1 AND id = $2")
                .bind(act.guild)
                .bind(after)
                .execute(&mut *tx)
                .await?;
        }
        tx.commit().await?;
        Ok(started)
    }

    /// The round as it stands, or the one that has taken its place.
    pub async fn mines_board(&self, act: &Act, id: RoundId) -> Result<Board> {
        let mut tx = self.pool.begin().await?;
        let (account, row) = own_round(&mut tx, act, id).await?;
        current(&mut tx, &account, row).await
    }

    /// Gives the player's grids shorter labels, or the full ones again.
    pub async fn set_narrow_grid(&self, act: &Act, id: RoundId, narrow: bool) -> Result<Board> {
        let mut tx = self.pool.begin().await?;
        let (mut account, row) = own_round(&mut tx, act, id).await?;
        sqlx::query("UPDATE accounts SET narrow_grid = $3 WHERE guild_id = $1 AND id = $2")
            .bind(act.guild)
            .bind(account.id)
            .bind(narrow)
            .execute(&mut *tx)
            .await?;
        account.narrow_grid = narrow;
        let board = current(&mut tx, &account, row).await?;
        tx.commit().await?;
        Ok(board)
    }

    /// Plays `step`, or with None any cell that has a risk, if the round has had exactly `seen`
    /// moves. That also makes a second delivery harmless. A stale or illegal move changes nothing,
    /// and gets the board as it stands.
    pub async fn play_mines(
        &self,
        act: &Act,
        id: RoundId,
        seen: usize,
        step: Option<Move>,
    ) -> Result<Board> {
        let mut tx = self.pool.begin().await?;
        let (mut account, mut row) = own_round(&mut tx, act, id).await?;
        let mut round = row.round()?;
        let step = step.or_else(|| round.risky_cells().choose(&mut rand::rng()).map(Move::Open));
        let Some(step) = step.filter(|&step| seen == row.moves.len() && round.play(step).is_ok())
        else {
            return current(&mut tx, &account, row).await;
        };
        row.moves.push(step);
        settle_if_over(&mut tx, act, &mut account, &mut row, round).await?;
        sqlx::query(
            "UPDATE mines_rounds SET moves = $3, paid = $4, fraction = $5, record = $6 WHERE guild_id = $1 AND id = $2",
        )
        .bind(act.guild)
        .bind(id)
        .bind(&row.moves)
        .bind(row.paid)
        .bind(row.fraction)
        .bind(row.record)
        .execute(&mut *tx)
        .await?;
        tx.commit().await?;
        row.board(&account)
    }
}

async fn own_round(db: &mut PgConnection, act: &Act, id: RoundId) -> Result<(Account, Row)> {
    let account = Account::lock(db, act.guild, act.member).await?;
    let query = sqlx::query_as("SELECT * FROM mines_rounds WHERE guild_id = $1 AND id = $2");
    let row: Row = query
        .bind(act.guild)
        .bind(id)
        .fetch_optional(db)
        .await?
        .ok_or(super::Refusal::Unknown)?;
    let account = account
        .filter(|account| account.id == row.account_id)
        .ok_or(Refusal::NotYours)?;
    Ok((account, row))
}

/// The player's newest round. If any round is open, it is this one.
async fn latest(db: &mut PgConnection, account: &Account) -> Result<Option<Row>> {
    let query = "SELECT * FROM mines_rounds WHERE guild_id = $1 AND account_id = $2 ORDER BY id DESC LIMIT 1";
    Ok(sqlx::query_as(query)
        .bind(account.guild_id)
        .bind(account.id)
        .fetch_optional(db)
        .await?)
}

async fn current(db: &mut PgConnection, account: &Account, row: Row) -> Result<Board> {
    let successor = if row.replayed {
        latest(db, account).await?
    } else {
        None
    };
    successor.unwrap_or(row).board(account)
}

async fn start(
    db: &mut PgConnection,
    act: &Act,
    account: &mut Account,
    bet: Option<Bet>,
    hazards: Hazards,
    private: bool,
) -> Result<Started> {
    if let Some(open) = latest(db, account)
        .await?
        .filter(|row| row.record.is_none())
    {
        return Ok(Started::StillOpen(open.board(account)?));
    }
    let Settings {
        largest_bet: largest,
        mines_cap,
        ..
    } = Settings::admitting(db, act, Game::Mines).await?;
    super::privacy::require_betting(&mut *db, act.guild, act.member).await?;
    let asked = bet.map_or(USUAL_BET.min(largest), |bet| bet.of(account.balance));
    if !(Coins::SMALLEST_BET..=largest.min(account.balance)).contains(&asked) {
        return Err(Refusal::Bet {
            asked,
            hazards,
            purse: Purse::from(&*account),
            largest,
        }
        .into());
    }
    let row: Row = sqlx::query_as(
        "INSERT INTO mines_rounds (guild_id, account_id, bet, hazards, cap, seed, private)
         VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *",
    )
    .bind(act.guild)
    .bind(account.id)
    .bind(asked)
    .bind(hazards)
    .bind(mines_cap)
    .bind(Seed::fresh())
    .bind(private)
    .fetch_one(&mut *db)
    .await?;
    account
        .hold(
            db,
            asked,
            Cause::new(Reason::MinesBet, act.now).in_game(row.id.0, None),
        )
        .await?;
    Ok(Started::New(row.board(account)?))
}

async fn settle_if_over(
    db: &mut PgConnection,
    act: &Act,
    account: &mut Account,
    row: &mut Row,
    round: Round,
) -> Result<()> {
    let (Some(outcome), Some(layout)) = (round.outcome(), round.layout()) else {
        return Ok(());
    };
    let (paid, carried) = round.return_on(row.bet).settle(account.fraction);
    if paid > Coins(0) {
        account.require_room(paid, account.staked - row.bet)?;
    }
    let game = record::Game::Mines(record::Mines {
        player: act.person(),
        bet: row.bet,
        hazards: row.hazards,
        cap: row.cap,
        commitment: row.seed.commitment(),
        seed: row.seed,
        layout: layout.iter().collect(),
        moves: row.moves.to_vec(),
        outcome,
        fraction_before: account.fraction,
        paid,
        fraction_after: carried,
    });
    let record = Filed::seal(game, act.guild, act.now);
    record.store(db).await?;
    let cause = Cause::new(Reason::MinesResult, act.now).in_game(row.id.0, Some(record.hash));
    account.settle(db, row.bet, paid, cause).await?;
    account.fraction = carried;
    totals::count_round(db, act, account, paid - row.bet).await?;
    (row.paid, row.fraction, row.record) = (Some(paid), Some(carried), Some(record.hash));
    Ok(())
}

//! Paying winners their coins, each once, as a grant by the host.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Payment, Raffle};
use crate::casino::coins::open_named;
use crate::casino::columns::Millis;
use crate::casino::ledger::{Cause, Reason};
use crate::casino::{Casino, Result};
use crate::engine::coins::Coins;
use crate::ids::MemberId;
use crate::text;

impl Raffle {
    /// Those whose accounts a payment takes, by id.
    fn parties(&self) -> BTreeMap<MemberId, String> {
        let winners = self
            .owed_coins()
            .map(|(_, it)| (it.member, it.name.clone()));
        let host = self.host.id().map(|id| (id, self.host.name().into()));
        let all = host.into_iter().chain(winners);
        all.filter(|(id, _)| *id != MemberId::NOBODY).collect()
    }
}

impl Casino {
    /// Pays those who are owed, and gives the raffle as it then stands. If it has changed since it
    /// was `seen`, they may be owed still.
    pub async fn pay_winners(&self, seen: &Raffle, now: Timestamp) -> Result<Raffle> {
        let (guild, parties) = (seen.guild_id, seen.parties());
        let (mut tx, mut accounts) = (self.pool.begin().await?, BTreeMap::new());
        // Accounts are locked in the order of their members' ids, and before a raffle, as everywhere.
        for (&member, name) in &parties {
            accounts.insert(member, open_named(&mut tx, guild, now, member, name).await?);
        }
        let mut raffle = Raffle::lock(&mut tx, guild, seen.id).await?;
        if raffle.parties() != parties {
            return Ok(raffle);
        }
        let amount = Coins(raffle.terms.coins.unwrap_or(0).into());
        let giver = raffle.host.id().and_then(|id| Some(accounts.get(&id)?.id));
        let owed = Vec::from_iter(
            raffle
                .owed_coins()
                .map(|(rank, it)| (rank, it.place, it.member)),
        );
        for (rank, place, member) in owed {
            let account = accounts.get_mut(&member);
            let Some(account) = account.filter(|it| it.require_room(amount, it.staked).is_ok())
            else {
                raffle.note_payment(place, Payment::Impossible);
                continue;
            };
            let transfer = sqlx::query_scalar(
                "INSERT INTO transfers (guild_id, at, is_grant, giver_id, receiver_id, amount, reason, raffle_id, place)
                 VALUES ($1, $2, true, $3, $4, $5, $6, $7, $8) RETURNING id",
            )
            .bind(guild)
            .bind(Millis(now))
            .bind(giver)
            .bind(account.id)
            .bind(amount)
            .bind(format!("🎟️ {}", text::with_emoji_by_name(raffle.terms.prize_at(rank))))
            .bind(raffle.id)
            .bind(place as i32)
            .fetch_one(&mut *tx)
            .await?;
            let cause = Cause::new(Reason::Grant, now).in_game(transfer, raffle.stage.record());
            account.grant(&mut tx, amount, cause).await?;
            raffle.note_payment(place, Payment::Paid);
        }
        raffle.write(&mut tx).await?;
        tx.commit().await?;
        Ok(raffle)
    }
}

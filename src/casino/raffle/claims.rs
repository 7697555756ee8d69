//! A winner's press of Claim, and those who have lost a prize.

use sqlx::PgExecutor;
use sqlx::types::Json;

use super::{Notice, Raffle, RaffleId, Refusal, Secret};
use crate::casino::jobs::Job;
use crate::casino::{Act, Casino, Result};
use crate::ids::MemberId;
use crate::record::raffle::{Change, What};

pub struct Claimed {
    pub raffle: Raffle,
    /// Which prize it is, from 1.
    pub rank: usize,
    pub secret: Option<Secret>,
}

/// A former winner, and the change that took their prize.
pub struct Replaced {
    pub member: MemberId,
    pub change: Change,
}

impl Casino {
    /// Claiming again changes nothing, and gives the same secret.
    pub async fn claim_prize(&self, act: &Act, id: RaffleId) -> Result<Claimed> {
        let mut tx = self.begin_once(act).await?;
        let mut raffle = Raffle::lock(&mut tx, act.guild, id).await?;
        let before = raffle.stage.clone();
        let Some((rank, winner)) = raffle.claim(act.member, act.now) else {
            let replaced = raffle.replaced(&mut *tx).await?.into_iter();
            let mut own = replaced.filter(|it| it.member == act.member);
            let refusal = own.next().map(|it| Refusal::Replaced(it.change.into()));
            return Err(refusal.unwrap_or(Refusal::NoPrizeForYou).into());
        };
        let secret = raffle.reveal(&mut tx, rank, winner.place).await?;
        if raffle.stage != before {
            raffle.save(&mut tx, act.now).await?;
            Job::DrawRaffle(id)
                .schedule(&mut *tx, act.guild, act.now)
                .await?;
        }
        tx.commit().await?;
        Ok(Claimed {
            raffle,
            rank,
            secret,
        })
    }

    pub async fn replaced_winners(&self, raffle: &Raffle) -> Result<Vec<Replaced>> {
        raffle.replaced(&self.pool).await
    }
}

impl Raffle {
    /// Oldest first.
    async fn replaced(&self, db: impl PgExecutor<'_>) -> Result<Vec<Replaced>> {
        let query = sqlx::query_scalar(
            "SELECT notice FROM raffle_notices WHERE guild_id = $1 AND raffle_id = $2 AND notice ? 'amended' ORDER BY id",
        );
        let notices: Vec<Json<Notice>> = query
            .bind(self.guild_id)
            .bind(self.id)
            .fetch_all(db)
            .await?;
        let mut replaced = Vec::new();
        for Json(notice) in notices {
            if let Notice::Amended {
                mut change, swaps, ..
            } = notice
            {
                // Each would otherwise get a copy of all the others.
                if let What::Rerolled(all) | What::PassedOver(all) = &mut change.what {
                    *all = Vec::new();
                }
                let of = |(member, _)| Replaced {
                    member,
                    change: change.clone(),
                };
                replaced.extend(swaps.into_iter().map(of));
            }
        }
        Ok(replaced)
    }
}

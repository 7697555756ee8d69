//! Secret prizes, such as keys. Each belongs to one prize, and for good to the first who sees it.

use std::fmt;

use sqlx::PgConnection;

use super::{Raffle, RaffleId, Refusal, Stage};
use crate::casino::{Act, Casino, Result};

/// It prints as nothing, so that it cannot reach a log.
#[derive(Clone, sqlx::Type)]
#[sqlx(transparent)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl Casino {
    /// Stores each secret for the prize of its number, in place of one that nobody has seen.
    pub async fn store_secrets(
        &self,
        act: &Act,
        id: RaffleId,
        secrets: Vec<(usize, Secret)>,
    ) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        if matches!(raffle.stage, Stage::Cancelled(_)) {
            return Err(Refusal::Cancelled.into());
        }
        let (prizes, stored) = (raffle.terms.winners, raffle.secrets(&mut tx).await?);
        let spent = raffle.spent_secrets(&mut tx).await?;
        for (rank, secret) in secrets {
            if !(1..=prizes).contains(&rank) {
                return Err(Refusal::NoSuchPrize { rank, prizes }.into());
            }
            let mut winners = raffle.stage.draw().into_iter().flat_map(|it| it.ranked());
            if winners.any(|(held, it)| held == rank && stored.contains(&(rank, Some(it.place)))) {
                return Err(Refusal::SecretWasSeen(rank).into());
            }
            if spent.iter().any(|it| it.0 == secret.0) {
                return Err(Refusal::SecretIsSpent(rank).into());
            }
            raffle.store_secret(&mut tx, rank, secret).await?;
            raffle.has_secrets = true;
        }
        raffle.save(&mut tx, act.now).await?;
        tx.commit().await?;
        Ok(raffle)
    }

    /// For each secret, its prize's number and the place of the winner who has seen it.
    pub async fn stored_secrets(&self, raffle: &Raffle) -> Result<Vec<(usize, Option<usize>)>> {
        raffle.secrets(&mut *self.pool.acquire().await?).await
    }
}

/// The number that each of the `old` prizes has among the `new`, from 1. One that was only
/// reworded keeps its place.
fn moved_ranks(old: &[String], new: &[String]) -> Vec<Option<usize>> {
    let stays = |at: usize| new.get(at).is_some_and(|it| old.get(at) == Some(it));
    let mut free = Vec::from_iter((0..new.len()).filter(|&at| !stays(at)));
    let rank_of = |(at, prize): (usize, &String)| {
        let same = free.iter().position(|&it| new[it] == *prize);
        let reworded = || {
            free.iter()
                .position(|&it| it == at && !old.contains(&new[at]))
        };
        let found = if stays(at) {
            at
        } else {
            free.remove(same.or_else(reworded)?)
        };
        Some(found + 1)
    };
    old.iter().enumerate().map(rank_of).collect()
}

impl Raffle {
    /// Keeps each secret with its prize when, before the draw, the prizes become `new`.
    pub(super) async fn move_secrets(&self, db: &mut PgConnection, new: &[String]) -> Result<()> {
        let ranks = moved_ranks(self.terms.prizes.as_deref().unwrap_or_default(), new);
        let query = sqlx::query_as(
            "DELETE FROM raffle_secrets WHERE guild_id = $1 AND raffle_id = $2 RETURNING rank, secret",
        );
        let stored: Vec<(i32, Secret)> = query
            .bind(self.guild_id)
            .bind(self.id)
            .fetch_all(&mut *db)
            .await?;
        for (old, secret) in stored {
            if let Some(&Some(rank)) = ranks.get(old as usize - 1) {
                self.store_secret(db, rank, secret).await?;
            }
        }
        Ok(())
    }

    async fn store_secret(&self, db: &mut PgConnection, rank: usize, secret: Secret) -> Result<()> {
        sqlx::query(
            "INSERT INTO raffle_secrets VALUES ($1, $2, $3, 0, $4)
             ON CONFLICT (guild_id, raffle_id, rank, seen_by) DO UPDATE SET secret = $4",
        )
        .bind(self.guild_id)
        .bind(self.id)
        .bind(rank as i32)
        .bind(secret)
        .execute(db)
        .await?;
        Ok(())
    }

    /// Those that a former winner has seen.
    async fn spent_secrets(&self, db: &mut PgConnection) -> Result<Vec<Secret>> {
        let places = Vec::from_iter(self.stage.winners().iter().map(|it| it.place as i32));
        let query = sqlx::query_scalar(
            "SELECT secret FROM raffle_secrets
             WHERE guild_id = $1 AND raffle_id = $2 AND seen_by <> ALL (0 || $3) AND secret IS NOT NULL",
        );
        Ok(query
            .bind(self.guild_id)
            .bind(self.id)
            .bind(places)
            .fetch_all(db)
            .await?)
    }

    async fn secrets(&self, db: &mut PgConnection) -> Result<Vec<(usize, Option<usize>)>> {
        let query = sqlx::query_as(
            "SELECT rank, nullif(seen_by, 0) FROM raffle_secrets WHERE guild_id = $1 AND raffle_id = $2 ORDER BY rank",
        );
        let rows: Vec<(i32, Option<i32>)> = query
            .bind(self.guild_id)
            .bind(self.id)
            .fetch_all(db)
            .await?;
        let whole = |number: i32| number.unsigned_abs() as usize;
        Ok(Vec::from_iter(
            rows.into_iter()
                .map(|(rank, seen_by)| (whole(rank), seen_by.map(whole))),
        ))
    }

    /// The secret of a locked raffle that the winner at `place` has seen, or else their prize's unseen one.
    pub(super) async fn reveal(
        &self,
        db: &mut PgConnection,
        rank: usize,
        place: usize,
    ) -> Result<Option<Secret>> {
        let query = sqlx::query_scalar(
            "UPDATE raffle_secrets SET seen_by = $4 WHERE (guild_id, raffle_id, rank) = ($1, $2, $3) AND seen_by = (
                 SELECT max(seen_by) FROM raffle_secrets WHERE (guild_id, raffle_id, rank) = ($1, $2, $3) AND seen_by IN (0, $4)
             ) RETURNING secret",
        );
        let query = query
            .bind(self.guild_id)
            .bind(self.id)
            .bind(rank as i32)
            .bind(place as i32);
        let secret: Option<Option<Secret>> = query.fetch_optional(db).await?;
        Ok(secret.flatten())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_follows_its_prize() {
        let prizes = |letters: &str| Vec::from_iter(letters.chars().map(String::from));
        for (old, new, ranks) in [
            ("ab", "ba", [Some(2), Some(1)]),
            ("ab", "b", [None, Some(1)]),
            ("ab", "ax", [Some(1), Some(2)]),
            ("ab", "xa", [Some(2), None]),
            ("aa", "xaa", [Some(3), Some(2)]),
        ] {
            assert_eq!(
                moved_ranks(&prizes(old), &prizes(new)),
                ranks,
                "{old} to {new}"
            );
        }
    }
}

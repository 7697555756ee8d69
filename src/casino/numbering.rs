//! Giving each draw the next number in its channel.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{PgConnection, PgExecutor};

use super::columns::Millis;
use super::{Act, Casino, Result, Transaction, compute};
use crate::engine::fair::Digest;
use crate::record::Numbering;

const HOUR: Duration = Duration::from_secs(3600);

/// The next number, which stays free until the transaction ends.
pub(super) async fn reserve(db: &mut PgConnection, act: &Act) -> Result<Numbering> {
    // Keys in two parts are apart from those in one, which raffles use.
    sqlx::query("SELECT pg_advisory_xact_lock(hashint8($1), hashint8($2))")
        .bind(act.guild)
        .bind(act.channel)
        .execute(&mut *db)
        .await?;
    next(db, act).await
}

async fn next(db: impl PgExecutor<'_>, act: &Act) -> Result<Numbering> {
    let query = sqlx::query_as(
        "SELECT channel_number, opening, host_draws
         FROM (SELECT count(*)::int AS host_draws FROM draws WHERE guild_id = $1 AND host_id = $3 AND at > $4) hour
         LEFT JOIN (
             SELECT channel_number, opening FROM draws WHERE guild_id = $1 AND channel_id = $2 AND channel_number IS NOT NULL
             ORDER BY channel_number DESC LIMIT 1
         ) latest ON true",
    );
    let (latest, previous, host_draws): (Option<i32>, Option<Digest>, i32) = query
        .bind(act.guild)
        .bind(act.channel)
        .bind(act.member)
        .bind(Millis(act.now - HOUR))
        .fetch_one(db)
        .await?;
    Ok(Numbering {
        channel: act.channel,
        number: latest.unwrap_or(0).unsigned_abs() + 1,
        previous,
        host_draws: host_draws.unsigned_abs(),
    })
}

impl Casino {
    /// Has `make` make a draw under the next number, and opens the transaction that is to store it.
    ///
    /// The making comes first, since it is heavy for a long list. If another draw takes the number
    /// meanwhile, it is made anew, and nobody ever sees the first.
    pub(super) async fn begin_numbered<T: Send + 'static>(
        &self,
        act: &Act,
        is_heavy: bool,
        make: impl Fn(Numbering) -> Result<T> + Send + Sync + 'static,
    ) -> Result<(Transaction, T)> {
        let make = Arc::new(make);
        let make = |numbering| {
            let make = make.clone();
            compute(move || make(numbering))
        };
        loop {
            let expected = next(&self.pool, act).await?;
            let made = make(expected).await??;
            let mut tx = self.begin_once(act).await?;
            let reserved = reserve(&mut tx, act).await?;
            if reserved == expected {
                return Ok((tx, made));
            }
            // Holding the number, so that a crowd in one channel gets through in turn.
            if !is_heavy {
                return Ok((tx, make(reserved).await??));
            }
            tx.rollback().await?;
        }
    }
}

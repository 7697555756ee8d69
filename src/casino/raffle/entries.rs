//! Entering a raffle, leaving it, and listing who is in.

use std::collections::HashMap;
use std::time::Duration;

use sqlx::{PgConnection, PgExecutor};

use super::{Raffle, RaffleId, Refusal};
use crate::casino::jobs::Job;
use crate::casino::{Act, Casino, Result, Transaction, compute};
use crate::engine::wheel::Weight;
use crate::ids::{GuildId, MemberId};
use crate::text;

const MOST_ENTRANTS: usize = 100_000;
const TALLY_SLOTS: i16 = 16;
/// Entries within this time share one redraw of the count, which keeps within the rate limit.
const COUNT_LAG: Duration = Duration::from_secs(3);
/// Each redraw uploads the picture again.
const PICTURED_COUNT_LAG: Duration = Duration::from_secs(15);
/// Discord rations edits to messages that are over an hour old, and does not say how tightly.
const OLD_POST: Duration = Duration::from_secs(3600);
const OLD_POSTS_COUNT_LAG: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Entrant {
    pub member_id: MemberId,
    pub name: String,
    pub weight: i32,
}

impl Entrant {
    pub fn weight(&self) -> Weight {
        Weight::from_millionths(Weight::ONE.millionths() * u128::from(self.weight.unsigned_abs()))
            .unwrap_or(Weight::ONE)
    }
}

pub struct Entered {
    /// With this entry counted.
    pub raffle: Raffle,
    pub weight: i32,
    pub was_in_already: bool,
}

impl Raffle {
    pub(super) fn require_room(&self) -> Result<(), Refusal> {
        (self.entrants < MOST_ENTRANTS as i64)
            .then_some(())
            .ok_or(Refusal::Full(MOST_ENTRANTS))
    }

    /// The weight with which the acting member may enter.
    fn weight_for(&self, act: &Act) -> Result<i32, Refusal> {
        self.takes_entries(act.now)?;
        if let Some(role) = self.terms.role.filter(|&role| !act.has_role(role)) {
            return Err(Refusal::NeedsRole(role));
        }
        let days = self.terms.min_days;
        let from = act.joined.and_then(|joined| {
            joined
                .checked_add(Duration::from_secs(u64::from(days) * 86_400))
                .ok()
        });
        if days > 0 && from.is_none_or(|from| act.now < from) {
            return Err(Refusal::TooNew { days, from });
        }
        let bonus = self.terms.bonus.filter(|bonus| act.has_role(bonus.role));
        Ok(1 + bonus.map_or(0, |bonus| bonus.entries.cast_signed()))
    }
}

impl Casino {
    /// Enters the acting member. Entering again brings their weight up to date with their roles.
    pub async fn enter_raffle(&self, act: &Act, id: RaffleId) -> Result<Entered> {
        let mut tx = self.begin_once(act).await?;
        let mut raffle = Raffle::share(&mut tx, act.guild, id).await?;
        let weight = raffle.weight_for(act)?;
        let inserted = sqlx::query(
            "INSERT INTO raffle_entries SELECT $1, $2, $3, $4, $5
             WHERE NOT EXISTS (SELECT FROM raffle_bars WHERE (guild_id, raffle_id, mark) = ($1, $2, $6))
             ON CONFLICT DO NOTHING",
        )
        .bind(act.guild)
        .bind(id)
        .bind(act.member)
        .bind(&act.name)
        .bind(weight)
        .bind(raffle.bar_of(act.member))
        .execute(&mut *tx)
        .await?;
        let was_in_already = inserted.rows_affected() == 0;
        let before = if was_in_already {
            reweigh(&mut tx, &raffle, act.member, weight)
                .await?
                .ok_or(Refusal::Removed)?
                .weight
        } else {
            raffle.require_room()?;
            0
        };
        tally(&mut tx, &mut raffle, before, weight).await?;
        self.commit_and_recount(tx, act, &raffle).await?;
        Ok(Entered {
            raffle,
            weight,
            was_in_already,
        })
    }

    pub async fn withdraw_from_raffle(&self, act: &Act, id: RaffleId) -> Result<()> {
        let mut tx = self.begin_once(act).await?;
        let mut raffle = Raffle::share(&mut tx, act.guild, id).await?;
        raffle.takes_entries(act.now)?;
        let query = sqlx::query_scalar(
            "DELETE FROM raffle_entries WHERE guild_id = $1 AND raffle_id = $2 AND member_id = $3 AND weight > 0 RETURNING weight",
        );
        let weight = query
            .bind(act.guild)
            .bind(id)
            .bind(act.member)
            .fetch_optional(&mut *tx)
            .await?;
        tally(&mut tx, &mut raffle, weight.ok_or(Refusal::NotEntered)?, 0).await?;
        self.commit_and_recount(tx, act, &raffle).await
    }

    /// Up to `most` entrants after the first `skip`, in the order of the frozen list.
    pub async fn entrants(
        &self,
        guild: GuildId,
        id: RaffleId,
        skip: u32,
        most: Option<u32>,
    ) -> Result<Vec<Entrant>> {
        list(&self.pool, guild, id, skip, most).await
    }

    /// With a weight of 0 if a host has removed them.
    pub async fn entrant(&self, raffle: &Raffle, member: MemberId) -> Result<Entrant> {
        let query = sqlx::query_as(
            "SELECT member_id, name, weight FROM raffle_entries
             WHERE guild_id = $1 AND raffle_id = $2 AND member_id = $3",
        );
        let found = query
            .bind(raffle.guild_id)
            .bind(raffle.id)
            .bind(member)
            .fetch_optional(&self.pool)
            .await?;
        Ok(found.ok_or(Refusal::NotAnEntrant)?)
    }

    /// Of those among `members` who are on the list, and not erased.
    pub async fn entrants_names(
        &self,
        raffle: &Raffle,
        members: &[MemberId],
    ) -> Result<HashMap<MemberId, String>> {
        let query = sqlx::query_as(
            "SELECT member_id, name FROM raffle_entries WHERE guild_id = $1 AND raffle_id = $2 AND member_id = ANY ($3)",
        );
        let query = query.bind(raffle.guild_id).bind(raffle.id).bind(members);
        Ok(HashMap::from_iter(query.fetch_all(&self.pool).await?))
    }

    /// Those whose id is `typed` or whose name holds it, the closest first, and the removed too.
    pub async fn find_entrants(&self, raffle: &Raffle, typed: &str) -> Result<Vec<Entrant>> {
        let query = sqlx::query_as(
            "SELECT member_id, name, weight FROM raffle_entries WHERE guild_id = $1 AND raffle_id = $2 ORDER BY member_id",
        );
        let all: Vec<Entrant> = query
            .bind(raffle.guild_id)
            .bind(raffle.id)
            .fetch_all(&self.pool)
            .await?;
        let id = typed
            .trim_matches(['<', '@', '!', '>'])
            .parse()
            .ok()
            .map(MemberId);
        let wanted = text::letters(typed.trim_start_matches('@'));
        // Postgres folds case and accents only as its locale has it.
        compute(move || {
            let with_distance = |entrant: Entrant| {
                let name = text::letters(&entrant.name);
                let by_id = (id == Some(entrant.member_id)).then_some((0, 0));
                Some((
                    by_id.or_else(|| Some((name.find(&wanted)?, name.len())))?,
                    entrant,
                ))
            };
            let mut found = Vec::from_iter(all.into_iter().filter_map(with_distance));
            found.sort_by_key(|&(distance, _)| distance);
            found.into_iter().map(|(_, entrant)| entrant).collect()
        })
        .await
    }

    /// The count's job is asked for outside the transaction, where its row would make entrants
    /// queue. At worst, the count is then late until the next entry or the close.
    async fn commit_and_recount(&self, tx: Transaction, act: &Act, raffle: &Raffle) -> Result<()> {
        tx.commit().await?;
        let lag = match raffle.post {
            Some(post) if post.message.time() + OLD_POST <= act.now => OLD_POSTS_COUNT_LAG,
            _ if raffle.extras.picture.is_some() => PICTURED_COUNT_LAG,
            _ => COUNT_LAG,
        };
        if let Err(error) = Job::ShowRaffle(raffle.id)
            .nudge(&self.pool, act.guild, act.now + lag)
            .await
        {
            tracing::warn!(%error, "could not ask for a raffle's count to be redrawn");
        }
        Ok(())
    }
}

pub(super) async fn list(
    db: impl PgExecutor<'_>,
    guild: GuildId,
    id: RaffleId,
    skip: u32,
    most: Option<u32>,
) -> Result<Vec<Entrant>> {
    let query = sqlx::query_as(
        "SELECT member_id, name, weight FROM raffle_entries WHERE guild_id = $1 AND raffle_id = $2 AND weight > 0
         ORDER BY member_id OFFSET $3 LIMIT $4",
    );
    Ok(query
        .bind(guild)
        .bind(id)
        .bind(i64::from(skip))
        .bind(most.map(i64::from))
        .fetch_all(db)
        .await?)
}

/// Sets an entrant's weight, and gives them as they were before. None if they are not in.
async fn reweigh(
    db: &mut PgConnection,
    raffle: &Raffle,
    member: MemberId,
    weight: i32,
) -> Result<Option<Entrant>> {
    let query = sqlx::query_as(
        "UPDATE raffle_entries SET weight = $4 FROM (
             SELECT member_id, name, weight FROM raffle_entries
             WHERE guild_id = $1 AND raffle_id = $2 AND member_id = $3 AND weight > 0 FOR UPDATE
         ) before
         WHERE guild_id = $1 AND raffle_id = $2 AND raffle_entries.member_id = before.member_id RETURNING before.*",
    );
    Ok(query
        .bind(raffle.guild_id)
        .bind(raffle.id)
        .bind(member)
        .bind(weight)
        .fetch_optional(db)
        .await?)
}

/// Counts one entry's change of weight, where 0 is being out.
pub(super) async fn tally(
    db: &mut PgConnection,
    raffle: &mut Raffle,
    before: i32,
    after: i32,
) -> Result<()> {
    let (entrants, weight) = (after.signum() - before.signum(), i64::from(after - before));
    sqlx::query(
        "INSERT INTO raffle_tallies AS tally VALUES ($1, $2, $3, $4, $5) ON CONFLICT (guild_id, raffle_id, slot)
         DO UPDATE SET entrants = tally.entrants + $4, weight = tally.weight + $5",
    )
    .bind(raffle.guild_id)
    .bind(raffle.id)
    .bind(rand::random_range(0..TALLY_SLOTS))
    .bind(entrants)
    .bind(weight)
    .execute(db)
    .await?;
    raffle.entrants += i64::from(entrants);
    raffle.total_weight += weight;
    Ok(())
}

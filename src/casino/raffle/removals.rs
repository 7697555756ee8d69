//! Removing an entrant, undoing that, and keeping them out if they erase their data.

use sqlx::PgConnection;

use super::managing::finish;
use super::{Raffle, RaffleId, Refusal, entries};
use crate::casino::{Act, Casino, Result};
use crate::ids::MemberId;
use crate::record::Person;
use crate::record::raffle::What;

impl Raffle {
    /// Stands for `member` in this raffle alone.
    pub(super) fn bar_of(&self, member: MemberId) -> String {
        self.mark(&format!("bar {member}"))
    }

    /// Keeps a removed member out until the close, once their entry is gone.
    pub(super) async fn bar(&self, db: &mut PgConnection, member: MemberId) -> Result<()> {
        sqlx::query("INSERT INTO raffle_bars VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(self.guild_id)
            .bind(self.id)
            .bind(self.bar_of(member))
            .execute(db)
            .await?;
        Ok(())
    }
}

impl Casino {
    pub async fn remove_entrant(
        &self,
        act: &Act,
        id: RaffleId,
        member: MemberId,
        why: &str,
    ) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        raffle.is_running(act.now)?;
        let removal = "UPDATE raffle_entries SET removed_weight = weight, weight = 0
                       WHERE (guild_id, raffle_id, member_id) = ($1, $2, $3) AND weight > 0 RETURNING name, removed_weight";
        let (who, weight) = change(&mut tx, removal, &raffle, member)
            .await?
            .ok_or(Refusal::NotAnEntrant)?;
        entries::tally(&mut tx, &mut raffle, weight, 0).await?;
        raffle.log(&mut tx, act, why, What::Removed(who)).await?;
        finish(tx, act, raffle).await
    }

    pub async fn restore_entrant(
        &self,
        act: &Act,
        id: RaffleId,
        member: MemberId,
        why: &str,
    ) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        raffle.is_running(act.now)?;
        raffle.require_room()?;
        // An older version did not keep the weight. Entering again brings it up to date.
        let undoing = "UPDATE raffle_entries SET weight = coalesce(removed_weight, 1), removed_weight = NULL
                       WHERE (guild_id, raffle_id, member_id) = ($1, $2, $3) AND weight = 0 RETURNING name, weight";
        let (who, weight) = change(&mut tx, undoing, &raffle, member)
            .await?
            .ok_or(Refusal::NotRemoved)?;
        entries::tally(&mut tx, &mut raffle, 0, weight).await?;
        raffle.log(&mut tx, act, why, What::Restored(who)).await?;
        finish(tx, act, raffle).await
    }
}

/// Runs a `statement` on the member's entry, and gives them with the weight that it moved.
async fn change(
    db: &mut PgConnection,
    statement: &'static str,
    raffle: &Raffle,
    member: MemberId,
) -> Result<Option<(Person, i32)>> {
    let query = sqlx::query_as(statement)
        .bind(raffle.guild_id)
        .bind(raffle.id)
        .bind(member);
    let changed: Option<(String, i32)> = query.fetch_optional(db).await?;
    Ok(changed.map(|(name, weight)| (Person::new(name, Some(member)), weight)))
}

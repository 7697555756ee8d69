//! Taking a member who is being erased out of a server's raffles.

use sqlx::PgConnection;

use super::{Raffle, RaffleId, Stage, entries};
use crate::casino::{Act, Result};

/// Deletes the member's entries, and locks every raffle that names them. False while one of
/// those is being drawn, when its record is on its way from the list and could miss the erasure.
pub async fn erase_entrant(db: &mut PgConnection, act: &Act) -> Result<bool> {
    let naming = sqlx::query_scalar(
        "SELECT raffle_id FROM raffle_entries WHERE guild_id = $1 AND member_id = $2
         UNION SELECT raffle_id FROM raffle_notices WHERE guild_id = $1 AND strpos(notice::text, $2::text) > 0
         UNION SELECT id FROM raffles WHERE guild_id = $1 AND host ->> 'id' = $2::text ORDER BY 1",
    );
    let naming: Vec<RaffleId> = naming
        .bind(act.guild)
        .bind(act.member)
        .fetch_all(&mut *db)
        .await?;
    for id in naming {
        let mut raffle = Raffle::lock(db, act.guild, id).await?;
        if raffle.stage.is_being_drawn() {
            return Ok(false);
        }
        let delete = sqlx::query_scalar(
            "DELETE FROM raffle_entries WHERE guild_id = $1 AND raffle_id = $2 AND member_id = $3 RETURNING weight",
        );
        let weight = delete
            .bind(act.guild)
            .bind(id)
            .bind(act.member)
            .fetch_optional(&mut *db)
            .await?;
        // A frozen list keeps its count, since it keeps the entry as a digest.
        if let Some(weight) = weight.filter(|_| raffle.stage == Stage::Open) {
            entries::tally(db, &mut raffle, weight, 0).await?;
            raffle.save(db, act.now).await?;
        }
    }
    Ok(true)
}

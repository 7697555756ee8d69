//! From the close to the draw. The worker takes these steps, in this order.

use jiff::Timestamp;

use super::{Entrant, Raffle, RaffleId, Stage, Trouble, WheelShow, entries};
use crate::casino::records::Filed;
use crate::casino::{Casino, Error, Result, compute};
use crate::ids::GuildId;
use crate::record::raffle::{self, FrozenList, Posting};
use crate::record::{Beacon, Entry, Game, Person, Record};

impl Casino {
    /// Closes the raffle if its time is up. From then on its entries cannot change.
    pub async fn close_raffle(
        &self,
        guild: GuildId,
        id: RaffleId,
        now: Timestamp,
    ) -> Result<Raffle> {
        self.step(guild, id, now, |raffle| {
            let is_due = raffle.stage == Stage::Open && raffle.terms.ends <= now;
            is_due.then(|| raffle.stage = Stage::Closed)
        })
        .await
    }

    /// Seals a closed raffle's list.
    pub async fn freeze_list(&self, closed: &Raffle, now: Timestamp) -> Result<Raffle> {
        let (guild, id) = (closed.guild_id, closed.id);
        let entrants = entries::list(&self.pool, guild, id, 0, None).await?;
        let mut list = FrozenList {
            terms: closed.terms.clone(),
            host: closed.host.clone(),
            commitment: closed.commitment(),
            changes: self.changes(guild, id).await?,
            entries: Vec::new(),
        };
        let filed = compute(move || {
            let entry = |entrant: Entrant| Entry {
                weight: entrant.weight(),
                who: Person::new(entrant.name, Some(entrant.member_id)),
            };
            list.entries = entrants.into_iter().map(entry).collect();
            Filed::seal(Game::FrozenList(list), guild, now)
        })
        .await?;
        let mut tx = self.pool.begin().await?;
        let mut raffle = Raffle::lock(&mut tx, guild, id).await?;
        if raffle.stage == Stage::Closed && raffle.list.is_none() {
            filed.store(&mut tx).await?;
            raffle.list = Some(filed.hash);
            raffle.save(&mut tx, now).await?;
        }
        tx.commit().await?;
        Ok(raffle)
    }

    /// Notes the list's message. Only the first counts, since it fixes the beacon's round.
    pub async fn list_posted(
        &self,
        raffle: &Raffle,
        posting: Posting,
        now: Timestamp,
    ) -> Result<Raffle> {
        self.step(raffle.guild_id, raffle.id, now, |raffle| {
            raffle
                .posting
                .is_none()
                .then(|| (raffle.posting, raffle.trouble) = (Some(posting), None))
        })
        .await
    }

    pub async fn raffle_waits_for(
        &self,
        raffle: &Raffle,
        trouble: Trouble,
        now: Timestamp,
    ) -> Result<Raffle> {
        self.step(raffle.guild_id, raffle.id, now, |raffle| {
            (raffle.stage == Stage::Closed && raffle.trouble != Some(trouble))
                .then(|| raffle.trouble = Some(trouble))
        })
        .await
    }

    /// Fixes the order of all entrants, and with it the winners.
    pub async fn draw_raffle(
        &self,
        frozen: &Raffle,
        beacon: Option<Beacon>,
        now: Timestamp,
    ) -> Result<Raffle> {
        let (guild, seed, posting) = (frozen.guild_id, frozen.seed, frozen.posting);
        let list = self.list_record(frozen).await?;
        let (filed, order) = compute(move || {
            let (drawn, order) = raffle::Raffle::draw(list, seed, posting, beacon)?;
            let entries = &drawn.frozen()?.entries;
            let members: Vec<_> = order
                .into_iter()
                .map(|place| entries[place].who.id())
                .collect();
            Ok::<_, String>((Filed::seal(Game::Raffle(drawn), guild, now), members))
        })
        .await?
        .map_err(Error::fault)?;
        let mut tx = self.pool.begin().await?;
        let mut raffle = Raffle::lock(&mut tx, guild, frozen.id).await?;
        if raffle.stage == Stage::Closed {
            filed.store(&mut tx).await?;
            let query =
                sqlx::query("UPDATE raffles SET draw_order = $3 WHERE guild_id = $1 AND id = $2");
            query
                .bind(guild)
                .bind(raffle.id)
                .bind(order)
                .execute(&mut *tx)
                .await?;
            raffle.winners = raffle.take_next(&mut tx, raffle.terms.winners).await?;
            (raffle.stage, raffle.record, raffle.trouble) = (Stage::Drawn, Some(filed.hash), None);
            raffle.save(&mut tx, now).await?;
        }
        tx.commit().await?;
        Ok(raffle)
    }

    pub async fn wheel_shown(
        &self,
        raffle: &Raffle,
        wheel: WheelShow,
        now: Timestamp,
    ) -> Result<Raffle> {
        self.step(raffle.guild_id, raffle.id, now, |raffle| {
            raffle.wheel.is_none().then(|| raffle.wheel = Some(wheel))
        })
        .await
    }

    pub async fn wheel_stopped(&self, raffle: &Raffle) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        Raffle::lock(&mut tx, raffle.guild_id, raffle.id).await?;
        let query = sqlx::query("UPDATE raffles SET wheel = NULL WHERE guild_id = $1 AND id = $2");
        query
            .bind(raffle.guild_id)
            .bind(raffle.id)
            .execute(&mut *tx)
            .await?;
        Ok(tx.commit().await?)
    }

    async fn list_record(&self, raffle: &Raffle) -> Result<Record> {
        let hash = raffle
            .list
            .ok_or_else(|| Error::fault("the raffle's list is not frozen"))?;
        self.record(raffle.guild_id, &hash.to_string())
            .await?
            .parse()
            .await
    }

    /// Locks the raffle and applies `change`, which gives None when there is nothing to do.
    async fn step(
        &self,
        guild: GuildId,
        id: RaffleId,
        now: Timestamp,
        change: impl FnOnce(&mut Raffle) -> Option<()>,
    ) -> Result<Raffle> {
        let mut tx = self.pool.begin().await?;
        let mut raffle = Raffle::lock(&mut tx, guild, id).await?;
        if change(&mut raffle).is_some() {
            raffle.save(&mut tx, now).await?;
        }
        tx.commit().await?;
        Ok(raffle)
    }
}

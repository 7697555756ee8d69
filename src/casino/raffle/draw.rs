//! From the close to the announcement: the work that a step takes, and storing what came of it.

use jiff::Timestamp;
use sqlx::{PgConnection, PgExecutor};

use super::life::{Changed, Effect};
use super::{Entrant, Event, List, Notice, Prizewinner, Raffle, entries};
use crate::casino::records::Filed;
use crate::casino::{Casino, Error, Result, compute};
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::raffle::{Amendment, Change, FrozenList};
use crate::record::{Beacon, Drawn, Entry, Game, Person};

impl Casino {
    /// Applies `event` to the raffle as it is stored now, and gives it as it then stands.
    pub async fn advance_raffle(
        &self,
        raffle: &Raffle,
        event: Event,
        now: Timestamp,
    ) -> Result<Raffle> {
        let mut tx = self.pool.begin().await?;
        let mut raffle = Raffle::lock(&mut tx, raffle.guild_id, raffle.id).await?;
        raffle.advance(&mut tx, event, now).await?;
        tx.commit().await?;
        Ok(raffle)
    }

    /// Seals a closed raffle's list. Nothing is stored until the event is applied.
    pub async fn seal_list(&self, closed: &Raffle, now: Timestamp) -> Result<Event> {
        let (guild, id) = (closed.guild_id, closed.id);
        let entrants = entries::list(&self.pool, guild, id, 0, None).await?;
        let mut list = FrozenList {
            terms: closed.terms.clone(),
            host: closed.host.clone(),
            commitment: closed.commitment(),
            draw: closed.opening.as_ref().map(|it| it.draw),
            first_terms: closed.opening.clone().map(|it| it.first_terms),
            changes: self.changes(guild, id).await?,
            entries: Vec::new(),
        };
        list.disclose_other_changes(now);
        let filed = compute(move || {
            let entry = |entrant: Entrant| Entry {
                weight: entrant.weight(),
                who: Person::new(entrant.name, Some(entrant.member_id)),
            };
            list.entries = entrants.into_iter().map(entry).collect();
            Filed::seal(Game::FrozenList(list), guild, now)
        })
        .await?;
        Ok(Event::Frozen(filed))
    }

    /// Draws the order of all entrants. Nothing is stored until the event is applied.
    pub async fn seal_draw(
        &self,
        frozen: &Raffle,
        list: List,
        beacon: Option<Beacon>,
        now: Timestamp,
    ) -> Result<Event> {
        let (guild, seed) = (frozen.guild_id, frozen.seed);
        let stored = self.record(guild, &list.hash.to_string()).await?;
        let draw = move || {
            let drawn = Drawn::raffle(&stored.file, seed, list.posting, beacon, now);
            let (Drawn { hash, file, game }, order) = drawn.map_err(Error::fault)?;
            let record = Filed::new(hash, file, game.kind(), guild, now);
            Ok(Event::Drawn { record, order })
        };
        compute(draw).await?
    }

    /// The winners who are not checked yet, and the next `ahead` who could succeed them.
    pub async fn candidates(&self, raffle: &Raffle, ahead: usize) -> Result<Vec<Prizewinner>> {
        let next = raffle.upcoming(&self.pool, ahead, None).await?;
        let unchecked = raffle.stage.winners().iter().filter(|it| !it.checked);
        Ok(unchecked.cloned().chain(next).collect())
    }
}

impl Raffle {
    /// Applies `event` to a locked raffle, and stores what follows.
    pub(super) async fn advance(
        &mut self,
        db: &mut PgConnection,
        event: Event,
        now: Timestamp,
    ) -> Result<()> {
        let count = self.places_needed(&event);
        let new_order = match &event {
            Event::Drawn { order, .. } => Some(&order[..count.min(order.len())]),
            _ => None,
        };
        let upcoming = self.upcoming(&mut *db, count, new_order).await?;
        let transition = self.apply(event, upcoming, now);
        for effect in transition.effects {
            self.carry_out(db, effect, now).await?;
        }
        match transition.changed {
            Changed::Nothing => {}
            Changed::Unseen => self.write(db).await?,
            Changed::Post => self.save(db, now).await?,
        }
        Ok(())
    }

    /// Up to `count` entrants who are next in the draw's order, or in one that is not stored yet.
    pub(super) async fn upcoming(
        &self,
        db: impl PgExecutor<'_>,
        count: usize,
        new_order: Option<&[Option<MemberId>]>,
    ) -> Result<Vec<Prizewinner>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let used = self.stage.draw().map_or(0, |draw| draw.places_used);
        let next: Vec<(Option<MemberId>, Option<String>)> = sqlx::query_as(
            "SELECT drawn.member_id, name
             FROM raffles CROSS JOIN unnest(coalesce(draw_order[$3 + 1 : $3 + $4], $5)) WITH ORDINALITY AS drawn (member_id, place)
             LEFT JOIN raffle_entries entries ON (entries.guild_id, raffle_id, entries.member_id) = ($1, $2, drawn.member_id)
             WHERE raffles.guild_id = $1 AND id = $2 ORDER BY place",
        )
        .bind(self.guild_id)
        .bind(self.id)
        .bind(used as i32)
        .bind(count as i32)
        .bind(new_order)
        .fetch_all(db)
        .await?;
        let winner = |(place, (member, name)): (usize, (Option<_>, Option<_>))| {
            Prizewinner::new(
                place,
                member.unwrap_or(MemberId::NOBODY),
                name.unwrap_or_default(),
            )
        };
        Ok((used + 1..).zip(next).map(winner).collect())
    }

    pub(super) async fn carry_out(
        &self,
        db: &mut PgConnection,
        effect: Effect,
        now: Timestamp,
    ) -> Result<()> {
        match effect {
            Effect::File(filed) => filed.store(db).await,
            Effect::FixOrder(order) => {
                sqlx::query("UPDATE raffles SET draw_order = $3 WHERE guild_id = $1 AND id = $2")
                    .bind(self.guild_id)
                    .bind(self.id)
                    .bind(order)
                    .execute(db)
                    .await?;
                Ok(())
            }
            Effect::Amend {
                record,
                change,
                swaps,
            } => {
                let Amendment { hash, change, .. } = self.amend(db, record, change).await?;
                self.queue_notice(
                    db,
                    change.time,
                    Notice::Amended {
                        change,
                        hash,
                        swaps,
                    },
                )
                .await
            }
            Effect::Notify(notice) => self.queue_notice(db, now, notice).await,
            Effect::Run(job) => job.schedule(db, self.guild_id, now).await,
        }
    }

    /// Chains `change` to the record's latest amendment.
    async fn amend(
        &self,
        db: &mut PgConnection,
        record: Digest,
        change: Change,
    ) -> Result<Amendment> {
        let query = sqlx::query_scalar(
            "SELECT hash FROM amendments WHERE guild_id = $1 AND record = $2 ORDER BY id DESC LIMIT 1",
        );
        let latest: Option<Digest> = query
            .bind(self.guild_id)
            .bind(record)
            .fetch_optional(&mut *db)
            .await?;
        let amendment = Amendment::seal(latest.unwrap_or(record), change);
        sqlx::query(
            "INSERT INTO amendments (guild_id, record, hash, file) VALUES ($1, $2, $3, $4)",
        )
        .bind(self.guild_id)
        .bind(record)
        .bind(amendment.hash)
        .bind(serde_json::to_string(&amendment).map_err(Error::fault)?)
        .execute(&mut *db)
        .await?;
        Ok(amendment)
    }
}

//! Making a raffle, and what its host can do to it.

use jiff::Timestamp;
use sqlx::types::Json;

use super::{Raffle, RaffleId, Refusal, Reroll, entries};
use crate::casino::columns::Millis;
use crate::casino::jobs::Job;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Result, Transaction, numbering};
use crate::engine::fair::Seed;
use crate::ids::{ChannelId, MemberId};
use crate::record::Person;
use crate::record::raffle::{Change, Opening, Terms, What};

/// The terms that can be edited. Who may enter cannot, since people have entered on it.
pub struct Amended {
    pub prize: String,
    pub description: Option<String>,
    pub winners: usize,
    /// None keeps the end as it is.
    pub ends: Option<Timestamp>,
}

impl Settings {
    pub fn require_raffle_host(&self, act: &Act) -> Result<(), Refusal> {
        let by_role = self.host_role.is_some_and(|role| act.has_role(role));
        (act.manager || act.manages_events || by_role)
            .then_some(())
            .ok_or(Refusal::NotAHost(self.host_role))
    }
}

pub fn check_times(terms: &Terms, now: Timestamp) -> Result<()> {
    if terms.ends <= now {
        Err(Refusal::EndHasPassed.into())
    } else if terms.ends <= terms.starts {
        Err(Refusal::EndsBeforeStart.into())
    } else {
        Ok(())
    }
}

impl Casino {
    pub async fn host_raffle(&self, act: &Act, terms: Terms) -> Result<Raffle> {
        check_times(&terms, act.now)?;
        let mut tx = self.begin_once(act).await?;
        let draw = numbering::reserve(&mut tx, act).await?;
        Settings::admitting(&mut tx, act, Game::Wheel)
            .await?
            .require_raffle_host(act)?;
        let (host, seed, first_terms) = (act.person(), Seed::fresh(), terms.clone());
        let opening = Opening { draw, first_terms };
        let id = sqlx::query_scalar(
            "WITH made AS (
                 INSERT INTO raffles (guild_id, made_at, host, terms, seed, channels, opening)
                 VALUES ($1, $2, $3, $4, $5, ARRAY[$6], $7) RETURNING id
             ) INSERT INTO draws (guild_id, at, channel_id, raffle_id, number, winners, channel_number, host_draws, opening, host_id, host_name)
             SELECT $1, $2, $6, id, 1, '[]', $8, $9, $10, $11, $12 FROM made RETURNING raffle_id",
        )
        .bind(act.guild)
        .bind(Millis(act.now))
        .bind(Json(&host))
        .bind(Json(&terms))
        .bind(seed)
        .bind(act.channel)
        .bind(Json(&opening))
        .bind(i64::from(draw.number))
        .bind(i64::from(draw.host_draws))
        .bind(opening.hash(&host, seed.commitment()))
        .bind(act.member)
        .bind(&act.name)
        .fetch_one(&mut *tx)
        .await?;
        Job::ShowRaffle(id)
            .schedule(&mut *tx, act.guild, act.now)
            .await?;
        Job::DrawRaffle(id)
            .schedule(&mut *tx, act.guild, terms.ends)
            .await?;
        let raffle = Raffle::load(&mut *tx, act.guild, id).await?;
        tx.commit().await?;
        Ok(raffle)
    }

    pub async fn edit_raffle(
        &self,
        act: &Act,
        id: RaffleId,
        amended: Amended,
        why: &str,
    ) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        raffle.is_running(act.now)?;
        let Amended {
            prize,
            description,
            winners,
            ends,
        } = amended;
        let terms = Terms {
            prize,
            description,
            winners,
            ends: ends.unwrap_or(raffle.terms.ends),
            ..raffle.terms
        };
        check_times(&terms, act.now)?;
        let edits = raffle.terms.edits_to(&terms);
        if edits.is_empty() {
            return Err(Refusal::Unchanged.into());
        }
        raffle.terms = terms;
        raffle.log(&mut tx, act, why, What::Edited(edits)).await?;
        finish(tx, act, raffle).await
    }

    pub async fn end_raffle_now(&self, act: &Act, id: RaffleId, why: &str) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        raffle.end_early(act.now)?;
        raffle.log(&mut tx, act, why, What::EndedEarly).await?;
        finish(tx, act, raffle).await
    }

    pub async fn cancel_raffle(&self, act: &Act, id: RaffleId, why: &str) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        raffle.cancel()?;
        raffle.log(&mut tx, act, why, What::Cancelled).await?;
        finish(tx, act, raffle).await
    }

    pub async fn remove_entrant(
        &self,
        act: &Act,
        id: RaffleId,
        member: MemberId,
        why: &str,
    ) -> Result<Raffle> {
        let (mut tx, raffle) = self.manage(act, id).await?;
        raffle.is_running(act.now)?;
        let name = entries::bar(&mut tx, &raffle, member).await?;
        raffle
            .log(
                &mut tx,
                act,
                why,
                What::Removed(Person::new(name, Some(member))),
            )
            .await?;
        let raffle = Raffle::load(&mut *tx, act.guild, id).await?;
        finish(tx, act, raffle).await
    }

    /// Posts the raffle anew in `channel`, where its unposted messages then go too.
    pub async fn repost_raffle(
        &self,
        act: &Act,
        id: RaffleId,
        channel: ChannelId,
    ) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        if channel != act.channel {
            // Other hosts could have the bot post where they themselves may not.
            act.require_manager()?;
        } else if !act.manager {
            Settings::admitting(&mut tx, act, Game::Wheel).await?;
        }
        raffle.channels.retain(|&earlier| earlier != channel);
        raffle.channels.push(channel);
        raffle.post_wanted += 1;
        finish(tx, act, raffle).await
    }

    pub async fn reroll(
        &self,
        act: &Act,
        id: RaffleId,
        reroll: Reroll,
        why: &str,
    ) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        let places = raffle.to_reroll(reroll)?;
        let upcoming = raffle.upcoming(&mut *tx, places.len(), None).await?;
        let change = |what| Change::new(act.now, Some(act.person()), why, what);
        let amendment = raffle.reroll(&places, upcoming, change)?;
        raffle.carry_out(&mut tx, amendment, act.now).await?;
        finish(tx, act, raffle).await
    }

    async fn manage(&self, act: &Act, id: RaffleId) -> Result<(Transaction, Raffle)> {
        let mut tx = self.begin_once(act).await?;
        let raffle = Raffle::lock(&mut tx, act.guild, id).await?;
        raffle.require_host(act)?;
        Ok((tx, raffle))
    }
}

/// Stores a host's change, and has the worker look at what follows from it.
async fn finish(mut tx: Transaction, act: &Act, raffle: Raffle) -> Result<Raffle> {
    raffle.save(&mut tx, act.now).await?;
    Job::DrawRaffle(raffle.id)
        .schedule(&mut *tx, act.guild, act.now)
        .await?;
    tx.commit().await?;
    Ok(raffle)
}

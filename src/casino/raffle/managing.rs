//! What a host can do to a raffle.

use jiff::Timestamp;

use super::plan::{check_prizes, require_mint};
use super::{Raffle, RaffleId, Refusal, Reroll, check_times};
use crate::casino::jobs::Job;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Result, Transaction};
use crate::ids::ChannelId;
use crate::record::raffle::{Change, Terms, What};

/// The terms that can be edited, with None for each that stays. Who may enter cannot be, since
/// people have entered on it.
pub struct Amended {
    pub prize: Option<String>,
    pub description: Option<Option<String>>,
    pub winners: Option<usize>,
    pub prizes: Option<Vec<String>>,
    pub ends: Option<Timestamp>,
}

impl Casino {
    pub async fn edit_raffle(
        &self,
        act: &Act,
        id: RaffleId,
        amended: Amended,
        why: &str,
    ) -> Result<Raffle> {
        let (mut tx, mut raffle) = self.manage(act, id).await?;
        raffle.is_running(act.now)?;
        let old = raffle.terms.clone();
        let terms = Terms {
            prize: amended.prize.unwrap_or(old.prize),
            description: amended.description.unwrap_or(old.description),
            winners: amended.winners.unwrap_or(old.winners),
            prizes: amended.prizes.or(old.prizes),
            ends: amended.ends.unwrap_or(old.ends),
            ..old
        };
        check_prizes(&terms)?;
        if terms.winners > raffle.terms.winners {
            require_mint(&terms, act)?;
        }
        check_times(&terms, act.now)?;
        let edits = raffle.terms.edits_to(&terms);
        if edits.is_empty() {
            return Err(Refusal::Unchanged.into());
        }
        if let Some(prizes) = terms
            .prizes
            .as_ref()
            .filter(|_| terms.prizes != raffle.terms.prizes)
        {
            raffle.move_secrets(&mut tx, prizes).await?;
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
        require_mint(&raffle.terms, act)?;
        let upcoming = raffle.upcoming(&mut *tx, places.len(), None).await?;
        let change = |what| Change::new(act.now, Some(act.person()), why, what);
        let amendment = raffle.reroll(&places, upcoming, change)?;
        raffle.carry_out(&mut tx, amendment, act.now).await?;
        finish(tx, act, raffle).await
    }

    pub(super) async fn manage(&self, act: &Act, id: RaffleId) -> Result<(Transaction, Raffle)> {
        let mut tx = self.begin_once(act).await?;
        let raffle = Raffle::lock(&mut tx, act.guild, id).await?;
        raffle.require_host(act)?;
        Ok((tx, raffle))
    }
}

/// Stores a host's change, and has the worker look at what follows from it.
pub(super) async fn finish(mut tx: Transaction, act: &Act, raffle: Raffle) -> Result<Raffle> {
    raffle.save(&mut tx, act.now).await?;
    Job::DrawRaffle(raffle.id)
        .schedule(&mut *tx, act.guild, act.now)
        .await?;
    tx.commit().await?;
    Ok(raffle)
}

//! After the draw: passing over, announcing and rerolling winners.
//!
//! A successor is always the next in the order that the draw fixed.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;

use super::{Notice, Raffle, RaffleId, Refusal, Stage, hosting};
use crate::casino::{Act, Casino, Error, Result};
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::raffle::{Amendment, Change, Replacement, What};

/// Discord's limit is 100 pings a message, and 60 mentions leave room for the prize.
const PINGS_A_MESSAGE: usize = 60;

/// Who is passed over, and the reason that is given.
const PASSED_OVER: [(Fitness, &str); 2] = [
    (Fitness::Left, "no longer in the server"),
    (Fitness::LostRole, "no longer has the required role"),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Prizewinner {
    /// In the draw's order, counted from 1.
    pub place: usize,
    pub member: MemberId,
    pub name: String,
    /// Found to be in the server still, with any required role.
    pub checked: bool,
    pub announced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitness {
    Fit,
    Left,
    LostRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reroll {
    One(MemberId),
    /// Every winner, as they were when this many places had been used.
    All(i32),
}

/// A winner, and their successor if there is one.
type Swap = (Prizewinner, Option<Prizewinner>);

impl Raffle {
    /// How many entrants have never been drawn.
    pub fn waiting(&self) -> usize {
        usize::try_from(self.entrants - i64::from(self.places_used)).unwrap_or(0)
    }

    /// Up to `count` more from the draw's order.
    pub(super) async fn take_next(
        &mut self,
        db: &mut PgConnection,
        count: usize,
    ) -> Result<Vec<Prizewinner>> {
        let next: Vec<(Option<MemberId>, Option<String>)> = sqlx::query_as(
            "SELECT drawn.member_id, name
             FROM raffles CROSS JOIN unnest(draw_order[$3 + 1 : $3 + $4]) WITH ORDINALITY AS drawn (member_id, place)
             LEFT JOIN raffle_entries entries ON (entries.guild_id, raffle_id, entries.member_id) = ($1, $2, drawn.member_id)
             WHERE raffles.guild_id = $1 AND id = $2 ORDER BY place",
        )
        .bind(self.guild_id)
        .bind(self.id)
        .bind(self.places_used)
        .bind(count as i32)
        .fetch_all(db)
        .await?;
        let first = self.places_used as usize + 1;
        self.places_used += next.len() as i32;
        let winner = |(place, (member, name)): (usize, (Option<_>, Option<_>))| Prizewinner {
            place,
            member: member.unwrap_or(MemberId::NOBODY),
            name: name.unwrap_or_default(),
            checked: false,
            announced: false,
        };
        Ok((first..).zip(next).map(winner).collect())
    }

    /// Replaces the winners at `places` by the next in the order.
    async fn swap_out(&mut self, db: &mut PgConnection, places: &[usize]) -> Result<Vec<Swap>> {
        let mut successors = self.take_next(db, places.len()).await?.into_iter();
        let mut swaps = Vec::new();
        for old in std::mem::take(&mut self.winners) {
            if places.contains(&old.place) {
                let new = successors.next();
                self.winners.extend(new.clone());
                swaps.push((old, new));
            } else {
                self.winners.push(old);
            }
        }
        Ok(swaps)
    }

    /// Swaps out the unchecked winners who are `unfit`, and any such successors in their turn.
    async fn pass_over(
        &mut self,
        db: &mut PgConnection,
        unfit: impl Fn(usize) -> bool,
    ) -> Result<Vec<Swap>> {
        let mut swaps = Vec::new();
        loop {
            let places = self.places_of(|winner| !winner.checked && unfit(winner.place));
            if places.is_empty() {
                return Ok(swaps);
            }
            swaps.extend(self.swap_out(db, &places).await?);
        }
    }

    /// Writes `swaps` into the record, and for the channel.
    async fn amend(
        &self,
        db: &mut PgConnection,
        swaps: &[Swap],
        change: impl FnOnce(Vec<Replacement>) -> Change,
    ) -> Result<()> {
        let by_place = |(old, new): &Swap| Replacement {
            old: old.place,
            new: new.as_ref().map(|new| new.place),
        };
        let by_member = |(old, new): &Swap| (old.member, new.as_ref().map(|new| new.member));
        let replacements = swaps.iter().map(by_place).collect();
        let swaps = swaps.iter().map(by_member).collect();
        let record = self
            .record
            .ok_or_else(|| Error::fault("a raffle without a record has winners"))?;
        let query = sqlx::query_scalar(
            "SELECT hash FROM amendments WHERE guild_id = $1 AND record = $2 ORDER BY id DESC LIMIT 1",
        );
        let latest: Option<Digest> = query
            .bind(self.guild_id)
            .bind(record)
            .fetch_optional(&mut *db)
            .await?;
        let amendment = Amendment::seal(latest.unwrap_or(record), change(replacements));
        sqlx::query(
            "INSERT INTO amendments (guild_id, record, hash, file) VALUES ($1, $2, $3, $4)",
        )
        .bind(self.guild_id)
        .bind(record)
        .bind(amendment.hash)
        .bind(serde_json::to_string(&amendment).map_err(Error::fault)?)
        .execute(&mut *db)
        .await?;
        let Amendment { hash, change, .. } = amendment;
        self.owe(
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

    fn places_of(&self, chosen: impl Fn(&Prizewinner) -> bool) -> Vec<usize> {
        self.winners
            .iter()
            .filter(|winner| chosen(winner))
            .map(|winner| winner.place)
            .collect()
    }
}

impl Casino {
    /// The winners who are not checked yet, and the next `ahead` who could succeed them.
    pub async fn candidates(&self, raffle: &Raffle, ahead: usize) -> Result<Vec<Prizewinner>> {
        let mut db = self.pool.acquire().await?;
        let next = raffle.clone().take_next(&mut db, ahead).await?;
        let unchecked = raffle.winners.iter().filter(|winner| !winner.checked);
        Ok(unchecked.cloned().chain(next).collect())
    }

    /// Notes what was found about the candidates at these places, and passes over the unfit.
    pub async fn winners_checked(
        &self,
        raffle: &Raffle,
        found: &[(usize, Fitness)],
        now: Timestamp,
    ) -> Result<Raffle> {
        let mut tx = self.pool.begin().await?;
        let mut raffle = Raffle::lock(&mut tx, raffle.guild_id, raffle.id).await?;
        let is = |place, fitness| found.contains(&(place, fitness));
        let is_unfit = |place| PASSED_OVER.iter().any(|&(fitness, _)| is(place, fitness));
        while raffle
            .winners
            .iter()
            .any(|it| !it.checked && is_unfit(it.place))
        {
            for (fitness, why) in PASSED_OVER {
                let swaps = raffle
                    .pass_over(&mut tx, |place| is(place, fitness))
                    .await?;
                if !swaps.is_empty() {
                    let change = |swaps| Change::new(now, None, why, What::PassedOver(swaps));
                    raffle.amend(&mut tx, &swaps, change).await?;
                }
            }
        }
        for winner in &mut raffle.winners {
            winner.checked |= is(winner.place, Fitness::Fit);
        }
        raffle.save(&mut tx, now).await?;
        tx.commit().await?;
        Ok(raffle)
    }

    /// Owes the channel each checked winner who has not been announced, once.
    pub async fn announce_winners(&self, raffle: &Raffle, now: Timestamp) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let mut raffle = Raffle::lock(&mut tx, raffle.guild_id, raffle.id).await?;
        let mut members = Vec::new();
        for winner in raffle
            .winners
            .iter_mut()
            .filter(|winner| winner.checked && !winner.announced)
        {
            winner.announced = true;
            members.push(winner.member);
        }
        let rerolled = raffle.stage != Stage::Drawn;
        if members.is_empty() && rerolled {
            return Ok(());
        }
        // Even a raffle without winners gets its one message.
        for part in 0..members.len().div_ceil(PINGS_A_MESSAGE).max(1) {
            let members = members
                .iter()
                .copied()
                .skip(part * PINGS_A_MESSAGE)
                .take(PINGS_A_MESSAGE)
                .collect();
            raffle
                .owe(
                    &mut tx,
                    now,
                    Notice::Winners {
                        members,
                        opens: part == 0,
                        rerolled,
                    },
                )
                .await?;
        }
        raffle.stage = Stage::Announced;
        raffle.save(&mut tx, now).await?;
        Ok(tx.commit().await?)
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
        let swaps = raffle.swap_out(&mut tx, &places).await?;
        raffle
            .amend(&mut tx, &swaps, |swaps| {
                Change::new(act.now, Some(act.person()), why, What::Rerolled(swaps))
            })
            .await?;
        hosting::finish(tx, act, raffle).await
    }
}

impl Raffle {
    /// The places that `reroll` would replace.
    pub fn to_reroll(&self, reroll: Reroll) -> Result<Vec<usize>, Refusal> {
        let mut places = self.places_of(|winner| {
            reroll == Reroll::One(winner.member) || reroll == Reroll::All(self.places_used)
        });
        if let Reroll::One(_) = reroll {
            // Erased winners share one id, and go one at a time.
            places.truncate(1);
        }
        if self.stage != Stage::Announced {
            Err(Refusal::NotAnnounced)
        } else if places.is_empty() {
            Err(Refusal::NotAWinner)
        } else if self.waiting() < places.len() {
            Err(Refusal::TooFewLeft(self.waiting()))
        } else {
            Ok(places)
        }
    }
}

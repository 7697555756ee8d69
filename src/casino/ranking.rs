//! Rankings over a season, a page at a time.

use std::ops::Range;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use sqlx::AssertSqlSafe;

use super::columns::Millis;
use super::{Act, Casino, Error, Result};
use crate::ids::MemberId;

pub const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Month,
    LastMonth,
    #[default]
    AllTime,
}

impl Period {
    pub fn span(self, now: Timestamp, zone: TimeZone) -> Result<Range<Timestamp>> {
        let months_back = match self {
            Self::Month => 0,
            Self::LastMonth => 1,
            Self::AllTime => return Ok(Timestamp::UNIX_EPOCH..Timestamp::MAX),
        };
        let this_month = zone.to_datetime(now).date().first_of_month();
        let start = |months: i32| {
            let first = this_month.checked_add(months.months())?;
            first
                .to_zoned_datetime(zone.clone())
                .map(|it| it.timestamp())
        };
        let [starts, ends] = [-months_back, 1 - months_back].map(start);
        Ok(starts.map_err(Error::fault)?..ends.map_err(Error::fault)?)
    }
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Standing {
    /// Equals share a place, and differ in their line.
    pub place: i64,
    line: i64,
    pub member_id: MemberId,
    /// None for someone whose name was never stored.
    pub name: Option<String>,
    pub score: i64,
    pub games: i64,
}

pub struct Ranking {
    /// The page, and the next one's first line if there is one.
    pub lines: Vec<Standing>,
    /// The acting member, wherever they stand.
    pub own: Option<Standing>,
}

/// Each query gives `member_id`, `name`, `score` and `games`. `$1` is the server, and a month runs
/// from `$2` to `$3`.
pub(super) struct Totals {
    pub all_time: &'static str,
    pub of_a_month: &'static str,
    pub best_first: &'static str,
}

impl Casino {
    pub(super) async fn rank(
        &self,
        act: &Act,
        of: &Totals,
        period: Period,
        page: u32,
    ) -> Result<Ranking> {
        let (totals, zone) = match period {
            Period::AllTime => (of.all_time, TimeZone::UTC),
            _ => (of.of_a_month, self.settings(act.guild).await?.zone()),
        };
        let (span, order) = (period.span(act.now, zone)?, of.best_first);
        let first = i64::from(page) * PAGE as i64 + 1;
        let wanted = first..=first + PAGE as i64;
        let query = format!(
            "SELECT * FROM (
                 SELECT *, rank() OVER (ORDER BY {order}) AS place, row_number() OVER (ORDER BY {order}, member_id) AS line
                 FROM ({totals}) totals WHERE member_id IS NOT NULL
             ) ranked WHERE line BETWEEN $4 AND $5 OR member_id = $6 ORDER BY line"
        );
        let mut lines: Vec<Standing> = sqlx::query_as(AssertSqlSafe(query))
            .bind(act.guild)
            .bind(Millis(span.start))
            .bind(Millis(span.end))
            .bind(wanted.start())
            .bind(wanted.end())
            .bind(act.member)
            .fetch_all(&self.pool)
            .await?;
        let own = lines.iter().find(|it| it.member_id == act.member).cloned();
        lines.retain(|it| wanted.contains(&it.line));
        Ok(Ranking { lines, own })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_go_by_the_zone() {
        let span = |period: Period, zone| {
            let now = "2026-03-31T23:30:00Z".parse().unwrap();
            let span = period.span(now, TimeZone::get(zone).unwrap()).unwrap();
            format!("{} {}", span.start, span.end)
        };
        assert_eq!(
            span(Period::Month, "UTC"),
            "2026-03-01T00:00:00Z 2026-04-01T00:00:00Z"
        );
        assert_eq!(
            span(Period::Month, "Europe/Berlin"),
            "2026-03-31T22:00:00Z 2026-04-30T22:00:00Z"
        );
        assert_eq!(
            span(Period::LastMonth, "Europe/Berlin"),
            "2026-02-28T23:00:00Z 2026-03-31T22:00:00Z"
        );
    }
}

//! Storing records, and finding them again by the start of their hash.

use jiff::Timestamp;
use sqlx::PgConnection;

use super::columns::Millis;
use super::{Casino, Error, Result};
use crate::engine::fair::Digest;
use crate::ids::GuildId;
use crate::record::{Game, Record};
use crate::text;

pub const SHORTEST_ID: usize = 8;

/// Why what was typed names no one record.
#[derive(Debug)]
pub enum BadId {
    Malformed(String),
    Ambiguous(String),
    Unknown(String),
}

impl From<BadId> for Error {
    fn from(problem: BadId) -> Self {
        super::Refusal::RecordId(problem).into()
    }
}

/// A record, ready to store. Making one is heavy for a long list, so it needs no transaction.
#[derive(Clone)]
pub struct Filed {
    pub hash: Digest,
    pub file: String,
    guild: GuildId,
    kind: &'static str,
    made_at: Timestamp,
}

impl Filed {
    pub(super) fn seal(game: Game, guild: GuildId, now: Timestamp) -> Self {
        Self::of(&Record::seal(game, Some(guild), now), guild, now)
    }

    pub(super) fn of(record: &Record, guild: GuildId, now: Timestamp) -> Self {
        Self::new(
            record.hash,
            record.to_json(),
            record.game.kind(),
            guild,
            now,
        )
    }

    pub(super) fn new(
        hash: Digest,
        file: String,
        kind: &'static str,
        guild: GuildId,
        made_at: Timestamp,
    ) -> Self {
        Self {
            hash,
            file,
            guild,
            kind,
            made_at,
        }
    }

    pub(super) async fn store(&self, db: &mut PgConnection) -> Result<()> {
        sqlx::query(
            "INSERT INTO records (guild_id, hash, kind, made_at, file) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(self.guild)
        .bind(self.hash)
        .bind(self.kind)
        .bind(Millis(self.made_at))
        .bind(&self.file)
        .execute(db)
        .await?;
        Ok(())
    }
}

#[derive(sqlx::FromRow)]
pub struct Stored {
    pub hash: Digest,
    pub kind: String,
    #[sqlx(try_from = "Millis")]
    pub made_at: Timestamp,
    pub file: String,
}

impl Stored {
    pub(super) async fn parse(self) -> Result<Record> {
        super::compute(move || serde_json::from_str(&self.file))
            .await?
            .map_err(Error::fault)
    }
}

fn start_of_hash(id: &str) -> Result<String> {
    let id = id
        .trim_matches(|c: char| c.is_whitespace() || c == '`')
        .to_lowercase();
    if !(SHORTEST_ID..=64).contains(&id.len()) || !id.bytes().all(|b| b.is_ascii_hexdigit()) {
        return Err(BadId::Malformed(text::shorten(&id, 70)).into());
    }
    Ok(id)
}

impl Casino {
    /// In bytes, without reading it. 0 if there is no such record.
    pub async fn size_of_record(&self, guild: GuildId, id: &str) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT max(octet_length(file)) FROM records WHERE guild_id = $1 AND hash >= $2 AND hash < $2 || 'g'",
        );
        let size: Option<i32> = query
            .bind(guild)
            .bind(start_of_hash(id)?)
            .fetch_one(&self.pool)
            .await?;
        Ok(size.unwrap_or(0).unsigned_abs() as usize)
    }

    /// The server's record whose hash starts with `id`.
    pub async fn record(&self, guild: GuildId, id: &str) -> Result<Stored> {
        let id = start_of_hash(id)?;
        let mut found = sqlx::query_as(
            "SELECT hash, kind, made_at, file FROM record_files WHERE guild_id = $1 AND hash >= $2 AND hash < $2 || 'g' LIMIT 2",
        )
        .bind(guild)
        .bind(&id)
        .fetch_all(&self.pool)
        .await?;
        match (found.pop(), found.is_empty()) {
            (Some(record), true) => Ok(record),
            (Some(_), false) => Err(BadId::Ambiguous(id).into()),
            (None, _) => Err(BadId::Unknown(id).into()),
        }
    }

    /// A round of an Uno match, with the rounds before it. Any other record stays as it is.
    pub async fn with_earlier_rounds(&self, guild: GuildId, mut stored: Stored) -> Result<Stored> {
        if stored.kind != "uno" {
            return Ok(stored);
        }
        let query = sqlx::query_scalar(
            "WITH RECURSIVE rounds AS (
                 SELECT file, 0 AS back FROM records WHERE guild_id = $1 AND hash = $2
                 UNION ALL SELECT records.file, back + 1 FROM rounds JOIN records
                 ON guild_id = $1 AND hash = rounds.file::json #>> '{game,uno,previous}'
             ) SELECT file FROM rounds WHERE back > 0 ORDER BY back DESC",
        );
        let earlier: Vec<String> = query
            .bind(guild)
            .bind(stored.hash)
            .fetch_all(&self.pool)
            .await?;
        stored.file = crate::record::with_earlier_rounds(stored.file, &earlier);
        Ok(stored)
    }
}

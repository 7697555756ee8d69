//! Storing records, and finding them again by the start of their hash.

use jiff::Timestamp;
use sqlx::PgConnection;

use super::BadId;
use super::columns::Millis;
use super::{Act, Casino, Error, Result};
use crate::engine::fair::Digest;
use crate::ids::GuildId;
use crate::record::{Game, Record};
use crate::text;

pub const SHORTEST_ID: usize = 8;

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

    pub(super) fn is_seal(&self) -> bool {
        self.kind == "seal"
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

/// A record that a member may be looking for. It names no winner.
#[derive(sqlx::FromRow)]
pub struct Recent {
    pub hash: Digest,
    pub kind: String,
    #[sqlx(try_from = "Millis")]
    pub made_at: Timestamp,
    pub title: Option<String>,
    pub channel_number: Option<i32>,
}

impl Stored {
    pub async fn parse(self) -> Result<Record> {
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

    /// Refuses a record whose winners the channel is yet to see.
    pub async fn require_told(&self, act: &Act, record: Digest) -> Result<()> {
        let query = sqlx::query(
            "SELECT FROM draws WHERE guild_id = $1 AND record = $2 AND secret_until > $3
             UNION ALL SELECT FROM raffles WHERE guild_id = $1 AND record = $2 AND stage = 'drawn'",
        );
        let query = query.bind(act.guild).bind(record).bind(Millis(act.now));
        match query.fetch_optional(&self.pool).await? {
            Some(_) => Err(BadId::Untold.into()),
            None => Ok(()),
        }
    }

    /// The first of `hashes` that is a record's, or that of an amendment to one.
    pub async fn record_among(&self, guild: GuildId, hashes: &[Digest]) -> Result<Option<Digest>> {
        let query = sqlx::query_scalar(
            "SELECT found FROM unnest($2::text[]) WITH ORDINALITY AS given (given, place), LATERAL (
                 SELECT hash AS found FROM records WHERE guild_id = $1 AND hash = given
                 UNION ALL SELECT record FROM amendments WHERE guild_id = $1 AND hash = given
             ) named ORDER BY place LIMIT 1",
        );
        let hashes = Vec::from_iter(hashes.iter().map(Digest::to_string));
        let query = query.bind(guild).bind(hashes);
        Ok(query.fetch_optional(&self.pool).await?)
    }

    /// The latest records of the member's channel and of their own games, the newest first.
    pub async fn recent_records(&self, act: &Act) -> Result<Vec<Recent>> {
        let query = sqlx::query_as(
            "SELECT hash, kind, made_at, title, channel_number FROM (
                 (SELECT record, title, channel_number FROM draws WHERE guild_id = $1 AND (channel_id = $2 OR host_id = $3)
                  AND raffle_id IS NULL AND (secret_until > $4) IS NOT TRUE ORDER BY id DESC LIMIT 50)
                 UNION ALL (SELECT record, terms ->> 'prize', (opening #>> '{draw,number}')::int FROM raffles
                  WHERE guild_id = $1 AND stage = 'announced' AND ($2 = ANY (channels) OR host ->> 'id' = $3::text) ORDER BY id DESC LIMIT 50)
                 UNION ALL (SELECT record, NULL, NULL FROM mines_rounds WHERE guild_id = $1 AND record IS NOT NULL
                  AND account_id = (SELECT id FROM accounts WHERE guild_id = $1 AND member_id = $3) ORDER BY id DESC LIMIT 10)
                 UNION ALL (SELECT game #>> '{rounds,-1,record}', NULL, NULL FROM uno_tables
                  WHERE guild_id = $1 AND channel_id = $2 ORDER BY id DESC LIMIT 10)
             ) latest JOIN records ON guild_id = $1 AND hash = record ORDER BY made_at DESC, channel_number DESC",
        );
        Ok(query
            .bind(act.guild)
            .bind(act.channel)
            .bind(act.member)
            .bind(Millis(act.now))
            .fetch_all(&self.pool)
            .await?)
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

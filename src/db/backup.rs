//! The whole database as one gzipped text file, and back.
//!
//! It is made with `COPY` alone, so it needs none of Postgres's programs and moves between its
//! versions. The file names its migration; a later croupier loads it there and migrates on.
//!
//! ```text
//! croupier backup 1
//! migration 5
//! table accounts
//! (the rows, as COPY writes them)
//! \.
//! (more tables)
//! end
//! ```

use std::io::{self, BufRead, BufReader, Read, Write};

use flate2::Compression;
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, PgConnection, PgPool};

use super::pool::MIGRATOR;

const FORMAT: &str = "croupier backup 1";
const END_OF_ROWS: &str = "\\.";
const END: &str = "end";
const CHUNK: usize = 1 << 16;
/// In bytes. The longest true row is a saved list of the longest names, all of them called.
const LONGEST_ROW: usize = 320 << 20;
const NO_TIME_LIMITS: &str =
    "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("this is not a whole croupier backup: {0}; nothing was restored")]
    Damaged(String),
    #[error("a newer version of croupier made this backup; restore it with that version")]
    TooNew,
    #[error("a newer version of croupier has migrated this database; back it up with that version")]
    DatabaseTooNew,
    #[error(
        "the database already holds data (in {0}), so nothing was restored; restore into a new database or data folder"
    )]
    NotEmpty(String),
    #[error(
        "this database is set up for a later version than the backup's, so nothing was restored; restore into a new database or data folder"
    )]
    MigratedFurther,
    #[error("croupier has never run on this database, so there is nothing to back up")]
    NeverUsed,
    #[error("cannot write the backup: {0}")]
    Write(#[from] io::Error),
    #[error("Postgres failed: {0}")]
    Postgres(#[from] sqlx::Error),
    #[error("cannot migrate: {0}")]
    Migrate(#[from] sqlx::migrate::MigrateError),
}

/// croupier's tables, in the order in which the migrations make them: each after those that it
/// refers to. The catalog's order would not do, since `pg_restore` makes tables by the alphabet.
pub async fn tables(db: &mut PgConnection) -> sqlx::Result<Vec<String>> {
    let ours: Vec<&str> = MIGRATOR
        .iter()
        .flat_map(|migration| migration.sql.as_str().lines())
        .filter_map(|line| line.strip_prefix("CREATE TABLE ")?.split(' ').next())
        .collect();
    let existing = "SELECT name FROM unnest($1::text[]) WITH ORDINALITY AS ours (name, place)
                    WHERE to_regclass(name) IS NOT NULL ORDER BY place";
    sqlx::query_scalar(existing).bind(ours).fetch_all(db).await
}

async fn migration(db: &mut PgConnection) -> sqlx::Result<Option<i64>> {
    if !sqlx::query_scalar::<_, bool>("SELECT to_regclass('_sqlx_migrations') IS NOT NULL")
        .fetch_one(&mut *db)
        .await?
    {
        return Ok(None);
    }
    sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations")
        .fetch_one(db)
        .await
}

/// Writes one moment of the database, whatever the bot does meanwhile. Returns the number of rows.
pub async fn backup(pool: &PgPool, out: impl Write) -> Result<usize, BackupError> {
    let mut tx = pool
        .begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        .await?;
    sqlx::raw_sql(NO_TIME_LIMITS).execute(&mut *tx).await?;
    let version = migration(&mut tx).await?.ok_or(BackupError::NeverUsed)?;
    if !MIGRATOR.version_exists(version) {
        return Err(BackupError::DatabaseTooNew);
    }
    let (mut out, mut rows) = (flate2::write::GzEncoder::new(out, Compression::new(3)), 0);
    writeln!(out, "{FORMAT}\nmigration {version}")?;
    for table in tables(&mut tx).await? {
        writeln!(out, "table {table}")?;
        let mut chunks = tx.copy_out_raw(&format!("COPY {table} TO STDOUT")).await?;
        while let Some(chunk) = chunks.try_next().await? {
            rows += chunk.iter().filter(|&&byte| byte == b'\n').count();
            out.write_all(&chunk)?;
        }
        writeln!(out, "{END_OF_ROWS}")?;
    }
    writeln!(out, "{END}")?;
    out.finish()?.flush()?;
    Ok(rows)
}

/// Loads a backup into a database that holds no data, wholly or not at all. Returns the number of rows.
pub async fn restore(pool: &PgPool, file: impl Read) -> Result<u64, BackupError> {
    let mut lines = Lines::new(BufReader::new(flate2::read::GzDecoder::new(file)));
    let is_backup = lines.next_heading()? == FORMAT;
    let version = lines
        .next_heading()?
        .strip_prefix("migration ")
        .and_then(|version| version.parse().ok())
        .filter(|_| is_backup);
    let version = version.ok_or_else(|| BackupError::Damaged("it does not start as one".into()))?;
    if !MIGRATOR.version_exists(version) {
        return Err(BackupError::TooNew);
    }
    let mut tx = pool.begin().await?;
    sqlx::raw_sql(NO_TIME_LIMITS).execute(&mut *tx).await?;
    require_empty(&mut tx).await?;
    if migration(&mut tx).await? > Some(version) {
        return Err(BackupError::MigratedFurther);
    }
    MIGRATOR.run_to(version, &mut *tx).await?;
    let mut rows = 0;
    for table in tables(&mut tx).await? {
        lines.expect(&format!("table {table}"))?;
        rows += load(&mut tx, &table, &mut lines).await?;
    }
    lines.expect(END)?;
    // Reading past the end is what has gzip check its sum.
    if !lines.file.fill_buf().map_err(damaged)?.is_empty() {
        return Err(damaged("it goes on after its end"));
    }
    MIGRATOR.run(&mut *tx).await?;
    tx.commit().await?;
    Ok(rows)
}

async fn require_empty(db: &mut PgConnection) -> Result<(), BackupError> {
    for table in tables(db).await? {
        // Locked, so that a bot cannot start to write between this look and the load.
        sqlx::raw_sql(AssertSqlSafe(format!("LOCK TABLE {table}")))
            .execute(&mut *db)
            .await?;
        if sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT EXISTS (SELECT FROM {table})"
        )))
        .fetch_one(&mut *db)
        .await?
        {
            return Err(BackupError::NotEmpty(table));
        }
    }
    Ok(())
}

async fn load(
    db: &mut PgConnection,
    table: &str,
    lines: &mut Lines<impl BufRead>,
) -> Result<u64, BackupError> {
    let (mut copy, mut chunk) = (
        db.copy_in_raw(&format!("COPY {table} FROM STDIN")).await?,
        Vec::new(),
    );
    loop {
        match lines.append_rows(&mut chunk) {
            Ok(true) => {}
            Ok(false) => break,
            Err(damage) => {
                return copy
                    .abort("the file is damaged")
                    .await
                    .or(Ok(()))
                    .and(Err(damage));
            }
        }
        if chunk.len() > CHUNK {
            copy.send(std::mem::take(&mut chunk)).await?;
        }
    }
    copy.send(chunk).await?;
    let rows = copy.finish().await.map_err(|cause| {
        BackupError::Damaged(format!("the rows of {table} do not load ({cause})"))
    })?;
    let sequence = "SELECT pg_get_serial_sequence($1, attname) FROM pg_attribute WHERE attrelid = $1::regclass AND attidentity <> ''";
    if let Some(sequence) = sqlx::query_scalar::<_, String>(sequence)
        .bind(table)
        .fetch_optional(&mut *db)
        .await?
    {
        // With a gap, so that a button posted after the backup never names a new game.
        let advance = AssertSqlSafe(format!(
            "SELECT setval($1::regclass, coalesce(max(id), 0) + 1000000000) FROM {table}"
        ));
        sqlx::query(advance).bind(sequence).execute(db).await?;
    }
    Ok(rows)
}

fn damaged(cause: impl ToString) -> BackupError {
    BackupError::Damaged(cause.to_string())
}

/// A backup's lines, in pieces, so that none is ever held whole.
struct Lines<R> {
    file: R,
    /// The bytes read of a line that has not ended yet.
    begun: usize,
}

impl<R: BufRead> Lines<R> {
    fn new(file: R) -> Self {
        Self { file, begun: 0 }
    }

    /// Appends the next piece of a line, with its line end if it is the last.
    fn append_piece(&mut self, to: &mut Vec<u8>) -> Result<(), BackupError> {
        let mut piece = (&mut self.file).take(CHUNK as u64);
        let size = piece.read_until(b'\n', to).map_err(damaged)?;
        if size == 0 {
            return Err(damaged(io::Error::from(io::ErrorKind::UnexpectedEof)));
        }
        self.begun += size;
        if self.begun > LONGEST_ROW {
            let limit = LONGEST_ROW >> 20;
            return Err(damaged(format!(
                "a row is longer than the limit of {limit} MiB"
            )));
        }
        if to.ends_with(b"\n") {
            self.begun = 0;
        }
        Ok(())
    }

    /// Appends more of a table's rows, and says whether there were any.
    fn append_rows(&mut self, rows: &mut Vec<u8>) -> Result<bool, BackupError> {
        let (before, starts_line) = (rows.len(), self.begun == 0);
        self.append_piece(rows)?;
        let is_end = starts_line && without_line_end(&rows[before..]) == END_OF_ROWS.as_bytes();
        if is_end {
            rows.truncate(before);
        }
        Ok(!is_end)
    }

    /// A line between the tables. One too long for a piece comes back cut, and so matches nothing.
    fn next_heading(&mut self) -> Result<String, BackupError> {
        let mut line = Vec::new();
        self.append_piece(&mut line)?;
        Ok(String::from_utf8_lossy(without_line_end(&line)).into_owned())
    }

    fn expect(&mut self, line: &str) -> Result<(), BackupError> {
        (self.next_heading()? == line)
            .then_some(())
            .ok_or_else(|| BackupError::Damaged(format!("“{line}” is missing")))
    }
}

fn without_line_end(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_row_arrives_whole_even_if_a_piece_looks_like_the_end() {
        let rows = format!("{}{END_OF_ROWS}\nshort\n", "a".repeat(CHUNK));
        let file = format!("{rows}{END_OF_ROWS}\n{END}\n");
        let (mut lines, mut read) = (Lines::new(file.as_bytes()), Vec::new());
        while lines.append_rows(&mut read).unwrap() {}
        assert_eq!(read, rows.as_bytes());
        lines.expect(END).unwrap();
    }

    #[test]
    fn an_endless_line_is_refused() {
        let endless = || Lines::new(BufReader::new(io::repeat(b'a')));
        let heading = endless().expect(END).unwrap_err().to_string();
        assert!(heading.contains("is missing"), "{heading}");
        let mut lines = endless();
        let row = std::iter::repeat_with(|| lines.append_rows(&mut Vec::new()));
        let refusal = row.filter_map(Result::err).next().unwrap().to_string();
        assert!(refusal.contains("limit of 320 MiB"), "{refusal}");
    }
}

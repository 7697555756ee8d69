//! `croupier backup` and `croupier restore`.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use super::database::Database;
use super::{Environment, Failure, print};
use crate::db::{self, BackupError};
use crate::text;

fn failure(error: BackupError) -> Failure {
    match error {
        BackupError::Damaged(_) | BackupError::TooNew => Failure::input(error),
        _ => Failure::fault(error),
    }
}

pub async fn backup(env: Environment, path: &Path, playground: bool) -> Result<(), Failure> {
    let unwritable =
        |cause: std::io::Error| Failure::input(format!("cannot write {}: {cause}", path.display()));
    if path.exists() && !path.is_file() {
        return Err(Failure::input(format!(
            "cannot write {}: give the name of a file",
            path.display()
        )));
    }
    // Written beside its place and then moved, so that a failure leaves the last backup whole.
    // Only its owner can read it, which matters: it holds seeds that are not yet revealed.
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let draft = tempfile::NamedTempFile::new_in(folder).map_err(unwritable)?;
    let database = Database::attach(&env, playground).await?;
    let rows = db::backup(database.pool(), BufWriter::new(draft.as_file())).await;
    database.close().await;
    let rows = rows.map_err(failure)?;
    draft.as_file().sync_all().map_err(unwritable)?;
    draft
        .persist(path)
        .map_err(|cause| unwritable(cause.error))?;
    print(format!(
        "Saved {} in {}.",
        text::count(rows, "row"),
        path.display()
    ))
}

pub async fn restore(env: Environment, path: &Path) -> Result<(), Failure> {
    let file = File::open(path)
        .map_err(|cause| Failure::input(format!("cannot read {}: {cause}", path.display())))?;
    let database = Database::as_it_is(&env).await?;
    let rows = db::restore(database.pool(), file).await;
    database.close().await;
    print(format!(
        "Restored {}. Games and raffles that ended after the backup are open again, and their seeds are public.",
        text::count(rows.map_err(failure)?, "row")
    ))
}

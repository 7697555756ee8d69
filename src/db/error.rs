//! What can go wrong, each as one line with the cause and the way out.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

const INSTALL: &str = if cfg!(target_os = "macos") {
    "brew install postgresql@17"
} else if cfg!(windows) {
    "winget install PostgreSQL.PostgreSQL.17"
} else {
    "sudo apt-get install postgresql"
};

/// Why the database cannot be used. No message holds a password.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(
        "DATABASE_URL is not valid ({0}); write it as postgres://user:password@host:5432/database, with special characters percent-encoded"
    )]
    BadUrl(String),
    #[error(
        "cannot reach Postgres at {address} ({cause}); check that it is running and that DATABASE_URL is right"
    )]
    Unreachable { address: String, cause: String },
    #[error(
        "Postgres at {address} refused the login ({cause}); check the user and password in DATABASE_URL"
    )]
    Login { address: String, cause: String },
    #[error(
        "the database {name:?} does not exist at {address}; create it with `createdb`, or correct DATABASE_URL"
    )]
    NoSuchDatabase { address: String, name: String },
    #[error(
        "the database's encoding is {0}, which cannot hold every name; use one made with `createdb --encoding=UTF8 --template=template0`"
    )]
    NotUtf8(String),
    #[error(
        "the database was set up by a newer version of croupier (migration {0}); upgrade croupier, or use another database"
    )]
    NewerSchema(i64),
    #[error(
        "the database's migration {0} differs from this program's; run the build that made the database, or use an empty one"
    )]
    ForeignSchema(i64),
    #[error(
        "cannot update the database's tables ({0}); check that Postgres is up and that the user may create tables, then start again"
    )]
    Migration(String),

    #[error("this user has no data folder; set CROUPIER_DATA_DIR or DATABASE_URL")]
    NoDataDir,
    #[error(
        "cannot use {path:?} ({cause}); fix that, or set CROUPIER_DATA_DIR to a folder that you can write to"
    )]
    Folder { path: PathBuf, cause: io::Error },
    #[error(
        "another croupier is already using the data folder {0:?}; stop it, or set CROUPIER_DATA_DIR to another folder"
    )]
    InUse(PathBuf),
    #[error(
        "there is no database in {0:?}; run the bot once, or set CROUPIER_DATA_DIR or DATABASE_URL as the bot has them"
    )]
    NoDatabase(PathBuf),
    #[error(
        "Postgres cannot run as root and there is no user `postgres` or `nobody`; run croupier as an ordinary user, or set DATABASE_URL"
    )]
    NoUser,
    #[error(
        "Postgres cannot run as root, and its user `{user}` cannot enter {parent:?}; set CROUPIER_DATA_DIR to a folder outside it, such as /var/lib/croupier"
    )]
    ClosedParent { user: String, parent: PathBuf },
    #[error("the socket folder {0:?} is not private to Postgres; remove it and start again")]
    SharedSocket(PathBuf),
    #[error("Postgres is not installed; install it with `{INSTALL}`, or set DATABASE_URL")]
    NotInstalled,
    #[error(
        "the data was made by Postgres {0}, which is not installed; install that major version, or put its programs on PATH"
    )]
    VersionNotInstalled(u32),
    #[error(
        "Postgres is not installed and downloading it failed ({0}); install it with `{INSTALL}`, or set DATABASE_URL"
    )]
    Download(String),
    #[error(
        "the local Postgres did not start ({cause}); see {log:?}, or set DATABASE_URL to use another"
    )]
    Start { cause: String, log: PathBuf },
    #[error(
        "an earlier Postgres is still running in {0:?}; wait for it to end or stop it, then start again"
    )]
    StillRunning(PathBuf),
}

impl Error {
    /// Blames a file or folder, for `map_err`.
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Folder {
            path: path.to_owned(),
            cause,
        }
    }
}

/// Another program's message, fit to go inside one of ours.
pub(super) fn one_line(message: impl Display) -> String {
    message
        .to_string()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

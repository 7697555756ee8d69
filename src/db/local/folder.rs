//! The data folder: its files and its two locks.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use sha2::{Digest, Sha256};

use super::poll;
use crate::db::{Error, error::one_line};

/// How long an earlier Postgres may take to shut down.
const STOP_LIMIT: Duration = Duration::from_secs(60);

/// A larger log is set aside at the next start.
const MAX_LOG_BYTES: u64 = 1 << 20;

#[derive(Debug)]
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn create(path: &Path) -> Result<Self, Error> {
        fs::create_dir_all(path).map_err(Error::at(path))?;
        Self::open(path)
    }

    /// A folder that already holds a database. Creates nothing.
    pub fn existing(path: &Path) -> Result<Self, Error> {
        match (Self {
            root: path.to_owned(),
        })
        .version()?
        {
            Some(_) => Self::open(path),
            None => Err(Error::NoDatabase(path.to_owned())),
        }
    }

    fn open(path: &Path) -> Result<Self, Error> {
        let root = super::os::resolve(path).map_err(Error::at(path))?;
        Ok(Self { root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The private part, which belongs to the user that runs Postgres.
    pub fn home(&self) -> PathBuf {
        self.root.join("postgres")
    }

    pub fn data(&self) -> PathBuf {
        self.home().join("data")
    }

    pub fn pid_file(&self) -> PathBuf {
        self.data().join("postmaster.pid")
    }

    pub fn log(&self) -> PathBuf {
        self.root.join("postgres.log")
    }

    /// Tells folders apart, so that every process derives the same endpoint from one.
    pub fn fingerprint(&self) -> [u8; 32] {
        Sha256::digest(self.root.as_os_str().as_encoded_bytes()).into()
    }

    /// The major version that made the data, if there is any.
    pub fn version(&self) -> Result<Option<u32>, Error> {
        let path = self.data().join("PG_VERSION");
        match fs::read_to_string(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            text => text
                .and_then(|text| text.trim().parse().map(Some).map_err(io::Error::other))
                .map_err(Error::at(&path)),
        }
    }

    /// The lock of the one croupier that runs Postgres here. It ends with that process.
    pub fn try_claim(&self) -> Result<Option<File>, Error> {
        try_lock(&self.root.join("croupier.lock"))
    }

    /// Waits until no Postgres process of ours is left here, and returns the lock that proves it.
    /// Each of them inherits it as standard output, so it is held until the last one ends.
    pub fn wait_until_vacant(&self) -> Result<File, Error> {
        let path = self.root.join("postgres.lock");
        poll(STOP_LIMIT, || try_lock(&path))?.ok_or_else(|| Error::StillRunning(self.root.clone()))
    }

    pub fn open_log(&self) -> Result<File, Error> {
        let path = self.log();
        if fs::metadata(&path).is_ok_and(|log| log.len() > MAX_LOG_BYTES) {
            fs::rename(&path, path.with_extension("log.old")).map_err(Error::at(&path))?;
        }
        super::os::private_file()
            .append(true)
            .open(&path)
            .map_err(Error::at(&path))
    }

    /// A failure to start, explained by the last complaint in the log.
    pub fn logged_failure(&self) -> Error {
        let log = fs::read(self.log()).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let complains = |line: &&str| {
            ["FATAL:", "PANIC:", "error"]
                .iter()
                .any(|word| line.contains(word))
        };
        let complaint = log.lines().rev().take(8).find(complains);
        self.failure(
            complaint
                .or(log.lines().last())
                .unwrap_or("it gave no reason"),
        )
    }

    pub fn failure(&self, cause: impl std::fmt::Display) -> Error {
        Error::Start {
            cause: one_line(cause),
            log: self.log(),
        }
    }
}

fn try_lock(path: &Path) -> Result<Option<File>, Error> {
    let file = super::os::private_file()
        .write(true)
        .open(path)
        .map_err(Error::at(path))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(cause)) => Err(Error::at(path)(cause)),
    }
}

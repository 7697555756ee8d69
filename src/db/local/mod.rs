//! A real Postgres, run as our child.
//!
//! `folder` knows the files and locks, `programs` finds the binaries, `server` keeps the process
//! alive, and `os` holds all that differs between platforms.

#[cfg(feature = "download-postgres")]
mod download;
mod endpoint;
mod folder;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod programs;
mod server;
#[cfg(all(test, unix))]
mod tests;

use std::{
    fs::{self, File},
    panic,
    path::{Path, PathBuf},
    process::Child,
    thread,
    time::{Duration, Instant},
};

use sqlx::postgres::PgConnectOptions;

use self::{
    endpoint::Endpoint,
    folder::Folder,
    server::{Purpose, Supervisor},
};
use super::Error;

/// A process that was just killed holds its lock for a moment longer.
const LOCK_GRACE: Duration = Duration::from_secs(1);

/// Long enough to replay the write-ahead log after a crash.
const START_LIMIT: Duration = Duration::from_secs(300);

/// The platform's folder for our data.
pub fn default_data_dir() -> Result<PathBuf, Error> {
    if os::is_root() {
        // Postgres's user cannot enter root's home.
        return Ok("/var/lib/croupier".into());
    }
    Ok(dirs::data_local_dir()
        .ok_or(Error::NoDataDir)?
        .join("croupier"))
}

/// A running local Postgres. One that we started ends when this is dropped or the process dies.
#[derive(Debug)]
pub struct Local {
    // The fields drop in this order: the server stops before its folder is unlocked or deleted.
    supervisor: Option<Supervisor>,
    _claim: Option<File>,
    scratch: Option<Scratch>,
    endpoint: Endpoint,
}

impl Local {
    /// Takes the folder for this process alone, and starts Postgres in it, new if need be.
    pub async fn start(data_dir: &Path) -> Result<Self, Error> {
        let data_dir = data_dir.to_owned();
        unblock(move || Self::claim(Folder::create(&data_dir)?, Purpose::Lasting)).await
    }

    /// Like [`start`](Self::start), for separate data in the subfolder `name`. The data folder is
    /// then a parent, but still ours to open to Postgres's user.
    pub async fn start_within(data_dir: &Path, name: &str) -> Result<Self, Error> {
        let (outer, inner) = (data_dir.to_owned(), data_dir.join(name));
        unblock(move || os::Account::admit(&Folder::create(&outer)?)).await?;
        Self::start(&inner).await
    }

    /// Joins the Postgres that runs in the folder, or starts it until this is stopped.
    pub async fn attach(data_dir: &Path) -> Result<Self, Error> {
        let data_dir = data_dir.to_owned();
        unblock(move || Self::join_or_start(Folder::existing(&data_dir)?)).await
    }

    /// A Postgres for tests, deleted when the process ends. Blocks, and needs no runtime.
    pub fn temporary() -> Result<Self, Error> {
        let name = format!("croupier-test-{:016x}", rand::random::<u64>());
        let folder = Folder::create(&std::env::temp_dir().join(name))?;
        let scratch = Scratch::watch(&folder)?;
        let mut local = Self::claim(folder, Purpose::Tests)?;
        local.scratch = Some(scratch);
        Ok(local)
    }

    /// How to connect, as a superuser.
    pub fn options(&self) -> PgConnectOptions {
        self.endpoint.options()
    }

    /// The same as a URL, for `DATABASE_URL` or `psql`.
    pub fn url(&self) -> String {
        self.endpoint.url()
    }

    /// Shuts Postgres down cleanly, unless it is another process's.
    pub async fn stop(self) {
        unblock(move || drop(self)).await;
    }

    /// For tests: kills Postgres with no warning, and keeps it down. Blocks until it is gone.
    ///
    /// # Panics
    /// If this process did not start it, or it does not die.
    pub fn crash(&self) {
        self.own_server().crash().expect("Postgres should die");
    }

    /// For tests: undoes [`crash`](Self::crash). Blocks until Postgres answers.
    ///
    /// # Panics
    /// If this process did not start it, or it does not come back.
    pub fn revive(&self) {
        self.own_server()
            .revive()
            .expect("Postgres should come back");
    }

    fn own_server(&self) -> &Supervisor {
        self.supervisor
            .as_ref()
            .expect("this Postgres belongs to another process")
    }

    fn claim(folder: Folder, purpose: Purpose) -> Result<Self, Error> {
        match poll(LOCK_GRACE, || folder.try_claim())? {
            Some(claim) => Self::run(folder, claim, purpose),
            None => Err(Error::InUse(folder.root().to_owned())),
        }
    }

    fn run(folder: Folder, claim: File, purpose: Purpose) -> Result<Self, Error> {
        let endpoint = os::endpoint(&folder)?;
        let supervisor = Supervisor::start(folder, endpoint.clone(), purpose)?;
        Ok(Self {
            supervisor: Some(supervisor),
            _claim: Some(claim),
            scratch: None,
            endpoint,
        })
    }

    fn join_or_start(folder: Folder) -> Result<Self, Error> {
        let endpoint = os::endpoint(&folder)?;
        // The folder's owner may be starting or stopping, so either can come true.
        let found = poll(START_LIMIT, || {
            let claim = folder.try_claim()?;
            Ok((claim.is_some() || endpoint.answers()).then_some(claim))
        })?;
        match found {
            Some(Some(claim)) => Self::run(folder, claim, Purpose::Lasting),
            Some(None) => Ok(Self {
                supervisor: None,
                _claim: None,
                scratch: None,
                endpoint,
            }),
            None => Err(Error::InUse(folder.root().to_owned())),
        }
    }
}

/// A temporary folder, with a process that deletes it if we die before we can.
#[derive(Debug)]
struct Scratch {
    root: PathBuf,
    janitor: Child,
}

impl Scratch {
    fn watch(folder: &Folder) -> Result<Self, Error> {
        let root = folder.root().to_owned();
        let janitor = os::janitor(folder).spawn().map_err(Error::at(&root))?;
        Ok(Self { root, janitor })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // If the folder will not go yet, the janitor sees its pipe close and tries again.
        if fs::remove_dir_all(&self.root).is_ok() && self.janitor.kill().is_ok() {
            self.janitor.wait().ok();
        }
    }
}

/// Repeats `attempt` until it finds something, fails, or `limit` has passed.
fn poll<T>(
    limit: Duration,
    mut attempt: impl FnMut() -> Result<Option<T>, Error>,
) -> Result<Option<T>, Error> {
    let deadline = Instant::now() + limit;
    loop {
        let found = attempt()?;
        if found.is_some() || Instant::now() >= deadline {
            return Ok(found);
        }
        thread::sleep(Duration::from_millis(20));
    }
}

async fn unblock<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let outcome = tokio::task::spawn_blocking(work).await;
    outcome.unwrap_or_else(|error| panic::resume_unwind(error.into_panic()))
}

/// Runs async work from blocking code. It gets a thread of its own, as the caller's may already
/// be driving a runtime.
fn block_on<T: Send>(work: impl Future<Output = T> + Send) -> std::io::Result<T> {
    let run = || {
        Ok(tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(work))
    };
    thread::scope(|scope| scope.spawn(run).join())
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}

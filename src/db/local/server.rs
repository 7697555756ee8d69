//! The Postgres process: making its data, starting it, and starting it again.

use std::{
    fs, io,
    process::{Child, Command, Stdio},
    sync::{Arc, Weak},
    thread,
    time::Duration,
};

use parking_lot::{Mutex, MutexGuard};

use super::{
    START_LIMIT,
    endpoint::{Endpoint, SUPERUSER},
    folder::Folder,
    os::{self, Account},
    poll,
    programs::Programs,
};
use crate::db::Error;

const WATCH_INTERVAL: Duration = Duration::from_millis(100);
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Lasting,
    Tests,
}

/// Keeps Postgres running from a thread of its own, and stops it when dropped.
#[derive(Debug)]
pub struct Supervisor(Arc<Mutex<Server>>);

impl Supervisor {
    pub fn start(folder: Folder, endpoint: Endpoint, purpose: Purpose) -> Result<Self, Error> {
        let account = Account::prepare(&folder)?;
        let programs = Programs::for_folder(&folder)?;
        let server = Server {
            folder,
            endpoint,
            account,
            programs,
            purpose,
            guard: None,
            wanted: false,
        };
        if server.folder.version()?.is_none() {
            server.create_data()?;
        }
        let supervisor = Self(Arc::new(Mutex::new(server)));
        supervisor.revive()?;
        let watched = Arc::downgrade(&supervisor.0);
        thread::spawn(move || watch(&watched));
        Ok(supervisor)
    }

    pub fn crash(&self) -> Result<(), Error> {
        let mut server = lock(&self.0);
        server.wanted = false;
        if server.is_running() {
            let pid_file = server.folder.pid_file();
            let text = fs::read_to_string(&pid_file).map_err(Error::at(&pid_file))?;
            os::kill(text.lines().next().unwrap_or_default()).map_err(Error::at(&pid_file))?;
        }
        server.halt();
        server.folder.wait_until_vacant().map(drop)
    }

    pub fn revive(&self) -> Result<(), Error> {
        let mut server = lock(&self.0);
        if !server.is_running() {
            server.launch()?;
        }
        server.wanted = true;
        Ok(())
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let mut server = lock(&self.0);
        server.wanted = false;
        server.halt();
    }
}

fn watch(server: &Weak<Mutex<Server>>) {
    while let Some(outcome) = server
        .upgrade()
        .map(|server| lock(&server).restart_if_dead())
    {
        if let Err(error) = outcome {
            tracing::error!("{error}");
            thread::sleep(RETRY_INTERVAL);
        }
        thread::sleep(WATCH_INTERVAL);
    }
}

fn lock(server: &Mutex<Server>) -> MutexGuard<'_, Server> {
    server.lock()
}

#[derive(Debug)]
struct Server {
    folder: Folder,
    endpoint: Endpoint,
    account: Account,
    programs: Programs,
    purpose: Purpose,
    /// A script that lives as long as Postgres, and stops it when its standard input closes.
    /// The system closes that pipe however we die.
    guard: Option<Child>,
    wanted: bool,
}

impl Server {
    /// Runs `initdb` beside the final place, so that data which exists is always whole.
    fn create_data(&self) -> Result<(), Error> {
        let (draft, data) = (self.folder.home().join("data.new"), self.folder.data());
        let mut initdb = self.account.initdb(&self.programs, &self.folder);
        initdb
            .args([
                "--encoding=UTF8",
                "--locale=C",
                "--username",
                SUPERUSER,
                "--pgdata",
            ])
            .arg(&draft);
        if self.purpose == Purpose::Tests {
            initdb.arg("--no-sync");
        }
        self.take_turn(&mut initdb)?;
        absent(fs::remove_dir_all(&draft)).map_err(Error::at(&draft))?;
        let status = initdb.stdin(Stdio::null()).status();
        if !status
            .map_err(|cause| self.folder.failure(format!("cannot run initdb: {cause}")))?
            .success()
        {
            return Err(self.folder.logged_failure());
        }
        fs::rename(&draft, &data)
            .and_then(|()| os::sync_folder(&self.folder.home()))
            .map_err(Error::at(&data))
    }

    fn launch(&mut self) -> Result<(), Error> {
        self.halt();
        let mut guard = self.account.guard(
            &self.programs,
            &self.folder,
            &self.endpoint,
            &self.settings(),
        );
        self.take_turn(&mut guard)?;
        self.account.clear_the_way(&self.folder, &self.endpoint)?;
        let spawned = guard.stdin(Stdio::piped()).spawn();
        self.guard = Some(spawned.map_err(|cause| self.folder.failure(cause))?);
        self.wait_until_ready().inspect_err(|_| self.halt())
    }

    /// Waits for earlier processes to end, then gives `command` their lock and the log.
    fn take_turn(&self, command: &mut Command) -> Result<(), Error> {
        command
            .stdout(self.folder.wait_until_vacant()?)
            .stderr(self.folder.open_log()?);
        Ok(())
    }

    fn settings(&self) -> Vec<String> {
        // A terse log leaves out the values of a refused row, which may hold a secret seed.
        let mut settings = vec!["logging_collector=off", "log_error_verbosity=terse"];
        match self.purpose {
            Purpose::Lasting => settings.push("fsync=on"),
            // Tests kill processes, not the machine, so what was written is never lost.
            Purpose::Tests => settings.extend(["fsync=off", "max_connections=300"]),
        }
        let port = format!("--port={}", self.endpoint.port);
        settings
            .iter()
            .map(|setting| format!("--{setting}"))
            .chain([port])
            .collect()
    }

    fn wait_until_ready(&mut self) -> Result<(), Error> {
        let ready = poll(START_LIMIT, || {
            if !self.is_running() {
                return Err(self.folder.logged_failure());
            }
            Ok(self.endpoint.answers().then_some(()))
        })?;
        ready.ok_or_else(|| self.folder.failure("it accepts no connections"))
    }

    fn is_running(&mut self) -> bool {
        self.guard
            .as_mut()
            .is_some_and(|guard| matches!(guard.try_wait(), Ok(None)))
    }

    fn restart_if_dead(&mut self) -> Result<(), Error> {
        if !self.wanted || self.is_running() {
            return Ok(());
        }
        tracing::warn!("the local Postgres has stopped: starting it again");
        self.launch()
    }

    fn halt(&mut self) {
        // Waiting closes the guard's standard input, which is its signal.
        if let Some(Err(error)) = self.guard.take().map(|mut guard| guard.wait()) {
            tracing::warn!(%error, "cannot wait for the local Postgres to stop");
        }
    }
}

/// The outcome of a removal, where nothing to remove is a success.
pub fn absent(removal: io::Result<()>) -> io::Result<()> {
    match removal {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

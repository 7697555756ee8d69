//! Linux and macOS: a private socket, shell scripts as guards, and never Postgres as root.

use std::{
    env,
    ffi::OsStr,
    fs::{self, DirBuilder, File, OpenOptions, Permissions},
    io,
    os::unix::{
        fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, lchown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use nix::{
    sys::signal::{self, Signal},
    unistd::{Pid, Uid, User},
};

use super::{endpoint::Endpoint, folder::Folder, programs::Programs, server::absent};
use crate::db::Error;

/// macOS allows 103 bytes for a socket's path, and Postgres adds 14 to the folder's.
const MAX_SOCKET_FOLDER: usize = 89;

/// Runs its arguments until they end or standard input closes. SIGINT is Postgres's fast shutdown;
/// it is repeated because a server that has only just started ignores it.
const GUARD: &str = r#"
exec 3<&0
"$@" 3<&- &
server=$!
{ read -r _ <&3; while kill -INT "$server"; do sleep 1; done; } >/dev/null 2>&1 &
watcher=$!
wait "$server"
kill "$watcher"
[ -z "$SPARE_SOCKET_FOLDER" ] || rmdir "$SPARE_SOCKET_FOLDER" 2>/dev/null
"#;

/// Once standard input closes, lets Postgres remove its pid file `$2`, then deletes the folder `$1`.
const JANITOR: &str = r#"
read -r _
for _ in 1 2 3 4 5; do [ -e "$2" ] && sleep 1; done
for _ in 1 2 3; do rm -rf -- "$1"; sleep 1; done
"#;

pub fn is_root() -> bool {
    Uid::effective().is_root()
}

pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.create(true).mode(0o600);
    options
}

pub fn sync_folder(path: &Path) -> io::Result<()> {
    File::open(path)?.sync_all()
}

/// Lets Postgres's user pass through a folder of root's, without letting anyone list it.
pub fn let_others_enter(path: &Path) -> io::Result<()> {
    if !is_root() {
        return Ok(());
    }
    fs::set_permissions(
        path,
        Permissions::from_mode(fs::metadata(path)?.mode() | 0o011),
    )
}

pub fn kill(pid: &str) -> io::Result<()> {
    let pid = Pid::from_raw(pid.parse().map_err(io::Error::other)?);
    Ok(signal::kill(pid, Signal::SIGKILL)?)
}

/// A socket beside the data, or under `/tmp` if that path is too long or would need quoting.
pub fn endpoint(folder: &Folder) -> Result<Endpoint, Error> {
    let plain = |c: char| c.is_ascii_alphanumeric() || "/._-".contains(c);
    let host = match folder.home().to_str() {
        Some(home) if home.len() <= MAX_SOCKET_FOLDER && home.chars().all(plain) => home.to_owned(),
        _ => format!("/tmp/croupier-{}", hex::encode(&folder.fingerprint()[..12])),
    };
    Ok(Endpoint {
        host,
        port: 5432,
        password: None,
    })
}

pub fn janitor(folder: &Folder) -> Command {
    let mut command = detached("/bin/sh");
    command
        .args(["-c", JANITOR, "croupier-janitor"])
        .arg(folder.root())
        .arg(folder.pid_file());
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

/// A command out of reach of the terminal's Ctrl-C, and without our secrets or `PG*` variables.
fn detached(program: impl AsRef<OsStr>) -> Command {
    let kept = ["PATH", "LD_LIBRARY_PATH"].map(|name| Some((name, env::var_os(name)?)));
    let mut command = Command::new(program);
    command.process_group(0).current_dir("/");
    command
        .env_clear()
        .envs(kept.into_iter().flatten())
        .env("LC_ALL", "C");
    command
}

/// Who runs Postgres: we do, unless we are root.
#[derive(Debug)]
pub struct Account(Option<User>);

impl Account {
    /// Chooses the user, and lets it enter the folder.
    pub fn admit(folder: &Folder) -> Result<Self, Error> {
        let account = Self(is_root().then(|| unprivileged_user(folder)).transpose()?);
        if let Some(user) = &account.0 {
            account.open_the_path(user, folder.root())?;
        }
        Ok(account)
    }

    /// Also gives the user a private home there.
    pub fn prepare(folder: &Folder) -> Result<Self, Error> {
        let account = Self::admit(folder)?;
        let home = folder.home();
        account
            .make_private_folder(&home)
            .map_err(Error::at(&home))?;
        account.own(&home).map_err(Error::at(&home))?;
        Ok(account)
    }

    pub fn initdb(&self, programs: &Programs, _: &Folder) -> Command {
        let mut command = self.command(programs.path("initdb"));
        // Only those who can enter the socket's folder can connect.
        command.args(["--auth-local=trust", "--auth-host=reject"]);
        command
    }

    pub fn guard(
        &self,
        programs: &Programs,
        folder: &Folder,
        endpoint: &Endpoint,
        settings: &[String],
    ) -> Command {
        let mut command = self.command("/bin/sh");
        command
            .args(["-c", GUARD, "croupier-guard"])
            .arg(programs.path("postgres"));
        command.arg("-D").arg(folder.data()).args(settings);
        command.args(["--listen_addresses=", "-k", &endpoint.host]);
        if Path::new(&endpoint.host) != folder.home() {
            command.env("SPARE_SOCKET_FOLDER", &endpoint.host);
        }
        command
    }

    /// Makes the socket's folder, and removes the pid files that a killed Postgres of ours left:
    /// they would block the start if their number now belongs to another process.
    pub fn clear_the_way(&self, folder: &Folder, endpoint: &Endpoint) -> Result<(), Error> {
        let sockets = Path::new(&endpoint.host);
        self.make_private_folder(sockets)
            .map_err(Error::at(sockets))?;
        let found = fs::symlink_metadata(sockets).map_err(Error::at(sockets))?;
        let owner = self.0.as_ref().map_or(Uid::effective(), |user| user.uid);
        if !found.is_dir() || found.uid() != owner.as_raw() || found.mode() & 0o077 != 0 {
            return Err(Error::SharedSocket(sockets.to_owned()));
        }
        // One that was started by hand does not hold our lock, so its files must stay.
        let ours = fs::read_to_string(folder.pid_file())
            .is_ok_and(|text| text.lines().any(|line| line == endpoint.host));
        if ours && !endpoint.answers() {
            let socket_lock = sockets.join(format!(".s.PGSQL.{}.lock", endpoint.port));
            for stale in [socket_lock, folder.pid_file()] {
                absent(fs::remove_file(&stale)).map_err(Error::at(&stale))?;
            }
        }
        Ok(())
    }

    /// The data folder is ours to open. Its parents are not.
    fn open_the_path(&self, user: &User, root: &Path) -> Result<(), Error> {
        if self.can_enter(root)? {
            return Ok(());
        }
        let parents: Vec<_> = root.ancestors().skip(1).collect();
        for parent in parents.into_iter().rev() {
            if !self.can_enter(parent)? {
                return Err(Error::ClosedParent {
                    user: user.name.clone(),
                    parent: parent.to_owned(),
                });
            }
        }
        let_others_enter(root).map_err(Error::at(root))
    }

    fn can_enter(&self, path: &Path) -> Result<bool, Error> {
        let mut probe = self.command("/bin/sh");
        let outcome = probe.args(["-c", r#"cd "$0""#]).arg(path).output();
        Ok(outcome.map_err(Error::at(path))?.status.success())
    }

    fn make_private_folder(&self, path: &Path) -> io::Result<()> {
        match DirBuilder::new().mode(0o700).create(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            made => made.and_then(|()| self.own(path)),
        }
    }

    fn own(&self, path: &Path) -> io::Result<()> {
        let Some(user) = &self.0 else { return Ok(()) };
        lchown(path, Some(user.uid.as_raw()), Some(user.gid.as_raw()))
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = detached(program);
        if let Some(user) = &self.0 {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }
}

/// Whoever owns the data already, else `postgres`, else `nobody`.
fn unprivileged_user(folder: &Folder) -> Result<User, Error> {
    let owner = fs::metadata(folder.home())
        .ok()
        .map(|home| User::from_uid(home.uid().into()));
    owner
        .into_iter()
        .chain(["postgres", "nobody"].map(User::from_name))
        .filter_map(|lookup| lookup.ok().flatten())
        .find(|user| !user.uid.is_root())
        .ok_or(Error::NoUser)
}

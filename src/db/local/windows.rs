//! Windows: a loopback port with a password, and PowerShell scripts as guards.

use std::{
    ffi::OsStr,
    fs::{self, File, OpenOptions},
    io::{self, Write},
    os::windows::process::CommandExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use super::{endpoint::Endpoint, folder::Folder, programs::Programs};
use crate::db::Error;

/// Gives the child a console of its own, which the terminal's Ctrl-C does not reach.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// Runs Postgres until it ends or standard input closes. It goes through `pg_ctl`, which gives up
/// an administrator's rights, and first stops any Postgres that an earlier run left.
const GUARD: &str = "
$pidFile = Join-Path $env:PGDATA postmaster.pid
if (Test-Path -LiteralPath $pidFile) { & $env:PG_CTL stop --silent --mode=fast }
& $env:PG_CTL start --silent --timeout=300 --log $env:PG_LOG -o $env:PG_SETTINGS
if ($LASTEXITCODE) { exit 1 }
$server = Get-Process -Id (Get-Content -LiteralPath $pidFile -TotalCount 1) -ErrorAction Stop
$closed = [Console]::OpenStandardInput().ReadAsync([byte[]]::new(1), 0, 1)
while (-not $server.WaitForExit(200)) {
    if ($closed.IsCompleted) { & $env:PG_CTL stop --silent --mode=fast }
}";

const JANITOR: &str = "
[Console]::In.ReadToEnd()
foreach ($attempt in 1..10) {
    Start-Sleep 1
    Remove-Item -LiteralPath $env:SCRATCH -Recurse -Force -ErrorAction Ignore
}";

pub fn is_root() -> bool {
    false
}

/// Postgres does not take the `\\?\` paths that `canonicalize` gives.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

/// Files take the rights of their folder, which in a user's profile is private.
pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.create(true);
    options
}

/// Windows cannot flush a folder; NTFS journals the rename.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(feature = "download-postgres")]
pub fn let_others_enter(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn kill(pid: &str) -> io::Result<()> {
    detached("taskkill")
        .args(["/F", "/T", "/PID", pid])
        .output()
        .map(drop)
}

/// A port that follows from the folder, below the range that Windows hands out.
pub fn endpoint(folder: &Folder) -> Result<Endpoint, Error> {
    let [high, low, ..] = folder.fingerprint();
    let path = password_file(folder);
    Ok(Endpoint {
        host: "127.0.0.1".into(),
        port: 20_000 + u16::from_be_bytes([high, low]) % 20_000,
        password: Some(read_or_make_password(&path).map_err(Error::at(&path))?),
    })
}

fn password_file(folder: &Folder) -> PathBuf {
    folder.root().join("password")
}

fn read_or_make_password(path: &Path) -> io::Result<String> {
    let mut file = private_file().append(true).open(path)?;
    if file.metadata()?.len() == 0 {
        file.write_all(hex::encode(rand::random::<[u8; 16]>()).as_bytes())?;
        file.sync_all()?;
    }
    fs::read_to_string(path)
}

pub fn janitor(folder: &Folder) -> Command {
    let mut command = powershell(JANITOR);
    command.env("SCRATCH", folder.root());
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

fn powershell(script: &str) -> Command {
    let mut command = detached("powershell");
    command.args([
        "-NoProfile",
        "-NonInteractive",
        "-InputFormat",
        "None",
        "-Command",
        script,
    ]);
    command
}

fn detached(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command
        .creation_flags(CREATE_NO_WINDOW)
        .env_remove("DISCORD_TOKEN");
    command
}

/// Who runs Postgres: always the current user.
#[derive(Debug)]
pub struct Account;

impl Account {
    pub fn admit(_: &Folder) -> Result<Self, Error> {
        Ok(Self)
    }

    pub fn prepare(folder: &Folder) -> Result<Self, Error> {
        let home = folder.home();
        fs::create_dir_all(&home).map_err(Error::at(&home))?;
        Ok(Self)
    }

    pub fn initdb(&self, programs: &Programs, folder: &Folder) -> Command {
        let mut command = detached(programs.path("initdb"));
        command
            .args(["--auth=scram-sha-256", "--pwfile"])
            .arg(password_file(folder));
        command
    }

    pub fn guard(
        &self,
        programs: &Programs,
        folder: &Folder,
        endpoint: &Endpoint,
        settings: &[String],
    ) -> Command {
        let mut command = powershell(GUARD);
        command
            .env("PG_CTL", programs.path("pg_ctl"))
            .env("PGDATA", folder.data());
        command.env("PG_LOG", folder.home().join("server.log"));
        command.env(
            "PG_SETTINGS",
            format!("-h {} {}", endpoint.host, settings.join(" ")),
        );
        command
    }

    /// Postgres on Windows sees through a stale pid file by itself.
    pub fn clear_the_way(&self, _: &Folder, _: &Endpoint) -> Result<(), Error> {
        Ok(())
    }
}

//! The real binary, cut off from the developer's token, database and `.env`.

use std::{
    collections::BTreeMap,
    env,
    fs::{self, File},
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::Stdio,
    sync::{Arc, LazyLock},
    thread,
};

use tempfile::{NamedTempFile, TempDir};
use tokio::{
    net::TcpSocket,
    process::{Child, Command},
};

use super::{Value, assert_contains, in_time};

/// A loopback address that this process holds and never listens on.
pub fn nowhere() -> SocketAddr {
    static HELD: LazyLock<TcpSocket> = LazyLock::new(|| {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
        socket
    });
    HELD.local_addr().unwrap()
}

/// What the program needs to find Postgres and the system's libraries.
const INHERITED: [&str; 7] = [
    "PATH",
    "HOME",
    "TMPDIR",
    "TEMP",
    "SystemRoot",
    "LOCALAPPDATA",
    "LD_LIBRARY_PATH",
];

/// A way to start `croupier`. Its clones share one working folder and one data folder.
#[derive(Clone)]
pub struct Program {
    folder: Arc<TempDir>,
    env: BTreeMap<&'static str, String>,
}

/// A running `croupier`, which is killed when this is dropped.
pub struct Process {
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
    _folder: Arc<TempDir>,
}

#[derive(Debug)]
pub struct Output {
    /// None after a signal.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    pub fn new() -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        let data = folder.path().join("data").display().to_string();
        let program = Self {
            folder,
            env: BTreeMap::new(),
        };
        let nowhere = format!("http://{}", nowhere());
        program
            .env("CROUPIER_DATA_DIR", data)
            .env("DISCORD_API_URL", &nowhere)
            .env("DRAND_URL", nowhere)
            // Their upload would use up the faults that a test has ordered.
            .env("CROUPIER_EMOJIS", "off")
    }

    pub fn env(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.env.insert(name, value.into());
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        assert!(
            !["DISCORD_API_URL", "DRAND_URL", "CROUPIER_DATA_DIR"].contains(&name),
            "{name} keeps tests local"
        );
        self.env.remove(name);
        self
    }

    /// A file in the working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// Runs to the end. Spaces separate the arguments.
    pub async fn run(&self, arguments: &str) -> Output {
        self.spawn(arguments).wait().await
    }

    pub fn spawn(&self, arguments: &str) -> Process {
        let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        let into = |file: &NamedTempFile| -> File { file.reopen().unwrap() };
        // Another build, such as a released one, can be put through the same tests.
        let program = env::var_os("CROUPIER_BIN").unwrap_or(env!("CARGO_BIN_EXE_croupier").into());
        let child = Command::new(program)
            .args(arguments.split_whitespace())
            .current_dir(self.folder.path())
            .env_clear()
            .envs(
                INHERITED
                    .iter()
                    .filter_map(|name| Some((name, env::var_os(name)?))),
            )
            .envs(&self.env)
            .stdin(Stdio::null())
            .stdout(into(&stdout))
            .stderr(into(&stderr))
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        Process {
            child,
            stdout,
            stderr,
            _folder: self.folder.clone(),
        }
    }
}

impl Process {
    /// All that it has printed so far.
    pub fn log(&self) -> String {
        read(&self.stdout) + &read(&self.stderr)
    }

    pub async fn wait(mut self) -> Output {
        let status = in_time("croupier to exit", self.child.wait())
            .await
            .unwrap();
        Output {
            code: status.code(),
            stdout: read(&self.stdout),
            stderr: read(&self.stderr),
        }
    }

    /// `kill -9`.
    pub async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }

    /// Asks it to stop, as a service manager does. A Postgres of its own is then gone too.
    #[cfg(unix)]
    pub async fn terminate(self) -> Output {
        use nix::{sys::signal, unistd::Pid};
        let pid = Pid::from_raw(self.child.id().unwrap() as i32);
        signal::kill(pid, signal::SIGTERM).unwrap();
        self.wait().await
    }

    /// Windows has no signal to ask with.
    #[cfg(not(unix))]
    pub async fn terminate(mut self) -> Output {
        self.child.kill().await.unwrap();
        self.wait().await
    }

    pub(super) async fn exited(&mut self) {
        self.child.wait().await.unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("croupier printed:\n{}", self.log());
        }
    }
}

impl Output {
    #[track_caller]
    pub fn assert_exit(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    /// Checks for a failure that ends in one line which names `cause`, with only progress above it.
    #[track_caller]
    pub fn assert_fails_with(&self, cause: &str) -> &Self {
        assert!(matches!(self.code, Some(1 | 2)), "{self:#?}");
        let complaints: Vec<_> = self
            .stderr
            .lines()
            .filter(|line| !line.contains(" INFO "))
            .collect();
        assert_eq!(complaints.len(), 1, "{self:#?}");
        assert_contains(complaints[0], cause);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}

fn read(file: &NamedTempFile) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned()
}

use std::{
    env,
    fs::Permissions,
    io::{self, BufRead, BufReader},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{Command, Stdio},
};

use nix::{
    sys::signal::{Signal, killpg},
    unistd::Pid,
};
use sqlx::{Connection, Executor, PgConnection};
use tempfile::TempDir;

use super::*;
use crate::db::parse_url;

const ROW: &str = "CREATE TABLE kept AS SELECT 'seven' AS word";

/// As `mktemp -d` makes it.
fn private_folder() -> TempDir {
    tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o700))
        .tempdir()
        .unwrap()
}

async fn session(local: &Local) -> PgConnection {
    PgConnection::connect_with(&parse_url(&local.url()).unwrap())
        .await
        .unwrap()
}

async fn ask(local: &Local, sql: &'static str) -> String {
    sqlx::query_scalar(sql)
        .fetch_one(&mut session(local).await)
        .await
        .unwrap()
}

fn eventually(mut holds: impl FnMut() -> bool) {
    let outcome = poll(Duration::from_secs(60), || Ok(holds().then_some(())));
    assert!(outcome.unwrap().is_some(), "it never came true");
}

/// Another process that owns a Postgres, as the bot does.
struct Owner {
    process: Child,
    data: PathBuf,
}

impl Owner {
    /// With no folder, its Postgres is temporary.
    fn spawn(data_dir: Option<&Path>) -> Self {
        let mut process = Command::new(env::current_exe().unwrap())
            .args([
                "--exact",
                "db::local::tests::owner",
                "--ignored",
                "--nocapture",
            ])
            .envs(data_dir.map(|path| ("OWNED_FOLDER", path)))
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stderr.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        assert!(Path::new(&line).is_dir(), "{line}");
        Self {
            process,
            data: line.into(),
        }
    }

    /// Signals its whole group, as a terminal does.
    fn signal(&self, signal: Signal) {
        killpg(Pid::from_raw(self.process.id() as i32), signal).unwrap();
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.process.wait().unwrap();
    }
}

#[tokio::test]
#[ignore = "the body of the process that Owner spawns"]
async fn owner() {
    let _survive_ctrl_c = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::interrupt());
    let local = match env::var_os("OWNED_FOLDER") {
        Some(path) => Local::start(Path::new(&path)).await.unwrap(),
        None => Local::temporary().unwrap(),
    };
    session(&local).await.execute(ROW).await.unwrap();
    eprintln!("{}", ask(&local, "SHOW data_directory").await);
    io::stdin().read_line(&mut String::new()).unwrap();
}

#[tokio::test]
async fn a_folder_has_one_owner_and_any_number_of_guests() {
    let folder = private_folder();
    let local = Local::start(folder.path()).await.unwrap();
    session(&local).await.execute(ROW).await.unwrap();
    assert_eq!(ask(&local, "SHOW fsync").await, "on");
    assert_eq!(ask(&local, "SHOW listen_addresses").await, "");
    assert_eq!(
        fs::metadata(&local.endpoint.host).unwrap().mode() & 0o777,
        0o700
    );
    assert!(matches!(
        Local::start(folder.path()).await,
        Err(Error::InUse(_))
    ));

    let guest = Local::attach(folder.path()).await.unwrap();
    assert_eq!(ask(&guest, "TABLE kept").await, "seven");
    guest.stop().await;
    let endpoint = local.endpoint.clone();
    assert!(endpoint.answers());
    local.stop().await;
    assert!(!endpoint.answers());

    let alone = Local::attach(folder.path()).await.unwrap();
    assert_eq!(ask(&alone, "TABLE kept").await, "seven");
    alone.stop().await;
    assert!(!endpoint.answers());
}

#[tokio::test]
async fn a_subfolder_keeps_separate_data() {
    let folder = private_folder();
    let inner = Local::start_within(folder.path(), "inner").await.unwrap();
    session(&inner).await.execute(ROW).await.unwrap();
    let outer = Local::start(folder.path()).await.unwrap();
    session(&outer)
        .await
        .execute("TABLE kept")
        .await
        .unwrap_err();
}

#[tokio::test]
async fn attaching_to_nothing_creates_nothing() {
    let folder = private_folder();
    for path in [folder.path(), &folder.path().join("missing")] {
        assert!(matches!(
            Local::attach(path).await,
            Err(Error::NoDatabase(_))
        ));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn awkward_paths_work_for_sqlx_and_psql() {
    for name in ["it's a, é & ".to_owned(), "long".repeat(40)] {
        let folder = tempfile::Builder::new().prefix(&name).tempdir().unwrap();
        let local = Local::start(folder.path()).await.unwrap();
        assert_eq!(ask(&local, "SHOW server_encoding").await, "UTF8");
        let psql = Command::new("psql")
            .args(["-XAtc", "SELECT 7", &local.url()])
            .output()
            .unwrap();
        assert_eq!(psql.stdout, b"7\n");
        let sockets = PathBuf::from(&local.endpoint.host);
        local.stop().await;
        assert!(!sockets.exists());
    }
}

#[tokio::test]
async fn half_made_data_is_made_again_and_broken_data_is_explained() {
    let folder = private_folder();
    let paths = Folder::create(folder.path()).unwrap();
    os::Account::prepare(&paths).unwrap();
    fs::create_dir(paths.home().join("data.new")).unwrap();
    fs::write(paths.home().join("data.new/PG_VERSION"), "15").unwrap();
    Local::start(folder.path()).await.unwrap().stop().await;

    fs::write(paths.data().join("postgresql.conf"), "nonsense").unwrap();
    let line = Local::start(folder.path()).await.unwrap_err().to_string();
    assert!(
        line.contains("contains errors") && !line.contains('\n'),
        "{line}"
    );

    fs::write(paths.data().join("PG_VERSION"), "99").unwrap();
    assert!(matches!(
        Local::start(folder.path()).await,
        Err(Error::VersionNotInstalled(99))
    ));
}

#[tokio::test]
async fn a_closed_parent_stops_only_root() {
    let parent = private_folder();
    match Local::start(&parent.path().join("inner")).await {
        Ok(_) => assert!(!os::is_root()),
        Err(Error::ClosedParent { parent: named, .. }) => {
            assert!(os::is_root());
            assert_eq!(named, parent.path().canonicalize().unwrap());
        }
        Err(other) => panic!("{other}"),
    }
    assert_eq!(fs::metadata(parent.path()).unwrap().mode() & 0o777, 0o700);
}

#[tokio::test]
async fn postgres_outlives_ctrl_c_and_a_start_follows_kill_9() {
    let folder = private_folder();
    let owner = Owner::spawn(Some(folder.path()));
    let guest = Local::attach(folder.path()).await.unwrap();
    let mut open = session(&guest).await;
    owner.signal(Signal::SIGINT);
    open.execute("SELECT pg_sleep(0.5)").await.unwrap();

    owner.signal(Signal::SIGKILL);
    let local = Local::start(folder.path()).await.unwrap();
    assert_eq!(ask(&local, "TABLE kept").await, "seven");
    open.execute("SELECT 1").await.unwrap_err();
}

#[test]
fn a_temporary_folder_goes_when_its_owner_is_killed() {
    let owner = Owner::spawn(None);
    let root = owner.data.ancestors().nth(2).unwrap();
    owner.signal(Signal::SIGKILL);
    eventually(|| !root.exists());
}

#[tokio::test]
async fn a_killed_postgres_is_restarted_unless_a_test_keeps_it_down() {
    let local = Local::temporary().unwrap();
    assert_eq!(ask(&local, "SHOW max_connections").await, "300");
    session(&local).await.execute(ROW).await.unwrap();
    let pid_file = PathBuf::from(ask(&local, "SHOW data_directory").await).join("postmaster.pid");
    let pid = || {
        Some(
            fs::read_to_string(&pid_file)
                .ok()?
                .lines()
                .next()?
                .to_owned(),
        )
    };

    let first = pid().unwrap();
    os::kill(&first).unwrap();
    eventually(|| pid().is_some_and(|pid| pid != first) && local.endpoint.answers());
    assert_eq!(ask(&local, "TABLE kept").await, "seven");

    local.crash();
    thread::sleep(Duration::from_millis(500));
    assert!(!local.endpoint.answers());
    local.revive();
    assert_eq!(ask(&local, "TABLE kept").await, "seven");

    local.stop().await;
    assert!(!pid_file.ancestors().nth(3).unwrap().exists());
}

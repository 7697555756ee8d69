//! The real binary, between the stand-in for Discord and a Postgres with fsync on.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use croupier::db::{self, Local};
use croupier::playground::{Answer, Discord, Message, Sent, TOKEN};
use sqlx::{AssertSqlSafe, PgPool};

pub struct Rig {
    pub discord: Discord,
    pub pool: PgPool,
    bot: Child,
    // Dropped in this order: the bot, its database, and then their folder.
    postgres: Local,
    _folder: tempfile::TempDir,
}

impl Rig {
    pub async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let postgres = Local::start(folder.path()).await.unwrap();
        let pool = db::connect(postgres.options(), 2).await.unwrap();
        let discord = Discord::start().await.unwrap();
        let program =
            std::env::var_os("CROUPIER_BIN").unwrap_or(env!("CARGO_BIN_EXE_croupier").into());
        let bot = Command::new(program)
            .arg("run")
            .current_dir(folder.path())
            .envs([
                ("DISCORD_API_URL", discord.url()),
                ("DRAND_URL", discord.url()),
                ("DATABASE_URL", postgres.url()),
            ])
            .envs([("DISCORD_TOKEN", TOKEN), ("RUST_LOG", "error")])
            .stdin(Stdio::null())
            .spawn()
            .unwrap();
        discord.ready().await;
        // A first start uploads its emojis, which no part is about.
        let mut uploaded = None;
        while uploaded.replace(discord.emojis().len()) != Some(discord.emojis().len()) {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        Self {
            discord,
            pool,
            bot,
            postgres,
            _folder: folder,
        }
    }

    pub async fn execute(&self, sql: &str) {
        let unhurried = AssertSqlSafe(format!("SET statement_timeout = 0; {sql}"));
        sqlx::raw_sql(unhurried).execute(&self.pool).await.unwrap();
    }

    pub async fn number(&self, sql: &str) -> i64 {
        sqlx::query_scalar(AssertSqlSafe(sql))
            .fetch_one(&self.pool)
            .await
            .unwrap()
    }

    /// How long it takes until `sql` gives something other than 0.
    pub async fn time_until(&self, sql: &str) -> Duration {
        let start = Instant::now();
        while self.number(sql).await == 0 {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "gave up on {sql}"
            );
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        start.elapsed()
    }

    pub async fn reply(&self, sent: Result<Sent, String>) -> Message {
        match self.discord.outcome(&sent.unwrap()).await {
            Answer::Message(message) | Answer::Updated(message) => message,
            other => panic!("no reply: {other:?}"),
        }
    }

    pub fn database_url(&self) -> String {
        self.postgres.url()
    }

    /// The bot's resident memory in bytes. Linux only.
    pub fn bot_memory(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.bot.id())).ok()?;
        Some(
            1024 * status
                .split("VmRSS:")
                .nth(1)?
                .split_whitespace()
                .next()?
                .parse::<u64>()
                .ok()?,
        )
    }

    /// The processor time that the bot has used. Linux only.
    pub fn bot_cpu(&self) -> Option<Duration> {
        cpu_of(self.bot.id().into())
    }

    /// The same for the database's sessions that are open now.
    pub async fn postgres_cpu(&self) -> Option<Duration> {
        let query = sqlx::query_scalar(
            "SELECT pid::bigint FROM pg_stat_activity WHERE backend_type = 'client backend'",
        );
        query
            .fetch_all(&self.pool)
            .await
            .unwrap()
            .into_iter()
            .map(cpu_of)
            .sum()
    }
}

fn cpu_of(process: i64) -> Option<Duration> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let ticks: Option<u64> = user_and_system.map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * ticks?))
}

impl Drop for Rig {
    fn drop(&mut self) {
        self.bot.kill().and_then(|()| self.bot.wait()).ok();
    }
}

/// The time within which `share` of `times` fall.
pub fn percentile(times: &mut [Duration], share: f64) -> Duration {
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize]
}

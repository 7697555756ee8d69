//! A stand-in for Discord, a database and a bot between them.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Mutex,
    thread,
    time::Duration,
};

use croupier::{bot, casino::Casino};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tracing_subscriber::EnvFilter;

use super::{
    ANN, Answer, BO, CY, Database, Discord, GAMES, GENERAL, Id, LOUNGE, Member, Message,
    OTHER_CHANNEL, Program, Refusal, Sent, THREAD, TOKEN, eventually, in_time, program::Process,
    until,
};

/// What the bot puts in a deferral's placeholder when the reply is for another audience.
const FILLER: &str = "…";

/// A test must call [`end`](Self::end), or it fails.
pub struct World {
    pub discord: Discord,
    pub db: Database,
    /// The drand relays of a bot that is started inside this process.
    pub relays: Vec<String>,
    /// Whether it uploads and uses emojis.
    pub emojis: bool,
    /// The verifying page that it links to.
    pub verify_url: Option<String>,
    clock: bot::Clock,
    bot: Option<Bot>,
    refusals: Mutex<Vec<Refusal>>,
    allowed_codes: Mutex<BTreeSet<u32>>,
    /// The messages whose pings the test has accounted for.
    expected_pings: Mutex<BTreeSet<Id>>,
    expected_crowds: Mutex<BTreeSet<Id>>,
    /// When each member last pressed a button, by Discord's clock.
    pub(super) presses: Mutex<HashMap<Id, u64>>,
    ended: bool,
}

struct Bot {
    task: JoinHandle<Result<(), bot::Stopped>>,
    stop: CancellationToken,
}

impl World {
    /// A world with the bot connected, inside this process.
    pub async fn start() -> Self {
        let mut world = Self::without_bot().await;
        world.start_bot().await;
        world
    }

    pub async fn without_bot() -> Self {
        Self::around(Database::new().await).await
    }

    /// A world with no bot yet.
    pub async fn around(db: Database) -> Self {
        let logs = tracing_subscriber::fmt().with_env_filter(EnvFilter::new("warn"));
        logs.with_test_writer().try_init().ok();
        Self {
            discord: Discord::start().await.unwrap(),
            db,
            relays: Vec::new(),
            emojis: false,
            verify_url: None,
            clock: bot::Clock::default(),
            bot: None,
            refusals: Mutex::default(),
            allowed_codes: Mutex::default(),
            expected_pings: Mutex::default(),
            expected_crowds: Mutex::default(),
            presses: Mutex::default(),
            ended: false,
        }
    }

    /// Starts the bot inside this process, in place of any that runs there.
    pub async fn start_bot(&mut self) {
        self.stop_bot().await;
        let config = bot::Config {
            token: TOKEN.into(),
            api_url: Some(self.discord.url()),
            drand_urls: self.relays.clone(),
            beacon_by_default: true,
            emojis: self.emojis,
            verify_url: self.verify_url.clone(),
            ..bot::Config::default()
        };
        let (casino, stop) = (
            Casino::new(self.db.another_pool().await),
            CancellationToken::new(),
        );
        let sessions = self.discord.identifies();
        let mut task = tokio::spawn(bot::run(config, casino, self.clock.clone(), stop.clone()));
        tokio::select! {
            () = self.until_connected(sessions + 1) => self.bot = Some(Bot { task, stop }),
            stopped = &mut task => panic!("the bot did not start: {stopped:?}"),
        }
    }

    pub async fn stop_bot(&mut self) {
        if let Some(Bot { task, stop }) = self.bot.take() {
            stop.cancel();
            in_time("the bot to stop", task).await.unwrap().unwrap();
        }
    }

    /// The real binary, set up for this world's Discord and database.
    pub fn program(&self) -> Program {
        Program::new()
            .env("DISCORD_API_URL", self.discord.url())
            .env("DISCORD_TOKEN", TOKEN)
            .env("DATABASE_URL", &self.db.url)
    }

    /// Starts `croupier run`, and waits until it is connected. Its clock is the real one.
    pub async fn spawn_bot(&self, program: &Program) -> Process {
        let sessions = self.discord.identifies();
        let mut process = program.spawn("run");
        tokio::select! {
            () = self.until_connected(sessions + 1) => process,
            () = process.exited() => panic!("the bot did not start"),
        }
    }

    /// Waits until bots have started this many sessions in all, and one is ready.
    pub async fn until_connected(&self, sessions: usize) {
        until("the bot to identify", async || {
            self.discord.identifies() >= sessions
        })
        .await;
        in_time("the bot to be ready", self.discord.ready()).await;
    }

    /// A member in the general channel.
    pub fn member(&self, id: Id) -> Member<'_> {
        Member {
            id,
            channel: GENERAL,
            world: self,
        }
    }

    /// The manager.
    pub fn ann(&self) -> Member<'_> {
        self.member(ANN)
    }

    pub fn bo(&self) -> Member<'_> {
        self.member(BO)
    }

    pub fn cy(&self) -> Member<'_> {
        self.member(CY)
    }

    /// The message that the bot makes or edits in reply, after any deferral.
    pub async fn reply(&self, sent: &Sent) -> Message {
        // A review has the lowest priority, so on a busy machine it outlasts the stand-in's wait.
        let outcome =
            async || Some(self.discord.outcome(sent).await).filter(|it| *it != Answer::Deferred);
        match eventually("what follows a deferral", outcome).await {
            Answer::Message(message) | Answer::Updated(message) if message.content != FILLER => {
                message
            }
            Answer::Message(_) | Answer::Updated(_) => {
                let find = async || {
                    self.discord
                        .messages_of(sent)
                        .into_iter()
                        .find(|it| it.content != FILLER)
                };
                eventually("the follow-up", find).await
            }
            other => panic!(
                "expected a message, got {other:?}; refused: {:#?}",
                self.discord.take_refusals()
            ),
        }
    }

    pub async fn replies(&self, sent: &[Sent]) -> Vec<Message> {
        futures_util::future::join_all(sent.iter().map(|sent| self.reply(sent))).await
    }

    /// A message as it is now.
    pub fn latest(&self, message: &Message) -> Message {
        self.discord
            .message(message.id)
            .expect("the message still exists")
    }

    /// What everyone sees in a channel.
    pub fn public_messages(&self, channel: Id) -> Vec<Message> {
        let messages = self.discord.messages(channel).into_iter();
        messages.filter(|it| it.private_to.is_none()).collect()
    }

    /// Moves on the clocks of Discord and of a bot inside this process.
    pub fn advance(&self, by: Duration) {
        self.discord.advance(by);
        self.clock.advance(by);
    }

    /// Waits for one refusal with Discord's error `code`, which then does not fail the test.
    pub async fn expect_refusal(&self, code: u32) -> Refusal {
        let take = async || {
            let mut refusals = self.refusals.lock().unwrap();
            refusals.extend(self.discord.take_refusals());
            let at = refusals.iter().position(|it| it.code == code)?;
            Some(refusals.remove(at))
        };
        eventually(&format!("a refusal with the code {code}"), take).await
    }

    /// Lets any number of refusals with this code pass, for those that depend on timing.
    pub fn allow_refusals(&self, code: u32) {
        self.allowed_codes.lock().unwrap().insert(code);
    }

    /// Checks whom a message notified, which then does not fail the test.
    #[track_caller]
    pub fn expect_pings(&self, message: &Message, members: &[Id]) {
        assert_eq!(
            BTreeSet::from_iter(&message.pinged),
            BTreeSet::from_iter(members)
        );
        self.expected_pings.lock().unwrap().insert(message.id);
    }

    /// Lets this message ping a role, or everyone.
    pub fn expect_crowd_ping(&self, message: &Message) {
        self.expected_crowds.lock().unwrap().insert(message.id);
    }

    /// Stops the bot. Fails on any refusal or ping that was not expected, and on a failed audit.
    pub async fn end(mut self) {
        self.stop_bot().await;
        self.ended = true;
        let refusals = self.refusals.get_mut().unwrap();
        refusals.extend(self.discord.take_refusals());
        let allowed = self.allowed_codes.get_mut().unwrap();
        // A look-up may be told that its message is not there.
        let is_an_answer = |it: &Refusal| it.method == "GET" && it.code == 10008;
        refusals.retain(|it| !allowed.contains(&it.code) && !is_an_answer(it));
        assert!(refusals.is_empty(), "Discord would refuse: {refusals:#?}");
        let pings = self.unexpected_pings();
        assert!(pings.is_empty(), "these messages ping: {pings:#?}");
        let audit = Casino::new(self.db.pool.clone()).audit().await.unwrap();
        assert!(audit.ok, "the audit fails: {:#?}", audit.problems);
    }

    fn unexpected_pings(&self) -> Vec<Message> {
        let expected = self.expected_pings.lock().unwrap();
        [GENERAL, GAMES, THREAD, LOUNGE, OTHER_CHANNEL]
            .into_iter()
            .flat_map(|channel| self.discord.messages(channel))
            .filter(|it| match it.pinged_everyone {
                true => !self.expected_crowds.lock().unwrap().contains(&it.id),
                false => !(it.pinged.is_empty() || expected.contains(&it.id)),
            })
            .collect()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        assert!(
            self.ended || thread::panicking(),
            "finish the test with `world.end().await`"
        );
    }
}

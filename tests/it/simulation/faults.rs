//! The faults, and the bot that they happen to.

use std::{
    convert::Infallible,
    time::{Duration, Instant},
};

use rand::{prelude::*, rngs::StdRng};
use tokio::time::sleep;

use super::{Plan, model::Event, stage::Stage};
use crate::harness::*;

/// Of this many kills, one is of Postgres, and one comes after a drop of the gateway.
const ROUND: u64 = 5;
/// How long members get to finish their games. Only a failing run waits it out.
const LAST_ORDERS: Duration = Duration::from_secs(240);

const DELIVERED_AGAIN: usize = 12;
/// Cuts a job's wait short. It joins the end of the queue, so that those that fail starve no other.
pub const DUE_NOW: &str = "due_at = least(due_at, (extract(epoch FROM now()) * 1000)::bigint)";

pub struct Saboteur<'a> {
    world: &'a mut World,
    stage: &'a Stage,
    bot: Option<Process>,
    dice: StdRng,
}

impl<'a> Saboteur<'a> {
    pub async fn start(world: &'a mut World, stage: &'a Stage) -> Self {
        let mut saboteur = Self {
            world,
            stage,
            bot: None,
            dice: stage.dice(),
        };
        saboteur.start_bot().await;
        saboteur
    }

    /// Does its kills, calls the calm, and fails the test if the members then never finish.
    pub async fn work(&mut self, plan: Plan) -> Infallible {
        match plan {
            Plan::Kills(kills) => self.kill(kills).await,
            Plan::PlayFor(time) => sleep(time).await,
        }
        self.stage.is_calm.set(true);
        sleep(LAST_ORDERS).await;
        panic!("members cannot finish: {:?}", self.stage.model().events);
    }

    async fn kill(&mut self, kills: u64) {
        for kill in 0..kills {
            self.break_a_request(kill);
            self.let_members_play().await;
            self.deliver_again(Event::DeliveredTwice);
            if kill % ROUND == 1 {
                self.drop_gateway(kill > ROUND).await;
            }
            self.let_members_play().await;
            if kill % ROUND == 2 {
                self.kill_postgres().await;
            } else {
                self.kill_bot().await;
            }
            if kill % 20 == 19 {
                let failing = self.world.db.count("jobs WHERE attempts > 1").await;
                println!("{failing} jobs failing, {:?}", self.stage.model().events);
                // The bot would take so many logins in one day for a crash loop, and wait.
                self.stage.discord.renew_logins();
            }
        }
        let discord = &self.stage.discord;
        until("every HTTP fault to fire", async || !discord.has_faults()).await;
    }

    /// Hands over the bot, which is running.
    pub fn retire(self) -> Process {
        self.bot.unwrap()
    }

    /// Waits for some replies, so that a slow machine plays too, and then for an odd moment.
    async fn let_members_play(&mut self) {
        let enough = self.stage.replies.get() + self.dice.random_range(1..8);
        let began = Instant::now();
        while self.stage.replies.get() < enough && began.elapsed() < Duration::from_secs(3) {
            sleep(Duration::from_millis(5)).await;
        }
        sleep(Duration::from_millis(self.dice.random_range(0..150))).await;
    }

    fn break_a_request(&mut self, kill: u64) {
        let rate_limit = Effect::RateLimit {
            retry_after: Duration::from_millis(self.dice.random_range(20..400)),
            global: self.dice.random_ratio(1, 5),
        };
        let (effect, event) = match kill % 3 {
            0 => (rate_limit, Event::RateLimited),
            1 => (Effect::Status(500), Event::ServerError),
            _ => (Effect::ProcessThenStatus(502), Event::ProcessedThenFailed),
        };
        let routes = [
            ("POST", "/callback"),
            ("*", "/webhooks/"),
            ("POST", "/channels/"),
            ("*", "/channels/"),
        ];
        let (method, path) = *routes.choose(&mut self.dice).unwrap();
        let times = self.dice.random_range(1..=3);
        let fault = Fault::new(method, path, effect).times(times);
        self.stage.discord.inject(fault);
        (0..times).for_each(|_| self.stage.model().note(event));
    }

    fn deliver_again(&self, event: Event) {
        for sent in self
            .stage
            .all_sent
            .borrow()
            .iter()
            .rev()
            .take(DELIVERED_AGAIN)
        {
            self.stage.discord.redeliver(sent);
            self.stage.model().note(event);
        }
    }

    async fn drop_gateway(&mut self, may_lose_session: bool) {
        let discord = &self.stage.discord;
        let loses_session = self.dice.random_ratio(1, 8) && may_lose_session;
        let logins = discord.identifies();
        discord.drop_connections(!loses_session);
        in_time("the bot to reconnect", discord.ready()).await;
        self.stage.model().note(if discord.identifies() == logins {
            Event::GatewayResumed
        } else {
            Event::SessionLost
        });
    }

    /// The bot lives through it.
    async fn kill_postgres(&mut self) {
        self.world.db.crash().await;
        self.stage.model().note(Event::PostgresKilled);
        sleep(Duration::from_millis(self.dice.random_range(0..300))).await;
        self.world.db.revive().await;
    }

    async fn kill_bot(&mut self) {
        let bot = self.bot.take().unwrap();
        let log = bot.log();
        bot.kill().await;
        self.stage.bot_is_up.send_replace(false);
        self.stage.read_log(&log);
        self.stage.model().note(Event::BotKilled);
        // Leases and back-offs outlast several lives this short, so most outages pass for long ones.
        if self.dice.random_ratio(3, 4) {
            let sql = format!(
                "UPDATE jobs SET leased_until = now() WHERE lease IS NOT NULL;
                 UPDATE jobs SET {DUE_NOW} WHERE lease IS NULL AND attempts > 0"
            );
            self.world.db.execute(&sql).await;
        }
        self.start_bot().await;
        self.deliver_again(Event::DeliveredToTheNextProcess);
    }

    async fn start_bot(&mut self) {
        let program = self
            .world
            .program()
            .env("DRAND_URL", self.world.relays.join(","));
        self.bot = Some(self.world.spawn_bot(&program).await);
        self.stage.bot_is_up.send_replace(true);
    }
}

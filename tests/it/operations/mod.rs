//! What those who host the bot rely on, and members' say over their data.

mod backups;
mod erasure;
mod health;
mod limits;
mod logs;
mod privacy;
mod removal;
mod shards;
mod upgrades;

use std::{collections::BTreeMap, time::Duration};

use sqlx::AssertSqlSafe;

use crate::{
    harness::*,
    raffle::{Raffle, settle, terms},
};

const DAY: Duration = Duration::from_secs(86_400);

/// The rows of every table in Postgres's own catalog, so that a new table is never overlooked.
async fn rows(db: &Database, condition: &str) -> BTreeMap<String, Vec<String>> {
    let catalog = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_sqlx_migrations'";
    let tables: Vec<String> = sqlx::query_scalar(catalog)
        .fetch_all(&db.pool)
        .await
        .unwrap();
    let mut found = BTreeMap::new();
    for table in tables {
        let query = AssertSqlSafe(format!(
            "SELECT it::text FROM {table} it WHERE {condition} ORDER BY 1"
        ));
        found.insert(
            table,
            sqlx::query_scalar(query).fetch_all(&db.pool).await.unwrap(),
        );
    }
    found.retain(|_, rows: &mut Vec<_>| !rows.is_empty());
    found
}

/// Makes the database one that croupier has never run on.
async fn wipe(db: &Database) {
    db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        .await;
}

/// Ends a test that is not about whom the games ping.
async fn end_with_pings(mut world: World) {
    world.stop_bot().await;
    for channel in [GENERAL, GAMES, OTHER_CHANNEL] {
        for message in world.discord.messages(channel) {
            world.expect_pings(&message, &message.pinged);
        }
    }
    world.end().await;
}

/// The public message of `channel` that has this button, once there is one.
async fn posted(world: &World, channel: Id, label: &str) -> Message {
    let find = async || {
        let mut messages = world.public_messages(channel).into_iter();
        messages.find(|it| it.button(label).is_some())
    };
    eventually(label, find).await
}

/// Deals a round of Uno for two, and returns the table.
async fn deal(world: &World, host: Member<'_>, guest: Member<'_>, options: Value) -> Message {
    let lobby = host.run("uno play", options).await;
    guest.press(&lobby, "Join").await;
    host.press(&lobby, "Start").await;
    let dealt = async || Some(world.latest(&lobby)).filter(|it| it.button("Hand").is_some());
    eventually("the deal", dealt).await
}

async fn save_list(maker: Member<'_>, names: &str) {
    let saved = maker
        .run("wheel list save", json!({"name": "Class", "names": names}))
        .await;
    saved.assert_says("called");
}

async fn spin_list(host: Member<'_>, name: &str) -> Message {
    host.run("wheel spin", json!({"list": name, "animate": false}))
        .await
}

async fn press_in_privacy(member: Member<'_>, label: &str) -> Message {
    let panel = member.run("privacy", json!({})).await;
    member
        .press(panel.assert_private_to(member.id), label)
        .await
}

pub async fn erase(member: Member<'_>) -> Message {
    let question = press_in_privacy(member, "Erase my data").await;
    member.press(&question, "Erase for good").await
}

/// The seeds of the open mines round, the running raffle and the live round of Uno, in hex.
async fn unrevealed_seeds(db: &Database) -> [String; 3] {
    let query = "SELECT encode(seed, 'hex') FROM mines_rounds WHERE record IS NULL
        UNION ALL SELECT encode(seed, 'hex') FROM raffles WHERE record IS NULL
        UNION ALL SELECT game #>> '{stage,playing,seed}' FROM uno_tables WHERE live";
    let seeds: Vec<String> = sqlx::query_scalar(query).fetch_all(&db.pool).await.unwrap();
    seeds.try_into().unwrap()
}

fn json_lines(log: &str) -> Vec<Value> {
    let whole_lines = log
        .split_inclusive('\n')
        .filter(|line| line.ends_with('\n'));
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"));
    whole_lines.map(parse).collect()
}

/// A bot's `/healthz` and `/metrics`.
pub struct Monitor(String);

impl Monitor {
    pub fn enable(program: Program) -> Program {
        program
            .env("CROUPIER_HTTP", "127.0.0.1:0")
            .env("CROUPIER_LOG", "json")
    }

    pub async fn of(bot: &Process) -> Self {
        let address = async || {
            let lines = json_lines(&bot.log());
            lines
                .iter()
                .find_map(|line| Some(line["address"].as_str()?.to_owned()))
        };
        Self(eventually("the address of /healthz", address).await)
    }

    pub async fn get(&self, path: &str) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let response = client
            .get(format!("http://{}/{path}", self.0))
            .send()
            .await
            .unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub async fn until_health(&self, status: u16, gateway: bool, database: bool) {
        let body = json!({"gateway": gateway, "database": database}).to_string();
        until(&body, async || {
            self.get("healthz").await == (status, body.clone())
        })
        .await;
    }

    pub async fn until_metric(&self, line: &str) {
        until(line, async || {
            self.get("metrics").await.1.lines().any(|it| it == line)
        })
        .await;
    }
}

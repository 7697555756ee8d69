//! Raffles: a rush of entrants, a very long list, and very many that only wait.

use std::time::{Duration, Instant};

use croupier::playground::{ANN, Answer, GENERAL, GUILD, Id, Message, Network, VIP};
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::rig::{Rig, percentile};

async fn host(rig: &Rig, winners: u32) -> Message {
    let terms = json!({
        "prize": "A prize", "ends": "1 day", "winners": winners, "beacon": false, "bonus_role": VIP.to_string(),
    });
    rig.reply(
        rig.discord
            .member(ANN, GENERAL)
            .command("wheel raffle", terms),
    )
    .await;
    rig.time_until("SELECT count(post) FROM raffles").await;
    rig.discord
        .messages(GENERAL)
        .into_iter()
        .find(|message| message.button("Enter").is_some())
        .unwrap()
}

fn add_members(rig: &Rig, count: usize) -> Vec<Id> {
    (0..count)
        .map(|number| {
            rig.discord
                .add_member(&format!("Member {:x}", number * 2_654_435_761))
        })
        .collect()
}

pub async fn entering() {
    const MEMBERS: usize = 10_000;
    const AT_ONCE: usize = 200;
    let rig = &Rig::start().await;
    rig.discord.set_network(Network::REALISTIC);
    let (members, post) = (add_members(rig, MEMBERS), host(rig, 1).await);
    let enter = &post.button("Enter").unwrap().custom_id;
    let press = async |member| {
        let start = Instant::now();
        let sent = rig
            .discord
            .member(member, GENERAL)
            .click(post.id, enter)
            .unwrap();
        let answer = rig.discord.outcome(&sent).await;
        assert!(
            matches!(&answer, Answer::Message(reply) if reply.content.contains("You are in")),
            "{answer:?}"
        );
        start.elapsed()
    };
    let start = Instant::now();
    let mut times: Vec<_> = stream::iter(members)
        .map(press)
        .buffer_unordered(AT_ONCE)
        .collect()
        .await;
    let took = start.elapsed();
    assert_eq!(
        rig.number("SELECT count(*) FROM raffle_entries").await,
        MEMBERS as i64
    );
    println!(
        "{MEMBERS} members entered in {took:.1?}, {AT_ONCE} at a time: slowest answer {:.0?}, {} requests refused",
        percentile(&mut times, 1.0),
        rig.discord.take_refusals().len()
    );
}

pub async fn drawing() {
    const ENTRANTS: usize = 100_000;
    let rig = Rig::start().await;
    let (members, post) = (add_members(&rig, ENTRANTS), host(&rig, 10).await);
    let insert = "INSERT INTO raffle_entries SELECT guild_id, id, member, 'Member ' || left(md5(member::text), 12), 1 + member % 3 / 2
                  FROM raffles, unnest($1::bigint[]) AS member";
    sqlx::query(insert)
        .bind(
            members
                .iter()
                .map(|id| id.cast_signed())
                .collect::<Vec<_>>(),
        )
        .execute(&rig.pool)
        .await
        .unwrap();
    rig.execute("INSERT INTO raffle_tallies SELECT guild_id, raffle_id, 0, count(*), sum(weight) FROM raffle_entries GROUP BY 1, 2").await;

    rig.execute("UPDATE raffles SET stage = 'closed'; UPDATE jobs SET due_at = 0")
        .await;
    rig.time_until("SELECT count(*) FROM jobs WHERE due_at IS DISTINCT FROM 0")
        .await;
    let drawn = rig.time_until("SELECT count(record) FROM raffles").await;
    rig.time_until("SELECT count(*) FROM raffle_notices WHERE posted")
        .await;

    let hash: String = sqlx::query_scalar("SELECT record FROM raffles")
        .fetch_one(&rig.pool)
        .await
        .unwrap();
    let verdict = rig
        .reply(
            rig.discord
                .member(members[0], post.channel)
                .command("verify", json!({"id": hash})),
        )
        .await;
    assert!(verdict.text().contains("is valid"), "{}", verdict.text());
    let megabytes = verdict.attachments[0].bytes.len() as f64 / 1e6;
    println!(
        "{ENTRANTS} entrants were frozen, posted and drawn in {drawn:.1?}; the record is {megabytes:.1} MB"
    );
}

pub async fn waiting() {
    const RAFFLES: usize = 10_000;
    const WATCHED: Duration = Duration::from_secs(20);
    let rig = Rig::start().await;
    host(&rig, 1).await;
    rig.execute(&format!(
        r#"INSERT INTO raffles (guild_id, made_at, host, terms, seed, channels)
           SELECT guild_id, made_at, host, terms, seed, channels FROM raffles, generate_series(2, {RAFFLES});
           INSERT INTO jobs (guild_id, intent, due_at)
           SELECT {GUILD}, format('{{"draw_raffle":%s}}', id), made_at + 86400000 FROM raffles ON CONFLICT DO NOTHING"#
    ))
    .await;
    assert_eq!(
        rig.number("SELECT count(*) FROM jobs WHERE intent LIKE '%draw_raffle%'")
            .await,
        RAFFLES as i64
    );
    let used = async || Some(rig.bot_cpu()? + rig.postgres_cpu().await?);
    let before = used().await;
    tokio::time::sleep(WATCHED).await;
    match used().await.zip(before) {
        Some((after, before)) => println!(
            "{RAFFLES} waiting raffles: the bot and Postgres used {:?} of CPU in {WATCHED:?}",
            after - before
        ),
        None => println!("CPU time is measured on Linux only"),
    }
}

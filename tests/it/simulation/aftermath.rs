//! What has to hold when the faults are over and every game has ended.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, FromRow, postgres::PgRow};

use super::{
    Plan,
    faults::DUE_NOW,
    model::{Event, Model},
    series::TIMES,
    stage::Stage,
};
use crate::harness::*;

/// Only a failing run waits this long.
const LONGEST_STANDSTILL: Duration = Duration::from_secs(240);

const LEFTOVERS: [&str; 7] = [
    "accounts WHERE staked <> 0",
    "mines_rounds WHERE record IS NULL",
    "draws WHERE seal IS NOT NULL",
    "uno_stakes",
    "uno_tables WHERE live OR pot <> 0",
    "raffles WHERE stage <> 'announced'",
    "wheels WHERE shown <> spins",
];

/// The binary's clock cannot be moved, so turning wheels and back-offs are cut short. Jobs are woken
/// in waves, as a back-off would wake them: woken at once, they would take each other's turns for ever.
pub async fn let_jobs_finish(world: &World) {
    let hurry = "UPDATE raffles SET wheel = jsonb_set(wheel, '{stops_at}', terms -> 'starts') WHERE wheel IS NOT NULL";
    let wake = format!(
        "UPDATE jobs SET {DUE_NOW} WHERE NOT EXISTS (SELECT FROM jobs WHERE leased_until > now())
         AND intent IN (SELECT intent FROM jobs WHERE lease IS NULL FOR UPDATE SKIP LOCKED)"
    );
    let (mut fewest, mut since) = (i64::MAX, Instant::now());
    while let left @ 1.. = world.db.count("jobs").await {
        if left < fewest {
            (fewest, since) = (left, Instant::now());
        }
        if since.elapsed() > LONGEST_STANDSTILL {
            let jobs: Vec<(String, i32)> = rows(world, "SELECT intent, attempts FROM jobs").await;
            panic!("these jobs never end: {jobs:?}");
        }
        world.db.execute(hurry).await;
        world.db.execute(&wake).await;
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

/// Each interaction got its first answer in time, and then at most one message, which is whole.
pub fn check_answers(world: &World, stage: &Stage) {
    let (all, mut problems) = (stage.all_sent.borrow(), Vec::new());
    println!("{:>7} interactions", all.len());
    for sent in all.iter() {
        let made = world.discord.messages_of(sent);
        if made.len() > 1 || made.iter().any(|it| it.thinking || it.content == "…") {
            problems.push(format!("one interaction has left {made:#?}"));
        }
    }
    let mut model = stage.model();
    match model.count(Event::Unanswered) {
        0 => {}
        failed => problems.push(format!("{failed} interactions failed")),
    }
    model.problems.append(&mut problems);
}

pub async fn check(world: &World, mut model: Model, plan: Plan) {
    for (event, count) in &model.events {
        println!("{count:>7} {event:?}");
    }
    let faults = Event::FAULTS
        .iter()
        .filter(|_| matches!(plan, Plan::Kills(_)));
    let missing = faults
        .chain(&Event::PLAY)
        .filter(|&&it| model.count(it) == 0);
    let mut problems: Vec<_> = missing.map(|it| format!("no {it:?} happened")).collect();
    problems.append(&mut model.problems);
    for rows in LEFTOVERS {
        if world.db.count(rows).await > 0 {
            problems.push(format!("there are {rows}"));
        }
    }
    problems.extend(compare(world, &model).await);
    problems.extend(check_wheels(world).await);
    problems.extend(super::sealed::check(world).await);
    problems.extend(check_tables(world).await);
    let audit = world.program().run("audit").await;
    print!("{}", audit.stdout);
    assert!(problems.is_empty(), "{problems:#?}");
    audit.assert_exit(0);
}

async fn compare(world: &World, model: &Model) -> Vec<String> {
    let mut problems = Vec::new();
    for fact in &model.facts {
        let stored = world.db.count(&fact.rows()).await;
        if stored != 1 {
            problems.push(format!("{fact:?} is stored {stored} times"));
        }
    }
    for (wish, &asked) in &model.wishes {
        let done = world.db.count(&wish.rows()).await;
        let granted = model.granted.get(wish).copied().unwrap_or_default();
        if !(granted..=asked).contains(&done) {
            problems.push(format!(
                "{wish:?}: asked {asked} times, confirmed {granted}, done {done}"
            ));
        }
    }
    problems
}

/// Each has one draw, one post, one frozen list, and one announcement, which pings its winners.
pub async fn check_raffles(world: &World, halls: &[Id]) -> Vec<String> {
    let sql = "SELECT terms ->> 'prize', draw_order[:(terms ->> 'winners')::int], (
                   SELECT count(*) FROM records
                   WHERE kind = 'raffle' AND file::jsonb #>> '{game,raffle,seed}' = encode(seed, 'hex')
               ) FROM raffles WHERE record IS NOT NULL AND series_id IS NULL";
    let messages = halls.iter().flat_map(|&it| world.public_messages(it));
    let (messages, mut problems) = (Vec::from_iter(messages), Vec::new());
    for (prize, winners, draws) in rows::<(String, Vec<i64>, i64)>(world, sql).await {
        let (title, bold) = (format!("🎟️ {prize}\n"), format!("**{prize}**"));
        let titled = || messages.iter().filter(|it| it.text().starts_with(&title));
        let posts = titled().filter(|it| it.button("Manage").is_some());
        let lists = titled().filter(|it| it.text().contains("Entries are closed"));
        let announces = |it: &&Message| it.content.contains(&bold) && it.button("Verify").is_some();
        let announcements: Vec<_> = messages.iter().filter(announces).collect();
        let counts = [
            draws as usize,
            posts.count(),
            lists.count(),
            announcements.len(),
        ];
        // With no entrants there is no list to post.
        if counts != [1, 1, usize::from(!winners.is_empty()), 1] {
            problems.push(format!(
                "{prize} has {counts:?} draws, posts, lists and announcements"
            ));
        }
        let winners: Vec<_> = winners.into_iter().map(i64::unsigned_abs).collect();
        for announcement in announcements {
            world.expect_pings(announcement, &winners);
        }
    }
    problems
}

/// Each series has all its raffles. In each, every winner was pinged once, and then either paid
/// once or passed over once.
pub async fn check_series(world: &World, channel: Id) -> Vec<String> {
    let sql = "SELECT record, draw_order[:places_used], jsonb_array_length(winners)::bigint,
                      (SELECT count(*) FROM transfers WHERE raffle_id = raffles.id),
                      ARRAY(SELECT hash FROM amendments WHERE amendments.record = raffles.record),
                      (SELECT count(*) FROM amendments, jsonb_array_elements(file::jsonb #> '{change,what,passed_over}')
                       WHERE amendments.record = raffles.record)
               FROM raffles WHERE series_id IS NOT NULL";
    let raffles = rows::<(String, Vec<i64>, i64, i64, Vec<String>, i64)>(world, sql).await;
    let (messages, mut problems) = (world.public_messages(channel), Vec::new());
    let posts = messages
        .iter()
        .filter(|it| it.button("Manage").is_some())
        .count();
    let planned = world.db.count("raffle_series").await as usize * TIMES as usize;
    if [raffles.len(), posts] != [planned; 2] {
        problems.push(format!(
            "{planned} raffles were planned, {} made and {posts} posted",
            raffles.len()
        ));
    }
    for (record, mut drawn, winners, paid, amendments, passed_over) in raffles {
        let about =
            |text: &str| Vec::from_iter(messages.iter().filter(|it| it.text().contains(text)));
        let mut pinged = Vec::from_iter(
            about(&record)
                .into_iter()
                .flat_map(|it| &it.pinged)
                .map(|it| it.cast_signed()),
        );
        pinged.sort();
        drawn.sort();
        let is_told_once = amendments.iter().all(|hash| about(hash).len() == 1);
        if pinged != drawn
            || paid != winners
            || paid + passed_over != drawn.len() as i64
            || !is_told_once
        {
            problems.push(format!("{record} drew {drawn:?}, pinged {pinged:?}, paid {paid} and passed over {passed_over}"));
        }
    }
    problems
}

/// One message shows each wheel's latest spin, and each split into teams.
async fn check_wheels(world: &World) -> Vec<String> {
    let sql =
        "SELECT draws.channel_id, title, record FROM draws LEFT JOIN wheels ON wheels.id = wheel_id
               WHERE title IS NOT NULL AND (wheel_id IS NULL OR number = spins)";
    let (mut texts, mut problems) = (HashMap::new(), Vec::new());
    for (channel, title, record) in rows::<(i64, String, String)>(world, sql).await {
        let messages = || world.public_messages(channel.unsigned_abs());
        let texts = texts
            .entry(channel)
            .or_insert_with(|| Vec::from_iter(messages().iter().map(Message::text)));
        let shown = texts.iter().filter(|it| it.contains(&record));
        match shown.count() {
            1 => {}
            times => problems.push(format!("{title} is shown {times} times")),
        }
    }
    problems
}

/// Each table's message shows its end. That no turn's ping is left is checked with all other pings.
async fn check_tables(world: &World) -> Vec<String> {
    let sql = "SELECT id, coalesce(message_id, 0) FROM uno_tables";
    let has_ended = |message: i64| {
        let message = world.discord.message(message.unsigned_abs());
        message.is_some_and(|it| it.button("Rematch").is_some())
    };
    let tables = rows::<(i64, i64)>(world, sql).await.into_iter();
    tables
        .filter(|&(_, message)| !has_ended(message))
        .map(|(id, _)| format!("no message shows the end of Uno table {id}"))
        .collect()
}

pub async fn check_that_the_audit_notices_tampering(world: &World) {
    let account = "WHERE id = (SELECT min(id) FROM accounts)";
    let record = "WHERE hash = (SELECT min(record) FROM mines_rounds)";
    let hash = "SELECT min(record) FROM mines_rounds";
    let (hash,) = rows::<(String,)>(world, hash).await.remove(0);
    for (tampering, repair, finding) in [
        (
            format!("UPDATE accounts SET balance = balance + 1 {account}"),
            format!("UPDATE accounts SET balance = balance - 1 {account}"),
            "its ledger adds up to".to_owned(),
        ),
        (
            format!(r#"UPDATE records SET file = replace(file, '"paid":', '"paid":1') {record}"#),
            format!(r#"UPDATE records SET file = replace(file, '"paid":1', '"paid":') {record}"#),
            format!("record {hash} of server"),
        ),
    ] {
        world.db.execute(&tampering).await;
        let audit = world.program().run("audit").await;
        assert_contains(&audit.assert_exit(1).stdout, &finding);
        world.db.execute(&repair).await;
    }
}

pub async fn rows<Row>(world: &World, sql: &str) -> Vec<Row>
where
    Row: for<'a> FromRow<'a, PgRow> + Send + Unpin,
{
    let found = sqlx::query_as(AssertSqlSafe(sql)).fetch_all(&world.db.pool);
    found.await.unwrap_or_else(|error| panic!("{sql}: {error}"))
}

//! Clicks at mines: their rate beside Postgres's own, their delay, and what load and size do to them.

use std::time::{Duration, Instant};

use croupier::playground::{ANN, GAMES, GENERAL, GUILD};
use serde_json::json;
use tokio::process::Command;

use crate::crowd::{Click, Crowd};
use crate::rig::{Rig, percentile};

/// So many that nobody's turn comes round within a double tap.
const MEMBERS: usize = 3000;
const AT_ONCE: usize = 64;

fn p99(clicks: &[Click]) -> Duration {
    assert!(clicks.iter().all(|click| !click.busy));
    percentile(
        &mut clicks.iter().map(|click| click.took).collect::<Vec<_>>(),
        0.99,
    )
}

async fn clicks_a_second(crowd: &Crowd<'_>, count: usize) -> f64 {
    let start = Instant::now();
    let played = crowd
        .rush(count, AT_ONCE)
        .await
        .iter()
        .filter(|click| !click.busy)
        .count();
    played as f64 / start.elapsed().as_secs_f64()
}

/// As many clients as the bot has connections.
async fn pgbench_clicks_a_second(rig: &Rig) -> f64 {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/bot/click.sql");
    let options = "-n -M prepared -D round=0 -c 16 -j 2 -T 5 -f".split(' ');
    let output = Command::new("pgbench")
        .args(options)
        .arg(script)
        .arg(rig.database_url())
        .output()
        .await
        .expect("pgbench is on PATH");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let report = String::from_utf8_lossy(&output.stdout);
    let scripts = report
        .split("tps = ")
        .nth(1)
        .and_then(|rest| rest.split(' ').next()?.parse::<f64>().ok());
    3.0 * scripts.expect("pgbench reports its rate")
}

/// The two take turns, since a shared machine's speed drifts.
pub async fn rate() {
    const TURNS: usize = 7;
    const CLICKS: u32 = 7000;
    let rig = Rig::start().await;
    rig.execute("INSERT INTO accounts (guild_id, member_id, balance) SELECT 1, member, 1000 FROM generate_series(1, 16) AS member;
        INSERT INTO mines_months SELECT 1, 0, id, 1, 0, 0 FROM accounts").await;
    let crowd = Crowd::gather(&rig, MEMBERS).await;
    crowd.rush(3000, AT_ONCE).await;
    let mut shares = Vec::new();
    for _ in 0..TURNS {
        let cpu_before = rig.bot_cpu().unwrap_or_default();
        let bot = clicks_a_second(&crowd, CLICKS as usize).await;
        let cpu = (rig.bot_cpu().unwrap_or_default() - cpu_before) / CLICKS;
        let postgres = pgbench_clicks_a_second(&rig).await;
        let share = 100.0 * bot / postgres;
        println!(
            "{bot:.0} clicks a second ({cpu:.0?} of the bot's CPU each); pgbench {postgres:.0}: {share:.0}%"
        );
        shares.push(share);
    }
    shares.sort_by(f64::total_cmp);
    println!("median: {:.0}% of pgbench's rate", shares[TURNS / 2]);
}

pub async fn delay() {
    let rig = Rig::start().await;
    let crowd = Crowd::gather(&rig, MEMBERS).await;
    println!(
        "p99 at 500 clicks a second: {:.1?}",
        p99(&crowd.steady(500, 10).await)
    );
    let study = rig
        .reply(
            rig.discord
                .member(ANN, GAMES)
                .command("uno tournament", json!({"rounds": 100_000})),
        )
        .await;
    let clicks = crowd.steady(500, 10).await;
    assert!(
        rig.discord
            .message(study.id)
            .unwrap()
            .button("Cancel")
            .is_some(),
        "the tournament ran throughout"
    );
    println!(
        "p99 at 500 clicks a second, beside a tournament: {:.1?}",
        p99(&clicks)
    );
}

pub async fn overload() {
    let rig = Rig::start().await;
    let crowd = Crowd::gather(&rig, 10_000).await;
    let capacity = clicks_a_second(&crowd, 7000).await;
    for times in [3.0, 6.5] {
        let offered = (times * capacity) as u32;
        println!("{times} times the capacity of {capacity:.0} a second:");
        overload_with(&crowd, offered).await;
    }
}

async fn overload_with(crowd: &Crowd<'_>, offered: u32) {
    let start = Instant::now();
    let clicks = crowd.steady(offered, 3).await;
    let sending = clicks.iter().map(|it| it.sent).max().unwrap() - start;
    let at_once = clicks
        .iter()
        .filter(|it| it.sent < start + Duration::from_secs(1));
    println!(
        "  {} clicks, due within 3 s, were sent in {sending:.1?}, {} of them in the first second",
        clicks.len(),
        at_once.count()
    );
    let (busy, played): (Vec<_>, Vec<_>) = clicks.into_iter().partition(|it| it.busy);
    let (missed, busy): (Vec<_>, Vec<_>) = busy.into_iter().partition(|it| it.missed);
    let slowest = |clicks: &[Click]| clicks.iter().map(|it| it.waited).max().unwrap_or_default();
    println!(
        "  {} played (slowest {:.1?}), {} told busy (slowest {:.1?}), {} not answered in time; p99 at 500 a second right after: {:.1?}",
        played.len(),
        slowest(&played),
        busy.len(),
        slowest(&busy),
        missed.len(),
        p99(&crowd.steady(500, 4).await)
    );
}

pub async fn memory() {
    let rig = Rig::start().await;
    let megabytes = || {
        rig.bot_memory().map_or("not measured".into(), |bytes| {
            format!("{:.1} MB", bytes as f64 / 1e6)
        })
    };
    println!("memory when idle: {}", megabytes());
    let crowd = Crowd::gather(&rig, MEMBERS).await;
    for quarter in 1..=4 {
        assert!(
            crowd
                .rush(50_000, AT_ONCE)
                .await
                .iter()
                .all(|click| !click.busy)
        );
        println!("memory after {} clicks: {}", 50_000 * quarter, megabytes());
    }
}

pub async fn growth() {
    let rig = Rig::start().await;
    let crowd = Crowd::gather(&rig, MEMBERS).await;
    crowd.rush(3000, AT_ONCE).await;
    for rows in [100_000, 1_000_000] {
        // Finished rounds of this month and the last, each with its record and its two entries, under
        // ids that are not in use.
        rig.execute(&format!(
            "CREATE TEMP TABLE past AS
             SELECT -count - n AS id, (SELECT min(id) FROM accounts) + n % {MEMBERS} AS account, md5((count + n)::text) AS hash,
                    (SELECT min(starts) FROM mines_months WHERE ends > 1000 * extract(epoch FROM now())) - n / {MEMBERS} % 2 AS at
             FROM (SELECT count(*) FROM ledger) so_far, generate_series(1, ({rows} - count) / 2) AS n;
             INSERT INTO records SELECT {GUILD}, hash || hash, 'mines', 0, repeat('x', 600) FROM past;
             INSERT INTO mines_rounds OVERRIDING SYSTEM VALUE
             SELECT {GUILD}, id, account, 10, 3, 100000, hash::bytea, '[]', 10, 0, hash || hash FROM past;
             INSERT INTO ledger (guild_id, account_id, at, reason, amount, balance, game_id, record)
             SELECT {GUILD}, account, at, reason, 0, 1000, id, CASE WHEN reason = 'mines_result' THEN hash || hash END
             FROM past, unnest(ARRAY['mines_bet', 'mines_result']) AS reason;
             INSERT INTO mines_months
             SELECT {GUILD}, 1000 * extract(epoch FROM month AT TIME ZONE 'UTC'), account,
                    1000 * extract(epoch FROM (month + interval '1 month') AT TIME ZONE 'UTC'), count(*), account % 97
             FROM past, date_trunc('month', to_timestamp(at / 1000.0) AT TIME ZONE 'UTC') AS month GROUP BY month, account
             ON CONFLICT (guild_id, account_id, starts) DO UPDATE SET rounds = mines_months.rounds + excluded.rounds;
             UPDATE accounts SET mines_rounds = mines_rounds + 1;
             DROP TABLE past; ANALYZE; CHECKPOINT"
        ))
        .await;
        let mut clicks: Vec<_> = crowd
            .rush(1500, 1)
            .await
            .iter()
            .map(|click| click.took)
            .collect();
        let median_of = async |command, options: serde_json::Value| {
            let mut times = Vec::new();
            for _ in 0..300 {
                let start = Instant::now();
                let reply = rig
                    .reply(
                        rig.discord
                            .member(crowd.anyone(), GENERAL)
                            .command(command, options.clone()),
                    )
                    .await;
                times.push(start.elapsed());
                assert_eq!(reply.embeds.len(), 1);
            }
            percentile(&mut times, 0.5)
        };
        let (click, history) = (
            percentile(&mut clicks, 0.5),
            median_of("coins history", json!({})).await,
        );
        println!("{rows} ledger rows, medians: a click {click:.2?}, history {history:.2?}");
        for period in ["month", "last-month", "all-time"] {
            let top = median_of("coins top", json!({"period": period})).await;
            println!("  top of {period}: {top:.2?}");
        }
    }
}

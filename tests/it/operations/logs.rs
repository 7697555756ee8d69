//! What the log holds, and what it never does.

use super::*;

const EVERYTHING: &str =
    "trace,serenity=trace,serenity::gateway=trace,sqlx=trace,tungstenite=trace,poise=trace";

#[tokio::test]
async fn the_finest_log_is_json_and_holds_no_secret() {
    let world = World::without_bot().await;
    let mut url = reqwest::Url::parse(&world.db.url).unwrap();
    let password = url.password().unwrap_or("hunter2").to_owned();
    url.set_password(Some(&password)).unwrap();
    url.query_pairs_mut().append_pair("sslpassword", &password);
    let program = world
        .program()
        .env("DATABASE_URL", url)
        .env("RUST_LOG", EVERYTHING);
    let bot = world.spawn_bot(&program.env("CROUPIER_LOG", "json")).await;
    let (ann, bo) = (world.ann(), world.bo());
    ann.bet("20").await;
    ann.run("wheel raffle", terms(json!({}))).await;
    let table = deal(&world, ann, bo, json!({"timer": 600})).await;
    let hand = bo.press(&table, "Hand").await;
    let seeds = unrevealed_seeds(&world.db).await;

    // Failures are what gets logged at length.
    world
        .discord
        .inject(Fault::new("POST", "/callback", Effect::Status(403)).times(usize::MAX));
    ann.click(&table, "Hand");
    until("the failure", async || bot.log().contains("403")).await;
    world.discord.clear_faults();
    let log = bot.terminate().await.stderr;

    let lines = json_lines(&log);
    assert!(lines.iter().any(|it| {
        it["message"]
            .as_str()
            .is_some_and(|it| it.starts_with("ready"))
    }));
    assert!(
        lines
            .iter()
            .all(|it| it["timestamp"].is_string() && it["level"].is_string())
    );
    let requests = world.discord.requests();
    let tokens = requests
        .iter()
        .filter_map(|it| it.path.strip_suffix("/callback")?.rsplit('/').next());
    let mut secrets = Vec::from_iter(tokens.map(str::to_owned));
    assert!(secrets.len() > 5);
    let shown = hand.text();
    let mut lines = shown.lines().skip_while(|it| !it.ends_with("cards:"));
    let cards = lines.nth(1).unwrap().to_owned();
    secrets.extend([TOKEN.into(), password, cards, "Top card".into()]);
    for seed in seeds {
        secrets.extend([format!("{:?}", hex::decode(&seed).unwrap()), seed]);
    }
    for secret in secrets {
        assert!(!log.contains(&secret), "{secret} is in:\n{log}");
    }
    end_with_pings(world).await;
}

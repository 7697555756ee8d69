//! Starting and stopping the real binary.

use crate::harness::*;

#[tokio::test]
async fn a_token_is_all_that_a_first_start_needs() {
    let world = World::without_bot().await;
    let program = world
        .program()
        .without("DATABASE_URL")
        .without("DISCORD_TOKEN");
    program.write(".env", format!("DISCORD_TOKEN={TOKEN}\n"));
    let bot = program.spawn("");
    world.until_connected(1).await;
    world.ann().bet("100").await.cell(16);
    for part in [
        &format!("client_id={BOT}"),
        "permissions=274878024704",
        "scope=bot",
    ] {
        until(part, async || bot.log().contains(part)).await;
    }
    assert_contains(&bot.log(), "runs the bot");
    assert!(!bot.log().contains(TOKEN));

    program
        .run("run")
        .await
        .assert_fails_with("already using the data folder");
    assert_eq!(
        program.run("audit --json").await.assert_exit(0).json()["accounts"],
        1
    );

    bot.kill().await;
    let again = world.spawn_bot(&program).await;
    world
        .ann()
        .run("coins balance", json!({}))
        .await
        .assert_says("900");
    again.terminate().await;
    world.end().await;
}

#[tokio::test]
async fn a_missing_or_wrong_token_gets_one_line() {
    let world = World::without_bot().await;
    world
        .program()
        .without("DISCORD_TOKEN")
        .run("run")
        .await
        .assert_fails_with("DISCORD_TOKEN");
    for token in ["wrong-token", "wrong\u{7f}token"] {
        let output = world.program().env("DISCORD_TOKEN", token).run("run").await;
        assert!(
            !output
                .assert_fails_with("DISCORD_TOKEN")
                .stderr
                .contains(token)
        );
    }
    assert_eq!(world.expect_refusal(0).await.status, 401);
    assert_eq!(world.discord.identifies(), 0);
    world.end().await;
}

#[tokio::test]
async fn an_unusable_database_gets_one_line_without_its_password() {
    let world = World::without_bot().await;
    for (url, cause) in [
        (
            &*format!("postgres://me:hunter2@{}/coins", nowhere()),
            "cannot reach Postgres",
        ),
        ("hunter2", "DATABASE_URL is not valid"),
        (
            &world.db.url.replace("/test_", "/missing_"),
            "does not exist",
        ),
    ] {
        let output = world.program().env("DATABASE_URL", url).run("run").await;
        assert!(!output.assert_fails_with(cause).stderr.contains("hunter2"));
    }
    assert_eq!(world.discord.identifies(), 0);
    world.end().await;
}

#[tokio::test]
async fn commands_that_cannot_be_registered_end_the_bot() {
    let world = World::without_bot().await;
    world
        .discord
        .inject(Fault::new("PUT", "/commands", Effect::Status(403)).times(usize::MAX));
    world
        .program()
        .run("run")
        .await
        .assert_exit(1)
        .assert_fails_with("commands");
    world.end().await;
}

#[tokio::test]
async fn a_passing_failure_to_register_is_tried_again() {
    let mut world = World::without_bot().await;
    world
        .discord
        .inject(Fault::new("PUT", "/commands", Effect::Status(503)));
    world.start_bot().await;
    world.ann().bet("20").await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn when_serenitys_own_look_up_fails_the_named_gateway_is_still_used() {
    let mut world = World::without_bot().await;
    world
        .discord
        .inject(Fault::new("GET", "/gateway", Effect::Status(500)).skip(1));
    world.start_bot().await;
    let requests = world.discord.requests();
    assert!(requests[1].path.ends_with("/gateway"), "{requests:?}");
    world.ann().bet("20").await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn with_no_gateway_address_the_bot_ends_and_tries_no_other() {
    let world = World::without_bot().await;
    world
        .discord
        .inject(Fault::new("GET", "/gateway", Effect::Status(404)).times(usize::MAX));
    let output = world.program().run("run").await;
    output
        .assert_exit(1)
        .assert_fails_with(&world.discord.url());
    assert_eq!(world.discord.identifies(), 0);
    world.end().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_ends_the_bot_cleanly() {
    let world = World::without_bot().await;
    let bot = world.spawn_bot(&world.program()).await;
    world.ann().bet("20").await;
    let output = bot.terminate().await;
    assert!(
        !output.assert_exit(0).stderr.contains("WARN"),
        "{output:#?}"
    );
    world.end().await;
}

#[tokio::test]
async fn the_playground_starts_on_data_of_its_own() {
    // Using this database would end the program.
    let program = Program::new().env("DATABASE_URL", format!("postgres://{}/coins", nowhere()));
    let playground = program.spawn("playground --port 0");
    let find = async || {
        let log = playground.log();
        log.split_whitespace()
            .find(|word| word.starts_with("http://127.0.0.1:"))
            .map(str::to_owned)
    };
    let address = eventually("the page's address", find).await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let page = client
        .get(address)
        .send()
        .await
        .unwrap()
        .error_for_status()
        .unwrap();
    assert_contains(&page.text().await.unwrap(), "<html");
    let audit = program.run("audit --playground --json").await;
    assert_eq!(audit.assert_exit(0).json()["accounts"], 0);
    program
        .run("playground --port 0")
        .await
        .assert_fails_with("already using the data folder");
    playground.terminate().await;
}

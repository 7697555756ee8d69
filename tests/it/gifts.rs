//! `/coins give` and `/coins grant`, and the largest balance.

use std::time::Duration;

use croupier::casino::Casino;

use crate::harness::*;

pub async fn give(giver: Member<'_>, to: Id, amount: &str) -> Message {
    giver
        .run(
            "coins give",
            json!({"member": to.to_string(), "amount": amount}),
        )
        .await
}

pub async fn grant(manager: Member<'_>, to: Id, amount: &str, reason: &str) -> Message {
    let options = json!({"member": to.to_string(), "amount": amount, "reason": reason});
    manager.run("coins grant", options).await
}

async fn refill(member: Member<'_>) -> Message {
    member.run("coins refill", json!({})).await
}

#[tokio::test]
async fn what_is_refused_moves_nothing() {
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    for (to, amount, cause) in [
        (BO, "5", "yourself"),
        (BOT, "5", "Bots"),
        (CY, "1001", "only 1,000"),
        (CY, "-5", "below zero"),
        (CY, "0", "no coins"),
        (CY, "1.5", "whole number"),
    ] {
        give(bo, to, amount)
            .await
            .assert_private_to(BO)
            .assert_says(cause);
    }
    grant(bo, BO, "5", "mine")
        .await
        .assert_says("Manage Server");
    for (amount, reason, cause) in [
        ("-1001", "fine", "only 1,000"),
        ("5", "\u{202E}", "reason"),
        ("all", "why", "not a number"),
    ] {
        grant(ann, BO, amount, reason)
            .await
            .assert_private_to(ANN)
            .assert_says(cause);
    }
    let page = ann
        .press(&ann.run("settings", json!({})).await, "Coins")
        .await;
    ann.press(&page, "Turn gifts off").await;
    give(bo, CY, "5").await.assert_says("turned off");
    assert_eq!(world.db.count("ledger").await, 0);
    grant(ann, ANN, "5", "a manager's own")
        .await
        .assert_public();
    assert_eq!(ann.balance().await, 1005);
    world.end().await;
}

#[tokio::test]
async fn gifts_that_cross_and_race_conserve_coins() {
    let world = World::start().await;
    let members = [ANN, BO, CY, DI];
    let mut sent = Vec::new();
    for amount in ["400", "half", "7", "all"] {
        for (from, to) in members
            .iter()
            .flat_map(|&from| members.map(|to| (from, to)))
        {
            let options = json!({"member": to.to_string(), "amount": amount});
            sent.extend((from != to).then(|| {
                world
                    .member(from)
                    .actor()
                    .command("coins give", options)
                    .unwrap()
            }));
        }
    }
    world.discord.redeliver(&sent[0]);
    let replies = world.replies(&sent).await;
    let says = |words| {
        replies
            .iter()
            .filter(|it| it.text().contains(words))
            .count()
    };
    assert_eq!(says(" gave ") + says("nothing was"), sent.len());
    assert_eq!(world.db.count("transfers").await as usize, says(" gave "));
    assert!(says(" gave ") >= 12);
    assert_eq!(
        world
            .db
            .number("SELECT sum(balance)::bigint FROM accounts")
            .await,
        4000
    );
    world.end().await;
}

#[tokio::test]
async fn neither_refills_nor_erasures_can_be_farmed() {
    let world = World::start().await;
    let bo = world.bo();
    give(bo, CY, "600").await;
    bo.lose("all").await;
    refill(bo).await.assert_says("less what you gave");
    assert_eq!(bo.balance().await, 400);
    world.advance(Duration::from_secs(12 * 3600));
    give(bo, CY, "all").await;
    refill(bo).await.assert_says("gave away 1,000 coins");

    let question = bo.press(&bo.run("privacy", json!({})).await, "Erase").await;
    bo.press(&question, "Erase for good").await;
    give(bo, CY, "all").await.assert_says("no coins");
    world.advance(Duration::from_secs(12 * 3600 + 1));
    give(bo, CY, "1").await;
    assert_eq!(
        (bo.balance().await, world.cy().balance().await),
        (599, 2001)
    );
    world.end().await;
}

#[tokio::test]
async fn nothing_passes_the_largest_balance_and_nothing_is_lost() {
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    give(bo, CY, "1").await;
    let more = i64::MAX - 1000;
    world.db.execute(&format!(
        "WITH account AS (UPDATE accounts SET balance = balance + {more} WHERE member_id = {BO} RETURNING *),
         transfer AS (
             INSERT INTO transfers (guild_id, at, is_grant, giver_id, receiver_id, amount)
             SELECT guild_id, 0, true, id, id, {more} FROM account RETURNING id
         )
         INSERT INTO ledger (guild_id, account_id, at, reason, amount, balance, game_id)
         SELECT guild_id, account.id, 0, 'grant', {more}, balance, transfer.id FROM account, transfer"
    )).await;
    let largest = "9,223,372,036,854,775,807";
    give(ann, BO, "2").await.assert_says(largest);
    grant(ann, BO, "2", "prize").await.assert_says(largest);
    bo.run("uno play", json!({"stake": "10"}))
        .await
        .assert_says(largest);

    let board = bo.bet("100").await;
    bo.rig(&[4], &[]).await;
    let board = bo.open(&board, &[4]).await;
    bo.press(&board, "Collect")
        .await
        .assert_private_to(BO)
        .assert_says(largest);
    give(bo, CY, "13").await;
    bo.press(&board, "Collect")
        .await
        .assert_says("collected 114");
    assert_eq!(bo.balance().await, i64::MAX);
    world.end().await;
}

#[tokio::test]
async fn the_export_erasure_and_audit_cover_gifts_and_grants() {
    let world = World::start().await;
    let (ann, bo, cy) = (world.ann(), world.bo(), world.cy());
    bo.win("20").await;
    give(bo, CY, "30").await;
    grant(ann, BO, "-5", "Bo was late").await;
    let panel = bo.run("privacy", json!({})).await;
    let download = bo.press(&panel, "Download").await;
    let data = download.assert_omits("Cy").record();
    assert!(download.attachments[0].bytes.starts_with(b"{\n  \""));
    assert_eq!(data["coins"]["fraction"], 0.898360655);
    assert_eq!(data["gifts_of_the_last_day"][0]["amount"], 30);
    let moved = &data["gifts_and_grants"];
    assert_eq!(
        [&moved[0]["amount"], &moved[1]["reason"]],
        [&json!(30), &json!("Bo was late")]
    );

    bo.press(&bo.press(&panel, "Erase").await, "Erase for good")
        .await;
    cy.run("coins history", json!({}))
        .await
        .assert_says("30 coins from someone");
    assert_eq!(
        world.db.count("transfers WHERE reason IS NOT NULL").await,
        0
    );

    for (tamper, undo, finding) in [
        (
            "transfers SET amount = amount + 1",
            "transfers SET amount = amount - 1",
            "transfer 1 disagree",
        ),
        (
            "mines_months SET net = net + 1",
            "mines_months SET net = net - 1",
            "for the month",
        ),
    ] {
        world.db.execute(&format!("UPDATE {tamper}")).await;
        let report = Casino::new(world.db.pool.clone()).audit().await.unwrap();
        assert_contains(&report.problems.join("\n"), finding);
        world.db.execute(&format!("UPDATE {undo}")).await;
    }
    world.end().await;
}

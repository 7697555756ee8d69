//! Members' text in every view. The stand-in refuses a message that is over one of Discord's limits.

use super::*;

fn repeated(unit: &str, length: usize) -> String {
    unit.chars().cycle().take(length).collect()
}

/// Goes through every view of a raffle whose texts are all as long as they can be.
async fn see_every_view(unit: &str, other: &str) {
    let world = World::start().await;
    let (vip, why) = (VIP.to_string(), repeated(unit, 200));
    let options = json!({
        "prize": repeated(other, 100), "description": repeated(other, 800), "winners": 1000,
        "role": vip, "bonus_role": vip, "bonus_entries": 1000, "min_days": 1,
    });
    let raffle = Raffle::with(&world, options).await;
    let members: Vec<_> = (0..124)
        .map(|_| world.discord.add_member(&repeated(unit, 32)))
        .collect();
    let rules = repeated(&format!("{unit}\n"), 800);
    raffle
        .manage(
            "Edit",
            &[&repeated(unit, 100), &rules, "60", "24h 30m", &why],
        )
        .await;
    members
        .iter()
        .for_each(|&member| world.discord.set_roles(member, &[VIP]));
    world.advance(24 * HOUR);
    raffle.enter_all(&members).await;
    raffle.press(BO, "Entrants").await.assert_says("20\\. ");
    raffle
        .remove(members[0], &why)
        .await
        .assert_says("Removed.");
    raffle.draw().await;
    raffle
        .manage("Reroll all", &[&why])
        .await
        .assert_says("Rerolled.");
    raffle
        .press(members[1], "Verify")
        .await
        .assert_says("is valid");
    world
        .bo()
        .run("wheel raffles", json!({}))
        .await
        .assert_says("**Ended**");
    assert_eq!(raffle.pinged().len(), 120);
    world.end().await;
}

#[tokio::test]
async fn the_longest_markdown_fits_every_view() {
    see_every_view("*", "_").await;
}

#[tokio::test]
async fn the_longest_emoji_and_right_to_left_text_fits_every_view() {
    see_every_view("🎉ل", "🎁").await;
}

#[tokio::test]
async fn a_full_page_of_the_overview_fits() {
    let world = World::start().await;
    let mut raffles = Vec::new();
    for winners in [1000, 25, 6, 5] {
        let options = json!({"prize": repeated("*", 100), "winners": winners});
        let raffle = Raffle::with(&world, options).await;
        raffle.fill(winners.min(25), |_| repeated("_", 32)).await;
        raffles.push(raffle);
    }
    raffles[0].draw().await;
    assert_eq!(raffles[0].pinged().len(), 61);
    let overview = world.bo().run("wheel raffles", json!({})).await;
    assert_eq!(overview.attachments.len(), 3);
    let five = overview.embeds[0]["fields"][0]["value"].as_str().unwrap();
    assert_eq!(five.matches("<@").count(), 5);
    assert_eq!(
        raffles[1].press(ANN, "Manage").await.menus()[0]
            .options
            .len(),
        25
    );
    world.end().await;
}

#[tokio::test]
async fn members_text_makes_no_mention_link_or_formula() {
    let world = World::start().await;
    let bait = format!("@everyone <@{CY}> <@&{VIP}> [a](https://b.example)");
    let raffle = Raffle::with(&world, json!({"prize": bait, "description": bait})).await;
    let members = raffle.fill(3, |_| "=1+1 @everyone [a](b)".into()).await;
    raffle.remove(members[0], &bait).await;
    let entrants = raffle.press(BO, "Entrants").await;
    let export = world.bo().press(&entrants, "Export").await;
    assert_contains(&rows(&export)[1], "'=1+1");
    raffle.draw().await;
    raffle.manage("Reroll all", &[&bait]).await;
    raffle.press(BO, "Verify").await;
    world.bo().run("wheel raffles", json!({})).await;

    assert_eq!(raffle.pinged(), members[1..]);
    for message in world.discord.messages(GENERAL) {
        let text = message.text().replace("\\<", "");
        for live in ["@everyone", &mention(CY), "<@&", "[a](", "https://b"] {
            assert!(!text.contains(live), "{live} is in {text}");
        }
    }
    world.end().await;
}

#[tokio::test]
async fn the_longest_prizes_and_claims_fit_every_view() {
    let world = World::start().await;
    let options = json!({
        "prize": repeated("*", 100), "description": repeated("*", 800), "prizes": vec![repeated("_", 37); 25].join("|"),
        "coins": 1_000_000_000, "claim_within": "1 day 1h 1m 1s", "every": "1 month 1d 1h 1m 1s", "bonus_role": VIP.to_string(),
    });
    let raffle = Raffle::with(&world, options).await;
    raffle
        .post()
        .assert_says("20\\. ")
        .assert_says("Seed's hash");
    raffle.fill(25, |_| repeated("*", 32)).await;
    raffle.draw().await;
    raffle.post().assert_says("Record: ");
    newest(&world)
        .assert_says("25\\. ")
        .assert_says("Press **Claim** by");
    let panel = raffle.press(ANN, "Manage").await;
    world
        .ann()
        .press(&panel, "Claims")
        .await
        .assert_says("8\\. ");
    let overview = world.bo().run("wheel raffles", json!({})).await;
    assert_eq!(rows(overview.assert_says("[The post]")).len(), 26);
    assert_eq!(raffle.pinged().len(), 25);
    world.end().await;
}

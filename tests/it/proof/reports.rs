//! What Verify says, and its link to the page.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::*;
use crate::raffle::Raffle;

const PAGE: &str = "https://example.org/verify/";

/// The text of each page, from `first` on.
async fn pages(member: Member<'_>, first: Message) -> Vec<String> {
    let mut pages = vec![first];
    while let Some(last) = pages.last().filter(|it| it.button("Next").is_some()) {
        let next = member.press(last, "Next").await;
        assert_eq!((next.id, next.record()), (last.id, last.record()));
        pages.push(next);
    }
    pages.iter().map(Message::text).collect()
}

#[tokio::test]
async fn with_several_winners_the_unequal_chances_are_said_to_be_the_first_picks() {
    let world = World::start().await;
    let options = json!({"names": "Ada *3, Ben *3, Cleo", "winners": 2});
    let result = spin(world.bo(), options).await;
    let line = "Chances at the first pick were unequal: from 42.86% for **Ada** down to 14.29%";
    result.assert_says(line);
    world.cy().press(&result, "Verify").await.assert_says(line);
    world.end().await;
}

#[tokio::test]
async fn a_friends_weight_is_remarked_on_in_public_and_by_verify() {
    let world = World::start().await;
    let result = spin(
        world.bo(),
        json!({"names": "Ada, Friend *1000000000, Ben *1.5"}),
    )
    .await;
    result.assert_says("Chances were unequal: from 99.99999975% for **Friend** down to 0.0000001%");
    let verdict = world.cy().press(&result, "Verify").await;
    verdict
        .assert_says("**Bo** drew 1 winner from 3 names")
        .assert_says("**Friend** had a chance of **99.99999975%**")
        .assert_says("Friend: 1,000,000,000 entries")
        .assert_says("Ben: 1.5 entries")
        .assert_says("Ada: 1 entry");
    assert_eq!(verdict.buttons(), []);

    let twice = spin(world.bo(), json!({"names": "Ada, Ben, Ada"})).await;
    twice.assert_says("from 66.67% for **Ada** down to 33.33%");
    spin(world.bo(), json!({"names": "Ada *2, Ben *2"}))
        .await
        .assert_omits("unequal");
    world.end().await;
}

#[tokio::test]
async fn a_winners_chance_is_that_of_winning_at_all() {
    let world = World::start().await;
    for (options, chance) in [
        (json!({"winners": 3}), "**75%**."),
        (json!({"winners": 2, "mode": "repeat"}), "**43.75%**."),
        (
            json!({"winners": 2, "names": "Ada *1000000000, Ben, Cleo, Dev *0.000001"}),
            "**50%** at pick 2.",
        ),
    ] {
        let result = spin(world.bo(), options).await;
        world
            .cy()
            .press(&result, "Verify")
            .await
            .assert_says(chance);
    }
    world.end().await;
}

#[tokio::test]
async fn no_change_of_a_raffle_is_cut_and_each_entrant_is_told_their_own() {
    let world = World::start().await;
    let long = "*".repeat(700);
    let raffle = Raffle::with(&world, json!({"description": format!("{long} 0")})).await;
    raffle.enter_all(&[BO, CY, DI]).await;
    for edit in 1..=6 {
        let (description, why) = (
            format!("{long} {edit}"),
            format!("{edit} {}", "why ".repeat(49)),
        );
        raffle
            .manage("Edit", &["Mug", &description, "1", "", &why])
            .await;
    }
    raffle
        .manage("Edit", &["Mug", &"_".repeat(800), "1", "50m", "All new"])
        .await;
    raffle.remove(DI, "A second account").await;
    raffle.draw().await;
    let [first, second] = raffle.order(&[BO, CY]).await.try_into().unwrap();
    raffle.reroll(first, "No answer").await;
    raffle.pinged();

    let removed = raffle.press(DI, "Verify").await;
    assert_contains(
        &removed.content,
        "**Ann** removed you from this raffle on <t:",
    );
    assert_contains(&removed.content, "Why: A second account");
    let replaced = raffle.press(first, "Verify").await;
    assert_contains(&replaced.content, "but **Ann** replaced you");
    let verdict = raffle.press(second, "Verify").await;
    assert_contains(&verdict.content, "You are a winner");

    let pages = pages(world.member(second), verdict).await;
    let name = if second == BO { "Bo" } else { "Cy" };
    assert_contains(&pages[0], &format!("🎉 **{name}**"));
    assert_contains(&pages[0], "Why: No answer");
    let all = pages.concat();
    for edit in 1..=6 {
        assert_contains(&all, &format!("Why: {edit} {}why\n", "why ".repeat(48)));
        assert_contains(&all, &format!("* {edit}”\n"));
    }
    assert_contains(&all, &format!("→ “{}”", r"\_".repeat(800)));
    assert_contains(&all, "- The end: <t:");
    let has_seed = Vec::from_iter(pages.iter().map(|it| it.contains("Seed: `")));
    assert_eq!(has_seed.iter().position(|&it| it), Some(pages.len() - 1));

    let edits = &raffle.press(BO, "Verify").await.record()["game"]["raffle"]["list"]["game"]["frozen_list"]
        ["changes"][6]["what"]["edited"];
    assert_eq!(
        [&edits[0]["term"], &edits[1]["term"]],
        ["description", "ends"]
    );
    world.end().await;
}

#[tokio::test]
async fn a_passing_over_is_stored_as_a_code_and_told_in_words() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({})).await;
    let [gone] = raffle.fill(1, |_| "Gone".into()).await.try_into().unwrap();
    world.discord.remove_member(gone);
    world.allow_refusals(10007);
    raffle.draw().await;
    let verdict = raffle.press(BO, "Verify").await;
    verdict
        .assert_says("Why: no longer in the server")
        .assert_says("There is no winner");
    assert_eq!(
        verdict.record()["amendments"][0]["change"]["why"],
        "left_server"
    );
    world.end().await;
}

#[tokio::test]
async fn terms_that_were_changed_in_the_database_are_disclosed() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({})).await;
    world
        .db
        .execute(r#"UPDATE raffles SET terms = terms || '{"prize": "Pin"}'"#)
        .await;
    raffle.draw().await;
    let verdict = raffle.press(BO, "Verify").await;
    verdict
        .assert_says("changed outside the bot")
        .assert_says("“Mug” → “Pin”");
    world.end().await;
}

#[tokio::test]
async fn the_link_carries_the_record_if_that_fits() {
    let mut world = World::without_bot().await;
    world.verify_url = Some(PAGE.into());
    world.start_bot().await;
    for (count, fits) in [(2, true), (35, true), (90, false), (900, false)] {
        let names = Vec::from_iter((0..count).map(|it| format!("n{it}"))).join(",");
        let result = spin(world.bo(), json!({"names": names})).await;
        let verdict = world.cy().press(&result, "Verify").await;
        let text = verdict.assert_says("croupier verify spin-").text();
        let (_, rest) = text.split_once(&format!("]({PAGE}")).unwrap();
        let fragment = rest.split_once(')').unwrap().0.strip_prefix('#');
        assert_eq!(fragment.is_some(), fits, "{count}");
        if let Some(fragment) = fragment {
            let (packed, mut file) = (BASE64_URL_SAFE_NO_PAD.decode(fragment).unwrap(), Vec::new());
            flate2::read::DeflateDecoder::new(&packed[..])
                .read_to_end(&mut file)
                .unwrap();
            assert_eq!(file, verdict.attachments[0].bytes[..]);
        }
    }
    world.end().await;
}

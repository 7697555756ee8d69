//! Who may host, on what terms, and the settings.

use jiff::{Timestamp, tz::TimeZone};
use serenity::all::Permissions;

use super::*;
use crate::settings::set_zone;

async fn try_hosting(member: Member<'_>, options: Value) -> Message {
    let reply = member.run("wheel raffle", terms(options)).await;
    reply.assert_private_to(member.id);
    reply
}

fn now(world: &World) -> i64 {
    (world.discord.now_ms() / 1000) as i64
}

/// The first time in a reply, in Unix seconds.
fn time_in(reply: &Message) -> i64 {
    let text = reply.text();
    let time = text.split("<t:").nth(1).and_then(|it| it.split(':').next());
    time.unwrap_or_else(|| panic!("no time in {text}"))
        .parse()
        .unwrap()
}

#[tokio::test]
async fn hosting_takes_a_permission_or_the_host_role() {
    let world = World::start().await;
    let refusal = try_hosting(world.bo(), json!({})).await;
    refusal.assert_says("**Manage Server**, **Manage Events** or a host role");
    world.discord.grant(DI, Permissions::MANAGE_EVENTS.bits());
    let by_di = Raffle::hosted_by(&world, DI, json!({})).await;

    let page = let_vips_host(&world).await;
    page.assert_says(&format!("Hosts: <@&{VIP}>"));
    let by_bo = Raffle::hosted_by(&world, BO, json!({})).await;
    let refusal = try_hosting(world.cy(), json!({})).await;
    refusal.assert_says(&format!("or the role <@&{VIP}>"));

    for member in [ANN, BO, DI] {
        by_bo.press(member, "Manage").await.the_button("Edit");
    }
    by_di.press(BO, "Manage").await.assert_says("Only its host");

    let page = world.ann().pick(&page, "Host role", &[]).await;
    page.assert_says("Hosts: members with");
    try_hosting(world.bo(), json!({}))
        .await
        .assert_says("Hosting a raffle takes");
    assert_eq!(world.db.count("raffles").await, 2);
    world.end().await;
}

#[tokio::test]
async fn the_post_states_every_term() {
    let world = World::start().await;
    let options = json!({
        "description": "Ships in the EU", "winners": 1000, "role": VIP.to_string(),
        "bonus_role": VIP.to_string(), "bonus_entries": 4, "min_days": 30,
    });
    let post = Raffle::with(&world, options).await.post();
    post.assert_says("Mug")
        .assert_says("Ships in the EU")
        .assert_says("**0 entrants** · 1,000 winners")
        .assert_says(&format!("Hosted by **Ann** <@{ANN}>. Entry is free."))
        .assert_says(&format!("You need the role <@&{VIP}>."))
        .assert_says("You need 30 days")
        .assert_says("gets 5 entries")
        .assert_says("The bot's own random number will decide. Seed's hash");
    assert_eq!(labels(&post), ["Enter", "Entrants", "Manage"]);

    let for_all = Raffle::with(&world, json!({"role": GUILD.to_string()})).await;
    for_all.post().assert_omits("You need");
    world.end().await;
}

#[tokio::test]
async fn the_reply_shows_a_typed_time_as_it_was_understood() {
    let world = World::start().await;
    let spans = [
        ("90s", 90),
        ("3H 2M", 10_920),
        ("1 day 12 hours", 129_600),
        ("2w", 1_209_600),
    ];
    for (typed, seconds) in spans {
        let before = now(&world);
        let reply = try_hosting(world.ann(), json!({"ends": typed})).await;
        let from = time_in(&reply) - seconds;
        assert!((before - 1..=now(&world) + 1).contains(&from), "{typed}");
    }
    let month = try_hosting(world.ann(), json!({"ends": "1 month"})).await;
    assert!((27..=31).contains(&((time_in(&month) - now(&world)) / 86_400)));
    let stamp = now(&world) + 5000;
    let reply = try_hosting(world.ann(), json!({"ends": format!("<t:{stamp}:F>")})).await;
    assert_eq!(time_in(&reply), stamp);
    world.end().await;
}

#[tokio::test]
async fn dates_are_in_the_servers_time_zone() {
    let world = World::start().await;
    let day = (Timestamp::now() + 72 * HOUR)
        .to_zoned_datetime(TimeZone::UTC)
        .date();
    let evening: Timestamp = format!("{day}T18:00Z").parse().unwrap();
    let options = json!({"ends": format!("{day} 18:00")});
    let reply = try_hosting(world.ann(), options.clone()).await;
    assert_eq!(
        time_in(reply.assert_says("18:00:00 UTC")),
        evening.as_second()
    );

    set_zone(&world, "asia/tokyo")
        .await
        .assert_says("**Asia/Tokyo**");
    set_zone(&world, "Mars/Olympus")
        .await
        .assert_says("not know that time zone");
    let reply = try_hosting(world.ann(), options).await;
    reply.assert_says("18:00:00 Asia/Tokyo");
    assert_eq!(time_in(&reply), evening.as_second() - 9 * 3600);
    world.end().await;
}

#[tokio::test]
async fn unusable_terms_are_refused_with_their_cause() {
    let world = World::start().await;
    for (typed, example) in [
        ("30", "Try one like these: 30m"),
        ("01/02/2027", "as in 5 Jan"),
        ("soon", "Try one like these: 30m"),
    ] {
        let refusal = try_hosting(world.ann(), json!({"ends": typed})).await;
        refusal
            .assert_says("I cannot use that end time")
            .assert_says(example);
    }
    let cases = [
        (json!({"ends": "2 years"}), "year"),
        (
            json!({"ends": "2020-01-01 12:00"}),
            "I cannot use that end time",
        ),
        (json!({"starts": "5"}), "I cannot use that start time"),
        (json!({"starts": "2h"}), "would end before it starts"),
        (
            json!({"starts": "2h", "beacon": true}),
            "would end before it starts",
        ),
        (json!({"prize": "\u{202E}"}), "needs a prize"),
        (json!({"bonus_entries": 2}), "need a bonus role"),
    ];
    for (options, cause) in cases {
        try_hosting(world.ann(), options).await.assert_says(cause);
    }
    assert_eq!(world.db.count("raffles").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_raffle_starts_only_where_its_result_can_be_posted() {
    let world = World::start().await;
    let cases = [
        (GENERAL, Permissions::VIEW_CHANNEL, "View Channel"),
        (GENERAL, Permissions::SEND_MESSAGES, "Send Messages"),
        (GENERAL, Permissions::EMBED_LINKS, "Embed Links"),
        (GENERAL, Permissions::ATTACH_FILES, "Attach Files"),
        (
            GENERAL,
            Permissions::READ_MESSAGE_HISTORY,
            "Read Message History",
        ),
        (
            THREAD,
            Permissions::SEND_MESSAGES_IN_THREADS,
            "Send Messages in Threads",
        ),
    ];
    for (channel, missing, name) in cases {
        let granted = Permissions::all() - Permissions::ADMINISTRATOR - missing;
        world.discord.set_bot_permissions(channel, granted.bits());
        let refusal = try_hosting(world.ann().at(channel), json!({})).await;
        refusal.assert_says(&format!("I need: **{name}**"));
    }
    assert_eq!(world.db.count("raffles").await, 0);
    world.end().await;
}

#[tokio::test]
async fn the_beacon_is_on_until_a_manager_turns_it_off() {
    let world = World::start().await;
    let plain = json!({"prize": "Mug", "ends": "1h"});
    let offer = world.ann().run("wheel raffle", plain.clone()).await;
    offer.assert_says("No drand relay answers");
    assert_eq!(world.db.count("raffles").await, 0);
    let start = offer.the_button("Start without").custom_id;
    world
        .ann()
        .forge(&offer, &start)
        .await
        .assert_says("is being posted");
    world
        .ann()
        .forge(&offer, &start)
        .await
        .assert_says("done already");
    settle(&world).await;
    newest(&world).assert_says("The bot's own random number");

    let page = settings_page(&world).await;
    let turn_off = page
        .assert_says("**on**")
        .the_button("Turn randomness")
        .custom_id;
    world
        .bo()
        .forge(&page, &turn_off)
        .await
        .assert_says("Manage Server");
    let page = world.ann().press(&page, "Turn randomness off").await;
    world
        .ann()
        .run("wheel raffle", plain)
        .await
        .assert_says("is being posted");
    world
        .ann()
        .press(&page, "Back")
        .await
        .assert_says("Largest bet");
    assert_eq!(world.db.count("raffles").await, 2);
    world.end().await;
}

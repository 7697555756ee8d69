//! `Draw from this`.

use serenity::all::Permissions;

use super::*;
use crate::proof::aim_a_seal;
use crate::raffle_faults::{run_to_the_end, with_relay};

const NO_ACCESS: u32 = 50001;
const SOURCES: &str = "Whom";

fn post(world: &World, text: &str) -> Message {
    world.ann().actor().post(text, &[]).unwrap()
}

fn post_file(world: &World, name: &str, content: impl Into<Vec<u8>>) -> Message {
    let file = world.discord.upload(name, content);
    world.ann().actor().post("", &[file]).unwrap()
}

fn react(world: &World, message: &Message, emoji: &str, members: &[Id]) {
    for &member in members {
        let actor = world.member(member).actor();
        actor.react(message.id, emoji).unwrap();
    }
}

fn crowd(world: &World, count: usize) -> Vec<Id> {
    let add = |number| world.discord.add_member(&format!("Fan {number}"));
    (1..=count).map(add).collect()
}

fn giveaway(world: &World) -> Message {
    let message = post(world, "React to win");
    react(world, &message, "🎉", &[ANN, CY]);
    message
}

/// The reply once it has stopped saying that it reads, as it may on a busy machine.
async fn once_read(world: &World, reply: Message) -> Message {
    let is_read = |it: &Message| !it.content.starts_with("Reading");
    eventually("the names", async || {
        Some(world.latest(&reply)).filter(is_read)
    })
    .await
}

fn ask(world: &World, message: &Message) -> Sent {
    let bo = world.bo().actor();
    bo.message_command("Draw from this", message.id).unwrap()
}

async fn preview_of(world: &World, message: &Message) -> Message {
    let preview = once_read(world, world.reply(&ask(world, message)).await).await;
    preview.assert_private_to(BO);
    preview
}

async fn choose(world: &World, preview: &Message, source: &str) -> Message {
    once_read(world, world.bo().pick(preview, SOURCES, &[source]).await).await
}

async fn refresh(world: &World, preview: &Message) -> Message {
    once_read(world, world.bo().press(preview, "Refresh").await).await
}

fn sources(preview: &Message) -> Vec<String> {
    let menus = preview.menus().into_iter();
    let menus = menus.filter(|it| it.placeholder.contains(SOURCES));
    menus.flat_map(|it| it.options).map(|it| it.label).collect()
}

/// Spins, and gives the result once the wheel has stopped.
async fn draw(world: &World, preview: &Message) -> Message {
    let wheel = confirm(world, world.bo(), preview, "Spin").await;
    until("the wheel to stop", async || {
        world.advance(Duration::from_millis(500));
        world.db.count("wheels WHERE shown <> spins").await == 0
    })
    .await;
    world.latest(&wheel)
}

async fn stored_source(world: &World) -> Value {
    let query = sqlx::query_scalar("SELECT setup::jsonb FROM wheels ORDER BY id DESC LIMIT 1");
    let setup: Value = query.fetch_one(&world.db.pool).await.unwrap();
    setup["source"].clone()
}

fn source(message: &Message, among: Value) -> Value {
    json!({"channel": message.channel.to_string(), "message": message.id.to_string(), "among": among})
}

fn withhold(world: &World, permission: Permissions) {
    let granted = Permissions::all() - Permissions::ADMINISTRATOR - permission;
    world.discord.set_bot_permissions(GENERAL, granted.bits());
}

#[tokio::test]
async fn each_member_who_reacted_counts_once_under_the_servers_name() {
    let world = World::start().await;
    let (robot, leaver) = (world.discord.add_bot("Robo"), crowd(&world, 1)[0]);
    let namesake = world.discord.add_member("Ann");
    world.discord.set_nickname(CY, "Captain");
    let message = post(&world, "React to win");
    react(&world, &message, "🎉", &[ANN, CY, robot, BOT, leaver]);
    react(&world, &message, "#️⃣", &[ANN, namesake, robot]);
    let di = world.member(DI).actor();
    di.super_react(message.id, "party:123456").unwrap();
    world.discord.remove_member(leaver);

    let preview = preview_of(&world, &message).await;
    preview
        .assert_says("**4 people**: Ann, Captain, Di and Ann")
        .assert_says("Left out 2 bots. Left out 1 person who is not in this server.");
    assert_eq!(sources(&preview).len(), 4);
    let result = draw(&world, &preview).await;
    result.assert_says("From everyone who reacted to a message. Left out 2 bots.");
    let drawn = entries(&world, &result).await;
    assert_eq!(drawn, ["Ann", "Captain", "Di", "Ann"]);
    let expected = source(&message, json!("any_reaction"));
    assert_eq!(stored_source(&world).await, expected);

    let preview = preview_of(&world, &message).await;
    let preview = choose(&world, &preview, "Those who reacted with :party:").await;
    preview.assert_says("**1 person**: Di");
    let preview = choose(&world, &preview, "Those who reacted with #️⃣").await;
    let result = draw(&world, &preview).await;
    assert_eq!(entries(&world, &result).await, ["Ann", "Ann"]);
    let expected = source(&message, json!({"reaction": "#️⃣"}));
    assert_eq!(stored_source(&world).await, expected);
    assert_eq!(world.db.count("drafts").await, 0);
    world.end().await;
}

#[tokio::test]
async fn every_page_of_reactions_and_votes_is_read() {
    let world = World::start().await;
    let (fans, ann) = (crowd(&world, 301), world.ann().actor());
    world.discord.set_nickname(fans[300], "Last");
    let poll = ann.post_poll("Lunch?", &["Soup", "Pizza", "No"]).unwrap();
    react(&world, &poll, "👍", &fans[..200]);
    for &fan in &fans[150..] {
        world
            .member(fan)
            .actor()
            .super_react(poll.id, "👍")
            .unwrap();
    }
    for &fan in &fans[..250] {
        world.member(fan).actor().vote(poll.id, 2).unwrap();
    }

    let preview = preview_of(&world, &poll).await;
    preview.assert_says("“Pizza”").assert_says("**250 people**");
    let result = draw(&world, &preview).await;
    result.assert_says("From those who voted “Pizza” in a poll.");
    assert_eq!(entries(&world, &result).await.len(), 250);
    let expected = source(&poll, json!({"vote": "Pizza"}));
    assert_eq!(stored_source(&world).await, expected);

    let preview = preview_of(&world, &poll).await;
    let preview = choose(&world, &preview, "Those who voted “No”").await;
    preview.assert_says("nobody to draw");
    assert!(preview.the_button("Spin").disabled);
    let preview = choose(&world, &preview, "Those who reacted").await;
    let preview = world.bo().pick(&preview, "winners", &["3 winners"]).await;
    let result = draw(&world, &preview).await;
    let drawn = entries(&world, &result).await;
    assert_eq!((drawn.len(), &*drawn[300]), (301, "Last"));
    assert_eq!(winners(&world, &result).await.len(), 3);
    let requests = world.discord.requests();
    assert!(requests.iter().all(|it| !it.path.contains("/members")));
    world.end().await;
}

#[tokio::test]
async fn mentions_count_once_and_lines_keep_their_weights() {
    let world = World::start().await;
    world.discord.set_nickname(CY, "Eve *100");
    let text = format!("<@{CY}>\n<@{DI}> *2\n<@{BOT}>\nZoe\n<@!{CY}> and friend");
    let message = post(&world, &text);
    let preview = preview_of(&world, &message).await;
    preview.assert_says("**2 people**").assert_says("1 bot");
    let result = draw(&world, &preview).await;
    assert_eq!(entries(&world, &result).await, ["Eve *100", "Di"]);
    let expected = source(&message, json!("mentions"));
    assert_eq!(stored_source(&world).await, expected);

    let preview = preview_of(&world, &message).await;
    let preview = choose(&world, &preview, "The lines").await;
    preview.assert_says(r"**4 entries**: Eve \*100, Di × 2, Zoe and @Eve \*100 and friend");
    let spin = recorded(&world, &draw(&world, &preview).await, "spin").await;
    let [eve, di] = [0, 1].map(|at| &spin["entries"][at]);
    assert_eq!(eve["who"]["id"], CY.to_string());
    assert_eq!(eve["weight"], spin["entries"][2]["weight"]);
    assert_ne!(eve["weight"], di["weight"]);
    let expected = source(&message, json!("lines"));
    assert_eq!(stored_source(&world).await, expected);
    world.end().await;
}

#[tokio::test]
async fn a_file_is_drawn_as_read_or_by_way_of_the_preview_of_lists() {
    let world = World::start().await;
    let message = post_file(&world, "class.csv", "Name,Room\nAda,North\nBen,South\n");
    let expected = source(&message, json!({"file": "class.csv"}));
    let result = draw(&world, &preview_of(&world, &message).await).await;
    assert_eq!(entries(&world, &result).await, ["Ada", "Ben"]);
    assert_eq!(stored_source(&world).await, expected);

    let (bo, preview) = (world.bo(), preview_of(&world, &message).await);
    let preview = bo.pick(&preview, "winners", &["2"]).await;
    let columns = bo.press(&preview, "Adjust list").await;
    let columns = bo.pick(&columns, "of names", &["Names: Room"]).await;
    let result = draw(&world, &columns).await;
    result.assert_says("From the file “class.csv” of a message.");
    assert_eq!(sorted(winners(&world, &result).await), ["North", "South"]);
    assert_eq!(stored_source(&world).await, expected);
    assert_eq!(world.latest(&preview).buttons(), []);
    world.end().await;
}

#[tokio::test]
async fn a_question_about_the_lines_names_the_members_in_them() {
    let world = World::start().await;
    let message = post(&world, &format!("Roe, Ida; Poe, Jon; <@{DI}>"));
    let preview = choose(&world, &preview_of(&world, &message).await, "The lines").await;
    let question = world.bo().press(&preview, "Adjust list").await;
    question.assert_says("@Di").assert_omits(&DI.to_string());
    world.end().await;
}

#[tokio::test]
async fn lines_that_the_host_has_edited_are_not_credited_to_the_message() {
    let world = World::start().await;
    let (bo, message) = (world.bo(), post(&world, &format!("Ada\n<@{DI}>\n<@{BOT}>")));
    let preview = choose(&world, &preview_of(&world, &message).await, "The lines").await;
    let list = bo.press(&preview, "Adjust list").await;
    list.assert_says("**2 entries**").assert_says("- Di");
    let form = bo.form(bo.click(&list, "Edit names")).await;
    let wheel = form.submit(&["Ada\nMallory"]).await;
    until("the wheel to stop", async || {
        world.advance(Duration::from_millis(500));
        world.db.count("wheels WHERE shown = spins").await == 1
    })
    .await;
    let result = world.latest(&wheel);
    result.assert_says("2 entries").assert_omits("of a message");
    assert_eq!(stored_source(&world).await, Value::Null);
    world.end().await;
}

#[tokio::test]
async fn a_list_of_bots_alone_draws_nobody() {
    let world = World::start().await;
    let robot = world.discord.add_bot("Robo");
    let message = post(&world, &format!("<@{BOT}> <@{robot}>"));
    let preview = choose(&world, &preview_of(&world, &message).await, "The lines").await;
    preview.assert_says("nobody to draw").assert_says("2 bots");
    let list = world.bo().press(&preview, "Adjust list").await;
    world.bo().press(&list, "Spin").await.assert_says("Nobody");
    assert_eq!(world.db.count("wheels").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_remark_or_a_picture_has_nothing_to_draw_from() {
    let world = World::start().await;
    let crowd = post(&world, &format!("Hello <@&{VIP}>"));
    for message in [&crowd, &post_file(&world, "cat.png", "x")] {
        let reply = preview_of(&world, message).await;
        reply.assert_says("nothing to draw from");
        assert_eq!(reply.text().contains("`role`"), *message == crowd);
    }
    assert_eq!(world.db.count("drafts").await, 0);
    let broken = preview_of(&world, &post_file(&world, "list.txt", "")).await;
    assert!(broken.the_button("Spin").disabled);
    world.end().await;
}

#[tokio::test]
async fn what_was_previewed_is_what_is_drawn() {
    let world = World::start().await;
    let (bo, message) = (world.bo(), giveaway(&world));
    let first = preview_of(&world, &message).await;
    react(&world, &message, "🎉", &[DI]);
    refresh(&world, &first).await.assert_says("**3 people**");
    let told = bo.forge(&first, &first.the_button("Spin").custom_id).await;
    told.assert_says("had just changed");
    assert_eq!(world.db.count("wheels").await, 0);
    react(&world, &message, "🎉", &[BO]);
    let result = draw(&world, &told).await;
    assert_eq!(entries(&world, &result).await, ["Ann", "Cy", "Di"]);
    world.end().await;
}

#[tokio::test]
async fn a_double_tap_draws_once() {
    let world = World::start().await;
    let preview = preview_of(&world, &giveaway(&world)).await;
    let (id, first) = (
        preview.the_button("Spin").custom_id,
        world.bo().click(&preview, "Spin"),
    );
    // One is within the guard's time, and the other past it.
    let [slip, later] = [100, 900].map(|ms| {
        world.discord.date_next_interaction(first.id, ms);
        world.bo().actor().forge(&preview, &id)
    });
    assert_eq!(world.discord.answer(&slip).await, Answer::Deferred);
    let replies = world.replies(&[first, later]).await;
    assert_eq!(
        replies.iter().filter(|it| it.private_to.is_none()).count(),
        1
    );
    assert_eq!(world.db.count("draws").await, 1);
    world.end().await;
}

#[tokio::test]
async fn a_missing_permission_is_named_and_text_needs_none() {
    let world = World::start().await;
    let (giveaway, list) = (giveaway(&world), post(&world, "Ada\nBen"));
    let poll = world.ann().actor().post_poll("In?", &["Yes"]).unwrap();
    world.cy().actor().vote(poll.id, 1).unwrap();
    for (permission, name) in [
        (Permissions::VIEW_CHANNEL, "**View Channel**"),
        (
            Permissions::READ_MESSAGE_HISTORY,
            "**Read Message History**",
        ),
    ] {
        withhold(&world, permission);
        for message in [&giveaway, &poll, &list] {
            preview_of(&world, message).await.assert_says(name);
        }
    }
    let result = draw(&world, &preview_of(&world, &list).await).await;
    assert_eq!(entries(&world, &result).await, ["Ada", "Ben"]);

    let refused = preview_of(&world, &poll).await;
    assert!(refused.the_button("Spin").disabled);
    withhold(&world, Permissions::empty());
    refresh(&world, &refused).await.assert_says("**1 person**");
    world.end().await;
}

#[tokio::test]
async fn a_thread_or_a_server_that_the_bot_is_not_in_is_named() {
    let world = World::start().await;
    world.allow_refusals(NO_ACCESS);
    world.discord.shut_bot_out_of_thread();
    let hidden = world.ann().at(THREAD).actor().post("Hi", &[]).unwrap();
    let reply = preview_of(&world, &hidden).await;
    reply.assert_says("not in this private thread");

    let known = format!("guilds WHERE guild_id = {GUILD}");
    until("the arrival", async || world.db.count(&known).await == 1).await;
    world.discord.remove_bot(GUILD);
    until("the removal", async || world.db.count("jobs").await == 1).await;
    let reply = preview_of(&world, &giveaway(&world)).await;
    reply.assert_says(&format!("authorize?client_id={BOT}"));
    let preview = preview_of(&world, &post(&world, &format!("<@{CY}> <@{DI}>"))).await;
    preview
        .assert_says("**2 people**: Cy and Di")
        .assert_says("could not look up 2");
    world.end().await;
}

#[tokio::test]
async fn a_deleted_message_is_named() {
    let world = World::start().await;
    let message = giveaway(&world);
    let one = preview_of(&world, &message).await;
    let other = preview_of(&world, &message).await;
    world.discord.delete_message(message.id);
    refresh(&world, &one).await.assert_says("has been deleted");
    let refused = world.bo().press(&other, "Spin").await;
    refused.assert_says("has been deleted");
    assert_eq!(world.db.count("wheels").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_read_that_fails_or_takes_too_long_offers_no_part_of_the_names() {
    let world = World::start().await;
    let message = post(&world, "React to win");
    react(&world, &message, "🎉", &crowd(&world, 150));
    let on_page = |effect| Fault::new("GET", "/reactions/", effect);
    world
        .discord
        .inject(on_page(Effect::Delay(Duration::from_secs(6))));
    let reading = world.reply(&ask(&world, &message)).await;
    reading.assert_says("Reading all the names");
    world.advance(4 * MINUTE);
    let preview = once_read(&world, reading).await;
    preview.assert_says("within 3 minutes");
    assert!(preview.the_button("Spin").disabled);

    let (status, code) = (403, NO_ACCESS);
    world
        .discord
        .inject(on_page(Effect::Refuse { status, code }).skip(1));
    let preview = refresh(&world, &preview).await;
    preview
        .assert_says("Read Message History")
        .assert_omits("Fan 1");
    refresh(&world, &preview)
        .await
        .assert_says("**150 people**");
    world.end().await;
}

#[tokio::test]
async fn the_wheels_settings_apply_to_the_preview_and_to_its_spin() {
    let world = World::start().await;
    let (ann, message) = (world.ann(), giveaway(&world));
    let preview = preview_of(&world, &message).await;
    let page = ann
        .press(&ann.run("settings", json!({})).await, "Wheel")
        .await;
    ann.press(&page, "Turn off").await;
    preview_of(&world, &message).await.assert_says("turned off");
    let refused = world.bo().press(&preview, "Spin").await;
    refused.assert_private_to(BO).assert_says("turned off");
    assert_eq!(world.db.count("wheels").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_sealed_draw_keeps_its_source() {
    let (world, _relay) = with_relay().await;
    let message = giveaway(&world);
    let preview = preview_of(&world, &message).await;
    let preview = world.bo().pick(&preview, "seal", &["Sealed"]).await;
    aim_a_seal(&world);
    let waiting = world.bo().press(&preview, "Spin").await;
    run_to_the_end(&world).await;
    let result = world.latest(&waiting);
    result.assert_says("Decided by a public random number");
    let expected = source(&message, json!({"reaction": "🎉"}));
    assert_eq!(stored_source(&world).await, expected);
    world.end().await;
}

#[tokio::test]
async fn hostile_names_stay_text_and_every_source_is_offered() {
    let world = World::start().await;
    let hostile = "@everyone **x** [a](https://b) <@1>\u{202E}\0";
    let escaped = "@\u{200B}everyone \\*\\*x\\*\\* \\[a\\](https:\u{200B}//b) \\<@1>";
    world.discord.set_nickname(CY, hostile);
    let poll = world.ann().actor().post_poll("?", &[hostile; 10]).unwrap();
    for voter in [CY, DI] {
        world.member(voter).actor().vote(poll.id, 1).unwrap();
    }
    for number in 1..=20 {
        react(&world, &poll, &format!("same_name:{number}"), &[CY]);
    }
    let preview = preview_of(&world, &poll).await;
    assert_eq!(
        preview.text().matches(escaped).count(),
        2,
        "{}",
        preview.text()
    );
    assert_eq!(sources(&preview).len(), 31);
    draw(&world, &preview).await.assert_says(escaped);
    let lines = post(&world, &format!("{hostile}\nBo"));
    assert!(
        sources(&preview_of(&world, &lines).await).contains(&"The lines of the message".into())
    );
    world.end().await;
}

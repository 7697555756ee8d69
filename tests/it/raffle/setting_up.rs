//! Pictures, pings, prizes by place, previews and templates.

use serenity::all::Permissions;

use super::*;

fn crowd_pings(world: &World) -> Vec<Message> {
    let mut messages = world.public_messages(GENERAL);
    messages.retain(|it| it.pinged_everyone);
    messages.iter().for_each(|it| world.expect_crowd_ping(it));
    messages
}

#[track_caller]
fn assert_pictured(message: &Message) {
    let file = &message.attachments[0];
    assert_eq!(
        (&*file.bytes, &message.embeds[0]["image"]["url"]),
        (PNG, &json!(file.url))
    );
    assert!(file.description.is_some());
}

#[tokio::test]
async fn giveaway_is_the_same_command() {
    let world = World::start().await;
    let named =
        |list: &[Value], name: &str| list.iter().find(|it| it["name"] == name).unwrap().clone();
    let commands = world.discord.commands();
    let raffle = named(
        named(&commands, "wheel")["options"].as_array().unwrap(),
        "raffle",
    );
    for key in ["options", "description"] {
        assert_eq!(named(&commands, "giveaway")[key], raffle[key]);
    }
    let reply = world.ann().run("giveaway", terms(json!({}))).await;
    Raffle::confirmed_by(&world, ANN, &reply)
        .await
        .enter_all(&[BO])
        .await;
    world.end().await;
}

#[tokio::test]
async fn a_picture_outlasts_edits_reposts_and_restarts() {
    let mut world = World::start().await;
    let text = world.discord.upload("mug.png", "no picture").to_string();
    let large = world
        .discord
        .upload("big.png", [PNG, &vec![0; 4 << 20]].concat())
        .to_string();
    for (file, cause) in [(text, "is no PNG"), (large, "limit of 4 MiB")] {
        world
            .ann()
            .run("giveaway", terms(json!({"image": file})))
            .await
            .assert_says(cause);
    }
    let raffle = Raffle::with(&world, json!({"image": picture(&world)})).await;
    assert_pictured(&raffle.post());
    raffle
        .manage("Edit", &["Cap", "", "1", "", "why not"])
        .await;
    assert_pictured(raffle.post().assert_says("Cap"));

    let gone = Fault::new("GET", "/attachments", Effect::Status(404));
    world.discord.inject(gone.times(usize::MAX));
    world.start_bot().await;
    let panel = Raffle::latest(&world).press(ANN, "Manage").await;
    world.ann().press(&panel, "Repost here").await;
    settle(&world).await;
    let reposted = Raffle::latest(&world);
    reposted.draw().await;
    assert_pictured(reposted.post().assert_says("**Ended**"));
    world.end().await;
}

#[tokio::test]
async fn a_role_is_pinged_once_when_entries_open() {
    let world = World::start().await;
    let later = json!({"ping": VIP.to_string(), "starts": "1h", "ends": "3h"});
    Raffle::with(&world, later.clone())
        .await
        .manage("Cancel", &["No mugs"])
        .await;
    let raffle = Raffle::with(&world, later).await;
    raffle
        .manage("Edit", &["Cap", "", "1", "", "why not"])
        .await;
    assert_eq!(crowd_pings(&world), []);
    pass(&world, HOUR).await;
    let ping = raffle.the_message(&format!("<@&{VIP}> Entries are open for **Cap**"));
    world
        .bo()
        .press(&ping, "Enter")
        .await
        .assert_says("You are in,");
    world
        .ann()
        .press(&raffle.press(ANN, "Manage").await, "Repost here")
        .await;
    settle(&world).await;
    assert_eq!(crowd_pings(&world), [ping]);
    world.end().await;
}

#[tokio::test]
async fn a_host_pings_only_whom_they_could_ping_themselves() {
    let world = World::start().await;
    let everyone = json!({"ping": GUILD.to_string()});
    Raffle::with(&world, everyone.clone()).await;
    crowd_pings(&world)[0].assert_says("@everyone Entries are open");

    let quiet = Permissions::all() - Permissions::ADMINISTRATOR - Permissions::MENTION_EVERYONE;
    world.discord.set_bot_permissions(GAMES, quiet.bits());
    let refusal = world
        .ann()
        .at(GAMES)
        .run("giveaway", terms(everyone.clone()))
        .await;
    refusal.assert_says("I cannot ping");
    let later = json!({"prize": "Cap", "ping": GUILD.to_string(), "starts": "30m"});
    let panel = Raffle::with(&world, later).await.press(ANN, "Manage").await;
    let refusal = world
        .ann()
        .pick(&panel, "Move to", &[&GAMES.to_string()])
        .await;
    refusal.assert_says("I cannot ping");
    world
        .discord
        .deny(ANN, Permissions::MENTION_EVERYONE.bits());
    let elsewhere = world.ann().at(LOUNGE);
    let overview = elsewhere.run("wheel raffles", json!({})).await;
    let panel = elsewhere.press(&overview, "Manage 1").await;
    elsewhere
        .press(&panel, "Repost here")
        .await
        .assert_says("You could not ping");
    for options in [terms(everyone), json!({"template": "Mug"})] {
        world
            .ann()
            .run("giveaway", options)
            .await
            .assert_says("You could not ping");
    }
    Raffle::with(&world, json!({"ping": VIP.to_string()})).await;
    assert_eq!(crowd_pings(&world).len(), 2);
    world.end().await;
}

#[tokio::test]
async fn each_place_keeps_its_prize_through_a_reroll() {
    let world = World::start().await;
    let options = json!({"prizes": "Gold|Silver", "ends": "1h", "beacon": false});
    let reply = world.ann().run("giveaway", options).await;
    let raffle = Raffle::confirmed_by(&world, ANN, &reply).await;
    raffle
        .post()
        .assert_says("🎟️ Gold, Silver")
        .assert_says("2\\. Silver");
    raffle
        .manage(
            "Edit",
            &["Gold, Silver", "", "Gold\nSilver | Tin", "", "one more"],
        )
        .await;
    raffle
        .post()
        .assert_says("🎟️ Gold, Silver, Tin")
        .assert_says("3 winners");
    raffle.enter_all(&[ANN, BO, CY, DI]).await;
    raffle.draw().await;
    let order = raffle.order(&[ANN, BO, CY, DI]).await;
    raffle.reroll(order[1], "Declined").await;
    for (place, prize) in [(0, "Gold"), (3, "Silver"), (2, "Tin")] {
        raffle
            .post()
            .assert_says(&format!("<@{}> · {prize}", order[place]));
    }
    newest(&world).assert_says(&format!("<@{}> wins **Silver**", order[3]));
    assert_contains(&raffle.facts().await, "“Gold”, “Silver”, “Tin”");
    assert_eq!(raffle.pinged().len(), 4);
    world.end().await;
}

#[tokio::test]
async fn what_is_missing_or_does_not_fit_together_is_named() {
    let world = World::start().await;
    for (options, cause) in [
        (json!({"ends": "1h"}), "needs a prize"),
        (json!({"prize": "Mug"}), "needs an end"),
        (
            terms(json!({"prizes": "a|b", "winners": 3})),
            "3 winners for 2 prizes",
        ),
        (terms(json!({"prizes": "a||b"})), "Prize 2 is empty"),
        (
            terms(json!({"prizes": vec!["a"; 26].join("|")})),
            "at most 25",
        ),
        (terms(json!({"claim_within": "9s"})), "is 10 seconds"),
        (
            terms(json!({"claim_within": "Friday"})),
            "as a length of time",
        ),
        (terms(json!({"times": 3})), "say how often"),
        (terms(json!({"every": "1m"})), "open at once"),
        (json!({"template": "Mug"}), "no earlier raffle"),
    ] {
        world
            .ann()
            .run("giveaway", options)
            .await
            .assert_says(cause);
    }
    assert_eq!(world.db.count("raffles").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_preview_is_private_and_becomes_one_raffle() {
    let world = World::start().await;
    let ann = world.ann();
    let options = json!({
        "preview": true, "prize": "<:my_mug:12> Mug", "image": picture(&world), "description": r"One\nTwo",
    });
    let preview = ann.run("giveaway", terms(options)).await;
    preview
        .assert_private_to(ANN)
        .assert_says("It ends on")
        .assert_says("One\nTwo");
    assert_pictured(&preview);
    let form = ann.form(ann.click(&preview, "Edit description")).await;
    let preview = form
        .submit(&["Rules:\nhttps://shop.example/a_b <a:go:3>"])
        .await;
    assert_eq!(world.db.count("raffles").await, 0);

    let post_it = preview.the_button("Post it").custom_id;
    let raffle = Raffle::confirmed_by(&world, ANN, &ann.forge(&preview, &post_it).await).await;
    ann.forge(&preview, &post_it)
        .await
        .assert_says("done already");
    let post = raffle.post();
    post.assert_says("🎟️ <:my_mug:12> Mug")
        .assert_says("Rules:\n<https://shop.example/a_b> <a:go:3>");
    assert_pictured(&post);
    assert_eq!(world.db.count("raffles").await, 1);
    world.end().await;
}

#[tokio::test]
async fn a_template_and_run_again_start_from_earlier_terms() {
    let world = World::start().await;
    let options = json!({"description": "Blue", "winners": 2, "image": picture(&world), "role": VIP.to_string()});
    let first = Raffle::with(&world, options).await;
    Raffle::with(&world, json!({"prize": "Mug warmer"})).await;
    first.draw().await;
    first
        .press(BO, "Run again")
        .await
        .assert_says("Hosting a raffle takes");
    let again = Raffle::confirmed_by(&world, ANN, &first.press(ANN, "Run again").await).await;
    assert_pictured(again.post().assert_says("Blue").assert_says("2 winners"));
    again.enter(CY).await.assert_says("need the role");

    let asked =
        world
            .ann()
            .actor()
            .autocomplete("giveaway", json!({"template": "warm"}), "template");
    let answer = format!("{:?}", world.discord.answer(&asked.unwrap()).await);
    assert_contains(&answer, "#2");
    world
        .ann()
        .run("giveaway", json!({"template": "mu"}))
        .await
        .assert_says("Several earlier raffles");
    for (template, says) in [("#2", "Mug warmer"), ("mug", "Blue")] {
        let reply = world
            .ann()
            .run("giveaway", json!({"template": template, "winners": 5}))
            .await;
        let raffle = Raffle::confirmed_by(&world, ANN, &reply).await;
        raffle.post().assert_says(says).assert_says("5 winners");
    }
    let an_hour_long = "raffles WHERE abs(extract(epoch FROM (terms ->> 'ends')::timestamptz - (terms ->> 'starts')::timestamptz) - 3600) < 3";
    assert_eq!(world.db.count(an_hour_long).await, 5);
    assert_eq!(world.db.count("raffle_pictures").await, 1);
    world.end().await;
}

#[tokio::test]
async fn a_preview_that_outlasts_its_end_says_how_to_go_on() {
    let world = World::start().await;
    let now = jiff::Timestamp::from_millisecond(world.discord.now_ms() as i64).unwrap();
    let ends = (now + HOUR / 6).strftime("%F %R").to_string();
    let options = terms(json!({"preview": true, "ends": ends}));
    let preview = world.ann().run("giveaway", options).await;
    world.advance(HOUR / 5);
    let refusal = world.ann().press(&preview, "Post it").await;
    refusal.assert_says("Run the command again");
    assert_eq!(world.db.count("raffles").await, 0);
    world.end().await;
}

#[tokio::test]
async fn time_spent_in_a_preview_does_not_shorten_the_raffle() {
    let world = World::start().await;
    let preview = world
        .ann()
        .run("giveaway", terms(json!({"preview": true, "ends": "10m"})))
        .await;
    world.advance(HOUR / 5);
    let raffle =
        Raffle::confirmed_by(&world, ANN, &world.ann().press(&preview, "Post it").await).await;
    pass(&world, HOUR / 7).await;
    raffle.post().assert_says("**Ends**");
    pass(&world, HOUR / 30).await;
    raffle.post().assert_says("**Ended**");
    world.end().await;
}

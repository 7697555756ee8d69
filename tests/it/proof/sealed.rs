//! Spins and teams with `beacon`.

use super::*;

/// Runs a sealed `command` as Bo, with its seal aimed at the known round.
async fn seal(world: &World, command: &str, mut options: Value) -> Message {
    options["beacon"] = true.into();
    aim_a_seal(world);
    world.bo().run(command, of_names(options)).await
}

async fn result(world: &World, waiting: &Message) -> (Message, Value) {
    run_to_the_end(world).await;
    let result = world.latest(waiting);
    let record = record(world, &result).await;
    (result, record)
}

async fn run_until_it_says(world: &World, message: &Message, text: &str) {
    run_until(world, text, async || {
        world.latest(message).text().contains(text)
    })
    .await;
}

#[tokio::test]
async fn a_spin_is_sealed_then_turns_and_verifies_offline() {
    let (world, relay) = with_relay().await;
    let waiting = seal(&world, "wheel spin", json!({"winners": 2})).await;
    waiting
        .assert_public()
        .assert_says("Sealed")
        .assert_says("Draw #1 in");
    run_until_it_says(&world, &waiting, "Spinning").await;
    let (result, record) = result(&world, &waiting).await;
    assert_follows_its_seal(&world, &record);
    assert_eq!(
        (&record["format"], relay.asked()),
        (&json!(2), vec![Relay::NEWEST.number])
    );
    let winner = record["game"]["spin"]["winners"][1]["who"]["name"]
        .as_str()
        .unwrap();
    result
        .assert_says(winner)
        .assert_says(&link_to(&seals(&world)[0]));
    let verdict = world.cy().press(&result, "Verify").await;
    verdict.assert_says("neither the host nor whoever runs the bot");

    // Each further spin has a seal of its own. The stand-in cannot give two messages one time.
    world.discord.delete_message(seals(&world)[0].id);
    world
        .discord
        .date_next_message(Relay::NEWEST.due_ms() - 2001);
    world
        .bo()
        .press(&result, "Remove and spin")
        .await
        .assert_says("Sealed");
    let (_, second) = self::result(&world, &waiting).await;
    assert_follows_its_seal(&world, &second);
    let spin = &second["game"]["spin"];
    assert_eq!(
        (&spin["previous"], spin["entries"].as_array().unwrap().len()),
        (&record["hash"], 2)
    );
    world.end().await;
}

#[tokio::test]
async fn teams_are_sealed_and_keep_their_notes() {
    let (world, _relay) = with_relay().await;
    let waiting = seal(
        &world,
        "wheel teams",
        json!({"names": "Ada *2, Ben, Cleo, Dev"}),
    )
    .await;
    let (result, record) = result(&world, &waiting).await;
    result
        .assert_says("**Team 2** (2)")
        .assert_says("Weights play no part");
    assert_follows_its_seal(&world, &record);
    world.end().await;
}

#[tokio::test]
async fn an_outage_of_drand_delays_the_draw_and_holds_its_list() {
    let (mut world, relay) = with_relay().await;
    let class = json!({"name": "Class", "names": NAMES, "mode": "everyone-once"});
    world.bo().run("wheel list save", class).await;
    relay.behave_for_rounds(Conduct::WrongSignature);
    let waiting = seal(
        &world,
        "wheel spin",
        json!({"list": "Class", "animate": false}),
    )
    .await;
    run_until_it_says(&world, &waiting, "does not answer").await;
    history(world.cy()).await.assert_says("sealed, and waiting");
    spin(world.bo(), json!({"list": "Class"}))
        .await
        .assert_says("sealed spin of this list");
    let privacy = world.bo().run("privacy", json!({})).await;
    let asked = world.bo().press(&privacy, "Erase").await;
    world
        .bo()
        .press(&asked, "Erase")
        .await
        .assert_says("nothing was erased");
    // Others' draws go on.
    spin(world.cy(), json!({})).await.assert_says("Draw #2 in");

    world.advance(60 * MINUTE);
    world.start_bot().await;
    relay.behave(Conduct::Honest);
    let (result, record) = result(&world, &waiting).await;
    assert_follows_its_seal(&world, &record);
    result.assert_says("1 of 4 called");
    let next = spin(world.bo(), json!({"list": "Class"})).await;
    let rests = &self::record(&world, &next).await["game"]["spin"]["resting"];
    assert_eq!(
        *rests,
        json!([record["game"]["spin"]["winners"][0]["entry"]])
    );
    assert!(relay.asked().iter().all(|&it| it == Relay::NEWEST.number));
    world.end().await;
}

#[tokio::test]
async fn while_drand_is_down_a_draw_without_it_is_offered() {
    let (world, relay) = with_relay().await;
    let waiting = seal(&world, "wheel spin", json!({"animate": false})).await;
    let (wheel, _) = result(&world, &waiting).await;
    relay.behave(Conduct::Status(503));
    world
        .bo()
        .run("wheel list save", json!({"name": "Class", "names": NAMES}))
        .await;
    let file = world.discord.upload("names.txt", "Ada\nBen\n").to_string();
    let preview = world
        .bo()
        .run("wheel teams", json!({"file": file, "beacon": true}))
        .await;
    let offers = [
        spin(world.bo(), json!({"beacon": true})).await,
        spin(world.bo(), json!({"beacon": true, "list": "Class"})).await,
        world.bo().press(&wheel, "Spin again").await,
        {
            let sent = world.bo().click(&preview, "Make teams");
            eventually("the offer", async || world.discord.messages_of(&sent).pop()).await
        },
    ];
    for (number, offer) in (2..).zip(offers) {
        offer
            .assert_private_to(BO)
            .assert_says("nothing was sealed");
        assert_eq!(world.db.count("draws").await, number - 1);
        world.bo().click(&offer, "Draw without the beacon");
        until("the offer to go", async || {
            world.latest(&offer).buttons().is_empty()
        })
        .await;
        let result = world.public_messages(GENERAL).pop().unwrap();
        result.assert_says(&format!("Draw #{number} in"));
        assert_eq!(record(&world, &result).await["format"], 1);
    }
    assert_eq!(seals(&world).len(), 1);
    world.end().await;
}

#[tokio::test]
async fn a_seal_that_cannot_be_posted_is_never_drawn() {
    let (world, relay) = with_relay().await;
    let refusal = Effect::Refuse {
        status: 403,
        code: 50013,
    };
    world
        .discord
        .inject(Fault::new("POST", posts_in(GENERAL), refusal).times(100));
    let waiting = seal(&world, "wheel spin", json!({})).await;
    run_until_it_says(&world, &waiting, "cannot post the seal").await;
    run_to_the_end(&world).await;
    world.latest(&waiting).assert_says("Nothing was drawn");
    history(world.cy())
        .await
        .assert_says("**#1** · Spin 1: never drawn");
    assert_eq!(relay.asked(), [0; 0]);

    world.discord.set_bot_permissions(GENERAL, 0);
    let refused = seal(&world, "wheel teams", json!({})).await;
    refused
        .assert_private_to(BO)
        .assert_says("nothing was started");
    assert_eq!(world.db.count("draws").await, 1);
    world.end().await;
}

#[tokio::test]
async fn the_beacon_of_a_server_is_for_its_raffles_only() {
    // This bot's raffles have the beacon unless they say otherwise.
    let (world, _relay) = with_relay().await;
    let result = spin(world.bo(), json!({})).await;
    assert_eq!(record(&world, &result).await["format"], 1);
    crate::uno::Game::started(&world, crate::uno::TWO, json!({})).await;
    assert_eq!(seals(&world), []);
    crate::uno::finish(world).await;
}

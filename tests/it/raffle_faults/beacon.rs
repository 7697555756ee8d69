//! The draw with drand's beacon, against a local relay.

use super::*;

async fn open_with_beacon(world: &World) -> Message {
    open(world, GENERAL, json!({"beacon": true}), &ENTRANTS).await
}

/// Runs until the relay has been asked again, and the bot has dealt with the answer.
async fn run_past_next_request(world: &World, relay: &Relay) {
    let before = relay.asked().len();
    run_until(world, "a request to the relay", async || {
        relay.asked().len() > before && world.db.count("jobs WHERE lease IS NOT NULL").await == 0
    })
    .await;
}

fn round_of(list: &Message) -> u64 {
    let first_due = Round {
        number: 1,
        ..Relay::NEWEST
    }
    .due_ms();
    1 + (list.timestamp_ms + 10_000 - first_due).div_ceil(3000)
}

#[tokio::test]
async fn a_draw_with_a_real_round_verifies_offline() {
    let (world, relay) = with_relay().await;
    let post = open_with_beacon(&world).await;
    aim_at_the_known_round(&world);
    let record = assert_ends_once(&world, GENERAL).await;
    assert_eq!(relay.asked(), [Relay::NEWEST.number]);

    let (list, raffle) = (&lists(&world, GENERAL)[0], &record["game"]["raffle"]);
    let frozen = &raffle["list"];
    post.assert_says(
        frozen["game"]["frozen_list"]["commitment"]
            .as_str()
            .unwrap(),
    );
    list.assert_says(frozen["hash"].as_str().unwrap())
        .assert_omits(raffle["seed"].as_str().unwrap());
    let printed = verify(&record, 0).await;
    assert_contains(&printed, "round 32285086, whose signature is good");
    let link = format!("https://discord.com/channels/{GUILD}/{GENERAL}/{}", list.id);
    assert_contains(&printed, &link);

    let (post, winner) = (world.latest(&post), drawn(&record)[0]);
    let own = world.member(winner).press(&post, "Verify").await;
    own.assert_says("You had 1 entry")
        .assert_says("place 1 of 3");
    let bystander = world.member(DI).press(&post, "Verify").await;
    bystander.assert_says("not in this raffle");
    world.end().await;
}

#[tokio::test]
async fn a_record_with_any_other_beacon_fails() {
    let (world, _relay) = with_relay().await;
    open_with_beacon(&world).await;
    aim_at_the_known_round(&world);
    let record = assert_ends_once(&world, GENERAL).await;
    world.end().await;

    let raffle = &record["game"]["raffle"];
    let chain = &raffle["beacon"]["chain"];
    let older = json!({"chain": chain, "round": 123, "signature": Relay::OLDER.signature});
    let message: Id = raffle["posting"]["message"]
        .as_str()
        .unwrap()
        .parse()
        .unwrap();
    let a_millisecond_later = (message + (1 << 22)).to_string();
    for (path, forged, complaint) in [
        (
            "beacon/signature",
            json!(Relay::OLDER.signature),
            "not quicknet's",
        ),
        (
            "beacon/chain",
            json!("ab".repeat(32)),
            "not drand's quicknet",
        ),
        ("beacon", older, "the beacon's round"),
        ("beacon", Value::Null, "calls for a beacon"),
        (
            "posting/message",
            json!(a_millisecond_later),
            "the beacon's round",
        ),
    ] {
        let mut record = record.clone();
        *record.pointer_mut(&format!("/game/raffle/{path}")).unwrap() = forged;
        assert_contains(&verify(&record, 1).await, complaint);
    }
}

#[tokio::test]
async fn a_bad_relay_is_waited_out_and_never_falls_back() {
    let (world, relay) = with_relay().await;
    let post = open_with_beacon(&world).await;
    aim_at_the_known_round(&world);
    for conduct in [
        Conduct::WrongSignature,
        Conduct::WrongRound,
        Conduct::Status(425),
        Conduct::Status(404),
        Conduct::Status(500),
        Conduct::Hang,
    ] {
        relay.behave(conduct);
        run_past_next_request(&world, &relay).await;
        let waiting = "raffles WHERE stage = 'closed' AND record IS NULL";
        assert_eq!(world.db.count(waiting).await, 1, "{conduct:?}");
    }
    relay.behave(Conduct::Status(404));
    world.advance(30 * 24 * HOUR);
    run_past_next_request(&world, &relay).await;
    world
        .latest(&post)
        .assert_says("Waiting for the public random number");
    assert_eq!(manage(&world).await.button("Cancel"), None);

    relay.behave(Conduct::Honest);
    let record = assert_ends_once(&world, GENERAL).await;
    let round = Relay::NEWEST.number;
    assert_eq!(record["game"]["raffle"]["beacon"]["round"], round);
    assert!(relay.asked().iter().all(|&asked| asked == round));
    world.latest(&post).assert_omits("Waiting");
    world.end().await;
}

#[tokio::test]
async fn one_good_relay_among_bad_ones_is_enough() {
    let (mut world, good) = with_relay().await;
    let (liar, silent) = (Relay::start().await, Relay::start().await);
    liar.behave(Conduct::WrongSignature);
    silent.behave(Conduct::Hang);
    world.relays = [&liar, &silent, &good].map(|it| it.url.clone()).into();
    world.start_bot().await;
    open_with_beacon(&world).await;
    aim_at_the_known_round(&world);
    let record = assert_ends_once(&world, GENERAL).await;
    let signature = &record["game"]["raffle"]["beacon"]["signature"];
    assert_eq!(signature, Relay::NEWEST.signature);
    world.end().await;
}

#[tokio::test]
async fn the_first_message_fixes_the_round_through_a_crash_a_deletion_and_a_move() {
    let (mut world, relay) = with_relay().await;
    open_with_beacon(&world).await;
    let silence = Fault::new("POST", posts_in(GENERAL), Effect::ProcessThenHang);
    world.discord.inject(silence);
    run_until(&world, "the list", async || !world.discord.has_faults()).await;
    world.stop_bot().await;
    let list = lists(&world, GENERAL).remove(0);
    crashes::take_over(&mut world).await;
    run_past_next_request(&world, &relay).await;
    assert_eq!(lists(&world, GENERAL), std::slice::from_ref(&list));

    world.discord.delete_message(list.id);
    move_to(&world, GAMES).await;
    run_past_next_request(&world, &relay).await;
    assert_eq!([lists(&world, GENERAL), lists(&world, GAMES)], [[], []]);
    assert!(relay.asked().iter().all(|&it| it == round_of(&list)));
    world.end().await;
}

#[tokio::test]
async fn the_relay_is_not_asked_before_the_round_is_due() {
    let (world, relay) = with_relay().await;
    open_with_beacon(&world).await;
    run_to(&world, "posting IS NOT NULL").await;
    let list = &lists(&world, GENERAL)[0];
    run_until(&world, "a request", async || !relay.asked().is_empty()).await;
    assert!(world.discord.now_ms() >= list.timestamp_ms + 10_000);
    assert_eq!(relay.asked()[0], round_of(list));
    world.end().await;
}

#[tokio::test]
async fn without_a_relay_the_host_is_offered_a_commitment_only_raffle() {
    let (world, relay) = with_relay().await;
    let options = json!({"prize": "A hat", "ends": "1h"});
    let mut offers = Vec::new();
    for conduct in [Conduct::Hang, Conduct::Status(404), Conduct::WrongSignature] {
        relay.behave(conduct);
        let offer = world.ann().run("wheel raffle", options.clone()).await;
        offer.assert_private_to(ANN).assert_says("No drand relay");
        offers.push(offer);
    }
    assert_eq!(world.db.count("raffles").await, 0);

    let start = offers[0].the_button("Start without").custom_id;
    for _ in 0..2 {
        world.ann().forge(&offers[0], &start).await;
    }
    assert_eq!(world.db.count("raffles").await, 1);
    let post = eventually("the post", async || world.public_messages(GENERAL).pop()).await;
    post.assert_says("The bot's own random number");
    world.bo().press(&post, "Enter").await;
    let record = assert_ends_once(&world, GENERAL).await;
    assert_contains(&verify(&record, 0).await, "No beacon was mixed in");
    world.end().await;
}

#[tokio::test]
async fn a_raffle_without_entrants_needs_no_round() {
    let (world, relay) = with_relay().await;
    open(&world, GENERAL, json!({"beacon": true}), &[]).await;
    relay.behave(Conduct::Hang);
    run_to_the_end(&world).await;
    let messages = world.public_messages(GENERAL);
    assert_eq!((messages.len(), relay.asked()), (2, vec![]));
    messages[1].assert_says("Nobody entered");
    verify(&record(&world).await, 0).await;
    world.end().await;
}

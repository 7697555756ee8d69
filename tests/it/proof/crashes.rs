//! `kill -9` of the real binary at each step from a seal to its result.

use self::Step::*;
use super::sealed_deals::{end_by_leaving, run_until_dealt};
use super::*;
use crate::harness::Effect::{Hang, ProcessThenHang};
use crate::raffle_faults::crashes::{hold_writes, is_a_write_held, take_over};
use crate::uno::{Game, TWO, finish};

/// Where the bot is held, to be killed.
#[derive(Clone, Copy)]
enum Step {
    /// Inside a write to this table, on this condition.
    Storing(&'static str, &'static str),
    Replying,
    SendingTheSeal(Effect),
    AskingTheRelay,
    /// At the edit of the reply that has the picture or the teams.
    Showing(Effect),
}

macro_rules! killed {
    ($($name:ident: $test:expr;)*) => {$(
        #[tokio::test]
        async fn $name() {
            $test.await;
        }
    )*};
}

const NOTING_THE_SEAL: Step = Storing("draws", "NEW.seal ->> 'message' IS NOT NULL");
const STORING_THE_DRAW: Step = Storing("draws", "NEW.seal IS NULL");

killed! {
    a_spin_as_it_replies: draw("spin", Replying);
    a_spin_before_its_seal_arrives: draw("spin", SendingTheSeal(Hang));
    a_spin_after_its_seal_arrives: draw("spin", SendingTheSeal(ProcessThenHang));
    a_spin_noting_its_seal: draw("spin", NOTING_THE_SEAL);
    a_spin_asking_the_relay: draw("spin", AskingTheRelay);
    a_spin_storing_its_draw: draw("spin", STORING_THE_DRAW);
    a_spin_before_its_wheel_turns: draw("spin", Showing(Hang));
    a_spin_as_its_wheel_turns: draw("spin", Showing(ProcessThenHang));
    teams_after_their_seal_arrives: draw("teams", SendingTheSeal(ProcessThenHang));
    teams_storing_their_draw: draw("teams", STORING_THE_DRAW);
    teams_as_they_are_shown: draw("teams", Showing(ProcessThenHang));
    a_deal_before_its_seal_arrives: deal(SendingTheSeal(Hang));
    a_deal_after_its_seal_arrives: deal(SendingTheSeal(ProcessThenHang));
    a_deal_asking_the_relay: deal(AskingTheRelay);
    a_deal_as_it_is_stored: deal(Storing("uno_tables", "NEW.game -> 'stage' ? 'playing'"));
}

async fn draw(command: &str, step: Step) {
    let (mut world, relay) = with_relay().await;
    let (command, options) = (
        format!("wheel {command}"),
        of_names(json!({"beacon": true})),
    );
    let begin = |world: &World| world.bo().actor().command(&command, options).unwrap();
    kill_at(&mut world, &relay, step, begin).await;
    let drawn_before =
        "SELECT coalesce(max(hashtext(hash)), 0)::bigint FROM records WHERE kind <> 'seal'";
    let before = world.db.number(drawn_before).await;
    take_over(&mut world).await;
    run_to_the_end(&world).await;

    assert_eq!(world.db.count("records").await, 2);
    assert!([0, world.db.number(drawn_before).await].contains(&before));
    // The seal is dated back, and so comes first.
    let [_, result] = world.public_messages(GENERAL).try_into().unwrap();
    assert_follows_its_seal(&world, &record(&world, &result).await);
    world.end().await;
}

async fn deal(step: Step) {
    let (mut world, relay) = with_relay().await;
    let game = Game::lobby(&world, TWO, json!({"beacon": true})).await;
    let (id, lobby) = (game.id, game.message().await);
    kill_at(&mut world, &relay, step, |world| {
        world.bo().click(&lobby, "Start")
    })
    .await;
    take_over(&mut world).await;
    let game = Game::again(&world, id);
    run_until_dealt(&world, game).await;
    assert_follows_its_seal(&world, &end_by_leaving(&world, game).await);
    assert_eq!(world.db.count("records").await, 2);
    finish(world).await;
}

async fn kill_at(world: &mut World, relay: &Relay, step: Step, begin: impl FnOnce(&World) -> Sent) {
    world.stop_bot().await;
    world.db.execute("CREATE TABLE gate ()").await;
    let gate = world.db.lock("gate").await;
    let process = world
        .spawn_bot(&world.program().env("DRAND_URL", &relay.url))
        .await;
    let inject =
        |method, path: &str, effect| world.discord.inject(Fault::new(method, path, effect));
    match step {
        Storing(table, condition) => hold_writes(world, table, condition).await,
        Replying => inject("POST", "/callback", ProcessThenHang),
        SendingTheSeal(effect) => inject("POST", &posts_in(GENERAL), effect),
        AskingTheRelay | Showing(_) => relay.behave_for_rounds(Conduct::Hang),
    }
    aim_a_seal(world);
    begin(world);
    if let Showing(effect) = step {
        until("the relay to be asked", async || !relay.asked().is_empty()).await;
        inject("PATCH", "/messages/", effect);
        relay.behave(Conduct::Honest);
    }
    let is_reached = async || match step {
        Storing(..) => is_a_write_held(world).await,
        AskingTheRelay => !relay.asked().is_empty(),
        Replying | SendingTheSeal(_) | Showing(_) => !world.discord.has_faults(),
    };
    until("the step", is_reached).await;
    process.kill().await;
    drop(gate);
    relay.behave(Conduct::Honest);
}

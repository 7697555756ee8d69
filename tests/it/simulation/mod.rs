//! Members play every game at once, while the bot, its database and Discord keep failing.
//!
//! The seed fixes the faults and the members' dice. Timing and the bot's own seeds still vary.

mod aftermath;
mod faults;
mod gifts;
mod mines;
mod model;
mod sealed;
mod series;
mod stage;
mod uno;
mod wheel;

use std::{env, time::Duration};

use futures_util::future::join_all;

use self::{faults::Saboteur, stage::Stage};
use crate::harness::*;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_few_kills_lose_nothing() {
    simulate(1, Plan::Kills(5), Network::INSTANT).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "takes minutes; see docs/performance.md"]
async fn many_kills_lose_nothing() {
    let (seed, kills) = (
        setting("SIMULATION_SEED", 1),
        setting("SIMULATION_KILLS", 200),
    );
    let network = match setting("SIMULATION_REALISTIC", 1) {
        0 => Network::INSTANT,
        _ => Network::REALISTIC,
    };
    simulate(seed, Plan::Kills(kills), network).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "takes minutes; see docs/performance.md"]
async fn on_a_bad_network_nothing_fails_or_is_doubled() {
    let network = Network {
        upload: Duration::from_millis(1500)..=Duration::from_secs(2),
        fails_after: 0.02,
        ..Network::REALISTIC
    };
    let time = Duration::from_secs(setting("SIMULATION_SECONDS", 180));
    simulate(setting("SIMULATION_SEED", 1), Plan::PlayFor(time), network).await;
}

#[derive(Clone, Copy, Debug)]
enum Plan {
    Kills(u64),
    /// The bot lives throughout, so every member has to be answered.
    PlayFor(Duration),
}

fn setting(name: &str, usual: u64) -> u64 {
    // Leaves out the stand-in's warning for each of thousands of repeated answers.
    let logs = tracing_subscriber::fmt().with_env_filter("error");
    logs.try_init().ok();
    env::var(name).map_or(usual, |text| text.parse().expect(name))
}

async fn simulate(seed: u64, plan: Plan, network: Network) {
    println!("seed {seed}, {plan:?}");
    let mut world = World::around(Database::alone().await).await;
    world.discord.set_network(Network { seed, ..network });
    let relay = Relay::start().await;
    world.relays = vec![relay.url.clone()];
    let stage = Stage::new(world.discord.clone(), seed);
    let join = |number| world.discord.add_member(&format!("Member {number}"));
    let members: Vec<_> = (1..=5).map(join).collect();

    let (regulars, their_channel) = ([6, 7, 8].map(join), world.discord.add_channel());

    let mut saboteur = Saboteur::start(&mut world, &stage).await;
    let play = async {
        tokio::join!(
            join_all(members.iter().map(|&it| mines::play(&stage, it))),
            gifts::give(&stage, &members),
            wheel::spin(&stage, BO),
            sealed::draw(&stage, CY),
            wheel::host_raffles(&stage, ANN),
            join_all(members.iter().map(|&it| wheel::enter_raffles(&stage, it))),
            series::host(&stage, their_channel),
            join_all(regulars.map(|it| series::take_part(
                &stage,
                it,
                their_channel,
                it == regulars[0]
            ))),
            uno::play(&stage, GAMES, &members[..3]),
            uno::play(&stage, THREAD, &members[3..]),
        )
    };
    tokio::select! {
        _ = play => {}
        never = saboteur.work(plan) => match never {},
    }
    let bot = saboteur.retire();
    aftermath::let_jobs_finish(&world).await;
    stage.read_log(&bot.log());
    bot.kill().await;

    if let Plan::PlayFor(_) = plan {
        aftermath::check_answers(&world, &stage);
    }
    let problems = aftermath::check_series(&world, their_channel).await;
    stage.model().problems.extend(problems);
    let problems = aftermath::check_raffles(&world, &stage.halls.take()).await;
    stage.model().problems.extend(problems);
    aftermath::check(&world, stage.into_model(), plan).await;
    aftermath::check_that_the_audit_notices_tampering(&world).await;
    // Late and repeated answers, second tries at a message that the first try deleted, and the
    // rate limits that an earlier process has used up.
    for code in [0, 10008, 10015, 10062, 40060] {
        world.allow_refusals(code);
    }
    world.end().await;
}

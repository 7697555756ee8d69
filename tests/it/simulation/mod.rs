//! Members play every game at once, while the bot, its database and Discord keep failing.
//!
//! The seed fixes the faults and the members' dice. Timing and the bot's own seeds still vary.

mod aftermath;
mod faults;
mod mines;
mod model;
mod stage;
mod uno;
mod wheel;

use std::env;

use futures_util::future::join_all;

use self::{faults::Saboteur, stage::Stage};
use crate::harness::*;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_few_kills_lose_nothing() {
    simulate(1, 5).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "takes minutes; see docs/performance.md"]
async fn many_kills_lose_nothing() {
    // Leaves out the stand-in's warning for each of thousands of repeated answers.
    tracing_subscriber::fmt()
        .with_env_filter("error")
        .try_init()
        .ok();
    let setting = |name, usual| env::var(name).map_or(usual, |text| text.parse().expect(name));
    simulate(
        setting("SIMULATION_SEED", 1),
        setting("SIMULATION_KILLS", 200),
    )
    .await;
}

async fn simulate(seed: u64, kills: u64) {
    println!("seed {seed}, {kills} kills");
    let mut world = World::around(Database::alone().await).await;
    let stage = Stage::new(world.discord.clone(), seed);
    let join = |number| world.discord.add_member(&format!("Member {number}"));
    let members: Vec<_> = (1..=5).map(join).collect();

    let mut saboteur = Saboteur::start(&mut world, &stage).await;
    let play = async {
        tokio::join!(
            join_all(members.iter().map(|&it| mines::play(&stage, it))),
            wheel::spin(&stage, BO),
            wheel::host_raffles(&stage, ANN),
            join_all(members.iter().map(|&it| wheel::enter_raffles(&stage, it))),
            uno::play(&stage, GAMES, &members[..3]),
            uno::play(&stage, THREAD, &members[3..]),
        )
    };
    tokio::select! {
        _ = play => {}
        never = saboteur.work(kills) => match never {},
    }
    let bot = saboteur.retire();
    aftermath::let_jobs_finish(&world).await;
    stage.read_log(&bot.log());
    bot.kill().await;

    aftermath::check(&world, stage.into_model()).await;
    aftermath::check_that_the_audit_notices_tampering(&world).await;
    // Late and repeated answers, and second tries at a message that the first try deleted.
    for code in [10008, 10015, 10062, 40060] {
        world.allow_refusals(code);
    }
    world.end().await;
}

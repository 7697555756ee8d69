//! The audit notices a wheel that has been tampered with.

use croupier::casino::Casino;

use super::*;

#[tokio::test]
async fn a_broken_chain_of_spins_and_a_forgotten_result_are_named() {
    let mut world = World::start().await;
    let mut result = spin(world.bo(), json!({"names": "Ada, Ben"})).await;
    for _ in 0..2 {
        result = world.bo().press(&result, "Spin again").await;
    }
    spin(world.bo(), json!({"names": "Cleo, Dev"})).await;
    until_all_shown(&world).await;
    world.stop_bot().await;
    world
        .db
        .execute("CREATE TABLE saved_draws AS TABLE draws")
        .await;
    let restore = "DELETE FROM draws; INSERT INTO draws OVERRIDING SYSTEM VALUE TABLE saved_draws;
                   UPDATE wheels SET shown = spins";
    for (tampering, finding) in [
        ("DELETE FROM draws WHERE number = 2", "without gaps"),
        ("DELETE FROM draws WHERE number = 3", "without gaps"),
        (
            "UPDATE draws SET record = (SELECT record FROM draws WHERE wheel_id = 2) WHERE number = 1",
            "follows another spin",
        ),
        (
            "UPDATE wheels SET shown = 0; DELETE FROM jobs",
            "no job will show it",
        ),
    ] {
        world.db.execute(tampering).await;
        let report = Casino::new(world.db.pool.clone()).audit().await.unwrap();
        assert_contains(&report.problems.join("\n"), finding);
        world.db.execute(restore).await;
    }
    world.end().await;
}

#[tokio::test]
async fn a_wheel_that_is_still_turning_passes() {
    let mut world = World::start().await;
    world
        .bo()
        .run("wheel spin", json!({"names": "Ada, Ben"}))
        .await;
    world.stop_bot().await;
    assert_eq!(world.db.count("wheels WHERE shown <> spins").await, 1);
    world.end().await;
}

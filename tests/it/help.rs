//! `/help`, beyond what its snapshot holds.

use crate::harness::*;

#[tokio::test]
async fn each_game_can_be_tried() {
    let world = World::start().await;
    let bo = world.bo();
    let help = bo.run("help", json!({})).await;
    bo.press(&help, "Try mines")
        .await
        .assert_private_to(BO)
        .cell(16);
    bo.press(&help, "Try Uno")
        .await
        .assert_public()
        .the_button("Start");
    bo.form(bo.click(&help, "Try the wheel"))
        .await
        .submit(&["Ada\nBen"])
        .await;
    until("the spin", async || world.db.count("draws").await == 1).await;
    world.end().await;
}

#[tokio::test]
async fn help_and_privacy_show_the_operators_policy_and_contact() {
    let world = World::without_bot().await;
    let program = world
        .program()
        .env("CROUPIER_PRIVACY_URL", "https://example.org/privacy")
        .env("CROUPIER_CONTACT", "help@example.org");
    let _bot = world.spawn_bot(&program).await;
    for command in ["help", "privacy"] {
        let reply = world.bo().run(command, json!({})).await;
        reply
            .assert_says("(<https://example.org/privacy>)")
            .assert_says("help@example.org");
    }
    let refused = program
        .env("CROUPIER_PRIVACY_URL", "example.org")
        .run("run")
        .await;
    refused.assert_fails_with("CROUPIER_PRIVACY_URL must be an address");
    world.end().await;
}

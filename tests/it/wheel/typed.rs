//! Names typed into the command's own option.

use super::*;

#[tokio::test]
async fn a_flattened_list_too_long_for_one_name_is_offered_the_box() {
    let world = World::start().await;
    let offer = spin(world.bo(), json!({"names": pupils(28).replace('\n', " ")})).await;
    offer.assert_private_to(BO).the_button("Paste names");
    let one_word = spin(world.bo(), json!({"names": "a".repeat(201)})).await;
    assert_eq!(one_word.assert_says("200").buttons(), []);
    world.end().await;
}

#[tokio::test]
async fn members_picked_with_an_at_sign_go_by_their_names() {
    let world = World::start().await;
    for (typed, expected) in [
        (format!("<@{ANN}> <@{CY}> "), &["Ann", "Cy"][..]),
        (format!("<@{CY}> <@{ANN}>, Guest"), &["Cy", "Ann", "Guest"]),
        (
            format!("<@{ANN}>, <a:wave:12> Kim <3>"),
            &["Ann", ":wave: Kim <3>"],
        ),
        (format!("<@{ANN}> *3, <@123>"), &["Ann", "<@123>"]),
    ] {
        let result = spin(world.bo(), json!({"names": typed, "winners": 3})).await;
        result.assert_says(&format!("**Ann** <@{ANN}>"));
        assert_eq!(entries(&world, &result).await, expected);
    }
    world.end().await;
}

#[tokio::test]
async fn a_pick_that_is_not_one_member_is_refused() {
    let world = World::start().await;
    for (typed, way_out) in [
        (format!("<@{ANN}> and <@{CY}>, Zed"), "put commas"),
        (format!("<@{ANN}> Zed"), "put commas"),
        (format!("<@&{VIP}>, Zed"), "the option role"),
    ] {
        let refusal = spin(world.bo(), json!({"names": typed})).await;
        refusal.assert_private_to(BO).assert_says(way_out);
    }
    assert_eq!(world.db.count("draws").await, 0);
    world.end().await;
}

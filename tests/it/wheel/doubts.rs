//! A list with several readings is asked about, however it came.

use super::*;

#[tokio::test]
async fn typed_names_keep_their_picks_and_options_through_the_question() {
    let mut world = World::start().await;
    let options = json!({"names": format!("Zed, <@{ANN}> or <@{CY}>"), "winners": 3});
    let question = spin(world.bo(), options).await;
    question
        .assert_private_to(BO)
        .assert_says("3 entries")
        .assert_says("Cy”")
        .assert_omits(&CY.to_string());
    assert_eq!(world.db.count("draws").await, 0);

    world.start_bot().await;
    let result = confirm(&world, world.bo(), &question, "Two names").await;
    result.assert_says(&format!("<@{ANN}>"));
    assert_eq!(sorted(winners(&world, &result).await), ["Ann", "Cy", "Zed"]);
    world.end().await;
}

#[tokio::test]
async fn a_paste_in_doubt_is_drawn_as_answered() {
    let world = World::start().await;
    let options = json!({"animate": false});
    let question = paste(world.bo(), "wheel spin", options, "Roe, Ada; Poe, Ben").await;
    question.assert_private_to(BO).assert_says("4 entries");
    let result = confirm(&world, world.bo(), &question, "Split at semicolons").await;
    assert_eq!(entries(&world, &result).await, ["Roe, Ada", "Poe, Ben"]);
    world.end().await;
}

#[tokio::test]
async fn an_answer_about_a_file_leads_to_its_preview() {
    let world = World::start().await;
    let log = "[9:01] Ada: me\n[9:02] Ben: 40\n[9:03] Ada: me too";
    let file = upload(&world, "chat.txt", log);
    let question = spin(world.bo(), json!({"file": file})).await;
    question.assert_private_to(BO).assert_says("chat messages");
    let preview = world.bo().press(&question, "Everyone who wrote").await;
    preview.assert_says("**2 entries**, not weighted");
    assert_eq!(world.db.count("draws").await, 0);
    let result = confirm(&world, world.bo(), &preview, "Spin").await;
    assert_eq!(entries(&world, &result).await, ["Ada", "Ben"]);
    world.end().await;
}

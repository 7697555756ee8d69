//! Finding an entrant, and what can follow a removal.

use super::*;

#[tokio::test]
async fn an_entrant_is_found_by_any_part_of_their_name_among_100_000() {
    let world = World::start().await;
    let (ann, raffle) = (world.ann(), Raffle::with(&world, json!({})).await);
    let zoe = raffle.fill(1, |_| "Zoë O’Neil".into()).await[0];
    let crowd = "INSERT INTO raffle_entries SELECT guild_id, id, n, 'Guest ' || n, 1 FROM raffles, generate_series(1, 99999) n;
                 UPDATE raffle_tallies SET entrants = 100000, weight = 100000";
    world.db.execute(crowd).await;
    let many = raffle.manage("Find entrant", &["guest 77"]).await;
    many.assert_says("**1,111 entrants** match")
        .assert_says("”.\nGuest 77 <@77>");
    raffle
        .manage("Find entrant", &["Ida"])
        .await
        .assert_says("No entrant matches");
    let found = raffle.manage("Find entrant", &["ZOE o'neil"]).await;
    let menu = &found.assert_says(&mention(zoe)).menus()[0];
    let pick = ann
        .actor()
        .select(found.id, &menu.custom_id, &[zoe.to_string()]);
    raffle
        .submit(pick.unwrap(), &["Staff"])
        .await
        .assert_says("**99,999 entrants**");
    raffle
        .manage("Find entrant", &[&zoe.to_string()])
        .await
        .assert_says("was removed");
    world.end().await;
}

#[tokio::test]
async fn a_removal_is_undone_in_public_and_in_the_record() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"bonus_role": VIP.to_string()})).await;
    raffle.enter_all(&[BO]).await;
    let panel = raffle.remove(BO, "Staff").await;
    let undo = panel.the_button("Undo removal").custom_id;
    let reply = raffle
        .submit(world.ann().click(&panel, "Undo"), &["Wrong Bo"])
        .await;
    reply.assert_says("back in").assert_says("**1 entrant**");
    raffle
        .the_message(&format!("put **Bo** <@{BO}> back"))
        .assert_says("Why: Wrong Bo");
    let again = world.ann().unhurried().forge(&panel, &undo);
    raffle
        .submit(again, &["Twice"])
        .await
        .assert_says("no removal to undo");

    raffle.draw().await;
    raffle
        .press(BO, "Verify")
        .await
        .assert_says("You had 2 entries");
    assert_contains(&raffle.facts().await, "Ann put Bo");
    assert_eq!(raffle.pinged(), [BO]);
    world.end().await;
}

#[tokio::test]
async fn erasing_their_data_does_not_let_a_removed_member_back_in() {
    let world = World::start().await;
    let (bo, raffle) = (world.bo(), Raffle::with(&world, json!({})).await);
    let other = Raffle::with(&world, json!({"prize": "Cap"})).await;
    raffle.enter_all(&[BO]).await;
    other.enter_all(&[BO]).await;
    raffle.remove(BO, "Staff").await;
    let privacy = async |label| bo.press(&bo.run("privacy", json!({})).await, label).await;
    bo.press(&privacy("Erase my data").await, "Erase for good")
        .await;
    assert_eq!(world.db.count("raffle_entries").await, 0);

    raffle.enter(BO).await.assert_says("A host removed you");
    other.enter_all(&[BO]).await;
    let data = privacy("Download").await.record();
    assert_eq!(data["raffles_you_cannot_enter_again"], json!(["Mug"]));
    raffle.draw().await;
    assert_eq!(world.db.count("raffle_bars").await, 0);
    assert_eq!(other.pinged(), [BO]);
    world.end().await;
}

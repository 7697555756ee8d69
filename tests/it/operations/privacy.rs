//! `/privacy`: the download and the opt-out.

use super::*;

async fn download(member: Member<'_>) -> Value {
    let reply = press_in_privacy(member, "Download").await;
    reply.assert_private_to(member.id).record()
}

#[tokio::test]
async fn the_download_has_ones_own_data_and_no_unrevealed_seed() {
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    ann.run("privacy", json!({}))
        .await
        .assert_says("I store your Discord id");
    assert_eq!(download(ann).await["coins"], Value::Null);

    ann.lose("100").await;
    ann.bet("50").await;
    bo.lose("77").await;
    ann.at(OTHER_CHANNEL).lose("33").await;
    save_list(ann, "Ada, Ben").await;
    Raffle::with(&world, json!({}))
        .await
        .enter_all(&[ANN, BO])
        .await;
    deal(&world, ann.at(GAMES), bo.at(GAMES), json!({"stake": "20"})).await;

    let data = download(ann).await;
    let column = |list: &str, key: &str| {
        Value::from_iter(
            data[list]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it[key].clone()),
        )
    };
    assert_eq!(data["member"], ANN.to_string());
    assert_eq!(data["coins"]["balance"], 830);
    assert_eq!(column("ledger", "amount"), json!([1000, -100, 0, -50, -20]));
    assert_eq!(column("mines_rounds", "bet"), json!([100, 50]));
    assert_eq!(data["lists_made"], json!(["Class"]));
    assert_eq!(column("raffles_hosted", "prize"), json!(["Mug"]));
    assert_eq!(column("raffle_entries", "name"), json!(["Ann"]));
    assert_eq!(column("uno_seats", "name"), json!(["Ann"]));
    assert_eq!(column("records_naming_you", "kind"), json!(["mines"]));
    let text = data.to_string();
    for secret in unrevealed_seeds(&world.db)
        .await
        .into_iter()
        .chain([BO.to_string(), "seed".into()])
    {
        assert!(!text.contains(&secret), "{secret} is in {text}");
    }
    end_with_pings(world).await;
}

#[tokio::test]
async fn opting_out_stops_every_new_stake_and_nothing_else() {
    const REFUSED: &str = "turned betting off";
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    let board = bo.bet("100").await;
    press_in_privacy(bo, "Opt out")
        .await
        .assert_says("Betting is **off**");
    let lost = bo.open(&board, &bo.hazards().await[..1]).await;

    bo.bet("10")
        .await
        .assert_private_to(BO)
        .assert_says(REFUSED);
    for how in ["same", "half", "double"] {
        bo.rebet(&lost, how).await.assert_says(REFUSED);
    }
    bo.run("uno play", json!({"stake": "10"}))
        .await
        .assert_says(REFUSED);
    let staked = ann.run("uno play", json!({"stake": "10"})).await;
    bo.press(&staked, "Join").await.assert_says(REFUSED);
    assert_eq!(
        (bo.balance().await, world.db.count("uno_stakes").await),
        (900, 1)
    );
    assert_eq!(download(bo).await["opted_out_of_betting"], true);

    bo.at(GAMES)
        .run("uno play", json!({}))
        .await
        .the_button("Start");
    bo.at(OTHER_CHANNEL).bet("10").await.cell(16);
    press_in_privacy(bo, "Opt back in")
        .await
        .assert_says("Betting is **on**");
    bo.bet("10").await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn erasure_is_no_way_round_an_opt_out() {
    let world = World::start().await;
    press_in_privacy(world.bo(), "Opt out").await;
    erase(world.bo()).await.assert_says("has been erased");
    world.bo().bet("10").await.assert_says("turned betting off");
    world.end().await;
}

//! Entering, withdrawing, and the list of entrants.

use super::*;

#[tokio::test]
async fn an_entrant_is_told_their_entries_and_chance() {
    let world = World::start().await;
    let bonus =
        |winners| json!({"winners": winners, "bonus_role": VIP.to_string(), "bonus_entries": 2});
    let raffle = Raffle::with(&world, bonus(1)).await;
    raffle
        .enter(CY)
        .await
        .assert_says("**1 entry**")
        .assert_says("chance so far is **100%**");
    raffle
        .enter(BO)
        .await
        .assert_says("**3 entries**")
        .assert_says("chance so far is **75%**");
    raffle
        .enter(CY)
        .await
        .assert_says("in already")
        .assert_says("2 entrants")
        .assert_says("**25%**");
    world.discord.set_roles(CY, &[VIP]);
    raffle
        .enter(CY)
        .await
        .assert_says("**3 entries**")
        .assert_says("**50%**");

    let weighted = Raffle::with(&world, bonus(2)).await;
    weighted.enter_all(&[BO, CY]).await;
    weighted
        .enter(DI)
        .await
        .assert_says("drawn first is **14.29%**, with 3 entrants, and 2 are drawn");
    let even = Raffle::with(&world, json!({"winners": 2})).await;
    even.enter_all(&[BO, CY]).await;
    even.enter(DI)
        .await
        .assert_says("chance so far is **66.67%**");
    world.end().await;
}

#[tokio::test]
async fn a_member_who_cannot_enter_is_told_why() {
    let world = World::start().await;
    let options = json!({"starts": "1h", "ends": "2d", "role": VIP.to_string(), "min_days": 2});
    let raffle = Raffle::with(&world, options).await;
    raffle.post().assert_says("**Opens**");
    raffle.enter(BO).await.assert_says("has not started");

    world.advance(HOUR);
    settle(&world).await;
    raffle.press(BO, "Enter").await.assert_says("You are in,");
    raffle
        .enter(CY)
        .await
        .assert_says(&format!("need the role <@&{VIP}>"));
    world.discord.set_roles(DI, &[VIP]);
    raffle
        .enter(DI)
        .await
        .assert_says("need 2 days")
        .assert_says("You will have them <t:");
    world.advance(23 * HOUR);
    let entry = raffle.enter(DI).await;
    entry.assert_says("You are in,");

    let add = async |count: i32| {
        let sql = format!(
            "UPDATE raffle_tallies SET entrants = entrants + {count} WHERE slot = (SELECT min(slot) FROM raffle_tallies)"
        );
        world.db.execute(&sql).await;
    };
    add(99_998).await;
    raffle
        .enter(ANN)
        .await
        .assert_says("the limit is 100,000 entrants");
    add(-99_998).await;

    world.advance(24 * HOUR);
    raffle.enter(ANN).await.assert_says("has closed");
    world
        .member(DI)
        .press(&entry, "Withdraw")
        .await
        .assert_says("has closed");
    settle(&world).await;
    raffle.post().assert_says("**Ended** with 2 entrants");
    assert_eq!(raffle.pinged().len(), 1);
    world.end().await;
}

#[tokio::test]
async fn an_entrant_can_withdraw_and_enter_again() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"bonus_role": VIP.to_string()})).await;
    let (first, second) = (raffle.enter(BO).await, raffle.enter(BO).await);
    world
        .bo()
        .press(&first, "Withdraw")
        .await
        .assert_says("You have withdrawn");
    world
        .bo()
        .press(&second, "Withdraw")
        .await
        .assert_says("not in this raffle");
    raffle
        .press(CY, "Entrants")
        .await
        .assert_says("Nobody has entered");
    let entry = raffle.enter(CY).await;
    entry.assert_says("**100%**");
    raffle.enter_all(&[BO]).await;
    world.cy().press(&entry, "Withdraw").await;
    settle(&world).await;
    raffle.post().assert_says("**1 entrant**");
    raffle.draw().await;
    assert_eq!(raffle.pinged(), [BO]);
    world.end().await;
}

#[tokio::test]
async fn the_count_keeps_within_the_channels_rate_limit() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({})).await;
    world.discord.limit_channels(true);
    let began = world.discord.now_ms();
    for _ in 0..15 {
        raffle.fill(4, |number| format!("Guest {number}")).await;
        world.advance(Duration::from_secs(1));
    }
    raffle.post().assert_omits("**0 entrants**");
    settle(&world).await;
    let edits = raffle.post().assert_says("**60 entrants**").edits;
    assert!(
        u64::from(edits) <= (world.discord.now_ms() - began) / 3000,
        "{edits} edits"
    );

    world.end().await;
}

#[tokio::test]
async fn many_raffles_in_a_channel_share_its_rate_limit() {
    let world = World::start().await;
    let mut raffles = Vec::new();
    for _ in 0..7 {
        raffles.push(Raffle::with(&world, json!({})).await);
    }
    world.discord.limit_channels(true);
    for raffle in &raffles {
        raffle.enter_all(&[BO]).await;
    }
    settle(&world).await;
    for raffle in &raffles {
        raffle.post().assert_says("**1 entrant**");
    }
    world.end().await;
}

#[tokio::test]
async fn entrants_are_paged_and_exported() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"bonus_role": VIP.to_string()})).await;
    raffle.enter_all(&[BO]).await;
    let guests = raffle.fill(40, |number| format!("Guest {number}")).await;

    let first = raffle.press(CY, "Entrants").await;
    first
        .assert_says("41 entrants")
        .assert_says(&format!("Bo <@{BO}> · 2 entries"));
    assert_eq!(labels(&first), ["Next", "Export"]);
    let second = world.cy().press(&first, "Next").await;
    second
        .assert_says("21\\. Guest 20")
        .assert_says("Page 2 of 3");
    let last = world.cy().press(&second, "Next").await;
    last.assert_says("41\\. Guest 40").assert_omits("Guest 39");
    assert_eq!(labels(&last), ["Previous", "Export"]);

    let rows = rows(
        world
            .cy()
            .press(&last, "Export")
            .await
            .assert_private_to(CY),
    );
    assert_eq!(
        rows[..2],
        ["name,member id,weight".into(), format!("Bo,{BO},2")]
    );
    assert_eq!(rows[41..], [format!("Guest 40,{},1", guests[39])]);
    world
        .cy()
        .press(&last, "Previous")
        .await
        .assert_says("Page 2 of 3");
    world.end().await;
}

#[tokio::test]
async fn an_old_posts_count_is_redrawn_less_often() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({"ends": "1 day"})).await;
    world.advance(Duration::from_secs(3600));
    raffle.enter_all(&[BO]).await;
    let soon = world.discord.now_ms() + 20_000;
    assert_eq!(
        world.db.count(&format!("jobs WHERE due_at < {soon}")).await,
        0
    );
    world.advance(Duration::from_secs(30));
    settle(&world).await;
    raffle.post().assert_says("**1 entrant**");
    world.end().await;
}

#[tokio::test]
async fn a_double_tap_undoes_neither_an_entry_nor_a_withdrawal() {
    let world = World::start().await;
    let (bo, raffle) = (world.bo(), Raffle::with(&world, json!({})).await);
    let entry =
        crate::double_taps::double_tap(&world, bo, &raffle.post(), ["Enter", "Withdraw"]).await;
    assert_eq!(world.db.count("raffle_entries").await, 1);

    let withdrawal = bo.click(&entry, "Withdraw");
    world.reply(&withdrawal).await.assert_says("withdrawn");
    world.discord.date_next_interaction(withdrawal.id, 200);
    let slip = bo
        .actor()
        .forge(&raffle.post(), &raffle.post().the_button("Enter").custom_id);
    assert_eq!(world.discord.answer(&slip).await, Answer::Deferred);
    assert_eq!(world.db.count("raffle_entries").await, 0);
    raffle.enter_all(&[BO]).await;
    world.end().await;
}

#[tokio::test]
async fn a_raffle_that_opens_in_an_archived_thread_reopens_it_once() {
    let world = World::start().await;
    world.allow_refusals(50083);
    let later = terms(json!({"starts": "2d", "ends": "3d"}));
    world.ann().at(THREAD).run("giveaway", later).await;
    settle(&world).await;
    world.discord.archive_thread(false);
    pass(&world, 48 * HOUR).await;
    let [post, opening] = &world.public_messages(THREAD)[..] else {
        panic!("{:#?}", world.public_messages(THREAD));
    };
    post.assert_says("**Ends**");
    opening.assert_says("Entries are open");
    for (member, message) in [(world.bo(), post), (world.cy(), opening)] {
        member
            .press(message, "Enter")
            .await
            .assert_says("You are in,");
    }
    world.end().await;
}

//! A raffle from its post to a reroll.

use super::*;
use crate::raffle::{Raffle, settle, terms};

const EITHER: (&str, &str) = (r"\b(Bo|Cy|bo|cy)\b", "[entrant]");
pub const DATE: (&str, &str) = (r"\w+ \d{4}-\d\d-\d\d \d\d:\d\d:\d\d", "[date]");

#[tokio::test]
async fn an_open_raffle() {
    in_two_locales("raffle_open", &[DATE], async |world, screens| {
        let ann = world.ann();
        screens.add("no raffles", &run(ann, "wheel raffles").await);
        let refused = world.bo().run("wheel raffle", terms(json!({}))).await;
        screens.add("no host", &refused);
        let offer = ann
            .run("wheel raffle", terms(json!({"beacon": true})))
            .await;
        screens.add("no beacon", &offer);
        screens.add("hosted", &ann.press(&offer, "Start").await);
        settle(world).await;

        let vip = VIP.to_string();
        let options =
            json!({"description": "Blue.", "role": vip, "bonus_role": vip, "min_days": 2});
        let raffle = Raffle::with(world, options).await;
        screens.add("without the role", &raffle.press(CY, "Enter").await);
        let entered = raffle.press(BO, "Enter").await;
        screens.add("entered", &entered);
        screens.add("withdrawn", &world.bo().press(&entered, "Withdraw").await);
        raffle.enter_all(&[ANN, BO]).await;
        settle(world).await;
        screens.add("the post", &raffle.post());
        let entrants = raffle.press(CY, "Entrants").await;
        screens.add("entrants", &entrants);
        screens.add("their file", &world.cy().press(&entrants, "Export").await);

        let panel = raffle.press(ANN, "Manage").await;
        screens.add("the panel", &panel);
        let edit = ann.form(ann.click(&panel, "Edit")).await;
        screens.add_form("an edit", &edit.modal);
        edit.submit(&["Two mugs", "Blue.", "2", "", "More mugs"])
            .await;
        settle(world).await;
        screens.add("its notice", &newest(world));
        raffle.remove(BO, "Staff").await;
        screens.add("a removal", &newest(world));
        ann.press(&panel, "Repost").await;
        settle(world).await;
        screens.add("the post that has moved", &raffle.post());
        let cancel = ann.form(ann.click(&panel, "Cancel")).await;
        screens.add_form("cancelling", &cancel.modal);
        let post = newest(world);
        cancel.submit(&["No mugs"]).await;
        settle(world).await;
        screens.add("cancelled", &world.latest(&post));
    })
    .await;
}

#[tokio::test]
async fn a_draw() {
    in_two_locales("raffle_draw", &[EITHER], async |world, screens| {
        let raffle = Raffle::with(world, json!({})).await;
        raffle.enter_all(&[BO, CY]).await;
        raffle.draw().await;
        screens.add("its verdict", &raffle.press(ANN, "Verify").await);
        raffle
            .reroll(raffle.order(&[BO, CY]).await[0], "No answer")
            .await;
        let captions = [
            "the post",
            "the list",
            "the wheel",
            "the winner",
            "a reroll",
            "its winner",
        ];
        let messages = world.public_messages(GENERAL);
        assert_eq!(messages.len(), captions.len());
        for (caption, message) in captions.iter().zip(&messages) {
            world.expect_pings(message, &message.pinged);
            screens.add(caption, message);
        }
        screens.add("the panel", &raffle.press(ANN, "Manage").await);
        screens.add("all raffles", &run(world.ann(), "wheel raffles").await);
    })
    .await;
}

#[tokio::test]
async fn pages() {
    in_two_locales("raffle_pages", &[], async |world, screens| {
        let ann = world.ann();
        for _ in 0..4 {
            Raffle::with(world, json!({})).await;
        }
        let raffle = Raffle::with(world, json!({"starts": "1s"})).await;
        raffle.fill(41, |number| format!("Member {number}")).await;
        let entrants = ann
            .press(&raffle.press(ANN, "Entrants").await, "Next")
            .await;
        screens.add("a middle page of entrants", &entrants);
        let first = run(ann, "wheel raffles").await;
        screens.add("the first page of raffles", &first);
        screens.add("the last", &ann.press(&first, "Next").await);
    })
    .await;
}

#[tokio::test]
async fn prizes_and_claims() {
    in_two_locales("raffle_claims",
        &[DATE, EITHER], async |world, screens| {
    let ann = world.ann();
    let mut options = json!({"prizes": "Gold | Silver", "coins": 50, "claim_within": "36h", "every": "1w", "times": 4});
    let raffle = Raffle::with(world, options.clone()).await;
    screens.add("the post", &raffle.post());
    options["preview"] = true.into();
    screens.add("a preview", &ann.run("giveaway", terms(options)).await);
    let panel = raffle.press(ANN, "Manage").await;
    let form = ann.form(ann.click(&panel, "Secret prizes")).await;
    screens.add_form("secret prizes", &form.modal);
    screens.add("stored", &form.submit(&["KEY-1", "1"]).await);
    raffle.enter_all(&[BO, CY]).await;
    screens.add("found", &raffle.manage("Find entrant", &["bo"]).await);
    raffle.draw().await;
    let order = raffle.order(&[BO, CY]).await;
    world.expect_pings(&newest(world), &order);
    // If a second turns while it is posted, an edit mends its deadline and drops its tag.
    let mut winners = newest(world);
    winners.embeds[0]["footer"].take();
    screens.add("the winners", &winners);
    screens.add("claimed", &raffle.press(order[0], "Claim").await);
    settle(world).await;
    screens.add("the post at the end", &raffle.post());
    let panel = raffle.press(ANN, "Manage").await;
    screens.add("its panel", &panel);
    screens.add("claims", &ann.press(&panel, "Claims").await);
}).await;
}

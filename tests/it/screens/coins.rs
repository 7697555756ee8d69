//! Mines, coins and Verify.

use super::*;
use crate::gifts::{give, grant};
use crate::mines::ALL_THE_WAY;

#[tokio::test]
async fn a_round_of_mines() {
    in_two_locales("mines_round", &[], async |world, screens| {
        let ann = world.ann();
        let board = ann.bet("100").await;
        screens.add("a new board", &board);
        ann.rig(&ALL_THE_WAY, &[]).await;
        let board = ann.open(&board, &ALL_THE_WAY[..6]).await;
        screens.add("a board with certain cells", &board);
        screens.add("someone else's", &world.bo().press(&board, "Collect").await);
        screens.add("still open", &ann.bet("20").await);
        let question = ann.press(&board, "Give up").await;
        screens.add("asking to give up", &question);
        let board = ann.press(&question, "Keep playing").await;
        let board = ann.press(&board, "↔").await;
        screens.add("a narrow grid", &board);
        let end = ann.press(&ann.press(&board, "↔").await, "Collect").await;
        screens.add("collected", &end);
        screens.add("the odds", &ann.press(&end, "Odds").await);
        let form = ann.form(ann.click(&end, "Change bet")).await;
        screens.add_form("another bet", &form.modal);
        screens.add("a refused form", &form.submit(&["50", "7"]).await);
        screens.add("its verdict", &world.bo().press(&end, "Verify").await);
    })
    .await;
}

#[tokio::test]
async fn the_other_ends_of_a_round_and_refused_bets() {
    in_two_locales("mines_ends", &[], async |world, screens| {
        let rigged = async |member: Member<'_>, bet| {
            let board = member.bet(bet).await;
            member.rig(&ALL_THE_WAY, &[]).await;
            board
        };
        let (ann, bo, cy) = (world.ann(), world.bo(), world.cy());
        let board = rigged(ann, "100").await;
        screens.add("no risk left", &ann.open(&board, &ALL_THE_WAY).await);
        let board = rigged(bo, "all").await;
        let end = bo.open(&board, &bo.hazards().await[..1]).await;
        screens.add("a hazard takes the last coin", &end);
        screens.add("nothing to bet", &bo.bet("20").await);
        let question = cy.press(&rigged(cy, "10").await, "Give up").await;
        screens.add("given up", &cy.press(&question, "Give up").await);
        for bet in ["5000", "5", "lots"] {
            screens.add(&format!("a bet of {bet}"), &cy.bet(bet).await);
        }
    })
    .await;
}

#[tokio::test]
async fn coins() {
    in_two_locales("coins", &[], async |world, screens| {
        let (ann, bo) = (world.ann(), world.bo());
        for command in [
            "coins balance",
            "coins history",
            "coins top",
            "coins refill",
        ] {
            screens.add(&format!("{command}, at first"), &run(ann, command).await);
        }
        ann.win("20").await;
        for _ in 0..6 {
            ann.lose("10").await;
        }
        bo.lose("all").await;
        ann.bet("50").await;
        screens.add("a stake in play", &run(ann, "coins balance").await);
        let asked = json!({"member": BO.to_string()});
        screens.add("someone else's", &ann.run("coins balance", asked).await);
        let empty = run(bo, "coins balance").await;
        screens.add("none left", &empty);
        screens.add("refilled", &bo.press(&empty, "Refill").await);
        screens.add("a gift", &give(ann, BO, "25").await);
        screens.add("a grant", &grant(ann, ANN, "1k", "Won the **quiz**").await);
        screens.add("coins taken", &grant(ann, ANN, "-5", "A typo").await);
        screens.add("too large a gift", &give(bo, ANN, "5k").await);
        let history = run(ann, "coins history").await;
        screens.add("history", &history);
        screens.add("older history", &ann.press(&history, "Older").await);
        screens.add("top", &run(ann, "coins top").await);
    })
    .await;
}

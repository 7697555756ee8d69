//! Spins, teams, previews and saved lists.

use std::time::Duration;

use super::*;

const NAMES: &str = "Ada, Ben, Cleo, Dev";
/// Chance decides who is drawn.
const ANYONE: &[(&str, &str)] = &[("Ada|Ben|Cleo|Dev", "[name]")];

async fn at_rest(world: &World, wheel: &Message) -> Message {
    until("the wheel to stop", async || {
        world.advance(Duration::from_millis(500));
        world.db.count("wheels WHERE shown <> spins").await == 0
    })
    .await;
    world.latest(wheel)
}

#[tokio::test]
async fn spins() {
    in_two_locales("wheel_spins", ANYONE, async |world, screens| {
        let bo = world.bo();
        screens.add("no history", &run(bo, "wheel history").await);
        let options = json!({"names": NAMES, "title": "Dishes"});
        let wheel = bo.run("wheel spin", options).await;
        screens.add("turning", &wheel);
        let wheel = at_rest(world, &wheel).await;
        screens.add("at rest", &wheel);
        screens.add("its odds", &bo.press(&wheel, "Odds").await);
        screens.add("its verdict", &bo.press(&wheel, "Verify").await);
        screens.add(
            "not the host",
            &world.cy().press(&wheel, "Spin again").await,
        );

        let options =
            json!({"names": NAMES, "winners": 2, "mode": "everyone-once", "animate": false});
        let mut wheel = bo.run("wheel spin", options).await;
        screens.add("two winners, everyone once", &wheel);
        wheel = bo.press(&at_rest(world, &wheel).await, "Spin again").await;
        screens.add("its second spin", &wheel);
        for _ in 0..6 {
            let teams = bo.run("wheel teams", json!({"names": NAMES})).await;
            teams.the_button("Verify");
        }
        screens.add("teams", &newest(world));
        let history = run(bo, "wheel history").await;
        screens.add("history", &history);
        screens.add("older history", &bo.press(&history, "Older").await);
    })
    .await;
}

#[tokio::test]
async fn lists_in_doubt() {
    in_two_locales("wheel_doubts", &[], async |world, screens| {
        let bo = world.bo();
        let typed = json!({"names": "tea, milk or juice"});
        screens.add("typed", &bo.run("wheel spin", typed).await);
        let form = "Name,How many tickets do you want?\nAda,2\nBen,1\n";
        let file = world.discord.upload("form.csv", form).to_string();
        let question = bo.run("wheel spin", json!({"file": file})).await;
        screens.add("uploaded", &question);
        screens.add("answered", &bo.press(&question, "Weights: How").await);
    })
    .await;
}

#[tokio::test]
async fn previews_and_lists() {
    in_two_locales("wheel_lists", &[], async |world, screens| {
        let bo = world.bo();
        let sent = bo.actor().command("wheel spin", json!({})).unwrap();
        screens.add_form("the paste box", &bo.form(sent).await.modal);
        let flattened = json!({"names": "Ada Ben Cleo"});
        screens.add("a flattened paste", &bo.run("wheel spin", flattened).await);

        let table = "Name,Tickets,Room\nAda,2,North\nBen,1,South\nAda,1,East\n";
        let file = world.discord.upload("class.csv", table).to_string();
        let options = json!({"name": "Class", "file": file});
        let preview = bo.run("wheel list save", options).await;
        screens.add("a preview", &preview);
        let preview = bo.press(&preview, "Drop duplicates").await;
        screens.add("without duplicates", &preview);
        screens.add("saved", &bo.press(&preview, "Save").await);

        let class = || json!({"name": "Class"});
        let sent = bo.actor().command("wheel list edit", class()).unwrap();
        screens.add_form("the edit box", &bo.form(sent).await.modal);
        let reset = world.cy().run("wheel list reset", class()).await;
        screens.add("someone else's", &reset);
        for command in ["wheel list reset", "wheel list delete", "wheel list show"] {
            screens.add(command, &bo.run(command, class()).await);
        }
    })
    .await;
}

//! Help, settings and privacy.

use super::*;

#[tokio::test]
async fn help() {
    let (world, mut screens) = (World::start().await, Screens::default());
    screens.add("help", &run(world.bo(), "help").await);
    screens.assert_snapshot("help", &[]);
    world.end().await;
}

#[tokio::test]
async fn settings() {
    let (world, mut screens) = (World::start().await, Screens::default());
    let ann = world.ann();
    let panel = run(ann, "settings").await;
    screens.add("at first", &panel);
    let limits = ann.form(ann.click(&panel, "Limits")).await;
    screens.add_form("limits", &limits.modal);
    limits.submit(&["500", "20"]).await;
    ann.pick(&panel, "Games", &["/mines", "/wheel"]).await;
    let games = GAMES.to_string();
    let panel = ann.pick(&panel, "Channels for /mines", &[&games]).await;
    screens.add("changed", &panel);
    screens.add("a game that is off", &run(ann, "uno play").await);
    screens.add("the wrong channel", &run(ann, "mines").await);
    let limits = panel.the_button("Limits").custom_id;
    screens.add("no manager", &world.bo().forge(&panel, &limits).await);

    let page = ann.press(&panel, "Raffles").await;
    screens.add("raffles", &page);
    let zone = ann.form(ann.click(&page, "Time zone")).await;
    screens.add_form("time zone", &zone.modal);
    zone.submit(&["Europe/Berlin"]).await;
    ann.pick(&page, "Host role", &[&VIP.to_string()]).await;
    screens.add("raffles, changed", &ann.press(&page, "Beacon").await);
    screens.assert_snapshot("settings", &[]);
    world.end().await;
}

#[tokio::test]
async fn privacy() {
    let (world, mut screens) = (World::start().await, Screens::default());
    let bo = world.bo();
    let panel = run(bo, "privacy").await;
    screens.add("the panel", &panel);
    screens.add("the download", &bo.press(&panel, "Download").await);
    let panel = bo.press(&panel, "Opt out").await;
    screens.add("opted out", &panel);
    screens.add("a bet then", &bo.bet("20").await);
    let question = bo.press(&panel, "Erase").await;
    screens.add("asking to erase", &question);
    screens.add("erased", &bo.press(&question, "Erase").await);
    screens.assert_snapshot("privacy", &[]);
    world.end().await;
}

//! Help, settings and privacy.

use super::*;

#[tokio::test]
async fn help() {
    in_two_locales("help", &[], async |world, screens| {
        let bo = world.bo();
        let has_links = async || Some(run(bo, "help").await).filter(|it| it.text().contains("</"));
        let help = eventually("the commands' ids", has_links).await;
        screens.add("the first screen", &help);
        for topic in &help.menus()[0].options {
            screens.add(
                &topic.value,
                &bo.pick(&help, "Read more", &[&topic.value]).await,
            );
        }
    })
    .await;
}

#[tokio::test]
async fn settings() {
    in_two_locales("settings", &[], async |world, screens| {
        let ann = world.ann();
        let panel = run(ann, "settings").await;
        screens.add("at first", &panel);
        let open = async |name| ann.press(&run(ann, "settings").await, name).await;
        let page = open("Coins").await;
        let limits = ann.form(ann.click(&page, "Limits")).await;
        screens.add_form("limits", &limits.modal);
        limits.submit(&["500", "20"]).await;
        screens.add("coins", &ann.press(&page, "Turn gifts").await);
        screens.add(
            "turned off",
            &ann.press(&open("Uno").await, "Turn off").await,
        );
        let page = ann
            .pick(&open("Mines").await, "Channels", &[&GAMES.to_string()])
            .await;
        screens.add("kept to a channel", &page);
        screens.add("changed", &ann.press(&page, "Back").await);
        screens.add("a game that is off", &run(ann, "uno play").await);
        screens.add("the wrong channel", &run(ann, "mines").await);
        let coins = panel.the_button("Coins").custom_id;
        screens.add("no manager", &world.bo().forge(&panel, &coins).await);

        let page = open("Raffles").await;
        screens.add("raffles", &page);
        ann.pick(&page, "Host role", &[&VIP.to_string()]).await;
        screens.add(
            "raffles, changed",
            &ann.press(&page, "Turn randomness").await,
        );

        let zone = ann
            .form(ann.click(&open("Language").await, "Time zone"))
            .await;
        screens.add_form("time zone", &zone.modal);
        let refusal = zone.submit(&["Berlin"]).await;
        screens.add("no such zone", &refusal);
        let zone = ann.form(ann.click(&refusal, "Fix")).await;
        screens.add("language and time", &zone.submit(&["Europe/Berlin"]).await);
    })
    .await;
}

#[tokio::test]
async fn privacy() {
    in_two_locales("privacy", &[], async |world, screens| {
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
    })
    .await;
}

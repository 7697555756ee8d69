//! Members' text stays text, and within Discord's limits, which the stand-in enforces.

use super::*;

#[tokio::test]
async fn markup_mentions_and_formulas_stay_text() {
    let world = World::start().await;
    let bo = world.bo();
    let text = format!("@everyone\n**bold**\n</svg>\n<@{CY}>\nevil\u{202E}txt\n=cmd()");
    let assert_inert = |message: &Message| {
        for shown in [
            "@\u{200B}everyone",
            r"\*\*bold\*\*",
            r"\</svg>",
            r"\<@",
            "eviltxt",
            "=cmd()",
        ] {
            message.assert_says(shown);
        }
        assert!(!message.text().contains('\u{202E}'));
    };
    let name = "@everyone'); DROP TABLE lists; --";
    assert_inert(&paste(bo, "wheel list save", json!({"name": name}), &text).await);
    assert_inert(&spin(bo, json!({"file": upload(&world, "a.txt", &*text)})).await);
    assert_inert(&bo.run("wheel teams", json!({"list": name})).await);
    let result = spin(
        bo,
        json!({"list": name, "winners": 6, "title": "<@&1> # big"}),
    )
    .await;
    assert_inert(&result);
    assert_inert(&bo.press(&result, "Odds").await);
    assert!(entries(&world, &result).await.contains(&"</svg>".into()));
    let deleted = bo.run("wheel list delete", json!({"name": name})).await;
    assert_contains(&attached(&deleted, "list.csv"), "\"'=cmd()\"");
    world.end().await;
}

/// Takes 30 labels of 200 times `filler`, each listed twice, through every view.
async fn every_view_fits(filler: &str) {
    let world = World::start().await;
    let (bo, long) = (world.bo(), |length| filler.repeat(length));
    let row = |number| format!("{}{number},999999999.999999,x\n", long(198));
    let rows: String = (10..40).map(row).collect();
    let table = format!("name,weight,{}\n{rows}{rows}", long(300));
    let file = upload(&world, &format!("{}.csv", long(200)), table);
    let name = long(100 / filler.encode_utf16().count());

    let refusal = spin(bo, json!({"file": file, "column": long(500)})).await;
    refusal.assert_says("no column");
    let preview = bo
        .run("wheel list save", json!({"name": name, "file": file}))
        .await;
    bo.press(preview.assert_says("60 entries"), "Save").await;
    until("the preview to close", async || {
        world.latest(&preview).buttons().is_empty()
    })
    .await;
    for verb in ["show", "edit", "reset"] {
        attached(
            &bo.run(&format!("wheel list {verb}"), json!({"name": name}))
                .await,
            "list.csv",
        );
    }

    let options = json!({"file": file, "title": name, "winners": 26, "mode": "everyone-once"});
    let mut result = confirm(&world, bo, &spin(bo, options).await, "Spin").await;
    for _ in 0..3 {
        result = bo.press(&result, "Spin again").await;
    }
    result = bo.pick(&result, "Absent", &["1.", "2.", "3."]).await;
    attached(&result, "winners.csv");
    bo.press(&result, "Odds").await.assert_says("Chances");
    bo.press(&result, "Verify").await.assert_says("is valid");
    for _ in 0..2 {
        spin(bo, json!({"list": name, "title": name, "winners": 4}))
            .await
            .assert_says("4 winners");
    }
    bo.run("wheel history", json!({}))
        .await
        .assert_says("Spin 1");
    spin(bo, json!({"list": name, "title": name}))
        .await
        .assert_says("spin 1");
    for teams in [2, 7, 60] {
        let options = json!({"list": name, "title": name, "teams": teams});
        attached(
            bo.run("wheel teams", options)
                .await
                .assert_says("**Team 2**"),
            "teams.csv",
        );
    }
    spin(bo, json!({"list": long(3000)}))
        .await
        .assert_says("no list called");
    bo.run("wheel list delete", json!({"name": name}))
        .await
        .assert_says("Deleted");
    world.end().await;
}

#[tokio::test]
async fn the_longest_labels_of_markdown_fit_every_view() {
    every_view_fits("_").await;
}

#[tokio::test]
async fn the_longest_labels_of_emoji_fit_every_view() {
    every_view_fits("🎲").await;
}

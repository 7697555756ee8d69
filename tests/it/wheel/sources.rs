//! Where names come from: a box, a file, a role or a voice channel.

use std::io::{Cursor, Write};

use super::*;

const FORM: &str =
    "Email,Name,Tickets\nada@example.com,Ada,3\nben@example.com,Ben,1\nab@example.com,Ada,2\n";

fn workbook(rows: &[[&str; 2]]) -> Vec<u8> {
    let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows: String = rows
        .iter()
        .map(|row| format!("<row>{}</row>", row.map(cell).concat()))
        .collect();
    let schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{schema}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns:r="{schema}"><sheets><sheet name="Class" sheetId="1" r:id="r1"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            link("worksheet", "worksheets/sheet1.xml"),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn with_no_source_a_box_opens() {
    let world = World::start().await;
    let result = paste(
        world.bo(),
        "wheel spin",
        json!({"animate": false}),
        "Lee, Ada\nBen *2",
    )
    .await;
    assert_eq!(
        entries(&world, result.assert_public()).await,
        ["Lee, Ada", "Ben"]
    );
    until("the paste to be dropped", async || {
        world.db.count("drafts").await == 0
    })
    .await;
    world.end().await;
}

#[tokio::test]
async fn a_flattened_list_is_offered_the_box() {
    let world = World::start().await;
    let offer = spin(world.bo(), json!({"names": "Ada Ben Cleo"})).await;
    offer.assert_private_to(BO).assert_says("single name");
    let form = world
        .bo()
        .form(world.bo().click(&offer, "Paste names"))
        .await;
    assert_contains(&form.modal.to_string(), "Ada Ben Cleo");
    form.submit(&["Ada\nBen\nCleo"]).await;
    let result = eventually("the draw", async || world.public_messages(GENERAL).pop()).await;
    assert_eq!(entries(&world, &result).await, ["Ada", "Ben", "Cleo"]);
    world.end().await;
}

#[tokio::test]
async fn a_refused_paste_can_be_mended() {
    let world = World::start().await;
    for (command, options, text, cause) in [
        ("wheel spin", json!({}), "Ada,3\nBen,4", "ambiguous"),
        (
            "wheel teams",
            json!({"teams": 3}),
            "Ada\nBen",
            "cannot fill 3 teams",
        ),
    ] {
        let refusal = paste(world.bo(), command, options, text).await;
        refusal.assert_private_to(BO).assert_says(cause);
        let confirm = refusal.button("Spin").or(refusal.button("Make teams"));
        assert!(confirm.unwrap().disabled);
        let form = world
            .bo()
            .form(world.bo().click(&refusal, "Edit names"))
            .await;
        assert_eq!(form.modal["components"][0]["components"][0]["value"], text);
    }
    assert_eq!(world.db.count("draws").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_full_box_warns_before_anything_is_drawn() {
    let world = World::start().await;
    let preview = paste(
        world.bo(),
        "wheel spin",
        json!({"animate": false}),
        &pupils(500)[..4000],
    )
    .await;
    preview.assert_private_to(BO).assert_says("cut short");
    assert_eq!(world.db.count("draws").await, 0);
    confirm(&world, world.bo(), &preview, "Spin")
        .await
        .assert_says("spin 1");
    world.end().await;
}

#[tokio::test]
async fn a_file_is_previewed_in_private_and_other_columns_are_never_published() {
    let mut world = World::start().await;
    let preview = spin(
        world.bo(),
        json!({"file": upload(&world, "form.csv", FORM)}),
    )
    .await;
    preview
        .assert_private_to(BO)
        .assert_says("**3 entries**, weighted");
    preview.assert_says("Ada × 3").assert_says("1 duplicate");
    assert_eq!(world.db.count("draws").await, 0);

    world.start_bot().await;
    let bo = world.bo();
    let preview = bo.pick(&preview, "names", &["Names: Email"]).await;
    assert!(
        preview
            .assert_says("ben@example.com")
            .button("Drop duplicates")
            .is_none()
    );
    let preview = bo.pick(&preview, "names", &["Names: Name"]).await;
    let preview = bo.pick(&preview, "weights", &["No weights"]).await;
    let preview = bo.press(&preview, "Drop duplicates").await;
    preview
        .assert_says("**2 entries**, not weighted")
        .the_button("Keep duplicates");

    let result = confirm(&world, bo, &preview, "Spin").await;
    assert_eq!(
        entries(&world, result.assert_omits("example.com")).await,
        ["Ada", "Ben"]
    );
    assert_eq!(
        world
            .db
            .count("records WHERE file LIKE '%example.com%'")
            .await,
        0
    );
    assert_eq!(world.db.count("drafts").await, 0);
    world.end().await;
}

#[tokio::test]
async fn text_tsv_and_xlsx_files_are_read() {
    let world = World::start().await;
    let sheet = workbook(&[["Name", "Weight"], ["Ada", "3"], ["Ben", "1"]]);
    for (name, content) in [
        ("a.txt", b"Ada *3\r\nBen".to_vec()),
        ("a.tsv", b"name\tweight\nAda\t3\nBen\t1".to_vec()),
        ("a.xlsx", sheet),
    ] {
        let preview = spin(world.bo(), json!({"file": upload(&world, name, content)})).await;
        preview.assert_says("**2 entries**").assert_says("Ada × 3");
    }
    world.end().await;
}

#[tokio::test]
async fn columns_are_chosen_by_option_or_from_the_menu_of_a_refusal() {
    let world = World::start().await;
    let file = upload(&world, "form.csv", FORM);
    let options = json!({"file": file, "column": "A", "weight_column": "none"});
    spin(world.bo(), options)
        .await
        .assert_says("ben@example.com")
        .assert_says("not weighted");
    let refusal = spin(world.bo(), json!({"file": file, "column": "Pupil"})).await;
    assert!(refusal.assert_says("no column").the_button("Spin").disabled);
    let preview = world.bo().pick(&refusal, "names", &["Names: Name"]).await;
    assert!(!preview.assert_says("Ben × 1").the_button("Spin").disabled);
    world.end().await;
}

#[tokio::test]
async fn a_preview_confirmed_twice_draws_once() {
    let world = World::start().await;
    let preview = spin(
        world.bo(),
        json!({"file": upload(&world, "form.csv", FORM)}),
    )
    .await;
    let lock = world.db.lock("interactions").await;
    for _ in 0..2 {
        world.bo().click(&preview, "Spin");
    }
    world.db.until_stalled(2).await;
    drop(lock);
    let refused = |it: &Message| it.text().contains("done already");
    until("the refusal", async || {
        world.discord.messages(GENERAL).iter().any(refused)
    })
    .await;
    until("the preview to close", async || {
        world.latest(&preview).buttons().is_empty()
    })
    .await;
    assert_eq!(world.db.count("draws").await, 1);
    assert_eq!(world.public_messages(GENERAL).len(), 1);
    world.end().await;
}

#[tokio::test]
async fn only_a_few_uploads_are_kept_and_for_an_hour() {
    let world = World::start().await;
    let options = json!({"file": upload(&world, "form.csv", FORM)});
    let oldest = spin(world.bo(), options.clone()).await;
    for _ in 0..5 {
        spin(world.bo(), options.clone()).await;
    }
    assert_eq!(world.db.count("drafts").await, 5);
    world
        .bo()
        .press(&oldest, "Spin")
        .await
        .assert_says("Run the command again");
    world.advance(61 * MINUTE);
    until("the uploads to go", async || {
        world.db.count("drafts").await + world.db.count("jobs").await == 0
    })
    .await;
    world.end().await;
}

#[tokio::test]
async fn what_is_over_a_limit_is_refused_with_the_limit_named() {
    let world = World::start().await;
    let file = |name, content: Vec<u8>| json!({"file": upload(&world, name, content)});
    for (options, cause) in [
        (file("big.txt", vec![b'a'; (10 << 20) + 1]), "10 MiB"),
        (file("many.txt", pupils(100_001).into()), "100,000 entries"),
        (
            json!({"names": format!("Ada, {}", "b".repeat(201))}),
            "200 characters",
        ),
        (
            file("photo.png", b"\x89PNG\r\n\x1a\n\0\0".into()),
            "not a list",
        ),
        (
            json!({"names": "Ada, Ben", "voice": LOUNGE.to_string()}),
            "one source",
        ),
    ] {
        spin(world.bo(), options)
            .await
            .assert_private_to(BO)
            .assert_says(cause);
    }
    assert_eq!(
        world.db.count("draws").await + world.db.count("drafts").await,
        0
    );
    world.end().await;
}

#[tokio::test]
async fn a_failed_download_draws_nothing() {
    let world = World::start().await;
    let options = json!({"file": upload(&world, "form.csv", FORM)});
    world
        .discord
        .inject(Fault::new("GET", "/attachments/", Effect::Status(500)).times(usize::MAX));
    spin(world.bo(), options.clone())
        .await
        .assert_private_to(BO)
        .assert_says("could not download");
    assert_eq!(world.db.count("draws").await, 0);
    world.discord.clear_faults();
    world
        .discord
        .inject(Fault::new("GET", "/attachments/", Effect::Status(500)));
    spin(world.bo(), options).await.assert_says("3 entries");
    world.end().await;
}

#[tokio::test]
async fn a_role_needs_the_members_intent_and_says_so() {
    let world = World::start().await;
    let options = json!({"role": VIP.to_string(), "winners": 3});
    let refusal = spin(world.bo(), options.clone()).await;
    refusal
        .assert_private_to(BO)
        .assert_says("Server Members Intent");
    world.expect_refusal(50001).await;

    world.discord.grant_members_intent(true);
    // The namesake is on the second page of members.
    for number in 0..1000 {
        world.discord.add_member(&format!("Guest {number}"));
    }
    world
        .discord
        .set_roles(world.discord.add_member("Bo"), &[VIP]);
    let result = spin(world.bo(), options).await;
    result
        .assert_says("Left out 1 bot")
        .assert_says(&format!("<@{ANN}>"));
    assert_eq!(sorted(winners(&world, &result).await), ["Ann", "Bo", "Bo"]);
    world.end().await;
}

#[tokio::test]
async fn a_voice_channel_gives_who_is_in_it_now() {
    let world = World::start().await;
    let options = json!({"voice": LOUNGE.to_string()});
    let says = async |text: &str| {
        spin(world.cy(), options.clone())
            .await
            .text()
            .contains(text)
    };
    until("the bot to learn who is there", async || {
        says("2 entries").await
    })
    .await;
    world.discord.set_voice(DI, Some(LOUNGE));
    until("Di to be there", async || says("3 entries").await).await;
    let result = spin(world.cy(), options.clone()).await;
    assert_eq!(
        entries(&world, result.assert_says("Left out 1 bot")).await,
        ["Ann", "Bo", "Di"]
    );
    for member in [ANN, BO, DI] {
        world.discord.set_voice(member, None);
    }
    until("all to have left", async || says("nobody to draw").await).await;
    world.end().await;
}

//! Members and servers of other languages.

use super::*;

#[tokio::test]
async fn a_member_reads_and_types_in_one_language_and_the_server_in_another() {
    let (world, mut screens) = (World::start().await, Screens::default());
    world.discord.set_locales("de", "ja");
    let (ann, bo) = (world.ann(), world.bo());
    screens.add("an ambiguous bet", &bo.bet("1.000").await);
    screens.add("half, in German", &bo.bet("Hälfte").await);
    screens.add(
        "a gift in Thai digits",
        &crate::gifts::give(bo, CY, "๕๐").await,
    );
    for ends in ["3.4.2031 18 Uhr", "in zwei Stunden"] {
        let options = json!({"prize": "Tee", "ends": ends, "beacon": false, "preview": true});
        screens.add(ends, &ann.run("giveaway", options).await);
    }
    screens.assert_snapshot("languages", &[super::raffle::DATE]);
    world.end().await;
}

#[tokio::test]
async fn notes_are_stored_without_a_language_and_worded_for_whoever_reads_them() {
    let world = World::start().await;
    world.discord.set_locales("de", "ja");
    let names = "1. Ada\n2. Ben";
    let saved = json!({"name": "Klasse", "names": names});
    let saved = world.bo().run("wheel list save", saved).await;
    saved.assert_says("Nummern und Aufzählungszeichen");
    let spin = json!({"names": names, "animate": false});
    let spin = world.bo().run("wheel spin", spin).await;
    spin.assert_says("行頭の番号や記号");
    let stored = r#"wheels WHERE setup::jsonb -> 'notes' = '[{"read": "markers"}]'"#;
    assert_eq!(world.db.count(stored).await, 1);
    world.end().await;
}

#[tokio::test]
async fn an_erased_host_is_called_so_in_the_readers_language() {
    let world = World::start().await;
    let spin = json!({"names": "Ada, Ben", "animate": false});
    let spin = world.bo().run("wheel spin", spin).await;
    crate::operations::erase(world.bo()).await;
    world.discord.set_locales("de", "de");
    let (cy, history) = (world.cy(), json!({}));
    for reply in [
        cy.press(&spin, "Verify").await,
        cy.run("wheel history", history).await,
    ] {
        reply.assert_says("(gelöscht)").assert_omits("erased");
    }
    world.end().await;
}

/// The stand-in has refused any command that is past one of Discord's limits.
#[tokio::test]
async fn commands_and_choices_are_described_in_every_language() {
    const OTHERS: [&str; 9] = ["de", "es-ES", "fr", "hi", "ja", "pt-BR", "ru", "th", "tr"];
    let world = World::start().await;
    let mut nodes = world.discord.commands();
    // A menu's command has only a name.
    nodes.retain(|it| it["type"] != 3);
    while let Some(node) = nodes.pop() {
        let is_a_choice = node["value"].is_string();
        let key = ["description_localizations", "name_localizations"][usize::from(is_a_choice)];
        let lacking = Vec::from_iter(OTHERS.iter().filter(|&&tag| node[key][tag].is_null()));
        // A word or two may be the same as in English.
        assert!(lacking.len() <= 2, "{} lacks {lacking:?}", node["name"]);
        for children in ["options", "choices"] {
            nodes.extend(node[children].as_array().into_iter().flatten().cloned());
        }
    }
    world.end().await;
}

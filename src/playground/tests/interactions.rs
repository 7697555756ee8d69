//! First answers, tokens, and what a member's client allows.

use super::*;

fn private(content: &str) -> Value {
    json!({"content": content, "flags": 64, "components": [row([button("go")])]})
}

#[tokio::test]
async fn there_is_one_first_answer_of_a_fitting_type() {
    let rig = Rig::start().await;
    let sent = rig.ping();
    let path = callback_path(&sent);
    rig.refuses("POST", &webhook_path(&sent), says("early"), (404, 10015))
        .await;
    for kind in [1, 6, 7, 8] {
        rig.refuses(
            "POST",
            &path,
            json!({"type": kind, "data": says("a")}),
            (400, 50035),
        )
        .await;
    }
    let body = json!({"type": 4, "data": says("pong")});
    let response = rig
        .accepts("POST", &format!("{path}?with_response=true"), body.clone())
        .await;
    let message = rig.stored(&response["resource"]["message"]);
    rig.refuses("POST", &path, body, (400, 40060)).await;
    assert_eq!(
        message.invoked,
        Some(Invoked {
            user: ANN,
            command: "ping".into()
        })
    );
    assert_eq!(rig.discord.answer(&sent).await, Answer::Message(message));
}

#[tokio::test]
async fn a_token_lasts_fifteen_minutes() {
    let rig = Rig::start().await;
    let sent = rig.ping();
    rig.answer(&sent, 4, says("a")).await;
    rig.discord.advance(14 * MINUTE);
    rig.accepts("PATCH", &original_path(&sent), says("b")).await;
    rig.discord.advance(MINUTE);
    rig.refuses("PATCH", &original_path(&sent), says("c"), (401, 50027))
        .await;
    assert_eq!(rig.discord.messages_of(&sent)[0].content, "b");
    assert!(rig.discord.state.lock().interactions.get(sent.id).is_none());
}

#[tokio::test]
async fn a_private_follow_up_fills_a_public_placeholder_in_public() {
    let rig = Rig::start().await;
    let sent = rig.ping();
    rig.answer(&sent, 5, Value::Null).await;
    assert_eq!(rig.discord.answer(&sent).await, Answer::Deferred);
    let first = rig.stored(
        &rig.accepts("POST", &webhook_path(&sent), private("a"))
            .await,
    );
    let second = rig.stored(
        &rig.accepts("POST", &webhook_path(&sent), private("b"))
            .await,
    );
    assert_eq!((first.private_to, second.private_to), (None, Some(ANN)));
    assert_eq!(
        rig.discord.outcome(&sent).await,
        Answer::Message(first.clone())
    );
    assert_eq!(rig.discord.messages_of(&sent), [first, second]);
}

#[tokio::test]
async fn deleting_the_placeholder_lets_a_follow_up_be_private() {
    let rig = Rig::start().await;
    let sent = rig.ping();
    rig.answer(&sent, 5, Value::Null).await;
    rig.accepts("DELETE", &original_path(&sent), Value::Null)
        .await;
    let message = rig.stored(
        &rig.accepts("POST", &webhook_path(&sent), private("a"))
            .await,
    );
    assert_eq!(message.private_to, Some(ANN));
    assert_eq!(rig.discord.messages(GENERAL), [message]);
}

#[tokio::test]
async fn only_its_owner_and_their_tokens_reach_a_private_message() {
    let rig = Rig::start().await;
    let sent = rig.ping();
    rig.answer(&sent, 4, private("a")).await;
    let message = rig.discord.messages_of(&sent).remove(0);
    rig.refuses("PATCH", &message_path(&message), says("b"), (404, 10008))
        .await;
    assert_eq!(
        rig.accepts("GET", &messages_path(GENERAL), Value::Null)
            .await,
        json!([])
    );
    assert!(
        rig.discord
            .member(BO, GENERAL)
            .click(message.id, "go")
            .is_err()
    );

    let click = rig.ann().click(message.id, "go").unwrap();
    rig.answer(&click, 6, Value::Null).await;
    let edited = rig.stored(
        &rig.accepts("PATCH", &original_path(&click), says("b"))
            .await,
    );
    assert_eq!(
        (edited.id, edited.private_to, edited.buttons().len()),
        (message.id, Some(ANN), 1)
    );
    assert_eq!(rig.discord.outcome(&click).await, Answer::Updated(edited));
}

#[tokio::test]
async fn a_modal_can_update_only_the_message_that_opened_it() {
    let rig = Rig::start().await;
    let message = rig
        .post(GENERAL, json!({"components": [row([button("go")])]}))
        .await;
    let openers = [rig.ping(), rig.ann().click(message.id, "go").unwrap()];
    for opener in &openers {
        rig.answer(opener, 9, modal(1)).await;
        assert_eq!(
            rig.ann().submit(opener.id, &[("input0", "")]).unwrap_err(),
            "Name is required"
        );
    }
    let [typed, clicked] = openers.map(|it| rig.ann().submit(it.id, &[("input0", "Bo")]).unwrap());
    for body in [
        json!({"type": 9, "data": modal(1)}),
        json!({"type": 7, "data": says("a")}),
    ] {
        rig.refuses("POST", &callback_path(&typed), body, (400, 50035))
            .await;
    }
    rig.answer(&clicked, 7, says("a")).await;
    assert_eq!(rig.discord.message(message.id).unwrap().text(), "a");
}

#[tokio::test]
async fn the_client_stops_what_discords_would() {
    let rig = Rig::start().await;
    let bo = rig.discord.member(BO, GENERAL);
    for (path, options, why) in [
        ("pong", json!({}), "no command"),
        ("coins", json!({}), "needs a subcommand"),
        ("coins give", json!({}), "amount is required"),
        ("coins give", json!({"amount": 0}), "must be from 1"),
        ("coins give", json!({"amount": 1.5}), "whole number"),
        ("coins give", json!({"amount": 1, "to": 1}), "no option to"),
        (
            "coins give",
            json!({"amount": 1, "member": VIP}),
            "cannot be picked",
        ),
        ("settings", json!({}), "permission"),
    ] {
        let error = bo.command(path, options).unwrap_err();
        assert!(error.contains(why), "{error}");
    }
    assert!(rig.ann().command("settings", json!({})).is_ok());

    let mut off = button("off");
    off["disabled"] = true.into();
    let menu = json!({"type": 3, "custom_id": "menu", "options": [{"label": "A", "value": "a"}]});
    let message = rig
        .post(GENERAL, json!({"components": [row([off]), row([menu])]}))
        .await;
    assert_eq!(bo.click(message.id, "off").unwrap_err(), "off is disabled");
    assert!(bo.click(message.id, "absent").is_err());
    assert!(bo.select(message.id, "menu", &["b".into()]).is_err());
    assert!(bo.select(message.id, "menu", &["a".into()]).is_ok());
}

#[tokio::test]
async fn a_deferral_names_its_placeholder_only_when_asked() {
    let rig = Rig::start().await;
    let body = json!({"type": 5, "data": {"flags": 64}});
    let plain = rig.request("POST", &callback_path(&rig.ping())).json(&body);
    assert_eq!(status_of(plain).await, 204);
    let sent = rig.ping();
    let path = format!("{}?with_response=true", callback_path(&sent));
    let response = rig.accepts("POST", &path, body).await;
    let placeholder = rig.accepts("GET", &original_path(&sent), Value::Null).await;
    assert_eq!(placeholder["flags"], 64 + 128);
    let expected = json!({
        "id": sent.id.to_string(), "type": 2, "response_message_id": placeholder["id"],
        "response_message_loading": true, "response_message_ephemeral": true,
    });
    assert_eq!(response, json!({"interaction": expected}));
    let filled = rig.accepts("PATCH", &original_path(&sent), says("a")).await;
    assert_eq!(filled["flags"], 64);
}

#[tokio::test]
async fn a_message_tells_which_interaction_made_it() {
    use serenity::all::MessageInteractionMetadata::{Command, Component, ModalSubmit};
    let metadata = |message: Value| {
        let message: serenity::all::Message = serde_json::from_value(message).unwrap();
        message.interaction_metadata.map(|it| *it)
    };
    let rig = Rig::start().await;
    let sent = rig.ping();
    rig.answer(&sent, 4, private("a")).await;
    let original = rig.discord.messages_of(&sent)[0].id;
    let follow_up = rig.accepts("POST", &webhook_path(&sent), says("b")).await;
    assert_eq!(
        follow_up["interaction_metadata"]["authorizing_integration_owners"],
        json!({"0": GUILD.to_string()})
    );
    let Some(Command(command)) = metadata(follow_up) else {
        panic!("not a command's");
    };
    assert_eq!((command.id.get(), command.user.id.get()), (sent.id, ANN));
    assert_eq!(command.original_response_message_id, Some(original.into()));

    let click = rig.ann().click(original, "go").unwrap();
    rig.answer(&click, 9, modal(1)).await;
    let submit = rig.ann().submit(click.id, &[("input0", "Bo")]).unwrap();
    rig.answer(&submit, 4, says("c")).await;
    let answer = rig
        .accepts("GET", &original_path(&submit), Value::Null)
        .await;
    let Some(ModalSubmit(form)) = metadata(answer) else {
        panic!("not a form's");
    };
    assert_eq!(
        (form.id.get(), form.original_response_message_id),
        (submit.id, None)
    );
    let Component(opener) = *form.triggering_interaction_metadata else {
        panic!("not opened by a click");
    };
    assert_eq!(
        (opener.id.get(), opener.interacted_message_id.get()),
        (click.id, original)
    );
    assert!(metadata(rig.expect_success(rig.posting(GENERAL)).await).is_none());
}

#[tokio::test]
async fn later_interactions_carry_the_locales_that_were_set() {
    let rig = Rig::start().await;
    let locales = || {
        let event: Value = serde_json::from_str(&rig.ping().event).unwrap();
        json!([event["locale"], event["guild_locale"]])
    };
    assert_eq!(locales(), json!(["en-US", "en-US"]));
    rig.discord.set_locales("de", "pt-BR");
    assert_eq!(locales(), json!(["de", "pt-BR"]));
}

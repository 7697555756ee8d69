//! The routes that need the bot's token and permissions.

use serenity::all::Permissions;

use super::*;

#[tokio::test]
async fn a_wrong_token_is_refused() {
    let rig = Rig::start().await;
    let request = rig
        .http
        .get(format!("{}/api/v10/gateway/bot", rig.discord.url()));
    rig.expect_refusal(request.header("authorization", "Bot wrong"), (401, 0))
        .await;
}

#[tokio::test]
async fn each_permission_is_needed() {
    let rig = Rig::start().await;
    let earlier = rig.post(GAMES, says("a")).await;
    let reply =
        json!({"content": "a", "message_reference": {"message_id": earlier.id.to_string()}});
    for (missing, channel, body, error) in [
        (Permissions::VIEW_CHANNEL, GAMES, says("a"), 50001),
        (Permissions::SEND_MESSAGES, GAMES, says("a"), 50013),
        (
            Permissions::SEND_MESSAGES_IN_THREADS,
            THREAD,
            says("a"),
            50013,
        ),
        (
            Permissions::EMBED_LINKS,
            GAMES,
            json!({"embeds": [{"title": "a"}]}),
            50013,
        ),
        (Permissions::ATTACH_FILES, GAMES, says("a"), 50013),
        (Permissions::READ_MESSAGE_HISTORY, GAMES, reply, 160002),
    ] {
        let post = || {
            rig.request("POST", &messages_path(channel))
                .multipart(form(body.clone(), &[("a", 1)]))
        };
        let enough = Permissions::all() - Permissions::ADMINISTRATOR;
        rig.discord
            .set_bot_permissions(GAMES, (enough - missing).bits());
        rig.expect_refusal(post(), (403, error)).await;
        rig.discord.set_bot_permissions(GAMES, enough.bits());
        rig.expect_success(post()).await;
    }
}

#[tokio::test]
async fn what_is_archived_locked_or_deleted_is_refused() {
    let rig = Rig::start().await;
    let message = rig.post(THREAD, says("a")).await;
    let (edit, post) = (message_path(&message), messages_path(THREAD));
    rig.discord.archive_thread(false);
    rig.refuses("PATCH", &edit, says("b"), (400, 50083)).await;
    rig.post(THREAD, says("this reopens it")).await;
    rig.accepts("PATCH", &edit, says("b")).await;
    rig.discord.archive_thread(true);
    rig.refuses("POST", &post, says("a"), (403, 160005)).await;
    rig.discord.delete_message(message.id);
    rig.refuses("PATCH", &edit, says("c"), (404, 10008)).await;
    rig.discord.delete_channel(GAMES);
    rig.refuses("POST", &post, says("a"), (404, 10003)).await;
    rig.discord.remove_bot(GUILD);
    rig.refuses("POST", &messages_path(GENERAL), says("a"), (403, 50001))
        .await;
}

#[tokio::test]
async fn an_enforced_nonce_holds_for_a_few_minutes() {
    let rig = Rig::start().await;
    let body = json!({"content": "a", "nonce": "n", "enforce_nonce": true});
    let first = rig.post(GENERAL, body.clone()).await;
    rig.discord.advance(MINUTE);
    assert_eq!(rig.post(GENERAL, body.clone()).await, first);
    rig.discord.advance(5 * MINUTE);
    assert!(rig.post(GENERAL, body).await.timestamp_ms >= first.timestamp_ms + 360_000);
    rig.post(GENERAL, json!({"content": "a", "nonce": "n"}))
        .await;
    assert_eq!(rig.discord.messages(GENERAL).len(), 3);
}

#[tokio::test]
async fn pages_come_newest_first() {
    let rig = Rig::start().await;
    let mut ids = Vec::new();
    for _ in 0..5 {
        ids.push(rig.post(GENERAL, says("a")).await.id);
    }
    for (query, expected) in [
        (String::new(), [ids[4], ids[3]]),
        (format!("&before={}", ids[3]), [ids[2], ids[1]]),
        (format!("&after={}", ids[1]), [ids[3], ids[2]]),
    ] {
        let path = format!("{}?limit=2{query}", messages_path(GENERAL));
        let page = rig.accepts("GET", &path, Value::Null).await;
        let page: Vec<_> = rules::items(&page)
            .iter()
            .filter_map(|it| read_id(&it["id"]))
            .collect();
        assert_eq!(page, expected);
    }
}

#[tokio::test]
async fn an_edit_keeps_only_the_files_that_it_lists() {
    let rig = Rig::start().await;
    let shown = json!({"embeds": [{"image": {"url": "attachment://a.png"}}]});
    let post = rig
        .request("POST", &messages_path(GENERAL))
        .multipart(form(shown, &[("a.png", 3)]));
    let message = rig.stored(&rig.expect_success(post).await);
    let url = message.embeds[0]["image"]["url"].as_str().unwrap();
    let download = || async { rig.http.get(url).send().await.unwrap() };
    assert_eq!(download().await.bytes().await.unwrap(), [7; 3][..]);

    let kept = message.attachments[0].id.to_string();
    for (payload, new, expected) in [
        (json!({}), "b.png", vec!["a.png", "b.png"]),
        (
            json!({"attachments": [{"id": kept}, {"id": 0}]}),
            "c.png",
            vec!["a.png", "c.png"],
        ),
        (json!({"attachments": []}), "d.png", vec![]),
    ] {
        let edit = rig
            .request("PATCH", &message_path(&message))
            .multipart(form(payload, &[(new, 1)]));
        let files = rig.stored(&rig.expect_success(edit).await).attachments;
        assert_eq!(
            files.iter().map(|it| &it.filename).collect::<Vec<_>>(),
            expected
        );
    }
    assert_eq!(download().await.status(), 404);
}

#[tokio::test]
async fn only_allowed_mentions_ping() {
    let rig = Rig::start().await;
    let content = format!("<@{ANN}> <@!{BO}> <@{ANN}> <@&{VIP}> @everyone");
    for (allowed, users, crowd) in [
        (Value::Null, vec![ANN, BO], true),
        (json!({"parse": []}), vec![], false),
        (
            json!({"users": [BO.to_string(), CY.to_string()]}),
            vec![BO],
            false,
        ),
        (json!({"roles": [VIP.to_string()]}), vec![], true),
        (json!({"parse": ["everyone"]}), vec![], true),
    ] {
        let message = rig
            .post(
                GENERAL,
                json!({"content": content, "allowed_mentions": allowed}),
            )
            .await;
        assert_eq!((message.pinged, message.pinged_everyone), (users, crowd));
    }
    let sent = rig.ping();
    rig.answer(&sent, 4, says(&content)).await;
    let edit = rig
        .accepts("PATCH", &original_path(&sent), says(&format!("<@{CY}>")))
        .await;
    let message = rig.stored(&edit);
    assert_eq!(
        (message.pinged, message.pinged_everyone),
        (vec![ANN, BO], false)
    );
}

#[tokio::test]
async fn only_listing_members_needs_the_intent() {
    let rig = Rig::start().await;
    let one = format!("/guilds/{GUILD}/members/{CY}");
    let page = format!("/guilds/{GUILD}/members?limit=1&after={BO}");
    let cy = rig.accepts("GET", &one, Value::Null).await;
    rig.refuses("GET", &page, Value::Null, (403, 50001)).await;
    rig.discord.grant_members_intent(true);
    assert_eq!(rig.accepts("GET", &page, Value::Null).await, json!([cy]));
    rig.discord.remove_member(CY);
    rig.refuses("GET", &one, Value::Null, (404, 10007)).await;
}

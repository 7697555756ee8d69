//! Members' messages, their reactions and votes, and message commands.

use super::*;

#[tokio::test]
async fn a_members_message_is_not_the_bots_to_read_or_change() {
    let rig = Rig::start().await;
    let file = rig.discord.upload("a.txt", "a");
    let message = rig.ann().post("secret", &[file]).unwrap();
    rig.ann().react(message.id, "🎉").unwrap();
    let path = format!("{}/{}", messages_path(GENERAL), message.id);
    let fetched = rig.expect_success(rig.request("GET", &path)).await;
    assert_eq!(rig.stored(&fetched).content, "secret");
    assert_eq!(fetched["content"], "");
    assert_eq!(fetched["attachments"], json!([]));
    assert_eq!(fetched["reactions"][0]["count"], 1);
    rig.refuses("PATCH", &path, says("b"), (403, 50005)).await;
    let deletion = rig.request("DELETE", &path);
    rig.expect_refusal(deletion, (403, 50013)).await;
}

#[tokio::test]
async fn reactors_and_voters_come_in_pages_and_need_the_history() {
    let rig = Rig::start().await;
    let poll = rig.ann().post_poll("In?", &["Yes"]).unwrap().id;
    let fans = Vec::from_iter((0..30).map(|_| rig.discord.add_member("Fan")));
    for &fan in &fans {
        let fan = rig.discord.member(fan, GENERAL);
        fan.react(poll, "a:1").and(fan.vote(poll, 1)).unwrap();
    }
    assert!(rig.discord.member(BOT, GENERAL).vote(poll, 1).is_err());
    let reactions = format!("{}/{poll}/reactions", messages_path(GENERAL));
    let reactors = format!("{reactions}/a:1");
    let voters = format!("/channels/{GENERAL}/polls/{poll}/answers/1");
    let get = |path: String| rig.request("GET", &path);
    let count = async |path, pointer| {
        let page = rig.expect_success(get(path)).await;
        page.pointer(pointer).unwrap().as_array().unwrap().len()
    };
    assert_eq!(count(format!("{reactors}?type=1"), "").await, 0);
    for (path, pointer) in [(&reactors, ""), (&voters, "/users")] {
        assert_eq!(count(path.clone(), pointer).await, 25);
        let rest = format!("{path}?after={}", fans[24]);
        assert_eq!(count(rest, pointer).await, 5);
        let too_many = get(format!("{path}?limit=101"));
        rig.expect_refusal(too_many, (400, 50035)).await;
    }
    let no_emoji = get(format!("{reactions}/tada"));
    rig.expect_refusal(no_emoji, (400, 10014)).await;
    let granted = serenity::all::Permissions::VIEW_CHANNEL;
    rig.discord.set_bot_permissions(GENERAL, granted.bits());
    for path in [reactors, voters] {
        rig.expect_refusal(get(path), (403, 50001)).await;
    }
}

#[tokio::test]
async fn a_message_command_has_only_a_name_and_cannot_be_typed() {
    let rig = Rig::start().await;
    let described = json!([{"type": 3, "name": "Look", "description": "d"}]);
    let many = (0..16).map(|it| json!({"type": 3, "name": format!("Look {it}")}));
    for list in [described, many.collect()] {
        rig.refuses("PUT", &commands_path(), list, (400, 50035))
            .await;
    }
    let list = json!([{"type": 3, "name": "Look"}]);
    rig.accepts("PUT", &commands_path(), list).await;
    let message = rig.ann().post("a", &[]).unwrap();
    assert!(rig.ann().command("Look", json!({})).is_err());
    assert!(rig.ann().message_command("Look", message.id).is_ok());
}

//! Members whom serenity cannot parse.

use serenity::all::{Event, GatewayEvent, GatewayIntents, User};

use super::*;

/// Either decoration alone must be too much for serenity, and nothing else may be.
fn assert_odd(user: &Value) {
    let parses_without = |keys: &[&str]| {
        let mut user = user.as_object().unwrap().clone();
        user.retain(|key, _| !keys.contains(&key.as_str()));
        serde_json::from_value::<User>(user.into()).is_ok()
    };
    assert!(!parses_without(&["collectibles"]), "{user}");
    assert!(!parses_without(&["avatar_decoration_data"]), "{user}");
    assert!(parses_without(&["collectibles", "avatar_decoration_data"]));
}

async fn unknown_event(socket: &mut Socket) -> Value {
    let frame = socket.next().await.unwrap();
    let parsed = serde_json::from_value(frame.clone()).unwrap();
    assert!(matches!(
        parsed,
        GatewayEvent::Dispatch(_, Event::Unknown(_))
    ));
    frame["d"].clone()
}

#[tokio::test]
async fn an_odd_profile_shows_wherever_its_member_does() {
    let rig = Rig::start().await;
    rig.discord.give_odd_profile(ANN);
    let mut socket = Socket::identify(&rig, 0, GatewayIntents::non_privileged()).await;
    socket.event("READY").await;
    assert_odd(&unknown_event(&mut socket).await["members"][0]["user"]);

    let sent = rig.ping();
    assert_odd(&unknown_event(&mut socket).await["member"]["user"]);
    rig.answer(&sent, 4, says("a")).await;
    let message = rig.accepts("GET", &original_path(&sent), Value::Null).await;
    assert_odd(&message["interaction_metadata"]["user"]);

    let bo = rig.discord.member(BO, GENERAL);
    bo.command("ping", json!({})).unwrap();
    socket.event("INTERACTION_CREATE").await;
    bo.command("coins give", json!({"amount": 1, "member": ANN}))
        .unwrap();
    assert_odd(&unknown_event(&mut socket).await["data"]["resolved"]["users"][ANN.to_string()]);

    rig.discord.set_voice(ANN, None);
    assert_odd(&unknown_event(&mut socket).await["member"]["user"]);
    rig.discord.grant_members_intent(true);
    let members = format!("/guilds/{GUILD}/members");
    assert_odd(&rig.accepts("GET", &members, Value::Null).await[0]["user"]);
}

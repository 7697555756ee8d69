//! Each size is accepted at its limit and refused just past it.

use super::*;

const INVALID: (u16, u32) = (400, 50035);

/// The field that a refusal names, the limit, and a body of a given size.
type Limit = (&'static str, usize, fn(usize) -> Value);

/// Letters of two bytes, since the limits count characters.
fn letters(count: usize) -> String {
    "é".repeat(count)
}

fn many(count: usize, item: impl Fn(String) -> Value) -> Vec<Value> {
    (0..count).map(|n| item(format!("n{n}"))).collect()
}

fn with(mut base: Value, key: &str, value: impl Into<Value>) -> Value {
    base[key] = value.into();
    base
}

fn embed(embed: Value) -> Value {
    json!({"embeds": [embed]})
}

fn in_a_row(controls: impl IntoIterator<Item = Value>) -> Value {
    json!({"components": [row(controls)]})
}

fn menu(options: usize) -> Value {
    json!({"type": 3, "custom_id": "menu", "options": many(options, |it| json!({"label": it, "value": it}))})
}

fn command(name: &str) -> Value {
    json!({"name": name, "description": "d"})
}

fn option(name: &str, kind: u8) -> Value {
    with(command(name), "type", kind)
}

fn taking(options: Vec<Value>) -> Value {
    json!([with(command("c"), "options", options)])
}

fn choices(count: usize) -> Vec<Value> {
    many(count, |name| json!({"name": name, "value": letters(100)}))
}

impl Rig {
    async fn refuses_field(&self, method: &str, path: &str, field: &str, body: Value) {
        let refusal = self.refuses(method, path, body, INVALID).await;
        assert!(
            refusal.detail.starts_with(&format!("{field}:")),
            "{field}: {refusal:?}"
        );
    }

    async fn holds_limits(&self, method: &str, path: &str, limits: &[Limit]) {
        for (field, most, body) in limits {
            self.accepts(method, path, body(*most)).await;
            self.refuses_field(method, path, field, body(most + 1))
                .await;
        }
    }
}

#[tokio::test]
async fn message_sizes() {
    let limits: &[Limit] = &[
        ("content", 2000, |n| says(&letters(n))),
        ("nonce", 25, |n| with(says("a"), "nonce", letters(n))),
        (
            "embeds",
            10,
            |n| json!({"embeds": many(n, |it| json!({"title": it}))}),
        ),
        (
            "embeds",
            6000,
            |n| json!({"embeds": [{"description": letters(3000)}, {"description": letters(n - 3000)}]}),
        ),
        ("title", 256, |n| embed(json!({"title": letters(n)}))),
        ("description", 4096, |n| {
            embed(json!({"description": letters(n)}))
        }),
        ("text", 2048, |n| {
            embed(json!({"footer": {"text": letters(n)}}))
        }),
        ("name", 256, |n| {
            embed(json!({"author": {"name": letters(n)}}))
        }),
        ("fields", 25, |n| {
            embed(json!({"fields": many(n, |it| json!({"name": it, "value": it}))}))
        }),
        ("name", 256, |n| {
            embed(json!({"fields": [{"name": letters(n), "value": "v"}]}))
        }),
        ("value", 1024, |n| {
            embed(json!({"fields": [{"name": "n", "value": letters(n)}]}))
        }),
        (
            "components",
            5,
            |n| json!({"components": many(n, |it| row([button(&it)]))}),
        ),
        ("components", 5, |n| in_a_row(many(n, |it| button(&it)))),
        ("custom_id", 100, |n| in_a_row([button(&letters(n))])),
        ("label", 80, |n| {
            in_a_row([with(button("a"), "label", letters(n))])
        }),
        ("options", 25, |n| in_a_row([menu(n)])),
        ("placeholder", 150, |n| {
            in_a_row([with(menu(1), "placeholder", letters(n))])
        }),
        ("options", 3, |n| in_a_row([with(menu(3), "max_values", n)])),
    ];
    Rig::start()
        .await
        .holds_limits("POST", &messages_path(GENERAL), limits)
        .await;
}

#[tokio::test]
async fn malformed_messages() {
    let (rig, path) = (Rig::start().await, messages_path(GENERAL));
    let conflict = json!({"parse": ["users"], "users": [ANN.to_string()]});
    for (field, body) in [
        (
            "custom_id",
            json!({"components": [row([button("a")]), row([button("a")])]}),
        ),
        ("custom_id", in_a_row([button("")])),
        ("components", in_a_row([button("a"), menu(1)])),
        ("components", in_a_row([])),
        ("label", in_a_row([with(button("a"), "label", "")])),
        (
            "emoji",
            in_a_row([with(button("a"), "emoji", json!({"name": "bomb"}))]),
        ),
        ("url", in_a_row([with(button("a"), "style", 5)])),
        ("embeds", embed(json!({}))),
        (
            "embeds",
            embed(json!({"image": {"url": "attachment://absent.png"}})),
        ),
        (
            "attachments",
            json!({"content": "a", "attachments": [{"id": 0}]}),
        ),
        (
            "allowed_mentions",
            with(says("a"), "allowed_mentions", conflict),
        ),
    ] {
        rig.refuses_field("POST", &path, field, body).await;
    }
    rig.refuses("POST", &path, says(" \n"), (400, 50006)).await;
    assert_eq!(rig.discord.messages(GENERAL), []);
}

#[tokio::test]
async fn file_sizes() {
    const MIB: usize = 1 << 20;
    let rig = Rig::start().await;
    let upload = |files| {
        rig.request("POST", &messages_path(GENERAL))
            .multipart(form(json!({}), files))
    };
    rig.expect_success(upload(&[("a", 10 * MIB)])).await;
    rig.expect_refusal(upload(&[("a", 10 * MIB + 1)]), (413, 40005))
        .await;
    rig.expect_refusal(upload(&[("a", 9 * MIB); 3]), (413, 40005))
        .await;
    rig.expect_success(upload(&[("a", 1); 10])).await;
    rig.expect_refusal(upload(&[("a", 1); 11]), (400, 30015))
        .await;
}

#[tokio::test]
async fn command_sizes() {
    let limits: &[Limit] = &[
        ("commands", 100, |n| many(n, |it| command(&it)).into()),
        ("name", 32, |n| json!([command(&letters(n))])),
        ("description", 100, |n| {
            json!([with(command("c"), "description", letters(n))])
        }),
        ("options", 25, |n| taking(many(n, |it| option(&it, 3)))),
        ("choices", 25, |n| {
            taking(vec![with(option("o", 3), "choices", choices(n))])
        }),
        ("max_length", 6000, |n| {
            taking(vec![with(option("o", 3), "max_length", n)])
        }),
        ("max_value", (1 << 53) - 1, |n| {
            taking(vec![with(option("o", 4), "max_value", n)])
        }),
        // Each of these options adds about 2,570 to the 8,000 characters of a command.
        ("c", 3, |n| {
            taking(many(n, |it| with(option(&it, 3), "choices", choices(25))))
        }),
    ];
    Rig::start()
        .await
        .holds_limits("PUT", &commands_path(), limits)
        .await;
}

#[tokio::test]
async fn malformed_commands_leave_the_old_ones() {
    let rig = Rig::start().await;
    let before = rig.discord.commands();
    let suggesting = with(option("o", 3), "autocomplete", true);
    for (field, body) in [
        ("name", json!([command("Mines")])),
        ("name", json!([command("two words")])),
        ("name", json!([command("c"), command("c")])),
        (
            "description",
            json!([with(command("c"), "description", "")]),
        ),
        (
            "options",
            taking(vec![option("a", 3), with(option("b", 3), "required", true)]),
        ),
        ("options", taking(vec![option("a", 1), option("b", 3)])),
        (
            "options",
            taking(vec![with(option("a", 1), "options", vec![option("b", 1)])]),
        ),
        (
            "autocomplete",
            taking(vec![with(suggesting, "choices", choices(1))]),
        ),
    ] {
        rig.refuses_field("PUT", &commands_path(), field, body)
            .await;
    }
    assert_eq!(
        rig.accepts("GET", &commands_path(), Value::Null).await,
        json!(before)
    );
}

#[tokio::test]
async fn modal_and_suggestion_sizes() {
    let limits: [Limit; 3] = [
        ("components", 5, |n| json!({"type": 9, "data": modal(n)})),
        (
            "title",
            45,
            |n| json!({"type": 9, "data": with(modal(1), "title", letters(n))}),
        ),
        (
            "choices",
            25,
            |n| json!({"type": 8, "data": {"choices": choices(n)}}),
        ),
    ];
    let rig = Rig::start().await;
    for (field, most, body) in limits {
        let sent = match field {
            "choices" => rig
                .ann()
                .autocomplete("coins give", json!({}), "note")
                .unwrap(),
            _ => rig.ping(),
        };
        rig.refuses_field("POST", &callback_path(&sent), field, body(most + 1))
            .await;
        rig.accepts("POST", &callback_path(&sent), body(most)).await;
    }
}

#[tokio::test]
async fn an_id_must_be_a_string() {
    let rig = Rig::start().await;
    let post = rig.request("POST", &messages_path(GAMES));
    let post = post.multipart(form(says("a"), &[("a.png", 1)]));
    let earlier = rig.stored(&rig.expect_success(post).await);
    let defaults: fn(Value) -> Value = |id| {
        let values = json!([{"id": id, "type": "channel"}]);
        in_a_row([json!({"type": 8, "custom_id": "menu", "default_values": values})])
    };
    let (new, edit) = (
        ("POST", messages_path(GENERAL)),
        ("PATCH", message_path(&earlier)),
    );
    for ((method, path), field, id, body) in [
        (&edit, "default_values", GAMES, defaults),
        (&edit, "emoji", 1, |id| {
            in_a_row([with(button("a"), "emoji", json!({"id": id}))])
        }),
        (
            &edit,
            "attachments",
            earlier.attachments[0].id,
            |id| json!({"attachments": [{"id": id}]}),
        ),
        (&new, "allowed_mentions", BO, |id| {
            with(says("a"), "allowed_mentions", json!({"users": [id]}))
        }),
        (&new, "message_reference", earlier.id, |id| {
            let reference = json!({"message_id": id, "fail_if_not_exists": false});
            with(says("a"), "message_reference", reference)
        }),
    ] {
        rig.refuses_field(method, path, field, body(id.into()))
            .await;
        rig.accepts(method, path, body(id.to_string().into())).await;
    }
}

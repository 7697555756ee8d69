//! A press comes with the whole of its message, of which the bot reads only the id and the flags.
//!
//! serenity builds each button several times over, on the one task that reads a shard. For a board
//! of mines that took longer than playing the click, so a crowd waited there until it was too late.

use serde::Deserialize;
use serde_json::value::RawValue;

const BUTTON: u8 = 2;

#[derive(Deserialize)]
struct Frame<'a> {
    #[serde(borrow)]
    d: Click<'a>,
}

#[derive(Deserialize)]
struct Click<'a> {
    data: Control,
    #[serde(borrow)]
    message: Shown<'a>,
}

#[derive(Deserialize)]
struct Control {
    component_type: u8,
}

#[derive(Deserialize)]
struct Shown<'a> {
    #[serde(borrow)]
    referenced_message: Option<&'a RawValue>,
    #[serde(borrow)]
    interaction_metadata: Option<&'a RawValue>,
    #[serde(borrow)]
    components: &'a RawValue,
    #[serde(borrow)]
    embeds: &'a RawValue,
}

/// An interaction's `frame` without what its message shows. None unless it is a press: a menu's
/// handler compares the choice with what was shown.
pub(super) fn lightened(frame: &str) -> Option<String> {
    let Click { data, message } = serde_json::from_str::<Frame<'_>>(frame).ok()?.d;
    if data.component_type != BUTTON {
        return None;
    }
    let mut unread = vec![(message.components, "[]"), (message.embeds, "[]")];
    let origins = [message.referenced_message, message.interaction_metadata];
    unread.extend(origins.into_iter().flatten().map(|it| (it, "null")));
    // Each part is borrowed from the frame, so its address says where it is.
    let start_of = |part: &RawValue| part.get().as_ptr().addr() - frame.as_ptr().addr();
    unread.sort_by_key(|&(part, _)| start_of(part));
    let (mut lighter, mut read) = (String::with_capacity(frame.len()), 0);
    for (part, nothing) in unread {
        lighter.extend([&frame[read..start_of(part)], nothing]);
        read = start_of(part) + part.get().len();
    }
    Some(lighter + &frame[read..])
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::lightened;

    fn click(component_type: u8) -> Value {
        let rows = json!([{"type": 1, "components": [{"type": 2, "label": "]"}]}]);
        json!({
            "data": {"component_type": component_type, "custom_id": rows.to_string()},
            "message": {
                "id": "7", "flags": 64, "components": rows, "embeds": [{"title": "Mines"}],
                "referenced_message": {"components": rows},
            },
        })
    }

    fn lighter(interaction: &Value) -> Option<Value> {
        let frame = lightened(&json!({"op": 0, "d": interaction}).to_string())?;
        Some(serde_json::from_str::<Value>(&frame).unwrap()["d"].take())
    }

    #[test]
    fn a_press_loses_what_its_message_shows_and_nothing_else() {
        let mut expected = click(2);
        expected["message"] = json!({
            "id": "7", "flags": 64, "components": [], "embeds": [], "referenced_message": null,
        });
        assert_eq!(lighter(&click(2)), Some(expected));
    }

    #[test]
    fn a_menu_and_a_command_stay_whole() {
        assert_eq!(lighter(&click(3)), None);
        assert_eq!(lighter(&json!({"data": {"name": "mines"}})), None);
    }
}

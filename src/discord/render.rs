//! Cards and forms as Discord takes them, and every limit on their size.
//!
//! What is too long is shortened here, so that no message is refused for its size. Features give
//! long lists pages or a file, so a cut in a card's words or rows is a slip, and is logged.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use poise::serenity_prelude::{AutocompleteChoice, CreateAutocompleteResponse};
use serde::Serialize;
use serde_json::{Value, json};

use super::card::{Crowd, Row};
use super::controls::Offers;
use super::{Audience, Button, Card, ChannelKinds, Choice, Emoji, Form, Input, Menu};
use crate::text;

/// A message's flag.
pub(super) const PRIVATE: u32 = 1 << 6;

const TEXT: usize = 2000;
const TITLE: usize = 256;
const SECTIONS: usize = 25;
const SECTION: usize = 1024;
const WHOLE_BOX: usize = 6000;
const FILES: usize = 10;
const ALT_TEXT: usize = 1024;
const PINGS: usize = 100;
const ROWS: usize = 5;
const BUTTONS_A_ROW: usize = 5;
const BUTTON_LABEL: usize = 80;
const CUSTOM_ID: usize = 100;
const PLACEHOLDER: usize = 150;
const CHOICE: usize = 100;
const FORM_LABEL: usize = 45;
const NONCE: usize = 25;
/// The most that a box's body holds.
pub const BODY: usize = 4096;
/// The most choices that a menu can offer, or that can be suggested.
pub const MENU_SIZE: usize = 25;
/// The most that a form's box holds. Discord cuts a longer paste without a word.
pub const LONGEST_INPUT: usize = 4000;

/// Empty parts are sent too, so an edit leaves nothing of the old message behind, and nobody is
/// pinged who was not named for it.
#[derive(Serialize)]
pub(super) struct Message<'a> {
    content: Cow<'a, str>,
    embeds: Vec<Value>,
    components: Vec<ActionRow<'a>>,
    attachments: Vec<Value>,
    allowed_mentions: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
    #[serde(flatten)]
    nonce: Option<Value>,
}

#[derive(Serialize)]
struct ActionRow<'a> {
    r#type: u8,
    components: Vec<Control<'a>>,
}

/// Buttons are most of what is ever sent, so they are written without a `Value` in between.
#[derive(Serialize)]
#[serde(untagged)]
enum Control<'a> {
    Button {
        r#type: u8,
        style: u8,
        custom_id: &'a str,
        label: Cow<'a, str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        emoji: Option<&'a Emoji>,
        disabled: bool,
    },
    Other(Value),
}

impl Message<'_> {
    pub fn addressed_to(mut self, audience: Audience) -> Self {
        self.flags = (audience == Audience::Member).then_some(PRIVATE);
        self
    }

    pub fn once(mut self, nonce: &str) -> Self {
        self.nonce = Some(json!({"nonce": format!("{nonce:.NONCE$}"), "enforce_nonce": true}));
        self
    }
}

pub(super) fn message(card: &Card) -> Message<'_> {
    let tag = card.tag.as_ref().map(|tag| format!("№ {tag}"));
    let content = match tag.as_ref().filter(|_| card.tone.is_none()) {
        Some(tag) => {
            let room = TEXT - text::width(tag) - "\n-# ".len();
            format!("{}\n-# {tag}", prose(&card.text, room)).into()
        }
        None => prose(&card.text, TEXT),
    };
    let files = first(&card.files, FILES)
        .iter()
        .enumerate()
        .map(|(id, file)| {
            let alt_text = file.alt_text.as_ref().map(|it| label(it, ALT_TEXT));
            json!({"id": id, "filename": file.name, "description": alt_text})
        });
    let mut allowed_mentions = json!({"parse": [], "users": first(&card.pings, PINGS)});
    match card.crowd {
        Some(Crowd::Role(role)) => allowed_mentions["roles"] = json!([role]),
        Some(Crowd::Everyone) => allowed_mentions["parse"] = json!(["everyone"]),
        None => {}
    }
    Message {
        content,
        embeds: Vec::from_iter(embed(card, tag)),
        components: first(&card.rows, ROWS).iter().map(row).collect(),
        attachments: files.collect(),
        allowed_mentions,
        flags: None,
        nonce: None,
    }
}

fn embed(card: &Card, tag: Option<String>) -> Option<Value> {
    let mut embed = json!({"color": card.tone?.0});
    let mut room = WHOLE_BOX - tag.as_deref().map_or(0, text::width);
    let mut spend = |words: Cow<'_, str>| {
        let words = prose(&words, room).into_owned();
        room = room.saturating_sub(text::width(&words));
        words
    };
    let title = spend(label(&card.title, TITLE));
    let body = spend(prose(&card.body, BODY));
    for (key, words) in [("title", title), ("description", body)] {
        if !words.is_empty() {
            embed[key] = words.into();
        }
    }
    let sections = first(&card.sections, SECTIONS)
        .iter()
        .filter_map(|(heading, words)| {
            let (name, value) = (spend(label(heading, TITLE)), spend(prose(words, SECTION)));
            (!value.is_empty()).then(|| json!({"name": name, "value": value}))
        });
    if let fields @ [_, ..] = &Vec::from_iter(sections)[..] {
        embed["fields"] = fields.into();
    }
    if let Some(name) = &card.picture {
        embed["image"] = json!({"url": format!("attachment://{name}")});
    }
    if let Some(tag) = tag {
        embed["footer"] = json!({"text": tag});
    }
    Some(embed)
}

fn row(row: &Row) -> ActionRow<'_> {
    let components = match row {
        Row::Buttons(buttons) => first(buttons, BUTTONS_A_ROW).iter().map(button).collect(),
        Row::Menu(it) => vec![Control::Other(menu(it))],
    };
    ActionRow {
        r#type: 1,
        components,
    }
}

fn button(button: &Button) -> Control<'_> {
    Control::Button {
        r#type: 2,
        style: button.style as u8,
        custom_id: custom_id(&button.id),
        label: label(&button.label, BUTTON_LABEL),
        emoji: button.emoji.as_ref(),
        disabled: button.disabled,
    }
}

fn menu(menu: &Menu) -> Value {
    // An id is a string, since JavaScript would round the number.
    let chosen = |kind, id: String| json!({"id": id, "type": kind});
    let (mut json, offered) = match &menu.offers {
        Offers::Choices(choices) => {
            let options = Vec::from_iter(choices.iter().take(MENU_SIZE).map(choice));
            (json!({"type": 3, "options": options}), options.len())
        }
        Offers::Members => (json!({"type": 5}), MENU_SIZE),
        Offers::Roles(ids) => {
            let ids = Vec::from_iter(
                first(ids, MENU_SIZE)
                    .iter()
                    .map(|&id| chosen("role", id.into())),
            );
            (json!({"type": 6, "default_values": ids}), MENU_SIZE)
        }
        Offers::Channels(kinds, ids) => {
            let ids = Vec::from_iter(
                first(ids, MENU_SIZE)
                    .iter()
                    .map(|&id| chosen("channel", id.into())),
            );
            let kinds: &[u8] = match kinds {
                ChannelKinds::Text => &[0, 5],
                ChannelKinds::AnyWithChat => &[0, 5, 2, 15],
            };
            let json = json!({"type": 8, "channel_types": kinds, "default_values": ids});
            (json, MENU_SIZE)
        }
    };
    json["custom_id"] = custom_id(&menu.id).into();
    json["placeholder"] = label(&menu.placeholder, PLACEHOLDER).into();
    json["min_values"] = (*menu.picks.start()).into();
    json["max_values"] = offered.min(*menu.picks.end()).into();
    json
}

fn choice(choice: &Choice) -> Value {
    json!({
        "label": label(&choice.label, CHOICE),
        "value": custom_id(&choice.value),
        "description": choice.meaning.as_ref().map(|it| label(it, CHOICE)),
        "default": choice.chosen,
    })
}

pub(super) fn form(form: &Form) -> Value {
    let rows = first(&form.inputs, ROWS).iter();
    json!({
        "custom_id": custom_id(&form.id),
        "title": label(&form.title, FORM_LABEL),
        "components": Vec::from_iter(rows.map(|it| json!({"type": 1, "components": [input(it)]}))),
    })
}

fn input(input: &Input) -> Value {
    let longest = input.longest.min(LONGEST_INPUT);
    let mut json = json!({
        "type": 4,
        "custom_id": input.name,
        "style": if input.has_lines { 2 } else { 1 },
        "label": label(&input.label, FORM_LABEL),
        "max_length": longest,
        "required": input.required,
    });
    if let Some(hint) = &input.hint {
        json["placeholder"] = label(hint, CHOICE).into();
    }
    // Part of a text would be submitted as if it were all, so one that is too long is left out.
    if (1..=longest).contains(&input.value.chars().count()) {
        json["value"] = input.value.as_str().into();
    }
    json
}

/// Labels and values to suggest while an option is typed. A value that is too long is left out.
pub fn suggestions(
    found: impl IntoIterator<Item = (String, String)>,
) -> CreateAutocompleteResponse {
    let fitting = found
        .into_iter()
        .filter(|(_, value)| text::width(value) <= CHOICE);
    let choices = fitting.map(|(name, value)| AutocompleteChoice::new(label(&name, CHOICE), value));
    CreateAutocompleteResponse::new().set_choices(choices.take(MENU_SIZE).collect())
}

/// For names and titles, which members can make as long as they like.
fn label(words: &str, limit: usize) -> Cow<'_, str> {
    match limit {
        _ if words.len() <= limit => words.into(),
        0 => "".into(),
        _ => text::shorten(words, limit).into(),
    }
}

fn prose(words: &str, limit: usize) -> Cow<'_, str> {
    let fitted = label(words, limit);
    if fitted != words {
        tracing::warn!(limit, "a message's words were cut to fit Discord");
    }
    fitted
}

fn first<T>(items: &[T], most: usize) -> &[T] {
    if items.len() > most {
        tracing::warn!(most, "parts of a message were left out to fit Discord");
    }
    &items[..items.len().min(most)]
}

/// An id cannot be cut, and is never made of a member's text.
fn custom_id(id: &str) -> &str {
    debug_assert!(id.len() <= CUSTOM_ID, "{id} is too long for an id");
    id
}

impl Card {
    /// The same for two cards that Discord would show alike, apart from their files' bytes.
    pub fn fingerprint(&self) -> i64 {
        let mut hasher = DefaultHasher::new();
        let rendered = serde_json::to_vec(&message(self));
        rendered.expect("a message is plain data").hash(&mut hasher);
        hasher.finish().cast_signed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::{CustomId, File};
    use crate::ids::MemberId;

    impl CustomId for usize {
        fn custom_id(&self) -> String {
            self.to_string()
        }
    }

    fn width(json: &Value) -> usize {
        text::width(json.as_str().unwrap())
    }

    fn count(json: &Value) -> usize {
        json.as_array().unwrap().len()
    }

    #[test]
    fn a_card_that_is_too_large_in_every_way_is_made_to_fit() {
        let long = "x".repeat(7000);
        let choices = (0..30).map(|value| Choice::new(&long, value).meaning(&long));
        let mut card = Card::titled(&long)
            .with_text(&long)
            .body(&long)
            .tagged("abc")
            .pinging((1..200).map(MemberId).collect())
            .menu(Menu::of(&long, 0, choices).several(0));
        for _ in 0..30 {
            card = card
                .section(&long, &long)
                .buttons((0..9).map(|id| Button::new(&long, id)))
                .file(File::new("a.txt", Vec::new()).described(&long));
        }
        let json = json!(message(&card));
        let (embed, rows) = (&json["embeds"][0], &json["components"]);
        let (menu, buttons) = (&rows[0]["components"][0], &rows[1]["components"]);
        let widths = [
            &json["content"],
            &embed["title"],
            &embed["description"],
            &embed["fields"][0]["value"],
            &menu["placeholder"],
            &menu["options"][0]["label"],
            &buttons[0]["label"],
            &json["attachments"][0]["description"],
        ];
        assert_eq!(
            widths.map(width),
            [2000, 256, 4096, 1024, 150, 100, 80, 1024]
        );
        let users = &json["allowed_mentions"]["users"];
        let lists = [rows, buttons, &menu["options"], &json["attachments"], users];
        assert_eq!(lists.map(count), [5, 5, 25, 10, 100]);
        assert_eq!(menu["max_values"], 25);
        let fields = embed["fields"].as_array().unwrap().iter();
        let fields: usize = fields
            .map(|it| width(&it["name"]) + width(&it["value"]))
            .sum();
        assert_eq!(256 + 4096 + fields + width(&embed["footer"]["text"]), 6000);
    }

    #[test]
    fn a_tag_outlasts_a_cut() {
        let json = json!(message(&Card::text("x".repeat(3000)).tagged("abc")));
        assert_eq!(width(&json["content"]), 2000);
        assert!(json["content"].as_str().unwrap().ends_with("abc"));
    }

    #[test]
    fn a_form_is_made_to_fit_but_never_shows_part_of_a_value() {
        let long = "x".repeat(200);
        let input = Input::new(&long, "a", 100).hint(&long).value(&long);
        let json = form(&Form::new(&long, 0, vec![input; 6]));
        let input = &json["components"][0]["components"][0];
        let widths = [&json["title"], &input["label"], &input["placeholder"]].map(width);
        assert_eq!((widths, count(&json["components"])), ([45, 45, 100], 5));
        assert!(input["value"].is_null());
    }
}

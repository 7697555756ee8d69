//! Limits on buttons, menus and modals.

use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    ApiError, Checked, count, items, list, number, optional_snowflake, require, snowflake, string,
    text, unique, within,
};

const ROW: u64 = 1;
pub const BUTTON: u64 = 2;
pub const STRING_MENU: u64 = 3;
const TEXT_INPUT: u64 = 4;
const LINK_STYLE: usize = 5;

pub(super) fn check_rows(rows: &[Value]) -> Checked {
    for row in rows {
        require(row["type"] == ROW, "components", "must be action rows")?;
        let controls = list(row, "components", 1..=5)?;
        for control in controls {
            match number(&control["type"]) {
                BUTTON => check_button(control)?,
                STRING_MENU | 5..=8 => {
                    require(
                        controls.len() == 1,
                        "components",
                        "a menu needs a row to itself",
                    )?;
                    check_menu(control)?;
                }
                _ => return Err(ApiError::invalid("type", "must be a button or a menu")),
            }
        }
    }
    unique_ids(rows)
}

fn unique_ids(rows: &[Value]) -> Checked {
    unique(
        rows.iter().flat_map(|row| items(&row["components"])),
        "custom_id",
    )
}

fn check_button(button: &Value) -> Checked {
    let label = string(button, "label", 0..=80)?;
    require(
        !label.trim().is_empty() || !button["emoji"].is_null(),
        "label",
        "a button needs a label or an emoji",
    )?;
    check_emoji(&button["emoji"])?;
    if count(button, "style", 0, 1..=LINK_STYLE)? == LINK_STYLE {
        string(button, "url", 1..=512)?;
        require(
            button["custom_id"].is_null(),
            "custom_id",
            "a link cannot have one",
        )
    } else {
        string(button, "custom_id", 1..=100)?;
        require(button["url"].is_null(), "url", "only a link can have one")
    }
}

/// Catches text in place of an emoji. It does not know Unicode's list of emoji.
fn check_emoji(emoji: &Value) -> Checked {
    let name = text(&emoji["name"]);
    let one_symbol = name.graphemes(true).count() == 1 && !name.is_ascii();
    let is_custom = optional_snowflake("emoji", &emoji["id"])?.is_some();
    require(
        emoji.is_null() || is_custom || one_symbol,
        "emoji",
        "is not an emoji",
    )
}

fn check_menu(menu: &Value) -> Checked {
    string(menu, "custom_id", 1..=100)?;
    string(menu, "placeholder", 0..=150)?;
    let most = count(menu, "max_values", 1, 1..=25)?;
    count(menu, "min_values", 1, 0..=most)?;
    if menu["type"] != STRING_MENU {
        return list(menu, "default_values", 0..=most)?
            .iter()
            .try_for_each(|value| snowflake("default_values", &value["id"]).map(drop));
    }
    let options = list(menu, "options", most..=25)?;
    for option in options {
        string(option, "label", 1..=100)?;
        string(option, "value", 1..=100)?;
        string(option, "description", 0..=100)?;
        check_emoji(&option["emoji"])?;
    }
    let defaults = options
        .iter()
        .filter(|option| option["default"] == true)
        .count();
    within("options", "the number of defaults", defaults, 0..=most)?;
    unique(options, "value")
}

pub fn check_modal(modal: &Value) -> Checked {
    string(modal, "title", 1..=45)?;
    string(modal, "custom_id", 1..=100)?;
    let rows = list(modal, "components", 1..=5)?;
    for row in rows {
        require(row["type"] == ROW, "components", "must be action rows")?;
        list(row, "components", 1..=1)?
            .iter()
            .try_for_each(check_input)?;
    }
    unique_ids(rows)
}

fn check_input(input: &Value) -> Checked {
    require(input["type"] == TEXT_INPUT, "type", "must be a text input")?;
    require(
        input["disabled"] != true,
        "disabled",
        "an input cannot be disabled",
    )?;
    string(input, "custom_id", 1..=100)?;
    string(input, "label", 1..=45)?;
    string(input, "placeholder", 0..=100)?;
    count(input, "style", 0, 1..=2)?;
    let most = count(input, "max_length", 4000, 1..=4000)?;
    let least = count(input, "min_length", 0, 0..=most)?;
    if !input["value"].is_null() {
        string(input, "value", least..=most)?;
    }
    Ok(())
}

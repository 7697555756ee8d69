//! Limits on commands and their suggestions.

use serde_json::Value;

use super::{
    ApiError, Checked, LARGEST_INTEGER, count, items, list, number, require, string, text, unique,
    within,
};
use option_type::*;

pub const SLASH_COMMAND: u64 = 1;
pub const MESSAGE_COMMAND: u64 = 3;

pub mod option_type {
    pub const SUBCOMMAND: u64 = 1;
    pub const GROUP: u64 = 2;
    pub const STRING: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const BOOLEAN: u64 = 5;
    pub const USER: u64 = 6;
    pub const CHANNEL: u64 = 7;
    pub const ROLE: u64 = 8;
    pub const MENTIONABLE: u64 = 9;
    pub const NUMBER: u64 = 10;
    pub const ATTACHMENT: u64 = 11;

    pub fn is_branch(option: &serde_json::Value) -> bool {
        option["type"] == SUBCOMMAND || option["type"] == GROUP
    }
}

pub fn check_commands(body: &Value) -> Checked {
    require(body.is_array(), "commands", "must be a list")?;
    let (in_menus, slash): (Vec<_>, Vec<_>) = items(body)
        .iter()
        .cloned()
        .partition(|it| it["type"] == MESSAGE_COMMAND);
    within("commands", "the count", in_menus.len(), 0..=15)?;
    in_menus.iter().try_for_each(check_message_command)?;
    unique(&in_menus, "name")?;
    within("commands", "the count", slash.len(), 0..=100)?;
    for command in &slash {
        require(
            command["type"].is_null() || command["type"] == SLASH_COMMAND,
            "type",
            "the stand-in has only slash and message commands",
        )?;
        check_texts(command)?;
        check_options(command, None)?;
        within(
            text(&command["name"]),
            "the total length",
            total_length(command),
            0..=8000,
        )?;
    }
    unique(&slash, "name")
}

/// Its name may have capitals and spaces, and is all that it has.
fn check_message_command(command: &Value) -> Checked {
    for name in variants(command, "name") {
        within("name", "the length", name.chars().count(), 1..=32)?;
    }
    require(
        variants(command, "description").all(str::is_empty),
        "description",
        "a message command cannot have one",
    )?;
    list(command, "options", 0..=0).map(drop)
}

/// Checks the name and the description, in each language.
fn check_texts(node: &Value) -> Checked {
    for name in variants(node, "name") {
        within("name", "the length", name.chars().count(), 1..=32)?;
        if !name.chars().all(suits_a_name) {
            return Err(ApiError::invalid(
                "name",
                format!("{name:?} is not a valid name"),
            ));
        }
    }
    for description in variants(node, "description") {
        let what = format!("the length for {}", node["name"]);
        within("description", &what, description.chars().count(), 1..=100)?;
    }
    Ok(())
}

fn suits_a_name(letter: char) -> bool {
    let devanagari_or_thai = matches!(letter, '\u{900}'..='\u{97F}' | '\u{E00}'..='\u{E7F}');
    (letter.is_alphanumeric() && !letter.is_uppercase())
        || "-_'".contains(letter)
        || devanagari_or_thai
}

fn variants<'a>(node: &'a Value, key: &str) -> impl Iterator<Item = &'a str> {
    let translations = node[format!("{key}_localizations")].as_object();
    [&node[key]]
        .into_iter()
        .chain(translations.into_iter().flat_map(|all| all.values()))
        .map(text)
}

fn total_length(node: &Value) -> usize {
    let longest = |key| {
        variants(node, key)
            .map(|it| it.chars().count())
            .max()
            .unwrap_or(0)
    };
    let children = items(&node["options"])
        .iter()
        .chain(items(&node["choices"]));
    longest("name")
        + longest("description")
        + longest("value")
        + children.map(total_length).sum::<usize>()
}

/// `parent_kind` is the parent's option type, or `None` for a command.
fn check_options(parent: &Value, parent_kind: Option<u64>) -> Checked {
    let options = list(parent, "options", 0..=25)?;
    let has_branches = options.iter().any(is_branch);
    for option in options {
        let kind = count(option, "type", 0, 1..=ATTACHMENT as usize)? as u64;
        let belongs = match parent_kind {
            None => is_branch(option) == has_branches,
            Some(GROUP) => kind == SUBCOMMAND,
            Some(SUBCOMMAND) => !is_branch(option),
            Some(_) => false,
        };
        require(
            belongs,
            "options",
            "an option of this type cannot stand here",
        )?;
        check_texts(option)?;
        check_values(option)?;
        check_options(option, Some(kind))?;
    }
    let in_order = options.is_sorted_by_key(|option| option["required"] != true);
    require(in_order, "options", "required options must come first")?;
    unique(options, "name")
}

fn check_values(option: &Value) -> Checked {
    let kind = number(&option["type"]);
    let choices = check_choices(option)?;
    let suggests = option["autocomplete"] == true;
    require(
        choices.is_empty() || !suggests,
        "autocomplete",
        "cannot be combined with choices",
    )?;
    let is_typed = matches!(kind, STRING | INTEGER | NUMBER);
    require(
        is_typed || (choices.is_empty() && !suggests),
        "choices",
        "not for this type",
    )?;
    let same_type = choices
        .iter()
        .all(|choice| choice["value"].is_string() == (kind == STRING));
    require(same_type, "choices", "must have the option's type")?;
    let longest = count(option, "max_length", 6000, 1..=6000)?;
    count(option, "min_length", 0, 0..=longest)?;
    let least = option["min_value"].as_f64().unwrap_or(-LARGEST_INTEGER);
    let most = option["max_value"].as_f64().unwrap_or(LARGEST_INTEGER);
    let in_order = [-LARGEST_INTEGER, least, most, LARGEST_INTEGER].is_sorted();
    require(
        in_order,
        "max_value",
        "the bounds must be in order and within 53 bits",
    )
}

/// Checks the `choices` of an option or of an autocomplete answer.
pub fn check_choices(parent: &Value) -> Checked<&[Value]> {
    let choices = list(parent, "choices", 0..=25)?;
    for choice in choices {
        string(choice, "name", 1..=100)?;
        match choice["value"].as_f64() {
            Some(value) => require(value.abs() <= LARGEST_INTEGER, "value", "has over 53 bits")?,
            None => _ = string(choice, "value", 0..=100)?,
        }
    }
    Ok(choices)
}

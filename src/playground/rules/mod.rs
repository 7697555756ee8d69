//! The limits that Discord puts on what a bot sends.

mod commands;
mod components;
mod mentions;
mod messages;

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

use super::{
    Id,
    refusal::{ApiError, Checked},
};
pub(super) use commands::{
    MESSAGE_COMMAND, SLASH_COMMAND, check_choices, check_commands, option_type,
};
pub(super) use components::{BUTTON, STRING_MENU, check_modal};
pub(super) use mentions::{AllowedMentions, mentioned_users};
pub(super) use messages::{check_message, embed_texts};

pub(super) const LARGEST_FILE: usize = 10 << 20;
pub(super) const LARGEST_INTEGER: f64 = ((1u64 << 53) - 1) as f64;

/// An array's items, or none.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string's text, or none.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A whole number, or zero.
pub(super) fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_default()
}

pub(super) fn require(holds: bool, field: &str, problem: &str) -> Checked {
    if holds {
        Ok(())
    } else {
        Err(ApiError::invalid(field, problem))
    }
}

/// Reads an id. Discord may take a number too, but JavaScript rounds one, so here it is refused.
pub(super) fn snowflake(field: &str, value: &Value) -> Checked<Id> {
    text(value)
        .parse()
        .map_err(|_| ApiError::invalid(field, format!("{value} is not an id in a string")))
}

pub(super) fn optional_snowflake(field: &str, value: &Value) -> Checked<Option<Id>> {
    (!value.is_null())
        .then(|| snowflake(field, value))
        .transpose()
}

fn within(field: &str, what: &str, size: usize, allowed: RangeInclusive<usize>) -> Checked {
    if allowed.contains(&size) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    Err(ApiError::invalid(
        field,
        format!("{what} is {size}, and must be {least} to {most}"),
    ))
}

/// Checks the length of `parent[key]`. An absent string counts as empty.
fn string<'a>(parent: &'a Value, key: &str, length: RangeInclusive<usize>) -> Checked<&'a str> {
    let value = &parent[key];
    require(
        value.is_null() || value.is_string(),
        key,
        "must be a string",
    )?;
    within(key, "the length", text(value).chars().count(), length)?;
    Ok(text(value))
}

/// Checks the number of objects in `parent[key]`. An absent list counts as empty.
fn list<'a>(parent: &'a Value, key: &str, count: RangeInclusive<usize>) -> Checked<&'a [Value]> {
    let value = &parent[key];
    let objects = value
        .as_array()
        .is_some_and(|all| all.iter().all(Value::is_object));
    require(value.is_null() || objects, key, "must be a list of objects")?;
    within(key, "the count", items(value).len(), count)?;
    Ok(items(value))
}

/// Checks `parent[key]`, which is `default` when absent.
fn count(
    parent: &Value,
    key: &str,
    default: usize,
    allowed: RangeInclusive<usize>,
) -> Checked<usize> {
    let value = &parent[key];
    require(
        value.is_null() || value.is_u64(),
        key,
        "must be a whole number",
    )?;
    let count = value.as_u64().map_or(default, |count| count as usize);
    within(key, "the value", count, allowed)?;
    Ok(count)
}

fn unique<'a>(objects: impl IntoIterator<Item = &'a Value>, key: &str) -> Checked {
    let mut seen = HashSet::new();
    let mut names = objects
        .into_iter()
        .filter_map(|object| object[key].as_str());
    match names.find(|name| !seen.insert(*name)) {
        Some(name) => Err(ApiError::invalid(key, format!("{name} is used twice"))),
        None => Ok(()),
    }
}

//! Taking a member out of stored JSON.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Map, Result, Value, from_str};

use crate::ids::MemberId;
use crate::record::Person;

/// Leaves only the digest of each person in `file` who is `member`, or a typed mention of them.
/// All else stays byte for byte, so the record's hash does too.
pub fn record(file: &str, member: MemberId) -> Result<String> {
    let mut found = Vec::new();
    find(from_str(file)?, member, &mut found)?;
    found.sort_by_key(|(text, _)| text.as_ptr());
    let (mut scrubbed, mut copied) = (String::with_capacity(file.len()), 0);
    for (text, erased) in found {
        let start = text.as_ptr().addr() - file.as_ptr().addr();
        scrubbed += &file[copied..start];
        scrubbed += &serde_json::to_string(&erased)?;
        copied = start + text.len();
    }
    Ok(scrubbed + &file[copied..])
}

/// The same for what is not hashed, where their id and the name beside it go too.
pub fn state(json: &str, member: MemberId) -> Result<Value> {
    let mut state = from_str(&record(json, member)?)?;
    forget(&mut state, member);
    Ok(state)
}

/// Collects the text of each person to erase within `part`, and what is left of them.
fn find<'a>(
    part: &'a RawValue,
    member: MemberId,
    found: &mut Vec<(&'a str, Person)>,
) -> Result<()> {
    let (text, id) = (part.get(), member.to_string());
    let parts: Vec<&RawValue> = if !text.contains(&id) {
        return Ok(());
    } else if text.starts_with('[') {
        from_str(text)?
    } else if text.starts_with('{') {
        let fields: BTreeMap<String, &RawValue> = from_str(text)?;
        if fields.contains_key("salt") {
            let person: Map<_, _> = from_str(text)?;
            let field = |key| person.get(key).and_then(Value::as_str).unwrap_or_default();
            if field("id") == id || mentions(field("name"), member) {
                found.push((text, Person::erased(&person)));
            }
            return Ok(());
        }
        fields.into_values().collect()
    } else {
        return Ok(());
    };
    parts
        .into_iter()
        .try_for_each(|part| find(part, member, found))
}

fn forget(value: &mut Value, member: MemberId) {
    let id = member.to_string();
    if (value["member"] == id || value["who"]["member"] == id) && value.get("name").is_some() {
        value["name"] = Person::ERASED.into();
    }
    match value {
        Value::String(text) if *text == id => *text = MemberId::NOBODY.into(),
        Value::String(text) if mentions(text, member) => {
            *text = text.replace(&id, &MemberId::NOBODY.to_string())
        }
        other => children(other).for_each(|child| forget(child, member)),
    }
}

pub fn mentions(text: &str, member: MemberId) -> bool {
    text.contains("<@")
        && [format!("<@{member}>"), format!("<@!{member}>")]
            .iter()
            .any(|mention| text.contains(mention))
}

fn children(value: &mut Value) -> Box<dyn Iterator<Item = &mut Value> + '_> {
    match value {
        Value::Array(items) => Box::new(items.iter_mut()),
        Value::Object(fields) => Box::new(fields.values_mut()),
        _ => Box::new(std::iter::empty()),
    }
}

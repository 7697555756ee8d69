//! Taking a member out of stored JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::ids::MemberId;
use crate::record::Person;

/// Leaves only the digest of each person in `record` who is `member`, or a typed mention of
/// them. The record's hash stays as it was.
pub fn record(record: &mut Value, member: MemberId) {
    let person = record
        .get("salt")
        .and_then(|_| Person::deserialize(&*record).ok());
    match person {
        Some(person) if person.id() == Some(member) || mentions(person.name(), member) => {
            *record = json!({"digest": person.digest()})
        }
        Some(_) => {}
        None => children(record).for_each(|child| self::record(child, member)),
    }
}

/// The same for what is not hashed, where their id and the name beside it go too.
pub fn state(state: &mut Value, member: MemberId) {
    record(state, member);
    forget(state, member);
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

//! The one text that stands for a record, and its hash.
//!
//! It is JSON with sorted keys and no spaces, in which each person is only a digest.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::engine::fair::Digest;

/// The hash of a record or an amendment: of all but its own `hash`, and the sealed things that its
/// file carries along.
pub fn hash_of_sealed(sealed: &Map<String, Value>) -> Digest {
    let mut text = Vec::new();
    write_object(sealed, &["hash", "amendments", "earlier"], &mut text);
    Digest::of(text)
}

/// The hash of one part of a record, such as its list.
pub fn hash_of_part(part: &impl Serialize) -> Digest {
    let mut text = Vec::new();
    write(&to_json(part), &mut text);
    Digest::of(text)
}

/// The hash that stands for a person, given as an object with a `salt`.
pub fn digest_of_person(person: &Map<String, Value>) -> Digest {
    let mut text = Vec::new();
    write_object(person, &[], &mut text);
    Digest::of(text)
}

pub fn to_json(part: &impl Serialize) -> Value {
    serde_json::to_value(part).expect("records hold only text, numbers, lists and objects")
}

pub fn to_object(part: &impl Serialize) -> Map<String, Value> {
    match to_json(part) {
        Value::Object(fields) => fields,
        _ => unreachable!("only structs are passed"),
    }
}

fn write(value: &Value, text: &mut Vec<u8>) {
    match value {
        Value::Object(person) if person.contains_key("salt") => {
            text.extend(format!(r#"{{"digest":"{}"}}"#, digest_of_person(person)).bytes());
        }
        Value::Object(fields) => write_object(fields, &[], text),
        Value::Array(items) => {
            text.push(b'[');
            for (at, item) in items.iter().enumerate() {
                text.extend((at > 0).then_some(b','));
                write(item, text);
            }
            text.push(b']');
        }
        plain => write_plain(plain, text),
    }
}

fn write_object(fields: &Map<String, Value>, left_out: &[&str], text: &mut Vec<u8>) {
    // Sorted here, because a feature of serde_json that any crate can turn on changes its order.
    let mut fields: Vec<_> = fields
        .iter()
        .filter(|(key, _)| !left_out.contains(&key.as_str()))
        .collect();
    fields.sort_by_key(|&(key, _)| key);
    text.push(b'{');
    for (at, (key, value)) in fields.into_iter().enumerate() {
        text.extend((at > 0).then_some(b','));
        write_plain(key, text);
        text.push(b':');
        write(value, text);
    }
    text.push(b'}');
}

fn write_plain(plain: &impl Serialize, text: &mut Vec<u8>) {
    serde_json::to_writer(text, plain).expect("writing to memory cannot fail");
}

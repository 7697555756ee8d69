//! The one text that stands for a record, and its hash.
//!
//! It is JSON with sorted keys and no spaces, in which each person is only a digest.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use sha2::{Digest as _, Sha256};

use super::json::{Json, Object};
use crate::engine::fair::Digest;

/// The hash of a record or an amendment: of all but its own `hash`, and the sealed things that its
/// file carries along.
pub fn hash_of_sealed(sealed: &Object) -> Digest {
    hash_without(sealed, &["hash", "amendments", "earlier"])
}

pub fn hash_without(object: &Object, left_out: &[&str]) -> Digest {
    hash(|text| write_object(object, left_out, text))
}

/// The same for an object that stands within other canonical text.
pub fn hash_between(before: &str, (object, left_out): (&Object, &[&str]), after: &str) -> Digest {
    hash(|text| {
        text.write_all(before.as_bytes())?;
        write_object(object, left_out, text)?;
        text.write_all(after.as_bytes())
    })
}

pub fn hash_of_value(value: &Json) -> Digest {
    hash(|text| write(value, text))
}

/// The hash of a list within a record, such as its entries.
pub fn hash_of_list(items: impl IntoIterator<Item = impl Serialize>) -> Digest {
    hash(|text| write_list(items, text, |item, text| write(&to_json(&item), text)))
}

/// The hash that stands for a person, given as an object with a `salt`.
pub fn digest_of_person(person: &impl Serialize) -> Digest {
    hash_of_object(&to_object(person))
}

fn hash_of_object(object: &Object) -> Digest {
    hash_without(object, &[])
}

fn to_json(part: &impl Serialize) -> Json {
    let json = serde_json::to_value(part);
    json.expect("records hold only text, numbers, lists and objects")
        .into()
}

pub fn to_object(part: &impl Serialize) -> Object {
    match to_json(part) {
        Json::Object(fields) => fields,
        _ => unreachable!("only structs are passed"),
    }
}

/// Canonical text, which is hashed as it is written.
type Text = BufWriter<Hasher>;

struct Hasher(Sha256);

impl Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn hash(write: impl FnOnce(&mut Text) -> io::Result<()>) -> Digest {
    let mut text = BufWriter::with_capacity(512, Hasher(Sha256::new()));
    write(&mut text)
        .and_then(|()| text.flush())
        .expect("hashing cannot fail");
    let (Hasher(hasher), _) = text.into_parts();
    Digest::from_bytes(hasher.finalize().into())
}

fn write(value: &Json, text: &mut Text) -> io::Result<()> {
    match value {
        Json::Object(person) if person.has("salt") => {
            write!(
                text,
                r#"{{"digest":"{}"}}"#,
                person.digest_or(hash_of_object)
            )
        }
        Json::Object(fields) => write_object(fields, &[], text),
        Json::List(items) => write_list(items, text, write),
        plain => Ok(serde_json::to_writer(text, plain)?),
    }
}

fn write_list<T>(
    items: impl IntoIterator<Item = T>,
    text: &mut Text,
    write_item: impl Fn(T, &mut Text) -> io::Result<()>,
) -> io::Result<()> {
    text.write_all(b"[")?;
    for (at, item) in items.into_iter().enumerate() {
        text.write_all(comma_before(at))?;
        write_item(item, text)?;
    }
    text.write_all(b"]")
}

fn write_object(object: &Object, left_out: &[&str], text: &mut Text) -> io::Result<()> {
    let fields = object.fields().filter(|(key, _)| !left_out.contains(key));
    text.write_all(b"{")?;
    for (at, (key, value)) in fields.enumerate() {
        text.write_all(comma_before(at))?;
        serde_json::to_writer(&mut *text, key)?;
        text.write_all(b":")?;
        write(value, text)?;
    }
    text.write_all(b"}")
}

fn comma_before(at: usize) -> &'static [u8] {
    if at == 0 { b"" } else { b"," }
}

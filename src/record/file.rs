//! A record as a file: plain or gzipped JSON, perhaps saved again by an editor.

use std::io::{Read, Write};

use flate2::Compression;
use serde::{Deserialize, Deserializer, de};
use serde_json::{Map, Value};

/// More than the largest record that the limits on lists allow.
pub const LARGEST_FILE: u64 = 256 << 20;

/// Above this size, a file is gzipped. Below it, it stays open to any text viewer.
const LARGEST_PLAIN: usize = 1 << 20;

/// Why a file is no record.
#[derive(Debug, thiserror::Error)]
#[error("this is not a croupier record: {0}")]
pub struct Unreadable(String);

pub fn read(file: &[u8]) -> Result<Map<String, Value>, Unreadable> {
    let mut unpacked = Vec::new();
    let bytes = if file.starts_with(&[0x1f, 0x8b]) {
        flate2::read::GzDecoder::new(file)
            .take(LARGEST_FILE + 1)
            .read_to_end(&mut unpacked)
            .map_err(|cause| Unreadable(format!("its gzip data is damaged ({cause})")))?;
        &unpacked
    } else {
        file
    };
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Unreadable(format!(
            "it is larger than {} MiB",
            LARGEST_FILE >> 20
        )));
    }
    // A byte order mark is honored, since Notepad and PowerShell add one.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(Unreadable(
            "it is not UTF-8 text; use the file as the bot sent it".into(),
        ));
    }
    match serde_json::from_str(&text).map(|Unambiguous(json)| json) {
        Ok(Value::Object(fields)) if fields.contains_key("game") || fields.contains_key("hash") => {
            Ok(fields)
        }
        Ok(_) => Err(Unreadable(
            "it is JSON, but holds no game and no hash".into(),
        )),
        Err(cause) => Err(Unreadable(format!("it is not proper JSON ({cause})"))),
    }
}

/// A name and the bytes to send a record's `json` under.
pub fn pack(stem: &str, json: String) -> (String, Vec<u8>) {
    if json.len() <= LARGEST_PLAIN {
        return (format!("{stem}.json"), json.into_bytes());
    }
    (format!("{stem}.json.gz"), gzip(json.as_bytes()))
}

#[doc(hidden)]
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Compression::new(3));
    packer
        .write_all(bytes)
        .and_then(|()| packer.finish())
        .expect("writing to memory cannot fail")
}

/// JSON in which no object has a key twice. A reader could be shown one value, and the hash
/// be made of the other.
struct Unambiguous(Value);

impl<'de> Deserialize<'de> for Unambiguous {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader).map(Self)
    }
}

struct Reader;

macro_rules! plain_values {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> de::Visitor<'de> for Reader {
    type Value = Value;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("JSON")
    }

    plain_values!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(Unambiguous(item)) = access.next_element()? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some((key, Unambiguous(value))) = access.next_entry::<String, _>()? {
            if fields.contains_key(&key) {
                return Err(de::Error::custom(format!("the key {key:?} is there twice")));
            }
            fields.insert(key, value);
        }
        Ok(fields.into())
    }
}

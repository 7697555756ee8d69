//! JSON that keeps to the limits, and in which no object has a key twice. A reader could be shown
//! one value, and the hash be made of the other.

use std::cell::Cell;
use std::io::{self, BufReader, Read};

use serde::de::{self, DeserializeSeed, Deserializer};

use super::json::{Field, Json, Object};
use super::limits::{
    Excess, LONGEST_STRING, MOST_FIELDS, MOST_ITEMS, MOST_PERSONS, MOST_TEXT, MOST_VALUES,
};

/// More than the longest string takes with every character escaped, and a buffer's look-ahead.
const LONGEST_GAP: usize = 16 * LONGEST_STRING;

pub enum BadJson {
    Improper(serde_json::Error),
    Over(Excess),
}

pub fn parse(text: impl Read) -> Result<Json, BadJson> {
    let tally = Tally::default();
    let mut parser = serde_json::Deserializer::from_reader(BufReader::new(Watched(text, &tally)));
    let json = Builder(&tally).deserialize(&mut parser);
    json.and_then(|json| parser.end().map(|()| json))
        .map_err(|cause| (tally.excess.get()).map_or(BadJson::Improper(cause), BadJson::Over))
}

#[derive(Default)]
struct Tally {
    values: Cell<usize>,
    persons: Cell<usize>,
    text: Cell<usize>,
    /// The bytes read since the latest value began.
    gap: Cell<usize>,
    excess: Cell<Option<Excess>>,
}

impl Tally {
    fn require<E: de::Error>(&self, is_within: bool, excess: Excess) -> Result<(), E> {
        if is_within {
            return Ok(());
        }
        self.excess.set(Some(excess));
        Err(E::custom(excess))
    }

    fn count_text<E: de::Error>(&self, text: &str) -> Result<(), E> {
        let escapes = text.bytes().map(|byte| match byte {
            b'"' | b'\\' => 1,
            ..b' ' => 5,
            _ => 0,
        });
        let size = text.len() + escapes.sum::<usize>();
        self.require(size <= LONGEST_STRING, Excess::String)?;
        self.require(add(&self.text, size) <= MOST_TEXT, Excess::Text)
    }
}

fn add(count: &Cell<usize>, more: usize) -> usize {
    count.update(|count| count + more);
    count.get()
}

/// Stops an endless string, which the parser would gather whole before it shows it.
struct Watched<'t, R>(R, &'t Tally);

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(text, tally) = self;
        let size = text.read(buffer)?;
        let is_within = add(&tally.gap, size) <= LONGEST_GAP;
        tally.require::<serde_json::Error>(is_within, Excess::String)?;
        Ok(size)
    }
}

#[derive(Clone, Copy)]
struct Builder<'t>(&'t Tally);

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        let Self(tally) = self;
        tally.gap.set(0);
        tally.require(add(&tally.values, 1) <= MOST_VALUES, Excess::Values)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! plain_values {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E>(self, value: $type) -> Result<Json, E> {
            Ok(serde_json::Value::from(value).into())
        }
    )*};
}

impl<'de> de::Visitor<'de> for Builder<'_> {
    type Value = Json;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("JSON")
    }

    plain_values!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Json, E> {
        self.0.count_text(text)?;
        Ok(Json::String(text.into()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(self)? {
            self.0.require(items.len() < MOST_ITEMS, Excess::Items)?;
            items.push(item);
        }
        Ok(Json::List(without_spare_room(items)))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        let Self(tally) = self;
        let mut fields: Vec<Field> = Vec::new();
        while let Some(key) = access.next_key::<Box<str>>()? {
            tally.count_text(&key)?;
            tally.require(fields.len() < MOST_FIELDS, Excess::Fields)?;
            if &*key == "salt" {
                tally.require(add(&tally.persons, 1) <= MOST_PERSONS, Excess::Persons)?;
            }
            let value = access.next_value_seed(self)?;
            match fields.binary_search_by(|(other, _)| other.cmp(&key)) {
                Ok(_) => return Err(de::Error::custom(format!("the key {key:?} is there twice"))),
                Err(at) => fields.insert(at, (key, value)),
            }
        }
        Ok(Json::Object(Object::new(without_spare_room(fields))))
    }
}

/// Moves the items, since an allocator that is asked to shrink a block may keep it as it is.
fn without_spare_room<T>(mut items: Vec<T>) -> Box<[T]> {
    let mut exact = Vec::with_capacity(items.len());
    exact.append(&mut items);
    exact.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_counted_as_it_would_be_hashed() {
        let tally = Tally::default();
        tally.text.set(MOST_TEXT - 9);
        let count = |text| tally.count_text::<serde_json::Error>(text);
        count("a\"\u{1}").unwrap();
        let refusal = count("a").unwrap_err().to_string();
        assert!(refusal.contains("136 MiB of text"), "{refusal}");
    }
}

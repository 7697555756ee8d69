//! JSON in little memory. A `serde_json::Value` takes 600 bytes for the smallest object.

use std::cell::OnceCell;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde::{Serialize, Serializer};
use serde_json::{Error, Number, Value};

use crate::engine::fair::Digest;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(Number),
    String(Box<str>),
    List(Box<[Json]>),
    Object(Object),
}

pub type Field = (Box<str>, Json);

/// Fields in the order of their keys, which all differ.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    fields: Box<[Field]>,
    /// Kept for a person, who enters the hash of a raffle and that of its list.
    digest: OnceCell<Box<Digest>>,
}

impl Object {
    pub fn new(fields: impl IntoIterator<Item = Field>) -> Self {
        let mut fields: Box<[_]> = fields.into_iter().collect();
        fields.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        Self {
            fields,
            digest: OnceCell::new(),
        }
    }

    pub fn digest_or(&self, work_out: impl FnOnce(&Self) -> Digest) -> Digest {
        **self.digest.get_or_init(|| work_out(self).into())
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &Json)> {
        self.fields.iter().map(|(key, value)| (&**key, value))
    }

    pub fn get(&self, wanted: &str) -> Option<&Json> {
        let field = self.fields().find(|&(key, _)| key == wanted);
        field.map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, wanted: &str) -> Option<&mut Json> {
        let field = self.fields.iter_mut().find(|(key, _)| **key == *wanted);
        field.map(|(_, value)| value)
    }

    pub fn only_field(&self) -> Option<(&str, &Json)> {
        self.fields().next().filter(|_| self.fields.len() == 1)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn remove(&mut self, key: &str) -> Option<Json> {
        let at = self.fields().position(|(other, _)| other == key)?;
        let mut fields = std::mem::take(&mut self.fields).into_vec();
        let (_, value) = fields.remove(at);
        *self = Self::new(fields);
        Some(value)
    }

    /// Moves the text into a `T`, so that it is never held twice.
    pub fn into_typed<T: serde::de::DeserializeOwned>(self) -> Result<T, Error> {
        T::deserialize(Json::Object(self))
    }

    /// A person who has been hashed gets that digest as a field, since parsing drops unknown ones.
    fn into_access<'de>(self) -> MapDeserializer<'de, impl Iterator<Item = (String, Json)>, Error> {
        let digest = self.digest.into_inner().map(|it| it.to_string());
        let is_person = digest.is_some();
        let fields = (self.fields.into_iter())
            .map(|(key, value)| (key.into_string(), value))
            .filter(move |(key, _)| !(is_person && key == "digest"));
        let digest = digest.map(|digest| ("digest".into(), Json::String(digest.into())));
        MapDeserializer::new(fields.chain(digest))
    }
}

impl Json {
    pub fn as_object(&self) -> Option<&Object> {
        match self {
            Self::Object(object) => Some(object),
            _ => None,
        }
    }

    /// The field `key`, if this is an object that has it.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.as_object()?.get(key)
    }

    /// The objects of a list that holds nothing else.
    pub fn into_objects(self) -> Result<Vec<Object>, Error> {
        let object = |item| match item {
            Self::Object(object) => Ok(object),
            other => Err(other.mismatch("a map")),
        };
        match self {
            Self::List(items) => items.into_iter().map(object).collect(),
            other => Err(other.mismatch("a sequence")),
        }
    }

    /// serde's complaint that this is not what was `expected`.
    fn mismatch(self, expected: &'static str) -> Error {
        struct Expecting(&'static str);
        impl Visitor<'_> for Expecting {
            type Value = std::convert::Infallible;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.0)
            }
        }
        let Err(complaint) = self.deserialize_any(Expecting(expected));
        complaint
    }

    /// The start of its text, for a message.
    pub fn excerpt(&self) -> String {
        let mut start = [0; 2000];
        let mut room = &mut start[..];
        // Writing fails once the room is used up.
        serde_json::to_writer(&mut room, self).ok();
        let unused = room.len();
        String::from_utf8_lossy(&start[..start.len() - unused]).into_owned()
    }
}

impl From<Value> for Json {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Bool(flag),
            Value::Number(number) => Self::Number(number),
            Value::String(text) => Self::String(text.into()),
            Value::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Value::Object(fields) => {
                let field = |(key, value): (String, Value)| (key.into(), value.into());
                Self::Object(Object::new(fields.into_iter().map(field)))
            }
        }
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(flag) => flag.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::String(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Object(object) => serializer.collect_map(object.fields()),
        }
    }
}

impl IntoDeserializer<'_, Error> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Json {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Null => visitor.visit_unit(),
            Self::Bool(flag) => visitor.visit_bool(flag),
            Self::Number(number) => number.deserialize_any(visitor),
            Self::String(text) => visitor.visit_string(text.into()),
            Self::List(items) => SeqDeserializer::new(items.into_iter()).deserialize_any(visitor),
            Self::Object(object) => object.into_access().deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Null => visitor.visit_none(),
            some => visitor.visit_some(some),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self {
            Self::String(variant) => visitor.visit_enum(variant.into_string().into_deserializer()),
            Self::Object(object) if object.fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(object.into_access()))
            }
            Self::Object(_) => Err(serde::de::Error::invalid_value(
                serde::de::Unexpected::Map,
                &"map with a single key",
            )),
            other => Err(other.mismatch("string or map")),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

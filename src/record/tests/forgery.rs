//! Ways to change a record.

use serde_json::{Value, json};

use crate::engine::fair::Digest;
use crate::record::{Game, Record, canonical, seal};

/// One thing changed, removed or added.
#[derive(Clone, Debug)]
pub struct Edit {
    pub pointer: String,
    pub how: How,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum How {
    Change,
    Remove,
    /// An array's first item, once more at its end.
    Append,
    /// A field that no verifier knows.
    Extend,
}

impl Edit {
    /// Every edit that `value` allows.
    pub fn all(value: &Value) -> Vec<Self> {
        let edit = |pointer: &str, how| Self {
            pointer: pointer.into(),
            how,
        };
        let (own, parts): (_, Vec<(String, _)>) = match value {
            Value::Object(fields) => (
                How::Extend,
                fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
            ),
            Value::Array(items) => (
                How::Append,
                (0..).map(|at: usize| at.to_string()).zip(items).collect(),
            ),
            _ => (How::Change, Vec::new()),
        };
        let within = parts.into_iter().flat_map(|(key, part)| {
            let edits = [edit("", How::Remove)].into_iter().chain(Self::all(part));
            edits.map(move |it| edit(&format!("/{key}{}", it.pointer), it.how))
        });
        [edit("", own)].into_iter().chain(within).collect()
    }

    pub fn of(&self, record: &Value) -> Value {
        let mut edited = record.clone();
        let part = edited.pointer_mut(&self.pointer).unwrap();
        match (self.how, part) {
            (How::Extend, part) => part["extra"] = json!(1),
            (How::Append, Value::Array(items)) => {
                items.push(items.first().cloned().unwrap_or(json!(1)))
            }
            (How::Remove, _) => {
                let (parent, key) = self.pointer.rsplit_once('/').unwrap();
                match edited.pointer_mut(parent).unwrap() {
                    Value::Array(items) => _ = items.remove(key.parse().unwrap()),
                    fields => _ = fields.as_object_mut().unwrap().remove(key),
                }
            }
            (_, part) => *part = changed(part),
        }
        edited
    }

    /// Its pointer, and a last step for what is removed or added.
    pub fn path(&self) -> String {
        let last = match self.how {
            How::Change => "",
            How::Remove => "/-",
            How::Append => "/+",
            How::Extend => "/extra",
        };
        format!("{}{last}", self.pointer)
    }
}

/// Every copy of `value` with one edit, and the path of that edit.
pub fn edits(value: &Value) -> Vec<(String, Value)> {
    let made = |edit: Edit| (edit.path(), edit.of(value));
    Edit::all(value).into_iter().map(made).collect()
}

/// Another value of the same shape, so that it still parses where that is possible.
fn changed(plain: &Value) -> Value {
    match plain {
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => json!(number.as_i64().unwrap() + 1),
        Value::String(text) => {
            let first = if text.starts_with('2') { '3' } else { '2' };
            json!(format!(
                "{first}{}",
                text.chars().skip(1).collect::<String>()
            ))
        }
        _ => json!(1),
    }
}

/// What a forger would do after an edit: make the record's hash and its amendments' right again.
pub fn rehashed(mut record: Value) -> Value {
    let mut previous = hash(&mut record);
    let amendments = record.get_mut("amendments").and_then(Value::as_array_mut);
    for amendment in amendments.into_iter().flatten().filter(|it| it.is_object()) {
        amendment["previous"] = previous;
        previous = hash(amendment);
    }
    record
}

/// The same for every hash within it too: of its list, its seal, its frozen list and its earlier rounds.
pub fn renewed(mut record: Value) -> Value {
    let earlier = record.get_mut("earlier").and_then(Value::as_array_mut);
    let mut previous = None;
    for round in earlier.into_iter().flatten().filter(|it| it.is_object()) {
        renew_round(round, previous);
        previous = Some(round["hash"].clone());
    }
    renew_round(&mut record, previous);
    record
}

fn renew_round(record: &mut Value, previous: Option<Value>) {
    if let Some((stated, previous)) = record.pointer_mut("/game/uno/previous").zip(previous) {
        *stated = previous;
    }
    if let Some(list) = record
        .pointer_mut("/game/raffle/list")
        .filter(|it| it.is_object())
    {
        hash(list);
    }
    for within in ["/game", "/game/seal/inputs"] {
        for (kind, list) in [("spin", "entries"), ("teams", "people")] {
            let game = record.pointer_mut(&format!("{within}/{kind}"));
            if let Some(game) = game.filter(|it| it[list].is_array()) {
                game["list_hash"] = json!(canonical::hash_of_value(&game[list].clone().into()));
            }
        }
    }
    renew_seal(record);
    *record = rehashed(record.take());
}

fn renew_seal(record: &mut Value) -> Option<()> {
    let (kind, game) = record["game"].as_object()?.iter().next()?;
    let (kind, mut game) = (kind.clone(), canonical::to_object(game.as_object()?));
    game.get("seal")?.as_object()?;
    // Any will do for parsing.
    record["game"][&kind]["seal"]["hash"] = json!(Digest::of([]));
    record["hash"] = json!(Digest::of([]));
    if let Game::Uno(round) = serde_json::from_value::<Record>(record.clone()).ok()?.game {
        round.turn_seats_back(&mut game);
    }
    let hash = seal::rebuilt(&kind, &game, Some(&record["server"].clone().into()))?;
    record["game"][kind]["seal"]["hash"] = json!(hash);
    Some(())
}

fn hash(sealed: &mut Value) -> Value {
    sealed["hash"] = json!(canonical::hash_of_sealed(&canonical::to_object(sealed)));
    sealed["hash"].clone()
}

/// Replaces each person of this name by their digest, and counts them.
pub fn erase(value: &mut Value, name: &str) -> usize {
    match value {
        Value::Object(person) if person.get("name").is_some_and(|it| it == name) => {
            *value = json!({"digest": canonical::digest_of_person(person)});
            1
        }
        Value::Object(fields) => fields.values_mut().map(|it| erase(it, name)).sum(),
        Value::Array(items) => items.iter_mut().map(|it| erase(it, name)).sum(),
        _ => 0,
    }
}

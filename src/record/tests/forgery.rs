//! Ways to change a record.

use serde_json::{Value, json};

use crate::record::canonical;

/// What a forger would do after an edit: make the record's hash and its amendments' right again.
pub fn rehashed(mut record: Value) -> Value {
    let mut previous = seal(&mut record);
    let amendments = record.get_mut("amendments").and_then(Value::as_array_mut);
    for amendment in amendments.into_iter().flatten() {
        amendment["previous"] = previous;
        previous = seal(amendment);
    }
    record
}

fn seal(sealed: &mut Value) -> Value {
    sealed["hash"] = json!(canonical::hash_of_sealed(&canonical::to_object(sealed)));
    sealed["hash"].clone()
}

/// Every copy of `value` with one thing changed, removed or added, and the path to that thing.
pub fn edits(value: &Value) -> Vec<(String, Value)> {
    let with = |edit: &dyn Fn(&mut Value)| {
        let mut copy = value.clone();
        edit(&mut copy);
        copy
    };
    let mut found = Vec::new();
    match value {
        Value::Object(fields) => {
            found.push(("/+".into(), with(&|it| it["extra"] = json!(1))));
            for (key, field) in fields {
                found.push((
                    format!("/{key}/-"),
                    with(&|it| drop(it.as_object_mut().unwrap().remove(key))),
                ));
                for (path, edited) in edits(field) {
                    found.push((
                        format!("/{key}{path}"),
                        with(&|it| it[key] = edited.clone()),
                    ));
                }
            }
        }
        Value::Array(items) => {
            let another = items.first().cloned().unwrap_or(json!(1));
            found.push((
                "/+".into(),
                with(&|it| it.as_array_mut().unwrap().push(another.clone())),
            ));
            for (at, item) in items.iter().enumerate() {
                found.push((
                    format!("/{at}/-"),
                    with(&|it| drop(it.as_array_mut().unwrap().remove(at))),
                ));
                for (path, edited) in edits(item) {
                    found.push((format!("/{at}{path}"), with(&|it| it[at] = edited.clone())));
                }
            }
        }
        plain => found.push((String::new(), changed(plain))),
    }
    found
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

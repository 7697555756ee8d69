//! How a record's values are spelled.
//!
//! serde would take `"+7"` for an id, an array for an object, or a time with an offset, and other
//! verifiers would not. What is missing or out of range is left to it.

use jiff::Timestamp;

use super::json::{Json, Object};
use crate::engine::uno::Rules;

/// What every language's JSON reader holds exactly.
const LARGEST_NUMBER: u64 = (1 << 53) - 1;

type Fields = &'static [(&'static str, Shape)];

enum Shape {
    /// A string that passes the test, and what to call one.
    Text(fn(&str) -> bool, &'static str),
    Person,
    List(&'static Shape),
    Object(Fields),
    /// A string, or an object with one of these keys.
    Choice(Fields),
    Any,
}

const WORD: Shape = Shape::Text(|_| true, "a string");
const HASH: Shape = Shape::Text(|it| is_hex(it, 64), "64 lower-case hex digits");
const ID: Shape = Shape::Text(is_id, "an id in plain decimal");
const TIME: Shape = Shape::Text(is_time, "a time like 2027-01-05T18:00:00Z");
const EXACT_TIME: Shape = Shape::Text(is_exact_time, "a time like 2027-01-05T18:00:00.25Z");

const NAMED: Fields = &[
    ("id", ID),
    (
        "salt",
        Shape::Text(|it| is_hex(it, 32), "32 lower-case hex digits"),
    ),
];
const RECORD: Fields = &[("hash", HASH), ("time", TIME), ("server", ID)];
const GAMES: Fields = &[
    ("mines", MINES),
    ("spin", SPIN),
    ("teams", TEAMS),
    ("frozen_list", FROZEN_LIST),
    ("raffle", RAFFLE),
    ("uno", UNO),
    ("seal", SEAL),
];
const MINES: Shape = Shape::Object(&[
    ("player", Shape::Person),
    ("commitment", HASH),
    ("seed", HASH),
    (
        "moves",
        Shape::List(&Shape::Choice(&[("open", Shape::Any)])),
    ),
    ("outcome", Shape::Choice(&[("hit", Shape::Any)])),
]);
const DRAW: Shape = Shape::Object(&[("channel", ID), ("previous", HASH)]);
const BEACON: Shape = Shape::Object(&[
    ("chain", HASH),
    (
        "signature",
        Shape::Text(|it| is_hex(it, 96), "96 lower-case hex digits"),
    ),
]);
const SEALED: Shape = Shape::Object(&[
    ("hash", HASH),
    ("time", TIME),
    ("channel", ID),
    ("message", ID),
    ("beacon", BEACON),
]);
const SEAL: Shape = Shape::Object(&[
    ("channel", ID),
    (
        "inputs",
        Shape::Choice(&[("spin", SPIN), ("teams", TEAMS), ("uno", UNO)]),
    ),
]);
const ENTRIES: Shape = Shape::List(&Shape::Object(&[
    ("who", Shape::Person),
    ("weight", Shape::Text(is_weight, "a weight like 2 or 2.5")),
]));
const WINNERS: Shape = Shape::List(&Shape::Object(&[("who", Shape::Person)]));
const SPIN: Shape = Shape::Object(&[
    ("host", Shape::Person),
    ("previous", HASH),
    ("draw", DRAW),
    ("mode", WORD),
    (
        "source",
        Shape::Object(&[
            ("channel", ID),
            ("message", ID),
            (
                "among",
                Shape::Choice(&[("reaction", WORD), ("vote", WORD), ("file", WORD)]),
            ),
        ]),
    ),
    ("entries", ENTRIES),
    ("list_hash", HASH),
    ("seed", HASH),
    ("winners", WINNERS),
    ("seal", SEALED),
]);
const TEAMS: Shape = Shape::Object(&[
    ("host", Shape::Person),
    ("draw", DRAW),
    ("people", Shape::List(&Shape::Person)),
    ("list_hash", HASH),
    ("seed", HASH),
    ("seal", SEALED),
]);
const TERMS: Shape = Shape::Object(&[
    ("starts", EXACT_TIME),
    ("ends", EXACT_TIME),
    ("role", ID),
    ("bonus", Shape::Object(&[("role", ID)])),
]);
const REPLACEMENTS: Shape = Shape::List(&Shape::Object(&[]));
const CHANGE: Shape = Shape::Object(&[
    ("time", TIME),
    ("by", Shape::Person),
    (
        "what",
        Shape::Choice(&[
            ("edited", Shape::List(&Shape::Object(&[("term", WORD)]))),
            ("removed", Shape::Person),
            ("restored", Shape::Person),
            ("rerolled", REPLACEMENTS),
            ("passed_over", REPLACEMENTS),
        ]),
    ),
]);
const FROZEN_LIST: Shape = Shape::Object(&[
    ("terms", TERMS),
    ("first_terms", TERMS),
    ("host", Shape::Person),
    ("commitment", HASH),
    ("draw", DRAW),
    ("changes", Shape::List(&CHANGE)),
    ("entries", ENTRIES),
]);
const RAFFLE: Shape = Shape::Object(&[
    ("seed", HASH),
    (
        "posting",
        Shape::Object(&[("channel", ID), ("message", ID)]),
    ),
    ("beacon", BEACON),
    ("winners", WINNERS),
    (
        "list",
        Shape::Object(&[
            ("hash", HASH),
            ("time", TIME),
            ("server", ID),
            ("game", Shape::Choice(&[("frozen_list", FROZEN_LIST)])),
        ]),
    ),
]);
const AMENDMENT: Shape = Shape::Object(&[("hash", HASH), ("previous", HASH), ("change", CHANGE)]);
const UNO: Shape = Shape::Object(&[
    ("previous", HASH),
    ("match", Shape::Object(&[])),
    (
        "setup",
        Shape::Object(&[
            ("deck", Shape::Text(|it| it == "real", "\"real\"")),
            (
                "rules",
                Shape::Text(are_rules, "house rules in their order, or \"classic\""),
            ),
        ]),
    ),
    (
        "seats",
        Shape::List(&Shape::Choice(&[
            ("member", Shape::Person),
            ("computer", WORD),
        ])),
    ),
    ("commitment", HASH),
    ("seed", HASH),
    ("result", Shape::Object(&[("how", WORD)])),
    ("seal", SEALED),
]);

/// Where a value is, innermost first, and what it should have been.
struct Misspelled {
    path: Vec<String>,
    wanted: &'static str,
}

/// Holds a record, without its earlier rounds, to the spellings of the specification.
pub fn check(record: &Object) -> Result<(), String> {
    let parts = &[
        ("game", Shape::Choice(GAMES)),
        ("amendments", Shape::List(&AMENDMENT)),
    ];
    let checked = check_unnamed(record, RECORD)
        .and_then(|()| check_fields(record, parts))
        .and_then(|()| check_numbers_of(record));
    checked.map_err(|Misspelled { mut path, wanted }| {
        path.reverse();
        format!(
            "the field /{} is malformed: it is not {wanted}",
            path.join("/")
        )
    })
}

impl Shape {
    fn check(&self, value: &Json) -> Result<(), Misspelled> {
        match (self, value) {
            (Self::Any, _) | (Self::Choice(_), Json::String(_)) => Ok(()),
            (Self::Text(is_right, _), Json::String(text)) if is_right(text) => Ok(()),
            (Self::Text(_, wanted), _) => refuse(wanted),
            (Self::Person, Json::Object(person)) if person.has("salt") => {
                // Parsing would take someone without a name for someone erased.
                let present = |key| within(key, WORD.check(person.get(key).unwrap_or(&Json::Null)));
                ["name", "salt"].into_iter().try_for_each(present)?;
                check_fields(person, NAMED)
            }
            (Self::Person, erased) => match only_field(erased) {
                Some(("digest", digest)) => within("digest", HASH.check(digest)),
                _ => refuse("a person with a salt, or a digest alone"),
            },
            (Self::List(shape), Json::List(items)) => (0..)
                .zip(items)
                .try_for_each(|(at, item): (usize, _)| within(at, shape.check(item))),
            (Self::List(_), _) => refuse("an array"),
            (Self::Object(fields), Json::Object(object)) => check_unnamed(object, fields),
            (Self::Object(_), _) => refuse("an object"),
            (Self::Choice(choices), _) => {
                let chosen = only_field(value).and_then(|(key, inner)| {
                    let (_, shape) = choices.iter().find(|(choice, _)| *choice == key)?;
                    Some(within(key, shape.check(inner)))
                });
                chosen.unwrap_or_else(|| refuse("one of the kinds that can stand there"))
            }
        }
    }
}

/// With a `salt`, the object would be hashed as a person, and could be erased.
fn check_unnamed(object: &Object, fields: Fields) -> Result<(), Misspelled> {
    match object.has("salt") {
        true => within("salt", refuse("a person's")),
        false => check_fields(object, fields),
    }
}

fn check_fields(object: &Object, fields: Fields) -> Result<(), Misspelled> {
    fields
        .iter()
        .try_for_each(|(key, shape)| match object.get(key) {
            None | Some(Json::Null) => Ok(()),
            Some(value) => within(key, shape.check(value)),
        })
}

fn check_numbers_of(object: &Object) -> Result<(), Misspelled> {
    (object.fields()).try_for_each(|(key, value)| within(key, check_numbers(value)))
}

fn check_numbers(value: &Json) -> Result<(), Misspelled> {
    match value {
        Json::Number(number) => match number.as_i64().map(i64::unsigned_abs) {
            Some(..=LARGEST_NUMBER) => Ok(()),
            _ => refuse("an integer of at most 53 bits"),
        },
        Json::List(items) => (0..)
            .zip(items)
            .try_for_each(|(at, item): (usize, _)| within(at, check_numbers(item))),
        Json::Object(object) => check_numbers_of(object),
        Json::Null | Json::Bool(_) | Json::String(_) => Ok(()),
    }
}

fn only_field(value: &Json) -> Option<(&str, &Json)> {
    value.as_object()?.only_field()
}

fn refuse(wanted: &'static str) -> Result<(), Misspelled> {
    let path = Vec::new();
    Err(Misspelled { path, wanted })
}

fn within(step: impl ToString, checked: Result<(), Misspelled>) -> Result<(), Misspelled> {
    checked.map_err(|mut misspelled| {
        misspelled.path.push(step.to_string());
        misspelled
    })
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && (text.bytes()).all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'))
}

fn has_digits(text: &str, most: usize) -> bool {
    (1..=most).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_digit())
}

fn is_id(text: &str) -> bool {
    text.parse::<u64>().is_ok_and(|id| id.to_string() == text)
}

fn is_weight(text: &str) -> bool {
    let (whole, part) = text.split_once('.').unwrap_or((text, "0"));
    has_digits(whole, usize::MAX) && has_digits(part, 6)
}

fn is_time(text: &str) -> bool {
    let is_as_written = |time: Timestamp| time.to_string() == text;
    text.len() == "2027-01-05T18:00:00Z".len()
        && !text.starts_with("9999")
        && text.parse().is_ok_and(is_as_written)
}

pub fn is_exact_time(text: &str) -> bool {
    match text.strip_suffix('Z').and_then(|it| it.split_once('.')) {
        Some((whole, part)) => has_digits(part, 9) && is_time(&format!("{whole}Z")),
        None => is_time(text),
    }
}

fn are_rules(text: &str) -> bool {
    text.parse::<Rules>().is_ok_and(|it| it.to_string() == text)
}

//! The stand-in's clock, and the snowflake ids that come from it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use axum::http::HeaderValue;
use jiff::{Timestamp, fmt::rfc2822::DateTimePrinter};
use serde::Serializer;
use serde_json::Value;

use super::Id;

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
pub(super) const TIME_SHIFT: u32 = 22;

/// The real time, or as far from it as a test has moved it.
#[derive(Default)]
pub(super) struct Clock {
    ahead: Duration,
    behind: Duration,
    last_id: Id,
    /// The latest `Date` header, and the second that it names.
    date: Option<(u64, HeaderValue)>,
    /// The time that a test wants the next channel message to have.
    pub next_message_ms: Option<u64>,
    /// The same for every message whose text has this in it.
    pub marked_messages_ms: Option<(String, u64)>,
    marked_messages: Id,
    /// The id that a test wants the next interaction to have.
    pub next_interaction: Option<Id>,
}

impl Clock {
    /// The time since 1970.
    pub fn now(&self) -> Duration {
        let real = SystemTime::now().duration_since(UNIX_EPOCH);
        (real.unwrap_or_default() + self.ahead).saturating_sub(self.behind)
    }

    pub fn now_ms(&self) -> u64 {
        self.now().as_millis() as u64
    }

    pub fn http_date(&mut self) -> HeaderValue {
        let now = self.now().as_secs();
        self.date.take_if(|(second, _)| *second != now);
        let (_, date) = self.date.get_or_insert_with(|| {
            let time = Timestamp::from_second(now as i64).unwrap_or_default();
            let text = DateTimePrinter::new().timestamp_to_rfc9110_string(&time);
            let date = text.unwrap_or_default().try_into();
            (now, date.expect("a date is ASCII"))
        });
        date.clone()
    }

    pub fn set_back(&mut self, by: Duration) {
        self.behind += by;
        // Ids would otherwise go on from the last one, and keep its time.
        self.last_id = 0;
    }

    pub fn advance(&mut self, by: Duration) {
        self.ahead += by;
    }

    /// Makes later ids larger than this one. The time moves too, since ids tell it.
    pub fn move_past(&mut self, id: Id) {
        self.ahead += Duration::from_millis(created_ms(id).saturating_sub(self.now_ms()));
        self.last_id = self.last_id.max(id);
    }

    pub fn next_id(&mut self) -> Id {
        self.last_id = first_id_at(self.now_ms()).max(self.last_id + 1);
        self.last_id
    }

    pub fn next_message_id(&mut self, text: &str) -> Id {
        if let Some((mark, ms)) = &self.marked_messages_ms
            && text.contains(mark)
        {
            self.marked_messages += 1;
            return first_id_at(*ms) + self.marked_messages;
        }
        let dated = self.next_message_ms.take();
        dated.map_or_else(|| self.next_id(), first_id_at)
    }

    pub fn age_of(&self, id: Id) -> Duration {
        Duration::from_millis(self.now_ms().saturating_sub(created_ms(id)))
    }
}

fn first_id_at(ms: u64) -> Id {
    ms.saturating_sub(DISCORD_EPOCH_MS) << TIME_SHIFT
}

pub(super) fn created_ms(id: Id) -> u64 {
    (id >> TIME_SHIFT) + DISCORD_EPOCH_MS
}

pub(super) fn iso_8601(ms: u64) -> String {
    Timestamp::from_millisecond(ms as i64)
        .unwrap_or_default()
        .to_string()
}

/// Reads an id given as a string or a number.
pub(super) fn read_id(value: &Value) -> Option<Id> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

// JavaScript's numbers cannot hold an id, so JSON carries them as strings.

pub(super) fn as_string<S: Serializer>(id: &Id, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(id)
}

pub(super) fn as_optional_string<S: Serializer>(id: &Option<Id>, to: S) -> Result<S::Ok, S::Error> {
    match id {
        Some(id) => to.collect_str(id),
        None => to.serialize_none(),
    }
}

pub(super) fn as_strings<S: Serializer>(ids: &[Id], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(ids.iter().map(Id::to_string))
}

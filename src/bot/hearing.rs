//! Since when the bot has been able to take every click, so that outages cost nobody a turn.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

use crate::ids::GuildId;

pub struct Hearing(Mutex<Outages>);

/// When each outage ended.
struct Outages {
    everywhere: Timestamp,
    /// Those of a single server. One that still lasts ends in the far future.
    in_server: HashMap<GuildId, Timestamp>,
}

impl Hearing {
    pub fn new(now: Timestamp) -> Self {
        Self(Mutex::new(Outages {
            everywhere: now,
            in_server: HashMap::new(),
        }))
    }

    fn outages(&self) -> MutexGuard<'_, Outages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn since(&self, guild: GuildId) -> Timestamp {
        let outages = self.outages();
        outages
            .in_server
            .get(&guild)
            .map_or(outages.everywhere, |&ended| ended.max(outages.everywhere))
    }

    /// Notes that the gateway or the database was out of reach until `now`.
    pub fn was_deaf(&self, now: Timestamp) {
        self.outages().everywhere = now;
    }

    pub fn server_went_down(&self, guild: GuildId) {
        self.outages().in_server.insert(guild, Timestamp::MAX);
    }

    pub fn server_is_up(&self, guild: GuildId, now: Timestamp) {
        self.outages()
            .in_server
            .entry(guild)
            .and_modify(|ended| *ended = now.min(*ended));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_servers_outage_holds_up_no_other() {
        let [start, back] = [10, 20].map(|second| Timestamp::from_second(second).unwrap());
        let (hearing, down, other) = (Hearing::new(start), GuildId(1), GuildId(2));
        hearing.server_went_down(down);
        assert_eq!(
            [down, other].map(|guild| hearing.since(guild)),
            [Timestamp::MAX, start]
        );
        [down, other]
            .into_iter()
            .for_each(|guild| hearing.server_is_up(guild, back));
        assert_eq!(
            [down, other].map(|guild| hearing.since(guild)),
            [back, start]
        );
    }
}

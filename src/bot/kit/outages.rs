//! Since when the bot has been able to take every click, so that outages cost nobody a turn.

use std::collections::HashMap;

use jiff::Timestamp;
use parking_lot::{Mutex, MutexGuard};

use crate::ids::GuildId;

/// When each outage ended. One that is known to last ends in the far future.
pub struct Outages(Mutex<HashMap<Scope, Timestamp>>);

#[derive(PartialEq, Eq, Hash)]
enum Scope {
    Everywhere,
    Shard(u32),
    Server(GuildId),
}

impl Outages {
    pub fn new(now: Timestamp) -> Self {
        Self(Mutex::new([(Scope::Everywhere, now)].into()))
    }

    fn ends(&self) -> MutexGuard<'_, HashMap<Scope, Timestamp>> {
        self.0.lock()
    }

    /// Since when the server has had no outage.
    pub fn since(&self, guild: GuildId, shard: u32) -> Timestamp {
        let outages = self.ends();
        let scopes = [Scope::Everywhere, Scope::Shard(shard), Scope::Server(guild)];
        let ends = scopes.iter().filter_map(|scope| outages.get(scope));
        ends.copied().max().unwrap_or_default()
    }

    pub fn lost_database(&self, until: Timestamp) {
        self.lost(Scope::Everywhere, until);
    }

    pub fn shard_changed(&self, shard: u32, is_up: bool, now: Timestamp) {
        let end = if is_up { now } else { Timestamp::MAX };
        self.ends().insert(Scope::Shard(shard), end);
    }

    pub fn lost_server(&self, guild: GuildId, until: Timestamp) {
        self.lost(Scope::Server(guild), until);
    }

    fn lost(&self, scope: Scope, until: Timestamp) {
        let mut outages = self.ends();
        let end = outages.entry(scope).or_insert(until);
        *end = until.max(*end);
    }

    pub fn server_went_down(&self, guild: GuildId) {
        self.lost_server(guild, Timestamp::MAX);
    }

    pub fn server_is_up(&self, guild: GuildId, now: Timestamp) {
        self.ends()
            .entry(Scope::Server(guild))
            .and_modify(|end| *end = now.min(*end));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn one_servers_outage_holds_up_no_other() {
        let (outages, servers) = (Outages::new(at(10)), [GuildId(1), GuildId(2)]);
        let since = || servers.map(|guild| outages.since(guild, 0));
        outages.server_went_down(servers[0]);
        outages.lost_server(servers[0], at(15));
        assert_eq!(since(), [Timestamp::MAX, at(10)]);
        for guild in servers {
            outages.server_is_up(guild, at(20));
        }
        assert_eq!(since(), [at(20), at(10)]);
    }

    #[test]
    fn one_shards_outage_holds_up_no_other_but_the_databases_does() {
        let outages = Outages::new(at(10));
        let since = || [0, 1].map(|shard| outages.since(GuildId(1), shard));
        outages.shard_changed(0, false, at(15));
        assert_eq!(since(), [Timestamp::MAX, at(10)]);
        outages.shard_changed(0, true, at(20));
        assert_eq!(since(), [at(20), at(10)]);
        outages.lost_database(at(30));
        assert_eq!(since(), [at(30); 2]);
    }
}

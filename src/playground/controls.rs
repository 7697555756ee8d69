//! What a test can do to the stand-in, and ask of it.

mod connection;

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{GatewayIntents, Permissions};

use super::{
    Discord, Fault, GUILD, Id, Refusal, Request, THREAD,
    state::State,
    world::{Channel, Member},
};

impl Discord {
    /// What was refused since the last call. Injected faults are not among it.
    pub fn take_refusals(&self) -> Vec<Refusal> {
        let mut state = self.state.lock();
        state.sweep();
        state.refusals.drain(..).collect()
    }

    /// The latest HTTP requests, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        let state = self.state.lock();
        state.requests.iter().map(|it| Request::clone(it)).collect()
    }

    pub fn inject(&self, fault: Fault) {
        self.state.lock().faults.push(fault);
    }

    /// Whether some injected fault has yet to fire for the last time.
    pub fn has_faults(&self) -> bool {
        !self.state.lock().faults.is_empty()
    }

    pub fn clear_faults(&self) {
        self.state.lock().faults.clear();
    }

    /// Moves on the clock of tokens, nonces and ids. The 3 seconds for an answer stay real.
    pub fn advance(&self, by: Duration) {
        self.state.lock().clock.advance(by);
    }

    /// Puts the clock of ids and `Date` headers behind the host's. Use it before any message is made.
    pub fn set_clock_back(&self, by: Duration) {
        let mut state = self.state.lock();
        state.clock.set_back(by);
        for member in state.world.members.values_mut() {
            member.joined_ms = member.joined_ms.saturating_sub(by.as_millis() as u64);
        }
    }

    /// Gives the next message that is sent to a channel this time, and an id to match.
    pub fn date_next_message(&self, ms: u64) {
        self.state.lock().clock.next_message_ms = Some(ms);
    }

    /// The same for every later message that has `mark` in its text.
    pub fn date_messages_with(&self, mark: &str, ms: u64) {
        self.state.lock().clock.marked_messages_ms = Some((mark.into(), ms));
    }

    /// Dates the next interaction this many milliseconds after an earlier one, however slow the test is.
    pub fn date_next_interaction(&self, after: Id, ms: u64) {
        // The low bits keep it apart from the ids that the clock gives out.
        self.state.lock().clock.next_interaction =
            Some(after + (ms << super::clock::TIME_SHIFT) + 4096);
    }

    pub fn now_ms(&self) -> u64 {
        self.state.lock().clock.now_ms()
    }

    /// Sets the `locale` and the `guild_locale` of all later interactions. Both start as `en-US`.
    pub fn set_locales(&self, member: &str, server: &str) {
        let world = &mut self.state.lock().world;
        (world.member_locale, world.server_locale) = (member.to_owned(), server.to_owned());
    }

    /// Adds a member who joins now, with no roles.
    pub fn add_member(&self, name: &str) -> Id {
        let mut state = self.state.lock();
        let (id, joined_ms) = (state.clock.next_id(), state.clock.now_ms());
        let member = Member::new(id, name, joined_ms);
        state.announce_member("GUILD_MEMBER_ADD", member.to_json(GUILD));
        state.world.members.insert(id, member);
        id
    }

    /// Adds another application's bot.
    pub fn add_bot(&self, name: &str) -> Id {
        let id = self.add_member(name);
        if let Some(member) = self.state.lock().world.members.get_mut(&id) {
            member.is_bot = true;
        }
        id
    }

    pub fn set_nickname(&self, user: Id, nickname: &str) {
        let mut state = self.state.lock();
        if let Some(member) = state.world.members.get_mut(&user) {
            member.nickname = Some(nickname.to_owned());
            let member = member.to_json(GUILD);
            state.announce_member("GUILD_MEMBER_UPDATE", member);
        }
    }

    /// Adds a text channel, of which the bot hears with its first interaction.
    pub fn add_channel(&self) -> Id {
        let mut state = self.state.lock();
        let id = state.clock.next_id();
        state.world.channels.insert(id, Channel::text(id));
        id
    }

    pub fn remove_member(&self, user: Id) {
        let mut state = self.state.lock();
        if state.world.voice.contains_key(&user) {
            state.move_in_voice(user, None);
        }
        if let Some(member) = state.world.members.remove(&user) {
            state.announce_member("GUILD_MEMBER_REMOVE", json!({"user": member.user_json()}));
        }
    }

    pub fn set_roles(&self, user: Id, roles: &[Id]) {
        let mut state = self.state.lock();
        if let Some(member) = state.world.members.get_mut(&user) {
            member.roles = roles.to_vec();
            let member = member.to_json(GUILD);
            state.announce_member("GUILD_MEMBER_UPDATE", member);
        }
    }

    /// Sets the permissions that a member has beyond everyone's.
    pub fn grant(&self, user: Id, bits: u64) {
        if let Some(member) = self.state.lock().world.members.get_mut(&user) {
            member.granted = Permissions::from_bits_retain(bits);
        }
    }

    /// Takes permissions out of a member's interactions.
    pub fn deny(&self, user: Id, bits: u64) {
        if let Some(member) = self.state.lock().world.members.get_mut(&user) {
            member.denied = Permissions::from_bits_retain(bits);
        }
    }

    /// Denies a member View Channel there, as the server's list of channels shows it.
    pub fn hide_channel(&self, channel: Id, from: Id) {
        if let Some(channel) = self.state.lock().world.channels.get_mut(&channel) {
            channel.hidden_from.push(from);
        }
    }

    /// Gives a member decorations that Discord's schema allows and serenity cannot parse.
    pub fn give_odd_profile(&self, user: Id) {
        if let Some(member) = self.state.lock().world.members.get_mut(&user) {
            member.odd_profile = true;
        }
    }

    /// Moves a member into a voice channel, or with `None` out of it.
    pub fn set_voice(&self, user: Id, channel: Option<Id>) {
        self.state.lock().move_in_voice(user, channel);
    }

    /// The developer portal's switch for the members intent. It starts off.
    pub fn grant_members_intent(&self, granted: bool) {
        self.state.lock().world.members_intent = granted;
    }

    pub fn set_bot_permissions(&self, channel: Id, bits: u64) {
        if let Some(channel) = self.state.lock().world.channels.get_mut(&channel) {
            channel.bot_permissions = Some(Permissions::from_bits_retain(bits));
        }
    }

    /// Deletes a message, as a moderator would.
    pub fn delete_message(&self, id: Id) {
        let mut state = self.state.lock();
        if let Some(message) = state.delete(id)
            && message.private_to.is_none()
            && let Some(guild) = state
                .world
                .channels
                .get(&message.channel)
                .map(|it| it.guild)
        {
            let data = json!({
                "id": id.to_string(), "channel_id": message.channel.to_string(),
                "guild_id": guild.to_string(),
            });
            state.announce(
                guild,
                GatewayIntents::GUILD_MESSAGES,
                "MESSAGE_DELETE",
                &data,
            );
        }
    }

    /// Deletes a channel with its threads and messages. Only the channel itself gets an event.
    pub fn delete_channel(&self, id: Id) {
        let mut state = self.state.lock();
        if let Some(channel) = state.remove_channel(id) {
            let event = if channel.is_thread() {
                "THREAD_DELETE"
            } else {
                "CHANNEL_DELETE"
            };
            state.announce(
                channel.guild,
                GatewayIntents::GUILDS,
                event,
                &channel.to_json(),
            );
        }
    }

    /// Makes [`THREAD`] a private thread, with everyone in it.
    pub fn make_thread_private(&self) {
        if let Some(thread) = self.state.lock().world.channels.get_mut(&THREAD) {
            thread.make_private_thread(true);
        }
    }

    /// Makes [`THREAD`] a private thread, with everyone in it but the bot.
    pub fn shut_bot_out_of_thread(&self) {
        if let Some(thread) = self.state.lock().world.channels.get_mut(&THREAD) {
            thread.make_private_thread(false);
        }
    }

    /// Archives [`THREAD`].
    pub fn archive_thread(&self, locked: bool) {
        let mut state = self.state.lock();
        if let Some(thread) = state.world.channels.get_mut(&THREAD) {
            (thread.archived, thread.locked) = (true, locked);
            let thread = thread.to_json();
            state.announce(GUILD, GatewayIntents::GUILDS, "THREAD_UPDATE", &thread);
        }
    }

    /// Removes the bot from a server. Its commands stay usable there.
    pub fn remove_bot(&self, guild: Id) {
        let mut state = self.state.lock();
        state.world.guilds.remove(&guild);
        state.announce(
            guild,
            GatewayIntents::GUILDS,
            "GUILD_DELETE",
            &json!({"id": guild.to_string()}),
        );
    }

    /// Announces that a server is unavailable. The bot is still in it.
    pub fn outage(&self, guild: Id) {
        let data = json!({"id": guild.to_string(), "unavailable": true});
        self.state
            .lock()
            .announce(guild, GatewayIntents::GUILDS, "GUILD_DELETE", &data);
    }

    /// Ends an outage, or invites the bot back.
    pub fn restore_guild(&self, guild: Id) {
        let mut state = self.state.lock();
        state.world.guilds.insert(guild);
        let data = state.world.guild_json(guild);
        state.announce(guild, GatewayIntents::GUILDS, "GUILD_CREATE", &data);
    }
}

impl State {
    fn announce(&mut self, guild: Id, intent: GatewayIntents, event: &str, data: &Value) {
        self.sessions
            .dispatch(guild, intent, event, &data.to_string());
        self.changed();
    }

    fn announce_member(&mut self, event: &str, mut member: Value) {
        member["guild_id"] = GUILD.to_string().into();
        self.announce(GUILD, GatewayIntents::GUILD_MEMBERS, event, &member);
    }

    fn move_in_voice(&mut self, user: Id, channel: Option<Id>) {
        match channel {
            Some(channel) => self.world.voice.insert(user, channel),
            None => self.world.voice.remove(&user),
        };
        let mut data = self.world.voice_json(user);
        data["guild_id"] = GUILD.to_string().into();
        data["member"] = self
            .world
            .members
            .get(&user)
            .map(|it| it.to_json(GUILD))
            .into();
        self.announce(
            GUILD,
            GatewayIntents::GUILD_VOICE_STATES,
            "VOICE_STATE_UPDATE",
            &data,
        );
    }

    fn remove_channel(&mut self, id: Id) -> Option<Channel> {
        let threads = self
            .world
            .channels
            .values()
            .filter(|it| it.parent == Some(id));
        for thread in threads.map(|it| it.id).collect::<Vec<_>>() {
            self.remove_channel(thread);
        }
        for message in self.store.all_in(id) {
            self.delete(message.id);
        }
        self.world.channels.remove(&id)
    }
}

//! What a test can do to the network and the gateway.

use std::time::Duration;

use crate::playground::{Discord, Hang, Network, network::Trips};

impl Discord {
    /// Sets the delays, failures and rate limits from now on.
    pub fn set_network(&self, network: Network) {
        let mut state = self.state.lock();
        state.limits.realistic = network.limited;
        state.sessions.lag.set_network(&network);
        state.trips = Trips::over(network);
    }

    /// Switches the limit of 5 writes per 5 seconds in each channel. It starts off,
    /// and the limits of a [`Network`] take its place.
    pub fn limit_channels(&self, limited: bool) {
        self.state.lock().limits.channel_writes = limited;
    }

    /// Closes the gateway connection of every session.
    pub fn drop_connections(&self, resumable: bool) {
        self.state.lock().sessions.drop_all(resumable);
    }

    /// Closes every gateway connection with a code, which decides whether it can be resumed.
    pub fn close_connections(&self, code: u16) {
        self.state.lock().sessions.close_all(code);
    }

    /// Makes the present connections dead for good, with no sign of it. Their sessions can be resumed.
    pub fn mute_connections(&self) {
        self.state.lock().sessions.mute_all();
    }

    /// Holds back the events from now on, in order. Heartbeats are still acknowledged at once.
    pub fn delay_events(&self, by: Duration) {
        self.state.lock().sessions.lag.hold = by;
    }

    /// Closes that many identifies with a code, after any ordered earlier. Zero cancels them all.
    pub fn refuse_logins(&self, code: u16, times: usize) {
        self.state.lock().refused_logins.add(code, times);
    }

    /// Stalls that many new connections, after any ordered earlier. Zero cancels them all.
    pub fn hang_handshakes(&self, hang: Hang, times: usize) {
        self.state.lock().hung_handshakes.add(hang, times);
    }

    /// While it is down, the gateway takes no new connection.
    pub fn set_gateway_down(&self, down: bool) {
        self.state.lock().sessions.gateway_is_down = down;
    }

    /// Uses up some of the day's logins, as a crash loop would.
    pub fn spend_logins(&self, logins: usize) {
        self.state.lock().sessions.identifies += logins;
    }

    /// Gives the day's logins back, as a new day does.
    pub fn renew_logins(&self) {
        let sessions = &mut self.state.lock().sessions;
        sessions.identifies_before_today = sessions.identifies;
    }

    /// How many times a bot has tried to start a session.
    pub fn identifies(&self) -> usize {
        self.state.lock().sessions.identifies
    }

    /// How many times a bot has tried to connect to the gateway.
    pub fn connections(&self) -> usize {
        self.state.lock().sessions.connections
    }
}

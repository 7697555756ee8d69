//! Spins of the wheel.

use super::records::Filed;
use super::settings::{Game, Settings};
use super::{Act, Casino, Result};
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel::Mode;
use crate::record::{self, Entry, Spin, SpinRequest, Winner};

impl Casino {
    /// Draws one of `entries`, and stores the record.
    pub async fn spin(&self, act: &Act, entries: Vec<Entry>) -> Result<(Vec<Winner>, Digest)> {
        let request = SpinRequest {
            title: None,
            host: Some(act.person()),
            number: 1,
            previous: None,
            mode: Mode::usual(1),
            dedupe: false,
            wanted: 1,
            resting: Vec::new(),
        };
        let (spin, _) = Spin::draw(request, entries, Seed::fresh());
        let winners = spin.winners.clone();
        let record = Filed::seal(record::Game::Spin(spin), act.guild, act.now);
        let mut tx = self.begin_once(act).await?;
        Settings::admitting(&mut tx, act, Game::Wheel).await?;
        record.store(&mut tx).await?;
        tx.commit().await?;
        Ok((winners, record.hash))
    }
}

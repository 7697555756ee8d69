//! A queue for actions on very large lists and records, which a crowd could else fill the memory
//! or the database's connections with.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::casino::{Error, Refusal, Result};

/// Up to this size an action takes a few milliseconds, and does not queue.
pub const SMALL_BYTES: usize = 256 << 10;
pub const FEW_ENTRIES: usize = 5000;

const AT_ONCE: usize = 2;
const WAITING: usize = 14;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct Queue {
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

pub struct Turn {
    _held: [OwnedSemaphorePermit; 2],
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            places: Semaphore::new(AT_ONCE + WAITING).into(),
            turns: Semaphore::new(AT_ONCE).into(),
        }
    }
}

impl Queue {
    pub async fn turn(&self) -> Result<Turn> {
        let place = self
            .places
            .clone()
            .try_acquire_owned()
            .or(Err(Refusal::Busy))?;
        let turn = tokio::time::timeout(LONGEST_WAIT, self.turns.clone().acquire_owned()).await;
        let turn = turn.or(Err(Refusal::Busy))?.map_err(Error::fault)?;
        Ok(Turn {
            _held: [place, turn],
        })
    }
}

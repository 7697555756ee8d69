//! Heavy work, a few at a time. Each kind has a queue of its own, so that none can delay a click
//! or another kind, and a crowd cannot fill the memory or the database's connections.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::casino::{Error, Refusal, Result, compute};

/// Up to this size an action takes a few milliseconds, and does not queue.
pub const SMALL_BYTES: usize = 256 << 10;
pub const FEW_ENTRIES: usize = 5000;

pub struct Queues {
    /// Wheels and charts.
    pub pictures: Queue,
    /// What a player waits for between two moves: a computer's choice, a round's result.
    pub turns: Queue,
    /// Actions on very large lists and records.
    pub large: Queue,
    /// Two at once, so that a tournament does not hold up a quick question.
    pub studies: Queue,
    /// One at a time, so that a whole table asking for one round has it worked out once.
    pub reviews: Queue,
}

impl Default for Queues {
    fn default() -> Self {
        Self {
            pictures: Queue::new(2, 0),
            turns: Queue::new(2, 0),
            large: Queue::new(2, 14),
            studies: Queue::new(2, 6),
            reviews: Queue::new(1, 40),
        }
    }
}

pub struct Queue {
    pub at_once: usize,
    /// How many members can wait. Work that is owed waits without a place.
    pub waiting: usize,
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

/// A member's place in a queue, until it is dropped.
pub struct Place {
    _held: OwnedSemaphorePermit,
}

/// The right to work, until it is dropped.
pub struct Turn {
    _held: OwnedSemaphorePermit,
}

impl Queue {
    fn new(at_once: usize, waiting: usize) -> Self {
        Self {
            at_once,
            waiting,
            places: Semaphore::new(at_once + waiting).into(),
            turns: Semaphore::new(at_once).into(),
        }
    }

    /// None if the queue is full.
    pub fn join(&self) -> Option<Place> {
        let _held = self.places.clone().try_acquire_owned().ok()?;
        Some(Place { _held })
    }

    pub async fn turn(&self) -> Result<Turn> {
        let turn = self.turns.clone().acquire_owned().await;
        turn.map(|_held| Turn { _held }).map_err(Error::fault)
    }

    /// For a member, who is better told "busy" than kept waiting for long.
    pub async fn turn_within(&self, patience: Duration) -> Result<(Place, Turn)> {
        let place = self.join().ok_or(Refusal::Busy)?;
        let turn = tokio::time::timeout(patience, self.turn()).await;
        Ok((place, turn.or(Err(Refusal::Busy))??))
    }

    /// Does `work` in its turn, off the async threads.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = self.turn().await?;
        compute(move || (work(), drop(turn)).0).await
    }
}

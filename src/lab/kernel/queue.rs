//! A list of lanes that grows without a branch.

use super::LANES;

pub type Room = [u8; Queue::ROOM];

/// It borrows its room so that its length can stay in a register.
pub struct Queue<'a> {
    lanes: &'a mut Room,
    len: usize,
}

impl<'a> Queue<'a> {
    /// A lane may queue twice.
    pub const ROOM: usize = 2 * LANES;

    pub fn new(lanes: &'a mut Room) -> Self {
        Self { lanes, len: 0 }
    }

    /// Always writes the lane, and moves past it only if it is `wanted`.
    pub fn push_if(&mut self, wanted: bool, lane: usize) {
        self.lanes[self.len % Self::ROOM] = lane as u8;
        self.len += usize::from(wanted);
    }

    pub fn sort(&mut self) {
        self.lanes[..self.len].sort_unstable();
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.lanes[..self.len]
            .iter()
            .map(|&lane| usize::from(lane) % LANES)
    }
}

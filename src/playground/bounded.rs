//! Queues that forget their oldest item.

use std::collections::VecDeque;

/// Appends an item, and returns the oldest if that had to make room.
pub fn push_bounded<T>(queue: &mut VecDeque<T>, item: T, most: usize) -> Option<T> {
    queue.push_back(item);
    if queue.len() > most {
        queue.pop_front()
    } else {
        None
    }
}

//! Long lists, a page at a time.

use super::clicks::Clicks;
use crate::discord::Button;

/// One page, and the clicks that lead away from it.
pub struct Page<T, C> {
    pub items: Vec<T>,
    back: Option<(&'static str, C)>,
    on: Option<(&'static str, C)>,
}

impl<T, C: Clicks + Clone> Page<T, C> {
    /// Page `number`, from 0. `fetched` starts with it, and goes beyond `size` if there is more.
    pub fn numbered(fetched: Vec<T>, size: usize, number: u32, to: impl Fn(u32) -> C) -> Self {
        let back = number.checked_sub(1).map(|before| ("Previous", to(before)));
        Self::new(fetched, size, back, |_| ("Next", to(number + 1)))
    }

    /// For a list that grows at its start, where numbered pages would shift. `to` leads to what is
    /// older than an item, or with None to the newest.
    pub fn newest_first(
        fetched: Vec<T>,
        size: usize,
        is_first: bool,
        to: impl Fn(Option<&T>) -> C,
    ) -> Self {
        let back = (!is_first).then(|| ("Newest", to(None)));
        Self::new(fetched, size, back, |last| ("Older", to(Some(last))))
    }

    fn new(
        mut items: Vec<T>,
        size: usize,
        back: Option<(&'static str, C)>,
        on: impl FnOnce(&T) -> (&'static str, C),
    ) -> Self {
        let has_more = items.len() > size;
        items.truncate(size);
        let on = items.last().filter(|_| has_more).map(on);
        Self { items, back, on }
    }

    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        let ways = self.back.iter().chain(&self.on).cloned();
        ways.map(|(label, click)| Button::new(label, click))
    }
}

//! Long lists, a page at a time.

use super::clicks::Clicks;
use crate::discord::Button;
use crate::words::{Words, say};

type Label = fn(Words) -> String;

const PREVIOUS: Label = |words| say!(words, page_previous);
const NEXT: Label = |words| say!(words, page_next);
const NEWEST: Label = |words| say!(words, page_newest);
const OLDER: Label = |words| say!(words, page_older);

/// One page, and the clicks that lead away from it.
pub struct Page<T, C> {
    pub items: Vec<T>,
    back: Option<(Label, C)>,
    on: Option<(Label, C)>,
}

impl<T, C: Clicks + Clone> Page<T, C> {
    /// Page `number`, from 0. `fetched` starts with it, and goes beyond `size` if there is more.
    pub fn numbered(fetched: Vec<T>, size: usize, number: u32, to: impl Fn(u32) -> C) -> Self {
        let back = number.checked_sub(1).map(|before| (PREVIOUS, to(before)));
        Self::new(fetched, size, back, |_| {
            (NEXT, to(number.saturating_add(1)))
        })
    }

    /// For a list that grows at its start, where numbered pages would shift. `to` leads to what is
    /// older than an item, or with None to the newest.
    pub fn newest_first(
        fetched: Vec<T>,
        size: usize,
        is_first: bool,
        to: impl Fn(Option<&T>) -> C,
    ) -> Self {
        let back = (!is_first).then(|| (NEWEST, to(None)));
        Self::new(fetched, size, back, |last| (OLDER, to(Some(last))))
    }

    fn new(
        mut items: Vec<T>,
        size: usize,
        back: Option<(Label, C)>,
        on: impl FnOnce(&T) -> (Label, C),
    ) -> Self {
        let has_more = items.len() > size;
        items.truncate(size);
        let on = items.last().filter(|_| has_more).map(on);
        Self { items, back, on }
    }

    pub fn buttons(&self, words: Words) -> impl Iterator<Item = Button> {
        let ways = self.back.iter().chain(&self.on).cloned();
        ways.map(move |(label, click)| Button::new(label(words), click))
    }
}

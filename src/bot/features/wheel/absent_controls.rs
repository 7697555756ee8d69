//! What marks winners absent: a button for one, menus for a group, and the way to a form for a crowd.

use super::Click;
use super::wording::words_of;
use crate::casino::wheel::Spun;
use crate::casino::wheel::group::Slot;
use crate::discord::{Button, Choice, MENU_SIZE, Menu};
use crate::engine::wheel::Mode;
use crate::text;
use crate::words::say;

/// The buttons take a message's fifth row.
const MOST_MENUS: usize = 4;

pub fn of(spun: &Spun, group: &[Slot<'_>]) -> (Option<Button>, Vec<Menu>) {
    let (words, id, number) = (words_of(spun), spun.id, spun.spin.request.number);
    if spun.setup.mode != Mode::EveryoneOnce {
        return (None, Vec::new());
    }
    let button = |click| Button::new(say!(words, spin_absent), click);
    if let [only] = group {
        return (
            Some(button(Click::Absent(id, number)).disabled(only.is_absent)),
            Vec::new(),
        );
    }
    let menu = |(part, slots): (usize, &[Slot<'_>])| {
        let (first, last) = (part * MENU_SIZE + 1, part * MENU_SIZE + slots.len());
        let present = (first..).zip(slots).filter(|(_, slot)| !slot.is_absent);
        let choice = |(place, slot): (usize, &Slot<'_>)| {
            Choice::new(
                format!("{place}. {}", text::printable(&words.name(slot.who))),
                place - 1,
            )
        };
        let choices = Vec::from_iter(present.map(choice));
        let placeholder = match group.len() > MENU_SIZE {
            true => say!(words, spin_absent_among, first = first, last = last),
            false => say!(words, spin_absent_menu),
        };
        let click = match part {
            0 => Click::ChooseAbsent(id, number),
            _ => Click::ChooseLaterAbsent(id, number, part),
        };
        (!choices.is_empty()).then(|| Menu::of(placeholder, click, choices).several(1))
    };
    let menus = group.chunks(MENU_SIZE).take(MOST_MENUS).enumerate();
    let has_more = group.len() > MOST_MENUS * MENU_SIZE;
    (
        has_more.then(|| button(Click::AskAbsent(id, number))),
        menus.filter_map(menu).collect(),
    )
}

//! Marking winners absent: by a button for one, by menus for a group, and by a form for a crowd.

use super::spin_views::words_of;
use super::{Click, spin};
use crate::bot::kit::Request;
use crate::casino::wheel::group::Slot;
use crate::casino::wheel::{Again, Spun, WheelId};
use crate::casino::{Error, Result};
use crate::discord::{Button, Choice, Form, Input, MENU_SIZE, Menu};
use crate::engine::wheel::{MOST_WINNERS, Mode};
use crate::input::phrases::SEPARATORS;
use crate::text;
use crate::words::say;

/// The buttons take a message's fifth row.
const MOST_MENUS: usize = 4;

pub fn controls(spun: &Spun, group: &[Slot<'_>]) -> (Option<Button>, Vec<Menu>) {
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
                format!("{place}. {}", text::printable(&words.name(slot.who.name()))),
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

pub async fn chosen(request: &Request, wheel: WheelId, seen: u32) -> Result<()> {
    let slots = Vec::from_iter(request.chosen()?.iter().filter_map(|it| it.parse().ok()));
    spin::again(request, wheel, seen, Again::Absent(slots)).await
}

pub async fn ask(request: &Request, wheel: WheelId, seen: u32) -> Result<()> {
    let words = request.words();
    let input = Input::new(say!(words, spin_absent_numbers), "numbers", 200).hint("104, 250");
    let form = Form::new(
        say!(words, spin_absent),
        Click::TypedAbsent(wheel, seen),
        [input],
    );
    request.open(form).await
}

pub async fn typed(request: &Request, wheel: WheelId, seen: u32) -> Result<()> {
    let size = request
        .casino()
        .size_of_group(request.act.guild, wheel)
        .await?;
    let slot = |typed: &str| match crate::text::whole_number::<usize>(typed) {
        Some(place @ 1..=MOST_WINNERS) if place <= size => Ok(place - 1),
        _ => Err(Error::input(say!(
            request.words(),
            spin_absent_unknown,
            typed = typed,
            last = size
        ))),
    };
    let typed = request
        .typed("numbers")?
        .split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let slots = typed
        .filter(|it| !it.is_empty())
        .map(slot)
        .collect::<Result<_>>()?;
    spin::again(request, wheel, seen, Again::Absent(slots)).await
}

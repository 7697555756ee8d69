//! Marking winners absent, as they were chosen from a menu or typed by number.

use super::{Click, spin};
use crate::bot::kit::Request;
use crate::casino::wheel::{Again, WheelId};
use crate::casino::{Error, Result};
use crate::discord::{Form, Input};
use crate::engine::wheel::MOST_WINNERS;
use crate::input::phrases::SEPARATORS;
use crate::words::say;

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

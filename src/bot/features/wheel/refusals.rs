//! The words for the wheel's refusals.

use super::Click;
use crate::bot::kit::confirm::Confirmation;
use crate::casino::wheel::Refusal;
use crate::discord::{Button, Card, markdown};
use crate::input::list::MOST_ENTRIES;
use crate::text;
use crate::words::{Words, say};

pub fn refusal(words: Words, refusal: Refusal) -> Card {
    let quoted = |name: String| markdown::escape(&text::shorten(&name, 100));
    Card::text(match refusal {
        Refusal::NotTheHost => say!(words, wheel_not_the_host),
        Refusal::NobodyLeft => say!(words, wheel_nobody_left),
        Refusal::ListUsedUp(name) => say!(words, list_used_up, name = quoted(name)),
        Refusal::NoSuchList(name) => say!(words, list_unknown, name = quoted(name)),
        Refusal::NotYourList(name) => say!(words, list_not_yours, name = quoted(name)),
        Refusal::ListExists(name) => say!(words, list_exists, name = quoted(name)),
        Refusal::TooManyLists(most) => say!(words, list_too_many, most = most),
        Refusal::ListSize(size) => say!(words, list_size, size = size, most = MOST_ENTRIES),
        Refusal::NobodyCalled(name) => say!(words, list_nobody_called, name = quoted(name)),
        Refusal::SeveralCalled(name) => say!(words, list_several_called, name = quoted(name)),
        Refusal::TooLateToUndo => say!(words, list_too_late_to_undo),
        Refusal::ListChanged => say!(words, list_changed),
        Refusal::TooManyLargeDraws {
            large_from,
            entries_a_day,
        } => {
            say!(
                words,
                wheel_too_many_large,
                large = large_from,
                most = entries_a_day
            )
        }
        Refusal::ListIsSealed => say!(words, seal_list_is_sealed),
        Refusal::NotDrawn => say!(words, seal_not_drawn),
        Refusal::DrandIsDown(draft) => {
            let offer = Confirmation {
                question: say!(words, seal_drand_is_down),
                go_ahead: Button::new(say!(words, seal_draw_without), Click::WithoutBeacon(draft)),
                keep: None,
            };
            return offer.card();
        }
    })
}

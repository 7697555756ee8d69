//! The words for the wheel's refusals.

use super::Click;
use crate::bot::kit::confirm::Confirmation;
use crate::casino::wheel::Refusal;
use crate::discord::{Button, Card, markdown};
use crate::text;
use crate::words::{Words, say};

pub fn refusal(words: Words, refusal: Refusal) -> Card {
    let bold = |name: String| format!("**{}**", markdown::escape(&text::shorten(&name, 100)));
    Card::text(match refusal {
        Refusal::NotTheHost => "Only this wheel's host and managers can spin it. Start your own with `/wheel spin`.".into(),
        Refusal::NobodyLeft => "Nobody is left to draw on this wheel, so nothing was changed. Start a new one with `/wheel spin`.".into(),
        Refusal::ListUsedUp(name) => format!("Everyone on {} has been drawn. `/wheel list reset` puts them all back.", bold(name)),
        Refusal::NoSuchList(name) => format!("This server has no list called {}. `/wheel list save` makes one.", bold(name)),
        Refusal::NotYourList(name) => format!("Only its maker and managers can change {}.", bold(name)),
        Refusal::ListExists(name) => {
            format!("There is a list called {} already. Change it with `/wheel list edit`, or choose another name.", bold(name))
        }
        Refusal::TooManyLists(most) => format!("You have {most} lists here, which is the limit. Delete one with `/wheel list delete` first."),
        Refusal::ListChanged => "The list was changed or spun at the same moment, so nothing was drawn. Please spin again.".into(),
        Refusal::TooManyLargeDraws { large_from, entries_a_day } => format!(
            "Each draw stores its whole list, so a server's draws from lists of over {} can hold {} in 24 hours. \
             This one would pass that, and nothing was drawn. Try later, or draw several `winners` at once.",
            text::thousands(large_from),
            text::count(entries_a_day, "entry")
        ),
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
        Refusal::DraftGone => "That has been done already, or has waited for over an hour. Run the command again to start anew.".into(),
    })
}

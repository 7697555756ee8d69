//! The words for refusals that any feature can meet.

use super::Request;
use crate::casino::{OwnRefusal, Refusal};
use crate::discord::{Card, access, markdown};
use crate::text;

/// `own` has the words for a feature's own refusals.
pub fn card(request: &Request, refusal: Refusal, own: fn(&Request, OwnRefusal) -> Card) -> Card {
    Card::text(match refusal {
        Refusal::Input(cause) => markdown::escape(&text::shorten(&cause, 900)),
        Refusal::AlreadyDone => "That is done already, so nothing more happened.".into(),
        Refusal::Unknown => {
            "That no longer belongs to anything in this server. `/help` shows how to start again."
                .into()
        }
        Refusal::NotAManager => "That takes the **Manage Server** permission.".into(),
        Refusal::GameOff(game) => {
            format!(
                "`{}` is turned off in this server. A manager can turn it on in `/settings`.",
                game.command()
            )
        }
        Refusal::WrongChannel(game, channels) => {
            let channels = text::list(channels.into_iter().map(markdown::channel));
            format!(
                "In this server, `{}` is played in {channels}.",
                game.command()
            )
        }
        Refusal::NoAccess(missing) => format!(
            "I could not post here later, so nothing was started. In this channel, I need: **{}**.",
            text::list(missing)
        ),
        Refusal::NotInThread => "I am not in this private thread, so I could not post here later, and nothing was started. To let me in, mention me here.".into(),
        Refusal::NotInServer => format!(
            "Only my commands were added to this server, so I could not post here later, and nothing was started. A manager can [add me](<{}>).",
            access::invitation(request.interaction.application())
        ),
        Refusal::Busy => {
            "I am too busy right now, so nothing was done. Please try again in a moment.".into()
        }
        Refusal::TooFast => {
            "That is too fast for me, so nothing was done. Please slow down a little.".into()
        }
        Refusal::Own(refusal) => return own(request, refusal),
    })
}

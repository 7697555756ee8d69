//! The words for refusals that any feature can meet.

use super::view::View;
use super::visit::Visit;
use super::{coins, markdown, mines, privacy, raffle, uno, wheel};
use crate::casino::Refusal;
use crate::text;

pub fn view(visit: &Visit, refusal: Refusal) -> View {
    View::text(match refusal {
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
        Refusal::Raffle(refusal) => return raffle::refusal(visit.act.guild, refusal),
        Refusal::Uno(refusal) => return uno::live::refusal(refusal),
        Refusal::Busy => {
            "I am too busy right now, so nothing was done. Please try again in a moment.".into()
        }
        Refusal::TooFast => {
            "That is too fast for me, so nothing was done. Please slow down a little.".into()
        }
        Refusal::Privacy(refusal) => return privacy::refusal(refusal),
        Refusal::Coins(refusal) => return coins::refusal(refusal),
        Refusal::Wheel(refusal) => return wheel::refusal(refusal),
        Refusal::Mines(refusal) => return mines::refusal(visit, refusal),
    })
}

//! The words for the raffles' refusals.

use crate::casino::raffle::Refusal;
use crate::discord::{Card, markdown};
use crate::ids::GuildId;
use crate::text;

pub fn refusal(guild: GuildId, refusal: Refusal) -> Card {
    Card::text(match refusal {
        Refusal::NotAHost(role) => {
            let by_role = role.map_or("a host role from `/settings`".into(), |role| format!("the role {}", markdown::role(guild, role)));
            format!("Hosting a raffle takes **Manage Server**, **Manage Events** or {by_role}.")
        }
        Refusal::NotItsHost => "Only its host, and members with Manage Server or Manage Events, can manage this raffle.".into(),
        Refusal::EndHasPassed => "That end time has passed by now. Please give a later one.".into(),
        Refusal::EndsBeforeStart => "The raffle would end before it starts. Both times count from now, so give a later end.".into(),
        Refusal::NotOpenYet(starts) => format!("This raffle has not started. It opens {}.", markdown::moment(starts)),
        Refusal::Closed => "This raffle has closed, so its list can no longer change.".into(),
        Refusal::Cancelled => "This raffle was cancelled.".into(),
        Refusal::NeedsRole(role) => format!("You need the role {} to enter.", markdown::role(guild, role)),
        Refusal::TooNew { days, from } => {
            let when = from.map(|from| format!(" You will have them {}.", markdown::relative(from))).unwrap_or_default();
            format!("You need {} in this server to enter.{when}", text::count(days, "day"))
        }
        Refusal::Removed => "A host removed you from this raffle, so you cannot enter it again.".into(),
        Refusal::Full(most) => format!("This raffle is full: the limit is {}.", text::count(most, "entrant")),
        Refusal::NotEntered => "You are not in this raffle.".into(),
        Refusal::NotAnEntrant => "That member is not in this raffle.".into(),
        Refusal::ListIsPublic => "Entries have closed, so this raffle goes on to its draw. Afterwards, a winner can be rerolled.".into(),
        Refusal::NotAnnounced => "There is nothing to reroll until the winners have been announced.".into(),
        Refusal::NotAWinner => "That is not among the present winners, who may have been rerolled already. Press **Manage** to see them.".into(),
        Refusal::TooFewLeft(0) => "Every entrant has been drawn already, so nobody is left to take the prize.".into(),
        Refusal::TooFewLeft(left) => format!("With only {} not yet drawn, not all can be replaced. Reroll winners one by one.", text::count(left, "entrant")),
        Refusal::Unchanged => "That would change nothing.".into(),
    })
}

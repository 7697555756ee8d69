//! The words for the raffles' refusals.

use super::wording;
use crate::bot::kit::refusals::{permissions, quote};
use crate::bot::kit::{Request, changes, forms};
use crate::casino::raffle::Refusal;
use crate::casino::{self, Error, OwnRefusal, Result};
use crate::discord::{Card, Form, markdown};
use crate::words::say;

/// Answers a form with its `result`. A refusal that typing could mend can open `form` again.
pub async fn update_or_offer_again(
    request: &Request,
    result: Result<Card>,
    form: Form,
) -> Result<()> {
    let card = match result {
        Err(Error::Refused(casino::Refusal::Input(cause))) => Card::text(quote(&cause)),
        Err(Error::Refused(casino::Refusal::Own(OwnRefusal::Raffle(own))))
            if !matches!(own, Refusal::NotItsHost) =>
        {
            refusal(request, own)
        }
        other => return request.update(other?).await,
    };
    forms::offer_again(request, form, card).await
}

pub fn refusal(request: &Request, refusal: Refusal) -> Card {
    let (words, role) = (request.words(), |id| markdown::role(request.act.guild, id));
    Card::text(match refusal {
        Refusal::NotAHost(None) => say!(words, raffle_not_a_host),
        Refusal::NotAHost(Some(id)) => say!(words, raffle_not_a_host_by_role, role = role(id)),
        Refusal::NotItsHost => say!(words, raffle_not_its_host),
        Refusal::EndHasPassed => say!(words, raffle_end_has_passed),
        Refusal::EndsBeforeStart => say!(words, raffle_ends_before_start),
        Refusal::NotOpenYet(starts) => say!(
            words,
            raffle_has_not_started,
            when = markdown::moment(starts)
        ),
        Refusal::Closed => say!(words, raffle_has_closed),
        Refusal::Cancelled => say!(words, raffle_was_cancelled),
        Refusal::NeedsRole(id) => say!(words, raffle_lacks_role, role = role(id)),
        Refusal::TooNew { days, from } => wording::lines([
            Some(say!(words, raffle_too_new, days = days)),
            from.map(|it| say!(words, raffle_old_enough, when = markdown::relative(it))),
        ]),
        Refusal::Removed => say!(words, raffle_you_were_removed),
        Refusal::Full(most) => say!(words, raffle_full, most = most),
        Refusal::NotEntered => say!(words, raffle_not_entered),
        Refusal::NotAnEntrant => say!(words, raffle_not_an_entrant),
        Refusal::NotRemoved => say!(words, raffle_not_removed),
        Refusal::ListIsPublic => say!(words, raffle_list_is_public),
        Refusal::NotAnnounced => say!(words, raffle_not_announced),
        Refusal::NotAWinner => say!(words, raffle_not_a_winner),
        Refusal::TooFewLeft(left) => say!(words, raffle_too_few_left, left = left),
        Refusal::Unchanged => say!(words, raffle_unchanged),
        Refusal::NoAccessThere(channel, missing) => {
            say!(
                words,
                raffle_no_access_there,
                channel = markdown::channel(channel),
                permissions = permissions(words, &missing)
            )
        }
        Refusal::CoinsNeedAManager => say!(words, raffle_coins_need_a_manager),
        Refusal::PrizesDiffer { winners, prizes } => say!(
            words,
            spin_prizes_differ,
            winners = winners,
            prizes = prizes
        ),
        Refusal::NoPrizeForYou => say!(words, raffle_no_prize_for_you),
        Refusal::Replaced(change) => {
            say!(
                words,
                raffle_prize_has_passed,
                when = markdown::moment(change.time),
                why = changes::why(words, &change)
            )
        }
        Refusal::NoSuchPrize { rank, prizes } => {
            say!(words, raffle_no_such_prize, place = rank, prizes = prizes)
        }
        Refusal::SecretWasSeen(rank) => say!(words, raffle_secret_was_seen, place = rank),
        Refusal::SecretIsSpent(rank) => say!(words, raffle_secret_is_spent, place = rank),
        Refusal::TooManySeries(most) => say!(words, raffle_too_many_series, most = most),
        Refusal::NotRepeating => say!(words, raffle_not_repeating),
    })
}

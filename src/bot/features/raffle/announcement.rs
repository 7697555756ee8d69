//! The message that pings winners. It is redrawn when they claim or lose their prizes.

use jiff::Timestamp;

use super::{post, wording};
use crate::bot::kit::proof;
use crate::casino::raffle::{Prizewinner, Raffle, Winners};
use crate::discord::{BODY, Card, Tone, markdown};
use crate::ids::MemberId;
use crate::words::{Words, say};

/// Someone whom it names.
struct Named<'a> {
    member: MemberId,
    rank: Option<usize>,
    /// None once they have lost the prize.
    winner: Option<&'a Prizewinner>,
}

fn named<'a>(raffle: &'a Raffle, told: &Winners) -> Vec<Named<'a>> {
    let of = |(at, &member): (usize, &MemberId)| {
        let rank = told.ranks.get(at).copied();
        let mut ranked = raffle
            .stage
            .draw()
            .into_iter()
            .flat_map(|draw| draw.ranked());
        let found =
            ranked.find(|&(held, it)| it.member == member && rank.is_none_or(|rank| rank == held));
        Named {
            member,
            rank,
            winner: found.map(|(_, it)| it),
        }
    };
    told.members.iter().enumerate().map(of).collect()
}

pub fn view(raffle: &Raffle, told: &Winners, now: Timestamp) -> Card {
    let (words, named) = (wording::public(raffle), named(raffle, told));
    let holders = Vec::from_iter(named.iter().filter_map(|it| it.winner));
    let (is_void, is_outdated) = (
        holders.is_empty() && !named.is_empty(),
        holders.len() < named.len(),
    );
    let mentions = words.list(named.iter().map(|it| {
        match (wording::named(words, it.member, None), it.winner) {
            (mention, None) if !is_void => format!("~~{mention}~~"),
            (mention, _) => mention,
        }
    }));
    let prize = markdown::with_emoji(match named[..] {
        [
            Named {
                rank: Some(rank), ..
            },
        ] => raffle.terms.prize_at(rank),
        _ => &raffle.terms.prize,
    });
    let kind = match () {
        () if !told.opens => "more",
        () if told.rerolled => "successors",
        () => "first",
    };
    let news = say!(
        words,
        raffle_winners,
        kind = kind,
        count = named.len(),
        mentions = mentions,
        prize = prize
    );
    let record = raffle.stage.record().filter(|_| told.opens);
    let text = wording::lines([
        Some(if is_void { format!("~~{news}~~") } else { news }),
        is_outdated.then(|| say!(words, raffle_outdated, count = named.len() - holders.len())),
        claim_line(words, raffle, &holders, now),
        post::shortfall(words, raffle).filter(|_| told.opens && !told.rerolled && !is_outdated),
        post::unequal(words, raffle).filter(|_| told.opens),
        record.map(|record| proof::record_line(words, record)),
    ]);
    let claim = post::claim_button(words, raffle).filter(|_| !holders.is_empty());
    let verify = record.map(|record| proof::button(words, record));
    let card = Card::text(text)
        .pinging(told.members.clone())
        .buttons(claim.into_iter().chain(verify));
    if raffle.terms.prizes.is_none() || named.len() < 2 || is_void {
        return card;
    }
    let line = |it: &Named<'_>| {
        let (rank, name) = (it.rank?, markdown::escape(&it.winner?.name));
        Some(format!(
            "{rank}\\. **{name}** · {}",
            markdown::with_emoji(raffle.terms.prize_at(rank))
        ))
    };
    card.tone(Tone::GOOD).body(markdown::fit_lines(
        words,
        named.iter().filter_map(line),
        BODY,
    ))
}

/// Whether nobody whom it names has a prize, so that it will not change again.
pub fn is_final(raffle: &Raffle, told: &Winners) -> bool {
    named(raffle, told).iter().all(|it| it.winner.is_none())
}

fn claim_line(
    words: Words,
    raffle: &Raffle,
    holders: &[&Prizewinner],
    now: Timestamp,
) -> Option<String> {
    if holders.is_empty() || !raffle.is_claimed_by_press() {
        return None;
    }
    let waiting = holders.iter().find(|it| !it.claim.is_made());
    Some(match (waiting, raffle.terms.claim_within) {
        (None, _) => say!(words, raffle_all_claimed),
        (Some(_), None) => say!(words, raffle_claim_any_time),
        (Some(winner), Some(seconds)) => {
            // Their time starts once this is posted.
            let until = winner
                .claim
                .deadline()
                .unwrap_or(now + std::time::Duration::from_secs(seconds.into()));
            say!(words, raffle_claim_by, when = markdown::moment(until))
        }
    })
}

//! The host's view of who has claimed, and its export. Neither shows a secret.

use std::collections::HashSet;

use super::controls::{Control, managed};
use super::{Click, wording};
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Request, changes};
use crate::casino::Result;
use crate::casino::raffle::{Claim, Payment, Raffle, RaffleId, Replaced};
use crate::discord::{BODY, Button, Card, File, markdown};
use crate::ids::MemberId;
use crate::input::list;
use crate::text;
use crate::words::{Words, say};

const PAGE: usize = 8;

/// A winner, or a former one.
struct Row {
    member: MemberId,
    name: String,
    standing: Standing,
}

enum Standing {
    Holds {
        rank: usize,
        claim: Claim,
        payment: Option<Payment>,
        /// `seen`, `stored` or `none`.
        secret: &'static str,
    },
    Lost(Box<Replaced>),
}

/// The winners by prize, and then those who were replaced.
async fn rows(request: &Request, raffle: &Raffle) -> Result<Vec<Row>> {
    let casino = request.casino();
    let secrets = HashSet::<_>::from_iter(casino.stored_secrets(raffle).await?);
    let replaced = casino.replaced_winners(raffle).await?;
    let members = Vec::from_iter(replaced.iter().map(|it| it.member));
    let names = casino.entrants_names(raffle, &members).await?;
    let ranked = raffle
        .stage
        .announced()
        .into_iter()
        .flat_map(|draw| draw.ranked());
    let winners = ranked.map(|(rank, it)| {
        let secret = match [Some(it.place), None].map(|by| secrets.contains(&(rank, by))) {
            [true, _] => "seen",
            [_, true] => "stored",
            _ => "none",
        };
        let (claim, payment) = (it.claim, it.payment);
        Row {
            member: it.member,
            name: it.name.clone(),
            standing: Standing::Holds {
                rank,
                claim,
                payment,
                secret,
            },
        }
    });
    let former = replaced.into_iter().map(|it| Row {
        member: it.member,
        name: names.get(&it.member).cloned().unwrap_or_default(),
        standing: Standing::Lost(it.into()),
    });
    Ok(winners.chain(former).collect())
}

fn coins(payment: Option<Payment>) -> &'static str {
    match payment {
        Some(Payment::Paid) => "paid",
        Some(Payment::Impossible) => "not-payable",
        None => "unpaid",
    }
}

fn line(words: Words, raffle: &Raffle, row: &Row) -> String {
    let (name, terms) = (
        wording::named(words, row.member, Some(&row.name)),
        &raffle.terms,
    );
    match &row.standing {
        Standing::Lost(lost) => {
            let why = text::shorten(&changes::why(words, &lost.change), 200);
            say!(
                words,
                raffle_claims_lost,
                name = name,
                when = markdown::relative(lost.change.time),
                why = why
            )
        }
        &Standing::Holds {
            rank,
            claim,
            payment,
            secret,
        } => {
            let claim = match claim {
                Claim::Made(time) => {
                    say!(words, raffle_claims_made, when = markdown::relative(time))
                }
                Claim::Due { until, .. } => {
                    say!(words, raffle_to_claim, when = markdown::relative(until))
                }
                Claim::NotDue if terms.claim_within.is_some() => say!(words, raffle_claims_untold),
                Claim::NotDue => say!(words, raffle_claims_open),
            };
            let details = [
                terms
                    .prizes
                    .as_ref()
                    .map(|_| markdown::with_emoji(terms.prize_at(rank))),
                raffle.is_claimed_by_press().then_some(claim),
                raffle
                    .has_secrets
                    .then(|| say!(words, raffle_claims_secret, secret = secret)),
                terms
                    .coins
                    .map(|_| say!(words, raffle_claims_coins, coins = coins(payment))),
            ];
            format!(
                "{rank}\\. {name}\n{}",
                Vec::from_iter(details.into_iter().flatten()).join(" · ")
            )
        }
    }
}

pub async fn show(request: &Request, id: RaffleId, page: u32) -> Result<()> {
    let (raffle, words) = (managed(request, id).await?, request.words());
    let mut rows = rows(request, &raffle).await?;
    let page = page.min((rows.len().saturating_sub(1) / PAGE) as u32);
    let shown = Page::numbered(rows.split_off(page as usize * PAGE), PAGE, page, |it| {
        Click::Claims(id, it)
    });
    let winners = raffle.stage.winners();
    let claimed = winners.iter().filter(|it| it.claim.is_made()).count();
    let count = say!(
        words,
        raffle_claims_count,
        claimed = claimed,
        winners = winners.len()
    );
    let lines = shown.items.iter().map(|row| line(words, &raffle, row));
    let lines = raffle
        .is_claimed_by_press()
        .then_some(count)
        .into_iter()
        .chain(lines);
    let card = Card::titled(wording::title(&raffle)).body(markdown::fit_lines(words, lines, BODY));
    let export = Button::new(say!(words, raffle_export), Click::ExportClaims(id));
    let back = Button::new(say!(words, back), Click::Control(id, Control::Panel));
    request
        .update(card.buttons(shown.buttons(words).chain([export, back])))
        .await
}

pub async fn export(request: &Request, id: RaffleId) -> Result<()> {
    let (raffle, words) = (managed(request, id).await?, request.words());
    let cells = |row: Row| {
        let (place, prize, state, time, secret, paid, why) = match &row.standing {
            &Standing::Holds {
                rank,
                claim,
                payment,
                secret,
            } => {
                let (state, time) = match claim {
                    Claim::Made(time) => ("claimed", Some(time)),
                    _ => ("unclaimed", claim.deadline()),
                };
                let paid = raffle.terms.coins.map_or("", |_| coins(payment));
                (
                    rank.to_string(),
                    raffle.terms.prize_at(rank),
                    state,
                    time,
                    secret,
                    paid,
                    "",
                )
            }
            Standing::Lost(it) => (
                String::new(),
                "",
                "replaced",
                Some(it.change.time),
                "",
                "",
                &*it.change.why,
            ),
        };
        let time = time
            .map(|it| it.strftime("%FT%TZ").to_string())
            .unwrap_or_default();
        let (member, prize) = (row.member.to_string(), text::with_emoji_by_name(prize));
        [
            &*place, &prize, &row.name, &member, state, &time, secret, paid, why,
        ]
        .map(String::from)
        .into()
    };
    let header = [
        "place",
        "prize",
        "name",
        "member id",
        "state",
        "time",
        "secret",
        "coins",
        "why",
    ];
    let csv = list::to_csv(
        &header,
        rows(request, &raffle).await?.into_iter().map(cells),
    );
    let card = Card::text(say!(words, raffle_claims_file));
    request
        .whisper(card.file_within(words, File::new("claims.csv", csv), request.upload_limit()))
        .await
}

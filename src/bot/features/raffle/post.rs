//! A raffle's public post, and the words for where it stands.

use jiff::Timestamp;

use super::{Click, series, wording};
use crate::bot::kit::proof;
use crate::casino::raffle::{List, Prizewinner, Raffle, Stage, Trouble};
use crate::casino::{Casino, Result};
use crate::discord::{BODY, Button, Card, File, Style, Tone, markdown};
use crate::engine::coins::Coins;
use crate::record::raffle::Opening;
use crate::record::{Beacon, Posting};
use crate::text;
use crate::words::{Words, say};

/// More winners than this may not fit a message, so `/wheel raffles` has them as a file too.
pub const SURELY_FITTING: usize = 5;
/// About a screen of winners.
const ROOM_FOR_WINNERS: usize = 1200;
/// The most that the status takes beside its list.
const ROOM_FOR_STATUS: usize = 300;

pub async fn stored_picture(casino: &Casino, raffle: &Raffle) -> Result<Option<Vec<u8>>> {
    match &raffle.extras.picture {
        Some(picture) => casino.raffle_picture(raffle.guild_id, picture).await,
        None => Ok(None),
    }
}

pub fn view(raffle: &Raffle, picture: Option<Vec<u8>>, now: Timestamp) -> Card {
    let (words, id, announced) = (wording::public(raffle), raffle.id, raffle.stage.announced());
    let has_winners = announced.is_some_and(|draw| !draw.winners.is_empty());
    let buttons = [
        // Also before it opens: by then its thread may be archived, where no edit could enable it.
        raffle
            .is_running(now)
            .is_ok()
            .then(|| enter_button(words, raffle)),
        claim_button(words, raffle).filter(|_| has_winners),
        Some(Button::new(
            say!(words, raffle_entrants),
            Click::Entrants(id),
        )),
        Some(Button::new(say!(words, raffle_manage), Click::Manage(id))),
        announced.map(|draw| proof::button(words, draw.record)),
        announced.map(|_| Button::new(say!(words, raffle_run_again), Click::RunAgain(id))),
    ];
    face(words, raffle, picture, proof(words, raffle), now).buttons(buttons.into_iter().flatten())
}

pub fn enter_button(words: Words, raffle: &Raffle) -> Button {
    Button::new(say!(words, raffle_enter), Click::Enter(raffle.id)).style(Style::Success)
}

/// None where a winner has nothing to press for.
pub fn claim_button(words: Words, raffle: &Raffle) -> Option<Button> {
    let button =
        || Button::new(say!(words, raffle_claim), Click::Claim(raffle.id)).style(Style::Success);
    raffle.is_claimed_by_press().then(button)
}

/// The post without its buttons, which a preview shows too.
pub fn face(
    words: Words,
    raffle: &Raffle,
    picture: Option<Vec<u8>>,
    small_print: String,
    now: Timestamp,
) -> Card {
    let (terms, announced) = (&raffle.terms, raffle.stage.announced());
    let remarks = wording::lines([
        terms
            .coins
            .map(|it| say!(words, raffle_pays_coins, coins = Coins(it.into()))),
        announced.and_then(|_| unequal(words, raffle)),
        announced
            .filter(|draw| draw.winners.len() > SURELY_FITTING)
            .map(|draw| {
                markdown::small(say!(words, raffle_winners_file, count = draw.winners.len()))
            }),
        announced
            .filter(|draw| draw.places_used > terms.winners)
            .map(|_| markdown::small(say!(words, raffle_winners_changed))),
    ]);
    let description = terms.description.as_deref().map(markdown::paragraphs);
    let foot = wording::lines([
        Some(conditions(words, raffle)),
        series::line(words, raffle),
        Some(small_print),
    ]);
    let rest = [
        remarks.clone(),
        description.clone().unwrap_or_default(),
        foot.clone(),
    ];
    let room =
        BODY.saturating_sub(ROOM_FOR_STATUS + rest.iter().map(|it| text::width(it)).sum::<usize>());
    let prize =
        |(rank, prize): (usize, &String)| format!("{rank}\\. {}", markdown::with_emoji(prize));
    let prizes = terms.prizes.as_ref().filter(|_| announced.is_none());
    let head = wording::lines([
        Some(status(
            words,
            raffle,
            now,
            if terms.prizes.is_some() {
                room
            } else {
                room.min(ROOM_FOR_WINNERS)
            },
        )),
        prizes.map(|it| markdown::fit_lines(words, (1..).zip(it).map(prize), room)),
        Some(remarks),
    ]);
    let parts = [head].into_iter().chain(description).chain([foot]);
    let card = Card::titled(wording::title(raffle)).body(Vec::from_iter(parts).join("\n\n"));
    let card = card.tone(match raffle.stage {
        Stage::Announced(_) => Tone::GOOD,
        Stage::Cancelled(_) => Tone::BAD,
        _ => Tone::NEUTRAL,
    });
    match raffle.extras.picture.as_ref().zip(picture) {
        Some((picture, bytes)) => {
            let alt_text = say!(
                words,
                raffle_picture_alt,
                prize = text::with_emoji_by_name(&terms.prize)
            );
            card.picture(
                File::new(format!("prize.{}", picture.extension), bytes).described(alt_text),
            )
        }
        None => card,
    }
}

/// Where the raffle stands, with about `room` characters for the winners' names.
pub fn status(words: Words, raffle: &Raffle, now: Timestamp, room: usize) -> String {
    let (terms, entrants) = (&raffle.terms, wording::entrants(words, raffle));
    let (winners, ends) = (
        say!(words, verify_winners, count = terms.winners),
        markdown::moment(terms.ends),
    );
    let closed = say!(words, raffle_closed, entrants = &entrants);
    let outlook = match raffle.stage {
        Stage::Open if now < terms.starts => {
            return say!(
                words,
                raffle_not_open_yet,
                starts = markdown::moment(terms.starts),
                ends = ends,
                winners = winners
            );
        }
        Stage::Open if now < terms.ends => {
            return say!(
                words,
                raffle_open,
                ends = ends,
                entrants = entrants,
                winners = winners
            );
        }
        Stage::Cancelled(_) => return say!(words, raffle_cancelled),
        // The wheel tells the winners first.
        Stage::Drawn(_) => return say!(words, raffle_drawing),
        Stage::Announced(_) => return outcome(words, raffle, room),
        Stage::Frozen {
            trouble: Some(Trouble::Channel),
            ..
        } => {
            say!(
                words,
                raffle_cannot_post_list,
                channel = markdown::channel(raffle.channel())
            )
        }
        Stage::Frozen {
            trouble: Some(Trouble::Discord),
            ..
        } => say!(words, raffle_list_unconfirmed),
        Stage::Frozen {
            trouble: Some(Trouble::Beacon),
            list: List {
                posting: Some(posting),
                ..
            },
        } => {
            say!(
                words,
                raffle_drand_is_late,
                round = Beacon::round_after(posting.message).to_string()
            )
        }
        _ => say!(words, raffle_draw_is_next),
    };
    format!("{closed} {outlook}")
}

/// A link to the post, once it is where it is wanted.
pub fn link(raffle: &Raffle) -> Option<String> {
    let post = raffle
        .post
        .filter(|post| post.number == raffle.post_wanted)?;
    let (channel, message) = (post.channel, post.message);
    Some(Posting { channel, message }.link(raffle.guild_id))
}

/// Where the post is, or is still to appear.
pub fn whereabouts(words: Words, raffle: &Raffle) -> String {
    let channel = markdown::channel(raffle.channel());
    markdown::small(match link(raffle) {
        Some(url) => say!(words, raffle_posted_in, url = url, channel = channel),
        None => say!(words, raffle_not_posted_in, channel = channel),
    })
}

fn outcome(words: Words, raffle: &Raffle, room: usize) -> String {
    let line = |(rank, winner): (usize, &Prizewinner)| {
        let prize = raffle
            .terms
            .prizes
            .as_ref()
            .map(|_| markdown::with_emoji(raffle.terms.prize_at(rank)));
        let claim = match winner.claim.deadline() {
            Some(until) => Some(say!(
                words,
                raffle_to_claim,
                when = markdown::relative(until)
            )),
            None => winner
                .claim
                .is_made()
                .then(|| say!(words, raffle_has_claimed)),
        };
        let name = format!(
            "🎉 {}",
            wording::named(words, winner.member, Some(&winner.name))
        );
        Vec::from_iter([name].into_iter().chain(prize).chain(claim)).join(" · ")
    };
    let ended = say!(
        words,
        raffle_ended,
        entrants = wording::entrants(words, raffle)
    );
    let winners = raffle
        .stage
        .draw()
        .into_iter()
        .flat_map(|draw| draw.ranked());
    wording::lines([
        Some(ended),
        shortfall(words, raffle),
        Some(markdown::fit_lines(words, winners.map(line), room)),
    ])
}

/// Why there are fewer winners than prizes, if there are.
pub fn shortfall(words: Words, raffle: &Raffle) -> Option<String> {
    let (won, prizes) = (raffle.stage.winners().len(), raffle.terms.winners);
    match (raffle.entrants, won) {
        (0, _) => Some(say!(words, raffle_nobody_entered)),
        (_, 0) => Some(say!(words, raffle_nobody_eligible)),
        _ => (won < prizes).then(|| {
            say!(
                words,
                raffle_left_over,
                won = won,
                prizes = prizes,
                left = prizes - won
            )
        }),
    }
}

/// None if all entrants had the same number of entries.
pub fn unequal(words: Words, raffle: &Raffle) -> Option<String> {
    let entries = 1 + i64::from(raffle.terms.bonus?.entries);
    let is_mixed = (raffle.entrants + 1..raffle.entrants * entries).contains(&raffle.total_weight);
    is_mixed.then(|| say!(words, draw_unequal_entries, entries = entries))
}

fn conditions(words: Words, raffle: &Raffle) -> String {
    let (terms, role) = (&raffle.terms, |id| markdown::role(raffle.guild_id, id));
    wording::lines([
        raffle.host.id().map(|_| {
            say!(
                words,
                raffle_hosted_by,
                host = wording::person(words, &raffle.host)
            )
        }),
        terms
            .role
            .map(|it| say!(words, raffle_takes_role, role = role(it))),
        (terms.min_days > 0).then(|| say!(words, raffle_takes_days, days = terms.min_days)),
        terms.bonus.map(|it| {
            say!(
                words,
                raffle_gives_bonus,
                role = role(it.role),
                entries = 1 + it.entries
            )
        }),
        terms.claim_within.map(|it| {
            say!(
                words,
                raffle_takes_claim,
                time = wording::seconds(words, it)
            )
        }),
    ])
}

/// It has one hash: the seed's, and then the record's.
fn proof(words: Words, raffle: &Raffle) -> String {
    let number =
        |it: &Opening| markdown::small(proof::number_of(words, it.draw, Some(&raffle.host)));
    let list = raffle
        .stage
        .posting()
        .map(|it| say!(words, raffle_list_link, url = it.link(raffle.guild_id)));
    let hash = match raffle.stage.announced() {
        Some(draw) => proof::record_line(words, draw.record),
        None => seed_line(words, raffle),
    };
    wording::lines([
        raffle.opening.as_ref().map(number),
        list.map(markdown::small),
        Some(hash),
    ])
}

pub fn seed_line(words: Words, raffle: &Raffle) -> String {
    markdown::small(say!(
        words,
        raffle_seed_hash,
        level = level(raffle),
        hash = raffle.commitment().to_string()
    ))
}

pub fn level(raffle: &Raffle) -> &'static str {
    if raffle.terms.beacon {
        "beacon"
    } else {
        "commitment"
    }
}

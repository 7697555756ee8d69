//! The Edit form. It changes only the fields that its user changed, however long it was open.

use super::controls::{self, Deed, Shown};
use super::typed::{self, LONGEST_PRIZES};
use super::{Click, panel, preview, refusals};
use crate::bot::kit::Request;
use crate::bot::kit::prizes::LONGEST_PRIZE;
use crate::casino::raffle::{Amended, Raffle, RaffleId};
use crate::casino::{Error, Result};
use crate::discord::{Card, Form, Input};
use crate::engine::fair::Digest;
use crate::record::raffle::Terms;
use crate::words::{Words, say};

/// The inputs that open filled in. The last holds the prizes where there is one for each place.
const FIELDS: [&str; 3] = ["prize", "description", "winners"];

fn values(terms: &Terms) -> [String; 3] {
    let winners = match terms.prizes {
        Some(_) => terms.prizes_as_text(),
        None => terms.winners.to_string(),
    };
    [
        terms.prize.clone(),
        terms.description.clone().unwrap_or_default(),
        winners,
    ]
}

/// An app may send a text back trimmed, or with other line breaks.
fn hash(text: &str) -> u32 {
    let [a, b, c, d, ..] = Digest::of(text.trim().replace('\r', "")).to_bytes();
    u32::from_be_bytes([a, b, c, d])
}

impl Shown {
    fn of(terms: &Terms) -> Self {
        Self(values(terms).map(|it| hash(&it)))
    }
}

pub fn form(words: Words, raffle: &Raffle) -> Form {
    form_with(words, raffle, [None; 3], ["", ""])
}

/// With the raffle as it is now, apart from what was typed.
fn form_with(
    words: Words,
    raffle: &Raffle,
    changed: [Option<&str>; 3],
    [ends, why]: [&str; 2],
) -> Form {
    let fields = [
        Input::new(say!(words, raffle_form_prize), FIELDS[0], LONGEST_PRIZE),
        preview::description_input(words),
        match raffle.terms.prizes {
            Some(_) => {
                Input::new(say!(words, raffle_form_prizes), FIELDS[2], LONGEST_PRIZES).with_lines()
            }
            None => Input::new(say!(words, raffle_form_winners), FIELDS[2], 5),
        },
    ];
    let texts = values(&raffle.terms).into_iter().zip(changed);
    let filled = fields
        .into_iter()
        .zip(texts)
        .map(|(input, (now, typed))| input.value(typed.unwrap_or(&now)));
    let end = Input::new(say!(words, raffle_form_ends), "ends", 60)
        .hint(say!(words, raffle_form_ends_hint));
    let inputs = filled.chain([
        end.optional().value(ends),
        controls::reason_input(words).value(why),
    ]);
    let submit = Click::Do(raffle.id, Deed::EditFrom(Shown::of(&raffle.terms)));
    Form::new(
        say!(words, raffle_deed, deed = "edit", name = ""),
        submit,
        inputs,
    )
}

/// A form from before ids held what was `shown` is taken to have shown the present terms.
pub async fn edit(request: &Request, id: RaffleId, shown: Option<Shown>) -> Result<()> {
    let raffle = controls::managed(request, id).await?;
    let (now, text) = (Shown::of(&raffle.terms), |name| {
        request.typed(name).unwrap_or_default()
    });
    let Shown(shown) = shown.unwrap_or(now);
    let changed = [0, 1, 2].map(|at| Some(text(FIELDS[at])).filter(|it| hash(it) != shown[at]));
    let clashes =
        |at: usize| changed[at].is_some_and(|it| ![shown[at], hash(it)].contains(&now.0[at]));
    let result = match (0..FIELDS.len()).find(|&at| clashes(at)) {
        Some(at) => {
            let now = &values(&raffle.terms)[at];
            Err(Error::input(say!(
                request.words(),
                raffle_edited_meanwhile,
                now = now
            )))
        }
        None => apply(request, &raffle, changed, text("ends").trim()).await,
    };
    let again = form_with(
        request.words(),
        &raffle,
        changed,
        [text("ends"), text("why")],
    );
    refusals::update_or_offer_again(request, result, again).await
}

async fn apply(
    request: &Request,
    raffle: &Raffle,
    [prize, description, winners]: [Option<&str>; 3],
    ends: &str,
) -> Result<Card> {
    let (casino, words, why) = (
        request.casino(),
        request.words(),
        controls::reason(request)?,
    );
    let settings = casino.settings(request.act.guild).await?;
    let mut amended = Amended {
        prize: prize.map(|it| typed::prize(words, it)).transpose()?,
        description: description
            .map(|it| typed::description(words, it))
            .transpose()?,
        winners: None,
        prizes: None,
        ends: (!ends.is_empty())
            .then(|| typed::time(request, "end", ends, &settings).map(|it| it.at))
            .transpose()?,
    };
    match winners {
        Some(text) if raffle.terms.prizes.is_some() => {
            let lines = text
                .lines()
                .map(|it| it.trim().trim_matches('|'))
                .filter(|it| !it.is_empty());
            let prizes = typed::prizes(words, &Vec::from_iter(lines).join("|"))?;
            let title = typed::has_no_own_title(&raffle.terms).then(|| typed::title_for(&prizes));
            amended.prize = amended.prize.or(title);
            (amended.winners, amended.prizes) = (Some(prizes.len()), Some(prizes));
        }
        Some(text) => amended.winners = Some(typed::winners(words, text)?),
        None => {}
    }
    let has_new_prizes = amended.prizes.is_some();
    let raffle = casino
        .edit_raffle(&request.act, raffle.id, amended, &why)
        .await?;
    let mut done = say!(words, raffle_done, deed = "edit");
    if has_new_prizes && raffle.has_secrets {
        done = say!(words, raffle_check_secrets, done = done);
    }
    panel::after(request, &raffle, done).await
}

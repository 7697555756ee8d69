//! The form in which a host stores secret prizes.

use super::{Click, panel, refusals};
use crate::bot::kit::Request;
use crate::casino::raffle::{RaffleId, Secret};
use crate::casino::{Error, Result};
use crate::discord::{Form, Input, LONGEST_INPUT};
use crate::text;
use crate::words::{Words, say};

const LONGEST_SECRET: usize = 500;

pub fn form(words: Words, id: RaffleId) -> Form {
    let secrets = Input::new(say!(words, raffle_form_secrets), "secrets", LONGEST_INPUT);
    let inputs = [
        secrets
            .with_lines()
            .hint(say!(words, raffle_form_secrets_hint)),
        Input::new(say!(words, raffle_form_first_place), "from", 4).value("1"),
    ];
    Form::new(say!(words, raffle_secrets), Click::Secrets(id), inputs)
}

pub async fn store(request: &Request, id: RaffleId) -> Result<()> {
    let words = request.words();
    let stored = async {
        let secrets = read(words, request.typed("secrets")?, request.typed("from")?)?;
        let (count, first) = (secrets.len(), secrets[0].0);
        let raffle = request
            .casino()
            .store_secrets(&request.act, id, secrets)
            .await?;
        let news = say!(
            words,
            raffle_secrets_stored,
            count = count,
            first = first,
            last = first + count - 1
        );
        panel::after(request, &raffle, news).await
    };
    let form = form(words, id).filled_as(&request.interaction);
    refusals::update_or_offer_again(request, stored.await, form).await
}

/// At least one. A refusal quotes none of them.
fn read(words: Words, typed: &str, from: &str) -> Result<Vec<(usize, Secret)>> {
    let refuse = |words| Err(Error::input(words));
    let Some(from) = crate::text::whole_number::<u16>(from) else {
        return refuse(say!(words, raffle_bad_first_place));
    };
    // Discord cuts a longer paste without a word.
    if text::width(typed) >= LONGEST_INPUT {
        return refuse(say!(words, raffle_secrets_cut));
    }
    let lines = typed
        .trim()
        .lines()
        .map(|line| Secret(text::printable(line).trim().into()));
    let secrets = Vec::from_iter((usize::from(from)..).zip(lines));
    for &(place, Secret(ref secret)) in &secrets {
        match secret.chars().count() {
            // It may stand for a prize without a secret, or for nothing.
            0 => return refuse(say!(words, raffle_blank_secret, place = place)),
            1..=LONGEST_SECRET => {}
            _ => {
                return refuse(say!(
                    words,
                    raffle_long_secret,
                    place = place,
                    most = LONGEST_SECRET
                ));
            }
        }
    }
    match secrets.is_empty() {
        true => refuse(say!(words, raffle_no_secrets)),
        false => Ok(secrets),
    }
}

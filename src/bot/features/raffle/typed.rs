//! Reading what a host types into an option or a form.

use crate::bot::kit::Request;
use crate::bot::kit::prizes::{self, LONGEST_PRIZE};
use crate::casino::settings::Settings;
use crate::casino::{Error, Result};
use crate::engine::wheel::MOST_WINNERS;
use crate::input::time::Length;
use crate::record::raffle::Terms;
use crate::text;
use crate::words::{Moment, Words, say};

pub const LONGEST_DESCRIPTION: usize = 800;
/// With the marks between them.
pub const LONGEST_PRIZES: usize = 1000;
const MOST_PRIZES: usize = 25;

/// `which` is `start` or `end`.
pub fn time(request: &Request, which: &str, typed: &str, settings: &Settings) -> Result<Moment> {
    let words = request.words();
    let moment = words.read_time(typed, request.act.now, &settings.zone());
    moment.map_err(|cause| Error::input(say!(words, raffle_bad_time, which = which, cause = cause)))
}

pub fn length(words: Words, option: &str, typed: &str) -> Result<Length> {
    let least = Terms::SHORTEST_CLAIM;
    let refusal = match words.read_length(typed) {
        Ok(length) if length.roughly() >= least => return Ok(length),
        Ok(_) => say!(words, raffle_short_length, option = option, least = least),
        Err(cause) => say!(words, raffle_bad_length, option = option, cause = cause),
    };
    Err(Error::input(refusal))
}

/// One line of at most `limit` characters. None if it is blank.
pub fn line(words: Words, what: &str, typed: &str, limit: usize) -> Result<Option<String>> {
    let line = text::printable(typed).trim().to_owned();
    if line.chars().count() > limit {
        return Err(Error::input(say!(
            words,
            raffle_too_long,
            what = what,
            limit = limit
        )));
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

pub fn prize(words: Words, typed: &str) -> Result<String> {
    line(words, "prize", typed, LONGEST_PRIZE)?
        .ok_or_else(|| Error::input(say!(words, raffle_needs_prize)))
}

pub fn prizes(words: Words, typed: &str) -> Result<Vec<String>> {
    let prizes = prizes::read(words, typed)?;
    if prizes.len() > MOST_PRIZES {
        return Err(Error::input(say!(
            words,
            raffle_too_many_prizes,
            most = MOST_PRIZES
        )));
    }
    // As the Edit form will show them.
    line(words, "prizes", &prizes.join(" | "), LONGEST_PRIZES)?;
    Ok(prizes)
}

/// The title of a raffle that has only prizes by place: as many of them as fit.
pub fn title_for(prizes: &[String]) -> String {
    let title =
        |count: usize| prizes[..count].join(", ") + if count < prizes.len() { ", …" } else { "" };
    let mut titles = (1..=prizes.len()).rev().map(title);
    let fitting = titles.find(|it| it.chars().count() <= LONGEST_PRIZE);
    fitting
        .or_else(|| prizes.first().cloned())
        .unwrap_or_default()
}

/// Whether its title was made from its prizes, and so follows them.
pub fn has_no_own_title(terms: &Terms) -> bool {
    terms
        .prizes
        .as_deref()
        .is_some_and(|it| title_for(it) == terms.prize)
}

/// Like a line, but it keeps its line breaks.
pub fn description(words: Words, typed: &str) -> Result<Option<String>> {
    let lines = Vec::from_iter(typed.trim().lines().map(text::printable)).join("\n");
    Ok(line(words, "description", &lines, LONGEST_DESCRIPTION)?.map(|_| lines))
}

pub fn winners(words: Words, typed: &str) -> Result<usize> {
    let count = text::whole_number(typed);
    count
        .filter(|count| (1..=MOST_WINNERS).contains(count))
        .ok_or_else(|| {
            Error::input(say!(
                words,
                raffle_bad_winners,
                typed = text::shorten(typed, 20),
                most = MOST_WINNERS
            ))
        })
}

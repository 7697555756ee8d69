//! Chat logs, whose lines are messages and not names.

use std::collections::HashSet;

use super::answer::ReadAs;
use super::note::Note;
use super::problem::{Place, Problem, Quote};
use super::roster::Roster;
use super::{List, Options, filled_lines, number, trim};
use crate::engine::wheel::Weight;

/// A log shows itself within this many lines.
const LINES_LOOKED_AT: usize = 40;
/// In bytes.
const LONGEST_SENDER: usize = 120;

type Sender = fn(&str) -> Option<&str>;

/// Those who wrote, if `text` is a log and they were asked for.
pub fn read(text: &str, options: &Options) -> Result<Option<List>, Problem> {
    let start = Vec::from_iter(filled_lines(text).take(LINES_LOOKED_AT));
    let Some(sender) = format(&start).filter(|_| !options.says(ReadAs::Lines)) else {
        return Ok(None);
    };
    let (mut roster, mut seen) = (Roster::default(), HashSet::new());
    for (number, line) in filled_lines(text) {
        let Some(name) = sender(line) else { continue };
        if !options.says(ReadAs::Senders) {
            return Err(Problem::ChatLog(Place::Line(number), Quote::of(line)));
        }
        if seen.insert(name) {
            roster.add(Place::Line(number), name, Some(Weight::ONE))?;
        }
    }
    roster.note(Note::Senders);
    roster.finish(options).map(Some)
}

fn format(start: &[(usize, &str)]) -> Option<Sender> {
    let lines = || start.iter().map(|&(_, line)| line);
    let stamped: [Sender; 2] = [after_stamp, before_stamp];
    let fits = |sender: &Sender| {
        let messages = lines().filter_map(sender).count();
        messages >= start.len().clamp(1, 2) && 5 * messages >= start.len()
    };
    if let Some(sender) = stamped.into_iter().find(fits) {
        return Some(sender);
    }
    // Meet puts each message's times on a line above it.
    let times = lines().filter(|line| has_time(line) && line.chars().all(is_in_stamp));
    let (times, messages) = (times.count(), lines().filter_map(before_colon).count());
    // With no times at all, only a number among sentences would be misread: as a weight.
    let said = lines().filter_map(|line| line.split_once(": "));
    let numbers = said.filter(|(_, said)| number::is_numeric(said)).count();
    let is_bare = messages == start.len() && numbers > 0 && messages >= numbers + 2;
    (is_bare || times >= 2 && messages == times && 2 * times == start.len()).then_some(before_colon)
}

fn is_in_stamp(c: char) -> bool {
    c.is_numeric() || c.is_whitespace() || "/.,:-–\u{200E}\u{200F}،".contains(c)
}

/// As in `18:01` or `18.01`.
fn has_time(text: &str) -> bool {
    let chars = Vec::from_iter(text.chars().take(80));
    chars
        .windows(4)
        .any(|it| matches!(it[1], ':' | '.') && [0, 2, 3].iter().all(|&at| it[at].is_numeric()))
}

/// `[18:01] Ida: …`, `2/3/26, 6:01 PM - Ida: …` or Zoom's `18:01:22 From Ida to Everyone:`.
fn after_stamp(line: &str) -> Option<&str> {
    if let Some((stamp, rest)) = line.strip_prefix('[').and_then(|it| it.split_once(']')) {
        let nick = trim(rest)
            .strip_prefix('<')
            .and_then(|it| it.split_once('>'));
        let name = nick.and_then(|(nick, _)| plausible(nick));
        return name
            .or_else(|| before_colon(rest))
            .filter(|_| has_time(stamp));
    }
    let (stamp, rest) = match line.split_once(" - ") {
        Some((stamp, rest)) if stamp.starts_with(char::is_numeric) && !stamp.contains(": ") => {
            (stamp, rest)
        }
        _ => line.split_at(line.find(|c| !is_in_stamp(c))?),
    };
    // A time of day alone starts a line of an agenda as well.
    let is_stamp = has_time(stamp) && stamp.matches([':', '.', '/']).count() >= 2;
    if !is_stamp || stamp.ends_with(',') || stamp.contains(';') {
        return None;
    }
    let name = before_colon(rest)?;
    let zoom = [
        ("From ", " to "),
        ("From ", " To "),
        ("Von ", " an "),
        ("De ", " à "),
        ("De ", " para "),
        ("De ", " a "),
    ];
    let from = |(from, to)| Some(name.strip_prefix(from)?.split_once(to)?.0);
    let sender = zoom
        .into_iter()
        .find_map(from)
        .or(name.strip_prefix("From "));
    plausible(sender.unwrap_or(name))
}

/// Discord's `Ida — Today at 18:01`, Telegram's `Ida, [2.3.2026 18:01]` or Webex's `from Ida to …`.
fn before_stamp(line: &str) -> Option<&str> {
    let webex = || line.strip_prefix("from ")?.split_once(" to ");
    let (name, stamp) =
        (line.split_once(" — ").or_else(|| line.split_once(", ["))).or_else(webex)?;
    plausible(name).filter(|_| has_time(stamp) && stamp.contains(':'))
}

fn before_colon(line: &str) -> Option<&str> {
    let (name, said) = line.split_once([':', '：'])?;
    plausible(name).filter(|_| said.is_empty() || said.starts_with(char::is_whitespace))
}

fn plausible(name: &str) -> Option<&str> {
    let name = trim(trim(name).trim_start_matches('~'));
    let is_name = !name.is_empty() && name.len() <= LONGEST_SENDER;
    (is_name && !name.contains(['\t', ';'])).then_some(name)
}

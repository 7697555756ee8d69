//! E-mail addresses and phone numbers, which stand beside names and are none.

use std::borrow::Cow;

use super::{number, trim};

pub fn is_address(text: &str) -> bool {
    text.split_once('@').is_some_and(|(user, host)| {
        !user.is_empty()
            && host.trim_matches('.').contains('.')
            && !text.contains(char::is_whitespace)
    })
}

/// Seven digits or more, written as no amount is.
pub fn is_phone(text: &str) -> bool {
    let is_part = |c: char| c.is_numeric() || "+-(). \u{A0}".contains(c);
    if !text.chars().all(is_part) {
        return false;
    }
    let text = crate::text::in_ascii(text);
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_amount = || number::weight(&text, number::Decimals::Point, None).is_ok();
    let is_dialled = text.starts_with(['+', '0']) && !text.starts_with("0.");
    digits >= 7 && (is_dialled || text.matches('.').count() != 1 && !is_amount())
}

/// The name in `Ida <ida@example.org>`, `Ida (ida@example.org)` or `ida@example.org - Ida`.
pub fn name_beside_address(label: &str) -> Option<Cow<'_, str>> {
    let is_edge = |c: char| c.is_whitespace() || "<>()[],;".contains(c);
    let address = label.split(is_edge).find(|word| is_address(word))?;
    let (before, after) = label.split_once(address)?;
    let is_joint = |c: char| c.is_whitespace() || "-–—:|,;\"".contains(c);
    let before = before
        .trim_end_matches(['<', '(', '['])
        .trim_matches(is_joint);
    let after = after
        .trim_start_matches(['>', ')', ']'])
        .trim_matches(is_joint);
    let name: Cow<'_, str> = match (trim(before), trim(after)) {
        (name, "") | ("", name) => name.into(),
        (before, after) => format!("{before} {after}").into(),
    };
    (name.contains(char::is_alphabetic) && !name.contains('@')).then_some(name)
}

/// A mail program's recipients without their `<addresses>`, and how many those were.
pub fn without_bracketed_addresses(line: &str) -> (String, usize) {
    let (mut kept, mut count) = (String::new(), 0);
    for piece in line.split_inclusive('>') {
        let parts = piece.strip_suffix('>').and_then(|it| it.rsplit_once('<'));
        let is_named = |name: &str| !trim(name).ends_with([',', ';']) && !trim(name).is_empty();
        match parts.filter(|(name, address)| is_named(name) && is_address(address)) {
            Some((name, _)) => {
                kept += name;
                count += 1;
            }
            None => kept += piece,
        }
    }
    (kept, count)
}

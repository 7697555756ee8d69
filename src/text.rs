//! Small wording helpers, shared by messages, pictures and the terminal.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// `text` on one line, without the characters that steer a terminal or reorder what follows.
pub fn printable(text: &str) -> String {
    let reorders = |c: &char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars()
        .filter(|c| !reorders(c))
        .map(|c| if breaks(c) { ' ' } else { c })
        .collect()
}

/// `text` in at most `limit` UTF-16 units, the stricter way to count characters.
/// A cut falls between whole letters and ends in an ellipsis.
pub fn shorten(text: &str, limit: usize) -> String {
    if width(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fitting = text.graphemes(true).take_while(|letter| {
        used += width(letter);
        used < limit
    });
    fitting.chain(["…"]).collect()
}

/// What stays of a name however it is spelled: in any case, with or without accents, spaces and hyphens.
pub fn letters(name: &str) -> String {
    let counts = |c: &char| !matches!(c, ' ' | '-' | '.' | '\'' | '’' | '\u{300}'..='\u{36F}');
    name.nfkd()
        .filter(counts)
        .flat_map(char::to_lowercase)
        .collect()
}

/// `text` in pieces, each with the server's emoji that follows it: its `<:name:id>`, and its `:name:`.
pub fn split_at_emoji(text: &str) -> impl Iterator<Item = (&str, Option<(&str, &str)>)> {
    fn split(piece: &str) -> Option<(&str, Option<(&str, &str)>)> {
        let (before, code) = piece.split_at(piece.rfind('<')?);
        let inner = code[1..].strip_suffix('>')?;
        let inner = inner.strip_prefix('a').unwrap_or(inner);
        let (name, id) = inner.strip_prefix(':')?.split_once(':')?;
        let is_a_name = !name.is_empty()
            && name
                .bytes()
                .all(|it| it.is_ascii_alphanumeric() || it == b'_');
        let is_an_id = !id.starts_with('+') && id.parse::<u64>().is_ok();
        (is_a_name && is_an_id).then_some((before, Some((code, &inner[..name.len() + 2]))))
    }
    text.split_inclusive('>')
        .map(|piece| split(piece).unwrap_or((piece, None)))
}

/// For where no emoji of a server can be shown, as in a picture or a menu.
pub fn with_emoji_by_name(text: &str) -> String {
    let pieces =
        split_at_emoji(text).flat_map(|(plain, emoji)| [plain, emoji.map_or("", |(_, name)| name)]);
    pieces.collect()
}

/// The length of `text` in UTF-16 units.
pub fn width(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A whole number with its thousands set apart: `12,345`.
pub fn thousands(number: impl Display) -> String {
    let plain = number.to_string();
    let mut grouped = String::new();
    for (at, digit) in plain.char_indices() {
        if (plain.len() - at).is_multiple_of(3) && grouped.ends_with(|c: char| c.is_ascii_digit()) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 coin`, `1,000 coins`, `2 entries`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = thousands(number);
    let after_consonant = |stem: &&str| !stem.ends_with(['a', 'e', 'o', 'u']);
    match noun.strip_suffix('y').filter(after_consonant) {
        _ if number == "1" => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}ies"),
        None => format!("{number} {noun}s"),
    }
}

/// A share of 0 to 1 as `69.76%`, with more decimals where two would make it look impossible or certain.
pub fn percent(share: f64) -> String {
    let nearest_edge = 100.0 * share.min(1.0 - share);
    let decimals = if nearest_edge > 1e-12 {
        (1.0 - nearest_edge.log10().floor()).max(2.0)
    } else {
        2.0
    };
    let number = format!("{:.*}", decimals as usize, 100.0 * share);
    format!("{}%", number.trim_end_matches('0').trim_end_matches('.'))
}

/// The items in order, separated by commas.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

/// `text` with the digits and the marks in numbers of any script as ASCII.
pub fn in_ascii(text: &str) -> Cow<'_, str> {
    // Unicode keeps each script's digits together, from zero up, and some such runs touch.
    let is_a_digit = |c: char| c.general_category() == GeneralCategory::DecimalNumber;
    let plain = |c: char| match c {
        '٫' | '．' => '.',
        '٬' => '\'',
        '：' => ':',
        _ if is_a_digit(c) => {
            let before = ('0'..c).rev().take_while(|&it| is_a_digit(it)).count();
            char::from(b'0' + (before % 10) as u8)
        }
        _ => c,
    };
    match text.is_ascii() {
        true => text.into(),
        false => text.chars().map(plain).collect(),
    }
}

pub const BETWEEN_THOUSANDS: [char; 6] = [',', '，', '\'', ' ', '\u{A0}', '\u{202F}'];

/// `digits` without the marks between its thousands, if they stand as in 1 000 or India's 1,00,000.
pub fn ungrouped(digits: &str) -> Option<String> {
    let groups = Vec::from_iter(digits.split(BETWEEN_THOUSANDS));
    let sizes = Vec::from_iter(groups.iter().map(|it| it.len()));
    let is_in_place = match &sizes[..] {
        [_] => true,
        [first @ 1..=3, middle @ .., 3] => [2, 3]
            .iter()
            .any(|size| first <= size && middle.iter().all(|it| it == size)),
        _ => false,
    };
    is_in_place.then(|| groups.concat())
}

/// A whole number as typed, in the digits of any script.
pub fn whole_number<T: std::str::FromStr>(typed: &str) -> Option<T> {
    ungrouped(&in_ascii(typed.trim()))?.parse().ok()
}

/// Reads plain digits with at most `places` decimals exactly, as a multiple of 10^-`places`.
pub fn decimal(text: &str, places: usize) -> Option<u128> {
    let (whole, part) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{part}");
    let part = part.trim_end_matches('0');
    if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) || part.len() > places {
        return None;
    }
    // Only an overflow is left to fail, and every caller refuses a value that large.
    Some(
        format!("0{whole}{part:0<places$}")
            .parse()
            .unwrap_or(u128::MAX),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_counted() {
        assert_eq!(thousands(-123_456), "-123,456");
        assert_eq!(thousands(999), "999");
        assert_eq!(count(1, "entry"), "1 entry");
        assert_eq!(count(1000, "entry"), "1,000 entries");
        assert_eq!(count(0, "day"), "0 days");
        assert_eq!(
            [0.0, 1.0 / 3.0, 1e-5, 0.999_99, 1.0].map(percent),
            ["0%", "33.33%", "0.001%", "99.999%", "100%"]
        );
    }

    #[test]
    fn a_whole_number_is_read_in_any_script_and_grouping() {
        for typed in [
            "1090",
            " 1,090 ",
            "1 090",
            "١٬٠٩٠",
            "१०९०",
            "๑๐๙๐",
            "１０９０",
            "𝟙𝟘𝟡𝟘",
            "߁߀߉߀",
        ] {
            assert_eq!(whole_number(typed), Some(1090), "{typed}");
        }
        assert_eq!(whole_number("10,00,000"), Some(1_000_000));
        for typed in ["", "1.090", "10,90", "1 09", "1090,000", "²", "Ⅳ"] {
            assert_eq!(whole_number::<u32>(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_cut_keeps_letters_whole() {
        assert_eq!(shorten("abcd", 4), "abcd");
        assert_eq!(shorten("abcde", 4), "abc…");
        assert_eq!(shorten("a👨‍👩‍👧b", 6), "a…");
    }

    #[test]
    fn steering_characters_are_not_printed() {
        assert_eq!(printable("a\u{202E}b\x1b[2J\nc"), "ab [2J c");
    }

    #[test]
    fn decimals_are_exact() {
        assert_eq!(decimal("2.910", 2), Some(291));
        assert_eq!(decimal(".5", 1), Some(5));
        for refused in ["", ".", "2.911", "-1", "+1", "1e3", "1.2.3"] {
            assert_eq!(decimal(refused, 2), None, "{refused}");
        }
    }
}

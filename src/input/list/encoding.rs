//! Bytes as text, in whichever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};

use super::problem::{Place, Problem};

const BINARY: Problem = Problem::WrongKind("a binary file");

/// The text, and a note if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<String>), Problem> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(Problem::WrongKind("UTF-32 text"));
    }
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return Ok((strictly(encoding, &bytes[mark..])?, None));
    }
    if bytes.contains(&0) && !has_stray_zero(bytes) {
        return Ok((unmarked_utf16(bytes).ok_or(BINARY)?, None));
    }
    // DOS ended a text file with this byte, and some exports still do.
    let narrow = bytes.strip_suffix(b"\x1A").unwrap_or(bytes);
    if is_meant_as_utf8(narrow) {
        return Ok((strictly(UTF_8, narrow)?, None));
    }
    let encoding = legacy_encoding(narrow);
    let text = encoding.decode_without_bom_handling_and_without_replacement(narrow);
    let text = text.filter(|text| is_text(text)).ok_or(BINARY)?;
    let note = format!(
        "The file is not UTF-8, and was read as {}. If letters look wrong, save it as UTF-8.",
        encoding.name()
    );
    Ok((text.into_owned(), Some(note)))
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, Problem> {
    let (text, is_damaged) = encoding.decode_without_bom_handling(bytes);
    match text.find('\u{FFFD}').filter(|_| is_damaged) {
        Some(at) => Err(damaged_after(&text[..at])),
        None => Ok(text.into_owned()),
    }
}

fn damaged_after(text: &str) -> Problem {
    let line_ends = text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
    Problem::DamagedText(Place::Line(line_ends + 1))
}

/// A stray byte does not make a legacy file of one that is plainly UTF-8 elsewhere.
fn is_meant_as_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        stray += chunk.invalid().len();
    }
    sound >= 2 * stray
}

fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    const ENOUGH: usize = 1 << 18;
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(100);
    let sample = &bytes[start..bytes.len().min(start + ENOUGH)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < ENOUGH);
    match detector.guess(None, Utf8Detection::Deny) {
        // A few names cannot tell these two apart, and Windows saves the second.
        guess if guess == ISO_8859_2 => WINDOWS_1250,
        guess => guess,
    }
}

/// Whether this is UTF-8 text in spite of a zero byte. In UTF-16, every line end has one.
fn has_stray_zero(bytes: &[u8]) -> bool {
    let count = |wanted| bytes.iter().filter(|&&byte| byte == wanted).count();
    let wide_ends = bytes
        .windows(2)
        .filter(|&pair| pair == b"\n\0" || pair == b"\0\n");
    let has_narrow_ends = 2 * wide_ends.count() < count(b'\n');
    (has_narrow_ends || count(0) <= 1 + bytes.len() / 20)
        && str::from_utf8(bytes).is_ok_and(|text| text.split('\0').all(is_text))
}

/// The right byte order shows the line ends and separators, which are ASCII in any language.
fn unmarked_utf16(bytes: &[u8]) -> Option<String> {
    [UTF_16BE, UTF_16LE]
        .into_iter()
        .filter_map(|order| order.decode_without_bom_handling_and_without_replacement(bytes))
        .max_by_key(|text| text.bytes().filter(u8::is_ascii).count())
        .filter(|text| is_text(text) && text.contains(|c: char| c.is_ascii()))
        .map(Cow::into_owned)
}

fn is_text(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\x1B')
}

/// `text` with `\n` for every kind of line end, and no byte order mark.
pub fn with_plain_line_ends(text: &str) -> Result<Cow<'_, str>, Problem> {
    const OTHERS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = text.trim_start_matches('\u{FEFF}');
    if let Some(at) = text.find('\0') {
        return Err(damaged_after(&text[..at]));
    }
    Ok(match text.contains(OTHERS) {
        true => text.replace("\r\n", "\n").replace(OTHERS, "\n").into(),
        false => text.into(),
    })
}

//! Bytes as text, in whichever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};

use super::note::Note;
use super::problem::{Place, Problem};

/// The text, and a note if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<Note>), Problem> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or_else(|| unmarked_utf16(bytes));
    let (text, encoding, is_damaged) = encoding.unwrap_or_else(|| detect(bytes)).decode(bytes);
    let is_legacy = encoding.output_encoding() != UTF_8;
    let has_zero = text.contains('\0');
    if is_legacy && has_zero || (is_legacy || bytes.contains(&0)) && text.contains(is_binary) {
        return Err(Problem::Binary);
    }
    if let Some(at) = text.find('\u{FFFD}').filter(|_| is_damaged) {
        return Err(damaged_after(&text[..at]));
    }
    let note = is_legacy.then(|| Note::LegacyEncoding(encoding.name().into()));
    Ok((text.into_owned(), note))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    /// The detector is slow, and would take seconds over the largest file.
    const ENOUGH: usize = 1 << 18;
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(100);
    let sample = &bytes[start..bytes.len().min(start + ENOUGH)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < ENOUGH);
    match detector.guess(None, Utf8Detection::Allow) {
        // A few names cannot tell these two apart, and Windows saves the second.
        guess if guess == ISO_8859_2 => WINDOWS_1250,
        guess => guess,
    }
}

/// The detector knows no UTF-16, in which each line end and separator has a zero byte beside it.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_separator = |byte: &u8| b"\n\r\t ,;".contains(byte);
    let separators = bytes.iter().filter(|byte| is_separator(byte)).count();
    let wide = |low: usize| {
        let units = bytes.chunks_exact(2);
        units
            .filter(|unit| unit[1 - low] == 0 && unit[low] != 0)
            .count()
    };
    let orders = [(wide(1), UTF_16BE), (wide(0), UTF_16LE)];
    let (found, order) = orders.into_iter().max_by_key(|&(found, _)| found)?;
    (found > 1 && 4 * found > separators).then_some(order)
}

/// A terminal's escape, the end mark of DOS and a stray zero can all stand in text.
fn is_binary(c: char) -> bool {
    c.is_ascii_control() && !c.is_whitespace() && !matches!(c, '\0' | '\x1A' | '\x1B')
}

fn damaged_after(text: &str) -> Problem {
    let line_ends = text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
    Problem::DamagedText(Place::Line(line_ends + 1))
}

/// `text` with `\n` for every kind of line end, and no mark at its start or its end.
pub fn with_plain_line_ends(text: &str) -> Result<Cow<'_, str>, Problem> {
    const OTHERS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A');
    if let Some(at) = text.find('\0') {
        return Err(damaged_after(&text[..at]));
    }
    Ok(match text.contains(OTHERS) {
        true => text.replace("\r\n", "\n").replace(OTHERS, "\n").into(),
        false => text.into(),
    })
}

//! A raffle's changes in words, for its notices and for Verify.

use crate::discord::markdown;
use crate::record::raffle::{Change, Edit, Term};
use crate::words::{Words, say};

/// Characters that are shown on each side of what changed in a long text.
const CONTEXT: usize = 40;

/// Its reason, fit for Markdown.
pub fn why(words: Words, change: &Change) -> String {
    match change.cause() {
        Some(cause) => say!(words, change_cause, cause = cause.code()),
        None => markdown::escape(&change.why),
    }
}

pub fn edit_line(words: Words, Edit { term, from, to }: &Edit) -> String {
    let shown = |(value, part): (&String, String)| match (term, value.parse()) {
        (Term::Ends, Ok(time)) => markdown::date(time),
        _ if value.is_empty() => say!(words, edit_none),
        (Term::Winners, _) => markdown::escape(value),
        _ => say!(
            words,
            edit_text,
            text = markdown::with_emoji(&part.replace('\n', " ⏎ "))
        ),
    };
    let (old, new) = differing_parts(from, to);
    let [from, to] = [(from, old), (to, new)].map(shown);
    let term = match term {
        Term::Prize => "prize".into(),
        Term::Prizes => "prizes".into(),
        Term::Description => "description".into(),
        Term::Winners => "winners".into(),
        Term::Ends => "ends".into(),
        Term::Other(term) => markdown::escape(term),
    };
    say!(words, edit_line, term = term, from = from, to = to)
}

/// Both texts without most of what they share at their starts and their ends.
fn differing_parts(a: &str, b: &str) -> (String, String) {
    let [a, b] = [a, b].map(|text| Vec::from_iter(text.chars()));
    let start = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let from_the_end = a[start..].iter().rev().zip(b[start..].iter().rev());
    let end = from_the_end.take_while(|(a, b)| a == b).count();
    // Leaving out a few characters would save nothing.
    let [start, end] = [start, end].map(|shared| match shared > 2 * CONTEXT {
        true => shared - CONTEXT,
        false => 0,
    });
    let part = |text: &[char]| {
        let [before, after] = [start, end].map(|cut| if cut > 0 { "…" } else { "" });
        let kept = String::from_iter(&text[start..text.len() - end]);
        format!("{before}{kept}{after}")
    };
    (part(&a), part(&b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_changed_is_shown_whole_wherever_it_is() {
        let (same, long) = ("é".repeat(300), "b".repeat(150));
        let (old, new) = differing_parts(&format!("{same}a{same}"), &format!("{same}{long}{same}"));
        let context = "é".repeat(CONTEXT);
        assert_eq!(old, format!("…{context}a{context}…"));
        assert_eq!(new, format!("…{context}{long}{context}…"));
        assert_eq!(differing_parts("aa", "aaa"), ("aa".into(), "aaa".into()));
        assert_eq!(differing_parts(&same, "").0, same);
    }
}

//! The headers that people and their programs give to columns.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Names,
    /// Holds the names unless another column is surer to.
    PerhapsNames,
    Weights,
    /// Shows that its row is a header, and holds neither.
    Other,
}

const JUST_NAME: &str = "name|names|full name|namen|nom|noms|nombre|nombres|nome|nomes|naam|namn|navn|nimi|nazwa|jméno|név|isim|nama|tên|имя|фио|ім я|όνομα|名前|氏名|姓名|名字|이름|성명|ชื่อ|नाम|নাম|الاسم|اسم|שם";
const NAMES: &str = "entrant|entrants|participant|participants|student|students|pupil|pupils|player|players|member|members|person|people|attendee|attendees|contestant|contestants|first name|firstname|given name|last name|lastname|surname|family name|username|user name|display name|nickname|vorname|nachname|teilnehmer|schüler|prénom|élève|apellido|apellidos|participante|alumno|aluno";
const PERHAPS_NAMES: &str = "label|labels|entry|item|items|option|options|choice|choices|user|users|team|teams|prize|prizes|candidate|candidates|employee|customer|guest|handle";
const WEIGHTS: &str = "weight|weights|weighting|tickets|entries|chances|chance|odds|quantity|qty|count|votes|multiplier|gewicht|gewichtung|lose|anzahl|poids|billets|peso|boletos|bilhetes|biglietti|вес|билеты|重み|权重|가중치";
const OTHER: &str = "timestamp|date|time|email|e mail|email address|e mail address|phone|phone number|address|city|country|id|user id|student id|number|age|class|grade|group|role|department|score|points|amount|status|note|notes|comment|comments|probability|buyer|seller|giver|receiver|sender|recipient|zeitstempel|datum|klasse";
/// Also head the names when there is no other column.
const LONE: &str =
    "entries|label|labels|email address|e mail address|email|e mail|id|user id|timestamp";
const TOTALS: &str = "total|totals|grand total|sum|summe|gesamt|totale|totaal|итого|合計|合计";

/// Longer than any header that is worth matching, in bytes.
const LONGEST_HEADER: usize = 200;

/// More than any known header has, even with its accents as characters of their own.
const MOST_LETTERS: usize = 24;

fn parts_words(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '_' | '-' | '.' | ':' | '?' | '*' | '(' | ')' | '\'' | '#'
        )
}

/// `cell` as lower-case words, so that `Full_Name:` matches `full name`.
fn words(cell: &str) -> String {
    if cell.len() > LONGEST_HEADER {
        return String::new();
    }
    let lower: String = cell.nfc().flat_map(char::to_lowercase).collect();
    let words = lower.split(parts_words);
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn is_among(known: &str, words: &str) -> bool {
    known.split('|').any(|known| known == words)
}

/// What a cell says if it is, as a whole, a known header.
pub fn known(cell: &str) -> Option<Heading> {
    static HEADINGS: LazyLock<HashMap<&str, Heading>> = LazyLock::new(|| {
        let kinds = [
            (JUST_NAME, Heading::Names),
            (NAMES, Heading::Names),
            (PERHAPS_NAMES, Heading::PerhapsNames),
            (WEIGHTS, Heading::Weights),
            (OTHER, Heading::Other),
        ];
        let each = |(known, heading): (&'static str, _)| {
            known.split('|').map(move |words| (words, heading))
        };
        kinds.into_iter().rev().flat_map(each).collect()
    });
    // Each cell at the top of each sheet comes here, and most are far too long.
    if cell
        .chars()
        .filter(|&c| !parts_words(c))
        .nth(MOST_LETTERS)
        .is_some()
    {
        return None;
    }
    let words = words(cell);
    HEADINGS.get(&*words).copied().or_else(|| {
        let (owner, last) = words.split_once(' ')?;
        (last == "name" && (owner == "your" || is_among(NAMES, owner))).then_some(Heading::Names)
    })
}

/// What a cell of the header says, which may be a form's question: `How many tickets?`
pub fn meaning(cell: &str) -> Option<Heading> {
    known(cell).or_else(|| {
        let words = words(cell);
        let mentions = |known| words.split(' ').any(|word| is_among(known, word));
        if mentions("name|names|username|nickname") {
            Some(Heading::PerhapsNames)
        } else if mentions("tickets|entries|chances") || words == "ticket count" {
            Some(Heading::Weights)
        } else {
            None
        }
    })
}

/// Whether `cell`, at the top of a lone column, is its header.
pub fn heads_names(cell: &str) -> bool {
    known(cell) == Some(Heading::Names) || is_among(LONE, &words(cell))
}

/// Whether `cell` is the word “name”, which hardly anyone or anything is called.
pub fn is_just_name(cell: &str) -> bool {
    is_among(JUST_NAME, &words(cell))
}

pub fn is_total(cell: &str) -> bool {
    is_among(TOTALS, &words(cell))
}

/// Whether a header is the one that someone typed.
pub fn matches(cell: &str, typed: &str) -> bool {
    let typed = typed.trim();
    cell.len() <= 4 * typed.len() && cell.to_lowercase().nfc().eq(typed.to_lowercase().nfc())
}

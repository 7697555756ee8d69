//! Finding known phrases in what someone typed, in any case, with or without accents and hyphens.

use std::ops::Range;

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::text;

/// Phrases of one or more words, and what each means.
pub struct Phrases<T>(Vec<(Vec<String>, T)>);

/// What people put between the items of a list.
pub const SEPARATORS: [char; 6] = [',', ';', '\n', '、', '，', '；'];

impl<T> Default for Phrases<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Phrases<T> {
    /// `spellings` is a list. Where two phrases are spelled alike, the earlier one counts.
    pub fn add(&mut self, spellings: &str, meaning: T) {
        for spelling in spellings.split(SEPARATORS) {
            let phrase = Vec::from_iter(words(spelling).into_iter().map(|(_, word)| word));
            self.0
                .extend((!phrase.is_empty()).then_some((phrase, meaning)));
        }
    }

    /// The meaning and the text of each phrase in `typed`, the longest wherever several fit. The
    /// error is the first stretch between spaces that holds an unknown word.
    pub fn read<'a>(&self, typed: &'a str) -> Result<Vec<(T, &'a str)>, &'a str> {
        let (places, words): (Vec<_>, Vec<_>) = words(typed).into_iter().unzip();
        let (mut found, mut at) = (Vec::new(), 0);
        while at < words.len() {
            let Some((length, meaning)) = self.longest_at_start(&words[at..]) else {
                return Err(stretch_around(typed, places[at].start));
            };
            let end = at + length;
            found.push((meaning, &typed[places[at].start..places[end - 1].end]));
            at = end;
        }
        Ok(found)
    }

    /// How many of `words` a phrase takes, and its meaning.
    fn longest_at_start(&self, words: &[String]) -> Option<(usize, T)> {
        let fitting = self
            .0
            .iter()
            .filter(|(phrase, _)| words.starts_with(phrase));
        let fitting = fitting.map(|(phrase, meaning)| (phrase.len(), *meaning));
        fitting.rev().max_by_key(|&(length, _)| length)
    }
}

impl Phrases<&str> {
    /// `typed` with each phrase's meaning, between spaces, in its place.
    pub fn replace(&self, typed: &str) -> String {
        let (places, words): (Vec<_>, Vec<_>) = words(typed).into_iter().unzip();
        let (mut replaced, mut done, mut at) = (String::new(), 0, 0);
        while at < words.len() {
            let found = self.longest_at_start(&words[at..]);
            if let Some((length, meaning)) = found {
                replaced += &format!("{} {meaning} ", &typed[done..places[at].start]);
                done = places[at + length - 1].end;
            }
            at += found.map_or(1, |(length, _)| length);
        }
        replaced + &typed[done..]
    }
}

fn stretch_around(typed: &str, at: usize) -> &str {
    let is_gap = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let start = typed[..at].trim_end_matches(|c| !is_gap(c)).len();
    typed[start..].split(is_gap).next().unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Letter,
    Digit,
    /// A plus, or a letter of a script that is written without spaces.
    Single,
    Gap,
}

fn kind_of(letter: &str) -> Kind {
    match letter.chars().next().unwrap_or(' ') {
        '+' | '＋' | 'ー' => Kind::Single,
        c if c.is_numeric() => Kind::Digit,
        c => match c.script() {
            Script::Han | Script::Hiragana | Script::Katakana | Script::Thai => Kind::Single,
            _ if c.is_alphabetic() => Kind::Letter,
            _ => Kind::Gap,
        },
    }
}

/// Each word with its place. `R5` is two words, like `red 5`.
fn words(typed: &str) -> Vec<(Range<usize>, String)> {
    let letters = typed
        .grapheme_indices(true)
        .map(|(at, it)| (at..at + it.len(), kind_of(it)));
    let letters = Vec::from_iter(letters);
    let runs = letters.chunk_by(|a, b| a.1 == b.1 && a.1 != Kind::Single);
    let places = runs.filter(|run| run[0].1 != Kind::Gap);
    let places = places.map(|run| run[0].0.start..run[run.len() - 1].0.end);
    // In Turkish, the capital of ı is I.
    let plain = |word: &str| text::letters(&text::in_ascii(word)).replace('ı', "i");
    places
        .map(|place| (place.clone(), plain(&typed[place])))
        .collect()
}

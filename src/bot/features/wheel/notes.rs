//! The small print on how a draw's names were found.

use crate::casino::wheel::Note;
use crate::discord::markdown;
use crate::record::Among;
use crate::text;
use crate::words::{Words, say};

/// All of them, as one line of bounded length.
pub fn line(words: Words, notes: &[Note]) -> String {
    let sentences = Vec::from_iter(notes.iter().map(|it| sentence(words, it)));
    bounded(&sentences.join(" "))
}

pub fn one(words: Words, note: &Note) -> String {
    bounded(&sentence(words, note))
}

fn bounded(plain: &str) -> String {
    markdown::escape(&text::shorten(plain, 450))
}

fn sentence(words: Words, note: &Note) -> String {
    match note {
        Note::Read(note) => words.list_note(note),
        Note::FromList(name) => say!(words, sources_from_list, name = name),
        Note::FromRole(_) | Note::FromVoice(_) => {
            say!(words, sources_from, place = place(words, note))
        }
        Note::FromMessage(among) => from_message(words, among),
        &Note::Duplicates { count, dropped } => {
            let duplicates = say!(words, lists_duplicates, count = count);
            match dropped {
                true => say!(words, sources_dropped_duplicates, duplicates = duplicates),
                false => say!(words, sources_kept_duplicates, duplicates = duplicates),
            }
        }
        Note::KeepsNoTurns => say!(words, sources_keeps_no_turns),
        &Note::LeftOutBots(count) => say!(words, sources_left_out_bots, count = count),
        &Note::LeftOutOutsiders(count) => say!(words, from_left_out_outsiders, count = count),
        Note::Away(names) => say!(words, teams_away, names = words.list(names)),
        Note::WeightsUnused => say!(words, teams_no_weights),
        Note::Sentence(english) => english.clone(),
    }
}

/// The role or voice channel that a note names, if any.
pub fn place(words: Words, note: &Note) -> String {
    match note {
        Note::FromRole(name) => say!(words, sources_place, kind = "role", name = name),
        Note::FromVoice(name) => say!(words, sources_place, kind = "voice", name = name),
        _ => String::new(),
    }
}

fn from_message(words: Words, among: &Among) -> String {
    let short = |quoted: &str| text::shorten(quoted, 60);
    match among {
        Among::AnyReaction => say!(words, from_note_any_reaction),
        Among::Reaction(emoji) => say!(words, from_note_reaction, emoji = short(emoji)),
        Among::Vote(answer) => say!(words, from_note_vote, answer = short(answer)),
        Among::Mentions => say!(words, from_note_mentions),
        Among::Lines => say!(words, from_note_lines),
        Among::File(name) => say!(words, from_note_file, name = short(name)),
    }
}

//! The words for refusals that any feature can meet.

use super::Request;
use crate::casino::BadId;
use crate::casino::records::SHORTEST_ID;
use crate::casino::{OwnRefusal, Refusal};
use crate::discord::{Card, access, markdown};
use crate::input::bet::BadAmount;
use crate::text;
use crate::words::{Words, say};

/// `own` has the words for a feature's own refusals.
pub fn card(request: &Request, refusal: Refusal, own: fn(&Request, OwnRefusal) -> Card) -> Card {
    let words = request.words();
    Card::text(match refusal {
        Refusal::Input(cause) => quote(&cause),
        Refusal::RecordId(BadId::Malformed(typed)) => {
            say!(
                words,
                refused_no_record_id,
                typed = quote(&typed),
                digits = SHORTEST_ID
            )
        }
        Refusal::RecordId(BadId::Ambiguous(id)) => say!(words, refused_several_records, id = id),
        Refusal::RecordId(BadId::Unknown(id)) => say!(words, refused_no_record, id = id),
        Refusal::RecordId(BadId::Untold) => say!(words, refused_untold),
        Refusal::UnknownCommand => say!(words, refused_unknown_command),
        Refusal::UnreadableOption => say!(words, refused_option),
        Refusal::AlreadyDone => say!(words, refused_already_done),
        Refusal::DraftGone => say!(words, refused_draft_gone),
        Refusal::Unknown => say!(words, refused_unknown),
        Refusal::NotAManager => say!(words, refused_no_manager),
        Refusal::GameOff(game) => say!(words, refused_game_off, command = game.command()),
        Refusal::WrongChannel(game, channels) => {
            let channels = words.list(channels.into_iter().map(markdown::channel));
            say!(
                words,
                refused_wrong_channel,
                command = game.command(),
                channels = channels
            )
        }
        Refusal::NoAccess(missing) => {
            let permissions = permissions(words, &missing);
            say!(words, refused_no_access, permissions = permissions)
        }
        Refusal::NotInThread => say!(words, refused_not_in_thread),
        Refusal::NotInServer => {
            say!(
                words,
                refused_not_in_server,
                url = access::invitation(request.interaction.application())
            )
        }
        Refusal::Busy => say!(words, refused_busy),
        Refusal::TooFast => say!(words, refused_too_fast),
        Refusal::Own(refusal) => return own(request, refusal),
    })
}

/// A list of permissions, given by their English names.
pub fn permissions(words: Words, names: &[impl AsRef<str>]) -> String {
    let name = |english: &str| {
        let id = format!("permission-{}", english.to_lowercase().replace(' ', "-"));
        words.look_up(&id).unwrap_or(english.into())
    };
    words.list(names.iter().map(|it| name(it.as_ref())))
}

/// Plain text, which quotes what was typed and so has to be escaped.
pub fn amount(words: Words, problem: BadAmount) -> String {
    match problem {
        BadAmount::NotANumber(typed) => say!(words, amount_not_a_number, typed = typed),
        BadAmount::Negative(typed) => say!(words, amount_negative, typed = typed),
        BadAmount::Fractional(typed) => say!(words, amount_fractional, typed = typed),
        BadAmount::Ambiguous(typed) => say!(words, amount_ambiguous, typed = typed),
        BadAmount::Huge(typed) => say!(words, amount_huge, typed = typed),
        BadAmount::NotACap(typed) => say!(words, amount_not_a_cap, typed = typed),
    }
}

/// Plain text, which may hold what a member typed.
pub fn quote(text: &str) -> String {
    markdown::escape(&text::shorten(text, 900))
}

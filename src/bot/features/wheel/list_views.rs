//! A saved list as a message: who is still to come, and what an edit has done to it.

use std::collections::HashSet;

use jiff::Timestamp;

use super::Click;
use super::wording::brief;
use crate::casino::wheel::{Changes, Name, SavedList, namesakes};
use crate::discord::{Button, Card, File, markdown};
use crate::engine::wheel::{Mode, Weight};
use crate::input::list;
use crate::words::{Words, say};

const ROOM_A_PART: usize = 1200;
const ROOM_A_CHANGE: usize = 250;

pub fn view(words: Words, saved: &SavedList) -> Card {
    let line = |mark: &str, name: &Name| match name.weight {
        Weight::ONE => format!("{mark} {}", brief(&name.label)),
        weight => format!("{mark} {} × {}", brief(&name.label), words.figure(weight)),
    };
    let (entries, mode) = (saved.names.len(), words.choice(saved.mode.0));
    let (called, everyone) = saved.progress();
    let absent = saved.absent_since(Timestamp::MIN);
    let (summary, parts) = if saved.mode.0 == Mode::Repeat {
        let all = Vec::from_iter(saved.names.iter().map(|name| line("-", name)));
        (
            say!(words, list_summary, entries = entries, mode = mode),
            vec![(None, all)],
        )
    } else {
        let owed: HashSet<_> = absent.iter().map(Name::entrant).collect();
        let others = saved
            .names
            .iter()
            .filter(|it| !owed.contains(&it.entrant()));
        let (had, to_come): (Vec<_>, Vec<_>) = others.partition(|name| saved.has_called(name));
        let part = |heading, mark, names: Vec<&Name>| {
            (
                Some(heading),
                Vec::from_iter(names.into_iter().map(|name| line(mark, name))),
            )
        };
        let parts = vec![
            part(say!(words, list_owed), "⬜", absent.iter().collect()),
            part(say!(words, list_to_come), "⬜", to_come),
            part(say!(words, list_had_a_turn), "✅", had),
        ];
        let summary = say!(
            words,
            list_progress,
            entries = entries,
            mode = mode,
            called = called,
            everyone = everyone
        );
        (summary, parts)
    };
    let maker = saved
        .maker_id
        .map(|id| say!(words, list_maker, maker = markdown::member(id)));
    let (mut lines, mut all_fit) = (vec![summary], true);
    for (heading, names) in parts.into_iter().filter(|(_, names)| !names.is_empty()) {
        let shown = markdown::fit_lines(words, &names, ROOM_A_PART);
        all_fit &= shown == names.join("\n");
        lines.extend(heading.into_iter().chain([shown]));
    }
    lines.extend(maker.map(markdown::small));
    let card = Card::titled(markdown::escape(&saved.name)).body(lines.join("\n"));
    match all_fit {
        true => card,
        false => card.file_within(words, file_of(saved), list::LARGEST_FILE),
    }
}

/// The list under `news` of it, with a warning of any namesakes.
pub fn after(words: Words, saved: &SavedList, mut news: Vec<String>, undo: Option<Button>) -> Card {
    let mut twice = namesakes(&saved.names);
    twice.retain(|_| saved.mode.0 != Mode::Repeat);
    let offer = (!twice.is_empty()).then(|| {
        news.push(say!(words, list_namesakes, names = names(words, &twice)));
        Button::new(say!(words, list_tell_apart), Click::TellApart(saved.id))
    });
    let card = view(words, saved).with_text(news.join("\n"));
    card.buttons(undo.into_iter().chain(offer))
}

/// What an edit of the names has done to the list as it was `before`.
pub fn changes(words: Words, changes: &Changes, before: &SavedList) -> Vec<String> {
    let Changes {
        added,
        removed,
        respelled,
    } = changes;
    let respelling =
        |(old, new): &(Name, Name)| format!("{} → {}", brief(&old.label), brief(&new.label));
    let respellings = markdown::fit_joined(
        words,
        respelled.iter().map(respelling),
        " · ",
        2 * ROOM_A_CHANGE,
    );
    let has_turns = before.mode.0 != Mode::Repeat;
    let owed: HashSet<_> = before
        .absent_since(Timestamp::MIN)
        .iter()
        .map(Name::entrant)
        .collect();
    let loses_a_turn = removed
        .iter()
        .any(|it| before.has_called(it) || owed.contains(&it.entrant()));
    let lines = [
        (!removed.is_empty()).then(|| {
            say!(
                words,
                list_removed,
                count = removed.len(),
                names = names(words, removed)
            )
        }),
        (!added.is_empty()).then(|| {
            say!(
                words,
                list_added,
                count = added.len(),
                names = names(words, added)
            )
        }),
        (!respelled.is_empty()).then(|| {
            say!(
                words,
                list_respelled,
                names = respellings,
                turns = has_turns.to_string()
            )
        }),
        (has_turns && loses_a_turn && !added.is_empty()).then(|| say!(words, list_turns_not_kept)),
    ];
    lines.into_iter().flatten().collect()
}

/// Set apart by dots, because a name may hold a comma.
pub fn names(words: Words, names: &[Name]) -> String {
    markdown::fit_joined(
        words,
        names.iter().map(|name| brief(&name.label)),
        " · ",
        ROOM_A_CHANGE,
    )
}

pub fn file_of(saved: &SavedList) -> File {
    let row = |name: &Name| {
        let called = if saved.has_called(name) { "yes" } else { "no" };
        vec![name.label.clone(), name.weight.to_string(), called.into()]
    };
    let rows = saved.names.iter().map(row);
    File::new(
        "list.csv",
        list::to_csv(&["name", "weight", "called"], rows),
    )
}

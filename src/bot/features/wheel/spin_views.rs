//! A wheel's message, while it turns and when it has stopped.

use std::collections::HashSet;

use super::wording::{brief, paragraphs, spin_title, words_of};
use super::{Click, absent_controls};
use crate::bot::kit::outbox::LARGEST_UPLOAD;
use crate::bot::kit::proof;
use crate::casino::wheel::group::{self, Slot};
use crate::casino::wheel::{Draw, Spun};
use crate::discord::{Button, Card, File, Style, Tone, markdown};
use crate::engine::wheel::{Mode, Weight};
use crate::input::list;
use crate::record::{self, Person, Spin};
use crate::words::{Words, say};

// With the notes and the small print, these stay within the 4,096 characters of a description.
const ROOM_FOR_WINNERS: usize = 1100;
const ROOM_FOR_EARLIER: usize = 600;
/// In a line of names, more than these are counted.
const NAMES_A_LINE: usize = 3;

/// Whether only one entrant could win.
pub fn was_foregone(spin: &Spin) -> bool {
    let (sure, chances) = spin.chances();
    sure + chances.shares.len() == 1 && spin.winners.iter().all(|it| it.who == spin.winners[0].who)
}

/// Those who rest are left off the wheel, unless the draw went on into a new cycle.
pub fn left_off(spin: &Spin) -> HashSet<&Person> {
    let who_at = |number: &usize| &spin.entries[number - 1].who;
    let resting: HashSet<_> = spin.request.resting.iter().map(who_at).collect();
    match spin.winners.iter().any(|it| resting.contains(&it.who)) {
        true => HashSet::new(),
        false => resting,
    }
}

fn entries_on_the_wheel(spin: &Spin) -> usize {
    let left_off = left_off(spin);
    let is_on = |it: &&record::Entry| !left_off.contains(&it.who);
    spin.entries.iter().filter(is_on).count()
}

fn heading(spun: &Spun) -> Card {
    let words = words_of(spun);
    let title = spin_title(words, spun.setup.title.as_deref());
    Card::titled(say!(
        words,
        spin_title,
        title = title,
        number = spun.spin.request.number
    ))
}

pub fn spinning(spun: &Spun, gif: Vec<u8>) -> Card {
    let (words, entries) = (words_of(spun), entries_on_the_wheel(&spun.spin));
    let lines = [
        say!(words, spin_turning),
        small_print(spun, entries),
        earlier(spun).0,
    ];
    let alt_text = say!(words, spin_alt_turning, entries = entries);
    let picture = File::new("wheel.gif", gif).described(alt_text);
    heading(spun).body(paragraphs(lines)).picture(picture)
}

/// `order` is that of a spin whose names were taken off, and otherwise empty.
pub fn result(spun: &Spun, order: &[usize], still: Vec<u8>) -> Card {
    let (words, spin, group) = (words_of(spun), &spun.spin, group::latest(&spun.draws));
    let ((winners, all_winners_fit), (earlier, all_earlier_fit)) =
        (winners(spun, &group), earlier(spun));
    let entries = entries_on_the_wheel(spin);
    let lines = [
        winners,
        runners_up(spun, order),
        proof::unequal_line(words, &spin.chances().1, spin.request.wanted).unwrap_or_default(),
        remarks(spun, &group),
        small_print(spun, entries),
        earlier,
    ];
    let first = spin.winners.first().map_or("", |it| it.who.name());
    let alt_text = say!(
        words,
        spin_alt_stopped,
        entries = entries,
        name = words.name(first)
    );
    let mut card = heading(spun)
        .tone(Tone::GOOD)
        .body(paragraphs(lines))
        .picture(File::new("wheel.png", still).described(alt_text));
    if !(all_winners_fit && all_earlier_fit) {
        card = card.file_within(words, winners_file(spun), LARGEST_UPLOAD);
    }
    let (id, number, is_over) = (spun.id, spin.request.number, !spun.standing.anyone_left);
    let again = Button::new(say!(words, spin_again), Click::SpinAgain(id, number));
    let remove = Button::new(say!(words, spin_remove), Click::RemoveAndSpin(id, number));
    let (absent, menus) = absent_controls::of(spun, &group);
    let buttons = [
        Some(again.style(Style::Primary).disabled(is_over)),
        Some(remove.disabled(is_over)),
        absent,
        Some(Button::new(say!(words, spin_odds), Click::Odds(id))),
        Some(proof::button(words, spun.draws[0].record)),
    ];
    let card = card.buttons(buttons.into_iter().flatten());
    menus.into_iter().fold(card, Card::menu)
}

fn in_full(words: Words, person: &Person) -> String {
    let mention = person.id().map(|id| format!(" {}", markdown::member(id)));
    format!(
        "**{}**{}",
        markdown::escape(&words.name(person)),
        mention.unwrap_or_default()
    )
}

/// The text, and whether it names every winner.
fn winners(spun: &Spun, group: &[Slot<'_>]) -> (String, bool) {
    let words = words_of(spun);
    let line = |at: usize, slot: &Slot<'_>| {
        let mut line = match slot.is_absent {
            true => say!(words, spin_absent_name, name = brief(&words.name(slot.who))),
            false => in_full(words, slot.who),
        };
        if let Some(prize) = spun.setup.prizes.get(at) {
            line = say!(
                words,
                spin_prize,
                winner = line,
                prize = markdown::escape(prize)
            );
        }
        match slot.replaces.filter(|_| group.len() > 1) {
            Some(absent) => say!(
                words,
                spin_stand_in,
                winner = line,
                absent = brief(&words.name(absent))
            ),
            None => line,
        }
    };
    if let [only] = group {
        let mark = if only.is_absent { "" } else { "🎉 " };
        return (format!("### {mark}{}", line(0, only)), true);
    }
    let numbered = |(at, slot)| format!("{}\\. {}", at + 1, line(at, slot));
    let lines = Vec::from_iter(group.iter().enumerate().map(numbered));
    let shown = markdown::fit_lines(words, &lines, ROOM_FOR_WINNERS);
    let present = group.iter().filter(|slot| !slot.is_absent).count();
    let heading = say!(words, spin_winners, count = present);
    (
        format!("### 🎉 {heading}\n{shown}"),
        shown == lines.join("\n"),
    )
}

fn runners_up(spun: &Spun, order: &[usize]) -> String {
    let others = order.get(spun.spin.winners.len()..).unwrap_or_default();
    if others.is_empty() {
        return String::new();
    }
    let (words, names) = (
        words_of(spun),
        others.iter().map(|&at| spun.spin.entries[at].who.name()),
    );
    say!(words, spin_taken_off, names = in_brief(words, names, &[]))
}

fn remarks(spun: &Spun, group: &[Slot<'_>]) -> String {
    let (words, spin, standing) = (words_of(spun), &spun.spin, &spun.standing);
    let (won, wanted, (called, everyone)) =
        (spin.winners.len(), spin.request.wanted, standing.progress);
    let was_owed = |it: &&record::Winner| spin.request.owed().contains(&it.entry);
    let owed = Vec::from_iter(spin.winners.iter().filter(was_owed).map(|it| it.who.name()));
    let is_anyone_absent = !spun.draws[0].slots.is_empty() || group.iter().any(|it| it.is_absent);
    let remarks = [
        (standing.before_new_cycle.filter(|&before| before > 0))
            .map(|before| say!(words, spin_crosses, before = before, after = won - before)),
        (!owed.is_empty()).then(|| {
            say!(
                words,
                spin_called_first,
                names = in_brief(words, owed.iter().copied(), &[])
            )
        }),
        (won < wanted).then(|| say!(words, spin_too_few, wanted = wanted, won = won)),
        (owed.is_empty() && was_foregone(spin)).then(|| say!(words, spin_foregone)),
        group
            .iter()
            .any(|it| it.is_absent)
            .then(|| say!(words, spin_no_stand_in)),
        (is_anyone_absent && spun.has_list).then(|| say!(words, spin_absent_go_first)),
        (spin.request.mode == Mode::EveryoneOnce).then(|| {
            say!(
                words,
                spin_progress,
                called = called,
                everyone = everyone,
                left = everyone - called
            )
        }),
        standing.ends_cycle.then(|| say!(words, spin_ends_cycle)),
        (!standing.anyone_left).then(|| say!(words, spin_nobody_left)),
    ];
    Vec::from_iter(remarks.into_iter().flatten()).join(" ")
}

/// A few names on one line, with those at the `absent` places struck out.
pub fn in_brief<'a>(
    words: Words,
    names: impl ExactSizeIterator<Item = &'a str>,
    absent: &[i32],
) -> String {
    let name = |(place, name)| match absent.contains(&place) {
        true => say!(words, spin_absent_name, name = brief(&words.name(name))),
        false => brief(&words.name(name)),
    };
    let more = names.len().saturating_sub(NAMES_A_LINE);
    let names = Vec::from_iter((0..).zip(names).take(NAMES_A_LINE).map(name)).join(" · ");
    say!(words, names_and_more, names = names, more = more)
}

/// The text, and whether it names every earlier winner.
fn earlier(spun: &Spun) -> (String, bool) {
    let (words, earlier) = (words_of(spun), spun.draws.get(1..).unwrap_or_default());
    if earlier.is_empty() {
        return (String::new(), true);
    }
    let line = |draw: &Draw| {
        let names = in_brief(words, draw.winners.iter().map(Person::name), &draw.absent);
        let (number, id) = (i64::from(draw.number), record::short_id(draw.record));
        say!(
            words,
            spin_earlier_line,
            number = number,
            names = names,
            id = id
        )
    };
    let lines: Vec<_> = earlier.iter().map(line).collect();
    let shown = markdown::fit_lines(words, &lines, ROOM_FOR_EARLIER);
    let whole =
        shown == lines.join("\n") && earlier.iter().all(|it| it.winners.len() <= NAMES_A_LINE);
    (format!("\n{}\n{shown}", say!(words, spin_earlier)), whole)
}

fn small_print(spun: &Spun, entries: usize) -> String {
    let (words, spin, request) = (words_of(spun), &spun.spin, &spun.spin.request);
    let is_weighted = spin.entries.iter().any(|it| it.weight != Weight::ONE);
    let list = say!(
        words,
        spin_list,
        entries = entries,
        weighted = is_weighted.to_string(),
        mode = words.choice(request.mode)
    );
    let numbered = (request.draw, request.host.as_ref());
    paragraphs([
        markdown::small(format!(
            "{list} {}",
            super::notes::line(words, &spun.setup.notes)
        )),
        proof::origin_lines(words, spun.guild, numbered, spin.seal.as_ref()),
        proof::record_line(words, spun.draws[0].record),
    ])
}

fn winners_file(spun: &Spun) -> File {
    const MOST_ROWS: usize = 20_000;
    const COLUMNS: [&str; 7] = [
        "spin",
        "place",
        "name",
        "member id",
        "absent",
        "record",
        "prize",
    ];
    let rows_of = |draw: &Draw| {
        let row = |(place, person): (i32, &Person)| {
            let slot = *draw.slots.get(place as usize).unwrap_or(&place);
            vec![
                draw.number.to_string(),
                (place + 1).to_string(),
                person.name().into(),
                person.id().map(String::from).unwrap_or_default(),
                if draw.absent.contains(&place) {
                    "yes"
                } else {
                    ""
                }
                .into(),
                record::short_id(draw.record),
                spun.setup
                    .prizes
                    .get(slot as usize)
                    .cloned()
                    .unwrap_or_default(),
            ]
        };
        Vec::from_iter((0..).zip(draw.winners.iter()).map(row))
    };
    let rows = spun.draws.iter().flat_map(rows_of).take(MOST_ROWS);
    File::new("winners.csv", list::to_csv(&COLUMNS, rows))
}

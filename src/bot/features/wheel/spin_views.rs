//! A wheel's message, while it turns and when it has stopped.

use super::{Click, brief};
use crate::bot::kit::outbox::LARGEST_UPLOAD;
use crate::bot::kit::proof;
use crate::casino::wheel::{Draw, Spun};
use crate::discord::{Button, Card, Choice, File, Menu, Style, Tone, markdown};
use crate::engine::wheel::{Mode, Weight};
use crate::input::list;
use crate::record::{self, Entry, Person, Spin};
use crate::text;
use crate::words::Words;

// With the notes and the small print, these stay within the 4,096 characters of a description.
const ROOM_FOR_WINNERS: usize = 1300;
const ROOM_FOR_EARLIER: usize = 800;

/// Whether only one entrant could win.
pub fn was_foregone(spin: &Spin) -> bool {
    let first = spin.winners.first().map(|winner| &winner.who);
    Entry::in_play(&spin.entries, &spin.request.resting).all(|(_, entry)| Some(&entry.who) == first)
        && spin.winners.iter().all(|winner| Some(&winner.who) == first)
}

fn heading(spun: &Spun) -> Card {
    let title = spun
        .setup
        .title
        .as_deref()
        .map_or("Wheel".into(), markdown::escape);
    Card::titled(format!("🎡 {title} · spin {}", spun.spin.request.number))
}

pub fn spinning(spun: &Spun, gif: Vec<u8>) -> Card {
    let lines = [
        "**Spinning…**".into(),
        small_print(spun),
        origin(spun),
        proof::record_line(Words::english(), spun.draws[0].record),
        earlier(spun).0,
    ];
    let picture = File::new("wheel.gif", gif)
        .described(format!("A wheel of {}, spinning", entries(&spun.spin)));
    heading(spun).body(paragraphs(lines)).picture(picture)
}

pub fn result(spun: &Spun, still: Vec<u8>) -> Card {
    let ((winners, all_winners_fit), (earlier, all_earlier_fit)) =
        (winners(&spun.spin), earlier(spun));
    let record = spun.draws[0].record;
    let lines = [
        winners,
        proof::unequal_line(Words::english(), &spun.spin.chances()).unwrap_or_default(),
        remarks(spun),
        small_print(spun),
        origin(spun),
        proof::record_line(Words::english(), record),
        earlier,
    ];
    let first = spun.spin.winners.first().map_or("", |it| it.who.name());
    let alt_text = format!("A wheel of {}, stopped on {first}", entries(&spun.spin));
    let mut card = heading(spun)
        .tone(Tone::GOOD)
        .body(paragraphs(lines))
        .picture(File::new("wheel.png", still).described(alt_text));
    if !(all_winners_fit && all_earlier_fit) {
        card = card.file_within(winners_file(&spun.draws), LARGEST_UPLOAD);
    }
    let (id, number, mode) = (spun.id, spun.spin.request.number, spun.setup.mode);
    let can_be_absent = mode == Mode::EveryoneOnce;
    let several = spun.spin.winners.len() > 1;
    let buttons = [
        Some(
            Button::new("Spin again", Click::SpinAgain(id, number))
                .style(Style::Primary)
                .disabled(!spun.anyone_left),
        ),
        Some(
            Button::new("Remove and spin", Click::RemoveAndSpin(id, number))
                .disabled(!spun.anyone_left),
        ),
        (can_be_absent && !several).then(|| Button::new("Absent", Click::Absent(id, number))),
        Some(Button::new("Odds", Click::Odds(id))),
        Some(proof::button(Words::english(), record)),
    ];
    card = card.buttons(buttons.into_iter().flatten());
    if can_be_absent && several {
        card.menu(absent_menu(spun))
    } else {
        card
    }
}

pub fn paragraphs(lines: impl IntoIterator<Item = String>) -> String {
    lines
        .into_iter()
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

fn entries(spin: &Spin) -> String {
    text::count(
        Entry::in_play(&spin.entries, &spin.request.resting).count(),
        "entry",
    )
}

fn in_full(person: &Person) -> String {
    let mention = person
        .id()
        .map(|id| format!(" {}", markdown::member(id)))
        .unwrap_or_default();
    format!("**{}**{mention}", markdown::escape(person.name()))
}

/// The text, and whether it names every winner.
fn winners(spin: &Spin) -> (String, bool) {
    if let [only] = &spin.winners[..] {
        return (format!("### 🎉 {}", in_full(&only.who)), true);
    }
    let lines: Vec<_> = (1..)
        .zip(&spin.winners)
        .map(|(rank, winner)| format!("{rank}\\. {}", in_full(&winner.who)))
        .collect();
    let shown = markdown::fit_lines(&lines, ROOM_FOR_WINNERS);
    (
        format!("### 🎉 {}\n{shown}", text::count(lines.len(), "winner")),
        shown == lines.join("\n"),
    )
}

fn remarks(spun: &Spun) -> String {
    let (spin, mode) = (&spun.spin, spun.setup.mode);
    let (called, everyone) = spun.progress;
    let remarks = [
        (spin.winners.len() < spin.request.wanted).then(|| {
            format!(
                "You asked for {}, but only {} could win, so everyone was drawn.",
                text::count(spin.request.wanted, "winner"),
                text::thousands(spin.winners.len())
            )
        }),
        was_foregone(spin).then(|| "Only one could win, so no randomness was used.".into()),
        (mode == Mode::EveryoneOnce).then(|| {
            format!(
                "{} of {} called.",
                text::thousands(called),
                text::thousands(everyone)
            )
        }),
        spun.ends_cycle
            .then(|| "The next spin starts a new cycle.".into()),
        (!spun.anyone_left).then(|| "Nobody is left on the wheel.".into()),
    ];
    remarks.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The winners of one draw on one line, with the absent struck out.
pub fn winners_in_brief<'a>(
    winners: impl ExactSizeIterator<Item = &'a str>,
    absent: &[i32],
    most: usize,
) -> String {
    let name = |(place, name)| {
        if absent.contains(&place) {
            format!("~~{}~~ (absent)", brief(name))
        } else {
            brief(name)
        }
    };
    let more = winners.len().saturating_sub(most);
    let names = Vec::from_iter((0..).zip(winners).take(most).map(name)).join(" · ");
    match more {
        0 => names,
        more => format!("{names} and {} more", text::thousands(more)),
    }
}

/// The text, and whether it names every earlier winner.
fn earlier(spun: &Spun) -> (String, bool) {
    const NAMES_A_SPIN: usize = 6;
    let earlier = spun.draws.get(1..).unwrap_or_default();
    if earlier.is_empty() {
        return (String::new(), true);
    }
    let line = |draw: &Draw| {
        format!(
            "Spin {}: {} `{}`",
            draw.number,
            winners_in_brief(
                draw.winners.iter().map(Person::name),
                &draw.absent,
                NAMES_A_SPIN
            ),
            record::short_id(draw.record)
        )
    };
    let lines: Vec<_> = earlier.iter().map(line).collect();
    let shown = markdown::fit_lines(&lines, ROOM_FOR_EARLIER);
    let whole = shown == lines.join("\n")
        && earlier
            .iter()
            .all(|draw| draw.winners.len() <= NAMES_A_SPIN);
    (format!("\n**Earlier**\n{shown}"), whole)
}

fn origin(Spun { guild, spin, .. }: &Spun) -> String {
    let numbered = (spin.request.draw, spin.request.host.as_ref());
    proof::origin_lines(Words::english(), *guild, numbered, spin.seal.as_ref())
}

fn small_print(spun: &Spun) -> String {
    let weighted = if spun
        .spin
        .entries
        .iter()
        .any(|entry| entry.weight != Weight::ONE)
    {
        "weighted"
    } else {
        "not weighted"
    };
    format!(
        "-# {}, {weighted}, {} mode. {}",
        entries(&spun.spin),
        spun.setup.mode,
        super::notes_line(&spun.setup.notes)
    )
}

fn winners_file(newest_first: &[Draw]) -> File {
    const MOST_ROWS: usize = 20_000;
    let rows_of = |draw: &Draw| {
        let row = |(place, person): (i32, &Person)| {
            let id = person.id().map(String::from).unwrap_or_default();
            let absent = if draw.absent.contains(&place) {
                "yes"
            } else {
                ""
            };
            vec![
                draw.number.to_string(),
                (place + 1).to_string(),
                person.name().into(),
                id,
                absent.into(),
                record::short_id(draw.record),
            ]
        };
        (0..).zip(draw.winners.iter()).map(row).collect::<Vec<_>>()
    };
    let rows = newest_first.iter().flat_map(rows_of).take(MOST_ROWS);
    File::new(
        "winners.csv",
        list::to_csv(
            &["spin", "place", "name", "member id", "absent", "record"],
            rows,
        ),
    )
}

fn absent_menu(spun: &Spun) -> Menu {
    let choice = |(place, winner): (usize, &record::Winner)| {
        let name = text::printable(winner.who.name());
        Choice::new(format!("{}. {name}", place + 1), place)
    };
    let choices = spun.spin.winners.iter().enumerate().map(choice);
    let click = Click::ChooseAbsent(spun.id, spun.spin.request.number);
    Menu::of("Absent: draw someone else for…", click, choices).several(1)
}

//! The private preview of a draw from a message.

use super::super::pool::Pool;
use super::super::wording::brief;
use super::super::{Click, notes};
use super::offers::{Contents, Offer};
use super::problem::Problem;
use super::reading::MOST_MINUTES;
use super::{Draft, Preview, Step};
use crate::bot::kit::{Request, refusals};
use crate::casino::wheel::Name;
use crate::discord::{Button, Card, Choice, MENU_SIZE, Menu, Style, Tone, access, markdown};
use crate::engine::wheel::Weight;
use crate::input::list::MOST_ENTRIES;
use crate::record::Among;
use crate::text;
use crate::words::{Words, say};

const NAMES_SHOWN: usize = 8;
/// Enough for 20 emojis, 10 answers, 10 files and the rest.
const MENUS_OF_SOURCES: usize = 2;

pub fn nothing_to_draw(request: &Request, contents: &Contents) -> Card {
    let words = request.words();
    let reason = match &contents.reactions {
        Ok(_) => say!(words, from_nothing),
        Err(problem) => explain(request, problem),
    };
    let crowd = (contents.mentions_a_crowd).then(|| markdown::small(say!(words, from_crowd)));
    Card::text(Vec::from_iter([reason].into_iter().chain(crowd)).join("\n"))
}

pub fn preview(request: &Request, draft: &Draft) -> Card {
    let (words, preview) = (request.words(), &draft.plan);
    let click = |step| Click::FromMessage(draft.id, step);
    let count = preview.pool.as_ref().map_or(0, |it| it.names.len());
    let card = Card::titled(markdown::escape(&label(words, &preview.chosen)))
        .tone(if count > 0 { Tone::NEUTRAL } else { Tone::BAD })
        .body(lines(request, preview).join("\n"));

    let offers = preview.contents.offers();
    let sources = offers.chunks(MENU_SIZE).zip(0..MENUS_OF_SOURCES);
    let sources = sources.map(|(offers, number)| {
        let choices = offers.iter().map(|it| source(words, preview, it));
        Menu::of(
            say!(words, from_source),
            click(Step::Source(number)),
            choices,
        )
    });
    let winners = winners(words, preview.winners, count);
    let seals = seals(words, preview.sealed);
    let menus = sources.chain([
        Menu::of(say!(words, from_how_many), click(Step::Winners), winners),
        Menu::of(say!(words, from_seal), click(Step::Seal), seals),
    ]);

    let spin = Button::new(say!(words, from_spin), click(Step::Spin(preview.version)));
    let can_adjust =
        preview.chosen.is_a_list() && matches!(preview.pool, Ok(_) | Err(Problem::BadList(_)));
    let buttons = [
        Some(spin.style(Style::Primary).disabled(count == 0)),
        Some(Button::new(say!(words, from_refresh), click(Step::Refresh))),
        can_adjust.then(|| Button::new(say!(words, from_adjust), click(Step::Adjust))),
    ];
    menus
        .fold(card, Card::menu)
        .buttons(buttons.into_iter().flatten())
}

fn lines(request: &Request, preview: &Preview) -> Vec<String> {
    let words = request.words();
    let pool = match &preview.pool {
        Ok(pool) => pool,
        Err(problem) => return vec![explain(request, problem)],
    };
    let mut lines = vec![summary(words, pool, preview.chosen.is_a_list())];
    lines.extend(Some(notes::line(words, &pool.notes())).filter(|it| !it.is_empty()));
    if let Err(problem) = &preview.contents.reactions {
        lines.push(format!("⚠️ {}", explain(request, problem)));
    }
    let (time, count) = (markdown::time_of_day(preview.read_at), pool.unconfirmed);
    let skips_a_crowd =
        preview.contents.mentions_a_crowd && matches!(preview.chosen, Offer::Mentions);
    let small_print = [
        (preview.chosen.is_open()).then(|| say!(words, from_as_of, time = time)),
        (count > 0).then(|| say!(words, from_unconfirmed, count = count)),
        skips_a_crowd.then(|| say!(words, from_crowd)),
    ];
    lines.extend(small_print.into_iter().flatten().map(markdown::small));
    lines
}

fn summary(words: Words, pool: &Pool, is_a_list: bool) -> String {
    let count = pool.names.len();
    let shown = |name: &Name| match name.weight {
        Weight::ONE => brief(&name.label),
        weight => format!("{} × {}", brief(&name.label), words.figure(weight)),
    };
    let first = pool.names.iter().take(NAMES_SHOWN).map(shown);
    let more = (count > NAMES_SHOWN).then(|| say!(words, from_more, count = count - NAMES_SHOWN));
    let names = words.list(first.chain(more));
    match count {
        0 => say!(words, from_nobody),
        _ if is_a_list => say!(words, from_entries, count = count, names = names),
        _ => say!(words, from_people, count = count, names = names),
    }
}

fn explain(request: &Request, problem: &Problem) -> String {
    let words = request.words();
    match problem {
        Problem::Lacks(missing) => {
            let permissions = refusals::permissions(words, missing);
            say!(words, from_lacks, permissions = permissions)
        }
        Problem::NotInServer => {
            let url = access::invitation(request.interaction.application());
            say!(words, from_not_in_server, url = url)
        }
        Problem::NotInThread => say!(words, from_not_in_thread),
        Problem::Forbidden => say!(words, from_forbidden),
        Problem::Deleted => say!(words, from_deleted),
        Problem::NoAnswer => say!(words, from_no_answer),
        Problem::TooMany => say!(words, from_too_many, most = MOST_ENTRIES),
        Problem::TooSlow => say!(words, from_too_slow, minutes = MOST_MINUTES),
        Problem::BadList(why) | Problem::BadFile(why) => markdown::escape(&text::shorten(why, 900)),
    }
}

/// Plain text.
fn label(words: Words, offer: &Offer) -> String {
    let short = |quoted: String| text::shorten(&quoted, 60);
    match offer.among() {
        Among::AnyReaction => say!(words, from_any_reaction),
        Among::Reaction(emoji) => say!(words, from_reaction, emoji = short(emoji)),
        Among::Vote(answer) => say!(words, from_vote, answer = short(answer)),
        Among::Mentions => say!(words, from_mentions),
        Among::Lines => say!(words, from_lines),
        Among::File(name) => say!(words, from_file, name = short(name)),
    }
}

fn source(words: Words, preview: &Preview, offer: &Offer) -> Choice {
    let is_chosen = offer.key() == preview.chosen.key();
    let choice = Choice::new(label(words, offer), offer.key()).chosen(is_chosen);
    let mut reactions = preview.contents.reactions.iter().flatten();
    match reactions.find(|it| matches!(offer, Offer::Reaction(emoji) if *emoji == it.emoji)) {
        Some(reaction) => choice.meaning(say!(words, from_reactions, count = reaction.count)),
        None => choice,
    }
}

/// As many as one menu holds, and no more than there are names.
fn winners(words: Words, chosen: usize, names: usize) -> impl Iterator<Item = Choice> {
    let counts = (1..=20).chain([25, 30, 40, 50, 100]);
    let counts = counts.filter(move |&it| it <= chosen || it <= names);
    counts.map(move |count: usize| {
        let label = say!(words, from_winners, count = count);
        Choice::new(label, count).chosen(count == chosen)
    })
}

fn seals(words: Words, sealed: bool) -> [Choice; 2] {
    [
        Choice::new(say!(words, from_unsealed), false)
            .meaning(say!(words, from_unsealed_meaning))
            .chosen(!sealed),
        Choice::new(say!(words, from_sealed), true)
            .meaning(say!(words, from_sealed_meaning))
            .chosen(sealed),
    ]
}

//! The table's message during a round.

use jiff::Timestamp;

use super::faces::Faces;
use super::story::{Story, name};
use super::{Press, hand_view};
use crate::casino::Result;
use crate::casino::uno::Saved;
use crate::discord::{Button, Card, Style, markdown};
use crate::engine::uno::{Direction, Rule, Seat};
use crate::words::say;

const TURNS_TOLD: usize = 3;

pub fn view(saved: &Saved, faces: &Faces, now: Timestamp) -> Result<Card> {
    let (table, options, words) = (&saved.table, saved.table.options, faces.words);
    let deal = table.current_deal()?;
    let replay = deal.replay()?;
    let story = Story {
        table,
        deal,
        replay: &replay,
        faces,
        viewer: None,
    };
    let mut lines = vec![format!("## {}", story.top_card()), story.turn()];
    lines.extend(story.counts().map(|it| seat_line(&story, it, now)));
    lines.extend(
        Vec::from_iter(story.turns().take(TURNS_TOLD))
            .into_iter()
            .rev(),
    );

    let has_catches = !options.rules.has(Rule::AutoUno);
    let mut terms = vec![words.rule_names(options.rules)];
    terms.extend(
        table
            .is_staked()
            .then(|| say!(words, uno_pot, pot = table.pot)),
    );
    let host = table
        .place_of(table.host)
        .map(|place| name(&table.players[place]));
    terms.extend(host.map(|name| say!(words, uno_host, name = name)));
    let notes = [
        Some(terms.join(" · ")),
        has_catches.then(|| say!(words, uno_catch_hint)),
        (deal.sealed())
            .map(|it| say!(words, seal_decided, url = it.posting().link(saved.guild_id))),
        Some(say!(
            words,
            uno_shuffle,
            hash = deal.commitment().to_string()
        )),
    ];
    lines.extend(notes.into_iter().flatten().map(markdown::small));

    let title = match options.target {
        Some(target) => say!(
            words,
            uno_title_match,
            round = table.rounds.len() + 1,
            target = target
        ),
        None => say!(words, uno_title),
    };
    // Catch is always there, since its coming and going would do the catching.
    let catch = Button::new(say!(words, uno_catch), Press::Catch.at(saved.id)).style(Style::Danger);
    let buttons = [hand_view::button(saved, words, 0)].into_iter();
    Ok(Card::titled(title)
        .with_text(say!(words, uno_how_to_get_cards))
        .tone(story.tone())
        .body(lines.join("\n"))
        .buttons(buttons.chain(has_catches.then_some(catch))))
}

/// The arrow marks the turn, and points the way that it will pass.
fn seat_line(
    story: &Story<'_>,
    (seat, cards, called): (Seat, u32, &str),
    now: Timestamp,
) -> String {
    let (words, table, player) = (
        story.faces.words,
        story.replay.round.table(),
        story.player(seat),
    );
    let marker = match table.direction {
        _ if seat != table.turn => "▫️",
        Direction::Forward => "⬇️",
        Direction::Backward => "⬆️",
    };
    let mut parts = vec![say!(words, uno_seat, name = name(player), cards = cards) + called];
    parts.extend(
        story
            .table
            .options
            .target
            .map(|_| say!(words, uno_points, points = player.score)),
    );
    parts.extend(
        player
            .agrees_to_end(now)
            .then(|| say!(words, uno_wants_to_end)),
    );
    format!("{marker} {}", parts.join(" · "))
}

//! The table's message during a round, and the ping that starts a turn.

use jiff::Timestamp;

use super::Press;
use super::story::Story;
use crate::casino::uno::Saved;
use crate::casino::uno::table::{Deal, Replay};
use crate::discord::{Button, Card, Style, markdown};
use crate::engine::uno::Rule;
use crate::text;
use crate::words::uno as words;

pub fn view(saved: &Saved, deal: &Deal, replay: &Replay, now: Timestamp) -> Card {
    let (table, options) = (&saved.table, saved.table.options);
    let story = Story {
        table,
        deal,
        replay,
    };
    let seat_line = |(seat, cards, called)| {
        let (player, marker) = (
            story.player(seat),
            if seat == replay.round.table().turn {
                "▶️"
            } else {
                "▫️"
            },
        );
        let score = options
            .target
            .map(|_| format!(" · {}", text::count(player.score, "point")))
            .unwrap_or_default();
        let wish = if player.agrees_to_end(now) {
            " · wants to end"
        } else {
            ""
        };
        format!(
            "{marker} {}: **{}**{called}{score}{wish}",
            story.name(seat),
            text::count(cards, "card")
        )
    };
    let mut lines = vec![
        format!("## {}", story.top_card()),
        story.turn(None),
        format!("-# Play goes {}", story.direction()),
    ];
    lines.extend(story.counts().map(seat_line));
    lines.extend(
        story
            .recent(4, None)
            .iter()
            .map(|event| format!("> {event}")),
    );
    let pot = if table.is_staked() {
        format!(" · Pot: {}", table.pot)
    } else {
        String::new()
    };
    lines.push(format!(
        "-# {}{pot} · Host: {}",
        words::rules(options.rules),
        markdown::member(table.host)
    ));
    lines.push(format!("-# Shuffle's hash: `{}`", deal.commitment()));

    let title = options.target.map_or("Uno".into(), |target| {
        format!(
            "Uno · round {} of a match to {target}",
            table.rounds.len() + 1
        )
    });
    // Catch is always there, since its coming and going would do the catching.
    let catch = (!options.rules.has(Rule::AutoUno))
        .then(|| Button::new("Catch", Press::Catch.at(saved.id)).style(Style::Danger));
    let hand = Button::new("Hand", Press::Hand(0).at(saved.id)).style(Style::Primary);
    Card::titled(title)
        .tone(story.tone())
        .body(lines.join("\n"))
        .buttons([hand].into_iter().chain(catch))
}

/// None unless it is a member's turn.
pub fn ping(saved: &Saved) -> Option<Card> {
    let (table, deal) = (&saved.table, saved.table.current_deal().ok()?);
    let replay = deal.replay().ok()?;
    let (story, seat) = (
        Story {
            table,
            deal,
            replay: &replay,
        },
        replay.round.table().turn,
    );
    let member = story.player(seat).member()?;
    // Only a new deadline redraws it, so it leaves out the top card, which changes within a turn.
    let text = format!("{} {}", markdown::member(member), story.turn(Some(seat)));
    let hand = Button::new("Hand", Press::Hand(table.turn).at(saved.id)).style(Style::Primary);
    Some(Card::text(text).pinging(vec![member]).buttons([hand]))
}

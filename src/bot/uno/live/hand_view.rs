//! A player's private message: all that they need for a turn, without scrolling.

use poise::serenity_prelude::{ButtonStyle, CreateButton, CreateEmbed};

use super::story::Story;
use super::{Click, result_view};
use crate::bot::uno::words;
use crate::bot::view::{View, button};
use crate::bot::{markdown, verify};
use crate::casino::Result;
use crate::casino::uno::table::{End, Stage};
use crate::casino::uno::{Refusal, Saved};
use crate::engine::uno::{Card, Hand, Move, Rule, Seat};
use crate::ids::MemberId;
use crate::picture::cards::{Held, Spread};
use crate::text;

pub const PICTURE: &str = "hand.png";

/// The message, and what its picture is to show if it has one.
pub fn view(saved: &Saved, member: MemberId) -> Result<(View, Option<Spread>)> {
    let table = &saved.table;
    let seated = table
        .current_deal()
        .ok()
        .and_then(|deal| Some((deal, deal.seat_of(table.place_of(member)?)?)));
    let Some((deal, seat)) = seated else {
        return Ok((without_cards(saved, member), None));
    };
    let replay = deal.replay()?;
    let (story, view, moves) = (
        Story {
            table,
            deal,
            replay: &replay,
        },
        replay.round.view(seat),
        replay.round.legal_moves(seat),
    );
    let count = |(other, cards, called)| {
        format!(
            "{} **{cards}**{called}",
            if other == seat {
                "You".into()
            } else {
                story.name(other)
            }
        )
    };
    let arrow = if view.table().direction == crate::engine::uno::Direction::Forward {
        " → "
    } else {
        " ← "
    };
    let mut lines = vec![
        format!("Top card: **{}**", story.top_card()),
        story.turn(Some(seat)),
        story.counts().map(count).collect::<Vec<_>>().join(arrow),
    ];
    lines.extend(story.recent(2).iter().map(|event| format!("> {event}")));
    lines.extend(
        view.drawn()
            .map(|card| format!("You drew **{}**.", words::shown(card))),
    );
    lines.extend(challenged_hand(&story, seat));

    let decides =
        view.table().turn == seat || moves.iter().any(|step| matches!(step, Move::Play(_)));
    let held = |card| Held {
        card,
        copies: view.hand().count(card),
        playable: decides.then(|| moves.contains(&Move::Play(card))),
    };
    let held = Card::all()
        .filter(|&card| view.hand().count(card) > 0)
        .map(held)
        .collect();
    let embed = CreateEmbed::new()
        .color(story.tone())
        .description(lines.join("\n"))
        .image(format!("attachment://{PICTURE}"));
    let message = rows(saved, &story, seat, &moves)
        .into_iter()
        .fold(View::embed(embed), View::buttons);
    Ok((
        message,
        Some(Spread {
            top: view.table().top,
            color: view.table().color,
            held,
        }),
    ))
}

pub fn alt_text(spread: &Spread) -> String {
    let held = |held: &Held| {
        format!(
            "{}{}",
            words::card(held.card).0,
            if held.copies > 1 {
                format!(" ×{}", held.copies)
            } else {
                String::new()
            }
        )
    };
    format!("Your cards: {}", text::list(spread.held.iter().map(held)))
}

fn without_cards(saved: &Saved, member: MemberId) -> View {
    let table = &saved.table;
    let text = match &table.stage {
        Stage::Over(End::Won(places, _))
            if places
                .iter()
                .any(|&place| table.players[place].member() == Some(member)) =>
        {
            "🏆 **You win!**".into()
        }
        Stage::Over(End::Won(places, _)) => format!(
            "The game is over. **{}.**",
            result_view::wins(table, places)
        ),
        Stage::Over(_) => "The table has closed.".into(),
        _ if table.place_of(member).is_none() => return super::refusal(Refusal::NotSeated),
        Stage::BetweenRounds => format!(
            "The round is over. The next is dealt {}.",
            table.deadline().map(markdown::relative).unwrap_or_default()
        ),
        _ => return super::refusal(Refusal::NotStarted),
    };
    View::text(text).buttons(
        table
            .rounds
            .last()
            .map(|round| verify::button(round.record)),
    )
}

/// What a challenge showed, for the challenger alone, until they next play or draw.
fn challenged_hand(story: &Story<'_>, seat: Seat) -> Option<String> {
    let mut own_moves = story
        .replay
        .events
        .iter()
        .filter(|event| event.seat == seat && !matches!(event.step, Move::Uno | Move::Catch));
    let challenge = own_moves.next_back()?.report.challenge?;
    Some(format!(
        "{} held: {}",
        story.name(challenge.accused),
        in_words(&challenge.hand)
    ))
}

fn in_words(hand: &Hand) -> String {
    text::shorten(
        &text::list(hand.cards().map(|card| words::card(card).0)),
        1500,
    )
}

/// At most 18 kinds of card fit a top card, which leaves a row for the other moves.
fn rows(saved: &Saved, story: &Story<'_>, seat: Seat, moves: &[Move]) -> Vec<Vec<CreateButton>> {
    let (view, id) = (story.replay.round.view(seat), saved.id);
    let press = |label: String, step| button(label, Click::Move(saved.table.step, step).at(id));
    let (mut choices, mut others) = (Vec::new(), Vec::new());
    for &step in moves {
        match step {
            Move::Play(card) => {
                let (name, emoji) = words::card(card);
                let holds_color = view
                    .hand()
                    .cards()
                    .any(|held| held.color().is_some() && held.color() == view.table().color);
                let is_bluff = card == Card::WILD_FOUR
                    && holds_color
                    && !view.table().rules.has(Rule::FreeWildFour);
                choices.push(
                    press(
                        if is_bluff {
                            format!("{name} (bluff)")
                        } else {
                            name
                        },
                        step,
                    )
                    .emoji(emoji),
                );
            }
            Move::Color(color) => {
                choices.push(press(words::color(color).0.into(), step).emoji(words::color(color).1))
            }
            Move::Swap(other) => choices.push(press(
                format!(
                    "{} ({})",
                    text::shorten(&story.player(other).name, 20),
                    view.cards_held(other)
                ),
                step,
            )),
            Move::Draw => others.push(press("Draw".into(), step).style(ButtonStyle::Primary)),
            Move::Pass => others.push(press("Pass".into(), step).style(ButtonStyle::Primary)),
            Move::Accept => others.push(
                press(
                    format!("Accept {}", text::count(view.table().pending, "card")),
                    step,
                )
                .style(ButtonStyle::Primary),
            ),
            Move::Challenge => others.push(press("Challenge".into(), step)),
            Move::Uno | Move::Catch | Move::TimeOut | Move::Leave => {}
        }
    }
    if !view.table().rules.has(Rule::AutoUno) {
        others.push(
            press("UNO".into(), Move::Uno)
                .style(ButtonStyle::Success)
                .disabled(!moves.contains(&Move::Uno)),
        );
        others.push(press("Catch".into(), Move::Catch).style(ButtonStyle::Danger));
    }
    if others.is_empty() && choices.is_empty() {
        // A press renews the token that keeps this message up to date.
        others.push(button("Refresh", Click::Move(0, Move::Pass).at(id)));
    }
    choices
        .chunks(5)
        .map(<[_]>::to_vec)
        .chain([others])
        .collect()
}

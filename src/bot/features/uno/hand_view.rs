//! A player's private message: all that they need for a turn, without scrolling.

use super::story::Story;
use super::{Press, result_view};
use crate::casino::Result;
use crate::casino::uno::table::{End, Stage};
use crate::casino::uno::{Refusal, Saved};
use crate::discord::{Button, Card, Style};
use crate::engine::uno::{self, Direction, Hand, Move, Rule, Seat};
use crate::ids::MemberId;
use crate::picture::cards::{Held, Spread};
use crate::text;
use crate::words::uno as words;

pub const PICTURE: &str = "hand.png";

/// The message, and what its picture is to show if it has one.
pub fn view(saved: &Saved, member: MemberId) -> Result<(Card, Option<Spread>)> {
    let table = &saved.table;
    let seated = table
        .current_deal()
        .ok()
        .and_then(|deal| Some((deal, deal.seat_of(table.place_of(member)?)?)));
    let Some((deal, seat)) = seated else {
        return Ok((without_cards(saved, member), None));
    };
    let replay = deal.replay()?;
    let story = Story {
        table,
        deal,
        replay: &replay,
    };
    let (view, moves) = (replay.round.view(seat), replay.round.legal_moves(seat));
    let mut lines = vec![
        format!("Top card: **{}**", story.top_card()),
        story.turn(Some(seat)),
        counts(&story, seat),
    ];
    lines.extend(
        story
            .recent(2, Some(seat))
            .iter()
            .map(|turn| format!("> {turn}")),
    );
    lines.extend(
        view.drawn()
            .map(|card| format!("You drew **{}**.", words::shown(card))),
    );
    lines.extend(
        moves
            .contains(&Move::Challenge)
            .then(|| challenge_terms(&story)),
    );
    lines.extend(challenged_hand(&story, seat));

    let card = Card::boxed(story.tone()).body(lines.join("\n"));
    let message = rows(saved, &story, seat, &moves)
        .into_iter()
        .fold(card, Card::buttons);
    Ok((message, Some(spread(&story, seat, &moves))))
}

/// Everyone's number of cards, in the order of play from `viewer` on.
fn counts(story: &Story<'_>, viewer: Seat) -> String {
    let mut counts: Vec<_> = story.counts().collect();
    if story.replay.round.table().direction == Direction::Backward {
        counts.reverse();
    }
    let own = counts.iter().position(|&(seat, ..)| seat == viewer);
    counts.rotate_left(own.unwrap_or(0));
    let count = |(seat, cards, called)| {
        let name = if seat == viewer {
            "You".into()
        } else {
            story.name(seat)
        };
        format!("{name} **{cards}**{called}")
    };
    counts
        .into_iter()
        .map(count)
        .collect::<Vec<_>>()
        .join(" → ")
}

fn spread(story: &Story<'_>, seat: Seat, moves: &[Move]) -> Spread {
    let view = story.replay.round.view(seat);
    let can_play = moves.iter().any(|step| matches!(step, Move::Play(_)));
    let held = |card| Held {
        card,
        copies: view.hand().count(card),
        playable: can_play.then(|| moves.contains(&Move::Play(card))),
    };
    Spread {
        top: view.table().top,
        color: view.table().color,
        held: uno::Card::all()
            .map(held)
            .filter(|held| held.copies > 0)
            .collect(),
    }
}

/// The color that decides a challenge is under the top card by now, so it has to be said.
fn challenge_terms(story: &Story<'_>) -> String {
    let pending = story.replay.round.table().pending;
    let color = story
        .color_before()
        .map_or("the first card's color".into(), words::shown_color);
    format!(
        "-# Challenge: if they held {color}, they draw the {pending}. If not, you draw {}.",
        pending + 2
    )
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

fn without_cards(saved: &Saved, member: MemberId) -> Card {
    let table = &saved.table;
    let headline = match &table.stage {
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
        Stage::BetweenRounds => {
            result_view::round_won(table).unwrap_or("The round is over.".into())
        }
        _ => return super::refusal(Refusal::NotStarted),
    };
    let mut lines = vec![headline];
    lines.extend(result_view::closing_words(table));
    lines.extend(result_view::scores(table));
    Card::text(lines.join("\n")).buttons(result_view::buttons(saved))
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

/// A large hand names each color once, so that it still takes only a few lines.
fn in_words(hand: &Hand) -> String {
    let cards: Vec<_> = hand.cards().collect();
    let suit = |cards: &[uno::Card]| {
        let others = cards[1..]
            .iter()
            .map(|card| format!(", {}", words::rank(card.rank())));
        words::card(cards[0]).0 + &others.collect::<String>()
    };
    let suits = cards
        .chunk_by(|a, b| hand.len() > 10 && a.color() == b.color())
        .map(suit);
    suits.collect::<Vec<_>>().join(" · ")
}

/// The choices of card, color or player, and under them a row for the other moves.
fn rows(saved: &Saved, story: &Story<'_>, seat: Seat, moves: &[Move]) -> Vec<Vec<Button>> {
    let (view, id) = (story.replay.round.view(seat), saved.id);
    let press = |label: &str, step| Button::new(label, Press::Move(saved.table.step, step).at(id));
    let choice = |&step: &Move| {
        let (label, emoji) = choice_label(story, seat, step)?;
        Some((label.chars().count(), press(&label, step).emoji(emoji)))
    };
    let choices: Vec<_> = moves.iter().filter_map(choice).collect();

    let accept = format!("Accept {}", text::count(view.table().pending, "card"));
    let mut others: Vec<_> = [
        (Move::Draw, "Draw", Style::Primary),
        (Move::Pass, "Pass", Style::Primary),
        (Move::Accept, &accept, Style::Primary),
        (Move::Challenge, "Challenge", Style::Secondary),
    ]
    .into_iter()
    .filter(|(step, ..)| moves.contains(step))
    .map(|(step, label, style)| press(label, step).style(style))
    .collect();
    if !view.table().rules.has(Rule::AutoUno) {
        let uno = press("UNO", Move::Uno).style(Style::Success);
        others.push(uno.disabled(!moves.contains(&Move::Uno)));
        others.push(press("Catch", Move::Catch).style(Style::Danger));
    }
    if others.is_empty() && choices.is_empty() {
        // A press renews the token that keeps this message up to date.
        others.push(Button::new("Refresh", Press::Move(0, Move::Pass).at(id)));
    }
    let mut rows = packed(&choices);
    rows.push(others);
    rows
}

fn choice_label(story: &Story<'_>, seat: Seat, step: Move) -> Option<(String, char)> {
    let view = story.replay.round.view(seat);
    Some(match step {
        Move::Play(card) => {
            let (name, emoji) = words::card(card);
            let fits_color =
                |held: uno::Card| held.color().is_some() && held.color() == view.table().color;
            let is_bluff = card == uno::Card::WILD_FOUR
                && view.hand().cards().any(fits_color)
                && !view.table().rules.has(Rule::FreeWildFour);
            (
                if is_bluff {
                    format!("{name} (bluff)")
                } else {
                    name
                },
                emoji,
            )
        }
        Move::Color(color) => {
            let (name, emoji) = words::color(color);
            (name.into(), emoji)
        }
        Move::Swap(other) => {
            let name = text::shorten(&story.player(other).name, 20);
            (format!("{name} ({})", view.cards_held(other)), '🔄')
        }
        _ => return None,
    })
}

/// Puts buttons, each with its label's length, in rows that a phone need not wrap. Where that
/// takes too many rows they are filled up: at most 18 kinds of card fit a top card.
fn packed<T: Clone>(buttons: &[(usize, T)]) -> Vec<Vec<T>> {
    /// Widths are in letters.
    const PHONE: usize = 48;
    const PADDING: usize = 6;
    const MOST_ROWS: usize = 4;
    const MOST_IN_A_ROW: usize = 5;
    let within = |room: usize| {
        let (mut rows, mut used) = (Vec::<Vec<T>>::new(), 0);
        for (letters, button) in buttons {
            used += letters + PADDING;
            match rows.last_mut() {
                Some(row) if used <= room && row.len() < MOST_IN_A_ROW => row.push(button.clone()),
                _ => {
                    rows.push(vec![button.clone()]);
                    used = letters + PADDING;
                }
            }
        }
        rows
    };
    Some(within(PHONE))
        .filter(|rows| rows.len() <= MOST_ROWS)
        .unwrap_or_else(|| within(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::packed;

    fn row_lengths(buttons: usize, label: &str) -> Vec<usize> {
        let rows = packed(&vec![(label.len(), ()); buttons]);
        rows.iter().map(Vec::len).collect()
    }

    #[test]
    fn rows_fit_a_phone_for_as_long_as_discord_has_rows_to_spare() {
        assert_eq!(row_lengths(5, "Red 1"), [4, 1]);
        assert_eq!(row_lengths(3, "Yellow Reverse"), [2, 1]);
        assert_eq!(row_lengths(18, "Yellow Reverse"), [5, 5, 5, 3]);
    }
}

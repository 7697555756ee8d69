//! A player's private message: all that they need for a turn, without scrolling.

use jiff::Timestamp;

use super::faces::Faces;
use super::story::{Story, is_a_choice};
use super::{Press, hand_buttons, result_view};
use crate::bot::kit::sealing;
use crate::casino::Result;
use crate::casino::uno::table::{End, MISSES_ALLOWED, Player, Removal, Stage, Table};
use crate::casino::uno::{Refusal, Saved};
use crate::discord::{BODY, Button, Card, Style, markdown};
use crate::engine::uno::{Direction, Move, Rule, Seat};
use crate::ids::MemberId;
use crate::text;
use crate::words::{Words, say};

/// One circuit of the fullest table.
const MOST_TURNS_TOLD: usize = 10;

/// A hand that is kept up to date `until` then.
pub fn view(saved: &Saved, member: MemberId, faces: &Faces, until: Timestamp) -> Result<Card> {
    let (table, words) = (&saved.table, faces.words);
    let seated = table
        .current_deal()
        .ok()
        .and_then(|deal| Some((deal, deal.seat_of(table.place_of(member)?)?)));
    let Some((deal, seat)) = seated else {
        return Ok(without_cards(saved, member, words));
    };
    let replay = deal.replay()?;
    let story = Story {
        table,
        deal,
        replay: &replay,
        faces,
        viewer: Some(seat),
    };
    let (view, moves) = (replay.round.view(seat), replay.round.legal_moves(seat));
    let mut lead = vec![story.turn()];
    lead.extend(story.warning());
    lead.push(say!(words, uno_top_card, card = story.top_card()));

    let mut rest = Vec::from_iter(challenged_hand(&story, seat));
    rest.extend(
        view.drawn()
            .map(|card| say!(words, uno_you_drew, card = faces.card(card))),
    );
    rest.extend([
        say!(words, uno_your_cards, cards = view.hand().len()),
        faces.hand(view.hand()),
        counts(&story, seat),
    ]);
    let mut notes = Vec::new();
    if moves.contains(&Move::Challenge) {
        notes.extend(challenge_terms(&story));
    }
    // It goes by the counts alone, since a hint that someone forgot would do the catching.
    if !table.options.rules.has(Rule::AutoUno) && story.counts().any(|(_, cards, _)| cards <= 2) {
        notes.push(say!(words, uno_catch_hint));
    }
    notes.push(say!(
        words,
        uno_hand_lasts,
        time = markdown::time_of_day(until)
    ));
    rest.extend(notes.into_iter().map(markdown::small));

    let (lead, rest) = (lead.join("\n"), rest.join("\n"));
    let news = news(
        &story,
        BODY.saturating_sub(text::width(&lead) + text::width(&rest)),
    );
    let card = Card::boxed(story.tone()).body(format!("{lead}\n{news}{rest}"));
    let rows = hand_buttons::rows(saved, &story, seat, &moves);
    Ok(rows.into_iter().fold(card, Card::buttons))
}

/// In place of a hand that Discord is about to stop us from editing.
pub fn paused(saved: &Saved, words: Words) -> Card {
    Card::text(say!(words, uno_hand_paused)).buttons([button(saved, words, 0)])
}

/// In place of a hand whose player has opened another.
pub fn replaced(words: Words) -> Card {
    Card::text(markdown::small(say!(words, uno_hand_replaced)))
}

/// The button that opens a hand.
pub fn button(saved: &Saved, words: Words, turn: u32) -> Button {
    Button::new(say!(words, uno_hand), Press::Hand(turn).at(saved.id)).style(Style::Primary)
}

/// What happened since the viewer's last move, as far as it fits in `room`. Each line ends in a break.
fn news(story: &Story<'_>, room: usize) -> String {
    let earlier = format!("> {}\n", say!(story.faces.words, uno_earlier_turns));
    let mut news = String::new();
    for (told, turn) in story.turns().enumerate() {
        let longer = format!("{turn}\n{news}");
        if told == MOST_TURNS_TOLD || text::width(&longer) + text::width(&earlier) >= room {
            return earlier + &news;
        }
        news = longer;
    }
    news
}

/// Everyone's number of cards, in the order of play from `viewer` on.
fn counts(story: &Story<'_>, viewer: Seat) -> String {
    let mut counts = Vec::from_iter(story.counts());
    if story.replay.round.table().direction == Direction::Backward {
        counts.reverse();
    }
    let own = counts.iter().position(|&(seat, ..)| seat == viewer);
    counts.rotate_left(own.unwrap_or(0));
    let count = |(seat, cards, called): (Seat, u32, &str)| {
        let (who, name) = (story.who(seat), story.name(seat));
        say!(
            story.faces.words,
            uno_count,
            who = who,
            name = name,
            cards = cards
        ) + called
    };
    Vec::from_iter(counts.into_iter().map(count)).join(" → ")
}

/// The color that decides a challenge is under the top card by now, so it has to be said.
fn challenge_terms(story: &Story<'_>) -> Option<String> {
    let (words, cards) = (story.faces.words, story.replay.round.table().pending);
    Some(say!(
        words,
        uno_challenge_terms,
        color = story.faces.color(story.color_before()?),
        cards = cards,
        more = cards + 2
    ))
}

/// What a challenge showed, for the challenger alone, until they next play or draw.
fn challenged_hand(story: &Story<'_>, seat: Seat) -> Option<String> {
    let mut events = story.replay.events.iter();
    let latest = events.rfind(|event| event.seat == seat && is_a_choice(event.step))?;
    let challenge = latest.report.challenge?;
    let cards = story.faces.by_color(&challenge.hand).join(" ");
    Some(say!(
        story.faces.words,
        uno_they_held,
        name = story.name(challenge.accused),
        cards = cards
    ))
}

fn without_cards(saved: &Saved, member: MemberId, words: Words) -> Card {
    let table = &saved.table;
    let is_own = |player: &Player| player.member() == Some(member);
    let gone = table.player_of(member).filter(|it| it.left);
    let mut lines = Vec::from_iter(gone.map(|player| lost_seat(table, player, words)));
    lines.push(match &table.stage {
        Stage::Over(End::Won(places, _)) if places.iter().any(|&it| is_own(&table.players[it])) => {
            say!(words, uno_you_win)
        }
        Stage::Over(End::Won(places, _)) => {
            say!(
                words,
                uno_game_over,
                wins = result_view::wins(table, places, words)
            )
        }
        Stage::Over(_) => say!(words, uno_closed_briefly),
        _ if gone.is_some() => return Card::text(lines.concat()),
        _ if table.place_of(member).is_none() => return super::refusal(words, Refusal::NotSeated),
        Stage::Sealed(deal) => return Card::text(sealing::status(words, &deal.seal)),
        Stage::BetweenRounds => result_view::round_won(table, words),
        _ => return super::refusal(words, Refusal::NotStarted),
    });
    lines.extend(result_view::closing_words(table, words));
    lines.extend(result_view::scores(table, words));
    Card::text(lines.join("\n")).buttons(result_view::buttons(saved, words))
}

/// Why a player who has gone from a started game has no seat, and what that cost.
pub fn lost_seat(table: &Table, player: &Player, words: Words) -> String {
    let why = match player.removal {
        Some(Removal::TimedOut) => say!(words, uno_you_timed_out, missed = MISSES_ALLOWED),
        Some(Removal::Kicked) => say!(words, uno_you_were_kicked),
        None => say!(words, uno_you_left),
    };
    match table.is_staked() {
        true => say!(
            words,
            uno_stake_lost,
            why = why,
            stake = table.options.stake
        ),
        false => why,
    }
}

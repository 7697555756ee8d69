//! What everyone may know of a round, in words. Nothing here names a card that is in a hand.

use crate::casino::uno::table::{Deal, Event, Player, Replay, Table};
use crate::discord::{Tone, markdown};
use crate::engine::uno::{Color, Direction, Exchange, Move, Phase, Seat};
use crate::text;
use crate::words::uno as words;

pub struct Story<'a> {
    pub table: &'a Table,
    pub deal: &'a Deal,
    pub replay: &'a Replay,
}

pub fn name(player: &Player) -> String {
    let name = markdown::escape(&text::shorten(&player.name, 32));
    if player.member().is_some() {
        name
    } else {
        format!("🤖 {name}")
    }
}

impl Story<'_> {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.table.players[self.deal.places[seat.index()]]
    }

    pub fn name(&self, seat: Seat) -> String {
        name(self.player(seat))
    }

    /// The color of the card: the one to match.
    pub fn tone(&self) -> Tone {
        const COLORS: [u32; 4] = [0xD9_3B_30, 0xF5_C5_18, 0x0E_8A_5A, 0x2F_6F_E0];
        let color = self.replay.round.table().color;
        Tone(color.map_or(0x4E_50_58, |color| COLORS[color as usize]))
    }

    pub fn top_card(&self) -> String {
        let table = self.replay.round.table();
        let top = words::shown(table.top);
        match table.color.filter(|_| table.top.color().is_none()) {
            Some(named) => format!("{top} → {}", words::shown_color(named)),
            None => top,
        }
    }

    /// Whose turn it is, for what, and until when. `viewer` is addressed as "you".
    pub fn turn(&self, viewer: Option<Seat>) -> String {
        let table = self.replay.round.table();
        let whose = if viewer == Some(table.turn) {
            "**Your turn**".into()
        } else {
            format!("**{}'s turn**", self.name(table.turn))
        };
        let task = match table.phase {
            Phase::Color => ": name a color".into(),
            Phase::Swap => ": swap hands with whom?".into(),
            Phase::Penalty => format!(", facing **{}**", text::count(table.pending, "card")),
            _ => String::new(),
        };
        format!("{whose}{task}{}", self.until())
    }

    /// The turn's deadline, if it has one.
    fn until(&self) -> String {
        let is_timed = self.table.options.timer.is_some()
            && self
                .player(self.replay.round.table().turn)
                .member()
                .is_some();
        let deadline = self.table.deadline().filter(|_| is_timed);
        deadline
            .map(|time| format!(" · ends {}", markdown::relative(time)))
            .unwrap_or_default()
    }

    pub fn direction(&self) -> &'static str {
        match self.replay.round.table().direction {
            Direction::Forward => "⬇️ down the list",
            Direction::Backward => "⬆️ up the list",
        }
    }

    /// Each seat with its count of cards, and whether it has called.
    pub fn counts(&self) -> impl Iterator<Item = (Seat, u32, &'static str)> {
        let table = self.replay.round.table();
        let held = |seat| self.replay.round.view(seat).hand().len();
        table.seated.iter().map(move |seat| {
            (
                seat,
                held(seat),
                if table.called.contains(seat) {
                    " · UNO!"
                } else {
                    ""
                },
            )
        })
    }

    /// The color that the top card was played on, unless that was the round's first.
    pub fn color_before(&self) -> Option<Color> {
        let mut reports = self.replay.events.iter().rev().map(|event| &event.report);
        reports.find(|report| report.played.is_some())?;
        reports.find_map(|report| report.named.or_else(|| report.played?.color()))
    }

    /// The last few turns, oldest first. `viewer` is addressed as "you".
    pub fn recent(&self, most: usize, viewer: Option<Seat>) -> Vec<String> {
        let goes_on = |first: &Event, next: &Event| {
            first.seat == next.seat
                && first.report.penalty.is_none()
                && first.report.skipped.is_none()
        };
        let turns = self.replay.events.chunk_by(goes_on).rev();
        let told = turns.map(|turn| self.tell(turn, viewer));
        let mut lines: Vec<_> = told.filter(|line| !line.is_empty()).take(most).collect();
        lines.reverse();
        lines
    }

    /// What one player did in a row, and what came of the last of it.
    fn tell(&self, turn: &[Event], viewer: Option<Seat>) -> String {
        let called = |seat, you: &str| {
            if viewer == Some(seat) {
                you.into()
            } else {
                self.name(seat)
            }
        };
        let deeds: Vec<_> = turn
            .iter()
            .flat_map(|event| deeds(event, |seat| called(seat, "you")))
            .collect();
        let Some(Event { seat, report, .. }) = turn.last() else {
            return String::new();
        };
        let did =
            (!deeds.is_empty()).then(|| format!("{} {}", called(*seat, "You"), deeds.join(", ")));
        let you = if did.is_some() { "you" } else { "You" };
        let upshot = match (report.penalty, report.skipped) {
            (Some(drew), _) => Some(format!(
                "{} took {}",
                called(drew.seat, you),
                text::count(drew.cards, "card")
            )),
            (None, Some(skipped)) if viewer == Some(skipped) => Some(format!("{you} were skipped")),
            (None, skipped) => skipped.map(|skipped| format!("{} was skipped", self.name(skipped))),
        };
        did.into_iter().chain(upshot).collect::<Vec<_>>().join("; ")
    }
}

fn deeds(event: &Event, name: impl Fn(Seat) -> String) -> impl Iterator<Item = String> {
    let report = &event.report;
    let plain = match event.step {
        Move::TimeOut => Some("ran out of time".into()),
        Move::Leave => Some("left the game".into()),
        Move::Uno => Some("called UNO".into()),
        // Only a card that fits can be kept by choice, so telling of it would give the card away.
        Move::Pass => None,
        Move::Catch => report
            .penalty
            .map(|caught| format!("caught {} without UNO", name(caught.seat))),
        _ => None,
    };
    let drew = report.drew.map(|count| match count {
        0 => "found nothing to draw".into(),
        _ => format!("drew {}", text::count(count, "card")),
    });
    let verb = if report.jumped_in {
        "jumped in with"
    } else {
        "played"
    };
    let played = report
        .played
        .map(|card| format!("{verb} {}", words::shown(card)));
    let named = report
        .named
        .map(|color| format!("named {}", words::shown_color(color)));
    let challenged = report.challenge.map(|found| {
        let finding = if found.guilty { "a bluff" } else { "no bluff" };
        format!("challenged {}: {finding}", name(found.accused))
    });
    let exchanged = report.exchange.map(|exchange| match exchange {
        Exchange::With(other) => format!("swapped hands with {}", name(other)),
        Exchange::AllPassedOn => "passed every hand on".into(),
    });
    [plain, drew, played, named, challenged, exchanged]
        .into_iter()
        .flatten()
}

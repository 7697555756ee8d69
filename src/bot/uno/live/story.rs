//! What everyone may know of a round, in words. Nothing here names a card that is in a hand.

use crate::bot::markdown;
use crate::bot::uno::words;
use crate::casino::uno::table::{Deal, Event, Player, Replay, Table};
use crate::engine::uno::{Direction, Exchange, Move, Phase, Seat};
use crate::text;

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

    /// The color of the embed: the one to match.
    pub fn tone(&self) -> u32 {
        self.replay.round.table().color.map_or(0x4E_50_58, |color| {
            [0xD9_3B_30, 0xF5_C5_18, 0x0E_8A_5A, 0x2F_6F_E0][color as usize]
        })
    }

    pub fn top_card(&self) -> String {
        let table = self.replay.round.table();
        let named = table
            .color
            .filter(|_| table.top.color().is_none())
            .map(words::color);
        format!(
            "{}{}",
            words::shown(table.top),
            named
                .map(|(name, emoji)| format!(" → {emoji} {name}"))
                .unwrap_or_default()
        )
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
            Phase::Color => ", to name a color".into(),
            Phase::Swap => ", to choose a hand to swap with".into(),
            Phase::Penalty => format!(", facing **{}**", text::count(table.pending, "card")),
            _ => String::new(),
        };
        let until = self.table.deadline().filter(|_| {
            self.table.options.timer.is_some() && self.player(table.turn).member().is_some()
        });
        format!(
            "{whose}{task}{}",
            until
                .map(|time| format!(" · ends {}", markdown::relative(time)))
                .unwrap_or_default()
        )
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

    /// The last few moves, oldest first.
    pub fn recent(&self, most: usize) -> Vec<String> {
        let events = &self.replay.events;
        events[events.len().saturating_sub(most)..]
            .iter()
            .map(|event| self.tell(event))
            .collect()
    }

    fn tell(&self, Event { seat, step, report }: &Event) -> String {
        let cards = |count| text::count(count, "card");
        let deeds = [
            match step {
                Move::TimeOut => Some("ran out of time".into()),
                Move::Leave => Some("left the game".into()),
                Move::Uno => Some("called UNO".into()),
                Move::Pass => Some("kept the card".into()),
                Move::Catch => report
                    .penalty
                    .map(|caught| format!("caught {} without UNO", self.name(caught.seat))),
                _ => None,
            },
            report.drew.map(|count| {
                if count == 0 {
                    "found nothing to draw".into()
                } else {
                    format!("drew {}", cards(count))
                }
            }),
            report.played.map(|card| {
                format!(
                    "{} {}",
                    if report.jumped_in {
                        "jumped in with"
                    } else {
                        "played"
                    },
                    words::shown(card)
                )
            }),
            report
                .named
                .map(words::color)
                .map(|(name, emoji)| format!("named {emoji} {name}")),
            report.challenge.map(|found| {
                format!(
                    "challenged {}: {}",
                    self.name(found.accused),
                    if found.guilty { "a bluff" } else { "no bluff" }
                )
            }),
            report.exchange.map(|exchange| match exchange {
                Exchange::With(other) => format!("swapped hands with {}", self.name(other)),
                Exchange::AllPassedOn => "passed every hand on".into(),
            }),
        ];
        let deeds: Vec<String> = deeds.into_iter().flatten().collect();
        let sentences = [
            (!deeds.is_empty()).then(|| format!("{} {}", self.name(*seat), deeds.join(", "))),
            match (report.penalty, report.skipped) {
                (Some(drew), _) => Some(format!(
                    "{} took {}",
                    self.name(drew.seat),
                    cards(drew.cards)
                )),
                (None, skipped) => {
                    skipped.map(|skipped| format!("{} was skipped", self.name(skipped)))
                }
            },
        ];
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("; ")
    }
}

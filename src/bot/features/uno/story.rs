//! What everyone may know of a round, in words. Nothing here names a card that is in a hand.

use super::faces::Faces;
use crate::casino::uno::table::{Deal, Event, MISSES_ALLOWED, Player, Removal, Replay, Table};
use crate::discord::{Tone, markdown};
use crate::engine::uno::{Color, Exchange, Move, Phase, Seat};
use crate::picture::cards;
use crate::text;
use crate::words::{Words, say};

pub struct Story<'a> {
    pub table: &'a Table,
    pub deal: &'a Deal,
    pub replay: &'a Replay,
    pub faces: &'a Faces,
    /// Who is addressed as "you".
    pub viewer: Option<Seat>,
}

pub fn name(player: &Player) -> String {
    let name = markdown::escape(&text::shorten(&player.name, 32));
    if player.member().is_some() {
        name
    } else {
        format!("🤖 {name}")
    }
}

/// How a player who has left came to go.
pub fn departure(player: &Player, words: Words) -> String {
    match player.removal {
        Some(Removal::TimedOut) => say!(words, uno_was_removed, missed = MISSES_ALLOWED),
        Some(Removal::Kicked) => say!(words, uno_was_kicked),
        None => say!(words, uno_went),
    }
}

/// Whether the player chose it, and it was more than a call.
pub fn is_a_choice(step: Move) -> bool {
    !matches!(step, Move::Uno | Move::Catch | Move::TimeOut | Move::Leave)
}

impl Story<'_> {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.table.players[self.deal.places[seat.index()]]
    }

    pub fn name(&self, seat: Seat) -> String {
        name(self.player(seat))
    }

    /// What a message chooses its form by, beside the name.
    pub fn who(&self, seat: Seat) -> &'static str {
        if self.viewer == Some(seat) {
            "you"
        } else {
            "other"
        }
    }

    /// The color of the card: the one to match.
    pub fn tone(&self) -> Tone {
        const GREY: u32 = 0x4E_50_58;
        Tone(self.replay.round.table().color.map_or(GREY, cards::paint))
    }

    pub fn top_card(&self) -> String {
        let table = self.replay.round.table();
        let top = self.faces.card(table.top);
        match table.color.filter(|_| table.top.color().is_none()) {
            Some(named) => format!("{top} → {}", self.faces.color(named)),
            None => top,
        }
    }

    /// Whose turn it is, for what, and until when.
    pub fn turn(&self) -> String {
        let (words, table) = (self.faces.words, self.replay.round.table());
        let whose = say!(
            words,
            uno_turn,
            who = self.who(table.turn),
            name = self.name(table.turn)
        );
        let turn = match table.phase {
            Phase::Color => say!(words, uno_turn_color, turn = whose),
            Phase::Swap => say!(words, uno_turn_swap, turn = whose),
            Phase::Penalty => say!(words, uno_turn_penalty, turn = whose, cards = table.pending),
            _ => whose,
        };
        let is_timed =
            self.table.options.timer.is_some() && self.player(table.turn).member().is_some();
        match self.table.deadline().filter(|_| is_timed) {
            Some(end) => say!(
                words,
                uno_turn_ends,
                turn = turn,
                when = markdown::relative(end)
            ),
            None => turn,
        }
    }

    /// For a viewer whom one more missed turn would remove.
    pub fn warning(&self) -> Option<String> {
        let (words, stake) = (self.faces.words, self.table.options.stake);
        let missed = self.player(self.viewer?).misses;
        self.player(self.viewer?)
            .is_on_last_chance()
            .then(|| match self.table.is_staked() {
                true => say!(
                    words,
                    uno_last_chance_staked,
                    missed = missed,
                    stake = stake
                ),
                false => say!(words, uno_last_chance, missed = missed),
            })
    }

    /// Each seat with its count of cards, and whether it has called.
    pub fn counts(&self) -> impl Iterator<Item = (Seat, u32, &'static str)> {
        let table = self.replay.round.table();
        table.seated.iter().map(move |seat| {
            let called = if table.called.contains(seat) {
                " · UNO!"
            } else {
                ""
            };
            (seat, self.replay.round.view(seat).hand().len(), called)
        })
    }

    /// The color that the top card was played on.
    pub fn color_before(&self) -> Option<Color> {
        let mut reports = self.replay.events.iter().rev().map(|event| &event.report);
        reports.find(|report| report.played.is_some())?;
        let shown = reports.find_map(|report| report.named.or_else(|| report.played?.color()));
        shown.or(self.replay.first_color)
    }

    /// A line for each turn, newest first. For a viewer they end at their own last move, which is
    /// told only while it is the latest, or if it led to a penalty.
    pub fn turns(&self) -> impl Iterator<Item = String> {
        let goes_on = |first: &Event, next: &Event| {
            first.seat == next.seat
                && first.report.penalty.is_none()
                && first.report.skipped.is_none()
        };
        let turns = Vec::from_iter(self.replay.events.chunk_by(goes_on).rev());
        let is_own = |event: &Event| Some(event.seat) == self.viewer && is_a_choice(event.step);
        let told = match turns.iter().position(|turn| turn.iter().any(is_own)) {
            Some(own) if own == 0 || turns[own].iter().any(|it| it.report.penalty.is_some()) => {
                own + 1
            }
            Some(own) => own,
            None => turns.len(),
        };
        let lines = turns.into_iter().take(told).map(|turn| self.tell(turn));
        lines
            .filter(|line| !line.is_empty())
            .map(|line| format!("> {line}"))
    }

    /// What one player did in a row, and what came of the last of it.
    fn tell(&self, turn: &[Event]) -> String {
        let Some(Event { seat, report, .. }) = turn.last() else {
            return String::new();
        };
        let words = self.faces.words;
        let deeds = words.series(turn.iter().flat_map(|event| self.deeds(event)));
        let did = (!deeds.is_empty()).then(|| {
            say!(
                words,
                uno_did,
                who = self.who(*seat),
                name = self.name(*seat),
                deeds = deeds
            )
        });
        let took = report.penalty.map(|drew| {
            say!(
                words,
                uno_took,
                who = self.who(drew.seat),
                name = self.name(drew.seat),
                cards = drew.cards
            )
        });
        let skipped = || {
            let seat = report.skipped?;
            Some(say!(
                words,
                uno_skipped,
                who = self.who(seat),
                name = self.name(seat)
            ))
        };
        Vec::from_iter(did.into_iter().chain(took.or_else(skipped))).join(". ")
    }

    fn deeds(&self, event: &Event) -> impl Iterator<Item = String> {
        let (faces, words, report) = (self.faces, self.faces.words, &event.report);
        let whom = |seat| {
            say!(
                words,
                uno_whom,
                who = self.who(seat),
                name = self.name(seat)
            )
        };
        let plain = match event.step {
            Move::TimeOut => Some(say!(words, uno_timed_out)),
            Move::Leave => Some(departure(self.player(event.seat), words)),
            Move::Uno => Some(say!(words, uno_called)),
            Move::Catch => report
                .penalty
                .map(|it| say!(words, uno_caught, whom = whom(it.seat))),
            // Only a card that fits can be kept by choice, so telling of a pass would give it away.
            _ => None,
        };
        let drew = report
            .drew
            .map(|cards| say!(words, uno_drew, cards = cards));
        let played = report.played.map(|card| match report.jumped_in {
            true => say!(words, uno_jumped_in, card = faces.card(card)),
            false => say!(words, uno_played, card = faces.card(card)),
        });
        let named = report
            .named
            .map(|color| say!(words, uno_named, color = faces.color(color)));
        let challenged = report.challenge.map(|found| match found.guilty {
            true => say!(words, uno_found_bluff, whom = whom(found.accused)),
            false => say!(words, uno_found_no_bluff, whom = whom(found.accused)),
        });
        let exchanged = report.exchange.map(|exchange| match exchange {
            Exchange::With(other) => say!(words, uno_swapped, whom = whom(other)),
            Exchange::AllPassedOn => say!(words, uno_passed_on),
        });
        [plain, drew, played, named, challenged, exchanged]
            .into_iter()
            .flatten()
    }
}

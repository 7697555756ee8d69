//! What a lone opponent has done, in order, as far as it tells of the hand.

use crate::engine::uno::{
    Card, Color, Move, Phase, Report, Rule, Seat, Strategy, Table, View, card::Kinds,
    expert::belief::Belief,
};

/// Bounds the work of reading them. The oldest say little.
const MOST_CLUES: usize = 150;
/// The house rules that change nothing which the networks have learned.
pub const KNOWN_RULES: [Rule; 3] = [Rule::MustPlay, Rule::NoChallenge, Rule::AutoUno];

pub fn is_heads_up(table: &Table) -> bool {
    table.seated.count() == 2 && table.rules.iter().all(|rule| KNOWN_RULES.contains(&rule))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// A card among these came into the hand.
    Gained(Kinds),
    /// The rules prove that the hand had none of these.
    Lacked(Kinds),
    /// It acted as if it had none of these, which the rules do not prove.
    Declined(Kinds),
    /// It played `card`, and no other that is `fitting`. `pressed` is when the seat was nearly out.
    Chose {
        card: Card,
        fitting: Kinds,
        pressed: bool,
    },
    Named(Color),
}

/// Empty unless two play, by rules that the networks were trained for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues(Vec<Clue>);

impl Clues {
    pub fn all(&self) -> &[Clue] {
        &self.0
    }

    /// Takes in a move made at the table `before`.
    pub fn observe(
        &mut self,
        before: &Table,
        actor: Seat,
        step: Move,
        report: &Report,
        after: &View,
    ) {
        if self.0.is_empty() {
            return;
        }
        if actor != after.seat() {
            self.note_turn(before, step, report, after);
        }
        if let Some(penalty) = report.penalty.filter(|it| it.seat != after.seat()) {
            self.0
                .extend((0..penalty.cards).map(|_| Clue::Gained(Kinds::ALL)));
        }
        let revealed = report.challenge.is_some() && actor == after.seat();
        if revealed || self.0.len() > MOST_CLUES {
            self.0.clear();
        }
    }

    pub fn lacked(&mut self, kinds: Kinds) {
        if !self.0.is_empty() {
            self.0.push(Clue::Lacked(kinds));
        }
    }

    /// If there are no clues, starts from what is certain about the opponent's hand.
    pub fn begin(&mut self, belief: &Belief) {
        if self.0.is_empty() {
            let guesses = belief.guesses().iter();
            self.0.extend(guesses.map(|it| Clue::Gained(it.possible)));
        }
    }

    fn note_turn(&mut self, before: &Table, step: Move, report: &Report, after: &View) {
        let color = before.color.map_or(Kinds::NONE, Kinds::of_color);
        let fitting = before.matches();
        if let Some(cards) = report.drew {
            if before.rules.has(Rule::MustPlay) {
                self.0.push(Clue::Lacked(fitting));
            } else if step == Move::Draw {
                self.0.push(Clue::Declined(fitting));
            }
            let drawn = match step {
                Move::TimeOut => Kinds::ALL,
                _ if after.table().phase == Phase::Drawn => fitting,
                _ => Kinds::ALL.minus(fitting),
            };
            self.0.extend((0..cards).map(|_| Clue::Gained(drawn)));
        }
        if let Some(card) = report.played {
            let just_drawn = report.drew.is_some() || before.phase == Phase::Drawn;
            let is_gain = |clue: &mut Clue| just_drawn && matches!(clue, Clue::Gained(_));
            if self.0.pop_if(is_gain).is_none() {
                let pressed = Strategy::is_threat(after.hand().len());
                self.0.push(Clue::Chose {
                    card,
                    fitting,
                    pressed,
                });
            }
            if card == Card::WILD_FOUR {
                self.0.push(match before.rules.allow_challenges() {
                    true => Clue::Declined(color),
                    false => Clue::Lacked(color),
                });
            }
        }
        self.0.extend(report.named.map(Clue::Named));
    }
}

//! What one seat has seen of a round, and what follows from it.

use super::{
    belief::Belief,
    clues::{Clues, is_heads_up},
};
use crate::engine::uno::{
    Card, Color, Exchange, Hand, Move, Phase, Report, Rule, Seat, Table, View, card::Kinds,
    effects::pass_on, setup::MAX_PLAYERS,
};

/// One seat's knowledge of a round, beyond what is on the table now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    /// As it stood after the last move.
    table: Table,
    /// By seat. Its own hand is here too, since a swap may give that away.
    hands: [Belief; MAX_PLAYERS],
    /// The cards under the top one.
    discards: Hand,
    /// The color that the last card was played on, by which a challenge is judged.
    covered: Option<Color>,
    clues: Clues,
}

impl Memory {
    /// Starts from the seat's view just after the deal.
    pub fn new(view: &View) -> Self {
        let mut memory = Self {
            table: view.table().clone(),
            hands: Default::default(),
            discards: Hand::EMPTY,
            covered: None,
            clues: Clues::default(),
        };
        memory.look(view);
        memory
    }

    /// Takes in anyone's move. `after` is this seat's view once it was made.
    pub fn observe(&mut self, actor: Seat, step: Move, report: &Report, after: &View) {
        let before = self.table.clone();
        // A time-out is several moves in one, and they come in this order.
        if let Some(cards) = report.drew {
            self.note_reshuffle(cards, after.seat());
            self.note_draw(actor, step, cards, after);
        }
        if let Some(card) = report.played {
            self.note_play(actor, card);
        }
        if let Some(color) = report.named {
            self.hands[actor.index()].likely_holds(color);
        }
        if let Some(exchange) = report.exchange {
            self.note_exchange(actor, exchange);
        }
        if let Some(challenge) = &report.challenge {
            let accused = &mut self.hands[challenge.accused.index()];
            if challenge.guilty {
                accused.drop_hints();
            }
            if actor == after.seat() {
                accused.see(&challenge.hand);
            }
        }
        if let Some(penalty) = report.penalty {
            self.note_reshuffle(penalty.cards, after.seat());
        }
        self.clues.observe(&before, actor, step, report, after);
        self.look(after);
    }

    pub(super) fn belief(&self, seat: Seat) -> &Belief {
        &self.hands[seat.index()]
    }

    pub(super) fn clues(&self) -> &Clues {
        &self.clues
    }

    pub(super) fn discards(&self) -> &Hand {
        &self.discards
    }

    pub(super) fn covered_color(&self) -> Option<Color> {
        self.covered
    }

    /// The cards in the stock and in the hands of everyone but `own`.
    pub(super) fn unseen(&self, own: Seat) -> Hand {
        let mut unseen = Hand::EMPTY;
        Card::DECK.into_iter().for_each(|card| unseen.add(card));
        let held = self.belief(own).guesses().iter();
        let held = held.filter_map(|guess| guess.possible.first_from(0));
        for card in held.chain(self.discards.cards()).chain([self.table.top]) {
            // The endless deck can show more copies than the real one has.
            if unseen.count(card) > 0 {
                unseen.remove(card);
            }
        }
        unseen
    }

    fn look(&mut self, view: &View) {
        self.table.clone_from(view.table());
        for (seat, hand) in (0..).map(Seat).zip(&mut self.hands) {
            if seat == view.seat() {
                hand.see(view.hand());
            } else {
                hand.resize(view.cards_held(seat));
            }
        }
        if is_heads_up(&self.table) {
            for seat in view.opponents().iter() {
                self.clues.begin(&self.hands[seat.index()]);
            }
        }
    }

    fn note_draw(&mut self, actor: Seat, step: Move, cards: u32, after: &View) {
        let (fitting, hand) = (self.table.matches(), &mut self.hands[actor.index()]);
        if self.table.rules.has(Rule::MustPlay) {
            hand.lacks(fitting);
        } else if step == Move::Draw {
            // Whoever draws by choice is most often saving a wild.
            hand.likely_lacks(fitting.minus(Kinds::WILDS));
        }
        let surely_playable = match self.table.rules.has(Rule::MustPlay) {
            true => fitting,
            false => fitting.without(Card::WILD_FOUR),
        };
        // Everyone sees the turn wait when the last card fits. A time-out hides that.
        let may_fit = step == Move::TimeOut || after.table().phase == Phase::Drawn;
        let open = cards.min(may_fit.into());
        hand.add(Kinds::ALL.minus(surely_playable), cards - open);
        hand.add(
            if step == Move::Draw {
                fitting
            } else {
                Kinds::ALL
            },
            open,
        );
    }

    /// Drawing more than the stock holds brings the discards back into it.
    fn note_reshuffle(&mut self, drawn: u32, own: Seat) {
        let held: usize = self.hands.iter().map(|hand| hand.guesses().len()).sum();
        if held + (self.discards.len() + drawn) as usize >= Card::DECK.len() {
            let all_seen = Kinds::ALL.minus(self.unseen(own).kinds());
            for seat in self.table.seated.without(own).iter() {
                self.hands[seat.index()].lacks(all_seen);
            }
            self.clues.lacked(all_seen);
            self.discards = Hand::EMPTY;
        }
    }

    fn note_play(&mut self, actor: Seat, card: Card) {
        let (table, hand) = (&mut self.table, &mut self.hands[actor.index()]);
        hand.remove(card);
        if card.color().is_none() && table.pending == 0 {
            // Most people keep a wild until nothing else fits.
            hand.likely_lacks(table.matches().minus(Kinds::WILDS));
            let proven = table.rules.has(Rule::NoChallenge) && !table.rules.has(Rule::FreeWildFour);
            if card == Card::WILD_FOUR && proven {
                hand.lacks(table.color.map_or(Kinds::NONE, Kinds::of_color));
            }
        }
        self.covered = table.color;
        self.discards.add(std::mem::replace(&mut table.top, card));
    }

    fn note_exchange(&mut self, actor: Seat, exchange: Exchange) {
        match exchange {
            Exchange::With(other) => self.hands.swap(actor.index(), other.index()),
            Exchange::AllPassedOn => pass_on(&mut self.hands, &self.table),
        }
    }
}

//! A round: its state and the deal.

use super::{
    BadSetup, Card, Challenge, Chance, Direction, Hand, Move, Outcome, Phase, Rank, Seat, Seats,
    Setup, Table, View, piles::Piles,
};

/// One round, from the deal to its outcome. It holds every secret: show players a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) table: Table,
    pub(super) hands: Vec<Hand>,
    pub(super) piles: Piles,
    /// The last card drawn in a turn.
    pub(super) drawn: Option<Card>,
    /// What a challenge of the last Wild Draw Four would find.
    pub(super) evidence: Option<Challenge>,
    /// Turns in a row with no play and nothing drawn.
    pub(super) idle_turns: usize,
    pub(super) turn_limit: u32,
    pub(super) outcome: Option<Outcome>,
}

impl Round {
    /// Shuffles, deals, and turns the first card, which takes effect.
    pub fn deal(setup: Setup, chance: &mut impl Chance) -> Result<Self, BadSetup> {
        Self::deal_around(setup, (Seat(0), &[]), chance)
    }

    /// A deal in which `holder` is known to get `held`, which the deck must have.
    pub(crate) fn deal_around(
        setup: Setup,
        (holder, held): (Seat, &[Card]),
        chance: &mut impl Chance,
    ) -> Result<Self, BadSetup> {
        setup.check()?;
        loop {
            let mut piles = Piles::shuffled(setup.deck, held, chance);
            let mut hands = vec![Hand::EMPTY; setup.players];
            held.iter()
                .for_each(|&card| hands[holder.index()].add(card));
            for hand in &mut hands {
                piles.deal_to(hand, setup.cards - hand.len(), chance);
            }
            if let Some(top) = piles.turn_first_card(chance) {
                let mut round = Self::new(setup, hands, piles, top);
                round.obey_first_card(chance);
                return Ok(round);
            }
        }
    }

    pub(super) fn new(setup: Setup, hands: Vec<Hand>, piles: Piles, top: Card) -> Self {
        let table = Table {
            rules: setup.rules,
            seated: Seats::first(setup.players),
            top,
            color: top.color(),
            direction: Direction::Forward,
            turn: Seat(0),
            phase: Phase::Play,
            turns: 0,
            pending: 0,
            challengeable: None,
            called: Seats::NONE,
            catchable: None,
        };
        Self {
            table,
            hands,
            piles,
            drawn: None,
            evidence: None,
            idle_turns: 0,
            turn_limit: setup.turn_limit,
            outcome: None,
        }
    }

    fn obey_first_card(&mut self, chance: &mut impl Chance) {
        let table = &mut self.table;
        match table.top.rank() {
            Rank::Number(_) => {}
            Rank::Wild | Rank::WildFour => table.phase = Phase::Color,
            Rank::Skip | Rank::DrawTwo => {
                self.piles
                    .deal_to(&mut self.hands[0], table.top.penalty(), chance);
                table.turn = table.next();
            }
            Rank::Reverse => {
                table.direction = Direction::Backward;
                table.turn = table.next();
            }
        }
    }

    /// What everyone can see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What `seat` can see.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(seat, &self.table, &self.hands, self.drawn)
    }

    /// The stock in the order in which it will be drawn, for studies that know every card.
    pub(crate) fn stock(&self) -> impl ExactSizeIterator<Item = Card> {
        self.piles.stock.iter().rev().copied()
    }

    /// What `seat` may do now, in turn or out of it: each playable kind of card in order, then the
    /// rest. [`Move::Leave`] and, for the seat on turn, [`Move::TimeOut`] are legal but not listed.
    pub fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        self.view(seat).legal_moves()
    }

    #[cfg(test)]
    pub(crate) fn cards_in_all(&self) -> usize {
        let held: u32 = self.hands.iter().map(Hand::len).sum();
        1 + held as usize + self.piles.stock.len() + self.piles.discards.len()
    }

    /// The result, once the round is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

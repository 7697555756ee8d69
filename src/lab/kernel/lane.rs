//! One round, and the small steps that it is made of. None branches on a card in the usual case.

use std::hint::select_unpredictable;

use super::{
    Event, Kernel, Watcher,
    cards::{Cards, DRAW_TWOS, NthBit, REVERSES, SKIPS, Slot, Target, WILD_FOURS, WILDS},
    chance::{Dice, Stock},
    preferences::Preferences,
    seating::{SEATS, Turn},
};
use crate::{
    engine::uno::Seat,
    lab::tally::{Played, first_player, seat_of_first_player},
};

#[derive(Clone, Copy)]
#[repr(C, align(64))] // The fields that every step uses share a cache line.
pub struct Lane {
    /// The cards among which the seat on turn will pick.
    options: Cards,
    dice: Dice,
    number: u64,
    pub turns: u32,
    turn: Turn,
    /// The turn in which the top card was played.
    mover: Turn,
    pub top: Slot,
    target: Target,
    /// Which player has seat 0.
    first_player: u8,
    stock: Stock,
    hands: [Cards; SEATS],
}

impl Lane {
    pub fn new(kernel: &Kernel) -> Self {
        Self {
            options: Cards::NONE,
            dice: Dice::default(),
            number: 0,
            turns: 0,
            turn: Turn::FIRST,
            mover: Turn::FIRST,
            top: Slot::default(),
            target: Target::default(),
            first_player: 0,
            stock: kernel.deck,
            hands: [Cards::NONE; SEATS],
        }
    }

    /// Starts round `number`, which depends on nothing that this lane has played before.
    #[inline(always)]
    pub fn start(&mut self, number: u64, kernel: &Kernel, watcher: &mut impl Watcher) {
        self.number = number;
        self.dice = Dice::new(kernel.seed, number / kernel.rounds_per_deal);
        self.first_player = first_player(number, kernel.players) as u8;
        self.turns = 0;
        self.top = loop {
            self.deal(kernel, watcher);
            if let Some(top) = self.turn_first_card() {
                break top;
            }
        };
        watcher.see(number, Event::Turned(self.top));
        self.target = Target::of(self.top);
        self.mover = Turn::FIRST;
        self.turn = Turn::FIRST;
        if self.top.is_in(SKIPS | REVERSES | DRAW_TWOS | WILDS) {
            self.obey_first_card(kernel, watcher);
        }
    }

    #[inline(always)]
    fn deal(&mut self, kernel: &Kernel, watcher: &mut impl Watcher) {
        watcher.see(self.number, Event::Shuffled);
        self.stock = kernel.deck;
        let mut dice = self.dice;
        let holder = seat_of_first_player(self.first_player.into(), kernel.players);
        for (seat, hand) in self.hands[..kernel.players].iter_mut().enumerate() {
            if !kernel.held.is_empty() && seat == holder {
                *hand = kernel.held;
                continue;
            }
            let mut dealt = Cards::NONE;
            for _ in 0..kernel.cards {
                let card = self.stock.take(&mut dice);
                watcher.see(self.number, Event::Drew(card));
                dealt ^= Cards::only(card);
            }
            *hand = dealt;
        }
        self.dice = dice;
    }

    /// `None` when only Wild Draw Fours are left.
    fn turn_first_card(&mut self) -> Option<Slot> {
        loop {
            let card = self.stock.take(&mut self.dice);
            if !card.is_in(WILD_FOURS) {
                return Some(card);
            }
            self.stock.put(card);
            self.stock.cards().iter().find(|it| !it.is_in(WILD_FOURS))?;
        }
    }

    fn obey_first_card(&mut self, kernel: &Kernel, watcher: &mut impl Watcher) {
        if self.top.is_in(WILDS) {
            return self.name_color(kernel, super::nth_bit, watcher);
        }
        if self.top.is_in(DRAW_TWOS) {
            self.draw_two(0, watcher);
        }
        if self.top.is_in(REVERSES) {
            self.turn = self.turn.reversed();
        }
        self.turn = kernel.seating.next(self.turn);
    }

    /// Begins a turn, and says whether there is a card to play.
    #[inline(always)]
    pub fn look(&mut self, watcher: &mut impl Watcher) -> bool {
        let seat = self.turn.seat();
        self.turns += 1;
        self.options = self.hands[seat].legal_on(self.target);
        let (hands, stuck) = (&self.hands, self.options.is_empty());
        watcher.see(self.number, Event::Began { seat, hands, stuck });
        !stuck
    }

    /// Whether the seat on turn has a strategy, and a choice to use it on.
    #[inline(always)]
    pub fn has_choice(&self, kernel: &Kernel) -> bool {
        let has_strategy = kernel.strategists >> self.player(self.turn) & 1 == 1;
        has_strategy & (self.options.faces().count_ones() > 1)
    }

    /// Keeps only the options that the seat's strategy likes best.
    #[inline(always)]
    pub fn weigh(&mut self, kernel: &Kernel) {
        let hand = self.hands[self.turn.seat()];
        let next_hand = self.hands[kernel.seating.next(self.turn).seat()];
        let preferences = self.preferences(self.turn, kernel);
        self.options = self.options & preferences.best_faces(self.options.faces(), hand, next_hand);
    }

    /// Draws for want of a card, and says whether it fits. If not, the turn passes.
    #[inline(always)]
    pub fn draw(&mut self, kernel: &Kernel, watcher: &mut impl Watcher) -> bool {
        self.options = self.give(self.turn.seat(), watcher) & self.target.matches();
        let fits = !self.options.is_empty();
        self.turn = select_unpredictable(fits, self.turn, kernel.seating.next(self.turn));
        fits
    }

    /// Picks one of the options for the top of the pile.
    #[inline(always)]
    pub fn pick(&mut self, nth_bit: impl NthBit, watcher: &mut impl Watcher) {
        let options = self.options;
        let card = options.nth(self.dice.below(options.len()), nth_bit);
        watcher.see(self.number, Event::Played { card, options });
        self.top = card;
    }

    /// Plays the card that was picked, and says whether a color, a penalty or a win follows.
    #[inline(always)]
    pub fn play(&mut self, kernel: &Kernel) -> bool {
        let (card, turn) = (self.top, self.turn);
        self.target = Target::of(card);
        (self.mover, self.turn) = (turn, kernel.seating.after(card, turn));
        let hand = &mut self.hands[turn.seat()];
        *hand ^= Cards::only(card);
        hand.is_empty() | card.is_in(DRAW_TWOS | WILDS)
    }

    pub fn result(&self) -> Played {
        Played {
            number: self.number,
            turns: self.turns,
            winner: self.is_won().then_some(Seat(self.mover.seat() as u8)),
        }
    }

    pub fn is_won(&self) -> bool {
        self.hands[self.mover.seat()].is_empty()
    }

    #[inline(always)]
    pub fn name_color(
        &mut self,
        kernel: &Kernel,
        nth_bit: impl NthBit,
        watcher: &mut impl Watcher,
    ) {
        let hand = self.hands[self.mover.seat()];
        let options = self.preferences(self.mover, kernel).best_colors(hand);
        let color = nth_bit(options, self.dice.below(options.count_ones())).trailing_zeros();
        watcher.see(self.number, Event::Named { color, options });
        self.target = Target::named(color);
    }

    /// Gives two cards to the player who was skipped.
    #[inline(always)]
    pub fn penalize(&mut self, kernel: &Kernel, watcher: &mut impl Watcher) {
        self.draw_two(kernel.seating.next(self.mover).seat(), watcher);
    }

    #[inline(always)]
    fn draw_two(&mut self, seat: usize, watcher: &mut impl Watcher) {
        self.give(seat, watcher);
        self.give(seat, watcher);
    }

    /// Moves a card from the stock to a hand, if there is one, and returns what moved.
    #[inline(always)]
    fn give(&mut self, seat: usize, watcher: &mut impl Watcher) -> Cards {
        if self.stock.len() == 0 && !self.restock() {
            return Cards::NONE;
        }
        let card = self.stock.take(&mut self.dice);
        watcher.see(self.number, Event::Drew(card));
        self.hands[seat] ^= Cards::only(card);
        Cards::only(card)
    }

    /// The discards need no pile: they are whatever is neither in a hand nor on top.
    #[cold]
    fn restock(&mut self) -> bool {
        let mut discards = Cards::DECK;
        discards ^= Cards::only(self.top);
        self.hands.iter().for_each(|&hand| discards ^= hand);
        self.stock = Stock::of(discards);
        !discards.is_empty()
    }

    /// An index into [`Kernel::preferences`].
    fn player(&self, turn: Turn) -> usize {
        usize::from(self.first_player) + turn.seat()
    }

    fn preferences<'k>(&self, turn: Turn, kernel: &'k Kernel) -> &'k Preferences {
        &kernel.preferences[self.player(turn)]
    }
}

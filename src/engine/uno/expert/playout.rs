//! A quick, rough ending to a round. Everyone plays by habit, and nobody bluffs or is caught.

use std::{hint::select_unpredictable, mem};

use super::sampler::{Sample, any_card};
use crate::engine::uno::{
    Card, Chance, Color, FastRng, Hand, Move, Phase, Rank, Rule, Seat, Strategy, Table, View,
    card::Kinds,
    effects::{CAUGHT_PENALTY, FAILED_CHALLENGE_PENALTY, pass_on},
};

/// Turns and cards drawn, after which a playout has no winner.
const MAX_STEPS: u32 = 600;
const ATTACKS: Kinds = Kinds::DRAW_CARDS.or(Kinds::SKIPS);
const ACTIONS: Kinds = Kinds::DRAW_TWOS.or(Kinds::SKIPS).or(Kinds::REVERSES);

/// How a player chooses among cards and colors that are equally good.
enum Ties {
    /// The first from this place on, all through the playout, so that moves compare with less noise.
    Fixed(u32),
    /// By these random bits, which are drawn anew for each turn. A chance needs that, since a
    /// table that always chooses alike makes a lead look safer than it is.
    Even(u32),
}

pub struct Playout<'a> {
    own: Seat,
    table: Table,
    two_players: bool,
    hands: &'a mut [Hand],
    stock: &'a [Card],
    ties: Ties,
    rng: FastRng,
    steps: u32,
    winner: Option<Seat>,
}

impl<'a> Playout<'a> {
    /// `hands` is room to work in. The same `rng` gives every move the same luck.
    pub fn new(
        view: &View,
        sample: &'a Sample,
        hands: &'a mut Vec<Hand>,
        mut rng: FastRng,
    ) -> Self {
        hands.clone_from(&sample.hands);
        Self {
            own: view.seat(),
            table: view.table().clone(),
            two_players: view.table().seated.count() == 2,
            hands,
            stock: &sample.stock,
            ties: Ties::Fixed(rng.below(Card::KINDS as u32)),
            rng,
            steps: 0,
            winner: None,
        }
    }

    pub fn with_even_ties(mut self) -> Self {
        self.ties = Ties::Even(self.rng.below(u32::MAX));
        self
    }

    /// Who wins once the seat has made `step`, if anyone does in time. `is_bluff` is what a
    /// challenge would find.
    pub fn winner_after(&mut self, step: Move, is_bluff: bool) -> Option<Seat> {
        self.table.turn = self.own;
        match step {
            Move::Play(card) => self.play(card),
            // Whoever names the first card's color also plays next.
            Move::Color(color) if self.table.turns == 0 => self.table.color = Some(color),
            Move::Color(color) => self.name(color),
            Move::Swap(other) => self.swap_with(other),
            Move::Draw => self.draw().into_iter().for_each(|card| self.play(card)),
            // It keeps a card that fits.
            Move::TimeOut => self.draw().into_iter().for_each(|_| self.end_turn()),
            Move::Accept => self.take_penalty(),
            Move::Challenge => self.challenge(is_bluff),
            _ => self.end_turn(),
        }
        self.finish()
    }

    /// The same when the seat, which is on turn, moves by habit. `drawn` is as in its view.
    pub fn winner(&mut self, drawn: Option<Card>) -> Option<Seat> {
        let step = match self.table.phase {
            Phase::Drawn => drawn
                .filter(|&card| self.legal(self.table.matches()).has(card))
                .map_or(Move::Pass, Move::Play),
            Phase::Color => Move::Color(self.longest_color(Kinds::ALL)),
            Phase::Swap => Move::Swap(self.smallest_opponent()),
            Phase::Play | Phase::Penalty | Phase::Over => return self.finish(),
        };
        self.winner_after(step, false)
    }

    /// Makes whoever has missed a call draw for it.
    pub fn catch(&mut self) {
        for seat in self
            .table
            .catchable
            .into_iter()
            .flat_map(|it| [it; CAUGHT_PENALTY as usize])
        {
            self.deal_to(seat);
        }
    }

    fn finish(&mut self) -> Option<Seat> {
        while self.winner.is_none() && self.steps < MAX_STEPS {
            self.steps += 1;
            if let Ties::Even(bits) = &mut self.ties {
                *bits = self.rng.below(u32::MAX);
            }
            if let Some(card) = self.next_card() {
                self.play(card);
            }
        }
        self.winner
    }

    /// The work done so far.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The card that is played next, or `None` after a turn without one.
    #[inline(always)]
    fn next_card(&mut self) -> Option<Card> {
        if self.table.pending > 0 {
            let stacks = self.legal(self.table.stacks());
            return stacks.first_from(0).or_else(|| {
                self.take_penalty();
                None
            });
        }
        self.jump_in()
            .or_else(|| self.favorite())
            .or_else(|| self.draw())
    }

    fn jump_in(&mut self) -> Option<Card> {
        let Table {
            rules, top, seated, ..
        } = self.table;
        if !rules.has(Rule::JumpIn) || top.color().is_none() {
            return None;
        }
        let holds_twin = |seat: &Seat| self.hands[seat.index()].count(top) > 0;
        self.table.turn = seated.iter().find(holds_twin)?;
        Some(top)
    }

    /// Much as `duel` would choose with two players, and `table` with more.
    fn favorite(&self) -> Option<Card> {
        let legal = self.legal(self.table.matches());
        let threatened = Strategy::is_threat(self.hands[self.table.next().index()].len());
        let attacks = match self.two_players {
            true => ATTACKS.or(Kinds::REVERSES),
            false => ATTACKS,
        };
        let urgent = prefer(legal, select_unpredictable(threatened, attacks, Kinds::ALL));
        let tame = prefer(urgent, Kinds::ALL.minus(Kinds::WILDS));
        let best = match self.two_players {
            true => prefer(tame, ACTIONS),
            false => prefer(tame, Kinds::of_color(self.longest_color(tame))),
        };
        match self.ties {
            Ties::Fixed(start) => best.first_from(start),
            Ties::Even(bits) => best
                .iter()
                .nth((((bits >> 24) * best.count()) >> 8) as usize),
        }
    }

    /// The color held most, among those that `kinds` has.
    fn longest_color(&self, kinds: Kinds) -> Color {
        let rank = |color| {
            let offered = !kinds.and(Kinds::of_color(color)).is_empty();
            let luck = match self.ties {
                Ties::Fixed(start) => (color as u32 + start) % 4,
                Ties::Even(bits) => bits >> (6 * color as u32) & 63,
            };
            (u32::from(offered) * self.hand().count_color(color)) << 8 | luck << 2 | color as u32
        };
        let best = Color::ALL.map(rank).into_iter().fold(0, u32::max);
        Color::ALL[best as usize % 4]
    }

    fn legal(&self, fitting: Kinds) -> Kinds {
        let held = self.hand().kinds();
        let color = self.table.color.map_or(Kinds::NONE, Kinds::of_color);
        let honest = held.and(color).is_empty() | self.table.rules.has(Rule::FreeWildFour);
        let legal = held.and(fitting);
        select_unpredictable(honest, legal, legal.without(Card::WILD_FOUR))
    }

    /// Draws as a turn. Gives the card if it can be played, and otherwise ends the turn.
    fn draw(&mut self) -> Option<Card> {
        loop {
            let card = self.deal_to(self.table.turn);
            if self.legal(self.table.matches()).has(card) {
                return Some(card);
            }
            if !self.table.rules.has(Rule::DrawToMatch) || self.steps >= MAX_STEPS {
                self.end_turn();
                return None;
            }
        }
    }

    /// The seat and its opponents draw from opposite ends, so that a move which changes who draws
    /// when changes little else. Random cards stand in for the reshuffled discards.
    fn deal_to(&mut self, seat: Seat) -> Card {
        let card = match seat == self.own {
            true => self.stock.split_off_first(),
            false => self.stock.split_off_last(),
        };
        let card = card.copied().unwrap_or_else(|| any_card(&mut self.rng));
        self.hands[seat.index()].add(card);
        self.steps += 1;
        card
    }

    #[inline(always)]
    fn play(&mut self, card: Card) {
        let seat = self.table.turn;
        self.hands[seat.index()].remove(card);
        if self.hand().is_empty() {
            self.winner = Some(seat);
            return;
        }
        self.table.top = card;
        self.table.color = card.color();
        let seven_zero = self.table.rules.has(Rule::SevenZero);
        match card.rank() {
            Rank::Number(7) if seven_zero => self.swap_with(self.smallest_opponent()),
            Rank::Number(0) if seven_zero => self.pass_hands_on(),
            Rank::Number(_) => self.end_turn(),
            Rank::Reverse if !self.two_players => {
                self.table.direction = self.table.direction.reversed();
                self.end_turn();
            }
            Rank::Skip | Rank::Reverse => {
                self.end_turn();
                self.end_turn();
            }
            Rank::DrawTwo => {
                self.table.pending += card.penalty();
                self.end_turn();
            }
            Rank::Wild | Rank::WildFour => {
                self.table.pending += card.penalty();
                self.name(self.longest_color(Kinds::ALL));
            }
        }
    }

    fn name(&mut self, color: Color) {
        self.table.color = Some(color);
        self.end_turn();
    }

    fn take_penalty(&mut self) {
        self.draw_pending(self.table.turn);
        self.end_turn();
    }

    fn challenge(&mut self, is_bluff: bool) {
        match self.table.challengeable {
            Some(accused) if is_bluff => self.draw_pending(accused),
            _ => {
                self.table.pending += FAILED_CHALLENGE_PENALTY;
                self.take_penalty();
            }
        }
    }

    fn draw_pending(&mut self, seat: Seat) {
        for _ in 0..mem::take(&mut self.table.pending) {
            self.deal_to(seat);
        }
    }

    fn smallest_opponent(&self) -> Seat {
        let opponents = self.table.seated.without(self.table.turn).iter();
        let smallest = opponents.min_by_key(|seat| self.hands[seat.index()].len());
        smallest.unwrap_or(self.table.turn)
    }

    fn swap_with(&mut self, other: Seat) {
        self.hands.swap(self.table.turn.index(), other.index());
        self.end_turn();
    }

    fn pass_hands_on(&mut self) {
        pass_on(self.hands, &self.table);
        self.end_turn();
    }

    fn end_turn(&mut self) {
        self.table.turn = self.table.next();
    }

    fn hand(&self) -> &Hand {
        &self.hands[self.table.turn.index()]
    }
}

/// The part of `kinds` that is `liked`, or all of it if none is.
fn prefer(kinds: Kinds, liked: Kinds) -> Kinds {
    let both = kinds.and(liked);
    select_unpredictable(both.is_empty(), kinds, both)
}

//! The exact search of one deal: for each length in turn, and each winner, every outline that
//! the bound allows. The first that the rules engine can fill in is a shortest line.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    bound::{Bound, Means, Prospects},
    cards::{self, Cards, Kinds, NUMBERS, REVERSES, SKIPS},
    outline::{Filling, Step},
};
use crate::{
    engine::uno::{Direction, Move, Round, Seat},
    lab::Control,
};

/// Each turn plays a card or draws one, and a card does each only once.
const MOST_TURNS: usize = 2 * 108;
const MOST_PLAYERS: usize = 10;
/// A move on the rules engine takes about as long as this many nodes.
const NODES_PER_MOVE: u64 = 16;
/// The most moves tried on one outline, so that a stop never waits long for it.
const MOST_TRIED: u64 = 200_000;
/// The nodes between two looks at the budget and the stop.
const STRETCH: u64 = 1 << 16;

/// How the search of a deal ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved {
        turns: usize,
        moves: Vec<Move>,
    },
    /// No line is shorter than `at_least`, and no more is known.
    Unsolved {
        at_least: usize,
    },
    Stopped,
}

/// Why the outlines under a position were not all tried.
enum Exit {
    Found(Vec<Move>),
    /// No line follows the outline for more than this many steps.
    Impossible(usize),
    OutOfNodes,
    Stopped,
}

/// A position, apart from the hands.
#[derive(Clone, Copy)]
struct Position {
    /// What fits on any of the cards that may be on top.
    fits: Kinds,
    means: Means,
    /// Counted from the winner, as are the hands.
    seat: u8,
    forward: bool,
    drawn: u8,
    turns_left: u8,
}

struct Search<'a> {
    round: &'a Round,
    bound: &'a Bound,
    control: &'a Control,
    players: u8,
    stock: Vec<Kinds>,
    prospects: Prospects,
    /// What each kind of card, by its lowest bit, is worth at each seat.
    worth: Vec<[Means; 64]>,
    hands: [Cards; MOST_PLAYERS],
    outline: Vec<Step>,
    nodes: u64,
    next_look: u64,
    budget: u64,
}

/// Searches a round that has just been dealt, through at most about `budget` nodes.
pub fn solve(round: &Round, bound: &Bound, budget: u64, control: &Control) -> Verdict {
    let mut search = Search::new(round, bound, budget, control);
    for turns in 1..=MOST_TURNS {
        for winner in 0..search.players {
            let start = search.start(winner, turns);
            match search.visit(start) {
                Continue(()) | Break(Exit::Impossible(_)) => {}
                Break(Exit::Found(moves)) => return Verdict::Solved { turns, moves },
                Break(Exit::OutOfNodes) => return Verdict::Unsolved { at_least: turns },
                Break(Exit::Stopped) => return Verdict::Stopped,
            }
        }
    }
    // Every line outruns the stock, and what follows a reshuffle is not known.
    Verdict::Unsolved { at_least: 0 }
}

impl<'a> Search<'a> {
    fn new(round: &'a Round, bound: &'a Bound, budget: u64, control: &'a Control) -> Self {
        let players = round.table().seated.count();
        let stock: Vec<_> = round.stock().map(cards::kind).collect();
        let worth_at = |seat: usize| {
            std::array::from_fn(|bit| Means::of(1 << bit, seat.min(players - seat), players))
        };
        Self {
            round,
            bound,
            control,
            players: players as u8,
            prospects: Prospects::new(&stock, players),
            stock,
            worth: (0..players).map(worth_at).collect(),
            hands: Default::default(),
            outline: Vec::new(),
            nodes: 0,
            next_look: 0,
            budget,
        }
    }

    /// Sets out the deal as `winner` sees it.
    fn start(&mut self, winner: u8, turns: usize) -> Position {
        let (round, table) = (self.round, self.round.table());
        let mut start = Position {
            fits: cards::fitting(cards::kind(table.top)),
            means: Means::default(),
            seat: (table.turn.0 + self.players - winner) % self.players,
            forward: table.direction == Direction::Forward,
            drawn: 0,
            turns_left: turns as u8,
        };
        self.hands = Default::default();
        for seat in 0..self.players {
            let view = round.view(Seat((winner + seat) % self.players));
            for card in view.hand().cards() {
                self.give(&mut start, seat, cards::kind(card));
            }
        }
        start
    }

    /// Tries every turn that the mover can take, and leaves the hands as they were.
    fn visit(&mut self, at: Position) -> ControlFlow<Exit> {
        self.count_node()?;
        let hand = self.hands[usize::from(at.seat)];
        let flow = self.try_turns(at, hand);
        self.hands[usize::from(at.seat)] = hand;
        flow
    }

    fn try_turns(&mut self, at: Position, hand: Cards) -> ControlFlow<Exit> {
        let seat = usize::from(at.seat);
        let at = Position {
            turns_left: at.turns_left - 1,
            ..at
        };
        let playable = hand.kinds & cards::allowed(at.fits, hand.certain());
        let numbers = if seat == 0 { 0 } else { playable & NUMBERS };
        for kind in cards::each(playable & !numbers) {
            self.play(at, kind, Step::Play(kind))?;
            self.hands[seat] = hand;
        }
        if numbers != 0 {
            self.play_any(at, numbers)?;
            self.hands[seat] = hand;
        }
        self.draw(at)
    }

    fn play(&mut self, mut at: Position, kind: Kinds, step: Step) -> ControlFlow<Exit> {
        self.hands[usize::from(at.seat)].remove(kind);
        at.means = at.means - self.worth(at.seat, kind);
        at.fits = cards::fitting(kind);
        let penalty = cards::penalty(kind);
        if penalty > 0 && at.means.cards() > 0 {
            return self.penalize(self.pass(at), penalty, step);
        }
        if kind & SKIPS != 0 || kind & REVERSES != 0 && self.players == 2 {
            at = self.pass(at);
        } else if kind & REVERSES != 0 {
            at.forward = !at.forward;
        }
        self.end_turn(at, step)
    }

    /// A loser plays one of `numbers`. Unless there is only one, all of them stay in the hand.
    fn play_any(&mut self, mut at: Position, numbers: Kinds) -> ControlFlow<Exit> {
        let hand = &mut self.hands[usize::from(at.seat)];
        if numbers.is_power_of_two() {
            hand.remove(numbers);
        } else {
            hand.doubtful |= numbers;
        }
        at.fits = cards::fitting(numbers);
        self.end_turn(at, Step::Play(numbers))
    }

    fn draw(&mut self, mut at: Position) -> ControlFlow<Exit> {
        let Some(&kind) = self.stock.get(usize::from(at.drawn)) else {
            return Continue(());
        };
        let seat = at.seat;
        at.drawn += 1;
        self.give(&mut at, seat, kind);
        let hand = &mut self.hands[usize::from(seat)];
        if kind & cards::allowed(at.fits, hand.certain()) == 0 {
            return self.end_turn(at, Step::Keep);
        }
        if seat != 0 && kind & NUMBERS != 0 {
            hand.doubtful |= kind;
            at.fits |= cards::fitting(kind);
            return self.end_turn(at, Step::DrawNumber);
        }
        self.end_turn(at, Step::Keep)?;
        self.play(at, kind, Step::DrawAndPlay)
    }

    /// The seat on turn draws `penalty` cards and is skipped.
    fn penalize(&mut self, mut at: Position, penalty: u8, step: Step) -> ControlFlow<Exit> {
        let (victim, first) = (at.seat, usize::from(at.drawn));
        at.drawn += penalty;
        if usize::from(at.drawn) > self.stock.len() {
            return Continue(());
        }
        let hand = self.hands[usize::from(victim)];
        for next in first..usize::from(at.drawn) {
            self.give(&mut at, victim, self.stock[next]);
        }
        let flow = self.end_turn(at, step);
        self.hands[usize::from(victim)] = hand;
        flow
    }

    #[inline(always)]
    fn end_turn(&mut self, at: Position, step: Step) -> ControlFlow<Exit> {
        let at = self.pass(at);
        if !self.is_within_reach(at) {
            return Continue(());
        }
        self.outline.push(step);
        let flow = match at.means.cards() {
            0 => self.fill_in(),
            _ => self.visit(at),
        };
        self.outline.pop();
        match flow {
            // This is the step that cannot be taken, so another may do.
            Break(Exit::Impossible(steps)) if steps == self.outline.len() => Continue(()),
            flow => flow,
        }
    }

    fn is_within_reach(&self, at: Position) -> bool {
        let turns_left = usize::from(at.turns_left);
        let Some(spare) = turns_left.checked_sub(at.means.cards()) else {
            return false;
        };
        let means = self.prospects.added_to(at.means, at.drawn.into(), spare);
        let place = match at.seat {
            seat if at.forward || seat == 0 => seat,
            seat => self.players - seat,
        };
        self.bound.turns(means, place.into()) <= turns_left
    }

    fn fill_in(&mut self) -> ControlFlow<Exit> {
        let mut filling = Filling::default();
        if filling.complete(self.round, &self.outline, MOST_TRIED) {
            return Break(Exit::Found(filling.moves));
        }
        self.nodes += filling.tried * NODES_PER_MOVE;
        if filling.tried >= MOST_TRIED {
            return Break(Exit::OutOfNodes);
        }
        Break(Exit::Impossible(filling.followed))
    }

    fn count_node(&mut self) -> ControlFlow<Exit> {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            if self.control.is_stopped() {
                return Break(Exit::Stopped);
            }
            if self.nodes >= self.budget {
                return Break(Exit::OutOfNodes);
            }
            self.next_look = self.budget.min(self.nodes + STRETCH);
        }
        Continue(())
    }

    fn give(&mut self, at: &mut Position, seat: u8, kind: Kinds) {
        self.hands[usize::from(seat)].add(kind);
        at.means = at.means + self.worth(seat, kind);
    }

    fn worth(&self, seat: u8, kind: Kinds) -> Means {
        self.worth[usize::from(seat)][kind.trailing_zeros() as usize % 64]
    }

    /// `at` with the next seat on turn.
    fn pass(&self, at: Position) -> Position {
        let seat = at.seat + if at.forward { 1 } else { self.players - 1 };
        let seat = seat.min(seat.wrapping_sub(self.players));
        Position { seat, ..at }
    }
}

//! The exact search of one deal: for each length in turn, and each winner, every outline that
//! the bound allows. The first that the rules engine can fill in is a shortest line.
//!
//! Each position is first tried in a *loose* game, where a loser may play any number card that
//! they were dealt or that anyone has drawn, any number of times. What fails there fails in the
//! real game, and far more of its positions coincide, so they are the ones worth remembering.

use std::{
    cmp::Reverse,
    ops::ControlFlow::{self, Break, Continue},
};

use super::{
    bound::{Bound, Means},
    cards::{self, Cards, Kinds, NUMBERS, REVERSES, SKIPS},
    memo::{Memo, scramble},
    outline::{Filling, Step},
    position::{Deal, Position},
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
    /// The winner went out.
    Found,
    /// No line follows the outline for more than this many steps.
    Impossible(usize),
    OutOfNodes,
    Stopped,
}

struct Search<'a> {
    round: &'a Round,
    deal: Deal<'a>,
    hands: [Cards; MOST_PLAYERS],
    numbers_dealt: [Kinds; MOST_PLAYERS],
    memo: Memo,
    outline: Vec<Step>,
    line: Vec<Move>,
    nodes: u64,
    next_look: u64,
    budget: u64,
    control: &'a Control,
}

/// Searches a round that has just been dealt, through at most about `budget` nodes.
pub fn solve(round: &Round, bound: &Bound, budget: u64, control: &Control) -> Verdict {
    let mut search = Search::new(round, bound, budget, control);
    let mut winners: Vec<_> = (0..search.deal.players).map(|seat| (seat, 0)).collect();
    for turns in 1..=MOST_TURNS {
        // Whoever was hardest to rule out at the last length is the likeliest to win at this one.
        winners.sort_by_key(|&(_, effort)| Reverse(effort));
        for (winner, effort) in &mut winners {
            let (start, before) = (search.start(*winner, turns), search.nodes);
            match search.visit(start) {
                Continue(()) | Break(Exit::Impossible(_)) => *effort = search.nodes - before,
                Break(Exit::Found) => {
                    return Verdict::Solved {
                        turns,
                        moves: search.line,
                    };
                }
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
        Self {
            round,
            deal: Deal::new(round, bound),
            hands: Default::default(),
            numbers_dealt: Default::default(),
            memo: Memo::new(),
            outline: Vec::new(),
            line: Vec::new(),
            nodes: 0,
            next_look: 0,
            budget,
            control,
        }
    }

    /// Sets out the deal as `winner` sees it.
    fn start(&mut self, winner: u8, turns: usize) -> Position {
        let (round, table, players) = (self.round, self.round.table(), self.deal.players);
        let mut start = Position {
            fits: cards::fitting(cards::kind(table.top)),
            means: Means::default(),
            hands_key: scramble(!u64::from(winner)),
            seat: (table.turn.0 + players - winner) % players,
            forward: table.direction == Direction::Forward,
            drawn: 0,
            turns_left: turns as u8,
        };
        self.hands = Default::default();
        for seat in 0..players {
            let view = round.view(Seat((winner + seat) % players));
            for card in view.hand().cards() {
                self.give(&mut start, seat, cards::kind(card));
            }
        }
        self.numbers_dealt = self.hands.map(|hand| hand.kinds & NUMBERS);
        start
    }

    fn visit(&mut self, at: Position) -> ControlFlow<Exit> {
        match self.visit_loosely(at) {
            Break(Exit::Found) => self.take_turn::<false>(at),
            flow => flow,
        }
    }

    fn visit_loosely(&mut self, mut at: Position) -> ControlFlow<Exit> {
        self.count_node()?;
        let key = at.key();
        at.fits &= !self.memo.hopeless(key);
        if at.fits != 0 {
            self.take_turn::<true>(at)?;
            self.memo.add(key, at.fits);
        }
        Continue(())
    }

    /// Tries every turn that the mover can take, and leaves the hands as they were.
    fn take_turn<const LOOSE: bool>(&mut self, mut at: Position) -> ControlFlow<Exit> {
        at.turns_left -= 1;
        let seat = usize::from(at.seat);
        let hand = self.hands[seat];
        let mut held = hand.kinds;
        if LOOSE && seat != 0 {
            held |= self.numbers_dealt[seat] | self.deal.numbers_drawn[usize::from(at.drawn)];
        }
        let playable = held & self.allowed::<LOOSE>(at);
        let numbers = if seat == 0 { 0 } else { playable & NUMBERS };
        for kind in cards::each(playable & !numbers) {
            let flow = self.play::<LOOSE>(at, kind, Step::Play(kind));
            self.hands[seat] = hand;
            flow?;
        }
        if numbers != 0 {
            let flow = self.play_any::<LOOSE>(at, numbers);
            self.hands[seat] = hand;
            flow?;
        }
        let flow = self.draw::<LOOSE>(at);
        self.hands[seat] = hand;
        flow
    }

    /// What the mover may play, if they hold it.
    fn allowed<const LOOSE: bool>(&self, at: Position) -> Kinds {
        let unknown = if LOOSE && at.seat != 0 { NUMBERS } else { 0 };
        let held = self.hands[usize::from(at.seat)].certain() & !unknown;
        cards::allowed(at.fits, held)
    }

    fn play<const LOOSE: bool>(
        &mut self,
        mut at: Position,
        kind: Kinds,
        step: Step,
    ) -> ControlFlow<Exit> {
        self.hands[usize::from(at.seat)].remove(kind);
        at.lose(self.deal.worth(at.seat, kind));
        at.fits = cards::fitting(kind);
        let penalty = cards::penalty(kind);
        if penalty > 0 && !at.is_won() {
            return self.penalize::<LOOSE>(self.deal.pass(at), penalty, step);
        }
        if kind & SKIPS != 0 || kind & REVERSES != 0 && self.deal.players == 2 {
            at = self.deal.pass(at);
        } else if kind & REVERSES != 0 {
            at.forward = !at.forward;
        }
        self.end_turn::<LOOSE>(at, step)
    }

    /// A loser plays one of `numbers`. Unless it is known which, all of them stay in the hand.
    fn play_any<const LOOSE: bool>(
        &mut self,
        mut at: Position,
        numbers: Kinds,
    ) -> ControlFlow<Exit> {
        let hand = &mut self.hands[usize::from(at.seat)];
        if !LOOSE && numbers.is_power_of_two() {
            hand.remove(numbers);
        } else {
            hand.doubtful |= numbers;
        }
        at.fits = cards::fitting(numbers);
        self.end_turn::<LOOSE>(at, Step::Play(numbers))
    }

    fn draw<const LOOSE: bool>(&mut self, mut at: Position) -> ControlFlow<Exit> {
        let Some(&kind) = self.deal.stock.get(usize::from(at.drawn)) else {
            return Continue(());
        };
        let seat = at.seat;
        at.drawn += 1;
        self.give(&mut at, seat, kind);
        if kind & self.allowed::<LOOSE>(at) == 0 {
            return self.end_turn::<LOOSE>(at, Step::Keep);
        }
        if seat != 0 && kind & NUMBERS != 0 {
            self.hands[usize::from(seat)].doubtful |= kind;
            at.fits |= cards::fitting(kind);
            return self.end_turn::<LOOSE>(at, Step::DrawNumber);
        }
        self.end_turn::<LOOSE>(at, Step::Keep)?;
        self.play::<LOOSE>(at, kind, Step::DrawAndPlay)
    }

    /// The seat on turn draws `penalty` cards and is skipped.
    fn penalize<const LOOSE: bool>(
        &mut self,
        mut at: Position,
        penalty: u8,
        step: Step,
    ) -> ControlFlow<Exit> {
        let (victim, first) = (at.seat, usize::from(at.drawn));
        at.drawn += penalty;
        if usize::from(at.drawn) > self.deal.stock.len() {
            return Continue(());
        }
        let hand = self.hands[usize::from(victim)];
        for next in first..usize::from(at.drawn) {
            self.give(&mut at, victim, self.deal.stock[next]);
        }
        let flow = self.end_turn::<LOOSE>(at, step);
        self.hands[usize::from(victim)] = hand;
        flow
    }

    #[inline(always)]
    fn end_turn<const LOOSE: bool>(&mut self, at: Position, step: Step) -> ControlFlow<Exit> {
        let at = self.deal.pass(at);
        if !self.deal.is_within_reach(at) {
            Continue(())
        } else if !LOOSE {
            self.extend_outline(at, step)
        } else if at.is_won() {
            Break(Exit::Found)
        } else {
            self.visit_loosely(at)
        }
    }

    fn extend_outline(&mut self, at: Position, step: Step) -> ControlFlow<Exit> {
        self.outline.push(step);
        let flow = if at.is_won() {
            self.fill_in()
        } else {
            self.visit(at)
        };
        self.outline.pop();
        match flow {
            // This is the step that cannot be taken, so another may do.
            Break(Exit::Impossible(steps)) if steps == self.outline.len() => Continue(()),
            flow => flow,
        }
    }

    fn fill_in(&mut self) -> ControlFlow<Exit> {
        let mut filling = Filling::default();
        if filling.complete(self.round, &self.outline, MOST_TRIED) {
            self.line = filling.moves;
            return Break(Exit::Found);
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
        at.gain(self.deal.worth(seat, kind));
    }
}

//! The strongest computer player. It deals the cards that it cannot see at random, many times
//! over, and plays each of its moves out on every deal.

use super::{
    Card, Chance, Deck, FastRng, Hand, Move, Report, Round, Seat, Setup, Strategy, View,
    piles::Piles,
};

const SAMPLES: u32 = 200;

/// What one seat has seen of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    played: Vec<Card>,
}

impl Memory {
    /// Starts from the seat's view just after the deal.
    pub fn new(view: &View) -> Self {
        let played = vec![view.table().top];
        Self { played }
    }

    /// Takes in anyone's move. `after` is this seat's view once it was made.
    pub fn observe(&mut self, _actor: Seat, _step: Move, report: &Report, _after: &View) {
        self.played.extend(report.played);
    }

    fn imagine(&self, view: &View, rng: &mut FastRng) -> Round {
        let table = view.table();
        let mut piles = Piles::shuffled(Deck::Real, rng);
        for card in view.hand().cards().chain(self.played.iter().copied()) {
            let place = piles.stock.iter().position(|&other| other == card);
            place.map(|place| piles.stock.remove(place));
        }
        piles.discards.clone_from(&self.played);
        piles.discards.pop();
        let mut hands = vec![Hand::EMPTY; super::setup::MAX_PLAYERS];
        hands[view.seat().index()] = *view.hand();
        for seat in view.opponents().iter() {
            piles.deal_to(&mut hands[seat.index()], view.cards_held(seat), rng);
        }
        let mut round = Round::new(Setup::new(hands.len()), hands, piles, table.top);
        round.table = table.clone();
        round.drawn = view.drawn();
        round
    }
}

/// The seat's next move. Out of turn that is a call, a catch, a jump-in or nothing.
pub fn choose(view: &View, memory: &Memory, rng: &mut FastRng) -> Option<Move> {
    let habit = Strategy::DUEL.choose(view, rng)?;
    if !matches!(habit, Move::Play(_)) || view.honest().iter().count() == 1 {
        return Some(habit);
    }
    let seed = rng.below(u32::MAX).into();
    let wins = |&step: &Move| {
        let won = |&sample: &u32| {
            let rng = &mut FastRng::new(seed, sample.into());
            wins_after(memory.imagine(view, rng), view.seat(), step, rng)
        };
        (0..SAMPLES).filter(won).count()
    };
    view.honest().iter().map(Move::Play).max_by_key(wins)
}

fn wins_after(mut round: Round, seat: Seat, step: Move, rng: &mut FastRng) -> bool {
    let mut next = Some((seat, step));
    while next.is_some_and(|(seat, step)| round.play(seat, step, rng).is_ok()) {
        let turn = round.table().turn;
        let step = Strategy::DUEL.choose(&round.view(turn), rng);
        next = step.map(|step| (turn, step));
    }
    round.outcome().is_some_and(|it| it.winners.contains(seat))
}

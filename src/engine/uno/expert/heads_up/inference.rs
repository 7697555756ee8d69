//! Working out the opponent's hand from what they played, and what they chose not to.
//!
//! This is a particle filter. A [`Theory`] settles what would tie the hidden cards together: the
//! opponent's style, and which of the cards each play was. Each card then has odds of its own.

use std::array;

use super::{
    holding::Holding,
    odds::{fraction, pick, totals},
    style::Style,
};
use crate::engine::uno::expert::clues::Clue;
use crate::engine::uno::{Card, Color, FastRng, Hand, card::Kinds};

const THEORIES: usize = 64;
/// What is left of a card's odds when the rules exclude it. The endless deck can prove them wrong.
const IMPOSSIBLE: f32 = 1e-5;
/// How often a player departs from their style.
const LAPSE: f32 = 0.04;
/// How often a player holds back a wild, and a colored card, while acting as if they had none.
const SAVES_WILD: f32 = 0.3;
const SAVES_COLORED: f32 = 0.05;
/// Beyond the one card that it takes to name a color, how much likelier the others are to have it.
const NAMED_COLOR: f32 = 1.7;
/// How many cards on average come between two changes of style.
const STEADINESS: f32 = 60.0;

/// A number for each kind of card, with padding to suit vectors.
type Odds = [f32; Card::KINDS.next_multiple_of(8)];

fn odds_from(of: impl Fn(Card) -> f32) -> Odds {
    let mut odds = [0.0; _];
    Card::all().for_each(|card| odds[card.index()] = of(card));
    odds
}

/// `factor` for `kinds`, and 1 for the others.
fn evidence(kinds: Kinds, factor: f32) -> Odds {
    odds_from(|card| if kinds.has(card) { factor } else { 1.0 })
}

fn product(left: &Odds, right: &Odds) -> Odds {
    array::from_fn(|kind| left[kind] * right[kind])
}

fn sum(odds: &Odds) -> f32 {
    let mut lanes = [0.0; 8];
    for chunk in odds.as_chunks::<8>().0 {
        lanes = array::from_fn(|lane| lanes[lane] + chunk[lane]);
    }
    lanes.iter().sum()
}

/// Applies Bayes' rule to one card, and says how likely the evidence was.
fn update(card: &mut Odds, evidence: &Odds) -> f32 {
    *card = product(card, evidence);
    let likelihood = sum(card);
    let scale = 1.0 / likelihood;
    // The floor keeps clear of zero, and of slow subnormal numbers.
    card.iter_mut()
        .for_each(|odds| *odds = *odds * scale + 1e-12);
    likelihood
}

#[derive(Clone)]
struct Theory {
    style: Style,
    cards: Vec<Odds>,
    weight: f64,
}

impl Theory {
    /// Takes in evidence about every card.
    fn weigh(&mut self, evidence: &Odds) {
        for card in &mut self.cards {
            self.weight *= f64::from(update(card, evidence));
        }
    }

    /// Takes out the card that some evidence is about, given how well each would suit it.
    fn take(&mut self, suits: impl Fn(&Odds) -> f32, rng: &mut FastRng) -> Option<Odds> {
        let chances = self.cards.iter().map(&suits);
        let total: f32 = chances.clone().sum();
        if total == 0.0 {
            return None;
        }
        self.weight *= f64::from(total);
        Some(self.cards.swap_remove(pick(chances, rng)))
    }

    fn chose(&mut self, card: Card, fitting: Kinds, pressed: bool, rng: &mut FastRng) {
        self.take(|odds| odds[card.index()], rng);
        let (better, equal) = self.style.rivals(card, pressed);
        // Whether a Wild Draw Four was an option depends on the other cards.
        let fitting = fitting.without(Card::WILD_FOUR);
        // Beating n equals has the chance 1 / (n + 1), which is the mean of this to the nth power.
        let tie = fraction(rng).max(LAPSE);
        let mut passed_over = [1.0; _];
        for (kinds, factor) in [(better, LAPSE), (equal, tie)] {
            for rival in kinds.and(fitting).iter() {
                passed_over[rival.index()] = factor;
            }
        }
        self.weigh(&passed_over);
        if fraction(rng) * STEADINESS < 1.0 {
            self.style = Style::ALL[pick(Style::ALL.iter().map(|_| 1.0), rng)];
        }
    }

    /// `reason` is how likely each card is to have its holder name the color.
    fn named(&mut self, reason: &Odds, others: &Odds, rng: &mut FastRng) {
        if self.style == Style::Careless {
            self.weight /= Color::ALL.len() as f64;
        } else if let Some(mut card) = self.take(|odds| sum(&product(odds, reason)), rng) {
            if self.cards.len() > 1 {
                for other in &mut self.cards {
                    update(other, others);
                }
            }
            update(&mut card, reason);
            self.cards.push(card);
            self.weight /= self.cards.len() as f64;
        }
    }
}

/// Deals hands as the opponent may well hold them.
pub struct Dealer {
    /// Each theory's style, and the running totals of each card's odds.
    theories: Vec<(Style, Vec<Vec<f32>>)>,
    unseen: Holding,
    dealt: usize,
}

impl Dealer {
    pub fn new(clues: &[Clue], unseen: &Hand, rng: &mut FastRng) -> Self {
        let deck = Holding::of(Card::DECK);
        let in_deck = odds_from(|card| deck.copies(card).into());
        let theory = |&style| Theory {
            style,
            cards: Vec::new(),
            weight: 1.0,
        };
        let mut theories: Vec<_> = Style::ALL
            .iter()
            .cycle()
            .take(THEORIES)
            .map(theory)
            .collect();
        for &clue in clues {
            read(clue, &mut theories, &in_deck, rng);
            if !matches!(clue, Clue::Gained(_)) {
                resample(&mut theories, rng);
            }
        }
        let left =
            odds_from(|card| (unseen.count(card) as f32 / in_deck[card.index()]).max(IMPOSSIBLE));
        theories.iter_mut().for_each(|theory| theory.weigh(&left));
        resample(&mut theories, rng);

        let running = |odds: &Odds| totals(odds[..Card::KINDS].iter().copied()).collect();
        let theories = theories
            .iter()
            .map(|it| (it.style, it.cards.iter().map(running).collect()));
        Self {
            theories: theories.collect(),
            unseen: Holding::of(unseen.cards()),
            dealt: 0,
        }
    }

    /// The opponent's style and hand. The other unseen cards go to `stock`, in order.
    pub fn deal(&mut self, stock: &mut Vec<Card>, rng: &mut FastRng) -> (Style, Holding) {
        const TRIES: usize = 8;
        // A prime stride, since copies of a theory lie side by side.
        self.dealt = (self.dealt + 37) % self.theories.len();
        let (mut hand, mut left) = (Holding::EMPTY, self.unseen);
        let (style, cards) = &self.theories[self.dealt];
        for totals in cards {
            let mut propose = || {
                let mark = fraction(rng);
                let card = Card::all().nth(totals.partition_point(|&total| total < mark))?;
                // The odds do not know which copies this hand has taken already.
                let still_there = fraction(rng) * f32::from(self.unseen.copies(card));
                (still_there < f32::from(left.copies(card))).then_some(card)
            };
            let card = (0..TRIES).find_map(|_| propose());
            if let Some(card) = card.or(left.kinds.first_from(0)) {
                left.remove(card);
                hand.add(card);
            }
        }
        stock.clear();
        for card in left.kinds.iter() {
            stock.extend(std::iter::repeat_n(card, left.copies(card).into()));
        }
        (*style, hand)
    }
}

fn read(clue: Clue, theories: &mut [Theory], in_deck: &Odds, rng: &mut FastRng) {
    let theories = theories.iter_mut();
    match clue {
        Clue::Gained(kinds) => {
            let mut card = *in_deck;
            update(&mut card, &evidence(Kinds::ALL.minus(kinds), IMPOSSIBLE));
            theories.for_each(|theory| theory.cards.push(card));
        }
        Clue::Lacked(kinds) => {
            let lacked = evidence(kinds, IMPOSSIBLE);
            theories.for_each(|theory| theory.weigh(&lacked));
        }
        Clue::Declined(kinds) => {
            let colored = evidence(kinds.minus(Kinds::WILDS), SAVES_COLORED);
            let declined = product(&colored, &evidence(kinds.and(Kinds::WILDS), SAVES_WILD));
            theories.for_each(|theory| theory.weigh(&declined));
        }
        Clue::Chose {
            card,
            fitting,
            pressed,
        } => {
            theories.for_each(|theory| theory.chose(card, fitting, pressed, rng));
        }
        Clue::Named(color) => {
            let reason = odds_from(|card| match card.color() {
                Some(own) if own == color => 1.0,
                Some(_) => LAPSE / 4.0,
                None => 1.0 / 4.0,
            });
            let others = evidence(Kinds::of_color(color), NAMED_COLOR);
            theories.for_each(|theory| theory.named(&reason, &others, rng));
        }
    }
}

/// Replaces unlikely theories with copies of likely ones, so that all weigh the same again.
fn resample(theories: &mut [Theory], rng: &mut FastRng) {
    let total: f64 = theories.iter().map(|theory| theory.weight).sum();
    let mut reached = f64::from(fraction(rng));
    let (mut dropped, mut copied) = (Vec::new(), Vec::new());
    for (place, theory) in theories.iter_mut().enumerate() {
        let before = reached as usize;
        reached += std::mem::replace(&mut theory.weight, 1.0) / total * THEORIES as f64;
        match reached as usize - before {
            0 => dropped.push(place),
            copies => copied.extend(std::iter::repeat_n(place, copies - 1)),
        }
    }
    for places in dropped.into_iter().zip(copied) {
        if let Ok([dropped, copied]) = theories.get_disjoint_mut(places.into()) {
            dropped.style = copied.style;
            dropped.cards.clone_from(&copied.cards);
        }
    }
}

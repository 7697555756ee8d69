//! One round with large hands, which can be watched and stopped as it goes.

use serde::{Deserialize, Serialize};

use crate::{
    engine::uno::{Deck, FastRng, Round, Rule, Rules, Setup, Strategy},
    lab::Control,
};

/// Moves between looks at the control: about a millisecond.
const MOVES_PER_STRETCH: u32 = 4_096;

/// When a Wild Draw Four may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum WildFour {
    /// Only with no card of the current color.
    #[serde(rename = "official")]
    Official,
    #[serde(rename = "free-wild-four")]
    Free,
}

impl WildFour {
    pub const BOTH: [Self; 2] = [Self::Official, Self::Free];

    pub fn code(self) -> &'static str {
        match self {
            Self::Official => "official",
            Self::Free => "free-wild-four",
        }
    }
}

/// The terms of a round of random play on the endless deck.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    pub players: usize,
    pub cards: u32,
    pub rule: WildFour,
}

impl Deal {
    pub fn cards_dealt(self) -> u64 {
        self.players as u64 * u64::from(self.cards)
    }

    pub fn setup(self) -> Setup {
        let model = Rules::CLASSIC
            .with(Rule::MustPlay)
            .with(Rule::NoChallenge)
            .with(Rule::AutoUno);
        Setup {
            players: self.players,
            cards: self.cards,
            deck: Deck::Endless,
            rules: match self.rule {
                WildFour::Official => model,
                WildFour::Free => model.with(Rule::FreeWildFour),
            },
            // Fresh cards keep coming, so no round can loop.
            turn_limit: u32::MAX,
        }
    }

    /// Plays round `number` to its end or to a stop, and shows `watch` the deal and every move.
    /// A whole round advances the control by the cards dealt.
    pub fn play(
        self,
        seed: u64,
        number: u64,
        control: &Control,
        mut watch: impl FnMut(&Round),
    ) -> Round {
        let mut rng = FastRng::new(seed, self.stream(number));
        let mut round = Round::deal(self.setup(), &mut rng).expect("the study was checked");
        watch(&round);
        let mut reported = 0;
        while round.outcome().is_none() && !control.is_stopped() {
            for _ in 0..MOVES_PER_STRETCH {
                let seat = round.table().turn;
                let Some(action) = Strategy::RANDOM.choose(&round.view(seat), &mut rng) else {
                    break;
                };
                round
                    .play(seat, action, &mut rng)
                    .expect("strategies choose legal moves");
                watch(&round);
            }
            let progress = self.progress(&round);
            control.advance(progress - reported);
            reported = progress;
        }
        round
    }

    /// No two rounds of a study share their chance: 20 bits hold the largest hand.
    fn stream(self, number: u64) -> u64 {
        number << 21 | u64::from(self.cards) << 1 | self.rule as u64
    }

    /// A large round takes under 1.5 turns a card, so this estimate errs on the slow side.
    fn progress(self, round: &Round) -> u64 {
        match round.outcome() {
            Some(_) => self.cards_dealt(),
            None => (u64::from(round.table().turns) * 2 / 3).min(self.cards_dealt() - 1),
        }
    }
}

//! Computer players: the 48 strategies of Pragyaan Gaur, "How long is a game of Uno?",
//! arXiv:2610.14076. They play whenever they can, and never bluff.

use std::{fmt, str::FromStr};

use super::{
    Card, Chance, Color, Move, Phase, Rank, Seat, View,
    text::{ParseError, serde_as_text},
};

/// A set of traits, each of which adds to a card's score. With none it is `random`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Strategy(u8);

const HOLD_WILDS: u8 = 1;
const ACTIONS_FIRST: u8 = 1 << 1;
const ACTIONS_LAST: u8 = 1 << 2;
const BEST_COLOR: u8 = 1 << 3;
const ATTACK: u8 = 1 << 4;
const STEER: u8 = 1 << 5;
/// Not a trait: it marks `expert`.
const SAMPLES: u8 = 1 << 6;

const TRAITS: [(&str, u8); 6] = [
    ("hold-wilds", HOLD_WILDS),
    ("actions-first", ACTIONS_FIRST),
    ("actions-last", ACTIONS_LAST),
    ("best-color", BEST_COLOR),
    ("attack", ATTACK),
    ("steer", STEER),
];

const NICKNAMES: [(&str, u8); 3] = [
    ("random", Strategy::RANDOM.0),
    ("duel", Strategy::DUEL.0),
    ("table", Strategy::TABLE.0),
];

/// A hand this large lacks a given color about one time in eight, so its Wild Draw Four is suspect.
const SUSPICIOUS_HAND: u32 = 8;

impl Strategy {
    /// Any legal card, and any color.
    pub const RANDOM: Self = Self(0);
    /// The paper's best with two players.
    pub const DUEL: Self = Self(HOLD_WILDS | ACTIONS_FIRST | BEST_COLOR | ATTACK);
    /// The paper's best with four.
    pub const TABLE: Self = Self(HOLD_WILDS | BEST_COLOR | ATTACK | STEER);

    /// The name of [`expert`](super::expert) in a study. It is none of the 48: its moves need a
    /// memory, and come from that module. Here it plays as `duel`.
    pub const EXPERT: Self = Self(Self::DUEL.0 | SAMPLES);

    /// All 48, `random` first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..1 << TRAITS.len())
            .map(Self)
            .filter(|it| it.is_coherent())
    }

    /// The paper's best for a table of this size.
    pub(crate) fn usual(players: usize) -> Self {
        if players == 2 {
            Self::DUEL
        } else {
            Self::TABLE
        }
    }

    /// Each of its traits, as the strategy that has that one alone. `expert` has none.
    pub(crate) fn traits(self) -> impl Iterator<Item = Self> {
        let held = move |it: &Self| self != Self::EXPERT && self.has(it.0);
        TRAITS.into_iter().map(|(_, bit)| Self(bit)).filter(held)
    }

    /// Those that have a name of their own: the four with a code word, and then each trait alone.
    pub(crate) fn named() -> impl Iterator<Item = Self> {
        let traits = TRAITS.map(|(_, bit)| Self(bit));
        [Self::RANDOM, Self::DUEL, Self::TABLE, Self::EXPERT]
            .into_iter()
            .chain(traits)
    }

    /// Its shortest spelling.
    pub(crate) fn code(self) -> String {
        let nickname = NICKNAMES.iter().find(|(_, traits)| *traits == self.0);
        nickname.map_or_else(|| self.to_string(), |&(name, _)| name.into())
    }

    /// The seat's next move. Out of turn that is a call, a catch, a jump-in or nothing.
    pub fn choose(self, view: &View, chance: &mut impl Chance) -> Option<Move> {
        view.check_in_round().ok()?;
        if view.may_catch() {
            return Some(Move::Catch);
        }
        let card = self.card(view, chance);
        if view.may_call() && (card.is_some() || view.hand().len() == 1) {
            return Some(Move::Uno);
        }
        card.map(Move::Play)
            .or_else(|| self.without_card(view, chance))
    }

    fn without_card(self, view: &View, chance: &mut impl Chance) -> Option<Move> {
        let suspicious = |accused| view.cards_held(accused) >= SUSPICIOUS_HAND;
        match view.table().phase {
            _ if !view.on_turn() => None,
            Phase::Play => Some(Move::Draw),
            Phase::Drawn => Some(Move::Pass),
            Phase::Color => self.color(view, chance).map(Move::Color),
            Phase::Swap => self.swap_partner(view, chance).map(Move::Swap),
            Phase::Penalty if view.table().challengeable.is_some_and(suspicious) => {
                Some(Move::Challenge)
            }
            Phase::Penalty => Some(Move::Accept),
            Phase::Over => None,
        }
    }

    fn card(self, view: &View, chance: &mut impl Chance) -> Option<Card> {
        let rate = |card| (self.score(card, view), view.hand().count(card));
        best(view.honest().iter(), rate, chance)
    }

    fn color(self, view: &View, chance: &mut impl Chance) -> Option<Color> {
        let score = |color| self.bonus(BEST_COLOR, view.hand().count_color(color).into());
        best(Color::ALL, |color| (score(color), 1), chance)
    }

    /// `random` takes any hand, and the others take the smallest.
    fn swap_partner(self, view: &View, chance: &mut impl Chance) -> Option<Seat> {
        let score = |seat| match self {
            Self::RANDOM => 0,
            _ => -i64::from(view.cards_held(seat)),
        };
        best(view.opponents().iter(), |seat| (score(seat), 1), chance)
    }

    fn score(self, card: Card, view: &View) -> i64 {
        if self == Self::RANDOM {
            return 0;
        }
        let table = view.table();
        let threatened = Self::is_threat(view.cards_held(table.next()));
        self.base_score(card, threatened, table.seated.count())
            + self.score_per_follower() * i64::from(followers(card, view))
    }

    /// The part of a card's score that does not depend on the rest of the hand.
    pub(crate) fn base_score(self, card: Card, threatened: bool, players: usize) -> i64 {
        let wild = i64::from(card.color().is_none());
        let action = i64::from(!matches!(card.rank(), Rank::Number(_)));
        self.bonus(HOLD_WILDS, -100 * wild)
            + self.bonus(ACTIONS_FIRST, 10 * action)
            + self.bonus(ACTIONS_LAST, -10 * action)
            + self.bonus(ATTACK, i64::from(threatened) * attack_value(card, players))
    }

    /// Whether a next player with so few cards is worth an attack.
    pub(crate) fn is_threat(cards_held: u32) -> bool {
        cards_held <= 2
    }

    pub(crate) fn score_per_follower(self) -> i64 {
        self.bonus(STEER, 3)
    }

    pub(crate) fn names_best_color(self) -> bool {
        self.has(BEST_COLOR)
    }

    fn bonus(self, for_trait: u8, points: i64) -> i64 {
        if self.has(for_trait) { points } else { 0 }
    }

    fn has(self, traits: u8) -> bool {
        self.0 & traits == traits
    }

    fn is_coherent(self) -> bool {
        !self.has(ACTIONS_FIRST | ACTIONS_LAST)
    }
}

fn attack_value(card: Card, players: usize) -> i64 {
    match card.rank() {
        Rank::DrawTwo | Rank::WildFour => 300,
        Rank::Skip => 250,
        Rank::Reverse if players == 2 => 250,
        _ => 0,
    }
}

/// How many other cards in hand have the color that `card` would set.
fn followers(card: Card, view: &View) -> u32 {
    let hand = view.hand();
    match card.color() {
        Some(color) => hand.count_color(color) - 1,
        None => hand.count_color(hand.most_held_color()),
    }
}

/// The option with the highest score. `rate` gives a score and a weight, by which ties are drawn.
fn best<T>(
    options: impl IntoIterator<Item = T>,
    rate: impl Fn(T) -> (i64, u32),
    chance: &mut impl Chance,
) -> Option<T>
where
    T: Copy,
{
    let (mut leader, mut top_score, mut tied_weight) = (None, i64::MIN, 0);
    for option in options {
        let (score, weight) = rate(option);
        if score > top_score {
            (leader, top_score, tied_weight) = (Some(option), score, weight);
        } else if score == top_score {
            tied_weight += weight;
            if chance.below(tied_weight) < weight {
                leader = Some(option);
            }
        }
    }
    leader
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RANDOM => return f.write_str("random"),
            Self::EXPERT => return f.write_str("expert"),
            _ => {}
        }
        let held = TRAITS.iter().filter(|(_, bit)| self.has(*bit));
        f.write_str(&held.map(|(name, _)| *name).collect::<Vec<_>>().join("+"))
    }
}

impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.trim().eq_ignore_ascii_case("expert") {
            return Ok(Self::EXPERT);
        }
        let mut strategy = Self::RANDOM;
        for word in text.split('+').map(str::trim) {
            let mut known = TRAITS.iter().chain(&NICKNAMES);
            let found = known.find(|(name, _)| name.eq_ignore_ascii_case(word));
            strategy.0 |= found.ok_or_else(|| unknown(word))?.1;
        }
        if !strategy.is_coherent() {
            let expected = "a strategy; keep only one of actions-first and actions-last";
            return Err(ParseError::new(text, expected));
        }
        Ok(strategy)
    }
}

fn unknown(word: &str) -> ParseError {
    let nicknames = NICKNAMES.map(|(name, _)| name).join(", ");
    let traits = TRAITS.map(|(name, _)| name).join(", ");
    let expected = format!(
        "a strategy; choose {nicknames}, expert on its own, or traits joined by + from {traits}"
    );
    ParseError::new(word, expected)
}

serde_as_text!(Strategy);

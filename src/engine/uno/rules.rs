//! The house rules.

use std::{fmt, str::FromStr};

use super::text::{ParseError, serde_as_text};

/// A house rule, written as its name in kebab case: `jump-in`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// A Wild Draw Four is legal at any time, which leaves nothing to challenge.
    FreeWildFour,
    /// A draw card played on its own kind passes the sum on.
    Stacking,
    /// A draw card of any color played on either kind passes the sum on.
    StackAny,
    /// Drawing goes on until a card can be played or none is left.
    DrawToMatch,
    /// A 7 swaps hands with a chosen player, and a 0 passes every hand on.
    SevenZero,
    /// The top card's twin may be played out of turn, unless it is wild or something is pending.
    JumpIn,
    /// Whoever can play may neither draw nor pass. A penalty may still be accepted.
    MustPlay,
    /// A Wild Draw Four cannot be bluffed, and so cannot be challenged.
    NoChallenge,
    /// Nobody needs to call UNO.
    AutoUno,
}

impl Rule {
    /// Every house rule, in the order in which [`Rules`] are written.
    pub const ALL: [Self; 9] = [
        Self::FreeWildFour,
        Self::Stacking,
        Self::StackAny,
        Self::DrawToMatch,
        Self::SevenZero,
        Self::JumpIn,
        Self::MustPlay,
        Self::NoChallenge,
        Self::AutoUno,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::FreeWildFour => "free-wild-four",
            Self::Stacking => "stacking",
            Self::StackAny => "stack-any",
            Self::DrawToMatch => "draw-to-match",
            Self::SevenZero => "seven-zero",
            Self::JumpIn => "jump-in",
            Self::MustPlay => "must-play",
            Self::NoChallenge => "no-challenge",
            Self::AutoUno => "auto-uno",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let named = |rule: &Self| rule.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            ParseError::new(text, format!("a house rule; choose from {names}"))
        })
    }
}

/// The house rules in force, written `stacking,jump-in`, or `classic` when there are none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules(u16);

impl Rules {
    /// No house rule.
    pub const CLASSIC: Self = Self(0);

    /// These rules and `rule`.
    #[must_use]
    pub const fn with(self, rule: Rule) -> Self {
        Self(self.0 | 1 << rule as u16)
    }

    /// Whether `rule` is in force.
    pub const fn has(self, rule: Rule) -> bool {
        self.0 & 1 << rule as u16 != 0
    }

    /// The rules in force.
    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |&rule| self.has(rule))
    }

    pub(crate) fn allow_stacks(self) -> bool {
        self.has(Rule::Stacking) || self.has(Rule::StackAny)
    }

    pub(super) fn allow_challenges(self) -> bool {
        !self.has(Rule::FreeWildFour) && !self.has(Rule::NoChallenge)
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::CLASSIC, Self::with)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::CLASSIC {
            return f.write_str("classic");
        }
        f.write_str(&self.iter().map(Rule::name).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("classic"))
            .map(str::parse::<Rule>)
            .collect()
    }
}

serde_as_text!(Rules);

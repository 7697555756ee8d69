//! House rules in plain words.

use crate::engine::uno::Rule;

/// A rule's name, and what it does in at most 70 characters.
pub fn rule(rule: Rule) -> (&'static str, &'static str) {
    match rule {
        Rule::FreeWildFour => (
            "Free Wild Draw Four",
            "It can be played at any time, and cannot be challenged",
        ),
        Rule::Stacking => ("Stacking", "A draw card on its own kind passes the sum on"),
        Rule::StackAny => ("Stack any", "A +2 or a +4 on either kind passes the sum on"),
        Rule::DrawToMatch => ("Draw to match", "Drawing goes on until a card fits"),
        Rule::SevenZero => (
            "Seven-zero",
            "A 7 swaps hands with someone; a 0 passes all hands on",
        ),
        Rule::JumpIn => ("Jump in", "The top card's twin can be played out of turn"),
        Rule::MustPlay => ("Must play", "Whoever can play has to"),
        Rule::NoChallenge => ("No challenge", "A Wild Draw Four cannot be bluffed"),
        Rule::AutoUno => ("Auto UNO", "Nobody has to call UNO"),
    }
}

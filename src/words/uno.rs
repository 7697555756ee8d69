//! Cards and house rules in plain words.

use crate::engine::uno::{Card, Color, Rank, Rule, Rules};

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

pub fn color(color: Color) -> (&'static str, char) {
    match color {
        Color::Red => ("Red", '🟥'),
        Color::Yellow => ("Yellow", '🟨'),
        Color::Green => ("Green", '🟩'),
        Color::Blue => ("Blue", '🟦'),
    }
}

pub fn rank(rank: Rank) -> String {
    match rank {
        Rank::Number(number) => number.to_string(),
        Rank::Skip => "Skip".into(),
        Rank::Reverse => "Reverse".into(),
        Rank::DrawTwo => "+2".into(),
        Rank::Wild => "Wild".into(),
        Rank::WildFour => "Wild +4".into(),
    }
}

/// A card's name, which always says its color in words, and an emoji for it.
pub fn card(card: Card) -> (String, char) {
    let rank = rank(card.rank());
    card.color()
        .map(color)
        .map_or((rank.clone(), '🌈'), |(name, emoji)| {
            (format!("{name} {rank}"), emoji)
        })
}

/// A card within a sentence.
pub fn shown(played: Card) -> String {
    let (name, emoji) = card(played);
    format!("{emoji} {name}")
}

/// A color within a sentence.
pub fn shown_color(named: Color) -> String {
    let (name, emoji) = color(named);
    format!("{emoji} {name}")
}

/// The house rules by name.
pub fn rules(rules: Rules) -> String {
    if rules == Rules::CLASSIC {
        "Classic rules".into()
    } else {
        crate::text::list(rules.iter().map(|it| rule(it).0))
    }
}

//! The names of Uno's cards, house rules and strategies.

use super::{Words, say};
use crate::engine::uno::{Card, Color, Rank, Rule, Rules, Strategy};

impl Words {
    pub fn rule_name(self, rule: Rule) -> String {
        say!(self, uno_rule_name, rule = rule.to_string())
    }

    pub fn rule_meaning(self, rule: Rule) -> String {
        say!(self, uno_rule_meaning, rule = rule.to_string())
    }

    /// A rule's name and what it does.
    pub fn rule_line(self, rule: Rule) -> String {
        let (name, meaning) = (self.rule_name(rule), self.rule_meaning(rule));
        say!(self, uno_rule_line, name = name, meaning = meaning)
    }

    pub fn rule_names(self, rules: Rules) -> String {
        match rules {
            Rules::CLASSIC => say!(self, uno_classic_rules),
            _ => self.list(rules.iter().map(|rule| self.rule_name(rule))),
        }
    }

    /// The name of a strategy that has one: a single trait, or one of the four with a code word.
    pub fn strategy_name(self, strategy: Strategy) -> String {
        say!(self, strategy_name, strategy = strategy.code())
    }

    pub fn strategy_meaning(self, strategy: Strategy) -> String {
        say!(self, strategy_meaning, strategy = strategy.code())
    }

    /// Any strategy, as a piece of advice for each of its traits.
    pub fn advice(self, strategy: Strategy) -> Vec<String> {
        let tips = Vec::from_iter(strategy.traits().map(|it| self.strategy_name(it)));
        match tips.is_empty() {
            true => vec![self.strategy_name(strategy)],
            false => tips,
        }
    }

    pub fn color(self, color: Color) -> String {
        say!(self, uno_color, color = color.to_string())
    }

    pub fn rank(self, rank: Rank) -> String {
        match rank {
            Rank::Number(number) => self.figure(number),
            Rank::Skip => say!(self, uno_skip),
            Rank::Reverse => say!(self, uno_reverse),
            Rank::DrawTwo => "+2".into(),
            Rank::Wild => say!(self, uno_wild),
            Rank::WildFour => say!(self, uno_wild_four),
        }
    }

    /// It always says the color in words.
    pub fn card(self, card: Card) -> String {
        let rank = self.rank(card.rank());
        match card.color() {
            Some(color) => say!(self, uno_card, color = self.color(color), rank = rank),
            None => rank,
        }
    }
}

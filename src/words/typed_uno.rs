//! Reading typed cards, house rules and strategies: by their codes, in English, and in one's own
//! language. An error is plain text that names the cause.

use super::{Words, say};
use crate::engine::uno::{Card, Color, Rank, Rule, Rules, Strategy};
use crate::input::phrases::Phrases;
use crate::input::uno::{self, BadWords, CardPart, StrategyPart};

impl Words {
    fn and_english(self) -> [Self; 2] {
        [self, Self::english()]
    }

    pub fn read_hand(self, typed: &str) -> Result<Vec<Card>, String> {
        let mut known = Phrases::default();
        for card in Card::all() {
            known.add(&card.to_string(), CardPart::Whole(card));
        }
        for number in 0..10 {
            known.add(&number.to_string(), CardPart::Rank(Rank::Number(number)));
        }
        for words in self.and_english() {
            for color in Color::ALL {
                let others = say!(words, typed_color, color = color.to_string());
                known.add(
                    &format!("{color},{},{others}", words.color(color)),
                    CardPart::Color(color),
                );
            }
            for (name, number) in words.numbers_spelled().iter().zip(0..10) {
                known.add(name, CardPart::Rank(Rank::Number(number)));
            }
            for (rank, others) in [
                (Rank::Skip, say!(words, typed_skip)),
                (Rank::Reverse, say!(words, typed_reverse)),
                (Rank::DrawTwo, say!(words, typed_draw_two)),
            ] {
                known.add(
                    &format!("{},{others}", words.rank(rank)),
                    CardPart::Rank(rank),
                );
            }
            for (card, others) in [
                (Card::WILD, say!(words, typed_wild)),
                (Card::WILD_FOUR, say!(words, typed_wild_four)),
            ] {
                known.add(
                    &format!("{},{others}", words.card(card)),
                    CardPart::Whole(card),
                );
            }
            known.add(&say!(words, typed_fillers), CardPart::Filler);
        }
        // The Spanish for "and" is also the code for yellow.
        let and = say!(self, list_end, before = "", last = "");
        let as_a_list = || uno::hand(&typed.replace(&and, ","), &known);
        uno::hand(typed, &known).or_else(|cause| as_a_list().map_err(|_| self.not_read(cause)))
    }

    pub fn read_rules(self, typed: &str) -> Result<Rules, String> {
        let mut known = Phrases::default();
        known.add("classic, +", None);
        for words in self.and_english() {
            for rule in Rule::ALL {
                known.add(&format!("{rule},{}", words.rule_name(rule)), Some(rule));
            }
            known.add(&words.rule_names(Rules::CLASSIC), None);
            known.add(&say!(words, typed_fillers), None);
        }
        uno::rules(typed, &known).map_err(|cause| self.not_read(cause))
    }

    pub fn read_strategies(self, typed: &str, players: usize) -> Result<Vec<Strategy>, String> {
        let mut known = Phrases::default();
        known.add("+", StrategyPart::Filler);
        for words in self.and_english() {
            for strategy in Strategy::named() {
                let spellings = format!("{},{}", strategy.code(), words.strategy_name(strategy));
                known.add(&spellings, StrategyPart::Is(strategy));
            }
            for (level, part) in [
                ("easy", StrategyPart::Is(Strategy::RANDOM)),
                ("normal", StrategyPart::Usual),
                ("hard", StrategyPart::Is(Strategy::EXPERT)),
            ] {
                known.add(&say!(words, uno_level, level = level), part);
            }
            known.add(&say!(words, typed_fillers), StrategyPart::Filler);
        }
        uno::strategies(typed, players, &known).map_err(|cause| self.not_read(cause))
    }

    fn not_read(self, cause: BadWords) -> String {
        let of_hand = |cause: String| say!(self, typed_hand_example, cause = cause);
        match cause {
            BadWords::NoCards => of_hand(say!(self, typed_no_cards)),
            BadWords::NoCard(it) => of_hand(say!(self, typed_no_card, typed = it)),
            BadWords::NoColor(it) => of_hand(say!(self, typed_no_color, typed = it)),
            BadWords::NoRank(it) => of_hand(say!(self, typed_no_rank, typed = it)),
            BadWords::NoRule(it) => {
                let rules = self.list(Rule::ALL.map(|rule| self.rule_name(rule)));
                say!(self, typed_no_rule, typed = it, rules = rules)
            }
            BadWords::NoStrategy(it) => {
                let codes = self.list(Strategy::named().map(Strategy::code));
                say!(self, typed_no_strategy, typed = it, strategies = codes)
            }
            BadWords::Clash(it) => say!(self, typed_clash, typed = it),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    fn hand(typed: &str) -> String {
        Words::english()
            .read_hand(typed)
            .map_or_else(|it| it, text::list)
    }

    #[test]
    fn a_hand_is_read_as_codes_or_in_words_in_any_case() {
        for typed in [
            "R5, YS, W4, GD, BR, W",
            "r5 ys w4 gd br w",
            "Red 5, yellow skip, WILD DRAW FOUR, green draw two, Blue Reverse and a wild",
            "red five; y skip; +4; g+2; reverse blue; wild card",
            "🟥 Red 5 🟨 Yellow Skip 🌈 Wild +4 🟩 Green +2 🟦 Blue Reverse 🌈 Wild",
            "Ｒ５,,YS\nwild 4 / green plus 2 / B-reverse / W.",
        ] {
            assert_eq!(hand(typed), "R5, YS, W4, GD, BR, W", "{typed}");
        }
    }

    #[test]
    fn whatever_a_language_writes_is_read_back() {
        for words in Words::offered() {
            for card in Card::all() {
                for typed in [words.card(card), card.to_string()] {
                    assert_eq!(words.read_hand(&typed), Ok(vec![card]), "{}", words.tag());
                }
            }
            let hand = Vec::from_iter(Card::all().step_by(7));
            let typed = words.list(hand.iter().map(|&card| words.card(card)));
            assert_eq!(words.read_hand(&typed), Ok(hand.clone()), "{typed}");
            assert_eq!(words.read_hand(&words.list(&hand)), Ok(hand));
            let all = Rules::from_iter(Rule::ALL);
            for rules in [Rules::CLASSIC, all] {
                assert_eq!(words.read_rules(&words.rule_names(rules)), Ok(rules));
                assert_eq!(words.read_rules(&rules.to_string()), Ok(rules));
            }
            for strategy in Strategy::all().chain([Strategy::EXPERT]) {
                for typed in [words.advice(strategy).join(" + "), strategy.to_string()] {
                    assert_eq!(words.read_strategies(&typed, 2), Ok(vec![strategy]));
                }
            }
        }
    }

    #[test]
    fn what_is_no_hand_is_refused_with_its_cause() {
        for (typed, cause) in [
            (" , ", "No card"),
            ("R5 R10 G1", "“R10” is not a card"),
            ("red 5, purple 3", "“purple” is not a card"),
            ("red 5, 7", "“7” has no color"),
            ("red wild", "“red” has no number"),
            ("red, 5", "“red” has no number"),
        ] {
            assert!(hand(typed).starts_with(cause), "{}", hand(typed));
        }
    }

    #[test]
    fn rules_and_strategies_are_read_as_the_lobby_spells_them() {
        let words = Words::english();
        let rules = words.read_rules("Draw to match & FREE WILD DRAW FOUR, seven zero");
        assert_eq!(
            rules.unwrap().to_string(),
            "free-wild-four,draw-to-match,seven-zero"
        );
        let levels = |players| words.read_strategies("Hard, normal computer, easy", players);
        assert_eq!(
            levels(3),
            Ok(vec![Strategy::EXPERT, Strategy::TABLE, Strategy::RANDOM])
        );
        assert_eq!(levels(2).unwrap()[1], Strategy::DUEL);
        for clash in [
            "actions-first+actions-last",
            "expert+attack",
            "duel table hard",
        ] {
            assert!(
                words
                    .read_strategies(clash, 2)
                    .unwrap_err()
                    .contains("one strategy")
            );
        }
    }
}

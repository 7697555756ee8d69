//! Why a study cannot be run, and the nearest that can.

use super::table::house_rules;
use crate::engine::uno::{BadSetup, Rules};
use crate::lab::{Impossible, RULES_TO_STUDY};
use crate::words::{Words, say};

pub fn impossible(words: Words, cause: Impossible) -> String {
    match cause {
        Impossible::Setup(BadSetup::Players { players, nearest }) => {
            say!(
                words,
                study_bad_players,
                players = words.figure(players),
                nearest = nearest
            )
        }
        Impossible::Setup(BadSetup::NoCards) => say!(words, study_no_cards),
        Impossible::Setup(BadSetup::DeckTooSmall { cards, most }) => {
            say!(words, study_deck_too_small, cards = cards, most = most)
        }
        Impossible::Setup(BadSetup::HandTooLarge { cards }) => {
            say!(words, study_hand_too_large, cards = cards)
        }
        Impossible::RealDeckTooSmall { cards, most } => {
            say!(words, study_real_deck_too_small, cards = cards, most = most)
        }
        Impossible::Rounds { asked, most } => {
            let (nearest, asked) = (asked.clamp(1, most), words.figure(asked));
            say!(
                words,
                study_bad_rounds,
                asked = asked,
                most = most,
                nearest = nearest
            )
        }
        Impossible::Deals { asked, most } => {
            let (nearest, asked) = (asked.clamp(1, most), words.figure(asked));
            say!(
                words,
                study_bad_deals,
                asked = asked,
                most = most,
                nearest = nearest
            )
        }
        Impossible::Strategies { given, nearest } => {
            let (players, codes) = (
                nearest.len(),
                Vec::from_iter(nearest.iter().map(|it| it.code())),
            );
            say!(
                words,
                study_bad_strategies,
                players = players,
                given = given,
                nearest = codes.join(",")
            )
        }
        Impossible::NothingToCompare(chosen) => {
            let rules = house_rules(words, Rules::from_iter(RULES_TO_STUDY)).unwrap_or_default();
            match chosen {
                Rules::CLASSIC => say!(words, study_no_rule, rules = rules),
                _ => say!(
                    words,
                    study_same_rules,
                    chosen = words.rule_names(chosen),
                    rules = rules
                ),
            }
        }
        Impossible::NoEquilibrium => say!(words, study_no_equilibrium),
        Impossible::TooManyCopies { card, held } => {
            let copies = card.copies();
            say!(
                words,
                odds_too_many,
                card = words.card(card),
                held = held,
                copies = copies
            )
        }
    }
}

//! How good a hand is.

use super::{Answer, Told, table};
use crate::engine::uno::{Deck, Strategy};
use crate::lab::odds::RatedHand;
use crate::picture::chart::{Bar, Bars, Chart, Panel};
use crate::words::{Words, say};

impl Told for RatedHand {
    fn answer(&self, words: Words) -> Answer {
        let size = (self.players, self.hand.len() as u32);
        let cards = words.list(self.hand.iter().map(|&card| words.card(card)));
        let mut sections = vec![(say!(words, odds_hand), vec![cards])];
        sections.extend(table::lineup(words, &self.strategies));
        let mut details = vec![table::rounds(words, self.rounds, self.unfinished)];
        if self.has_a_rate() {
            details.push(say!(
                words,
                odds_rate,
                rate = table::rate(words, self.win_rate, self.margin)
            ));
        }
        details.push(say!(words, odds_method));
        let ranking = || say!(words, odds_ranking, hands = self.dealt_hands.len());
        details.extend(self.better_than.map(|_| ranking()));
        details.extend(has_an_expert(self).then(|| say!(words, odds_ranking_without_expert)));
        details.extend(table::method(words, Deck::Real, &self.strategies));
        Answer {
            title: table::title(words, size, Deck::Real, self.rules),
            lead: lead(words, self),
            sections,
            details,
            appendix: Vec::new(),
        }
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        let bar = |label, value, is_main| Bar {
            label,
            value,
            figure: words.percent(value, 1),
            is_main,
        };
        let mut bars = vec![bar(say!(words, odds_chart_hand), self.win_rate, true)];
        // The dealt hands were not played by an expert, so their rates would not compare.
        let dealt = if has_an_expert(self) {
            &[][..]
        } else {
            &self.dealt_hands
        };
        for (label, tenths) in [
            (say!(words, odds_chart_strong), 9),
            (say!(words, odds_chart_middling), 5),
            (say!(words, odds_chart_weak), 1),
        ] {
            let hand = dealt.get(dealt.len() * tenths / 10);
            bars.extend(hand.map(|it| bar(label, it.win_rate, false)));
        }
        bars.sort_by(|a, b| b.value.total_cmp(&a.value));
        let reference = Some(table::fair_mark(words, self.players));
        self.has_a_rate().then(|| Chart {
            title: say!(words, odds_chart),
            panel: Panel::Bars(Bars { reference, bars }),
        })
    }
}

fn has_an_expert(rated: &RatedHand) -> bool {
    rated.strategies.contains(&Strategy::EXPERT)
}

fn lead(words: Words, rated: &RatedHand) -> String {
    if !rated.has_a_rate() {
        return match rated.rounds {
            0 => say!(words, study_nothing_yet),
            _ => say!(words, lengths_none_finished),
        };
    }
    let chance = say!(
        words,
        odds_lead,
        rate = words.percent(rated.win_rate, 1),
        margin = words.decimal((100.0 * rated.margin).max(0.1), 1),
        fair = table::fair_share(words, rated.players)
    );
    let Some(better_than) = rated.better_than else {
        return chance;
    };
    let (way, share) = match better_than {
        ..0.5 => ("worse", 1.0 - better_than),
        _ => ("better", better_than),
    };
    // Beating every hand of a sample is not beating every hand.
    let share = words.percent(share.min(0.99), 0);
    say!(words, odds_rank, chance = chance, way = way, share = share)
}

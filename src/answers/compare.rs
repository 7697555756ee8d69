//! What house rules change.

use super::{Answer, Told, lengths::mean, table};
use crate::engine::uno::Rules;
use crate::lab::Summary;
use crate::lab::compare::{Compared, Difference, Effect};
use crate::picture::chart::{Bar, Bars, Chart, Panel};
use crate::words::{Words, say};

impl Told for Compared {
    fn answer(&self, words: Words) -> Answer {
        let (with, without) = (&self.with, &self.without);
        let unfinished = with.unfinished + without.unfinished;
        let mut details = vec![table::rounds(
            words,
            with.rounds + without.rounds,
            unfinished,
        )];
        details.extend(
            self.difference
                .iter()
                .flat_map(|it| figures(words, self, it)),
        );
        details.extend(table::method(words, with.deck, &with.strategies));
        Answer {
            title: table::title(words, (with.players, with.cards), with.deck, self.rules),
            lead: lead(words, self),
            sections: Vec::from_iter(table::lineup(words, &with.strategies)),
            details,
            appendix: Vec::new(),
        }
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        self.difference.as_ref()?;
        let bar = |label, side: &Summary, is_main| Bar {
            label,
            value: side.mean_turns,
            figure: words.decimal(side.mean_turns, 1),
            is_main,
        };
        let label = match self.rules.iter().count() {
            1 => words.rule_names(self.rules),
            _ => say!(words, compare_chart_with),
        };
        let classic = bar(words.rule_names(Rules::CLASSIC), &self.without, false);
        Some(Chart {
            title: say!(words, compare_chart),
            panel: Panel::Bars(Bars {
                reference: None,
                bars: vec![bar(label, &self.with, true), classic],
            }),
        })
    }
}

fn lead(words: Words, compared: &Compared) -> String {
    let Some(effect) = &compared.difference else {
        return say!(words, compare_too_few);
    };
    let (with, without) = (compared.with.mean_turns, compared.without.mean_turns);
    let way = match effect.mean_turns.value {
        _ if !compared.is_clear() => "unclear",
        ..0.0 => "shorter",
        _ => "longer",
    };
    let share = (with / without - 1.0).abs();
    say!(
        words,
        compare_lead,
        rules = table::house_rules(words, compared.rules).unwrap_or_default(),
        way = way,
        share = words.percent(share, usize::from(share < 0.095)),
        with = words.decimal(with, 1),
        without = words.decimal(without, 1),
        pace = table::at_pace(words, with)
    )
}

fn figures(words: Words, compared: &Compared, effect: &Effect) -> Vec<String> {
    let change = |it: &Difference, scale: f64| {
        let margin = words.decimal((scale * it.margin).max(0.01), 2);
        format!("{} ± {margin}", table::change(words, scale * it.value, 2))
    };
    let points = |changes: &[Difference]| table::row(changes.iter().map(|it| change(it, 100.0)));
    let (with, without) = (&compared.with, &compared.without);
    let mut lines = vec![
        say!(
            words,
            compare_means,
            with = mean(words, with),
            without = mean(words, without),
            change = change(&effect.mean_turns, 1.0)
        ),
        say!(
            words,
            compare_longest,
            with = with.percentiles[&99],
            without = without.percentiles[&99]
        ),
        say!(
            words,
            compare_by_seat,
            changes = points(&effect.seat_win_rates)
        ),
    ];
    let by_player = || {
        say!(
            words,
            compare_by_player,
            changes = points(&effect.player_win_rates)
        )
    };
    lines.extend(with.is_contest().then(by_player));
    lines
}

//! A tournament's results in words, a chart and JSON.

use serde_json::{Value, json};

use super::{
    Tournament,
    leaders::{Leaders, Verdict},
    names::{introduced, label, name, nickname, rate},
    scores::{Estimate, Pairing, Scores},
    traits::{self, Effect},
};
use crate::{
    engine::uno::Strategy,
    lab::{
        Chart, Finding, Impossible, Study,
        chart::{Axis, Bar, Bars, HeatMap, Panel, Scale},
    },
    text::{count, list, thousands},
};

const CAVEAT: &str = "These are 48 fixed strategies that never count cards, bluff or draw by \
                      choice. A player outside that family can do better.";
/// How many strategies a detail names, and how many get a bar.
const NAMED: usize = 3;
const CHARTED: usize = 5;

pub fn of(study: &Tournament, scores: &Scores) -> Result<Finding, Impossible> {
    let stopped = scores.rounds < study.work();
    let mut finding = Finding {
        title: format!("{} players, 7 cards, 48 strategies", study.players),
        answer: "It was stopped before every pairing had played a round.".to_owned(),
        details: Vec::new(),
        appendix: Vec::new(),
        caveat: CAVEAT.to_owned(),
        seed: study.seed,
        stopped,
        chart: None,
        json: json!({
            "players": study.players,
            "rounds": study.rounds,
            "total_rounds": scores.rounds,
            "unfinished": scores.unfinished,
            "seed": study.seed,
            "stopped": stopped,
            "equilibrium": [],
        }),
    };
    if scores.is_complete() {
        let results = Results::new(scores)?;
        finding.answer = results.answer();
        finding.details = results.details();
        finding.appendix = results.appendix();
        finding.chart = Some(results.chart());
        results.write_json(&mut finding.json);
    }
    Ok(finding)
}

struct Results<'a> {
    scores: &'a Scores,
    leaders: Leaders,
    /// Against the first leader, best first.
    rivals: Vec<(Strategy, Estimate)>,
    /// Against `random`, best first.
    ranking: Vec<(Strategy, Estimate)>,
    effects: Vec<Effect>,
}

impl<'a> Results<'a> {
    fn new(scores: &'a Scores) -> Result<Self, Impossible> {
        let leaders = Leaders::of(scores)?;
        Ok(Self {
            scores,
            rivals: leaders.rivals(scores),
            leaders,
            ranking: scores.ranking_against(Strategy::RANDOM),
            effects: traits::effects(scores),
        })
    }

    fn rivals_that_are(&self, verdict: Verdict) -> Vec<Strategy> {
        let judged = |(_, rate): &&(_, Estimate)| Verdict::of(*rate, self.scores) == verdict;
        self.rivals.iter().filter(judged).map(|it| it.0).collect()
    }

    fn is_beaten(&self) -> bool {
        !self.rivals_that_are(Verdict::Ahead).is_empty()
    }

    fn answer(&self) -> String {
        let first = self.leaders.first();
        let (leader, mixed) = (introduced(first), self.leaders.mix().len());
        let claim = match self.scores.is_duel() {
            true if mixed == 1 => format!("The best strategy is {leader}"),
            true => format!("The best play is a mix of {mixed} strategies, led by {leader}"),
            false if self.is_beaten() => format!("No strategy is stable; the nearest is {leader}"),
            false => {
                format!("The stable strategy, which no lone player clearly beats, is {leader}")
            }
        };
        let wins = 100.0 * self.scores.of(first, Strategy::RANDOM).rate;
        let ties = match self.rivals_that_are(Verdict::NearTie).len() {
            0 => String::new(),
            1 => "; 1 other strategy is too close to call".to_owned(),
            ties => format!("; {ties} others are too close to call"),
        };
        format!("{claim}: it wins {wins:.1}% of rounds against random play{ties}.")
    }

    fn details(&self) -> Vec<(String, String)> {
        let (scores, first) = (self.scores, self.leaders.first());
        let with_rate = |&(strategy, wins): &_| format!("{}: {}", name(strategy), rate(wins));
        let fair = format!("a fair share is {:.1}%", 100.0 * scores.fair_share());
        let against_random = rate(scores.of(first, Strategy::RANDOM));
        let mut details = vec![
            self.leaders_detail(),
            ("Against random", format!("{against_random}; {fair}")),
            ("Closest rival", with_rate(&self.rivals[0])),
        ];
        let ties = self.rivals_that_are(Verdict::NearTie);
        if !ties.is_empty() {
            details.push(("Too close to call", some_of(ties.into_iter().map(name))));
        }
        details.extend([
            ("Best against random", with_rate(&self.ranking[0])),
            ("Most useful trait", describe(&self.effects[0])),
            ("Rounds", self.rounds_detail()),
        ]);
        let owned = |(label, text): (&str, _)| (label.to_owned(), text);
        details.into_iter().map(owned).collect()
    }

    fn leaders_detail(&self) -> (&'static str, String) {
        let weighted = |&(it, weight): &(_, f64)| format!("{} {:.0}%", name(it), 100.0 * weight);
        let text = match self.leaders.mix() {
            [(alone, _)] => alone.to_string(),
            mix => some_of(mix.iter().map(weighted)),
        };
        match self.scores.is_duel() {
            true => ("Equilibrium", text),
            false if self.is_beaten() => ("Nearest to stable", text),
            false => ("Stable strategy", text),
        }
    }

    fn rounds_detail(&self) -> String {
        let pairings = self.scores.pairings();
        let rounds = || pairings.iter().map(|&it| self.scores.rounds_of(it));
        let [fewest, most] = [rounds().min(), rounds().max()].map(|it| thousands(it.unwrap_or(0)));
        let total = thousands(self.scores.rounds);
        format!("{total}: {fewest} a pairing, and up to {most} among the leaders")
    }

    fn appendix(&self) -> Vec<String> {
        let line = |field: Strategy| {
            move |(at, &(lone, wins)): (usize, &(Strategy, Estimate))| {
                let rounds = match self.scores.rounds_of(Pairing::new(lone, field)) {
                    0 => "by symmetry".to_owned(),
                    rounds => count(rounds, "round"),
                };
                format!("{}. {}: {} ({rounds})", at + 1, name(lone), rate(wins))
            }
        };
        let first = self.leaders.first();
        let mut lines = vec!["Each trait's effect against random".to_owned()];
        lines.extend(self.effects.iter().map(describe));
        lines.extend([String::new(), "Wins against random".to_owned()]);
        lines.extend(self.ranking.iter().enumerate().map(line(Strategy::RANDOM)));
        lines.extend([String::new(), format!("Wins against {}", name(first))]);
        lines.extend(self.rivals.iter().enumerate().map(line(first)));
        lines
    }

    fn chart(&self) -> Chart {
        let last = if self.scores.is_duel() {
            self.heat_map()
        } else {
            let caption = format!("Wins against {}", label(self.leaders.first()));
            self.bars(&caption, &self.rivals)
        };
        let ranking = self.bars("Wins against random", &self.ranking);
        Chart {
            title: format!("48 strategies, {} players", self.scores.players()),
            panels: vec![ranking, self.effect_bars(), last],
        }
    }

    fn bars(&self, caption: &str, ranking: &[(Strategy, Estimate)]) -> Panel {
        let bar = |&(strategy, wins): &(_, Estimate)| Bar {
            label: label(strategy),
            value: wins.rate,
            margin: wins.margin,
        };
        Panel::Bars(Bars {
            axis: Axis::new(caption, Scale::Percent),
            baseline: self.scores.fair_share(),
            bars: ranking.iter().take(CHARTED).map(bar).collect(),
        })
    }

    fn effect_bars(&self) -> Panel {
        let bar = |effect: &Effect| Bar {
            label: effect.name.to_string(),
            value: effect.gain(),
            margin: effect.margin,
        };
        Panel::Bars(Bars {
            axis: Axis::new("What a trait adds to the win rate", Scale::Percent),
            baseline: 0.0,
            bars: self.effects.iter().map(bar).collect(),
        })
    }

    fn heat_map(&self) -> Panel {
        let standings = self.scores.standings();
        let named = |(at, &strategy): (usize, &Strategy)| {
            let is_known = strategy == Strategy::RANDOM || nickname(strategy).is_some();
            is_known.then(|| (at, name(strategy)))
        };
        Panel::HeatMap(HeatMap {
            caption: "Row against column, strongest first".to_owned(),
            rates: self.matrix(&standings),
            labels: standings.iter().enumerate().filter_map(named).collect(),
        })
    }

    fn matrix(&self, order: &[Strategy]) -> Vec<Vec<f64>> {
        let row = |&lone| order.iter().map(move |&it| self.scores.of(lone, it).rate);
        order.iter().map(|lone| row(lone).collect()).collect()
    }

    fn write_json(&self, json: &mut Value) {
        let weighted = |(strategy, weight): &_| json!({ "strategy": strategy, "weight": weight });
        let rated = |(strategy, wins): &(Strategy, Estimate)| json!({ "strategy": strategy, "win_rate": wins.rate, "margin": wins.margin });
        let standings = self.scores.standings();
        json["equilibrium"] = self.leaders.mix().iter().map(weighted).collect();
        json["near_ties"] = json!(self.rivals_that_are(Verdict::NearTie));
        json["beaten_by"] = json!(self.rivals_that_are(Verdict::Ahead));
        json["against_leader"] = self.rivals.iter().map(rated).collect();
        json["against_random"] = self.ranking.iter().map(rated).collect();
        json["traits"] = json!(self.effects);
        json["win_rates"] = json!(self.matrix(&standings));
        json["standings"] = json!(standings);
    }
}

/// "a, b, c and 4 more".
fn some_of(names: impl ExactSizeIterator<Item = String>) -> String {
    match names.len().saturating_sub(NAMED) {
        0 => list(names),
        more => format!("{} and {more} more", list(names.take(NAMED))),
    }
}

fn describe(effect: &Effect) -> String {
    let [without, with] = [effect.without, effect.with].map(|rate| 100.0 * rate);
    format!("{}: from {without:.1}% to {with:.1}%", effect.name)
}

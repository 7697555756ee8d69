//! The Odds button: each entrant's chance in the next spin, and the chance of a repeat.

use std::collections::HashMap;

use super::{brief, queue_if_large};
use crate::bot::kit::Request;
use crate::casino::wheel::{Setup, WheelId};
use crate::casino::{Result, compute};
use crate::discord::{Audience, Card, File, markdown};
use crate::engine::wheel::{self, Mode};
use crate::input::list;
use crate::record::{Entry, Person};
use crate::text;

const MOST_ALIKE_LISTED: usize = 12;

pub async fn show(request: &Request, wheel: WheelId) -> Result<()> {
    request.expect(Audience::Member);
    queue_if_large(request, wheel).await?;
    let (setup, entries) = request
        .casino()
        .next_entries(request.act.guild, wheel)
        .await?;
    let upload_limit = request.upload_limit();
    request
        .whisper(compute(move || view(&setup, &entries, upload_limit)).await?)
        .await
}

/// Each entrant's chance with all their slices together, the best first.
fn chances(entries: &[Entry]) -> Vec<(&Person, f64)> {
    let total: u128 = entries.iter().map(|entry| entry.weight.millionths()).sum();
    let (mut weights, mut places) = (Vec::new(), HashMap::new());
    for entry in entries {
        let place = *places
            .entry((entry.who.id(), entry.who.name()))
            .or_insert(weights.len());
        weights.resize(weights.len().max(place + 1), (&entry.who, 0));
        weights[place].1 += entry.weight.millionths();
    }
    weights.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
    weights
        .into_iter()
        .map(|(who, weight)| (who, weight as f64 / total as f64))
        .collect()
}

fn common_chance(best_first: &[(&Person, f64)]) -> Option<f64> {
    let (first, last) = (best_first.first()?.1, best_first.last()?.1);
    (first == last).then_some(first)
}

/// Only for equal chances: with weights, the exact figure takes time exponential in the list.
fn among_winners(setup: &Setup, chances: &[(&Person, f64)]) -> Option<String> {
    let first = common_chance(chances)?;
    let chance = match setup.mode {
        _ if setup.wanted == 1 => return None,
        Mode::Repeat => 1.0 - (1.0 - first).powf(setup.wanted as f64),
        Mode::NoRepeat | Mode::EveryoneOnce => (first * setup.wanted as f64).min(1.0),
    };
    Some(format!(
        "Each has a chance of **{}** to be among its {}.\n",
        text::percent(chance),
        text::count(setup.wanted, "winner")
    ))
}

fn view(setup: &Setup, entries: &[Entry], upload_limit: usize) -> Card {
    if entries.is_empty() {
        return Card::text(
            "Nobody is left on the wheel, so there is no next spin and no chance of a repeat.",
        );
    }
    let chances = chances(entries);
    let line = |&(who, chance): &(_, f64)| format!("**{}** {}", text::percent(chance), brief(who));
    let lines: Vec<_> = match common_chance(&chances) {
        Some(chance) if chances.len() > MOST_ALIKE_LISTED => vec![format!(
            "Each of the {} has a chance of **{}**.",
            text::thousands(chances.len()),
            text::percent(chance)
        )],
        _ => chances.iter().map(line).collect(),
    };
    let shown = markdown::fit_lines(&lines, 1500);
    let (title, draw) = match setup.wanted {
        1 => ("Chances to be drawn next", "spin"),
        _ => ("Chances to be the next spin's first winner", "pick"),
    };
    let among_winners = among_winners(setup, &chances).unwrap_or_default();
    let repeats = match setup.mode {
        Mode::Repeat => {
            let shares: Vec<_> = chances.iter().map(|&(_, chance)| chance).collect();
            let within = |times| format!("{} in {times} {draw}s", text::percent(wheel::repeat_chance(&shares, times)));
            format!("Each {draw} is independent, so a repeat is normal. The chance of one is {}.", text::list([2, 3, 5].map(within)))
        }
        Mode::NoRepeat => "Winners leave the wheel, so the chance of a repeat is 0%.".into(),
        Mode::EveryoneOnce => "Winners rest until everyone has had a turn, so within a cycle the chance of a repeat is 0%.".into(),
    };
    let card = Card::titled(title).body(format!("{shown}\n\n{among_winners}{repeats}"));
    if shown == lines.join("\n") {
        return card;
    }
    let rows = chances
        .iter()
        .map(|(who, chance)| vec![who.name().into(), chance.to_string()]);
    card.file_within(
        File::new("odds.csv", list::to_csv(&["name", "chance"], rows)),
        upload_limit,
    )
}

//! The Odds button: each entrant's chance in the next spin, and the chance of a repeat.

use super::{brief, queue_if_large};
use crate::bot::kit::Request;
use crate::casino::wheel::{Setup, WheelId};
use crate::casino::{Result, compute};
use crate::discord::{Audience, Card, File, markdown};
use crate::engine::wheel::{self, Mode};
use crate::input::list;
use crate::record::{Chances, Entry, Share};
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

fn among_winners(setup: &Setup, chances: &Chances<'_>) -> Option<String> {
    let anyone = *chances.shares.first()?;
    if setup.wanted == 1 || chances.extremes().is_some() {
        return None;
    }
    let to_win = chances.to_win(setup.wanted, setup.mode);
    let chance = to_win.map_or(1.0, |by_weight| by_weight[&anyone.weight]);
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
    let of_list = Chances::of(entries, &[]);
    let chance = |&share| (share, of_list.at_first_pick(share));
    let chances = Vec::from_iter(of_list.shares.iter().map(chance));
    let line = |(share, chance): &(Share<'_>, f64)| {
        format!("**{}** {}", text::percent(*chance), brief(share.who.name()))
    };
    let common = of_list.extremes().is_none().then_some(chances[0].1);
    let lines: Vec<_> = match common {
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
    let among_winners = among_winners(setup, &of_list).unwrap_or_default();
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
        .map(|(share, chance)| vec![share.who.name().into(), chance.to_string()]);
    card.file_within(
        File::new("odds.csv", list::to_csv(&["name", "chance"], rows)),
        upload_limit,
    )
}

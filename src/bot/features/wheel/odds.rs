//! The Odds button: each entrant's chance in the next spin, and the chance of a repeat.

use super::queue_if_large;
use super::wording::brief;
use crate::bot::kit::Request;
use crate::casino::wheel::WheelId;
use crate::casino::{Result, compute};
use crate::discord::{Audience, Card, File, markdown};
use crate::engine::wheel::{self, Mode};
use crate::input::list;
use crate::record::{Entry, Share, SpinRequest};
use crate::text;
use crate::words::{Words, say};

const MOST_ALIKE_LISTED: usize = 12;

pub async fn show(request: &Request, wheel: WheelId) -> Result<()> {
    request.expect(Audience::Member);
    queue_if_large(request, wheel).await?;
    let (next, entries) = request.casino().next_spin(&request.act, wheel).await?;
    let (words, upload_limit) = (request.words(), request.upload_limit());
    let card = compute(move || view(words, &next, &entries, upload_limit));
    request.whisper(card.await?).await
}

fn view(words: Words, next: &SpinRequest, entries: &[Entry], upload_limit: usize) -> Card {
    let percent = |chance| words.figure(text::percent(chance));
    let first_pick = SpinRequest {
        wanted: 1,
        ..next.clone()
    };
    let (_, of_list) = first_pick.chances(entries);
    let chance = |&share| (share, of_list.at_first_pick(share));
    let chances = Vec::from_iter(of_list.shares.iter().map(chance));
    let Some(&(anyone, first)) = chances.first() else {
        return Card::text(say!(words, wheel_odds_nobody));
    };
    let are_equal = of_list.extremes().is_none();
    let line = |&(share, chance): &(Share<'_>, f64)| {
        format!("**{}** {}", percent(chance), brief(&words.name(share.who)))
    };
    let lines = match are_equal && chances.len() > MOST_ALIKE_LISTED {
        true => vec![say!(
            words,
            wheel_odds_alike,
            count = chances.len(),
            chance = percent(first)
        )],
        false => chances.iter().map(line).collect(),
    };
    let shown = markdown::fit_lines(words, &lines, 1500);
    let among_winners = (are_equal && next.wanted > 1).then(|| {
        let to_win = of_list.to_win(next.wanted, next.mode);
        let chance = percent(to_win.map_or(1.0, |by_weight| by_weight[&anyone.weight]));
        say!(
            words,
            wheel_odds_among,
            chance = chance,
            winners = next.wanted
        )
    });
    let repeats = match next.mode {
        Mode::Repeat => {
            let shares = Vec::from_iter(chances.iter().map(|&(_, chance)| chance));
            let [two, three, five] = [2, 3, 5].map(|it| percent(wheel::repeat_chance(&shares, it)));
            say!(
                words,
                wheel_odds_repeat,
                winners = next.wanted,
                two = two,
                three = three,
                five = five
            )
        }
        Mode::NoRepeat => say!(words, wheel_odds_no_repeat),
        Mode::EveryoneOnce => say!(words, wheel_odds_everyone_once),
    };
    let remarks = Vec::from_iter(among_winners.into_iter().chain([repeats])).join("\n");
    let title = say!(words, wheel_odds_title, winners = next.wanted);
    let card = Card::titled(title).body(format!("{shown}\n\n{remarks}"));
    if shown == lines.join("\n") {
        return card;
    }
    let row =
        |(share, chance): &(Share<'_>, f64)| vec![share.who.name().into(), chance.to_string()];
    let file = list::to_csv(&["name", "chance"], chances.iter().map(row));
    card.file_within(words, File::new("odds.csv", file), upload_limit)
}

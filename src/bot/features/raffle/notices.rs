//! The messages that follow a raffle's post: changes, the frozen list and the winners.

use super::post;
use crate::bot::kit::{changes, proof};
use crate::casino::raffle::{Notice, Raffle};
use crate::discord::{Card, markdown};
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::Person;
use crate::record::raffle::{Change, What};
use crate::text;
use crate::words::Words;

pub fn view(raffle: &Raffle, notice: &Notice) -> Card {
    match notice {
        Notice::Changed(change) => changed(raffle, change, String::new()),
        Notice::Amended {
            change,
            hash,
            swaps,
        } => {
            let swap = |&(old, new): &(MemberId, Option<_>)| {
                format!(
                    "{} → {}",
                    markdown::member(old),
                    new.map_or("nobody is left".into(), markdown::member)
                )
            };
            changed(
                raffle,
                change,
                format!(
                    "\n{}\n-# Amendment: `{hash}`",
                    markdown::fit_lines(swaps.iter().map(swap), 2500)
                ),
            )
        }
        Notice::Winners {
            members,
            opens,
            rerolled,
        } => winners(raffle, members, *opens, *rerolled),
    }
}

fn named(person: &Person) -> String {
    person
        .id()
        .map_or_else(|| markdown::escape(person.name()), markdown::member)
}

fn changed(raffle: &Raffle, change: &Change, details: String) -> Card {
    let what = match &change.what {
        What::Edited(_) => "edited the raffle".into(),
        What::EndedEarly => "ended the raffle early".into(),
        What::Cancelled => "cancelled the raffle".into(),
        What::Removed(entrant) => format!("removed {} from the raffle", named(entrant)),
        What::Rerolled(swaps) => format!("rerolled {}", text::count(swaps.len(), "winner")),
        What::PassedOver(swaps) => format!("passed over {}", text::count(swaps.len(), "winner")),
    };
    let edits = if let What::Edited(edits) = &change.what {
        let line = |edit| format!("\n{}", changes::edit_line(Words::english(), edit));
        edits.iter().map(line).collect()
    } else {
        String::new()
    };
    let (who, when) = (
        change.by.as_ref().map_or("I".into(), named),
        markdown::relative(change.time),
    );
    let text = format!(
        "{who} {what} {when}.\nWhy: {}{edits}{details}",
        changes::why(Words::english(), change)
    );
    Card::titled(post::title(raffle)).body(text)
}

fn winners(raffle: &Raffle, members: &[MemberId], opens: bool, rerolled: bool) -> Card {
    let prize = markdown::escape(&raffle.terms.prize);
    let mut mentions = text::list(members.iter().copied().map(markdown::member));
    if let Some(comma) = mentions.rfind(',') {
        mentions.replace_range(comma..=comma, " and");
    }
    let verb = if members.len() == 1 { "wins" } else { "win" };
    let mut text = match () {
        () if members.is_empty() => format!("The raffle of **{prize}** has ended."),
        () if !opens => format!("🎉 Also winning **{prize}**: {mentions}"),
        () if rerolled => format!("🎉 After the reroll, {mentions} {verb} **{prize}**!"),
        () => format!("🎉 {mentions} {verb} **{prize}**!"),
    };
    if let Some(shortfall) = post::shortfall(raffle).filter(|_| opens && !rerolled) {
        text += &format!("\n{shortfall}");
    }
    let unequal = post::unequal(raffle).filter(|_| opens);
    text.extend(unequal.map(|remark| format!("\n{remark}")));
    let record = raffle.stage.record().filter(|_| opens);
    text.extend(record.map(|record| format!("\n{}", proof::record_line(Words::english(), record))));
    Card::text(text)
        .pinging(members.to_vec())
        .buttons(record.map(|record| proof::button(Words::english(), record)))
}

/// The message whose time picks the beacon's round. It is never edited.
pub fn frozen_list(raffle: &Raffle, hash: Digest) -> Card {
    let next = if raffle.terms.beacon {
        "The draw mixes the seed with the first drand round that is due at least 10 seconds after this message."
    } else {
        "The draw uses the seed whose hash was posted at the start."
    };
    let text = format!(
        "**Entries are closed.** The frozen list of {} is attached.\n{next}\n-# List's hash: `{hash}`\n-# Seed's hash: `{}`",
        text::count(raffle.entrants, "entrant"),
        raffle.commitment()
    );
    Card::titled(post::title(raffle)).body(text)
}

//! The messages that follow a raffle's post: its opening, changes and the frozen list.

use std::collections::HashMap;

use super::{post, wording};
use crate::bot::kit::changes;
use crate::casino::raffle::Raffle;
use crate::discord::{BODY, Card, File, markdown};
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::raffle::{Change, Edit, What};
use crate::text;
use crate::words::say;

/// More swaps than this do not fit a notice, so their names are not needed.
pub const MOST_SWAPS_SHOWN: usize = 100;
const ROOM_FOR_SWAPS: usize = 2500;

pub fn opened(raffle: &Raffle) -> Card {
    let words = wording::public(raffle);
    let (prize, ends) = (
        markdown::with_emoji(&raffle.terms.prize),
        markdown::relative(raffle.terms.ends),
    );
    let text = wording::lines([
        Some(say!(words, raffle_has_opened, prize = prize, ends = ends)),
        Some(post::whereabouts(words, raffle)),
    ]);
    let card = Card::text(text).buttons([post::enter_button(words, raffle)]);
    match raffle.extras.ping {
        Some(role) => card.calling(raffle.guild_id, role),
        None => card,
    }
}

pub fn changed(raffle: &Raffle, change: &Change) -> Card {
    let (words, card) = (
        wording::public(raffle),
        Card::titled(wording::title(raffle)),
    );
    let What::Edited(edits) = &change.what else {
        return card.body(heading(raffle, change));
    };
    let lines = edits
        .iter()
        .map(|edit| Some(changes::edit_line(words, edit)));
    let whole = wording::lines([Some(heading(raffle, change))].into_iter().chain(lines));
    if text::width(&whole) <= BODY {
        return card.body(whole);
    }
    let plain =
        |Edit { from, to, .. }: &Edit| say!(words, raffle_edit_in_file, from = from, to = to);
    let file = Vec::from_iter(edits.iter().map(plain)).join("\n\n");
    let body = format!(
        "{}\n{}",
        heading(raffle, change),
        say!(words, raffle_edits_attached)
    );
    card.body(body)
        .file(File::new("changes.txt", file.into_bytes()))
}

pub fn amended(
    raffle: &Raffle,
    (change, hash): (&Change, Digest),
    swaps: &[(MemberId, Option<MemberId>)],
    names: &HashMap<MemberId, String>,
) -> Card {
    let words = wording::public(raffle);
    let name = |member| wording::named(words, member, names.get(&member).map(String::as_str));
    let swap = |&(old, new): &(MemberId, Option<_>)| {
        format!(
            "{} → {}",
            name(old),
            new.map_or_else(|| say!(words, raffle_nobody_left), name)
        )
    };
    Card::titled(wording::title(raffle)).body(wording::lines([
        Some(heading(raffle, change)),
        Some(markdown::fit_lines(
            words,
            swaps.iter().map(swap),
            ROOM_FOR_SWAPS,
        )),
        Some(markdown::small(say!(
            words,
            raffle_amendment,
            hash = hash.to_string()
        ))),
    ]))
}

/// Who did what, when and why.
fn heading(raffle: &Raffle, change: &Change) -> String {
    let words = wording::public(raffle);
    let winners = |swaps: &[_]| say!(words, verify_winners, count = swaps.len());
    let (what, whom) = match &change.what {
        What::Edited(_) => ("edited", String::new()),
        What::EndedEarly => ("ended-early", String::new()),
        What::Cancelled => ("cancelled", String::new()),
        What::Removed(entrant) => ("removed", wording::person(words, entrant)),
        What::Restored(entrant) => ("restored", wording::person(words, entrant)),
        What::Rerolled(swaps) => ("rerolled", winners(swaps)),
        What::PassedOver(swaps) => ("passed-over", winners(swaps)),
    };
    let who = change
        .by
        .as_ref()
        .map_or_else(|| say!(words, raffle_me), |it| wording::person(words, it));
    let (when, why) = (markdown::relative(change.time), changes::why(words, change));
    say!(
        words,
        raffle_change,
        who = who,
        what = what,
        whom = whom,
        when = when,
        why = why
    )
}

/// The message whose time picks the beacon's round. It is never edited.
pub fn frozen_list(raffle: &Raffle, hash: Digest) -> Card {
    let words = wording::public(raffle);
    let closed = say!(
        words,
        raffle_frozen,
        entrants = wording::entrants(words, raffle),
        level = post::level(raffle)
    );
    let hash = markdown::small(say!(words, verify_list_hash, hash = hash.to_string()));
    Card::titled(wording::title(raffle)).body(format!("{closed}\n{hash}"))
}

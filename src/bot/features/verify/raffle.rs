//! What Verify says of a raffle and of its frozen list, and of the reader's own part in them.

use super::draws;
use super::report::{Writer, name};
use crate::bot::kit::changes::{edit_line, why};
use crate::discord::markdown;
use crate::engine::wheel::Mode;
use crate::ids::MemberId;
use crate::record::Person;
use crate::record::raffle::{Cause, Change, FrozenList, Raffle, Replacement, What};
use crate::words::{Words, say};

pub fn list(writer: &mut Writer<'_>, list: &FrozenList, reader: MemberId) {
    let words = writer.words;
    writer.lead(say!(
        words,
        verify_frozen,
        host = name(words, &list.host),
        prize = markdown::with_emoji(&list.terms.prize),
        entrants = say!(words, verify_entrants, count = list.entries.len()),
        when = writer.when()
    ));
    terms_of_the_draw(writer, list);
    let hash = list.commitment.to_string();
    writer
        .hashes
        .push(say!(words, verify_commitment, hash = hash));
    writer.report.standing = match list.entries.iter().find(|it| it.who.id() == Some(reader)) {
        Some(entry) => say!(
            words,
            verify_you_are_listed,
            entries = draws::entries(words, entry.weight)
        ),
        None => not_listed(words, list, reader),
    };
}

pub fn draw(writer: &mut Writer<'_>, raffle: &Raffle, reader: MemberId) -> Result<(), String> {
    let (words, amendments) = (writer.words, &writer.contents.amendments);
    let (list, order, by_rank) = (
        raffle.frozen()?,
        raffle.order()?,
        raffle.places_won(amendments)?,
    );
    let won = Vec::from_iter(by_rank.iter().flatten().copied());
    writer.lead(say!(
        words,
        verify_raffled,
        host = name(words, &list.host),
        prize = markdown::with_emoji(&list.terms.prize),
        entrants = say!(words, verify_entrants, count = list.entries.len()),
        when = writer.when()
    ));
    let later = || amendments.iter().map(|amendment| &amendment.change);
    let at = |place: usize| &list.entries[order[place - 1]].who;
    let changes = later().flat_map(|change| change_lines(words, change, at));
    writer.section(say!(words, verify_after_the_draw), changes);
    let drawn = &order[..won.iter().copied().max().unwrap_or(0)];
    let picks = (drawn, raffle.winners.len(), Mode::NoRepeat);
    draws::winners(writer, &list.chances(), picks, &won);
    let prize = |(prize, place): (&String, &Option<usize>)| {
        let name = place.map_or_else(|| say!(words, verify_nobody_left), |it| name(words, at(it)));
        say!(
            words,
            verify_prize_won,
            name = name,
            prize = markdown::with_emoji(prize)
        )
    };
    let prizes = list.terms.prizes.iter().flatten().zip(&by_rank);
    writer.section(say!(words, verify_prizes), prizes.map(prize));
    if later().any(|it| it.cause() == Some(Cause::Unclaimed)) {
        writer.lead(say!(words, verify_claims_unchecked));
    }

    writer.seed(raffle.seed, true);
    let list_hash = say!(words, verify_list_hash, hash = raffle.list.hash.to_string());
    let latest = amendments.last().map(|it| it.hash.to_string());
    let latest = latest.map(|hash| say!(words, verify_amendment, hash = hash));
    writer.hashes.extend([list_hash].into_iter().chain(latest));
    let posted = raffle.posting.zip(writer.contents.record.server);
    let posted = posted.map(|(it, server)| say!(words, verify_list_posted, url = it.link(server)));
    writer.hashes.extend(posted);
    terms_of_the_draw(writer, list);
    match raffle.beacon.as_ref().zip(raffle.posting) {
        Some((beacon, posting)) => writer.beacon(beacon, posting, raffle.delay()),
        None => writer.lead(say!(words, verify_level_commitment)),
    }

    let own = (1..=order.len()).find(|&place| at(place).id() == Some(reader));
    let replaces = |it: &&Change| it.what.replacements().iter().any(|it| Some(it.old) == own);
    writer.report.standing = match (own, later().find(replaces)) {
        (None, _) => not_listed(words, list, reader),
        (_, Some(change)) => {
            let (who, when, why) = circumstances(words, change);
            say!(
                words,
                verify_you_were_replaced,
                who = who,
                when = when,
                why = why
            )
        }
        (Some(place), None) => {
            let entries = draws::entries(words, list.entries[order[place - 1]].weight);
            let standing = say!(
                words,
                verify_you_were_in,
                entries = entries,
                place = place,
                places = order.len()
            );
            match won.contains(&place) {
                true => say!(words, verify_you_won, standing = standing),
                false => standing,
            }
        }
    };
    Ok(())
}

/// The chances, the changes and the number, which a draw shares with its list.
fn terms_of_the_draw(writer: &mut Writer<'_>, list: &FrozenList) {
    let (words, chances) = (writer.words, list.chances());
    draws::fairness(writer, &chances, list.terms.winners);
    if chances.extremes().is_some() {
        writer.lead(say!(words, verify_bonus_unchecked));
    }
    let (before, after) = (list.changes.len(), writer.contents.amendments.len());
    if before + after > 0 {
        writer.lead(say!(words, verify_changed, before = before, after = after));
    }
    let changes = list.changes.iter();
    let changes = changes.flat_map(|change| change_lines(words, change, |_| &list.host));
    writer.section(say!(words, verify_before_the_close), changes);
    draws::shares(writer, &chances);
    writer.number(Some(&list.host));
}

fn not_listed(words: Words, list: &FrozenList, reader: MemberId) -> String {
    let mut removals = list.removals().into_iter();
    match removals.find(|(who, _)| who.id() == Some(reader)) {
        Some((_, change)) => {
            let (who, when, why) = circumstances(words, change);
            say!(
                words,
                verify_you_were_removed,
                who = who,
                when = when,
                why = why
            )
        }
        None => say!(words, verify_you_were_not_in),
    }
}

/// Who made it, when and why.
fn circumstances(words: Words, change: &Change) -> (String, String, String) {
    let who = change
        .by
        .as_ref()
        .map_or_else(|| say!(words, verify_me), |it| name(words, it));
    (who, markdown::date(change.time), why(words, change))
}

/// `at` gives the entrant at a place in the draw's order.
fn change_lines<'a>(
    words: Words,
    change: &Change,
    at: impl Fn(usize) -> &'a Person,
) -> Vec<String> {
    let (who, when, why) = circumstances(words, change);
    let replacement = |swap: &Replacement| {
        let new = swap
            .new
            .map_or_else(|| say!(words, verify_nobody_left), |it| name(words, at(it)));
        say!(
            words,
            verify_replacement,
            old = name(words, at(swap.old)),
            new = new
        )
    };
    let mut details = Vec::from_iter(change.what.replacements().iter().map(replacement));
    let what = match &change.what {
        What::Removed(entrant) => {
            let name = name(words, entrant);
            return vec![say!(
                words,
                verify_removal,
                who = who,
                name = name,
                when = when,
                why = why
            )];
        }
        What::Restored(entrant) => {
            let name = name(words, entrant);
            return vec![say!(
                words,
                verify_restoration,
                who = who,
                name = name,
                when = when,
                why = why
            )];
        }
        What::Edited(edits) => {
            details.extend(edits.iter().map(|edit| edit_line(words, edit)));
            "edited"
        }
        What::EndedEarly => "ended-early",
        What::Cancelled => "cancelled",
        What::Rerolled(_) => "rerolled",
        What::PassedOver(_) => "passed-over",
    };
    let heading = say!(
        words,
        verify_change,
        who = who,
        what = what,
        when = when,
        why = why
    );
    [heading].into_iter().chain(details).collect()
}

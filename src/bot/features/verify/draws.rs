//! What Verify says of a spin, of teams and of a seal, and of chances in any draw.

use super::report::{Writer, name};
use crate::bot::kit::proof;
use crate::discord::markdown;
use crate::engine::wheel::Mode;
use crate::record::{
    Among, Chances, Inputs, Person, Seal, Share, Spin, SpinRequest, Teams, Winner,
};
use crate::text;
use crate::words::{Words, say};

/// With the longest names, these still leave the first page room for the rest.
const WINNERS_IN_THE_LEAD: usize = 3;
/// More entrants of one weight are counted, and named only in the file and on the page.
const MOST_ALIKE_NAMED: usize = 20;
const LONGEST_LINE: usize = 400;

pub fn spin(writer: &mut Writer<'_>, spin: &Spin) {
    let (words, request, (sure, chances)) = (writer.words, &spin.request, spin.chances());
    title(writer, request.title.as_deref());
    writer.lead(say!(
        words,
        verify_spun,
        host = writer.host(request.host.as_ref()),
        winners = say!(words, verify_winners, count = spin.winners.len()),
        names = say!(words, verify_names, count = sure + chances.shares.len()),
        when = writer.when()
    ));
    source(writer, request);
    if chances.resting() > 0 {
        writer.lead(say!(words, verify_resting, count = chances.resting()));
    }
    let (owed, by_chance) = spin.winners.split_at(sure.min(spin.winners.len()));
    if request.owed.is_some() {
        writer.lead(say!(words, verify_owed));
        writer.section(
            say!(words, verify_called_first),
            in_lines(words, owed.iter().map(|it| &it.who).collect()),
        );
    }
    if !by_chance.is_empty() {
        let drawn = Vec::from_iter(by_chance.iter().map(|winner| winner.entry - 1));
        let all = Vec::from_iter(1..=drawn.len());
        winners(writer, &chances, (&drawn, drawn.len(), request.mode), &all);
    }
    if request.last_standing == Some(true) {
        writer.lead(say!(words, verify_last_standing));
    }
    let prize = |(prize, winner): (&String, &Winner)| {
        say!(
            words,
            spin_prize,
            winner = name(words, &winner.who),
            prize = markdown::escape(prize)
        )
    };
    let prizes = request
        .prizes
        .iter()
        .flatten()
        .zip(&spin.winners)
        .map(prize);
    writer.section(say!(words, verify_prizes), prizes);
    fairness(writer, &chances, request.wanted);
    shares(writer, &chances);
    writer.seed(spin.seed, false);
    writer.number(request.host.as_ref());
    writer.level(say!(words, verify_level_record));
}

pub fn teams(writer: &mut Writer<'_>, teams: &Teams) {
    let (words, host) = (writer.words, teams.request.host.as_ref());
    title(writer, teams.request.title.as_deref());
    writer.lead(say!(
        words,
        verify_split,
        host = writer.host(host),
        names = say!(words, verify_names, count = teams.people.len()),
        count = teams.teams.len(),
        when = writer.when()
    ));
    for (number, roster) in (1_usize..).zip(teams.rosters()) {
        writer.section(
            say!(words, verify_team, number = number),
            in_lines(words, roster),
        );
    }
    writer.seed(teams.seed, false);
    writer.number(host);
    writer.level(say!(words, verify_level_record));
}

pub fn seal(writer: &mut Writer<'_>, seal: &Seal) {
    let words = writer.words;
    writer.lead(say!(words, verify_sealed, when = writer.when()));
    match &seal.inputs {
        Inputs::Spin(spin) => {
            let (_, chances) = spin.request.chances(&spin.entries);
            source(writer, &spin.request);
            fairness(writer, &chances, spin.request.wanted);
            shares(writer, &chances);
            writer.number(spin.request.host.as_ref());
        }
        Inputs::Teams(teams) => writer.number(teams.request.host.as_ref()),
        Inputs::Uno(deal) => {
            let hash = deal.commitment.to_string();
            writer
                .hashes
                .push(say!(words, verify_commitment, hash = hash));
        }
    }
}

fn title(writer: &mut Writer<'_>, title: Option<&str>) {
    if let Some(title) = title.map(markdown::escape) {
        writer.lead(say!(writer.words, verify_titled, title = title));
    }
}

fn source(writer: &mut Writer<'_>, request: &SpinRequest) {
    let Some((source, server)) = request.source.as_ref().zip(writer.contents.record.server) else {
        return;
    };
    let (among, what) = match &source.among {
        Among::AnyReaction => ("any-reaction", ""),
        Among::Reaction(emoji) => ("reaction", &**emoji),
        Among::Vote(answer) => ("vote", &**answer),
        Among::Mentions => ("mentions", ""),
        Among::Lines => ("lines", ""),
        Among::File(name) => ("file", &**name),
    };
    let (what, url) = (markdown::escape(what), source.message.link(server));
    writer.lead(say!(
        writer.words,
        verify_source,
        among = among,
        what = what,
        url = url
    ));
}

/// Names whoever was drawn at each of `picks`, with their chance. `drawn` are places in the list,
/// of which the first `prizes` won outright.
pub fn winners(
    writer: &mut Writer<'_>,
    chances: &Chances<'_>,
    (drawn, prizes, mode): (&[usize], usize, Mode),
    picks: &[usize],
) {
    let (words, at_picks) = (writer.words, chances.at_picks(drawn, mode));
    let to_win = chances.to_win(prizes, mode).unwrap_or_default();
    let line = |&pick: &usize| {
        let (who, at_pick) = at_picks[pick - 1];
        let to_win = to_win.get(&who.weight).copied().filter(|_| pick <= prizes);
        let (name, chance) = (
            name(words, who.who),
            words.figure(text::percent(to_win.unwrap_or(at_pick))),
        );
        match to_win {
            Some(_) => say!(words, verify_won, name = name, chance = chance),
            None => say!(
                words,
                verify_won_a_pick,
                name = name,
                chance = chance,
                pick = pick
            ),
        }
    };
    let (first, others) = picks.split_at(picks.len().min(WINNERS_IN_THE_LEAD));
    writer.report.lead.extend(first.iter().map(line));
    if picks.is_empty() {
        writer.lead(say!(words, verify_no_winner));
    }
    if !others.is_empty() {
        writer.lead(say!(words, verify_more_winners, count = others.len()));
        writer.section(say!(words, verify_other_winners), others.iter().map(line));
    }
}

/// Whether the chances were equal.
pub fn fairness(writer: &mut Writer<'_>, chances: &Chances<'_>, picks: usize) {
    let equal = (chances.shares.len() > 1).then(|| say!(writer.words, verify_equal));
    let line = proof::unequal_line(writer.words, chances, picks).or(equal);
    writer.report.lead.extend(line);
}

/// Lists the chances if they were unequal, the best first.
pub fn shares(writer: &mut Writer<'_>, chances: &Chances<'_>) {
    if chances.extremes().is_none() {
        return;
    }
    let words = writer.words;
    let lines = |alike: &[Share<'_>]| {
        let entries = entries(words, alike[0].entries());
        let chance = words.figure(text::percent(chances.at_first_pick(alike[0])));
        let (entries, chance) = (&*entries, &*chance);
        let named = |it: &Share<'_>| {
            say!(
                words,
                verify_share,
                name = name(words, it.who),
                entries = entries,
                chance = chance
            )
        };
        match alike.len() {
            ..=MOST_ALIKE_NAMED => alike.iter().map(named).collect(),
            count => vec![say!(
                words,
                verify_shares,
                count = count,
                entries = entries,
                chance = chance
            )],
        }
    };
    let groups = chances.shares.chunk_by(|a, b| a.weight == b.weight);
    writer.section(say!(words, verify_chances), groups.flat_map(lines));
}

/// A weight, which can have decimals, as so many entries.
pub fn entries(words: Words, weight: impl ToString) -> String {
    match weight.to_string().parse::<i64>() {
        Ok(whole) => say!(words, verify_entries, count = whole),
        Err(_) => say!(
            words,
            verify_entries,
            count = words.figure(weight.to_string())
        ),
    }
}

/// Names are set apart by dots, because a name may hold a comma.
fn in_lines(words: Words, people: Vec<&Person>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for name in people.into_iter().map(|it| name(words, it)) {
        match lines.last_mut() {
            Some(line) if line.len() + name.len() < LONGEST_LINE => *line += &format!(" · {name}"),
            _ => lines.push(name),
        }
    }
    lines
}

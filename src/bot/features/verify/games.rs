//! What Verify says of a round of mines or of Uno.

use super::report::{Writer, name};
use crate::discord::markdown;
use crate::engine::mines::{Cell, Move, Outcome};
use crate::record::uno::{Sitter, Uno};
use crate::record::{self, Mines};
use crate::words::{Words, say};

pub fn mines(writer: &mut Writer<'_>, round: &Mines) {
    let words = writer.words;
    let ending = match round.outcome {
        Outcome::Hit(_) => "hit",
        Outcome::GaveUp => "gave-up",
        Outcome::Collected | Outcome::SelfCollected => "collected",
    };
    writer.lead(say!(
        words,
        verify_mined,
        player = name(words, &round.player),
        bet = round.bet,
        hazards = round.layout.len(),
        when = writer.when(),
        ending = ending,
        paid = round.paid
    ));
    let opened = Vec::from_iter(round.moves.iter().filter_map(|step| match step {
        Move::Open(cell) => Some(*cell),
        Move::Collect | Move::GiveUp => None,
    }));
    let face = |cell: Cell| match (round.layout.contains(&cell), opened.contains(&cell)) {
        (true, true) => '💥',
        (true, false) => '💣',
        (false, true) => '💎',
        (false, false) => '⬜',
    };
    let faces = Vec::from_iter(Cell::all().map(face));
    (writer.report.lead).extend(faces.chunks(4).map(String::from_iter));
    if !opened.is_empty() {
        writer.lead(say!(words, verify_cells, cells = words.list(&opened)));
    }
    let [before, after] = [round.fraction_before, round.fraction_after].map(|it| words.figure(it));
    if before != after {
        writer.lead(say!(words, verify_fraction, before = before, after = after));
    }
    writer.seed(round.seed, true);
    writer.level(say!(words, verify_level_commitment));
}

pub fn uno(writer: &mut Writer<'_>, round: &Uno) -> Result<(), String> {
    let (words, inputs, earlier) = (writer.words, &round.inputs, &writer.contents.earlier);
    writer.lead(say!(
        words,
        verify_dealt,
        players = words.list(inputs.seats.iter().map(|it| sitter(words, it))),
        round = inputs.number,
        when = writer.when(),
        rules = words.rule_names(inputs.setup.rules)
    ));
    writer.lead(result(words, round));
    writer.lead(say!(words, verify_replayed, moves = round.moves.len()));
    if let Some(terms) = &inputs.in_match {
        let scores = record::scores(earlier.iter().map(|(_, it)| it).chain([round]))?;
        let line = |(who, points): (_, u64)| {
            say!(
                words,
                verify_score,
                name = sitter(words, who),
                points = points
            )
        };
        let heading = say!(words, verify_scores, target = terms.target);
        writer.section(heading, scores.into_iter().map(line));
    }
    let line = |(_, it): &(_, Uno)| {
        say!(
            words,
            verify_round,
            round = it.inputs.number,
            result = result(words, it)
        )
    };
    writer.section(say!(words, verify_rounds), earlier.iter().map(line));
    writer.seed(round.seed, true);
    writer.level(say!(words, verify_level_commitment));
    Ok(())
}

fn sitter(words: Words, sitter: &Sitter) -> String {
    match sitter {
        Sitter::Member(person) => name(words, person),
        Sitter::Computer(name) => say!(words, verify_computer, name = markdown::escape(name)),
    }
}

fn result(words: Words, round: &Uno) -> String {
    let Some(result) = &round.result else {
        return say!(words, verify_broken_off);
    };
    let winners = result.winners.iter();
    let names = words.list(winners.map(|seat| sitter(words, &round.inputs.seats[seat.index()])));
    say!(
        words,
        verify_round_won,
        names = names,
        points = result.points
    )
}

//! `croupier uno review`.

use std::path::Path;

use super::report::Reporting;
use crate::answers::{self, ReviewOf};
use crate::app::{Failure, check};
use crate::lab::Review;
use crate::record::uno::Uno;
use crate::record::{Game, Inputs};
use crate::text;

pub fn run(path: &Path, number: Option<u32>, reporting: &Reporting) -> Result<(), Failure> {
    let round = read(path, number)?;
    let replay = answers::replay(&round).ok_or(Failure::fault("the round does not replay"))?;
    let files = reporting.open_files(Some(path))?;
    let work = |threads, control: &_| Review::of(&replay, threads, control);
    let review = reporting.compute(Review::work(&replay), work)?;
    let review = review.ok_or(Failure::fault("the review was stopped"))?;
    let told = ReviewOf {
        round: &round,
        replay: &replay,
        review: &review,
        reader: None,
        subjects: replay.dealt.table().seated.iter().collect(),
        escape: text::printable,
    };
    reporting.print(&told, &review, "")?;
    files.save(&told, &review.csv())
}

/// The round with this `number`, or else the last, from a file that verifies.
fn read(path: &Path, number: Option<u32>) -> Result<Uno, Failure> {
    let (verdict, contents) = check::examine(path)?;
    let refused = |cause: &str| Failure::input(format!("{}: {cause}", path.display()));
    let Some(contents) = contents.filter(|_| verdict.is_valid()) else {
        // The first is often just that the hash is wrong, and the next says why.
        let problems = Vec::from_iter(verdict.problems().iter().take(2).cloned()).join("; ");
        return Err(Failure::fault(format!(
            "the record does not verify: {problems}"
        )));
    };
    let last = match contents.record.game {
        Game::Uno(round) => round,
        Game::Seal(seal) if matches!(seal.inputs, Inputs::Uno(_)) => {
            return Err(refused(
                "this seals a deal, and has no seed yet; review the record of the finished round",
            ));
        }
        other => {
            return Err(refused(&format!(
                "this is a record of another game ({}), not of Uno",
                other.kind()
            )));
        }
    };
    let number = number.unwrap_or(last.inputs.number);
    let mut rounds = Vec::from_iter(contents.earlier.into_iter().map(|(_, it)| it).chain([last]));
    match rounds.iter().position(|it| it.inputs.number == number) {
        Some(at) => Ok(rounds.swap_remove(at)),
        None => {
            let held = text::list(rounds.iter().map(|it| it.inputs.number));
            Err(refused(&format!("it has no round {number}, only {held}")))
        }
    }
}

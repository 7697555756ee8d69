//! `croupier verify` and `croupier audit`.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use serde::Serialize;
use serde_json::json;

use super::database::Database;
use super::{Environment, Failure, print, print_json};
use crate::engine::fair::Digest;
use crate::record::{self, Contents, Verdict};
use crate::text;

fn indented(lines: &[String]) -> impl Display {
    fmt::from_fn(move |f| lines.iter().try_for_each(|line| write!(f, "\n  {line}")))
}

/// `path`, or standard input for `-`.
fn open(path: &Path) -> io::Result<impl Read> {
    let file: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path)?),
    };
    let mut file = BufReader::new(file);
    // A folder opens, and fails only when it is read.
    file.fill_buf()?;
    Ok(file)
}

pub fn examine(path: &Path) -> Result<(Verdict, Option<Contents>), Failure> {
    let file = open(path)
        .map_err(|cause| Failure::input(format!("cannot read {}: {cause}", path.display())))?;
    record::examine(file).map_err(|cause| Failure::input(format!("{}: {cause}", path.display())))
}

pub fn verify(path: &Path, as_json: bool) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Report<'a> {
        facts: &'a [String],
        hash: Digest,
        problems: &'a [String],
        valid: bool,
        warnings: &'a [String],
    }

    let (verdict, _) = examine(path)?;
    let (valid, hash) = (verdict.is_valid(), verdict.hash());
    let (facts, problems) = (verdict.facts(), verdict.problems());
    let warnings = verdict.warnings();
    if as_json {
        print_json(&Report {
            facts,
            hash,
            problems,
            valid,
            warnings,
        })?;
    } else if valid {
        let warned = warnings.iter().map(|it| format!("\nWarning: {it}."));
        print(format_args!(
            "Valid.{}{}\nCompare this hash with the posted one:\n  {hash}",
            indented(facts),
            String::from_iter(warned)
        ))?;
    } else {
        print(format_args!(
            "NOT valid.{}\nThe file's contents hash to:\n  {hash}",
            indented(problems)
        ))?;
    }
    valid
        .then_some(())
        .ok_or_else(|| Failure::fault("the record does not verify"))
}

pub async fn audit(env: Environment, playground: bool, as_json: bool) -> Result<(), Failure> {
    let database = Database::attach(&env, playground).await?;
    let report = database.casino().audit().await;
    database.close().await;
    let report = report.map_err(|cause| {
        Failure::fault(format!(
            "cannot audit: {cause}; has this version of the bot run on that database yet?"
        ))
    })?;
    if as_json {
        print(json!(report))?;
    } else {
        let checked = [
            text::count(report.accounts, "account"),
            text::count(report.ledger_entries, "ledger entry"),
            text::count(report.records, "record"),
        ];
        let finding = if report.ok {
            "Everything adds up."
        } else {
            "These do not add up:"
        };
        print(format!(
            "Checked {}. {finding}{}",
            text::list(checked),
            indented(&report.problems)
        ))?;
    }
    report
        .ok
        .then_some(())
        .ok_or_else(|| Failure::fault("the audit failed"))
}

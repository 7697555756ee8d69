//! `croupier verify` and `croupier audit`.

use std::path::Path;

use serde_json::json;

use super::database::Database;
use super::{Environment, Failure, print, read_file};
use crate::{record, text};

fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\n  {line}")).collect()
}

pub fn verify(path: &Path, as_json: bool) -> Result<(), Failure> {
    let verdict = record::verify(&read_file(path, record::LARGEST_FILE)?)
        .map_err(|cause| Failure::input(format!("{}: {cause}", path.display())))?;
    let (valid, hash) = (verdict.is_valid(), verdict.hash());
    if as_json {
        print(
            json!({"valid": valid, "hash": hash, "facts": verdict.facts(), "problems": verdict.problems()}),
        )?;
    } else if valid {
        print(format!(
            "Valid.{}\nCompare this hash with the posted one:\n  {hash}",
            indented(verdict.facts())
        ))?;
    } else {
        print(format!(
            "NOT valid.{}\nThe file's contents hash to:\n  {hash}",
            indented(verdict.problems())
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

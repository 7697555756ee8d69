//! What each part of the casino tells the audit, a member's export and their erasure.

use futures_util::future::BoxFuture;
use sqlx::PgConnection;

use super::ledger::Reason;
use super::{Act, Result};

/// No field has a default, so that none can be forgotten.
pub struct Bookkeeping {
    /// Queries that give one line for each thing that is wrong. `pg_temp.as_json` reads a file.
    pub checks: &'static [&'static str],
    /// The reasons whose coins those checks account for. The audit reports any other.
    pub reasons: &'static [Reason],
    /// A query for the server, the account and the amount of each stake that is in play.
    pub stakes: Option<&'static str>,
    /// Tables whose column `record` holds the hash of a record that must exist.
    pub tables_citing_records: &'static [&'static str],
    /// Keys of the export, each with its value in SQL. `$1` is the server, `$2` the member, and
    /// the table `account` holds their account.
    pub export: &'static [(&'static str, &'static str)],
    pub erasure: Erasure,
}

/// Taking a member out. Each field is done for all parts before the next, in one transaction.
pub struct Erasure {
    /// Takes the locks that come first, and refuses while the member is in the midst of something.
    pub prepare: Option<Routine>,
    /// Each takes the server and the member.
    pub statements: &'static [&'static str],
    /// Whatever a statement cannot do.
    pub rewrite: Option<Routine>,
    /// The tables and columns whose JSON can name a member. Each table has an `id`.
    pub documents: &'static [(&'static str, &'static str)],
}

pub type Routine = for<'a> fn(&'a mut PgConnection, &'a Act) -> BoxFuture<'a, Result<()>>;

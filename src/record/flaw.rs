//! The kinds of problem that a record can have, for those who word them in another language.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    UnknownFormat,
    /// It, or a list, seal or amendment in it, does not have its stated hash.
    Hash,
    /// A part is missing, misspelled or out of place.
    Form,
    /// Its terms, its moves or what came of them are not what its game allows.
    Rules,
    Seed,
    Beacon,
    Outcome,
    Payout,
    /// Its tie to the draws, rounds or amendments before it.
    Chain,
}

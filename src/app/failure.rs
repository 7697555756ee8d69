//! Why the program exits unsuccessfully, in one line.

use std::fmt::Display;
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The arguments, the environment or a file cannot be used.
    #[error("{0}")]
    Input(String),
    /// A check failed, or something broke.
    #[error("{0}")]
    Fault(String),
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(crate::text::printable(&cause.to_string()))
    }

    pub fn fault(cause: impl Display) -> Self {
        Self::Fault(crate::text::printable(&cause.to_string()))
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Fault(_) => ExitCode::from(1),
            Self::Input(_) => ExitCode::from(2),
        }
    }
}

impl From<crate::db::Error> for Failure {
    fn from(cause: crate::db::Error) -> Self {
        Self::fault(cause)
    }
}

//! Words that several features share.

pub mod uno;

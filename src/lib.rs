//! Games of chance that anyone can check.

pub mod engine;

#[doc(hidden)]
pub mod db;
#[doc(hidden)]
pub mod lab;
#[cfg(feature = "playground")]
#[doc(hidden)]
pub mod playground;

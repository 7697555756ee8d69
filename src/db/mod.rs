//! Postgres: the pool, the migrations, and a server of our own for those who have none.

mod error;
mod local;
mod pool;

pub use error::Error;
pub use local::{Local, default_data_dir};
pub use pool::{connect, migrate, parse_url};

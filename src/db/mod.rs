//! Postgres: the pool, the migrations, and a server of our own for those who have none.

mod backup;
mod error;
mod local;
mod pool;

pub use backup::{BackupError, backup, restore, tables};
pub use error::Error;
pub use local::{Local, default_data_dir};
pub use pool::{connect, migrate, parse_url};

//! Drawing pictures off the async threads, a few at a time.

use tokio::sync::Semaphore;

use crate::casino::{Error, Result, compute};

/// Time for a phone to load an animation, before its own time starts.
pub const LOADING: std::time::Duration = std::time::Duration::from_millis(1200);

/// Bounds the memory and the cores that pictures take. Studies have a pool of their own.
static EASELS: Semaphore = Semaphore::const_new(2);

pub async fn paint<T: Send + 'static>(picture: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let easel = EASELS.acquire().await.map_err(Error::fault)?;
    compute(move || (picture(), drop(easel)).0).await
}

//! Long computation, on threads that give way to everything else.

use std::sync::Arc;
use std::thread;

use tokio::sync::oneshot;

use crate::casino::{Error, Result};
use crate::lab::Control;

/// Stops its work when it is dropped.
#[derive(Default)]
pub struct Background(pub Arc<Control>);

impl Background {
    /// Gives `work` its share of the cores, where `at_once` such works may run.
    pub async fn run<T: Send + 'static>(
        &self,
        at_once: usize,
        work: impl FnOnce(usize, &Control) -> T + Send + 'static,
    ) -> Result<T> {
        let (control, (done, result)) = (self.0.clone(), oneshot::channel());
        let threads = thread::available_parallelism()
            .map_or(1, usize::from)
            .div_ceil(at_once);
        let work = move || {
            yield_to_everything();
            done.send(work(threads, &control)).ok();
        };
        thread::Builder::new()
            .name("study".into())
            .spawn(work)
            .map_err(Error::fault)?;
        result.await.map_err(|_| Error::fault("a study panicked"))
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Lowers this thread's priority, and that of the threads that it starts. Only Linux keeps a
/// priority for each thread; elsewhere the same call would slow the whole bot.
fn yield_to_everything() {
    #[cfg(target_os = "linux")]
    if let Err(cause) = rustix::process::setpriority_process(None, 19) {
        tracing::debug!(%cause, "a study runs at the ordinary priority");
    }
}

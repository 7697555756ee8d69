//! Fetching a file that a member has attached.

use poise::serenity_prelude::Attachment;

use super::{Request, queues};
use crate::casino::{Error, Result};
use crate::words::say;

impl Request {
    /// Refuses a file of more than `limit` bytes, which is a whole number of MiB.
    pub async fn download(&self, file: &Attachment, limit: usize) -> Result<Vec<u8>> {
        let (words, name) = (self.words(), &file.filename);
        let too_large = || {
            Error::input(say!(
                words,
                sources_large_file,
                name = name,
                most = limit >> 20
            ))
        };
        if file.size as usize > limit {
            return Err(too_large());
        }
        self.queue_if(file.size as usize > queues::SMALL_BYTES)
            .await?;
        let content = self.rest().download(&file.url, limit).await;
        let content = content.map_err(|failure| {
            tracing::warn!(%failure, "could not download a file");
            Error::input(say!(words, sources_no_download, name = name))
        })?;
        content.ok_or_else(too_large)
    }
}

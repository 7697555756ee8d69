//! How the worker shows a stored draw, of a wheel or of teams.

use jiff::Timestamp;

use crate::bot::delivery::Once;
use crate::bot::discord::Failure;
use crate::bot::view::View;
use crate::bot::worker::Errand;
use crate::casino::Result;
use crate::casino::jobs::Spot;
use crate::engine::fair::Digest;
use crate::ids::MessageId;

/// After this many runs the worker leaves out the files, in case they are what fails.
pub const ATTEMPTS_WITH_FILES: u32 = 2;
/// After this many, it leaves the result to `/wheel history`.
const MOST_ATTEMPTS: u32 = 16;
/// The worker is not told a server's limit. Every server takes this much beside a picture.
pub const LARGEST_UPLOAD: usize = 8 << 20;

/// Edits the message at `spot` to `view`, or posts it if the message is gone or never came.
/// None once that is given up.
pub async fn deliver(
    errand: &Errand<'_>,
    spot: &Spot,
    view: &View,
    record: Digest,
    since: Timestamp,
) -> Result<Option<MessageId>> {
    let mark = &record.to_string();
    match edit_or_post(errand, spot, view, Once { mark, since }).await {
        Err(failure) if failure.is_gone() || errand.attempt >= MOST_ATTEMPTS => {
            tracing::warn!(%failure, "a draw's result cannot be posted, and stays in the history");
            Ok(None)
        }
        delivered => Ok(Some(delivered?)),
    }
}

async fn edit_or_post(
    errand: &Errand<'_>,
    spot: &Spot,
    view: &View,
    once: Once<'_>,
) -> Result<MessageId, Failure> {
    if let Some(message) = errand.edit_in_public(spot, view).await? {
        return Ok(message);
    }
    // It may have been posted by a handler that died before it could say where.
    if spot.message.is_none()
        && let Ok(found @ Some(_)) = errand.find(spot.channel, &once).await
        && let Some(message) = errand.edit(&Spot::new(spot.channel, found), view).await?
    {
        return Ok(message);
    }
    errand.post(spot.channel, view, once).await
}

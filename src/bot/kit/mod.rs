//! What every feature needs, once. Nothing here knows which features there are.

mod access;
pub mod changes;
pub mod clicks;
mod clock;
pub mod confirm;
pub mod double_taps;
mod drand;
pub mod emojis;
pub mod forms;
pub mod guide;
pub mod job;
mod ongoing;
pub mod options;
mod outages;
pub mod outbox;
pub mod pager;
pub mod prizes;
pub mod proof;
pub mod queues;
pub mod ranking;
mod ration;
pub mod refill;
pub mod refusals;
mod request;
pub mod review;
pub mod sealing;
mod servers;
mod uploads;
pub mod wheel_picture;

use std::sync::OnceLock;

use tokio::sync::Notify;

pub use self::clock::Clock;
use self::double_taps::Presses;
pub use self::drand::Drand;
use self::guide::Guide;
pub use self::guide::Topic;
pub use self::job::JobRun;
pub use self::ongoing::{Ongoing, Ticket};
pub use self::outages::Outages;
use self::queues::Queues;
use self::ration::Ration;
pub use self::request::{DEFER_AFTER, Request};
use self::servers::Servers;
use crate::casino::{Casino, Error};
use crate::discord::gateway::Gateway;
use crate::discord::members::Voices;
use crate::discord::{Failure, Rest};
use crate::ids::{GuildId, MemberId, Shards};

/// poise's data is the request, so a command gets all that the gate prepared from `ctx.data()`.
pub type Context<'a> = poise::Context<'a, Request, Error>;
pub type Command = poise::Command<Request, Error>;

/// In a command's `custom_data`: the id in the catalog of the command that it is another name for.
pub struct DescribedAs(pub &'static str);

/// What every handler shares.
pub struct Bot {
    pub casino: Casino,
    pub rest: Rest,
    pub clock: Clock,
    pub drand: Drand,
    pub beacon_by_default: bool,
    /// Where the page that checks a record is hosted.
    pub verify_url: Option<String>,
    pub guide: Guide,
    pub presses: Presses,
    pub queues: Queues,
    pub ongoing: Ongoing,
    pub outages: Outages,
    pub ration: Ration,
    pub servers: Servers,
    pub voices: Voices,
    /// Wakes the worker, which would otherwise find a new job up to a second later.
    pub new_job: Notify,
    /// Known from READY on.
    pub user: OnceLock<MemberId>,
    pub application: OnceLock<u64>,
    /// Known once Discord has been asked.
    pub gateway: OnceLock<Gateway>,
}

impl Bot {
    pub fn shards(&self) -> Shards {
        self.gateway.get().map_or(Shards::all(1), |it| it.shards)
    }

    pub fn own_id(&self) -> MemberId {
        self.user.get().copied().unwrap_or(MemberId::NOBODY)
    }

    pub fn application(&self) -> u64 {
        self.application.get().copied().unwrap_or_default()
    }

    /// Asks the gateway for a sign of life, so that a dead line counts as an outage before it has
    /// cost anyone a turn.
    pub async fn check_line(&self, guild: GuildId) {
        let shard = self.shards().number_of(guild);
        if let Some(gateway) = self.gateway.get()
            && !gateway.is_listening(shard).await
        {
            self.outages.lost_server(guild, self.clock.now());
        }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::fault(failure)
    }
}

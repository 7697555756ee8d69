//! The database that a command works on: the one in `DATABASE_URL`, or a local one.

use sqlx::PgPool;

use super::{Environment, Failure};
use crate::casino::Casino;
use crate::db::{self, Local};

/// The playground's folder, inside the data folder.
pub const PLAYGROUND: &str = "playground";

pub struct Database {
    pool: PgPool,
    local: Option<Local>,
}

impl Database {
    /// The bot's database, not yet migrated. A local one is made if need be, and is ours alone.
    pub async fn as_it_is(env: &Environment) -> Result<Self, Failure> {
        match &env.database_url {
            Some(url) => Self::at(env, url).await,
            None => Self::local(env, Local::start(&env.data_dir()?).await?).await,
        }
    }

    pub fn pool(&self) -> &PgPool {
        &self.pool
    }

    /// The playground's own database, migrated.
    #[cfg(feature = "playground")]
    pub async fn for_playground(env: &Environment) -> Result<Self, Failure> {
        let database = Self::local(
            env,
            Local::start_within(&env.data_dir()?, PLAYGROUND).await?,
        )
        .await?;
        db::migrate(&database.pool).await?;
        Ok(database)
    }

    /// The bot's or the playground's database as it is, whether or not they are running.
    pub async fn attach(env: &Environment, playground: bool) -> Result<Self, Failure> {
        match &env.database_url {
            _ if playground => {
                Self::local(env, Local::attach(&env.data_dir()?.join(PLAYGROUND)).await?).await
            }
            Some(url) => Self::at(env, url).await,
            None => Self::local(env, Local::attach(&env.data_dir()?).await?).await,
        }
    }

    pub fn casino(&self) -> Casino {
        Casino::new(self.pool.clone())
    }

    pub async fn close(self) {
        tokio::time::timeout(std::time::Duration::from_secs(2), self.pool.close())
            .await
            .ok();
        if let Some(local) = self.local {
            local.stop().await;
        }
    }

    async fn at(env: &Environment, url: &str) -> Result<Self, Failure> {
        let options = db::parse_url(url).map_err(Failure::input)?;
        Ok(Self {
            pool: db::connect(options, env.db_connections).await?,
            local: None,
        })
    }

    async fn local(env: &Environment, local: Local) -> Result<Self, Failure> {
        Ok(Self {
            pool: db::connect(local.options(), env.db_connections).await?,
            local: Some(local),
        })
    }
}

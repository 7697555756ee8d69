//! All that a server's data says about one member, and nothing about anyone else.

use serde_json::Value;
use sqlx::AssertSqlSafe;

use super::parts;
use super::{Act, Casino, Error, Result, compute};

fn query() -> String {
    let keys: String = parts::ALL
        .iter()
        .flat_map(|part| part.export)
        .map(|(key, value)| format!("'{key}', {value}, "))
        .collect();
    format!(
        "WITH account AS (SELECT * FROM accounts WHERE guild_id = $1 AND member_id = $2)
         SELECT json_build_object(
             'server', $1::text,
             'member', $2::text,
             'opted_out_of_betting', EXISTS (SELECT FROM opt_outs WHERE guild_id = $1 AND member_id = $2),
             {keys}
             'records_naming_you', ARRAY(
                 SELECT json_build_object('hash', hash, 'kind', kind, 'time', to_timestamp(made_at / 1000))
                 FROM record_files WHERE guild_id = $1 AND strpos(file, $2::text) > 0 ORDER BY made_at
             )
         )::text"
    )
}

impl Casino {
    /// The acting member's data, as JSON that is laid out to be read.
    pub async fn export(&self, act: &Act) -> Result<String> {
        let mut tx = self.pool.begin().await?;
        // It reads through all of the server's records.
        sqlx::raw_sql("SET LOCAL statement_timeout = '80s'")
            .execute(&mut *tx)
            .await?;
        let compact: String = sqlx::query_scalar(AssertSqlSafe(query()))
            .bind(act.guild)
            .bind(act.member)
            .fetch_one(&mut *tx)
            .await?;
        drop(tx);
        let lay_out = move || serde_json::from_str(&compact).map(|it: Value| format!("{it:#}\n"));
        compute(lay_out).await?.map_err(Error::fault)
    }
}

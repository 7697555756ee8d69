//! All that a server's data says about one member, and nothing about anyone else.

use crate::casino::{Act, Casino, Result};

/// An open round's seed is left out, since it would give the board away.
const EXPORT: &str = "
    WITH account AS (SELECT * FROM accounts WHERE guild_id = $1 AND member_id = $2)
    SELECT json_build_object(
        'server', $1::text,
        'member', $2::text,
        'opted_out_of_betting', EXISTS (SELECT FROM opt_outs WHERE guild_id = $1 AND member_id = $2),
        'coins', (SELECT to_jsonb(account) - 'guild_id' - 'member_id' - 'id' FROM account),
        'ledger', ARRAY(
            SELECT json_build_object('time', to_timestamp(at / 1000), 'reason', reason, 'amount', amount, 'balance', balance, 'record', record)
            FROM ledger WHERE guild_id = $1 AND account_id = (SELECT id FROM account) ORDER BY id
        ),
        'mines_rounds', ARRAY(
            SELECT json_build_object('bet', bet, 'hazards', hazards, 'moves', moves, 'paid', paid, 'record', record)
            FROM mines_rounds WHERE guild_id = $1 AND account_id = (SELECT id FROM account) ORDER BY id
        ),
        'lists_made', ARRAY(SELECT name FROM lists WHERE guild_id = $1 AND maker_id = $2 ORDER BY id),
        'lists_naming_you', ARRAY(SELECT name FROM lists WHERE guild_id = $1 AND strpos(names::text, $2::text) > 0 ORDER BY id),
        'uploads_waiting', ARRAY(SELECT coalesce(file_name, 'typed text') FROM drafts WHERE guild_id = $1 AND member_id = $2),
        'raffles_hosted', ARRAY(SELECT terms FROM raffles WHERE guild_id = $1 AND host ->> 'id' = $2::text ORDER BY id),
        'raffle_entries', ARRAY(
            SELECT json_build_object('prize', terms -> 'prize', 'name', name, 'weight', weight, 'record', record)
            FROM raffle_entries entries JOIN raffles ON (raffles.guild_id, id) = (entries.guild_id, raffle_id)
            WHERE entries.guild_id = $1 AND member_id = $2 ORDER BY id
        ),
        'uno', (SELECT to_jsonb(uno_players) - 'guild_id' - 'member_id' FROM uno_players WHERE guild_id = $1 AND member_id = $2),
        'uno_seats', ARRAY(
            SELECT player FROM uno_tables, jsonb_array_elements(game -> 'players') AS player
            WHERE guild_id = $1 AND player #>> '{who,member}' = $2::text ORDER BY id
        ),
        'records_naming_you', ARRAY(
            SELECT json_build_object('hash', hash, 'kind', kind, 'time', to_timestamp(made_at / 1000))
            FROM record_files WHERE guild_id = $1 AND strpos(file, $2::text) > 0 ORDER BY made_at
        )
    )::text";

impl Casino {
    /// The acting member's data, as JSON.
    pub async fn export(&self, act: &Act) -> Result<String> {
        let mut tx = self.pool.begin().await?;
        // It reads through all of the server's records.
        sqlx::raw_sql("SET LOCAL statement_timeout = '80s'")
            .execute(&mut *tx)
            .await?;
        Ok(sqlx::query_scalar(EXPORT)
            .bind(act.guild)
            .bind(act.member)
            .fetch_one(&mut *tx)
            .await?)
    }
}

-- Any process may run a job, so a raffle ends on time while its own shard is down. The exception is
-- an Uno timer, since only the process that hears a table's clicks knows whether it could hear them.
-- shards is the first, the last and the total.
CREATE FUNCTION is_for_shards(guild_id bigint, intent text, shards bigint[]) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT intent NOT LIKE '{"play_uno"%' OR (guild_id >> 22) % shards[3] BETWEEN shards[1] AND shards[2]
$$;

-- The messages that follow a table: its own, and each private hand.
CREATE TABLE uno_messages (
    guild_id        bigint NOT NULL,
    table_id        bigint NOT NULL,
    -- Negative for a hand that was opened before their ids were kept.
    message_id      bigint NOT NULL,
    -- Null for the table's own message.
    member_id       bigint,
    language        text NOT NULL DEFAULT '',
    -- The latest press that it answered, and that press's token.
    press_id        bigint NOT NULL DEFAULT 0,
    shortcut        jsonb,
    -- A hash of what it shows. Null where that is not known.
    fingerprint     bigint,
    -- Counts its writes, so that a writer can tell that another one crossed its own.
    writes          bigint NOT NULL DEFAULT 0,
    written_at      bigint NOT NULL DEFAULT 0,
    -- A press is being answered in it, so the worker leaves it alone until then.
    answering_until bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, table_id, message_id),
    FOREIGN KEY (guild_id, table_id) REFERENCES uno_tables
);

INSERT INTO uno_messages (guild_id, table_id, message_id, member_id, shortcut)
SELECT guild_id, table_id, -member_id, member_id, shortcut FROM uno_hands;

INSERT INTO uno_messages (guild_id, table_id, message_id)
SELECT guild_id, id, message_id FROM uno_tables WHERE live AND message_id IS NOT NULL;

DROP TABLE uno_hands;

ALTER TABLE uno_tables
    -- Of its public messages.
    ADD language  text NOT NULL DEFAULT '',
    -- The latest turn of which its player was told, and when.
    ADD told_turn bigint NOT NULL DEFAULT 0,
    ADD told_at   bigint NOT NULL DEFAULT 0;

-- Each lane has its own room in a worker: 2 is what a player waits for, 3 is public tables, 1 the rest.
CREATE FUNCTION lane_of(intent text) RETURNS bigint
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN intent LIKE '{"play_uno"%' OR intent LIKE '{"show_hands"%' THEN 2
        WHEN intent LIKE '{"show_table"%' THEN 3
        ELSE 1
    END::bigint
$$;

DROP INDEX jobs_waiting;
CREATE INDEX jobs_waiting ON jobs (lane_of(intent), due_at) WHERE leased_until IS NULL;

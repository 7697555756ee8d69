ALTER TABLE draws
    -- A draw's place in its channel's chain. Older draws have none.
    ADD channel_number integer,
    ADD opening        text,
    -- How many draws its host had made in the hour before.
    ADD host_draws     integer,
    ADD host_name      text,
    -- A raffle has a row here for its number, and keeps all else in its own.
    ADD raffle_id      bigint,
    ALTER record DROP NOT NULL,
    -- How far a sealed draw has come. Until it is drawn, `record` is its seal.
    ADD seal           jsonb,
    -- While its wheel turns, nobody is told its winners.
    ADD secret_until   bigint,
    -- How the names of teams were read, until they have been shown.
    ADD notes          text[] NOT NULL DEFAULT '{}',
    ADD CHECK (num_nulls(channel_number, opening, host_draws) IN (0, 3)),
    ADD CHECK ((record IS NULL) = (raffle_id IS NOT NULL));

CREATE UNIQUE INDEX draws_by_channel ON draws (guild_id, channel_id, channel_number);
CREATE INDEX draws_by_host ON draws (guild_id, host_id, at);
CREATE INDEX draws_sealed ON draws (guild_id) WHERE seal IS NOT NULL;
CREATE INDEX draws_turning ON draws (guild_id, record) WHERE secret_until IS NOT NULL;

-- Its number and its first terms. Older raffles have none.
ALTER TABLE raffles ADD opening jsonb;

-- For the records that /verify suggests.
CREATE INDEX uno_tables_by_channel ON uno_tables (guild_id, channel_id, id);

-- Shared by the raffles that repeat one another.
CREATE TABLE raffle_pictures (
    guild_id bigint NOT NULL,
    hash     text COLLATE "C" NOT NULL,
    bytes    bytea NOT NULL,
    PRIMARY KEY (guild_id, hash)
);

CREATE TABLE raffle_series (
    guild_id bigint NOT NULL,
    id       bigint GENERATED ALWAYS AS IDENTITY,
    host_id  bigint,
    rhythm   jsonb NOT NULL,
    -- How many raffles it is to have, if it has an end, and how many it has had.
    times    integer,
    made     integer NOT NULL DEFAULT 1 CHECK (made <= times),
    -- When the next one starts, if there is to be one.
    next_at  bigint,
    -- Why it ended early.
    stopped  text CHECK (stopped IS NULL OR next_at IS NULL),
    PRIMARY KEY (guild_id, id)
);

ALTER TABLE raffles
    -- What is no part of its record: its picture, its ping and its language.
    ADD extras        jsonb NOT NULL DEFAULT '{}',
    ADD series_id     bigint,
    ADD series_number integer;

CREATE UNIQUE INDEX raffles_by_series ON raffles (guild_id, series_id, series_number) WHERE series_id IS NOT NULL;

-- What undoing a removal gives back.
ALTER TABLE raffle_entries ADD removed_weight integer;

-- Members who were removed and then erased their data, each as a hash that is this raffle's alone. Kept until the close.
CREATE TABLE raffle_bars (
    guild_id  bigint NOT NULL,
    raffle_id bigint NOT NULL,
    mark      text COLLATE "C" NOT NULL,
    PRIMARY KEY (guild_id, raffle_id, mark),
    FOREIGN KEY (guild_id, raffle_id) REFERENCES raffles
);

CREATE TABLE raffle_secrets (
    guild_id  bigint NOT NULL,
    raffle_id bigint NOT NULL,
    -- Which prize it is, from 1.
    rank      integer NOT NULL,
    -- The place in the draw's order of the winner who has seen it, or 0.
    seen_by   integer NOT NULL DEFAULT 0,
    -- Gone once that winner is erased.
    secret    text,
    PRIMARY KEY (guild_id, raffle_id, rank, seen_by),
    FOREIGN KEY (guild_id, raffle_id) REFERENCES raffles
);

-- Where an announcement is, for as long as it can go out of date, and a fingerprint of what it shows.
ALTER TABLE raffle_notices ADD posting jsonb, ADD shown bigint;

-- A raffle's coins are a grant by its host, who may have been erased. Each place in its order gets one at most.
ALTER TABLE transfers
    ADD raffle_id bigint,
    ADD place     integer,
    ALTER giver_id DROP NOT NULL,
    ADD CHECK (giver_id IS NOT NULL OR raffle_id IS NOT NULL);

CREATE UNIQUE INDEX transfers_by_raffle ON transfers (guild_id, raffle_id, place) WHERE raffle_id IS NOT NULL;

-- A deadline for a claim, like an Uno timer, is kept by the process that knows whether it could hear the click.
CREATE OR REPLACE FUNCTION is_for_shards(guild_id bigint, intent text, shards bigint[]) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT intent NOT LIKE '{"play_uno"%' AND intent NOT LIKE '{"watch_claims"%'
        OR (guild_id >> 22) % shards[3] BETWEEN shards[1] AND shards[2]
$$;

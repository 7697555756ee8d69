-- Timers and owed messages. A row names a thing to look after, never a rendered message.
CREATE TABLE jobs (
    guild_id     bigint NOT NULL,
    intent       text NOT NULL,
    -- By the bot's clock. Null while the job runs and nothing new has been asked of it.
    due_at       bigint,
    -- By the database's clock, which every process shares.
    leased_until timestamptz,
    lease        bigint,
    -- Runs begun since the last one that ended well.
    attempts     integer NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, intent),
    CHECK (due_at IS NOT NULL OR leased_until IS NOT NULL)
);

CREATE INDEX jobs_waiting ON jobs (due_at) WHERE leased_until IS NULL;
CREATE INDEX jobs_running ON jobs (leased_until) WHERE leased_until IS NOT NULL;

CREATE TABLE lists (
    guild_id bigint NOT NULL,
    id       bigint GENERATED ALWAYS AS IDENTITY,
    name     text NOT NULL,
    -- The name in lower case, folded by the bot so that the database's locale plays no part.
    name_key text NOT NULL,
    maker_id bigint,
    mode     jsonb NOT NULL,
    names    jsonb NOT NULL,
    called   jsonb NOT NULL DEFAULT '[]',
    version  bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, name_key)
);

-- A wheel is one message and its spins. Its names are in its list, or in its first spin's record.
CREATE TABLE wheels (
    guild_id bigint NOT NULL,
    id       bigint GENERATED ALWAYS AS IDENTITY,
    host_id  bigint,
    list_id  bigint,
    setup    jsonb NOT NULL,
    turns    jsonb NOT NULL,
    spins    integer NOT NULL,
    -- The latest spin whose result the message shows.
    shown    integer NOT NULL DEFAULT 0,
    spot     jsonb NOT NULL,
    PRIMARY KEY (guild_id, id)
);

-- Each spin, and each split into teams, which has no wheel.
CREATE TABLE draws (
    guild_id bigint NOT NULL,
    id       bigint GENERATED ALWAYS AS IDENTITY,
    wheel_id bigint,
    number   integer NOT NULL,
    at       bigint NOT NULL,
    title    text,
    record   text COLLATE "C" NOT NULL,
    winners  jsonb NOT NULL,
    -- Places in winners, from 0.
    absent   integer[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, wheel_id, number),
    FOREIGN KEY (guild_id, wheel_id) REFERENCES wheels,
    FOREIGN KEY (guild_id, record) REFERENCES records
);

-- A command that waits for a paste or for its preview to be confirmed. It is kept for an hour.
CREATE TABLE drafts (
    guild_id  bigint NOT NULL,
    id        bigint NOT NULL,
    member_id bigint NOT NULL,
    plan      jsonb NOT NULL,
    file_name text,
    content   bytea NOT NULL,
    PRIMARY KEY (guild_id, id)
);

CREATE TABLE raffles (
    guild_id    bigint NOT NULL,
    id          bigint GENERATED ALWAYS AS IDENTITY,
    made_at     bigint NOT NULL,
    host        jsonb NOT NULL,
    terms       jsonb NOT NULL,
    seed        bytea NOT NULL CHECK (length(seed) = 32),
    -- Every channel that it has had, the present one last.
    channels    bigint[] NOT NULL CHECK (cardinality(channels) > 0),
    -- The post that is wanted, counted from 1, and the one that was last made.
    post_wanted integer NOT NULL DEFAULT 1,
    post        jsonb,
    stage       text NOT NULL DEFAULT 'open' CHECK (stage IN ('open', 'closed', 'drawn', 'announced', 'cancelled')),
    trouble     text,
    -- From here on, columns are set in this order. The first three are set only once.
    list        text COLLATE "C",
    posting     jsonb,
    record      text COLLATE "C",
    -- Members' ids, in the order of the draw.
    draw_order  bigint[],
    winners     jsonb NOT NULL DEFAULT '[]',
    places_used integer NOT NULL DEFAULT 0,
    wheel       jsonb,
    PRIMARY KEY (guild_id, id),
    FOREIGN KEY (guild_id, list) REFERENCES records,
    FOREIGN KEY (guild_id, record) REFERENCES records,
    CHECK ((record IS NOT NULL) = (stage IN ('drawn', 'announced')))
);

CREATE TABLE raffle_entries (
    guild_id  bigint NOT NULL,
    raffle_id bigint NOT NULL,
    member_id bigint NOT NULL,
    name      text NOT NULL,
    -- 0 for someone whom a host removed, and who therefore cannot enter again.
    weight    integer NOT NULL CHECK (weight >= 0),
    PRIMARY KEY (guild_id, raffle_id, member_id),
    FOREIGN KEY (guild_id, raffle_id) REFERENCES raffles
);

-- The totals of the entries, spread over several rows so that entrants do not queue for one.
CREATE TABLE raffle_tallies (
    guild_id  bigint NOT NULL,
    raffle_id bigint NOT NULL,
    slot      smallint NOT NULL,
    entrants  integer NOT NULL,
    weight    bigint NOT NULL,
    PRIMARY KEY (guild_id, raffle_id, slot),
    FOREIGN KEY (guild_id, raffle_id) REFERENCES raffles
);

-- What the channel is told, in order: changes, and winners.
CREATE TABLE raffle_notices (
    guild_id  bigint NOT NULL,
    raffle_id bigint NOT NULL,
    id        bigint GENERATED ALWAYS AS IDENTITY,
    at        bigint NOT NULL,
    notice    jsonb NOT NULL,
    posted    boolean NOT NULL DEFAULT false,
    PRIMARY KEY (guild_id, raffle_id, id),
    FOREIGN KEY (guild_id, raffle_id) REFERENCES raffles
);

CREATE TABLE amendments (
    guild_id bigint NOT NULL,
    record   text COLLATE "C" NOT NULL,
    id       bigint GENERATED ALWAYS AS IDENTITY,
    hash     text NOT NULL,
    file     text NOT NULL,
    PRIMARY KEY (guild_id, record, id),
    FOREIGN KEY (guild_id, record) REFERENCES records
);

-- Each record as it is handed out: the unchanged original, with its amendments as a last key.
CREATE VIEW record_files AS
SELECT guild_id, hash, kind, made_at, coalesce(left(file, -1) || ',"amendments":[' || later || ']}', file) AS file
FROM records, LATERAL (
    SELECT string_agg(amendments.file, ',' ORDER BY id) AS later
    FROM amendments WHERE amendments.guild_id = records.guild_id AND record = records.hash
) joined;

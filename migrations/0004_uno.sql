CREATE TABLE uno_tables (
    guild_id   bigint NOT NULL,
    id         bigint GENERATED ALWAYS AS IDENTITY,
    channel_id bigint NOT NULL,
    made_at    bigint NOT NULL,
    -- The players, the options and the round's seed and moves, with the version of the rules.
    game       jsonb NOT NULL,
    version    bigint NOT NULL DEFAULT 0,
    live       boolean NOT NULL DEFAULT true,
    -- Stakes that have been taken and not yet paid out, forfeited ones included.
    pot        bigint NOT NULL DEFAULT 0 CHECK (pot >= 0 AND (live OR pot = 0)),
    message_id bigint,
    ping       jsonb,
    PRIMARY KEY (guild_id, id)
);

CREATE UNIQUE INDEX uno_one_table_a_channel ON uno_tables (guild_id, channel_id) WHERE live;

-- The stakes of those who are still seated. Deleting the row is what makes a stake settle once.
CREATE TABLE uno_stakes (
    guild_id   bigint NOT NULL,
    table_id   bigint NOT NULL,
    account_id bigint NOT NULL,
    amount     bigint NOT NULL CHECK (amount > 0),
    PRIMARY KEY (guild_id, table_id, account_id),
    FOREIGN KEY (guild_id, table_id) REFERENCES uno_tables,
    FOREIGN KEY (guild_id, account_id) REFERENCES accounts
);

-- Each player's latest private message, while its token can still edit it.
CREATE TABLE uno_hands (
    guild_id  bigint NOT NULL,
    table_id  bigint NOT NULL,
    member_id bigint NOT NULL,
    shortcut  jsonb NOT NULL,
    -- The table's version that it shows, and a hash of the picture in it.
    version   bigint NOT NULL,
    picture   text,
    PRIMARY KEY (guild_id, table_id, member_id),
    FOREIGN KEY (guild_id, table_id) REFERENCES uno_tables
);

CREATE TABLE uno_players (
    guild_id     bigint NOT NULL,
    member_id    bigint NOT NULL,
    -- Games with at least two members in them. Only these are ranked.
    games        integer NOT NULL,
    wins         integer NOT NULL,
    -- Games against computers alone.
    solo_games   integer NOT NULL,
    solo_wins    integer NOT NULL,
    points       bigint NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);

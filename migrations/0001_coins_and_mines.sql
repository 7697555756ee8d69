-- Every key starts with the server's id, and servers share no row.

CREATE TABLE settings (
    guild_id bigint PRIMARY KEY,
    value    jsonb NOT NULL
);

-- Interactions that have had their effect, so that a second delivery has none.
CREATE TABLE interactions (
    guild_id bigint NOT NULL,
    id       bigint NOT NULL,
    at       timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (guild_id, id)
);

CREATE TABLE accounts (
    guild_id     bigint NOT NULL,
    id           bigint GENERATED ALWAYS AS IDENTITY,
    -- The only link from the ledger to a person.
    member_id    bigint,
    balance      bigint NOT NULL CHECK (balance >= 0),
    -- Coins taken for games that have not ended. They are no part of the balance.
    staked       bigint NOT NULL DEFAULT 0 CHECK (staked >= 0),
    -- Billionths of a coin.
    fraction     integer NOT NULL DEFAULT 0 CHECK (fraction BETWEEN 0 AND 999999999),
    -- Totals over finished rounds, kept so that a ranking reads no ledger rows.
    mines_rounds bigint NOT NULL DEFAULT 0,
    mines_net    bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, member_id)
);

CREATE TABLE records (
    guild_id bigint NOT NULL,
    hash     text COLLATE "C" NOT NULL,
    kind     text NOT NULL,
    -- Unix milliseconds, like every time that the bot passes in.
    made_at  bigint NOT NULL,
    file     text NOT NULL,
    PRIMARY KEY (guild_id, hash)
);

CREATE TABLE ledger (
    guild_id   bigint NOT NULL,
    account_id bigint NOT NULL,
    id         bigint GENERATED ALWAYS AS IDENTITY,
    at         bigint NOT NULL,
    reason     text NOT NULL,
    amount     bigint NOT NULL,
    balance    bigint NOT NULL CHECK (balance >= 0),
    game_id    bigint,
    record     text COLLATE "C",
    PRIMARY KEY (guild_id, account_id, id),
    FOREIGN KEY (guild_id, account_id) REFERENCES accounts,
    FOREIGN KEY (guild_id, record) REFERENCES records
);

CREATE UNIQUE INDEX ledger_once_a_round ON ledger (guild_id, game_id, reason)
    WHERE reason IN ('mines_bet', 'mines_result');

CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'the ledger is append-only';
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();

-- A round is rebuilt from its seed and moves; the layout is not stored.
CREATE TABLE mines_rounds (
    guild_id   bigint NOT NULL,
    id         bigint GENERATED ALWAYS AS IDENTITY,
    account_id bigint NOT NULL,
    bet        bigint NOT NULL CHECK (bet BETWEEN 10 AND 1000000000),
    hazards    smallint NOT NULL CHECK (hazards BETWEEN 3 AND 5),
    cap        integer NOT NULL CHECK (cap BETWEEN 200 AND 100000),
    seed       bytea NOT NULL CHECK (length(seed) = 32),
    moves      jsonb NOT NULL DEFAULT '[]',
    -- The next three are set together, when the round ends.
    paid       bigint CHECK (paid >= 0),
    fraction   integer,
    record     text COLLATE "C",
    -- Play again was pressed, so this round's message has moved on to a later one.
    replayed   boolean NOT NULL DEFAULT false,
    PRIMARY KEY (guild_id, id),
    FOREIGN KEY (guild_id, account_id) REFERENCES accounts,
    FOREIGN KEY (guild_id, record) REFERENCES records,
    CHECK (num_nulls(paid, fraction, record) IN (0, 3))
);

CREATE UNIQUE INDEX mines_one_open_round ON mines_rounds (guild_id, account_id) WHERE record IS NULL;
CREATE INDEX mines_rounds_by_account ON mines_rounds (guild_id, account_id, id);

-- A private round stays private when it is shown again.
ALTER TABLE mines_rounds ADD private boolean NOT NULL DEFAULT false;

ALTER TABLE draws
    -- A channel may be hidden from some members, and so are its draws. Null is open to all.
    ADD channel_id bigint,
    ADD host_id    bigint,
    ADD entries    integer NOT NULL DEFAULT 0,
    -- Where teams are to be shown, until they have been.
    ADD spot       jsonb;

-- For the daily limit on what large lists store.
CREATE INDEX large_draws ON draws (guild_id, at) WHERE entries > 1000;

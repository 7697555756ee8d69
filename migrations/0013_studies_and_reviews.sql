-- A server's latest studies, for the buttons under their answers and for a repeated question.
CREATE TABLE studies (
    guild_id    bigint NOT NULL,
    -- The interaction that asked.
    id          bigint NOT NULL,
    -- JSON, without its seed.
    question    text NOT NULL,
    finding     text NOT NULL,
    -- It ran to its end, on a seed that nobody chose.
    is_reusable boolean NOT NULL,
    made_at     bigint NOT NULL,
    asked_at    bigint NOT NULL,
    PRIMARY KEY (guild_id, id)
);

-- The figures of a round's review, by seat. They name nobody.
CREATE TABLE reviews (
    guild_id bigint NOT NULL,
    record   text COLLATE "C" NOT NULL,
    review   text NOT NULL,
    PRIMARY KEY (guild_id, record),
    FOREIGN KEY (guild_id, record) REFERENCES records
);

-- Servers that the bot was last known to be in, so that a removal while it was down is noticed too.
CREATE TABLE guilds (
    guild_id bigint PRIMARY KEY
);

-- Members who have turned betting off for themselves.
CREATE TABLE opt_outs (
    guild_id  bigint NOT NULL,
    member_id bigint NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);

-- Erasing a whole server is the one deletion that the ledger allows.
CREATE OR REPLACE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND current_setting('croupier.erasing_a_server', true) = 'on' THEN
        RETURN NULL;
    END IF;
    RAISE 'the ledger is append-only';
END $$;

-- Without these, deleting each of a server's records would scan all that could cite it.
CREATE INDEX ledger_by_record ON ledger (guild_id, record) WHERE record IS NOT NULL;
CREATE INDEX mines_rounds_by_record ON mines_rounds (guild_id, record) WHERE record IS NOT NULL;
CREATE INDEX draws_by_record ON draws (guild_id, record);

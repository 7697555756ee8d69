-- The name that its member last played or gave under, for rankings and histories.
ALTER TABLE accounts ADD name text;
ALTER TABLE uno_players ADD name text;
-- Its member wants the mines grid with shorter labels.
ALTER TABLE accounts ADD narrow_grid boolean NOT NULL DEFAULT false;

UPDATE accounts SET name = (
    SELECT file::json #>> '{game,mines,player,name}' FROM records
    WHERE records.guild_id = accounts.guild_id AND hash = (
        SELECT record FROM mines_rounds
        WHERE mines_rounds.guild_id = accounts.guild_id AND account_id = accounts.id AND record IS NOT NULL
        ORDER BY id DESC LIMIT 1
    )
) WHERE member_id IS NOT NULL AND mines_rounds > 0;

-- A gift from one account to another, or a manager's grant. Its ledger entries cite it as their game.
CREATE TABLE transfers (
    guild_id    bigint NOT NULL,
    id          bigint GENERATED ALWAYS AS IDENTITY,
    at          bigint NOT NULL,
    is_grant    boolean NOT NULL,
    -- The giver, or the manager, whose own balance a grant leaves alone.
    giver_id    bigint NOT NULL,
    receiver_id bigint NOT NULL,
    amount      bigint NOT NULL CHECK (amount > 0 OR is_grant AND amount < 0),
    reason      text,
    PRIMARY KEY (guild_id, id),
    FOREIGN KEY (guild_id, giver_id) REFERENCES accounts,
    FOREIGN KEY (guild_id, receiver_id) REFERENCES accounts
);

CREATE INDEX transfers_by_giver ON transfers (guild_id, giver_id);
CREATE INDEX transfers_by_receiver ON transfers (guild_id, receiver_id);

-- What each member has given in the last day. It outlasts an erasure, or erasing would be a way to
-- farm the coins of a new start, and so it holds a hash in place of their id.
CREATE TABLE recent_gifts (
    guild_id bigint NOT NULL,
    giver    text NOT NULL,
    at       bigint NOT NULL,
    amount   bigint NOT NULL
);

CREATE INDEX recent_gifts_by_giver ON recent_gifts (guild_id, giver);

-- Totals over a month in the server's time zone, so that a ranking reads no ledger rows.
CREATE TABLE mines_months (
    guild_id   bigint NOT NULL,
    starts     bigint NOT NULL,
    account_id bigint NOT NULL,
    ends       bigint NOT NULL,
    rounds     bigint NOT NULL,
    net        bigint NOT NULL,
    PRIMARY KEY (guild_id, account_id, starts),
    FOREIGN KEY (guild_id, account_id) REFERENCES accounts
);

CREATE INDEX mines_months_by_start ON mines_months (guild_id, starts);

CREATE TEMPORARY TABLE zones ON COMMIT DROP AS
SELECT guild_id, name FROM settings JOIN pg_timezone_names ON name = value ->> 'time_zone';

WITH results AS (
    SELECT ledger.guild_id, ledger.account_id, amount - bet AS net, coalesce(name, 'UTC') AS zone,
           date_trunc('month', to_timestamp(at / 1000) AT TIME ZONE coalesce(name, 'UTC')) AS month
    FROM ledger JOIN mines_rounds ON (mines_rounds.guild_id, mines_rounds.id) = (ledger.guild_id, game_id)
    LEFT JOIN zones ON zones.guild_id = ledger.guild_id
    WHERE reason = 'mines_result'
)
INSERT INTO mines_months
SELECT guild_id, 1000 * extract(epoch FROM month AT TIME ZONE zone), account_id,
       1000 * extract(epoch FROM (month + interval '1 month') AT TIME ZONE zone), count(*), sum(net)
FROM results GROUP BY guild_id, account_id, zone, month;

-- Each member's ranked games of Uno, from which their months are counted.
CREATE TABLE uno_games (
    guild_id  bigint NOT NULL,
    at        bigint NOT NULL,
    member_id bigint NOT NULL,
    won       boolean NOT NULL
);

CREATE INDEX uno_games_by_member ON uno_games (guild_id, member_id, at);

CREATE TEMPORARY TABLE seats ON COMMIT DROP AS
SELECT guild_id, id, game, player, place - 1 AS place, (player #>> '{who,member}')::bigint AS member_id
FROM uno_tables, jsonb_array_elements(game -> 'players') WITH ORDINALITY AS players (player, place)
WHERE player -> 'who' ? 'member';

UPDATE uno_players SET name = latest.name
FROM (SELECT DISTINCT ON (1, 2) guild_id, member_id, player ->> 'name' AS name FROM seats ORDER BY 1, 2, id DESC) latest
WHERE (latest.guild_id, latest.member_id) = (uno_players.guild_id, uno_players.member_id);

INSERT INTO uno_games
SELECT guild_id, 1000 * extract(epoch FROM (game ->> 'last_move')::timestamptz), member_id,
       coalesce(game #> '{stage,over,won,0}' @> to_jsonb(place), false)
FROM (SELECT *, count(*) OVER (PARTITION BY guild_id, id) AS members FROM seats) counted
WHERE members > 1 AND member_id <> 0 AND (game -> 'had_a_kick') IS DISTINCT FROM 'true'
  AND (game #> '{stage,over,won}' IS NOT NULL OR player -> 'left' = 'true');

CREATE TABLE uno_months (
    guild_id  bigint NOT NULL,
    starts    bigint NOT NULL,
    member_id bigint NOT NULL,
    ends      bigint NOT NULL,
    games     bigint NOT NULL,
    wins      bigint NOT NULL,
    PRIMARY KEY (guild_id, starts, member_id)
);

INSERT INTO uno_months
SELECT guild_id, 1000 * extract(epoch FROM month AT TIME ZONE zone), member_id,
       1000 * extract(epoch FROM (month + interval '1 month') AT TIME ZONE zone), count(*), count(*) FILTER (WHERE won)
FROM uno_games LEFT JOIN zones USING (guild_id), coalesce(name, 'UTC') AS zone,
     date_trunc('month', to_timestamp(at / 1000) AT TIME ZONE zone) AS month
GROUP BY guild_id, member_id, zone, month;

-- Every statement of three clicks at mines, for pgbench: Play again, a safe cell, and Collect.
-- Each client is one member of server 1. Run it with -M prepared -D round=0.
\set member :client_id + 1
\set interaction random(1, 9000000000000000000)

-- Play again
BEGIN;
INSERT INTO interactions (guild_id, id) VALUES (1, :interaction) ON CONFLICT DO NOTHING;
SELECT guild_id, id AS account, balance, staked, fraction, narrow_grid FROM accounts WHERE guild_id = 1 AND member_id = :member FOR NO KEY UPDATE \gset
SELECT * FROM mines_rounds WHERE guild_id = 1 AND id = :round;
SELECT * FROM mines_rounds WHERE guild_id = 1 AND account_id = :account ORDER BY id DESC LIMIT 1;
SELECT value FROM settings WHERE guild_id = 1;
SELECT EXISTS (SELECT FROM opt_outs WHERE guild_id = 1 AND member_id = :member);
\set last :round
INSERT INTO mines_rounds (guild_id, account_id, bet, hazards, cap, seed, private)
VALUES (1, :account, 10, 3, 100000, '0123456789abcdef0123456789abcdef', false) RETURNING id AS round \gset
WITH account AS (
    UPDATE accounts SET balance = balance - 10, staked = staked + 10 WHERE guild_id = 1 AND id = :account RETURNING balance
)
INSERT INTO ledger (guild_id, account_id, amount, balance, reason, game_id, record, at)
SELECT 1, :account, -10, balance, 'mines_bet', :round, NULL, 0 FROM account RETURNING balance;
UPDATE mines_rounds SET replayed = true WHERE guild_id = 1 AND id = :last;
COMMIT;

-- A safe cell
BEGIN;
SELECT guild_id, id, balance, staked, fraction, narrow_grid FROM accounts WHERE guild_id = 1 AND member_id = :member FOR NO KEY UPDATE;
SELECT * FROM mines_rounds WHERE guild_id = 1 AND id = :round;
UPDATE mines_rounds SET moves = '[{"open": 4}]', paid = NULL, fraction = NULL, record = NULL WHERE guild_id = 1 AND id = :round;
COMMIT;

-- Collect
BEGIN;
SELECT guild_id, id, balance, staked, fraction, narrow_grid FROM accounts WHERE guild_id = 1 AND member_id = :member FOR NO KEY UPDATE;
SELECT * FROM mines_rounds WHERE guild_id = 1 AND id = :round;
INSERT INTO records (guild_id, hash, kind, made_at, file) VALUES (1, rpad(:interaction, 64, 'f'), 'mines', 0, repeat('x', 600));
WITH account AS (
    UPDATE accounts SET balance = balance + 11, staked = staked - 10 WHERE guild_id = 1 AND id = :account RETURNING balance
)
INSERT INTO ledger (guild_id, account_id, amount, balance, reason, game_id, record, at)
SELECT 1, :account, 11, balance, 'mines_result', :round, rpad(:interaction, 64, 'f'), 0 FROM account RETURNING balance;
WITH account AS (
    UPDATE accounts SET fraction = 449180327, name = 'Member', mines_net = mines_net + 1, mines_rounds = mines_rounds + 1
    WHERE guild_id = 1 AND id = :account
)
UPDATE mines_months SET net = net + 1, rounds = rounds + 1 WHERE guild_id = 1 AND account_id = :account AND starts <= 0 AND 0 < ends;
UPDATE mines_rounds SET moves = '[{"open": 4},"collect"]', paid = 11, fraction = 449180327, record = rpad(:interaction, 64, 'f')
WHERE guild_id = 1 AND id = :round;
COMMIT;

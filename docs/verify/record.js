// Judges a whole record. Like all the checking, it follows ../fairness.md and not the bot's code.
"use strict";
/* exported judge, checkInnerRecord */

/** @typedef {{server: string | null, pace: Pace}} Setting */
/** @typedef {MinesRound | Spin | Teams | FrozenList | Raffle | UnoRound | Seal} Game */
/**
 * @typedef {object} CheckedRecord
 * @property {string} hash
 * @property {string} time
 * @property {string | null} server
 * @property {Game} game
 * @property {Match | null} match
 * @property {Numbering | null} draw
 * @property {Posting | null} posting
 */
/** @typedef {{verdict: "valid", hash: string, record: CheckedRecord, beacons: Beacon[]}} Valid */
/** @typedef {{verdict: "invalid", hash: string | null, problems: Flaw[]}} Invalid */
/** @typedef {{verdict: "unreadable", hash: null, problems: Refusal[]}} Unreadable */
/** @typedef {Valid | Invalid | Unreadable} Judgment */

const NEWEST_FORMAT = 2;

/**
 * @param {Promise<Parsed>} reading
 * @param {Pace} pace
 * @returns {Promise<Judgment>}
 */
async function judge(reading, pace) {
  try {
    const { root, oddNumber } = await reading;
    if (!(root instanceof Map && (root.has("game") || root.has("hash"))))
      throw new Refusal("notRecord");
    const format = root.get("format");
    const isNewer = typeof format === "number" && format > NEWEST_FORMAT;
    const hash = oddNumber === null ? await recordHash(root, pace) : null;
    if (isNewer)
      return { verdict: "invalid", hash, problems: [new Flaw("newerFormat", "format", format)] };
    if (hash === null)
      return { verdict: "invalid", hash, problems: [new Flaw("oddNumber", "", oddNumber)] };
    return await judgeContents(root, hash, pace);
  } catch (error) {
    if (error instanceof Refusal) return { verdict: "unreadable", hash: null, problems: [error] };
    throw error;
  }
}

/**
 * A changed record fails its hash, but the rule that it breaks says more, so both are reported.
 * @param {JsonObject} root
 * @param {string} hash
 * @param {Pace} pace
 * @returns {Promise<Valid | Invalid>}
 */
async function judgeContents(root, hash, pace) {
  const problems = root.get("hash") === hash ? [] : [new Flaw("hash", "hash")];
  try {
    const record = await checkRecord(new Field(root), pace);
    const rounds = [...(record.match?.earlier ?? []), record];
    const beacons = rounds.flatMap(({ posting }) => posting?.beacon ?? []);
    if (problems.length === 0) return { verdict: "valid", hash, record, beacons };
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    problems.unshift(error);
  }
  return { verdict: "invalid", hash, problems };
}

/**
 * Checks everything but the record's own hash.
 * @param {Field} record
 * @param {Pace} pace
 * @returns {Promise<CheckedRecord>}
 */
async function checkRecord(record, pace) {
  const hash = record.get("hash").hex();
  const time = record.get("time").time();
  const server = record.maybe("server")?.id() ?? null;
  const setting = { server, pace };
  const game = await checkGame(record, setting);
  const posting = "posting" in game ? game.posting : null;
  const isSealed = game.kind === "seal" || (game.kind !== "raffle" && posting !== null);
  const frozen = game.kind === "raffle" ? game.frozen : game;
  const restores =
    frozen.kind === "frozen_list" && frozen.changes.some(({ what }) => what === "restored");
  const format = isSealed || restores || (game.kind === "spin" && game.owed.size > 0) ? 2 : 1;
  record.get("format").number(format, format);
  if (game.kind !== "raffle") record.forbid("amendments");
  if (game.kind !== "uno") record.forbid("earlier");
  const match = game.kind === "uno" ? await checkMatch(record, game, setting) : null;
  return { hash, time, server, game, match, posting, draw: "draw" in game ? game.draw : null };
}

/**
 * @param {Field} record
 * @param {Setting} setting
 * @returns {Promise<Game>}
 */
async function checkGame(record, setting) {
  const [kind, game] = record
    .get("game")
    .choice(["mines", "spin", "teams", "frozen_list", "raffle", "uno", "seal"]);
  switch (kind) {
    case "mines":
      return checkMines(game);
    case "spin":
      return checkSpin(game, setting);
    case "teams":
      return checkTeams(game, setting);
    case "frozen_list":
      return checkFrozenList(game, setting);
    case "raffle":
      return checkRaffle(game, record, setting);
    case "uno":
      return checkUno(game, setting);
    case "seal":
      return checkSeal(game, setting);
  }
}

/**
 * A raffle's list, or an earlier round of a match.
 * @param {Field} record
 * @param {"frozen_list" | "uno"} kind
 * @param {Setting} setting of the record that holds it
 */
async function checkInnerRecord(record, kind, { server, pace }) {
  record.get("game").choice([kind]);
  record.forbid("earlier");
  const checked = await checkRecord(record, pace);
  if (checked.server !== server) throw record.flaw("otherServer");
  if (checked.hash !== (await recordHash(record.object(), pace)))
    throw record.flaw(kind === "uno" ? "roundHash" : "listHash");
  return checked;
}

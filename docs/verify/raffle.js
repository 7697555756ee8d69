// Works out a raffle's order again, and follows its amendments.
"use strict";
/* exported checkRaffle */

/** @typedef {{old: WheelPick, next: WheelPick | null}} Replacement */
/**
 * @typedef {ChangeHead & {
 *   what: "rerolled" | "passed_over", hash: string, replacements: Replacement[]
 * }} Amendment
 */
/**
 * @typedef {object} Raffle
 * @property {"raffle"} kind
 * @property {FrozenList} frozen
 * @property {string} listHash
 * @property {Numbering | null} draw
 * @property {Posting | null} posting
 * @property {WheelPick[]} drawn the winners before any amendment
 * @property {WheelPick[]} winners
 * @property {string[]} prizes one for each of `winners`, or none
 * @property {Amendment[]} amendments
 */

const RAFFLE_MARGIN_MS = 10_000;

/**
 * @param {Field} game
 * @param {Field} record
 * @param {Setting} setting
 * @returns {Promise<Raffle>}
 */
async function checkRaffle(game, record, setting) {
  const listed = await checkInnerRecord(game.get("list"), "frozen_list", setting);
  const frozen = /** @type {FrozenList} */ (listed.game);
  const secret = committedSeed(game.get("seed"), frozen.commitment);
  const posting = readPosting(game, frozen, listed.hash, setting);
  const signature = posting?.beacon?.signature;
  const stream = new SeedStream(signature ? sha256(secret, sha256(fromHex(signature))) : secret);

  // The order is drawn only as far as it is needed.
  const wheel = new Wheel(frozen.list);
  const nextPlace = () => {
    const pick = wheel.pick(stream);
    if (pick) wheel.remove(pick.entrant);
    return pick;
  };
  const drawn = Array.from({ length: frozen.terms.winners }, nextPlace).filter((pick) => !!pick);
  checkWinners(game.get("winners"), drawn);
  return {
    kind: "raffle",
    listHash: listed.hash,
    draw: frozen.draw,
    frozen,
    posting,
    drawn,
    ...(await followAmendments(record, frozen, drawn, nextPlace, setting.pace)),
  };
}

/**
 * @param {Field} game
 * @param {FrozenList} frozen
 * @param {string} hash
 * @param {Setting} setting
 * @returns {Posting | null}
 */
function readPosting(game, { terms, list, closed }, hash, { server }) {
  const needsBeacon = terms.beacon && list.entries.length > 0;
  const beacon = game.maybe("beacon");
  if (needsBeacon !== (beacon !== null)) throw game.flaw(beacon ? "strayBeacon" : "noBeacon");
  const posting = beacon ? game.get("posting") : game.maybe("posting");
  if (!posting) return null;
  if (server === null) throw posting.flaw("needsServer");
  const message = posting.get("message").id();
  return {
    channel: posting.get("channel").id(),
    beacon: beacon && readBeacon(beacon, message, RAFFLE_MARGIN_MS, closed),
    message,
    hash,
  };
}

/**
 * @param {Field} record
 * @param {FrozenList} frozen
 * @param {WheelPick[]} drawn
 * @param {() => WheelPick | null} nextPlace
 * @param {Pace} pace
 */
async function followAmendments(record, { list: { entrants }, terms }, drawn, nextPlace, pace) {
  /** By place. A replacement keeps the rank of the winner whom it replaces. */
  const current = new Map(drawn.map((pick, rank) => [rank + 1, { pick, rank }]));
  let placesWon = drawn.length;
  const nameBytes = entrants.reduce(
    (most, { who }) => Math.max(most, utf8Length(who.name ?? "")),
    0,
  );
  let replaced = 0;

  /** @param {Field} item */
  function replace(item) {
    if (++replaced * nameBytes > LIMITS.replacementBytes)
      throw item.flaw("replacements", LIMITS.replacementBytes);
    const place = item.get("old").number();
    const old = current.get(place);
    if (!old) throw item.flaw("notAWinner", place);
    current.delete(place);
    const next = nextPlace();
    if (next) current.set(++placesWon, { pick: next, rank: old.rank });
    const due = next ? placesWon : null;
    if ((item.maybe("new")?.number() ?? null) !== due) throw item.flaw("notNextInLine", due);
    return { old: old.pick, next };
  }

  /** @type {Amendment[]} */
  const amendments = [];
  const items = record.object().has("amendments") ? record.get("amendments").items(1) : [];
  for (const [at, item] of items.entries()) {
    item.forbid("amendments", "earlier");
    if (item.get("previous").hex() !== (amendments.at(-1)?.hash ?? record.get("hash").hex()))
      throw item.flaw("amendmentChain", at + 1);
    const change = item.get("change");
    const [what, content] = change.get("what").choice(["rerolled", "passed_over"]);
    const head = readChangeHead(change);
    if (!head.by && head.why === "unclaimed" && terms.claimWithin === null)
      throw change.flaw("noClaims", at + 1);
    const replacements = content.items(1).map(replace);
    const hash = item.get("hash").hex();
    if (hash !== hashOfSmall(without(item.object(), ["hash"])))
      throw item.flaw("amendmentHash", at + 1);
    amendments.push({ ...head, what, hash, replacements });
    if (pace.isDue()) await pace.rest("draw", at / items.length);
  }
  const ranked = [...current.values()].sort((a, b) => a.rank - b.rank);
  return {
    winners: ranked.map(({ pick }) => pick),
    prizes: ranked.flatMap(({ rank }) => terms.prizes[rank] ?? []),
    amendments,
  };
}

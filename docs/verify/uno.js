// Replays the record of one round of Uno.
"use strict";
/* exported checkUno, readUnoInputs, checkSeatOrder */

/** @typedef {{member: Person, computer: null} | {member: null, computer: string}} Seat */
/** @typedef {ReturnType<typeof readUnoInputs>} UnoInputs */
/** @typedef {{seat: number, text: string, effects: UnoEffect[]}} UnoMove */
/**
 * @typedef {UnoInputs & {
 *   dealt: string[][], turned: string, dealEffects: UnoEffect[], moves: UnoMove[],
 *   result: UnoResult | null, posting: Posting | null
 * }} UnoRound
 */

const HOUSE_RULES = /** @type {const} */ ([
  "free-wild-four",
  "stacking",
  "stack-any",
  "draw-to-match",
  "seven-zero",
  "jump-in",
  "must-play",
  "no-challenge",
  "auto-uno",
]);

/** @param {Field} game */
function readUnoInputs(game) {
  const version = game.get("rules_version");
  if (version.number(1) > 1) throw version.flaw("newerRules", version.number());
  const setup = game.get("setup");
  const players = setup.get("players").number(2, 10);
  setup.get("deck").oneOf(["real"]);
  setup.get("turn_limit").number(TURN_LIMIT, TURN_LIMIT);
  const stake = game.get("stake");
  const { number, previous } = game.placeInChain();
  const match = game.maybe("match");
  if (!match) game.get("number").number(1, 1);
  return {
    kind: /** @type {const} */ ("uno"),
    stake: stake.value === 0 ? 0 : stake.number(10, 1e9),
    cards: setup.get("cards").number(1, Math.floor((FRESH_DECK.length - 1) / players)),
    rules: readHouseRules(setup.get("rules")),
    seats: readSeats(game.get("seats").items(players, players)),
    commitment: game.get("commitment").hex(),
    match: match && readMatchTerms(match, players, number),
    number,
    previous,
  };
}

/** @param {Field} field */
function readHouseRules(field) {
  const named = field.text().split(",");
  const rules = HOUSE_RULES.filter((rule) => named.includes(rule));
  if (field.text() !== (rules.join(",") || "classic")) throw field.flaw("houseRules");
  return rules;
}

/**
 * @param {Field[]} items
 * @returns {Seat[]}
 */
function readSeats(items) {
  /** @type {Person[]} */
  const members = [];
  return items.map((item) => {
    const [kind, content] = item.choice(["member", "computer"]);
    if (kind === "computer") return { member: null, computer: content.text() };
    const member = content.person();
    if (member.name !== null && member.id === null) throw content.flaw("needsId");
    if (members.some(({ id, digest }) => digest === member.digest || (id && id === member.id)))
      throw content.flaw("seatedTwice");
    members.push(member);
    return { member, computer: null };
  });
}

/**
 * @param {Field} match
 * @param {number} seats
 * @param {number} round
 */
function readMatchTerms(match, seats, round) {
  const highest = (round === 1 ? seats : LIMITS.matchPlayers) - 1;
  const players = match
    .get("players")
    .items(seats, seats)
    .map((item) => item.number(0, highest));
  if (new Set(players).size < seats) throw match.get("players").flaw("seatedTwice");
  return { target: match.get("target").number(1), players };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} by
 */
function rotatedLeft(items, by) {
  return items.map((_, at) => items[(at + by) % items.length]);
}

/**
 * @param {Field} game
 * @param {UnoInputs} inputs
 * @param {number} rotation how far left of rising order a match's players must be
 */
function checkSeatOrder(game, { match }, rotation) {
  if (!match) return;
  const rising = [...match.players].sort((a, b) => a - b);
  if (rotatedLeft(rising, rotation).join() !== match.players.join())
    throw game.get("match").get("players").flaw("seatOrder");
}

/**
 * @param {Field} game
 * @param {Setting} setting
 * @returns {Promise<UnoRound>}
 */
async function checkUno(game, setting) {
  const inputs = readUnoInputs(game);
  const secret = committedSeed(game.get("seed"), inputs.commitment);
  const seal = game.maybe("seal");
  const sealing = seal && readSealing(seal, "uno", inputs.number, secret);
  const stream = new SeedStream(sealing?.seed ?? secret);
  const players = inputs.seats.length;
  if (seal) {
    const asSealed = withSeatsRotated(game, players - stream.below(players));
    await checkRebuiltSeal(seal, "uno", asSealed, setting);
  } else checkSeatOrder(game, inputs, inputs.number - 1);

  const table = new UnoTable(players, inputs.cards, inputs.rules, stream);
  const { dealt, turned, effects: dealEffects } = table;
  const moves = game
    .get("moves")
    .items()
    .map((item, at) => {
      const [first, second] = item.items(2, 2);
      const [seat, text] = [first.number(), second.text()];
      if (table.result) throw item.flaw("moveAfterEnd", at + 1);
      if (!table.move(seat, text)) throw item.flaw("illegalMove", at + 1, text);
      return { seat, text, effects: table.effects };
    });
  const { result } = table;
  checkUnoResult(game, result);
  return {
    ...inputs,
    dealt,
    turned,
    dealEffects,
    moves,
    result,
    posting: sealing?.posting ?? null,
  };
}

/**
 * @param {Field} game
 * @param {number} by
 */
function withSeatsRotated(game, by) {
  /**
   * @param {Field} parent
   * @param {string} key
   */
  function rotated(parent, key) {
    const values = parent
      .get(key)
      .items()
      .map(({ value }) => value);
    return new Map(parent.object()).set(key, rotatedLeft(values, by));
  }
  const match = game.maybe("match");
  const object = rotated(game, "seats");
  return match ? object.set("match", rotated(match, "players")) : object;
}

/**
 * @param {Field} game
 * @param {UnoResult | null} result
 */
function checkUnoResult(game, result) {
  const stated = game.maybe("result");
  if (!stated && result) throw game.flaw("resultWithheld");
  if (!stated) return;
  if (!result) throw game.get("moves").flaw("unfinished");
  if (stated.get("winners").numbers().join() !== result.winners.join())
    throw stated.get("winners").flaw("unoWinners");
  for (const key of /** @type {const} */ (["points", "turns", "how"]))
    if (stated.get(key).value !== result[key]) throw stated.get(key).flaw("unoResult", result[key]);
}

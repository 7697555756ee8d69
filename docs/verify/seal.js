// Seals, and the draws that are made from one.
"use strict";
/* exported checkSeal, readSealing, checkRebuiltSeal, seedOfDraw */

/** @typedef {keyof typeof OUTCOME_FIELDS} SealedKind */
/**
 * @typedef {object} Seal
 * @property {"seal"} kind
 * @property {SpinInputs | TeamsInputs | UnoInputs} inputs
 * @property {Numbering | null} draw
 */

const OUTCOME_FIELDS = {
  spin: ["seed", "winners", "seal"],
  teams: ["seed", "teams", "seal"],
  uno: ["seed", "moves", "result", "seal"],
};
const SEAL_MARGIN_MS = 2000;

/**
 * @param {Field} game
 * @param {Setting} setting
 * @returns {Promise<Seal>}
 */
async function checkSeal(game, setting) {
  if (setting.server === null) throw game.flaw("needsServer");
  const channel = game.get("channel").id();
  const [kind, fields] = game.get("inputs").choice(["spin", "teams", "uno"]);
  fields.forbid(...OUTCOME_FIELDS[kind]);
  if (kind === "uno") {
    const inputs = readUnoInputs(fields);
    checkSeatOrder(fields, inputs, 0);
    return { kind: "seal", inputs, draw: null };
  }
  const inputs = await (kind === "spin" ? readSpinInputs : readTeamsInputs)(fields, setting);
  if (inputs.draw?.channel !== channel) throw fields.flaw("sealChannel");
  return { kind: "seal", inputs, draw: inputs.draw };
}

/**
 * A sealed draw's message, and the seed of its stream.
 * @param {Field} seal
 * @param {SealedKind} kind
 * @param {number} number
 * @param {Uint8Array} secret
 * @returns {{posting: Posting, seed: Uint8Array}}
 */
function readSealing(seal, kind, number, secret) {
  const channel = seal.get("channel").id();
  const message = seal.get("message").id();
  const beacon = readBeacon(seal.get("beacon"), message, SEAL_MARGIN_MS, seal.get("time").time());
  const seed = sha256(
    UTF8.encode("croupier-seal-v2"),
    UTF8.encode(kind.padEnd(8, "\0")),
    bigEndian64(channel),
    bigEndian64(number),
    secret,
    sha256(fromHex(beacon.signature)),
  );
  return { posting: { channel, message, hash: seal.get("hash").hex(), beacon }, seed };
}

/**
 * @param {Field} seal
 * @param {SealedKind} kind
 * @param {JsonObject} object the kind's, with Uno's seats rotated back
 * @param {Setting} setting
 */
async function checkRebuiltSeal(seal, kind, object, setting) {
  /** @param {Record<string, Json>} fields */
  const objectOf = (fields) => new Map(Object.entries(fields));
  const game = objectOf({
    channel: seal.get("channel").value,
    inputs: objectOf({ [kind]: without(object, OUTCOME_FIELDS[kind]) }),
  });
  const record = objectOf({
    format: 2,
    time: seal.get("time").value,
    server: setting.server,
    game: objectOf({ seal: game }),
  });
  await checkSeal(new Field(game, seal.parent, seal.key), setting);
  if ((await hashOf(record, setting.pace)) !== seal.get("hash").hex())
    throw seal.get("hash").flaw("sealHash");
}

/**
 * The seed of a spin or of teams, checked against its seal if it has one.
 * @param {Field} game
 * @param {SpinInputs | TeamsInputs} inputs
 * @param {Setting} setting
 * @returns {Promise<{posting: Posting | null, seed: Uint8Array}>}
 */
async function seedOfDraw(game, { kind, draw }, setting) {
  const stated = game.get("seed").hex();
  const seal = game.maybe("seal");
  if (!seal) return { posting: null, seed: fromHex(stated) };
  if (!draw) throw game.flaw("sealChannel");
  const sealing = readSealing(seal, kind, draw.number, new Uint8Array(32));
  if (toHex(sealing.seed) !== stated) throw game.get("seed").flaw("sealedSeed");
  await checkRebuiltSeal(seal, kind, game.object(), setting);
  return sealing;
}

// Makes true records for the verifying page's tests and benchmark, with Node's own hashing.
import { createHash } from "node:crypto";
import { deflateRawSync } from "node:zlib";

const TIME = "2027-01-05T18:00:00Z";

const sha256 = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

function canonical(value, isDigested = false) {
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item)).join()}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if ("salt" in value && !isDigested) return `{"digest":"${sha256(canonical(value, true))}"}`;
  // UTF-8 sorts as code points do.
  const keys = Object.keys(value).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join()}}`;
}

/** The record with the hash that its contents now give. */
export function rehashed(record) {
  const hashed = Object.entries(record).filter(
    ([key]) => !["hash", "amendments", "earlier"].includes(key),
  );
  return { ...record, hash: sha256(canonical(Object.fromEntries(hashed))) };
}

export const fragmentOf = (text) => deflateRawSync(text).toString("base64url");

/** Quicknet's round 1000, and a message that was posted 4 s before it was due. */
export const BEACON = {
  chain: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
  round: 1000,
  signature:
    "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39",
};
const SEALED = {
  time: "2023-08-23T15:59:20Z",
  message: String((1692806360000n - 1420070400000n) << 22n),
};

function bigEndian(number) {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64BE(BigInt(number));
  return bytes;
}

const recordOf = (game) => rehashed({ format: 1, time: TIME, server: "1", game });
const person = (name, number) => ({
  name,
  id: String(10n ** 18n + BigInt(number) * 4194304001n),
  salt: sha256(`salt ${number}`).slice(0, 32),
});

/** For whole weights, and fewer winners than entries. */
function winnersOf(entries, wanted, seed) {
  const inPlay = entries.map(({ who, weight }, at) => ({
    entry: at + 1,
    who,
    weight: BigInt(weight) * 10n ** 6n,
  }));
  return Array.from({ length: wanted }, (_, k) => {
    const word = BigInt(
      `0x${sha256("croupier", Buffer.from(seed, "hex"), bigEndian(k)).slice(0, 32)}`,
    );
    let point = word % inPlay.reduce((total, { weight }) => total + weight, 0n);
    const [{ entry, who }] = inPlay.splice(
      inPlay.findIndex(({ weight }) => (point -= weight) < 0n),
      1,
    );
    return { entry, who };
  });
}

/** A spin among `[name, weight]` pairs. */
export function spinOf(title, entrants, wanted) {
  const seed = sha256("spin");
  const entries = entrants.map(([name, weight], at) => ({ who: person(name, at), weight }));
  const spin = {
    title,
    number: 1,
    mode: "no-repeat",
    dedupe: true,
    resting: [],
    wanted,
    seed,
    entries,
  };
  return recordOf({
    spin: {
      ...spin,
      list_hash: sha256(canonical(entries)),
      winners: winnersOf(entries, wanted, seed),
    },
  });
}

/** A sealed spin with this `draw`, its seal, and its opening hash. */
export function sealedSpinOf(draw) {
  const entries = ["Ann", "Bo", "Cy"].map((name, at) => ({ who: person(name, at), weight: "1" }));
  const opening = {
    number: 1,
    mode: "repeat",
    dedupe: true,
    resting: [],
    wanted: 1,
    list_hash: sha256(canonical(entries)),
    draw,
  };
  const { channel, number } = draw;
  const game = { seal: { channel, inputs: { spin: { ...opening, entries } } } };
  const seal = rehashed({ format: 2, time: SEALED.time, server: "1", game });
  const signed = Buffer.from(sha256(Buffer.from(BEACON.signature, "hex")), "hex");
  const seed = sha256(
    "croupier-seal-v2spin\0\0\0\0",
    bigEndian(channel),
    bigEndian(number),
    Buffer.alloc(32),
    signed,
  );
  const outcome = {
    seed,
    winners: winnersOf(entries, 1, seed),
    seal: { ...SEALED, hash: seal.hash, channel, beacon: BEACON },
  };
  const spin = rehashed({ ...seal, game: { spin: { ...opening, entries, ...outcome } } });
  return { seal, spin, opening: sha256(canonical(opening)) };
}

/** A raffle with ten winners, in which every fifth entrant has a bonus. */
export function raffleOf(entrants) {
  const seed = sha256("raffle");
  const names = ["Annabel", "Bo", "Zoë Lindqvist", "night_owl", "李雷", "Christopher"];
  const entries = Array.from({ length: entrants }, (_, at) => ({
    who: person(`${names[at % names.length]} ${at + 1}`, at),
    weight: at % 5 ? "1" : "3",
  }));
  const bonus = { role: "21", entries: 2 };
  const terms = {
    prize: "A blue mug",
    winners: 10,
    starts: TIME,
    ends: TIME,
    bonus,
    min_days: 0,
    beacon: false,
  };
  const commitment = sha256(Buffer.from(seed, "hex"));
  const list = recordOf({
    frozen_list: { terms, host: person("Ann", -1), commitment, entries, changes: [] },
  });
  return recordOf({ raffle: { seed, list, winners: winnersOf(entries, terms.winners, seed) } });
}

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
    const counter = Buffer.alloc(8);
    counter.writeBigUInt64BE(BigInt(k));
    const word = BigInt(`0x${sha256("croupier", Buffer.from(seed, "hex"), counter).slice(0, 32)}`);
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

// Compares beacons with a drand relay's. This is the page's only request, and it holds only a round.
"use strict";
/* exported askRelay */

/**
 * @typedef {{outcome: "agrees"}
 *   | {outcome: "differs" | "unreachable" | "lacks" | "garbled", round: number}
 *   | {outcome: "fails", round: number, status: number}} RelayAnswer
 */

const RELAY_TIMEOUT_MS = 10_000;
/** Not Found, and Too Early. */
const NO_SUCH_ROUND = [404, 425];

/**
 * @param {string} relay its origin
 * @param {Beacon[]} beacons
 * @param {AbortSignal} signal
 * @returns {Promise<RelayAnswer | null>} null if it was aborted
 */
async function askRelay(relay, beacons, signal) {
  /** @type {RelayAnswer} */
  let answer = { outcome: "agrees" };
  for (const beacon of beacons) {
    const next = await askForRound(relay, beacon);
    if (signal.aborted) return null;
    if (next.outcome === "differs" || next.outcome === "unreachable") return next;
    // A round that the relay lacks must not hide a forged one after it.
    if (answer.outcome === "agrees") answer = next;
  }
  return answer;
}

/**
 * @param {string} relay
 * @param {Beacon} beacon
 * @returns {Promise<RelayAnswer>}
 */
async function askForRound(relay, { round, signature }) {
  const response = await fetch(`${relay}/${QUICKNET.chain}/public/${round}`, {
    credentials: "omit",
    signal: AbortSignal.timeout(RELAY_TIMEOUT_MS),
  }).catch(() => null);
  if (!response) return { outcome: "unreachable", round };
  if (NO_SUCH_ROUND.includes(response.status)) return { outcome: "lacks", round };
  if (!response.ok) return { outcome: "fails", round, status: response.status };
  const published = await response.json().catch(() => null);
  if (published?.round !== round || !/^[0-9a-f]{96}$/.test(published.signature))
    return { outcome: "garbled", round };
  return published.signature === signature ? { outcome: "agrees" } : { outcome: "differs", round };
}

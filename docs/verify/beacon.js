// Which round of drand decides a draw. Only a relay can confirm its signature: see relay.js.
"use strict";
/* exported QUICKNET, readBeacon, messageTime, roundTime */

/**
 * @typedef {object} Beacon
 * @property {number} round
 * @property {string} signature
 * @property {number | null} lateMs how long the message took to be posted, if it was late
 */
/**
 * @typedef {object} Posting the message in Discord that fixed a draw's inputs
 * @property {string} channel
 * @property {string} message
 * @property {string} hash of the seal or frozen list that it must show
 * @property {Beacon | null} beacon
 */

const QUICKNET = {
  chain: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
  genesisMs: 1692803367000,
  periodMs: 3000,
};
const DISCORD_EPOCH_MS = 1420070400000;
const LATE_MS = 60_000;

/** @param {string} message */
function messageTime(message) {
  return Number(BigInt(message) >> 22n) + DISCORD_EPOCH_MS;
}

/** @param {number} round */
function roundTime(round) {
  return QUICKNET.genesisMs + (round - 1) * QUICKNET.periodMs;
}

/**
 * @param {Field} field
 * @param {string} message
 * @param {number} marginMs
 * @param {string} fixedAt the raffle's close, or the seal's time
 * @returns {Beacon}
 */
function readBeacon(field, message, marginMs, fixedAt) {
  if (field.get("chain").hex() !== QUICKNET.chain) throw field.get("chain").flaw("chain");
  const posted = messageTime(message);
  const periods = Math.ceil((posted + marginMs - QUICKNET.genesisMs) / QUICKNET.periodMs);
  const round = Math.max(1, periods + 1);
  const stated = field.get("round").number(0, Number.MAX_SAFE_INTEGER);
  if (stated !== round) throw field.get("round").flaw("round", stated, round);
  const delay = posted - millisecondsOf(fixedAt);
  return {
    round,
    signature: field.get("signature").hex(96),
    lateMs: delay > LATE_MS ? delay : null,
  };
}

// A draw's number in its channel, and its opening hash.
"use strict";
/* exported readNumbering */

/**
 * @typedef {object} Numbering
 * @property {string} channel
 * @property {number} number
 * @property {string | null} previous
 * @property {number} hostDraws
 * @property {string} opening
 */

const NOT_IN_OPENING = {
  spin: ["entries", "seed", "winners", "seal"],
  teams: ["people", "seed", "teams", "seal"],
  frozen_list: ["entries", "terms", "changes"],
};

/**
 * @param {Field} game
 * @param {keyof typeof NOT_IN_OPENING} kind
 * @param {Setting} setting
 * @returns {Promise<Numbering | null>}
 */
async function readNumbering(game, kind, { server, pace }) {
  const draw = game.maybe("draw");
  if (!draw) return null;
  if (server === null) throw draw.flaw("needsServer");
  return {
    channel: draw.get("channel").id(),
    ...draw.placeInChain(),
    hostDraws: draw.get("host_draws").number(),
    opening: await hashOf(without(game.object(), NOT_IN_OPENING[kind]), pace),
  };
}

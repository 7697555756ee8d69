// Each entrant's chance before a draw. It is only shown, so floating point will do.
"use strict";
/* exported chancesOf */

/**
 * @typedef {object} Chances
 * @property {(entrant: Entrant) => number} of
 * @property {boolean} isOverall whether that is the chance to win at all, or only the first pick
 * @property {{least: bigint, most: bigint, allWin: boolean} | null} unequal the weights that
 *   competed, if they differ
 */

/**
 * @param {Entrant[]} entrants
 * @param {number} wanted
 * @param {{resting?: Set<Entrant>, owed?: Set<Entrant>, mode?: string}} [spin]
 * @returns {Chances}
 */
function chancesOf(entrants, wanted, { resting = new Set(), owed, mode = "no-repeat" } = {}) {
  // Whoever is owed a turn comes before all others.
  if (owed?.size) {
    const areSure = owed.size < wanted;
    const pool = entrants.filter((entrant) => owed.has(entrant) !== areSure);
    const open = areSure
      ? chancesOf(pool, wanted - owed.size, { resting, mode })
      : chancesAmong(pool, wanted);
    return { ...open, of: (it) => (owed.has(it) === areSure ? Number(areSure) : open.of(it)) };
  }
  const awake = entrants.filter((entrant) => !resting.has(entrant));
  if (mode === "repeat") {
    const { of, unequal } = chancesAmong(awake, 1);
    return { of: (entrant) => 1 - (1 - of(entrant)) ** wanted, isOverall: true, unequal };
  }
  // If too few have not had their turn, they all win, and those who rest compete for what is left.
  if (wanted > awake.length && resting.size > 0) {
    const rest = chancesAmong([...resting], wanted - awake.length);
    return { ...rest, of: (entrant) => (resting.has(entrant) ? rest.of(entrant) : 1) };
  }
  const chances = chancesAmong(awake, wanted);
  return { ...chances, of: (entrant) => (resting.has(entrant) ? 0 : chances.of(entrant)) };
}

/**
 * @param {Entrant[]} pool
 * @param {number} picks none of which can go to an earlier winner
 * @returns {Chances}
 */
function chancesAmong(pool, picks) {
  if (pool.length === 0) return { of: () => 0, isOverall: true, unequal: null };
  let [least, most, total] = [pool[0].weight, pool[0].weight, 0];
  for (const { weight } of pool) {
    if (weight < least) least = weight;
    if (weight > most) most = weight;
    total += Number(weight);
  }
  const unequal = least === most ? null : { least, most, allWin: picks >= pool.length };
  if (!unequal || unequal.allWin)
    return { of: () => Math.min(1, picks / pool.length), isOverall: true, unequal };
  // Past two different weights, the chance over several picks has no quick exact form.
  if (pool.some(({ weight }) => weight !== least && weight !== most))
    return { of: ({ weight }) => Number(weight) / total, isOverall: picks === 1, unequal };

  const heavy = {
    count: pool.filter(({ weight }) => weight === most).length,
    weight: Number(most),
  };
  const light = { count: pool.length - heavy.count, weight: Number(least) };
  const heavyWins = expectedWins(heavy, light, picks);
  const [ofHeavy, ofLight] = [heavyWins / heavy.count, (picks - heavyWins) / light.count];
  return { of: ({ weight }) => (weight === most ? ofHeavy : ofLight), isOverall: true, unequal };
}

/**
 * How many of the picks go to the first of two groups, on average.
 * @param {{count: number, weight: number}} group
 * @param {{count: number, weight: number}} others
 * @param {number} picks
 */
function expectedWins(group, others, picks) {
  /** The chance that the group has had exactly so many of the picks so far. */
  const chanceOfWins = new Float64Array(picks + 1).fill(1, 0, 1);
  for (let made = 0; made < picks; made++) {
    for (let wins = made; wins >= 0; wins--) {
      if (chanceOfWins[wins] === 0) continue;
      const own = (group.count - wins) * group.weight;
      const share = own / (own + (others.count - (made - wins)) * others.weight);
      chanceOfWins[wins + 1] += chanceOfWins[wins] * share;
      chanceOfWins[wins] *= 1 - share;
    }
  }
  return chanceOfWins.reduce((sum, chance, wins) => sum + chance * wins, 0);
}

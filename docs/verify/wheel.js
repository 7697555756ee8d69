// The weighted list that spins and raffles pick from.
"use strict";
/* exported Wheel, readEntrants, checkWinners */

/**
 * @typedef {object} Entrant all the entries of one digest
 * @property {Person} who
 * @property {number[]} entries their numbers, from 1
 * @property {bigint} weight their sum, in millionths
 */
/** @typedef {{entrant: Entrant, weight: bigint}} ListEntry */
/** @typedef {{entries: ListEntry[], entrants: Entrant[]}} EntryList */
/** @typedef {{entry: number, entrant: Entrant, total: bigint}} WheelPick with the weight in play */

/**
 * @param {Field[]} items
 * @param {Pace} pace
 * @param {(item: Field, who: Person, weight: number, isRepeat: boolean) => void} checkEntry
 * @returns {Promise<EntryList>}
 */
async function readEntrants(items, pace, checkEntry) {
  /** @type {Map<string, Entrant>} */
  const byDigest = new Map();
  /** @type {ListEntry[]} */
  const entries = [];
  for (const item of items) {
    const who = item.get("who").person();
    const millionths = item.get("weight").weight();
    const weight = BigInt(millionths);
    let entrant = byDigest.get(who.digest);
    checkEntry(item, who, millionths, entrant !== undefined);
    if (entrant) {
      entrant.entries.push(entries.length + 1);
      entrant.weight += weight;
    } else {
      entrant = { who, entries: [entries.length + 1], weight };
      byDigest.set(who.digest, entrant);
    }
    entries.push({ entrant, weight });
    if (entries.length % 100 === 0 && pace.isDue())
      await pace.rest("list", entries.length / items.length);
  }
  return { entries, entrants: [...byDigest.values()] };
}

class Wheel {
  #entries;
  #inPlay;
  #total = 0n;
  /**
   * A Fenwick tree of the weights in play, so that 100,000 rerolls need not each walk the list.
   * @type {bigint[]}
   */
  #sums;

  /**
   * @param {EntryList} list
   * @param {Set<Entrant>} [out] who starts out of play
   */
  constructor({ entries, entrants }, out = new Set()) {
    this.#entries = entries;
    this.#inPlay = new Set(entrants.filter((entrant) => !out.has(entrant)));
    this.#sums = [0n, ...entries.map(({ entrant, weight }) => (out.has(entrant) ? 0n : weight))];
    for (const weight of this.#sums) this.#total += weight;
    for (let node = 1; node <= entries.length; node++) {
      const parent = node + (node & -node);
      if (parent <= entries.length) this.#sums[parent] += this.#sums[node];
    }
  }

  /**
   * @param {SeedStream} stream
   * @returns {WheelPick | null}
   */
  pick(stream) {
    if (this.#inPlay.size === 0) return null;
    const entry = this.#entryPast(this.#inPlay.size === 1 ? 0n : stream.belowBig(this.#total));
    return { entry, entrant: this.#entries[entry - 1].entrant, total: this.#total };
  }

  /**
   * The first entry whose running total is greater than the point.
   * @param {bigint} point
   */
  #entryPast(point) {
    let passed = 0;
    for (let step = 1 << (31 - Math.clz32(this.#entries.length)); step > 0; step >>= 1) {
      if (passed + step < this.#sums.length && this.#sums[passed + step] <= point) {
        passed += step;
        point -= this.#sums[passed];
      }
    }
    return passed + 1;
  }

  /** @param {Entrant} entrant */
  remove(entrant) {
    this.#inPlay.delete(entrant);
    this.#total -= entrant.weight;
    for (const entry of entrant.entries) {
      const { weight } = this.#entries[entry - 1];
      for (let node = entry; node < this.#sums.length; node += node & -node)
        this.#sums[node] -= weight;
    }
  }
}

/**
 * @param {Field} field the winners that the record states
 * @param {WheelPick[]} picks
 */
function checkWinners(field, picks) {
  const stated = field.items();
  if (stated.length !== picks.length) throw field.flaw("winnerCount", stated.length, picks.length);
  for (const [at, { entry, entrant }] of picks.entries()) {
    const statedEntry = stated[at].get("entry").number();
    const who = stated[at].get("who").person();
    if (statedEntry !== entry) throw stated[at].flaw("winner", at + 1, statedEntry, entry);
    if (who.digest !== entrant.who.digest) throw stated[at].flaw("winnerPerson", at + 1, entry);
  }
}

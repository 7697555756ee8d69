// The stream of chance that a seed gives.
"use strict";
/* exported SeedStream, committedSeed */

const STREAM_TAG = UTF8.encode("croupier");
const WORD_RANGE = 2n ** 128n;

class SeedStream {
  #seed;
  #wordsRead = 0;

  /** @param {Uint8Array} seed */
  constructor(seed) {
    this.#seed = seed;
  }

  /** @param {bigint} n */
  belowBig(n) {
    if (n <= 1n) return 0n;
    const limit = WORD_RANGE - (WORD_RANGE % n);
    for (;;) {
      const hash = sha256(STREAM_TAG, this.#seed, bigEndian64(this.#wordsRead++));
      const word = BigInt(`0x${toHex(hash).slice(0, 32)}`);
      if (word < limit) return word % n;
    }
  }

  /** @param {number} n */
  below(n) {
    return Number(this.belowBig(BigInt(n)));
  }

  /**
   * @template Item
   * @param {Item[]} items shuffled in place
   */
  shuffle(items) {
    for (let at = items.length - 1; at > 0; at--) this.settle(items, at);
    return items;
  }

  /**
   * One step of a shuffle.
   * @param {unknown[]} items
   * @param {number} at
   */
  settle(items, at) {
    const other = this.below(at + 1);
    [items[at], items[other]] = [items[other], items[at]];
  }
}

/**
 * The bytes of a seed, which must be the one that was committed to.
 * @param {Field} field
 * @param {string} commitment
 */
function committedSeed(field, commitment) {
  const seed = fromHex(field.hex());
  if (toHex(sha256(seed)) !== commitment) throw field.flaw("commitment");
  return seed;
}

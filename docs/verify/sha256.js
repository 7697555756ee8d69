// SHA-256, since crypto.subtle is absent on plain http and slow for many small hashes.
"use strict";
/* exported Sha256, sha256, toHex, fromHex, bigEndian64, UTF8 */

const UTF8 = new TextEncoder();

/**
 * The standard's constants are the first 32 bits after the point of the roots of primes.
 * @param {number} count
 * @param {(prime: number) => number} root
 */
function rootsOfPrimes(count, root) {
  /** @type {number[]} */
  const primes = [];
  for (let n = 2; primes.length < count; n++) if (primes.every((p) => n % p)) primes.push(n);
  return Int32Array.from(primes, (prime) => (root(prime) % 1) * 2 ** 32);
}

const SHA_START = rootsOfPrimes(8, Math.sqrt);
const SHA_ROUNDS = rootsOfPrimes(64, Math.cbrt);
// Shared by all hashes, as no method yields while it uses them.
const shaSchedule = new Int32Array(64);
const shaText = new Uint8Array(1 << 16);

class Sha256 {
  #state = SHA_START.slice();
  #block = new Uint8Array(64);
  #length = 0;

  /** @param {Uint8Array} bytes */
  add(bytes, end = bytes.length) {
    let filled = this.#length % 64;
    this.#length += end;
    for (let at = 0; at < end; ) {
      if (filled === 0 && end - at >= 64) {
        compressBlock(this.#state, bytes, at);
        at += 64;
        continue;
      }
      while (filled < 64 && at < end) this.#block[filled++] = bytes[at++];
      if (filled === 64) {
        compressBlock(this.#state, this.#block, 0);
        filled = 0;
      }
    }
    return this;
  }

  /** @param {string} text */
  addText(text) {
    if (text.length * 3 > shaText.length) return this.add(UTF8.encode(text));
    return this.add(shaText, UTF8.encodeInto(text, shaText).written);
  }

  finish() {
    const block = this.#block;
    const filled = this.#length % 64;
    block.fill(0, filled)[filled] = 0x80;
    if (filled >= 56) {
      compressBlock(this.#state, block, 0);
      block.fill(0);
    }
    for (let at = 63, bits = this.#length * 8; bits > 0; at--, bits = Math.floor(bits / 256))
      block[at] = bits % 256;
    compressBlock(this.#state, block, 0);
    const hash = new Uint8Array(32);
    for (let at = 0; at < 32; at++) hash[at] = this.#state[at >> 2] >>> (24 - 8 * (at & 3));
    return hash;
  }
}

/**
 * @param {Int32Array} state
 * @param {Uint8Array} bytes
 * @param {number} at where the block of 64 bytes starts
 */
function compressBlock(state, bytes, at) {
  const w = shaSchedule;
  for (let i = 0; i < 16; i++, at += 4)
    w[i] = (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
  for (let i = 16; i < 64; i++) {
    const x = w[i - 15];
    const y = w[i - 2];
    const s0 = ((x >>> 7) | (x << 25)) ^ ((x >>> 18) | (x << 14)) ^ (x >>> 3);
    const s1 = ((y >>> 17) | (y << 15)) ^ ((y >>> 19) | (y << 13)) ^ (y >>> 10);
    w[i] = (w[i - 16] + s0 + w[i - 7] + s1) | 0;
  }
  let a = state[0], b = state[1], c = state[2], d = state[3];
  let e = state[4], f = state[5], g = state[6], h = state[7];
  for (let i = 0; i < 64; i++) {
    const s0 = ((a >>> 2) | (a << 30)) ^ ((a >>> 13) | (a << 19)) ^ ((a >>> 22) | (a << 10));
    const s1 = ((e >>> 6) | (e << 26)) ^ ((e >>> 11) | (e << 21)) ^ ((e >>> 25) | (e << 7));
    const t1 = (h + s1 + (g ^ (e & (f ^ g))) + SHA_ROUNDS[i] + w[i]) | 0;
    const t2 = (s0 + ((a & b) | (c & (a | b)))) | 0;
    h = g, g = f, f = e, e = (d + t1) | 0;
    d = c, c = b, b = a, a = (t1 + t2) | 0;
  }
  state[0] += a, state[1] += b, state[2] += c, state[3] += d;
  state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

/** @param {Uint8Array[]} parts */
function sha256(...parts) {
  const hash = new Sha256();
  for (const part of parts) hash.add(part);
  return hash.finish();
}

const HEX_DIGITS = UTF8.encode("0123456789abcdef");

/** @param {Uint8Array} bytes */
function toHex(bytes) {
  // One flat string: joining pairs would keep 32 pieces alive for each entrant.
  const codes = new Array(bytes.length * 2);
  for (let at = 0; at < bytes.length; at++) {
    codes[2 * at] = HEX_DIGITS[bytes[at] >> 4];
    codes[2 * at + 1] = HEX_DIGITS[bytes[at] & 15];
  }
  return String.fromCharCode(...codes);
}

/** @param {string} hex */
function fromHex(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** @param {number | string} number */
function bigEndian64(number) {
  const bytes = new Uint8Array(8);
  for (let at = 7, rest = BigInt(number); rest > 0n; at--, rest >>= 8n)
    bytes[at] = Number(rest & 255n);
  return bytes;
}

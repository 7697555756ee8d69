// Canonical text and its hashes, made from the values as the file has them.
"use strict";
/* exported digestOf, hashOfSmall, hashOf, recordHash, without */

/**
 * A raffle's list is in several hashes, and each of its persons is hashed once.
 * @type {WeakMap<JsonObject, string>}
 */
const knownDigests = new WeakMap();
const ITEMS_AT_ONCE = 100;

/**
 * Without rests, which would cost more than the hash of a person or an amendment.
 * @param {JsonObject} object
 */
function hashOfSmall(object) {
  return toHex(new Sha256().addText(fieldsText(object)).finish());
}

/** @param {JsonObject} person one with a salt */
function digestOf(person) {
  let digest = knownDigests.get(person);
  if (!digest) {
    digest = hashOfSmall(person);
    knownDigests.set(person, digest);
  }
  return digest;
}

/**
 * @param {Json} value
 * @returns {string}
 */
function canonicalText(value) {
  if (Array.isArray(value)) return `[${value.map(canonicalText).join(",")}]`;
  // For strings without lone surrogates, JavaScript's escapes are the specification's.
  if (!(value instanceof Map)) return JSON.stringify(value);
  return value.has("salt") ? `{"digest":"${digestOf(value)}"}` : fieldsText(value);
}

/** @param {JsonObject} object */
function fieldsText(object) {
  let text = "";
  for (const key of sortedKeys(object))
    text += `${text && ","}${JSON.stringify(key)}:${canonicalText(object.get(key) ?? null)}`;
  return `{${text}}`;
}

/** @param {JsonObject} object */
function sortedKeys(object) {
  const keys = [...object.keys()];
  const isSorted = keys.every((key, at) => at === 0 || byCodePoint(keys[at - 1], key) < 0);
  return isSorted ? keys : keys.sort(byCodePoint);
}

/**
 * JavaScript's own order is by UTF-16 unit, which puts an emoji before U+FFFD.
 * @param {string} a
 * @param {string} b
 */
function byCodePoint(a, b) {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/**
 * The hash of the canonical text. Long arrays are fed in parts, with rests between.
 * @param {Json} whole
 * @param {Pace} pace
 */
async function hashOf(whole, pace) {
  const hash = new Sha256();
  /** @param {Json} value */
  async function feed(value) {
    if (Array.isArray(value)) {
      hash.addText("[");
      for (let at = 0; at < value.length; at += ITEMS_AT_ONCE) {
        const items = value.slice(at, at + ITEMS_AT_ONCE).map(canonicalText);
        hash.addText((at ? "," : "") + items.join(","));
        if (pace.isDue()) await pace.rest("hash", at / value.length);
      }
      hash.addText("]");
    } else if (value instanceof Map && !value.has("salt")) {
      hash.addText("{");
      for (const [at, key] of sortedKeys(value).entries()) {
        hash.addText(`${at ? "," : ""}${JSON.stringify(key)}:`);
        await feed(value.get(key) ?? null);
      }
      hash.addText("}");
    } else hash.addText(canonicalText(value));
  }
  await feed(whole);
  return toHex(hash.finish());
}

/**
 * @param {JsonObject} record
 * @param {Pace} pace
 */
function recordHash(record, pace) {
  return hashOf(without(record, ["hash", "amendments", "earlier"]), pace);
}

/**
 * @param {JsonObject} object
 * @param {string[]} keys
 * @returns {JsonObject}
 */
function without(object, keys) {
  return new Map([...object].filter(([key]) => !keys.includes(key)));
}

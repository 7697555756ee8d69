// Reads the specification's types out of parsed JSON, and says where one is misspelled.
"use strict";
/* exported Field, WEIGHT_UNIT, millisecondsOf, momentOf */

/** @typedef {{name: string | null, id: string | null, digest: string}} Person no name if erased */

const MAX_U32 = 2 ** 32 - 1;
const MAX_ID = String(2n ** 64n - 1n);
/** Weights are held in millionths. */
const WEIGHT_UNIT = 1_000_000;

class Field {
  /**
   * @param {Json} value
   * @param {Field | null} [parent]
   * @param {string | number} [key]
   */
  constructor(value, parent = null, key = "") {
    this.value = value;
    this.parent = parent;
    this.key = key;
  }

  /** @returns {string} */
  get path() {
    const above = this.parent?.path ?? "";
    if (typeof this.key === "number") return `${above}[${this.key}]`;
    return above ? `${above}.${this.key}` : this.key;
  }

  /**
   * @param {FlawCode} code
   * @param {Detail[]} details
   */
  flaw(code, ...details) {
    return new Flaw(code, this.path, ...details);
  }

  /** An object that is not a person. */
  object() {
    if (!(this.value instanceof Map)) throw this.flaw("notObject");
    if (this.value.has("salt")) throw this.flaw("straySalt");
    return this.value;
  }

  /** @param {string} key */
  get(key) {
    return this.#child(this.object(), key);
  }

  /**
   * A field that may be null or absent.
   * @param {string} key
   */
  maybe(key) {
    return (this.object().get(key) ?? null) === null ? null : this.get(key);
  }

  /**
   * @param {JsonObject} object
   * @param {string} key
   */
  #child(object, key) {
    const value = object.get(key);
    const child = new Field(value ?? null, this, key);
    if (value === undefined) throw child.flaw("missing");
    return child;
  }

  /** @param {string[]} keys that must not be there, even as null */
  forbid(...keys) {
    for (const key of keys) if (this.object().has(key)) throw this.get(key).flaw("misplaced");
  }

  items(least = 0, most = LIMITS.items) {
    if (!Array.isArray(this.value)) throw this.flaw("notArray");
    const { length } = this.value;
    if (length < least) throw this.flaw("tooFew", length, least);
    if (length > most) throw this.flaw("tooMany", length, most);
    return this.value.map((item, index) => new Field(item, this, index));
  }

  /**
   * A choice: its name, and the field that holds its content.
   * @template {string} Name
   * @param {Name[]} keys the choices that are an object with one key
   * @param {Name[]} [words] the choices that are a string
   * @returns {[Name, Field]}
   */
  choice(keys, words = []) {
    const { value } = this;
    const word = words.find((word) => word === value);
    if (word) return [word, this];
    const key = keys.find((key) => value instanceof Map && value.size === 1 && value.has(key));
    if (key) return [key, this.get(key)];
    throw this.flaw("notChoice", [...keys, ...words].join(", "));
  }

  /**
   * @template {string} Word
   * @param {Word[]} words
   */
  oneOf(words) {
    return this.choice([], words)[0];
  }

  text() {
    if (typeof this.value !== "string") throw this.flaw("notText");
    return this.value;
  }

  boolean() {
    if (typeof this.value !== "boolean") throw this.flaw("notBoolean");
    return this.value;
  }

  number(least = 0, most = MAX_U32) {
    if (typeof this.value === "number" && this.value >= least && this.value <= most)
      return this.value;
    throw this.flaw("notNumber", least, most);
  }

  numbers() {
    return this.items().map((item) => item.number());
  }

  hex(digits = 64) {
    const text = this.text();
    if (text.length !== digits || /[^0-9a-f]/.test(text)) throw this.flaw("notHex", digits);
    return text;
  }

  id() {
    const text = this.text();
    if (!/^(0|[1-9]\d{0,19})$/.test(text) || (text.length === MAX_ID.length && text > MAX_ID))
      throw this.flaw("notId");
    return text;
  }

  time({ fraction = false } = {}) {
    const text = this.text();
    if (momentOf(text) === null || (!fraction && text.includes("."))) throw this.flaw("notTime");
    return text;
  }

  /** In millionths, which stay below 2⁵³. Their sums do not. */
  weight() {
    const [, whole, part = ""] = /^(\d+)(?:\.(\d{1,6}))?$/.exec(this.text()) ?? [];
    const weight = Number(whole) * WEIGHT_UNIT + Number(part.padEnd(6, "0"));
    if (!(weight > 0 && weight <= 1e9 * WEIGHT_UNIT)) throw this.flaw("notWeight");
    return weight;
  }

  /** @returns {Person} */
  person() {
    const { value } = this;
    if (!(value instanceof Map)) throw this.flaw("notPerson");
    if (value.size === 1 && value.has("digest"))
      return { name: null, id: null, digest: this.get("digest").hex() };
    this.#child(value, "salt").hex(32);
    return {
      name: this.#child(value, "name").text(),
      id: (value.get("id") ?? null) === null ? null : this.#child(value, "id").id(),
      digest: digestOf(value),
    };
  }

  /**
   * The `number` and `previous` of a spin, a draw or a round.
   * @returns {{number: number, previous: string | null}}
   */
  placeInChain() {
    const number = this.get("number").number(1);
    const previous = this.maybe("previous")?.hex() ?? null;
    if ((number === 1) !== (previous === null)) throw this.flaw("previous", number);
    return { number, previous };
  }
}

/**
 * One spelling for each moment, or null if the text is no time.
 * @param {string} text
 */
function momentOf(text) {
  const match = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?Z$/.exec(text);
  if (!match || text.startsWith("9999")) return null;
  const [, seconds, fraction = ""] = match;
  // Date rolls 30 February over into March, so a real date is one that comes back the same.
  if (new Date(`${seconds}Z`).toJSON() !== `${seconds}.000Z`) return null;
  return `${seconds}.${fraction.padEnd(9, "0")}Z`;
}

/** @param {string} time */
function millisecondsOf(time) {
  return Date.parse(`${momentOf(time)?.slice(0, 23)}Z`);
}

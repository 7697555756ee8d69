// A JSON parser that takes its text in pieces and stops at the first limit that is passed.
// JSON.parse needs the whole text, and hides repeated keys and how a number was spelled.
"use strict";
/* exported JsonParser, LIMITS, utf8Length */

/** @typedef {null | boolean | number | string | JsonArray | JsonObject} Json */
/** @typedef {Json[]} JsonArray */
/** @typedef {Map<string, Json>} JsonObject a Map, in which no key such as `__proto__` is special */

const LIMITS = {
  fileBytes: 256 * 2 ** 20,
  textBytes: 136 * 2 ** 20,
  stringBytes: 8 * 2 ** 10,
  run: 100 * 2 ** 10,
  values: 2_500_000,
  persons: 400_000,
  items: 200_000,
  fields: 100,
  depth: 127,
  earlierRounds: 10_000,
  matchPlayers: 100,
  edits: 100,
  replacementBytes: 16 * 2 ** 20,
};

const JSON_SPACE = /[ \t\n\r]*/y;
const JSON_WORD = /[\w+.-]*/y;
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const JSON_INTEGER = /^(0|-?[1-9]\d{0,15})$/;
const JSON_LITERALS = new Map([
  ["null", null],
  ["true", true],
  ["false", false],
]);
/** What a token's reader returns if the token may go on in the next piece. */
const UNFINISHED = -1;

class JsonParser {
  /**
   * The first number that is JSON but no plain integer. The file is then readable and not valid.
   * @type {string | null}
   */
  oddNumber = null;
  /** @type {Json} */
  #root = null;
  /** @type {(JsonArray | JsonObject)[]} */
  #open = [];
  /** @type {"value" | "first item" | "key" | "first key" | "colon" | "comma" | "end"} */
  #expected = "value";
  #key = "";
  #unread = "";
  #values = 0;
  #persons = 0;
  #textBytes = 0;

  /** @param {string} piece */
  push(piece, isLast = false) {
    // Unlike `+`, a join gives a flat string, which is quicker to index.
    const text = [this.#unread, piece].join("");
    let at = 0;
    while (at < text.length) {
      const next = this.#token(text, at, isLast);
      if (next === UNFINISHED) break;
      at = next;
    }
    this.#unread = text.slice(at);
  }

  finish() {
    this.push("", true);
    if (this.#values === 0 && !this.#unread) throw new Refusal("empty");
    if (this.#unread || this.#expected !== "end") throw new Refusal("endsEarly");
    return this.#root;
  }

  /**
   * @param {string} text
   * @param {number} at
   * @param {boolean} isLast
   * @returns {number} where the next token starts
   */
  #token(text, at, isLast) {
    switch (text[at]) {
      case '"':
        return this.#string(text, at);
      case ":":
        this.#require(this.#expected === "colon");
        this.#expected = "value";
        return at + 1;
      case ",":
        this.#require(this.#expected === "comma");
        this.#expected = Array.isArray(this.#open.at(-1)) ? "value" : "key";
        return at + 1;
      case "{":
        this.#enter(new Map(), "first key");
        return at + 1;
      case "[":
        this.#enter([], "first item");
        return at + 1;
      case "}":
        this.#leave(this.#open.pop() instanceof Map, "first key");
        return at + 1;
      case "]":
        this.#leave(Array.isArray(this.#open.pop()), "first item");
        return at + 1;
      default:
        return this.#run(text, at, isLast);
    }
  }

  /**
   * White space, a number or a literal.
   * @param {string} text
   * @param {number} at
   * @param {boolean} isLast
   */
  #run(text, at, isLast) {
    const pattern = text[at] <= " " ? JSON_SPACE : JSON_WORD;
    pattern.lastIndex = at;
    pattern.test(text);
    const end = pattern.lastIndex;
    this.#require(end > at);
    if (end - at > LIMITS.run) throw new Refusal("run", LIMITS.run);
    if (end === text.length && !isLast) return UNFINISHED;
    if (pattern === JSON_WORD) this.#add(this.#meaning(text.slice(at, end)));
    return end;
  }

  /** @param {string} word */
  #meaning(word) {
    const literal = JSON_LITERALS.get(word);
    if (literal !== undefined) return literal;
    if (JSON_INTEGER.test(word) && Number.isSafeInteger(Number(word))) return Number(word);
    this.#require(JSON_NUMBER.test(word));
    this.oddNumber ??= word;
    return NaN;
  }

  /**
   * @param {string} text
   * @param {number} start
   */
  #string(text, start) {
    let isPlain = true;
    // No byte that counts takes more than six characters to spell.
    const tooFar = start + 6 * LIMITS.stringBytes + 2;
    const stop = Math.min(text.length, tooFar);
    for (let at = start + 1; at < stop; at++) {
      const code = text.charCodeAt(at);
      if (code === 0x22) {
        const string = isPlain ? text.slice(start + 1, at) : unescaped(text.slice(start, at + 1));
        this.#addString(string, isPlain ? string.length : utf8Length(string, 6));
        return at + 1;
      }
      if (code === 0x5c) at++;
      if (code === 0x5c || code < 0x20 || code > 0x7f) isPlain = false;
    }
    if (stop === tooFar) throw new Refusal("stringBytes", LIMITS.stringBytes);
    return UNFINISHED;
  }

  /**
   * @param {string} string
   * @param {number} bytes
   */
  #addString(string, bytes) {
    if (bytes > LIMITS.stringBytes) throw new Refusal("stringBytes", LIMITS.stringBytes);
    this.#textBytes += bytes;
    if (this.#textBytes > LIMITS.textBytes) throw new Refusal("textBytes", LIMITS.textBytes);
    if (this.#expected !== "key" && this.#expected !== "first key") return this.#add(string);
    if (string === "salt" && ++this.#persons > LIMITS.persons)
      throw new Refusal("persons", LIMITS.persons);
    this.#key = string;
    this.#expected = "colon";
  }

  /** @param {Json} value */
  #add(value) {
    this.#require(this.#expected === "value" || this.#expected === "first item");
    if (++this.#values > LIMITS.values) throw new Refusal("values", LIMITS.values);
    const parent = this.#open.at(-1);
    if (!parent) this.#root = value;
    else if (Array.isArray(parent)) {
      if (parent.push(value) > LIMITS.items) throw new Refusal("items", LIMITS.items);
    } else {
      if (parent.has(this.#key)) throw new Refusal("keyTwice", this.#key);
      if (parent.set(this.#key, value).size > LIMITS.fields)
        throw new Refusal("fields", LIMITS.fields);
    }
    this.#expected = parent ? "comma" : "end";
  }

  /**
   * @param {JsonArray | JsonObject} container
   * @param {"first key" | "first item"} first
   */
  #enter(container, first) {
    this.#add(container);
    if (this.#open.push(container) > LIMITS.depth) throw new Refusal("depth", LIMITS.depth);
    this.#expected = first;
  }

  /**
   * @param {boolean} bracketMatches
   * @param {"first key" | "first item"} first
   */
  #leave(bracketMatches, first) {
    this.#require(bracketMatches && (this.#expected === "comma" || this.#expected === first));
    this.#expected = this.#open.length ? "comma" : "end";
  }

  /** @param {boolean} isJson */
  #require(isJson) {
    if (!isJson) throw new Refusal("notJson");
  }
}

/** @param {string} literal a string with its quotes */
function unescaped(literal) {
  /** @type {string} */
  let string;
  try {
    string = JSON.parse(literal);
  } catch {
    throw new Refusal("notJson");
  }
  if (/\p{Surrogate}/u.test(string)) throw new Refusal("halfPair");
  return string;
}

/**
 * @param {string} text
 * @param {number} [controlBytes] what a control character counts as
 */
function utf8Length(text, controlBytes = 1) {
  let bytes = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isSurrogate = code >= 0xd800 && code < 0xe000;
    bytes += code < 0x20 ? controlBytes : code < 0x80 ? 1 : code < 0x800 || isSurrogate ? 2 : 3;
  }
  return bytes;
}

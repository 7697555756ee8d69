// The small parts that every view is made of. Text only ever becomes a text node.
"use strict";
/* exported el, foreign, nameOf, section, facts, notice, aside, folded, hashCode, localTime */
/* exported joined, sentences */

/** @typedef {Node | string | null | false | undefined} Piece */
/** @typedef {Piece | Piece[]} Content */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Content[]} contents
 */
function el(tag, attributes, ...contents) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const piece of contents.flat()) if (piece) element.append(piece);
  return element;
}

/**
 * Text that someone typed, kept from reordering or passing for the page's own.
 * @param {string} text
 */
function foreign(text) {
  return text.trim() ? el("bdi", {}, printable(text)) : el("i", {}, say("text.blank"));
}

/** @param {Person} person */
function nameOf({ name, digest }) {
  if (name !== null) return foreign(name);
  return el("i", {}, say("text.erasedName", { digest: digest.slice(0, 4) }));
}

/**
 * @param {string} heading
 * @param {Content[]} contents
 */
function section(heading, ...contents) {
  return el("section", {}, el("h2", {}, heading), ...contents);
}

/** @param {[string, Content][]} rows of which the empty ones are left out */
function facts(...rows) {
  const filled = rows.filter(([, value]) => value);
  const row = (/** @type {[string, Content]} */ [label, value]) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value));
  return el("dl", {}, filled.map(row));
}

/**
 * @param {string} lead
 * @param {Content[]} contents
 */
function notice(lead, ...contents) {
  return el("p", { class: "notice" }, el("strong", {}, lead), say("text.sentenceGap"), ...contents);
}

/** @param {Content[]} contents */
function aside(...contents) {
  return el("span", { class: "aside" }, ...contents);
}

/**
 * @param {Content} summary
 * @param {() => Content} contents made when it is first opened
 */
function folded(summary, contents) {
  const details = el("details", {}, el("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(el("div", {}, contents())), {
    once: true,
  });
  return details;
}

/**
 * In groups of eight, to compare by eye. The gaps are not text, so that a copy is the plain hash.
 * @param {string} hash
 */
function hashCode(hash) {
  return el(
    "code",
    { class: "hash" },
    hash.match(/.{8}/g)?.map((group) => el("span", {}, group)),
  );
}

/** @param {string | number} time as a record spells it, or in milliseconds */
function localTime(time) {
  const date = new Date(typeof time === "string" ? millisecondsOf(time) : time);
  return el("time", { datetime: date.toISOString() }, timeText(date));
}

/**
 * @param {Piece[]} pieces
 * @param {string} separator
 * @returns {Piece[]}
 */
function joined(pieces, separator) {
  return pieces.filter(Boolean).flatMap((piece, at) => (at ? [separator, piece] : [piece]));
}

/**
 * Not every language puts a space between sentences.
 * @param {Content[]} contents of which the empty ones are left out
 * @returns {Piece[]}
 */
function sentences(...contents) {
  const gap = say("text.sentenceGap");
  return contents.filter(Boolean).flatMap((content, at) => [at > 0 && gap, content].flat());
}

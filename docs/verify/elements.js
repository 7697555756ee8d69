// The small parts that every view is made of. Text only ever becomes a text node.
"use strict";
/* exported el, foreign, nameOf, section, facts, notice, aside, folded, hashCode, localTime */
/* exported counted, percentText, durationText, joined */

/** @typedef {Node | string | null | false | undefined} Piece */
/** @typedef {Piece | Piece[]} Content */

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "long" });
const PERCENT_FORMAT = new Intl.NumberFormat("en", {
  style: "percent",
  maximumSignificantDigits: 3,
});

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
  return text.trim() ? el("bdi", {}, printable(text)) : el("i", {}, "(blank)");
}

/** @param {Person} person */
function nameOf({ name, digest }) {
  return name === null ? el("i", {}, `Erased name ${digest.slice(0, 4)}`) : foreign(name);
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
  return el("p", { class: "notice" }, el("strong", {}, lead), " ", ...contents);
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
  return el("time", { datetime: date.toISOString() }, TIME_FORMAT.format(date));
}

/**
 * @param {number} count
 * @param {string} one
 */
function counted(count, one, many = `${one}s`) {
  return `${numberText(count)} ${count === 1 ? one : many}`;
}

/** @param {number} chance */
function percentText(chance) {
  return chance > 0.999 && chance < 1 ? "over 99.9%" : PERCENT_FORMAT.format(chance);
}

/** @param {number} milliseconds */
function durationText(milliseconds) {
  const units = Object.entries({ day: 86_400_000, hour: 3_600_000, minute: 60_000 });
  const [unit, size] = units.find(([, size]) => milliseconds >= 2 * size) ?? ["second", 1000];
  return counted(Math.round(milliseconds / size), unit);
}

/**
 * @param {Piece[]} pieces
 * @returns {Piece[]}
 */
function joined(pieces, separator = ", ") {
  return pieces.filter(Boolean).flatMap((piece, at) => (at ? [separator, piece] : [piece]));
}

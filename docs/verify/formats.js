// Writes numbers, times and lists as the reader's locale does.
"use strict";
/* exported useLocale, numberText, percentText, timeText, roughSpanText, exactSpanText, listOf */

/** A weight has up to six decimals. */
const ALL_DECIMALS = { maximumFractionDigits: 6 };
const UNIT_SECONDS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

let formats = formatsOf(FALLBACK_LANGUAGE);

/** @param {string} locale */
function formatsOf(locale) {
  return {
    locale,
    number: new Intl.NumberFormat(locale, ALL_DECIMALS),
    percent: new Intl.NumberFormat(locale, { style: "percent", maximumSignificantDigits: 3 }),
    time: new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "long" }),
  };
}

/** @param {string} locale */
function useLocale(locale) {
  formats = formatsOf(locale);
}

/** @param {number} number */
function numberText(number) {
  return formats.number.format(number);
}

/** @param {number} chance */
function percentText(chance) {
  // Rounding must not make it look certain.
  if (chance > 0.999 && chance < 1)
    return say("text.over", { percent: formats.percent.format(0.999) });
  return formats.percent.format(chance);
}

/** @param {Date} date */
function timeText(date) {
  return formats.time.format(date);
}

/**
 * @param {number} count
 * @param {string} unit
 */
function unitText(count, unit) {
  return count.toLocaleString(formats.locale, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * In the largest unit of which there are at least two.
 * @param {number} seconds
 */
function roughSpanText(seconds) {
  const [unit, size] = UNIT_SECONDS.find(([, size]) => seconds >= 2 * size) ?? ["second", 1];
  return unitText(Math.round(seconds / size), unit);
}

/**
 * In the largest unit that gives a whole number.
 * @param {number} seconds
 */
function exactSpanText(seconds) {
  const [unit, size] = UNIT_SECONDS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return unitText(seconds / size, unit);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {Intl.ListFormatStyle} [style] in English, "long" has an "and" and "narrow" only commas
 * @returns {(Item | string)[]} the items, with what goes between them
 */
function listOf(items, style = "narrow") {
  // Intl takes only strings, so each item's index stands in for it.
  return new Intl.ListFormat(formats.locale, { style })
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

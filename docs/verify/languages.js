// The languages that the page speaks, and which of them a browser gets.
"use strict";
/* exported LANGUAGES, FALLBACK_LANGUAGE, languageFor, localeFor */

/** Each has a file `words-<tag>.js`, and is listed by its own name for itself. */
const LANGUAGES = new Map([
  ["en-US", "English"],
  ["de", "Deutsch"],
  ["es-ES", "Español"],
  ["fr", "Français"],
  ["pt-BR", "Português (Brasil)"],
  ["tr", "Türkçe"],
  ["ru", "Русский"],
  ["hi", "हिन्दी"],
  ["th", "ไทย"],
  ["ja", "日本語"],
]);
const FALLBACK_LANGUAGE = "en-US";

/**
 * @param {string} tag
 * @param {string} other
 */
function isSameLanguage(tag, other) {
  return tag.split("-")[0].toLowerCase() === other.split("-")[0].toLowerCase();
}

/** @param {readonly string[]} preferred the browser's tags, best first */
function languageFor(preferred) {
  const tags = [...LANGUAGES.keys()];
  for (const wanted of preferred) {
    const tag = LANGUAGES.has(wanted) ? wanted : tags.find((tag) => isSameLanguage(tag, wanted));
    if (tag) return tag;
  }
  return FALLBACK_LANGUAGE;
}

/**
 * The reader's own region of a language, since Mexico and Spain share words but not decimal marks.
 * @param {string} language
 * @param {readonly string[]} preferred the browser's tags, best first
 */
function localeFor(language, preferred) {
  try {
    const own = preferred.find((tag) => isSameLanguage(tag, language));
    return Intl.getCanonicalLocales(own ?? language)[0];
  } catch {
    // Some systems report a tag that Intl refuses, such as `en-US@posix`.
    return language;
  }
}

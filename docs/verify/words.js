// Looks a message up in the language in use, and fills in its arguments.
//
// In a message, `{name}` stands for an argument, and `<name>some words</name>` hands those words to
// an argument that makes an element of them. Nothing is parsed as HTML. A message can also be an
// object of plural forms, named as by Intl.PluralRules, among which `{count}` chooses.
"use strict";
/* exported addWords, hasWords, useWords, isMessageId, phrase, say */

/** @typedef {keyof typeof ENGLISH_WORDS} MessageId */
/** @typedef {string | ({other: string} & Partial<Record<Intl.LDMLPluralRule, string>>)} Message */
/** @typedef {Record<MessageId, Message>} Words */
/** @typedef {Content | number | ((words: Piece[]) => Piece | Piece[])} Argument */

/** @type {Map<string, Words>} */
const loadedWords = new Map();
/** @type {Map<string, Intl.PluralRules>} */
const pluralRules = new Map();
let languageInUse = FALLBACK_LANGUAGE;

/**
 * @param {string} language
 * @param {Words} words
 */
function addWords(language, words) {
  loadedWords.set(language, words);
  pluralRules.set(language, new Intl.PluralRules(language, ALL_DECIMALS));
}

/** @param {string} language */
function hasWords(language) {
  return loadedWords.has(language);
}

/** @param {string} language */
function useWords(language) {
  languageInUse = language;
}

/**
 * @param {string} id
 * @returns {id is MessageId}
 */
function isMessageId(id) {
  return Object.hasOwn(ENGLISH_WORDS, id);
}

/**
 * @param {MessageId} id
 * @param {number} count
 */
function templateOf(id, count) {
  const translated = loadedWords.get(languageInUse)?.[id];
  /** @type {Message} */
  const message = translated ?? ENGLISH_WORDS[id];
  if (typeof message === "string") return message;
  const rules = pluralRules.get(translated ? languageInUse : FALLBACK_LANGUAGE);
  return message[rules?.select(count) ?? "other"] ?? message.other;
}

/**
 * Only the template is searched for arguments, so braces in a member's text stay as they are.
 * @param {string} template
 * @param {Record<string, Argument>} args
 * @returns {Piece[]}
 */
function filledIn(template, args) {
  const parts = [...template.matchAll(/\{(\w+)\}|<(\w+)>(.*?)<\/\2>|.[^{<]*/gs)];
  return parts.flatMap(([text, name, tag, words]) => {
    if (!name && !tag) return text;
    const value = args[name ?? tag];
    if (typeof value === "function") return value(filledIn(words, args));
    return typeof value === "number" ? numberText(value) : value;
  });
}

/**
 * A message whose arguments may be elements.
 * @param {MessageId} id
 * @param {Record<string, Argument>} [args]
 */
function phrase(id, args = {}) {
  return filledIn(templateOf(id, Number(args.count)), args);
}

/**
 * A message as plain text.
 * @param {MessageId} id
 * @param {Record<string, Detail>} [args]
 * @returns {string}
 */
function say(id, args) {
  return phrase(id, args).join("");
}

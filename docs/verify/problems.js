// Why a record is turned down, as a code and its details. problem-text.js puts it into words.
"use strict";
/* exported Refusal, Flaw */

/** @typedef {string | number | null} Detail */
/**
 * What follows a prefix in the ids of messages, so that tsc finds a code that has no message.
 * @template {string} Prefix
 * @template [Id=MessageId]
 * @typedef {Id extends `${Prefix}.${infer Code}` ? Code : never} CodeUnder
 */
/** @typedef {CodeUnder<"flaw">} FlawCode */

/** The file cannot be judged: it is unreadable, or past a limit. */
class Refusal extends Error {
  /**
   * @param {CodeUnder<"refusal" | "limit">} code
   * @param {Detail[]} details
   */
  constructor(code, ...details) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** The record breaks a rule, and so is not valid. */
class Flaw extends Error {
  /**
   * @param {FlawCode} code
   * @param {string} path where in the file, such as `game.spin.winners[0]`
   * @param {Detail[]} details
   */
  constructor(code, path, ...details) {
    super(code);
    this.code = code;
    this.path = path;
    this.details = details;
  }
}

// Why a record is turned down, as a code and its details. problem-text.js has the sentences.
"use strict";
/* exported Refusal, Flaw */

/** @typedef {string | number | null} Detail */

/** The file cannot be judged: it is unreadable, or past a limit. */
class Refusal extends Error {
  /**
   * @param {keyof typeof REFUSAL_TEXT} code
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
   * @param {keyof typeof FLAW_TEXT} code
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

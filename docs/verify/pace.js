// Long work has to stop now and then, as no worker runs from a local file.
"use strict";
/* exported Pace */

/** @typedef {"reading" | "list" | "hash" | "draw" | "rounds"} Stage */

const WORK_MS = 40;

/** Every long loop has the line `if (pace.isDue()) await pace.rest(…)`. */
class Pace {
  #due = performance.now() + WORK_MS;
  #onRest;

  /** @param {(stage: Stage, done: number) => Promise<void>} [onRest] may throw to end the work */
  constructor(onRest) {
    this.#onRest = onRest;
  }

  isDue() {
    return performance.now() >= this.#due;
  }

  /**
   * @param {Stage} stage
   * @param {number} done how much of the stage, from 0 to 1
   */
  async rest(stage, done) {
    await this.#onRest?.(stage, done);
    this.#due = performance.now() + WORK_MS;
  }
}

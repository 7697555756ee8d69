// The mines grid, as it lies on the screen.
import assert from "node:assert/strict";
import { CELL } from "./playground.mjs";
import { spotOf } from "./touch.mjs";

export const CELLS = 16;
export const MOST_ROUNDS = 30;
/** Labels that are padded with spaces differ by a fraction of a pixel, which adds up along a row. */
const SLACK_PX = 2;

/** Runs in the page. The place and size of each button. */
export function boxesIn(message) {
  return [...message.querySelectorAll(".row > .button")].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x, y, width, height];
  });
}

export function cellsPerLine(boxes) {
  const tops = boxes.slice(0, CELLS).map(([, top]) => top);
  return [...new Set(tops)].map((line) => tops.filter((top) => top === line).length);
}

export function assertUnmoved(boxes, before) {
  assert.equal(boxes.length, before.length);
  for (const [index, box] of boxes.entries()) {
    const isClose = box.every((value, side) => Math.abs(value - before[index][side]) <= SLACK_PX);
    assert.ok(isClose, `button ${index + 1} went from ${before[index]} to ${box}`);
  }
}

/** Touches the closed cell that is likeliest to be safe, or the likeliest that is not sure to be. */
export async function openCell(playground, board, { risky = false } = {}) {
  const cells = board.locator(".row > button:enabled", { hasText: CELL });
  const chances = (await cells.allInnerTexts()).map((label) => parseInt(label.match(/\d+/)));
  const best = Math.max(...chances.filter((chance) => !risky || chance < 100));
  await playground.touch(await spotOf(cells.nth(chances.indexOf(best))));
}

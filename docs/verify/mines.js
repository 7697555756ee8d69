// Replays a round of mines.
"use strict";
/* exported checkMines, MINES_CELLS */

/**
 * @typedef {object} MinesRound
 * @property {"mines"} kind
 * @property {Person} player
 * @property {number} bet
 * @property {number[]} layout
 * @property {{cell: number, safeChance: number}[]} opened in order
 * @property {"hit" | "collected" | "self_collected" | "gave_up"} outcome
 * @property {number} paid
 * @property {string} commitment
 */

const MINES_CELLS = Array.from({ length: 16 }, (_, at) => at + 1);
const BILLION = 1_000_000_000;

/**
 * The layouts that keep the rule of 7, in dictionary order.
 * @param {number} hazards
 * @param {number[]} [start]
 * @returns {number[][]}
 */
function layoutsOf(hazards, start = []) {
  if (start.length < hazards)
    return MINES_CELLS.slice(start.at(-1) ?? 0).flatMap((c) => layoutsOf(hazards, [...start, c]));
  const product = start.reduce((a, b) => a * b);
  const sum = start.reduce((a, b) => a + b);
  return product % 7 === sum % 7 ? [start] : [];
}

/** @type {number[][][]} by the number of hazards */
const knownLayouts = [];

/**
 * @param {Field} game
 * @returns {MinesRound}
 */
function checkMines(game) {
  const player = game.get("player").person();
  const bet = game.get("bet").number(10, BILLION);
  const hazards = game.get("hazards").number(3, 5);
  const cap = game.get("cap").number(200, 100_000);
  const commitment = game.get("commitment").hex();
  const stream = new SeedStream(committedSeed(game.get("seed"), commitment));

  const layouts = (knownLayouts[hazards] ??= layoutsOf(hazards));
  const layout = layouts[stream.below(layouts.length)];
  if (game.get("layout").numbers().join() !== layout.join())
    throw game.get("layout").flaw("layout", ...layout);

  const { opened, outcome, left } = playMines(game.get("moves"), layouts, layout, cap);
  const stated = game.get("outcome");
  const [name, cell] = stated.choice(["hit"], ["collected", "self_collected", "gave_up"]);
  if (name !== outcome || (name === "hit" && cell.number() !== opened.at(-1)?.cell))
    throw stated.flaw("outcome");

  const isCollected = outcome === "collected" || outcome === "self_collected";
  const earned = (BigInt(bet) * BigInt(BILLION) * BigInt(97 * layouts.length)) / BigInt(100 * left);
  const before = game.get("fraction_before").number(0, BILLION - 1);
  const due = (isCollected ? earned : 0n) + BigInt(before);
  const paid = Number(due / BigInt(BILLION));
  const statedPaid = game.get("paid").number(0, Number.MAX_SAFE_INTEGER);
  if (statedPaid !== paid) throw game.get("paid").flaw("paid", statedPaid, paid);
  if (game.get("fraction_after").number() !== Number(due % BigInt(BILLION)))
    throw game.get("fraction_after").flaw("fraction");
  return { kind: "mines", player, bet, layout, opened, outcome, paid, commitment };
}

/**
 * @param {Field} moves
 * @param {number[][]} layouts
 * @param {number[]} layout
 * @param {number} cap
 */
function playMines(moves, layouts, layout, cap) {
  let possible = layouts;
  /** @type {MinesRound["opened"]} */
  const opened = [];
  /** @type {MinesRound["outcome"] | null} */
  let outcome = null;
  /** @param {number} cell */
  const ifSafe = (cell) => possible.filter((cells) => !cells.includes(cell));
  /** @param {number} cell */
  const canOpen = (cell) =>
    opened.every((open) => open.cell !== cell) && 97 * layouts.length <= cap * ifSafe(cell).length;

  for (const [at, move] of moves.items().entries()) {
    if (outcome) throw move.flaw("moveAfterEnd", at + 1);
    const [name, content] = move.choice(["open"], ["collect", "give_up"]);
    if (name !== "open") {
      if (name === "collect" && opened.length === 0) throw move.flaw("illegalMove", at + 1, name);
      outcome = name === "collect" ? "collected" : "gave_up";
      continue;
    }
    const cell = content.number(1, MINES_CELLS.length);
    if (!canOpen(cell)) throw move.flaw("illegalMove", at + 1, `${name} ${cell}`);
    opened.push({ cell, safeChance: ifSafe(cell).length / possible.length });
    if (layout.includes(cell)) outcome = "hit";
    else {
      possible = ifSafe(cell);
      if (!MINES_CELLS.some((next) => canOpen(next) && ifSafe(next).length < possible.length))
        outcome = "self_collected";
    }
  }
  if (!outcome) throw moves.flaw("unfinished");
  return { opened, outcome, left: possible.length };
}

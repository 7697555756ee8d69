// Shows a round of mines.
"use strict";
/* exported showMines */

const MINES_ENDINGS = {
  hit: "hit a hazard",
  collected: "collected",
  self_collected: "had no risky cell left that could be opened, so the round collected itself",
  gave_up: "gave up",
};

/** @param {MinesRound} round */
function showMines(round) {
  const { player, bet, layout, opened, outcome, paid } = round;
  const moves = opened.map(({ cell, safeChance }) =>
    el(
      "li",
      {},
      `Cell ${cell}: ${layout.includes(cell) ? "a hazard" : "safe"}`,
      aside(`Its chance to be safe was ${percentText(safeChance)}`),
    ),
  );
  return [
    section(
      "A round of mines",
      el("p", { class: "lead" }, nameOf(player), ` ${MINES_ENDINGS[outcome]}.`),
      facts(["Bet", counted(bet, "coin")], ["Paid out", counted(paid, "coin")]),
      minesBoard(round),
      moves.length > 0 && [el("h3", {}, "Moves"), el("ol", {}, moves)],
    ),
  ];
}

/** @param {MinesRound} round */
function minesBoard({ layout, opened }) {
  const cells = MINES_CELLS.map((cell) => {
    const move = opened.findIndex((open) => open.cell === cell) + 1;
    const isHazard = layout.includes(cell);
    return el(
      "td",
      { class: `${isHazard ? "hazard" : "safe"} ${move ? "opened" : "closed"}` },
      aside(String(cell)),
      isHazard && el("span", { role: "img", "aria-label": "hazard" }, move ? "💥" : "💣"),
      move > 0 && el("strong", {}, `Move ${move}`),
    );
  });
  const rows = [0, 4, 8, 12].map((start) => el("tr", {}, cells.slice(start, start + 4)));
  const caption = el(
    "caption",
    {},
    `The ${layout.length} hazards were in cells ${layout.join(", ")}.`,
  );
  return el("table", { class: "board" }, caption, el("tbody", {}, rows));
}

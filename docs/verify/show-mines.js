// Shows a round of mines.
"use strict";
/* exported showMines */

/** @param {MinesRound} round */
function showMines(round) {
  const { player, bet, layout, opened, outcome, paid } = round;
  const moves = opened.map(({ cell, safeChance }) =>
    el(
      "li",
      {},
      say(layout.includes(cell) ? "mines.hazardCell" : "mines.safeCell", { cell }),
      aside(say("mines.safeChance", { chance: percentText(safeChance) })),
    ),
  );
  return [
    section(
      say("mines.heading"),
      el("p", { class: "lead" }, phrase(`mines.ending.${outcome}`, { who: nameOf(player) })),
      facts(
        [say("mines.bet"), say("count.coins", { count: bet })],
        [say("mines.paid"), say("count.coins", { count: paid })],
      ),
      minesBoard(round),
      moves.length > 0 && [el("h3", {}, say("mines.moves")), el("ol", {}, moves)],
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
      aside(numberText(cell)),
      isHazard &&
        el("span", { role: "img", "aria-label": say("mines.hazard") }, move ? "💥" : "💣"),
      move > 0 && el("strong", {}, say("mines.move", { number: move })),
    );
  });
  const rows = [0, 4, 8, 12].map((start) => el("tr", {}, cells.slice(start, start + 4)));
  const caption = el(
    "caption",
    {},
    say("mines.layout", { count: layout.length, cells: listOf(layout.map(numberText)).join("") }),
  );
  return el("table", { class: "board" }, caption, el("tbody", {}, rows));
}

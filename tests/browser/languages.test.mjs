import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { MOST_ROUNDS, assertUnmoved, boxesIn, cellsPerLine, openCell } from "./grid.mjs";
import { CELL, start } from "./playground.mjs";
import { phone } from "./touch.mjs";

const LOCALES = new URL("../../locales/", import.meta.url);

function said(tag, id) {
  const catalog = readFileSync(new URL(`${tag}/mines.ftl`, LOCALES), "utf8");
  return catalog.match(new RegExp(`^${id} = (.*)`, "m"))[1];
}

describe("the playground in each language, 320 px wide", () => {
  let playground;
  before(async () => {
    playground = await start();
    await playground.resize(phone(320));
    await playground.press(/↔/, await newBoard());
  });
  after(() => playground?.stop());

  const newBoard = () => playground.run("mines", { bet: "10" });
  const isOver = async (board) => (await board.locator("button", { hasText: CELL }).count()) === 0;

  async function speak(whose, tag) {
    const { page } = playground;
    const stored = page.waitForResponse("**/api/languages");
    await page.getByLabel(`${whose}'s language`).selectOption(tag);
    await stored;
  }

  test("a public board follows the server, and a refusal the member", async () => {
    await speak("Member", "de");
    assert.match(await (await playground.run("mines", { bet: "x" })).innerText(), /keine Zahl/);
    const board = await newBoard();
    assert.match(await board.innerText(), /Give up/);
  });

  for (const tag of readdirSync(LOCALES)) {
    test(`in ${tag} the grid has four columns, and no button moves in a round`, async () => {
      await speak("Server", tag);
      for (let round = 0; round < MOST_ROUNDS; round++) {
        const board = await newBoard();
        assert.ok((await board.innerText()).includes(said(tag, "mines-give-up")));
        const isFresh = (await board.innerText()).includes(said(tag, "mines-open-first"));
        const atFirst = await board.evaluate(boxesIn);
        assert.deepEqual(cellsPerLine(atFirst), [4, 4, 4, 4]);
        await openCell(playground, board);
        if (await isOver(board)) continue;
        assertUnmoved(await board.evaluate(boxesIn), atFirst);
        await playground.press(said(tag, "mines-collect"), board);
        if (isFresh) return;
      }
      assert.fail("no round had a safe cell");
    });
  }
});

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { CELLS, MOST_ROUNDS, assertUnmoved, boxesIn, cellsPerLine, openCell } from "./grid.mjs";
import { start } from "./playground.mjs";
import { buttonIn, doubleTap, phone } from "./touch.mjs";

describe("touches on a phone", () => {
  let playground;
  before(async () => (playground = await start()));
  after(() => playground?.stop());

  const isOver = (board) => buttonIn(board, "Play again").isVisible();
  const newBoard = () => playground.run("mines", { bet: "10" });

  async function boardToCollect() {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const board = await newBoard();
      await openCell(playground, board, { risky: true });
      if (!(await isOver(board))) return board;
    }
    assert.fail("every round ended on its first cell");
  }

  /** Four buttons with labels such as 84.7% are wider than a message is at 320 px. */
  async function narrowTheGrid() {
    await playground.press(/↔/, await newBoard());
  }

  async function balance() {
    const reply = await playground.run("coins balance");
    return (await reply.innerText()).match(/([\d,]+) coins?/)[1];
  }

  /** Each test has a member of its own, so that a round that one leaves open fails no other. */
  async function sit(member, width) {
    await playground.resize(phone(width));
    await playground.asMember(member);
  }

  for (const [width, member] of [
    [320, "Bo"],
    [360, "Cy"],
    [390, "Di"],
  ]) {
    test(`at ${width} px the grid has four columns, and no button moves in a round`, async () => {
      await sit(member, width);
      if (width < 360) await narrowTheGrid();
      for (let round = 0; round < MOST_ROUNDS; round++) {
        const board = await newBoard();
        const atFirst = await board.evaluate(boxesIn);
        assert.deepEqual(cellsPerLine(atFirst), [4, 4, 4, 4]);
        const under = (await board.locator(".row > .button").allInnerTexts()).slice(CELLS);
        assert.match(under.join("|"), /Collect.*\|.*Random.*\|.*Give up/s);

        let safeCells = 0;
        for (await openCell(playground, board); !(await isOver(board)); await openCell(playground, board)) {
          safeCells += 1;
          assertUnmoved(await board.evaluate(boxesIn), atFirst);
        }
        assert.deepEqual(cellsPerLine(await board.evaluate(boxesIn)), [4, 4, 4, 4]);
        if (safeCells >= 2) return;
      }
      assert.fail("no round had two safe cells");
    });
  }

  for (const gap of [120, 250]) {
    test(`two taps ${gap} ms apart on Collect make no second bet`, async () => {
      await sit("Ann", 360);
      const board = await boardToCollect();
      const boards = playground.messages.filter({ has: playground.page.locator(".row") });
      const before = await boards.count();
      await doubleTap(playground, buttonIn(board, "Collect"), gap);
      assert.ok(await isOver(board), await board.innerText());
      assert.equal(await boards.count(), before);
    });

    test(`two taps ${gap} ms apart on Give up leave the round open`, async () => {
      await sit("Ann", 360);
      const board = await newBoard();
      await doubleTap(playground, buttonIn(board, "Give up"), gap);
      assert.ok(!(await isOver(board)), await board.innerText());
      // The second tap may have landed on Keep playing, which does no harm.
      if (!(await buttonIn(board, "Keep playing").isVisible()))
        await playground.press("Give up", board);
      await playground.press("Give up for good", board);
      assert.ok(await isOver(board), "a press that is meant counts");
    });

    test(`two taps ${gap} ms apart on Erase my data erase nothing`, async () => {
      await sit("Ann", 360);
      const before = await balance();
      const panel = await playground.run("privacy");
      await doubleTap(playground, buttonIn(panel, "Erase my data"), gap);
      // The second tap may have landed on Keep my data, which does no harm.
      const isAsking = await buttonIn(panel, "Erase for good").isVisible();
      if (isAsking) await playground.press("Keep my data", panel);
      assert.ok(await buttonIn(panel, "Erase my data").isVisible(), await panel.innerText());
      assert.equal(await balance(), before);
    });

    test(`two taps ${gap} ms apart on Opt out of betting leave betting off`, async () => {
      await sit("Ann", 360);
      const panel = await playground.run("privacy");
      await doubleTap(playground, buttonIn(panel, "Opt out of betting"), gap);
      const isOff = await buttonIn(panel, "Opt back in to betting").isVisible();
      assert.ok(isOff, await panel.innerText());
      await playground.press("Opt back in to betting", panel);
      await buttonIn(panel, "Opt out of betting").waitFor();
    });
  }

  test("a second tap that lands on Play again or on Erase for good is ignored", async () => {
    await sit("Ann", 360);
    const board = await boardToCollect();
    await doubleTap(playground, buttonIn(board, "Collect"), 120, "Play again");
    assert.ok(await isOver(board), await board.innerText());

    const panel = await playground.run("privacy");
    await doubleTap(playground, buttonIn(panel, "Erase my data"), 120, "Erase for good");
    assert.ok(await buttonIn(panel, "Keep my data").isVisible(), await panel.innerText());
  });
});

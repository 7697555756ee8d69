import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, start } from "./playground.mjs";

const PLAYERS = ["Ann", "Bo"];

/**
 * Runs in the page. Looks at a hand and, on its player's turn, taps its first button, which is a
 * card if one fits. Both happen in one step, since the bot may redraw the hand at any time.
 */
function takeTurn(id) {
  const hand = document.querySelector(`.message[data-id="${id}"]`);
  const embed = hand.querySelector(".embed");
  if (!embed) return { isOver: true };
  if (!embed.innerText.includes("Your turn")) return { isOver: false };
  if (hand.tapped) return null;
  const scroller = document.querySelector("#scroller");
  const fits =
    hand.offsetHeight <= scroller.clientHeight && scroller.scrollWidth <= scroller.clientWidth;
  const button = hand.querySelector("button.button:enabled");
  hand.tapped = true;
  button.click();
  return { tapped: button.querySelector(".label").innerText, fits };
}

test("two members play a whole game of Uno on a phone, each from one message", async (t) => {
  const playground = await start();
  t.after(() => playground.stop());
  await playground.resize(PHONE);
  // With no timer and no computer, nothing happens but what is tapped.
  const table = await playground.run("uno play", { cards: 2, timer: 0 });
  await playground.asMember("Bo");
  await playground.press("Join", table);
  await playground.asMember("Ann");
  await playground.press("Start", table);

  const hand = playground.messages.filter({ hasText: "Only you can see this" }).first();
  const handIds = [];
  for (const name of PLAYERS) {
    await playground.asMember(name);
    await playground.outwaitGuard();
    await table.getByRole("button", { name: "Hand" }).click();
    await hand.getByText(/Your \d+ cards:/).waitFor();
    handIds.push(await hand.getAttribute("data-id"));
  }

  const taps = [];
  for (let player = 1, isOver = false; !isOver; ) {
    await playground.outwaitGuard();
    const step = await playground.page.waitForFunction(takeTurn, handIds[player]);
    const { tapped, fits, ...state } = await step.jsonValue();
    if (tapped) {
      assert.ok(fits, `the hand had to be scrolled before "${tapped}"`);
      taps.push(tapped);
      await playground.page.waitForFunction(
        (id) => !document.querySelector(`.message[data-id="${id}"]`).tapped,
        handIds[player],
      );
    } else if (!(isOver = state.isOver)) {
      player = 1 - player;
      await playground.asMember(PLAYERS[player]);
    }
  }

  const winner = (await table.getByText(/🏆 \w+ wins/).innerText()).split(" ")[1];
  await playground.asMember(winner);
  await hand.getByText("You win!").waitFor();
  await playground.outwaitGuard();
  await hand.getByRole("button", { name: "Verify" }).click();
  const verdict = playground.messages.filter({ hasText: "The record is valid" });
  const address = await verdict.locator(".file a").getAttribute("href");
  const { moves, result, seats } = (await (await fetch(playground.address + address)).json()).game.uno;
  assert.equal(seats[result.winners[0]].member.name, winner);
  assert.ok(moves.length >= 2 && moves.length <= taps.length, `${moves} from ${taps}`);

  await playground.outwaitGuard();
  await hand.getByRole("button", { name: "Rematch" }).click();
  await playground.messages.getByText("One round, 2 cards each, no timer").waitFor();
});

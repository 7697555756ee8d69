import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { start } from "./playground.mjs";
import { buttonIn, phone, spotOf, tap } from "./touch.mjs";

describe("what is kept", () => {
  let playground;
  before(async () => {
    playground = await start();
    await playground.resize(phone(360));
  });
  after(() => playground?.stop());

  const shown = (panel) => panel.locator(".menu summary").innerText();

  /** Opens the panel's one menu and touches an option, which is then pending. */
  async function pick(panel, name) {
    await playground.outwaitGuard();
    await tap(panel.locator(".menu summary"));
    await tap(panel.getByRole("option", { name }));
  }

  async function pickAndSend(panel, name) {
    await pick(panel, name);
    await playground.touch(await spotOf(buttonIn(panel, "Done")));
  }

  test("a channel menu keeps its channels, and a pending pick is saved by Back", async () => {
    const panel = await playground.run("settings");
    await playground.press("Mines", panel);
    await pickAndSend(panel, "general");
    assert.equal(await shown(panel), "general");
    await pickAndSend(panel, "games");
    assert.equal(await shown(panel), "general, games");

    await pick(panel, "general");
    await tap(buttonIn(panel, "Back"));
    await buttonIn(panel, "Raffles").waitFor();
    await playground.press("Mines", panel);
    assert.equal(await shown(panel), "games");
    await pickAndSend(panel, "games");
  });

  test("a host role is picked, and removed again", async () => {
    const panel = await playground.run("settings");
    await playground.press("Raffles", panel);
    const placeholder = await shown(panel);
    await playground.choose(placeholder, ["VIP"], panel);
    assert.equal(await shown(panel), "VIP");
    await playground.choose(placeholder, ["VIP"], panel);
    assert.equal(await shown(panel), placeholder);
  });

  test("a raffle's post outlives a restart and a kill, and can still be entered", async () => {
    await playground.run("wheel raffle", { prize: "A blue mug", ends: "1h" });
    const enter = playground.page.getByRole("button", { name: /\bEnter$/ });
    const post = playground.messages.filter({ has: enter });
    const id = await post.getAttribute("data-id");
    for (const [signal, member] of [
      ["SIGTERM", "Bo"],
      ["SIGKILL", "Cy"],
    ]) {
      await playground.restart(signal);
      await playground.asMember(member);
      assert.equal(await post.getAttribute("data-id"), id);
      await playground.press(/^Enter$/, post);
      await playground.messages.getByText("You are in").waitFor();
    }
  });
});

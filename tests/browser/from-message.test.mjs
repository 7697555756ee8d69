import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, start } from "./playground.mjs";

test("a member posts a poll, others vote and react, and the wheel draws among them", async (t) => {
  const playground = await start();
  t.after(() => playground.stop());
  const { page } = playground;
  await playground.resize(PHONE);
  const poll = playground.messages.filter({ hasText: "Lunch?" });
  async function chooseInMenu(name) {
    await poll.getByRole("button", { name: "More" }).click();
    await page.getByRole("dialog").getByRole("button", { name }).click();
  }

  await page.getByRole("button", { name: "Post a message" }).click();
  await page.getByLabel("Text").fill("Lunch?");
  await page.getByLabel("Poll answers").fill("Soup\nPizza");
  await page.getByRole("button", { name: "Post", exact: true }).click();
  await chooseInMenu("🎉");
  await poll.getByRole("button", { name: "🎉 1" }).waitFor();
  for (const member of ["Bo", "Cy"]) {
    await playground.asMember(member);
    await poll.getByRole("button", { name: "Pizza" }).click();
    await poll.getByRole("button", { name: "Pizza", pressed: true }).waitFor();
  }

  await chooseInMenu("Draw from this");
  const preview = playground.messages.filter({ hasText: "2 people: Bo and Cy" });
  assert.match(await preview.textContent(), /Those who reacted with 🎉/);
  await playground.press("Spin", preview);
  const result = playground.messages.filter({ hasText: "From those who voted “Pizza” in a poll." });
  await result.getByRole("button", { name: "Verify" }).waitFor();
});

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { start } from "./playground.mjs";
import { phone } from "./touch.mjs";

describe("from Verify to the page", () => {
  let playground;
  before(async () => {
    playground = await start();
    await playground.resize(phone(320));
  });
  after(() => playground?.stop());

  /** Spins, presses Verify and follows its link. Resolves to the page and the record's hash. */
  async function follow(names, link) {
    const result = await playground.run("wheel spin", { names, animate: false });
    const [hash] = (await result.innerText()).match(/[0-9a-f]{64}/);
    const verdict = await playground.press("Verify", result);
    const [page] = await Promise.all([
      playground.page.waitForEvent("popup"),
      verdict.getByRole("link", { name: link }).click(),
    ]);
    return { page, hash, verdict };
  }

  async function assertValid(page, hash) {
    const verdict = page.locator('#verdict[data-verdict="valid"]');
    assert.ok((await verdict.innerText()).includes(hash));
  }

  test("the link carries the record to its verdict", async () => {
    const { page, hash } = await follow("Ada, <b>Friend</b> *1000", "Check it on your device");
    await assertValid(page, hash);
    assert.match(await page.locator("#details").innerText(), /<b>Friend<\/b>[^]*99\.9/);
    const relay = await page.locator('meta[name="drand-relay"]').getAttribute("content");
    assert.equal(relay, "http://127.0.0.1:9", "the page asks the bot's own relay");
  });

  test("a record that is too long for a link goes by its file", async () => {
    const names = Array.from({ length: 200 }, (_, number) => `n${number}`).join(",");
    const { page, hash, verdict } = await follow(names, "this page");
    const address = await verdict.getByRole("link", { name: /\.json/ }).getAttribute("href");
    const file = await playground.page.request.get(new URL(address, playground.address).href);
    const buffer = await file.body();
    await page.locator("#file").setInputFiles({ name: "spin.json", mimeType: "text/plain", buffer });
    await assertValid(page, hash);
  });
});

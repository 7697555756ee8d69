import assert from "node:assert/strict";
import { after, before, beforeEach, describe, test } from "node:test";
import { CELL, DESKTOP, PHONE, start } from "./playground.mjs";

/** How many of the board's 16 cells sit on each line of the screen. */
function cellsPerLine(board) {
  return board.locator("button.button").evaluateAll((buttons) => {
    const tops = buttons.slice(0, 16).map((button) => button.getBoundingClientRect().top);
    return [...new Set(tops)].map((line) => tops.filter((top) => top === line).length);
  });
}

describe("the playground in a browser", () => {
  let playground;
  before(async () => (playground = await start()));
  after(() => playground?.stop());
  beforeEach(() => playground.resize(DESKTOP));

  test("a round of mines is played to its end on a phone, in a 4×4 grid", async () => {
    await playground.resize(PHONE);
    await playground.asMember("Ann");
    const board = await playground.run("mines", { bet: "10" });
    assert.deepEqual(await cellsPerLine(board), [4, 4, 4, 4]);

    await playground.press(CELL, board);
    assert.deepEqual(await cellsPerLine(board), [4, 4, 4, 4]);
    const survived = await board.getByRole("button", { name: "Collect" }).isVisible();
    if (survived) await playground.press("Collect", board);
    await board.getByRole("button", { name: "Play again" }).waitFor();
    assert.equal(
      await playground.page.evaluate(() => document.querySelector("#scroller").scrollWidth),
      PHONE.width,
    );

    const verdict = await playground.press("Verify", board);
    const address = await verdict.locator(".file a").getAttribute("href");
    const record = await fetch(playground.address + address);
    assert.match(JSON.stringify(await record.json()), /"mines"/);
  });

  test("another member is refused in private", async () => {
    await playground.asMember("Bo");
    const board = await playground.run("mines", { bet: "10" });
    const untouched = await board.locator(".row").allInnerTexts();

    await playground.asMember("Cy");
    const refusal = await playground.press(CELL, board);
    assert.match(await refusal.innerText(), /\/mines[^]*Only you can see this/);
    assert.deepEqual(await board.locator(".row").allInnerTexts(), untouched);

    await playground.asMember("Bo");
    assert.equal(await refusal.count(), 0);
    await playground.asMember("Cy");
    await refusal.getByRole("button", { name: "Dismiss message" }).click();
    assert.equal(await refusal.count(), 0);
  });

  test("a private board is never sent to another member's page", async () => {
    await playground.asMember("Di");
    const board = await playground.run("mines", { bet: "10", private: true });
    const id = await board.getAttribute("data-id");
    const idsSentTo = async (member) => {
      const sent = playground.page.waitForResponse((response) =>
        /\/api\/view(?!.*seen)/.test(response.url()),
      );
      await playground.asMember(member);
      return (await (await sent).json()).messages.map((message) => message.id);
    };
    assert.ok(!(await idsSentTo("Ann")).includes(id));
    assert.ok((await idsSentTo("Di")).includes(id));
  });

  test("the wheel turns as a GIF, and then shows its still and its winner", async () => {
    await playground.resize(PHONE);
    await playground.asMember("Ann");
    const wheel = await playground.run("wheel spin", { names: "Ada, Ben *2, Cleo" });
    const picture = (altText) =>
      wheel.getByAltText(altText).evaluate(async (image) => {
        await image.decode();
        const type = (await fetch(image.src)).headers.get("content-type");
        const { width, right } = image.getBoundingClientRect();
        return { type, fits: width > 200 && right <= innerWidth };
      });
    assert.deepEqual(await picture("spinning"), { type: "image/gif", fits: true });
    assert.doesNotMatch(await wheel.innerText(), /Ada|Ben|Cleo/);

    assert.deepEqual(await picture("stopped on"), { type: "image/png", fits: true });
    assert.equal(await wheel.getByAltText("spinning").count(), 0);
    const [winner] = (await wheel.innerText()).match(/Ada|Ben|Cleo/);
    await wheel.getByAltText(`stopped on ${winner}`).waitFor();
    await wheel.getByRole("button", { name: "Spin again" }).waitFor();
  });

  test("hostile names on the wheel stay text", async () => {
    await playground.asMember("Ann");
    const names = [
      "<img src=x onerror=alert(1)>",
      "**bold** ||hidden||",
      "[click](https://example.com)",
      "`code` <t:0:R>",
    ];
    for (const name of names) {
      const result = await playground.run("wheel spin", { names: `${name},` });
      // The bot breaks links with a zero-width space, which a member cannot see.
      const shown = (await result.innerText()).replaceAll("\u200b", "");
      assert.ok(shown.includes(name), `${name} is missing from: ${shown}`);
      assert.equal(await result.locator('img[src="x"], .spoiler, .markdown a').count(), 0);
    }
  });

  test("the manager, and nobody else, can delete a public message", async () => {
    await playground.asMember("Bo");
    const result = await playground.run("wheel spin", { names: "left, right", animate: false });
    const remove = result.getByRole("button", { name: "Delete" });
    assert.equal(await remove.count(), 0);
    await playground.asMember("Ann");
    await remove.click();
    await result.waitFor({ state: "detached" });
  });

  test("settings are changed through a menu and a modal", async () => {
    await playground.asMember("Ann");
    const settings = await playground.run("settings");
    await playground.press("Uno", settings);
    await playground.choose("Channels for Uno", ["general", "games"], settings);
    assert.match(await settings.locator(".embed").innerText(), /Uno is on in .*#general.*#games/);
    await playground.press("Back", settings);
    await playground.press("Coins", settings);
    await playground.press("Limits", settings);
    await playground.submit({ "Largest bet": "5000" });
    assert.match(await settings.innerText(), /Largest bet: 5,000 coins/);
  });

  test("a raffle is hosted, entered, ended and rerolled on a phone", async () => {
    await playground.resize(PHONE);
    await playground.asMember("Ann");
    await playground.run("wheel raffle", { prize: "A blue mug", ends: "1h" });
    const post = playground.messages.filter({ hasText: "Entry is free" });
    for (const name of ["Bo", "Cy", "Ann"]) {
      await playground.asMember(name);
      await playground.press(/^Enter$/, post);
      await playground.messages.getByText("You are in").waitFor();
    }

    const manage = async (label, why) => {
      await playground.press("Manage", post);
      await playground.press(label);
      await playground.submit({ Why: why });
    };
    await manage("End now", "Everyone is in");
    await post.getByRole("button", { name: "Verify" }).waitFor();
    const winner = () => post.innerText().then((text) => text.match(/🎉 (\w+)/)[1]);
    const first = await winner();
    await manage("Reroll all", "No answer");
    await playground.messages.getByText("Next in line").waitFor();
    await post.getByText(`🎉 ${first}`).waitFor({ state: "detached" });
    assert.notEqual(await winner(), first);
    assert.equal(
      await playground.page.evaluate(() => document.querySelector("#scroller").scrollWidth),
      PHONE.width,
    );
  });

  test("Markdown is rendered as Discord renders it", async () => {
    const expected = {
      "***a** b* __c__ ~~d~~": "<em><strong>a</strong> b</em> <u>c</u> <s>d</s>",
      "**a\\*** \\_b\\_ snake_case_name 2 * 3 * 4":
        "<strong>a*</strong> _b_ snake_case_name 2 * 3 * 4",
      "`**a**` ```js\n<b>\n```": "<code>**a**</code> <pre>&lt;b&gt;</pre>",
      "# a\n-# b\nc # d": "<h3>a</h3><small>b</small>c # d",
      "> a\n> - b\n3. c":
        '<blockquote>a\n<ul><li>b</li></ul></blockquote><ol><li value="3">c</li></ol>',
      "[a](javascript:alert(1)) \\<@1>": "[a](javascript:alert(1)) &lt;@1&gt;",
      "<@&1> ||a||": '<span class="mention">@unknown</span> <span class="spoiler">a</span>',
      "<t:99999999999999999>": "&lt;t:99999999999999999&gt;",
    };
    const render = async (text) => {
      const box = document.createElement("div");
      box.append(...(await import("/markdown.js")).markdown(text));
      return box.innerHTML;
    };
    for (const [text, html] of Object.entries(expected)) {
      assert.equal(await playground.page.evaluate(render, text), html);
    }
  });
});

// The page alone, with this file in the place of its server, so that a redraw comes on cue.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchChromium } from "./playground.mjs";
import { buttonIn, phone, tap } from "./touch.mjs";

const PAGE = new URL("../../src/playground/page/", import.meta.url);
// Too large for JavaScript's numbers, as real ids are.
const [GENERAL, GAMES, VIP] = ["1048576000041943041", "1048576000046137345", "1048576000083886081"];
const DIRECTORY = {
  members: [{ id: "1", name: "Ann" }],
  channels: [
    { id: GENERAL, name: "general", kind: "text" },
    { id: GAMES, name: "games", kind: "text" },
  ],
  roles: [{ id: VIP, name: "VIP" }],
};
const LANGUAGES = { member: "en-US", server: "en-US", offered: [["en-US", "English"]] };
const COMMANDS = [
  {
    type: 1,
    name: "coins",
    description: "d",
    options: [{ type: 1, name: "top", description: "d" }],
  },
];
const BACK = { type: 2, style: 2, label: "Back", custom_id: "back" };

const menu = (type, ids, rest) => ({
  type,
  custom_id: "menu",
  placeholder: "Anywhere",
  min_values: 0,
  default_values: ids.map((id) => ({ id })),
  ...rest,
});

describe("the page", () => {
  const server = new EventEmitter();
  const scriptErrors = [];
  let view = { version: 0, commands: COMMANDS, messages: [] };
  let browser, page, message, summary, sent;

  async function serve(route) {
    const { pathname, searchParams } = new URL(route.request().url());
    if (pathname === "/api/directory") return route.fulfill({ json: DIRECTORY });
    if (pathname === "/api/languages") return route.fulfill({ json: LANGUAGES });
    if (pathname === "/api/view") {
      if (searchParams.get("seen") === String(view.version)) await once(server, "change");
      return route.fulfill({ json: view });
    }
    if (pathname === "/api/interactions") {
      const { custom_id, values } = route.request().postDataJSON();
      sent.push(values ? [custom_id, values] : custom_id);
      server.emit("interaction");
      return route.fulfill({ json: { kind: "answered" } });
    }
    return route.fulfill({ path: fileURLToPath(new URL(pathname.slice(1) || "index.html", PAGE)) });
  }

  /** Draws the one message anew, with a row for each control. */
  async function draw(controls, text = "") {
    const version = view.version + 1;
    const drawn = {
      id: "9",
      content: `${text}\nVersion ${version}`,
      components: controls.map((control) => ({ components: [control] })),
      ...{ embeds: [], attachments: [], reactions: [], pinged: [], timestamp_ms: 0 },
    };
    view = { ...view, version, messages: [drawn] };
    sent = [];
    server.emit("change");
    await message.getByText(`Version ${version}`).waitFor();
  }

  async function expectSent(...expected) {
    const signal = AbortSignal.timeout(30_000);
    while (sent.length < expected.length) await once(server, "interaction", { signal });
    assert.deepEqual(sent, expected);
  }

  async function pick(name) {
    await tap(summary);
    await tap(message.getByRole("option", { name }));
  }

  before(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ viewport: phone(360), hasTouch: true });
    [message, summary] = [page.locator(".message"), page.locator(".menu summary")];
    page.on("pageerror", (error) => scriptErrors.push(error));
    await page.route("**", serve);
    await page.goto("http://localhost/");
  });
  after(async () => {
    await browser?.close();
    assert.deepEqual(scriptErrors, []);
  });

  test("a menu shows its value, and sends it with another when it closes", async () => {
    await draw([menu(8, [GENERAL], { max_values: 25 })]);
    assert.equal(await summary.innerText(), "general");
    await pick("games");
    await tap(summary);
    await expectSent(["menu", [GENERAL, GAMES]]);
  });

  test("a pending pick outlives a redraw, and goes before a button's click", async () => {
    await draw([menu(8, [], { max_values: 25 }), BACK]);
    await pick("games");
    await draw([menu(8, [], { max_values: 25, custom_id: "newer" }), BACK]);
    assert.equal(await summary.innerText(), "games");
    await tap(buttonIn(message, "Back"));
    await expectSent(["newer", [GAMES]], "back");
  });

  test("too few picks are not sent, and the menu shows its value again", async () => {
    await draw([menu(8, [GAMES], { min_values: 1, max_values: 25 }), BACK]);
    await pick("games");
    await tap(buttonIn(message, "Back"));
    await expectSent("back");
    assert.equal(await summary.innerText(), "games");
  });

  test("an optional single menu can be cleared", async () => {
    await draw([menu(6, [VIP])]);
    assert.equal(await summary.innerText(), "VIP");
    await tap(summary);
    await tap(buttonIn(message, "Clear"));
    await expectSent(["menu", []]);
    assert.equal(await summary.innerText(), "Anywhere");
  });

  test("a command's mention fills the composer, beside a masked link and a code block", async () => {
    await draw([], "</coins top:12> [policy](<https://example.com/a_b_c>)\n```\n**a**\n b\n```");
    const link = message.getByRole("link", { name: "policy", exact: true });
    assert.equal(await link.getAttribute("href"), "https://example.com/a_b_c");
    assert.equal(await message.locator("pre").textContent(), "**a**\n b");
    await tap(buttonIn(message, "/coins top"));
    await page.locator("#command").getByText("/coins top").waitFor();
  });
});

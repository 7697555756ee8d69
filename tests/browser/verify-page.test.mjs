import assert from "node:assert/strict";
import {
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { deflateRawSync, gzipSync } from "node:zlib";
import { BEACON, fragmentOf, raffleOf, rehashed, sealedSpinOf, spinOf } from "./verify-records.mjs";
import { PAGE_FOLDER, VerifySite } from "./verify-site.mjs";

const RECORDS = new URL("../records/", import.meta.url);
const MIB = 2 ** 20;

const sample = (name) => readFileSync(new URL(name, RECORDS));
const parsed = (name) => JSON.parse(sample(name));
const fileOf = (record) => Buffer.from(JSON.stringify(record));

describe("the verifying page, 320 px wide", () => {
  const site = new VerifySite();
  let page;
  before(async () => {
    await site.start({ timezoneId: "Asia/Tokyo" });
    page = site.page;
  });
  after(() => site.stop());
  afterEach(() => {
    assert.deepEqual(site.errors.splice(0), []);
    assert.deepEqual(site.requests.splice(0), [], "the page asks for nothing but its own files");
  });

  const sidewaysScroll = () =>
    page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  const rowsOf = (label) =>
    page.getByRole("list", { name: label, exact: true }).getByRole("listitem");

  async function assertRefused(verdict, cause) {
    const { state, text, details } = await verdict;
    assert.match(text, cause);
    assert.deepEqual([state, details], ["unreadable", ""]);
  }

  for (const name of readdirSync(RECORDS).filter((name) => name.endsWith(".json"))) {
    test(`accepts ${name} from a file and from a link`, async () => {
      const { hash, amendments = [] } = parsed(name);
      const picked = await site.pick(sample(name));
      assert.equal(
        picked.state,
        sample(name).includes('"signature"') ? "unchecked" : "valid",
        picked.text,
      );
      assert.ok(
        picked.text.includes(hash) && picked.text.includes(amendments.at(-1)?.hash ?? hash),
      );
      assert.match(picked.details, /What it does not prove/);
      assert.doesNotMatch(picked.details, /undefined|NaN|\[object|\bnull\b|\bfalse\b/);
      assert.equal(await sidewaysScroll(), 0);
      assert.deepEqual(await site.follow(fragmentOf(sample(name))), picked);
    });
  }

  test("works from a local file", async (t) => {
    t.after(() => page.goto(site.address));
    await page.goto(`${PAGE_FOLDER}index.html#${fragmentOf(sample("uno.json"))}`);
    assert.match((await site.verdict()).details, /Cy\swon 42 points after 28 turns/);
    assert.equal((await site.pick(gzipSync(sample("teams.json")))).state, "valid");
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.body).overflowWrap),
      "anywhere",
    );
  });

  test("shows a board with its hazards, moves and payout", async () => {
    const { details } = await site.pick(sample("mines-hit.json"));
    const cells = await page.locator(".board td").allTextContents();
    assert.deepEqual(cells.slice(0, 4), ["1💥Move 2", "2Move 1", "3", "4💣"]);
    assert.match(details, /hit a hazard[^]*Paid out\s+0 coins/);
  });

  test("shows a raffle's winners, chances and changes", async () => {
    const record = parsed("raffle-amended.json");
    const [first, second] = record.amendments;
    record.amendments = [
      first,
      rehashed({ ...second, change: { ...second.change, why: "left_server" } }),
    ];
    const { details } = await site.pick(fileOf(record));
    assert.match(details, /Chances were not equal/);
    assert.match(details, /Changed the prize from A cup to A mug/);
    assert.match(details, /Rerolled Guest 4, and Guest \d was next in line/);
    assert.match(
      details,
      /By the bot, Aug 24, 2023, 12:59:13\sAM GMT\+9\sReason: They had left the server/,
    );
    assert.match(details, /Who earned a bonus/);
    // Three of the weights 2, 1, 2, 1, 2, 1 win, summed over all 120 orders.
    const chances = await rowsOf("entrants").locator(".split > :last-child").allTextContents();
    assert.deepEqual(chances.slice(0, 2), ["62.6%", "37.4%"]);
    const link = await page.getByRole("link", { name: /in Discord/ }).getAttribute("href");
    assert.equal(link, "https://discord.com/channels/1/2/1143937498611712000");
  });

  test("shows a match's score, and an earlier round's moves", async () => {
    await site.pick(sample("uno-match.json"));
    assert.deepEqual(await rowsOf("scores").allTextContents(), [
      "Bit (computer)95 points",
      "Ann0 points",
    ]);
    await page.getByText(/^Round 1:/).click();
    await rowsOf("rounds").getByText("1. Bit (computer) played Red 3").waitFor();
  });

  test("shows a sealed draw's number and its seal, and a seal alone as no result", async () => {
    const previous = "ab".repeat(32);
    const { seal, spin, opening } = sealedSpinOf({
      channel: "2",
      number: 7,
      previous,
      host_draws: 3,
    });
    const { state, details } = await site.pick(fileOf(spin));
    assert.equal(state, "unchecked");
    assert.match(details, /chance to win: 33.3%[^]*Draw 7 in its channel[^]*3 other draws/);
    for (const hash of [opening, previous, seal.hash]) assert.ok(details.includes(hash));

    const alone = await site.pick(fileOf(seal));
    assert.match(alone.text, /Valid, no result yet/);
    assert.ok(alone.details.includes(opening));
    assert.equal(await rowsOf("winners").count(), 0);

    spin.game.spin.title = "Added afterwards";
    assert.match((await site.pick(fileOf(rehashed(spin)))).text, /not what was sealed/);
  });

  test("warns of a list that was posted late", async () => {
    const record = parsed("raffle-beacon.json");
    const { raffle } = record.game;
    raffle.list.game.frozen_list.changes[2].time = "2023-08-01T15:59:13Z";
    raffle.list = rehashed(raffle.list);
    assert.match(
      (await site.pick(fileOf(rehashed(record)))).text,
      /posted 22 days after the raffle closed/,
    );
  });

  test("names what a forgery changed, and shows none of its claims", async () => {
    const record = parsed("raffle-beacon.json");
    const { raffle } = record.game;
    raffle.winners[0] = { entry: 1, who: raffle.list.game.frozen_list.entries[0].who };
    const { state, text, details } = await site.pick(fileOf(rehashed(record)));
    assert.deepEqual([state, details], ["invalid", ""]);
    assert.match(text, /Not valid[^]*names number 1 on the list, but the draw gives number 3/);
    assert.equal(await page.locator("#ask-relay").isVisible(), false);
    const retimed = await site.pick(
      fileOf({ ...parsed("teams.json"), time: "2024-01-01T00:00:00Z" }),
    );
    assert.match(retimed.text, /Not valid[^]*do not give the hash/);
  });

  test("treats names as text, and keeps them from reordering or widening the page", async () => {
    const names = [
      '<img src="/x" onerror="document.title=1">',
      "W".repeat(200),
      "\u2069\u202ennA",
      "مريم",
    ];
    const { state } = await site.pick(
      fileOf(
        spinOf(
          "<h1>Won</h1>",
          names.map((name) => [name, "1"]),
          3,
        ),
      ),
    );
    assert.equal(state, "valid");
    assert.equal(await page.locator("#details :is(img, h1)").count(), 0);
    const shown = await rowsOf("entrants").locator("bdi").allTextContents();
    assert.deepEqual(shown, names.with(2, "\ufffd\ufffdnnA"));
    assert.equal(await sidewaysScroll(), 0);
    const isCut = (element) => element.scrollWidth > element.clientWidth;
    assert.equal(await rowsOf("entrants").locator("bdi").nth(1).evaluate(isCut), false);
  });

  test("reads what JavaScript's own JSON, sorting and numbers would get wrong", async () => {
    const teams = parsed("teams.json");
    const keys = JSON.parse('{"__proto__": {"a": 1}, "😀": 1, "\ufffd": 2, "10": 3, "9": 4}');
    const heavy = Array.from({ length: 20 }, (_, at) => [`Guest ${at}`, String(999_999_999 - at)]);
    const utf16 = Buffer.from(`\ufeff${sample("spin-everyone-once.json")}`, "utf16le");
    for (const file of [fileOf(rehashed({ ...teams, keys })), fileOf(spinOf("", heavy, 19)), utf16])
      assert.equal((await site.pick(file)).state, "valid");

    const withFormat = (text) =>
      site.pick(Buffer.from(JSON.stringify(teams).replace('"format":1', text)));
    assert.match((await withFormat('"format":1.0')).text, /Not valid[^]*not a plain whole number/);
    await assertRefused(withFormat('"format":1,"form\\u0061t":1'), /format.*twice/);
    await assertRefused(withFormat('"format":1,"a":"\\ud83d"'), /half of a character/);
  });

  test("says why it cannot read a file or a link", async () => {
    const file = sample("uno.json");
    await assertRefused(site.pick(Buffer.alloc(0)), /empty/);
    await assertRefused(site.pick(Buffer.from([0x89, 0x50, 0x4e, 0x47])), /not text/);
    await assertRefused(site.pick(Buffer.from("<html>")), /not JSON/);
    await assertRefused(site.pick(Buffer.from("{}")), /not a record/);
    await assertRefused(site.pick(file.subarray(0, 500)), /cut off/);
    await assertRefused(site.pick(gzipSync(file).subarray(0, 300)), /packed file is cut off/);
    await assertRefused(site.follow(fragmentOf(file).slice(0, 400)), /link is cut off/);
    await assertRefused(site.follow(`${fragmentOf(file)}…`), /link is damaged/);
    await assertRefused(
      site.pick(fileOf({ ...JSON.parse(file), format: 3 })),
      /format 3, which is newer/,
    );
  });

  test("refuses what is past a limit, and names the limit", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "croupier-page-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const huge = join(folder, "huge.json");
    writeFileSync(huge, "");
    truncateSync(huge, 256 * MIB + 1);
    await assertRefused(site.pick(huge), /the file is over 256 MiB/);

    const listOf = (item, count) => `[${Array(count).fill(item).join()}]`;
    const bomb = Buffer.alloc(257 * MIB, "0,".padEnd(100_000)).fill("[ ", 0, 2);
    await assertRefused(site.pick(gzipSync(bomb, { level: 1 })), /unpacks to over 256 MiB/);
    const spaces = deflateRawSync(Buffer.alloc(20 * MIB, " ")).toString("base64url");
    await assertRefused(site.follow(spaces), /run of spaces/);
    for (const [text, limit] of [
      ["[".repeat(128), /127 levels/],
      [listOf("0", 200_001), /200,000 items/],
      [listOf(listOf("0", 200_000), 13), /2,500,000 values/],
      [listOf(listOf('{"salt":0}', 150_000), 3), /400,000 people/],
      [`"${"é".repeat(4097)}"`, /one text in it is over 8 KiB/],
      [JSON.stringify({ ...Array(101).fill(0) }), /100 fields/],
    ])
      await assertRefused(site.pick(gzipSync(text)), limit);
  });

  test("is worked by keyboard alone, from the picker to a search of a long list", async () => {
    await page.goto(site.address);
    const chooser = page.waitForEvent("filechooser");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    const file = {
      name: "raffle.json.gz",
      mimeType: "application/gzip",
      buffer: gzipSync(fileOf(raffleOf(3000))),
    };
    assert.equal(
      (await site.verdictAfter(async () => (await chooser).setFiles(file))).state,
      "valid",
    );
    assert.match(await page.getByRole("status").innerText(), /Valid/);

    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    assert.equal(await rowsOf("entrants").count(), 25);
    assert.match(await rowsOf("entrants").first().innerText(), /^Bo 26\b/);
    for (const key of ["Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
    await page.keyboard.type("zoe lindqvist 2997");
    assert.deepEqual(await rowsOf("entrants").locator("bdi").allTextContents(), [
      "Zoë Lindqvist 2997",
    ]);
    assert.equal(await sidewaysScroll(), 0);
  });

  describe("the press that asks a relay", () => {
    const publishing = (signature) => (round, response) =>
      response.end(JSON.stringify({ round, signature }));

    async function assertAskedOnce(press) {
      assert.deepEqual(site.requests, []);
      const verdict = await press();
      assert.deepEqual(site.requests.splice(0), [
        `${site.relayOrigin}/${BEACON.chain}/public/1000`,
      ]);
      return verdict;
    }

    test("confirms a true number, also by keyboard", async () => {
      site.relay = publishing(BEACON.signature);
      await page.goto(site.address);
      assert.match((await site.pick(sample("raffle-beacon.json"))).text, /has not been checked/);
      for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
      const { state, text, details } = await assertAskedOnce(() =>
        site.verdictAfter(() => page.keyboard.press("Enter")),
      );
      assert.equal(state, "valid");
      assert.doesNotMatch(text + details, /not been checked|not checked yet/);
      assert.equal(await page.evaluate(() => document.activeElement.id), "verdict");
    });

    test("turns the verdict if the relay's number differs", async () => {
      site.relay = publishing("a".repeat(96));
      await site.pick(sample("raffle-beacon.json"));
      const { state, text, details } = await assertAskedOnce(() => site.pressRelay());
      assert.deepEqual([state, details], ["invalid", ""]);
      assert.match(text, /not the one that drand published/);
    });

    test("leaves it unchecked, and says why, if the relay fails", async () => {
      await site.pick(sample("raffle-beacon.json"));
      for (const [relay, why] of [
        [(_, response) => response.writeHead(404).end(), /does not have number 1000/],
        [(_, response) => response.writeHead(503).end(), /error 503/],
        [(_, response) => response.end("<html>"), /cannot read/],
        [(_, response) => publishing("a".repeat(96))(999, response), /cannot read/],
        [(_, response) => response.destroy(), /could not be reached/],
      ]) {
        site.relay = relay;
        const { state, text } = await assertAskedOnce(() => site.pressRelay());
        assert.equal(state, "unchecked");
        assert.match(text, why);
      }
    });

    test("drops an answer that comes after another record was chosen", async () => {
      await site.pick(sample("raffle-beacon.json"));
      const asked = new Promise((resolve) => (site.relay = (_, response) => resolve(response)));
      await assertAskedOnce(() =>
        page
          .locator("#ask-relay")
          .click()
          .then(() => asked),
      );
      const teams = await site.pick(sample("teams.json"));
      const finished = page.waitForEvent("requestfinished");
      publishing("a".repeat(96))(1000, await asked);
      await finished;
      await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.deepEqual(await site.verdict(), teams);
    });
  });
});

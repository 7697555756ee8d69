import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";
import { BEACON, fragmentOf, raffleOf } from "./verify-records.mjs";
import { PAGE_FOLDER, VerifySite } from "./verify-site.mjs";

const RECORDS = new URL("../records/", import.meta.url);
const TRANSLATIONS = readdirSync(PAGE_FOLDER)
  .flatMap((name) => /^words-(.+)\.js$/.exec(name)?.[1] ?? [])
  .filter((language) => language !== "en-US");
/** Between them, these have every view and the longest labels. */
const VIEWS = ["mines-hit", "spin-sealed", "teams", "raffle-amended", "raffle-claims", "uno-match"];

const sample = (name) => readFileSync(new URL(`${name}.json`, RECORDS));

describe("the verifying page in a German browser, 320 px wide", () => {
  const site = new VerifySite();
  let page;
  before(async () => {
    await site.start({ locale: "de-AT" });
    page = site.page;
  });
  after(() => site.stop());
  afterEach(async () => {
    assert.deepEqual(site.errors.splice(0), []);
    assert.deepEqual(site.requests.splice(0), [], "the page asks for nothing but its own files");
    await page.goto(site.address);
  });

  const shownLanguage = () => page.locator("html").getAttribute("lang");
  const switchTo = (language) =>
    site.verdictAfter(() => page.locator("#language").selectOption(language));

  /** The text of whatever sticks out of the page, or out of its own box. */
  const overflowing = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("html, section, button, td, .pager, .split")]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => element.textContent.slice(0, 80)),
    );

  test("speaks German, and loads no other translation", async () => {
    const { text, details } = await site.follow(fragmentOf(sample("raffle-amended")));
    assert.match(text, /ültig/);
    assert.match(details, /62,6\s%/);
    assert.equal(await shownLanguage(), "de");
    assert.match(await page.title(), /prüfen · croupier/);
    assert.equal(await page.getByLabel("Sprache").inputValue(), "de");
    const loaded = await page
      .locator('script[src^="words-"]')
      .evaluateAll((scripts) => scripts.map((script) => script.getAttribute("src")));
    assert.deepEqual(loaded, ["words-en-US.js", "words-de.js"]);
  });

  for (const language of TRANSLATIONS) {
    test(`shows records in ${language} without overflow`, async () => {
      await switchTo(language);
      assert.equal(await shownLanguage(), language);
      for (const file of [...VIEWS.map(sample), Buffer.from(JSON.stringify(raffleOf(1000)))]) {
        const { text, details } = await site.pick(file);
        assert.ok(text.includes(JSON.parse(file).hash), text);
        assert.doesNotMatch(text + details, /undefined|NaN|\[object|[{}]|\bfalse\b/);
        assert.deepEqual(await overflowing(), []);
      }
    });
  }

  test("redraws a result in the picked language, and keeps the relay's answer", async () => {
    site.relay = (round, response) => response.end(JSON.stringify({ ...BEACON, round }));
    await site.pick(sample("raffle-beacon"));
    assert.equal((await switchTo("fr")).state, "unchecked");
    await site.pressRelay();
    const { state, text, details } = await switchTo("en-US");
    assert.equal(state, "valid");
    assert.match(text, /has been confirmed/);
    assert.match(details, /If the message in Discord is as described above/);
    assert.equal(await page.title(), "Check a record · croupier");
    assert.equal(site.requests.splice(0).length, 1);
  });

  test("redraws a problem too", async () => {
    assert.match((await site.pick(Buffer.alloc(0))).text, /Die Datei ist leer/);
    assert.match((await switchTo("en-US")).text, /The file is empty/);
  });

  test("keeps its language if another fails to load, and starts in English if its own does", async (t) => {
    t.after(() => page.unrouteAll());
    await page.route(/words-(de|ja)\.js/, (route) => route.abort(), { times: 2 });
    await switchTo("ja");
    assert.equal(await page.getByLabel("Sprache").inputValue(), "de");
    await page.reload();
    assert.match((await site.pick(sample("teams"))).text, /Valid/);
    assert.equal(await shownLanguage(), "en-US");
  });

  test("loads a language from a local file", async () => {
    await page.goto(`${PAGE_FOLDER}index.html#${fragmentOf(sample("teams"))}`);
    assert.match((await site.verdict()).text, /Gültig/);
  });
});

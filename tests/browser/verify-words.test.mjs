import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { createContext, runInContext } from "node:vm";
import { PAGE_FOLDER } from "./verify-site.mjs";

const FILES = readdirSync(PAGE_FOLDER);
const WORDS_FILES = FILES.filter((name) => name.startsWith("words-"));
const sourceOf = (name) => readFileSync(new URL(name, PAGE_FOLDER), "utf8");

/** The page's scripts that hold text, with every language loaded. */
function loadPage() {
  const context = createContext();
  for (const filename of ["languages.js", "formats.js", "words.js", ...WORDS_FILES])
    runInContext(sourceOf(filename), context, { filename });
  return runInContext(
    "({ LANGUAGES, loadedWords, languageFor, localeFor, useWords, useLocale, say })",
    context,
  );
}

const { LANGUAGES, loadedWords, languageFor, localeFor } = loadPage();
const ENGLISH = loadedWords.get("en-US");

const formsOf = (message) => (typeof message === "string" ? [message] : Object.values(message));
/** With stray brackets, which would reach the reader as they are. */
const argumentsOf = (form) => (form.match(/\{\w+\}|<\/?\w+>|[{}<>]/g) ?? []).sort();

describe("the verifying page's words", () => {
  test("each listed language has a file, and each file is listed", () => {
    const expected = [...LANGUAGES.keys()].map((tag) => `words-${tag}.js`);
    assert.deepEqual(WORDS_FILES.toSorted(), expected.sort());
  });

  for (const language of LANGUAGES.keys()) {
    test(`${language} has every message, with the same arguments`, () => {
      const words = loadedWords.get(language);
      assert.deepEqual(Object.keys(words), Object.keys(ENGLISH));
      for (const [id, message] of Object.entries(words)) {
        const expected = argumentsOf(formsOf(ENGLISH[id]).at(-1));
        for (const form of formsOf(message)) {
          assert.deepEqual(argumentsOf(form), expected, id);
          assert.ok(form || id === "text.sentenceGap", `${id} is empty`);
        }
      }
    });

    test(`${language} has the plural forms that it needs`, () => {
      const rules = new Intl.PluralRules(language);
      const known = rules.resolvedOptions().pluralCategories;
      // Some languages have a form for whole millions, for which "other" will do.
      const needed = new Set([0, 1, 2, 5, 11, 21, 100, 1.5].map((count) => rules.select(count)));
      for (const [id, message] of Object.entries(loadedWords.get(language))) {
        if (typeof message === "string") continue;
        assert.ok(message.other.includes("{count}"), `${id} has no count to choose by`);
        for (const form of needed) assert.ok(form in message, `${id} lacks "${form}"`);
        for (const form in message) assert.ok(known.includes(form), `${id} has "${form}"`);
      }
    });
  }

  test("index.html names only messages that exist", () => {
    for (const [, id] of sourceOf("index.html").matchAll(/data-(?:words|label)="(.*?)"/g))
      assert.ok(id in ENGLISH, id);
  });

  test("a browser gets the first of its languages that the page speaks, or English", () => {
    for (const [preferred, language] of [
      [["es-419"], "es-ES"],
      [["es"], "es-ES"],
      [["pt-PT"], "pt-BR"],
      [["nl", "DE-ch", "fr"], "de"],
      [["en-GB", "ja"], "en-US"],
      [["fil"], "en-US"],
      [[], "en-US"],
    ])
      assert.equal(languageFor(preferred), language, preferred.join());
  });

  test("numbers follow the reader's region, if it is one of that language", () => {
    assert.equal(localeFor("es-ES", ["en-GB", "es-MX"]), "es-MX");
    assert.equal(localeFor("de", ["es-MX"]), "de");
    assert.equal(localeFor("en-US", ["en-US@posix"]), "en-US");
  });

  test("a count chooses its form, an argument stays text, and English fills a gap", () => {
    const { loadedWords, useWords, useLocale, say } = loadPage();
    useWords("ru");
    useLocale("ru");
    assert.deepEqual(
      [21, 3, 11, 1.5].map((count) => say("count.points", { count })),
      ["21 очко", "3 очка", "11 очков", "1,5 очка"],
    );
    const prize = "{prize} <link>$&</link>";
    assert.equal(say("raffle.prize", { prize }), `Приз: ${prize}`);
    delete loadedWords.get("ru")["count.points"];
    assert.equal(say("count.points", { count: 21 }), "21 points");
  });
});

// Starts the real `croupier playground` and drives its page in Chromium, as a member would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DESKTOP = { width: 1000, height: 760 };
export const PHONE = { width: 375, height: 740 };
/** The label of a closed cell of mines. */
export const CELL = /\d%$/;
/** The bot ignores a guarded press that comes within this time of the member's last one. */
export const GUARD_MS = 700;

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const START_TIMEOUT_MS = 120_000;
const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launchChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const executablePath = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, `none of ${names.join(", ")} is on PATH`);
  return chromium.launch({
    executablePath,
    args: CHROMIUM_FLAGS,
    chromiumSandbox: process.getuid?.() !== 0,
  });
}

function spawnBot(dataDir, env) {
  const binary = resolve(REPOSITORY, process.env.CROUPIER_BIN ?? "target/debug/croupier");
  assert.ok(existsSync(binary), `${binary} is missing: run cargo build, or set CROUPIER_BIN`);
  return spawn(binary, ["playground", "--port", "0"], {
    cwd: dataDir,
    env: {
      RUST_LOG: "warn",
      ...process.env,
      CROUPIER_DATA_DIR: dataDir,
      DRAND_URL: "http://127.0.0.1:9",
      ...env,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function printedAddress(bot) {
  return new Promise((resolve, reject) => {
    createInterface(bot.stdout).on("line", (line) => {
      const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (address) resolve(address[0]);
    });
    bot.on("exit", (code) =>
      reject(new Error(`croupier exited with ${code} before it printed its address`)),
    );
    setTimeout(() => reject(new Error("croupier printed no address")), START_TIMEOUT_MS).unref();
  });
}

/** A playground on fresh data, open as Ann, the manager. Call `stop` when done. */
export async function start(env = {}) {
  const playground = new Playground();
  try {
    await playground.open(env);
  } catch (error) {
    await playground.stop();
    throw error;
  }
  return playground;
}

class Playground {
  /** Playwright's page, for whatever the methods below don't cover. */
  page;
  address;
  #dataDir;
  #bot;
  #browser;
  #scriptErrors = [];
  #env;
  #member = "Ann";
  /** By member, a promise of when the latest press was answered. */
  #lastPress = new Map();

  async open(env) {
    this.#dataDir = mkdtempSync(join(tmpdir(), "croupier-browser-"));
    // Under root, Postgres runs as another user, who has to reach the folder.
    chmodSync(this.#dataDir, 0o755);
    this.#env = env;
    this.#bot = spawnBot(this.#dataDir, env);
    this.address = await printedAddress(this.#bot);
    this.#browser = await launchChromium();
    this.page = await this.#browser.newPage({ viewport: DESKTOP, locale: "en-US", hasTouch: true });
    this.page.on("request", (request) => this.#notePress(request));
    this.page.on("pageerror", (error) => this.#scriptErrors.push(error));
    await this.page.goto(this.address);
    await this.#loaded();
  }

  /** Ends the browser and the bot, and fails if a script on the page has thrown. */
  async stop() {
    await this.#browser?.close();
    if (this.#bot?.kill("SIGTERM")) await once(this.#bot, "exit");
    rmSync(this.#dataDir, { recursive: true, force: true });
    assert.deepEqual(this.#scriptErrors, []);
  }

  /** Ends the bot with a signal, starts another on the same data, and opens its page as Ann. */
  async restart(signal) {
    this.#bot.kill(signal);
    await once(this.#bot, "exit");
    this.#bot = spawnBot(this.#dataDir, this.#env);
    this.address = await printedAddress(this.#bot);
    this.#member = "Ann";
    await this.page.goto(this.address);
    await this.#loaded();
  }

  /** Waits until the bot would not take the member's next press for half of a double tap. */
  async outwaitGuard() {
    const answeredAt = (await this.#lastPress.get(this.#member)) ?? 0;
    await sleep(Math.max(0, answeredAt + GUARD_MS + 50 - Date.now()));
  }

  asMember(name) {
    this.#member = name;
    return this.#switchTo("#members", name);
  }

  inChannel(name) {
    return this.#switchTo("#channels", name);
  }

  resize(viewport) {
    return this.page.setViewportSize(viewport);
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  /** Every message that the member sees. */
  get messages() {
    return this.page.locator(".message");
  }

  /** The newest message. The locator stays on it through edits and later messages. */
  async lastMessage() {
    return this.page.locator(
      `.message[data-id="${await this.messages.last().getAttribute("data-id")}"]`,
    );
  }

  /**
   * Runs a command, such as `run("wheel spin", { names: "Ann, Bo" })`, and resolves to the newest
   * message, or to the modal if one opened. Choices, members, roles and channels go by their
   * labels; a file is a path or `{ name, mimeType, buffer }`.
   */
  async run(command, options = {}) {
    await this.page.locator("#search").fill(`/${command}`);
    await this.page.locator("#picker").getByText(`/${command}`, { exact: true }).click();
    const form = this.page.locator("#command");
    for (const [name, value] of Object.entries(options))
      await fill(form.locator(`[name="${name}"]`), value);
    return this.#interact(() => form.getByRole("button", { name: "Send" }).click());
  }

  /** Presses the last button whose label starts with the text or matches the pattern. */
  async press(label, within = this.messages) {
    if (label !== CELL && label !== "Collect") await this.outwaitGuard();
    const pattern =
      label instanceof RegExp ? label : new RegExp(`^${label.replace(/\W/g, "\\$&")}`);
    return this.#interact(() =>
      within.locator("button.button .label", { hasText: pattern }).last().click(),
    );
  }

  /** Touches a point of the screen, and waits for the answer as `press` does. */
  touch({ x, y }) {
    return this.#interact(() => this.page.touchscreen.tap(x, y));
  }

  /** Picks options, by label, in the last menu with this placeholder. */
  async choose(placeholder, labels, within = this.messages) {
    await this.outwaitGuard();
    const menu = within.locator(".menu", { has: this.page.getByLabel(placeholder) }).last();
    return this.#interact(async () => {
      await menu.locator("summary").click();
      for (const label of labels)
        await menu.getByRole("listbox").getByText(label, { exact: true }).click();
      const done = menu.getByRole("button", { name: "Done" });
      if (await done.isVisible()) await done.click();
    });
  }

  /** Fills in the open modal, by the inputs' labels, and submits it. */
  async submit(values) {
    const modal = this.page.getByRole("dialog");
    for (const [label, value] of Object.entries(values)) await modal.getByLabel(label).fill(value);
    return this.#interact(() => modal.getByRole("button", { name: "Submit" }).click());
  }

  #notePress(request) {
    if (!request.url().includes("/api/interactions")) return;
    if (["command", "autocomplete"].includes(request.postDataJSON().kind)) return;
    this.#lastPress.set(this.#member, request.response().then(Date.now, Date.now));
  }

  async #switchTo(list, name) {
    await this.page.locator(list).getByRole("button", { name, exact: true }).click();
    await this.#loaded();
  }

  #loaded() {
    return this.page.locator("#feed:not([aria-busy])").waitFor({ state: "attached" });
  }

  /** Acts, then waits until the page shows the bot's answer and the bot has stopped thinking. */
  async #interact(act) {
    const isAnswer = (response) =>
      response.url().includes("/api/interactions") &&
      response.request().postDataJSON().kind !== "autocomplete";
    const before = await this.page.evaluateHandle(() => [...document.querySelectorAll(".message")]);
    const [response] = await Promise.all([this.page.waitForResponse(isAnswer), act()]);
    assert.ok(response.ok(), await response.text());
    const { kind } = await response.json();
    assert.notEqual(kind, "missed", "the bot did not answer");
    if (kind === "modal") return this.page.getByRole("dialog");
    await this.page.waitForFunction(hasSettledSince, before);
    return this.lastMessage();
  }
}

/** Runs in the page, which replaces a message's element whenever the message changes. */
function hasSettledSince(before) {
  const now = [...document.querySelectorAll(".message")];
  const changed = now.length !== before.length || now.some((element) => !before.includes(element));
  return changed && !document.querySelector(".thinking");
}

async function fill(field, value) {
  const type = await field.evaluate((element) => element.type);
  if (type === "file") return field.setInputFiles(value);
  if (type === "select-one")
    return field.selectOption(typeof value === "boolean" ? String(value) : { label: value });
  await field.fill(String(value));
  await field.blur();
}

// Hosts the verifying page under a sub-path, with a stand-in for a drand relay, and opens it in Chromium.
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { launchChromium } from "./playground.mjs";

export const PAGE_FOLDER = new URL("../../docs/verify/", import.meta.url);
const SUB_PATH = "/some/where/";
const RELAY_LINE = '<meta name="drand-relay" content="https://api.drand.sh">';
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

export class VerifySite {
  /** Playwright's page. */
  page;
  address;
  relayOrigin;
  /** What the relay does with a request for a round. */
  relay = (round, response) => response.writeHead(404).end();
  /** Every address that the page asked for, other than its own files. */
  requests = [];
  /** Script errors, and what a content security policy refused. */
  errors = [];
  #servers = [];
  #browser;

  async start(options = {}) {
    const relay = await listen((request, response) => {
      response.setHeader("Access-Control-Allow-Origin", "*");
      this.relay(Number(request.url.split("/").at(-1)), response);
    });
    const files = readdirSync(PAGE_FOLDER);
    const host = await listen((request, response) => {
      const name = request.url.replace(SUB_PATH, "") || "index.html";
      if (!files.includes(name)) return response.writeHead(404).end();
      response.writeHead(200, {
        "Content-Type": TYPES[extname(name)],
        "Content-Security-Policy": `default-src 'self'; connect-src ${relay.origin}`,
      });
      const text = readFileSync(new URL(name, PAGE_FOLDER), "utf8");
      response.end(text.replace(RELAY_LINE, `<meta name="drand-relay" content="${relay.origin}">`));
    });
    this.#servers = [relay.server, host.server];
    this.relayOrigin = relay.origin;
    this.address = host.origin + SUB_PATH;

    this.#browser = await launchChromium();
    const viewport = { width: 320, height: 640 };
    const context = await this.#browser.newContext({ viewport, locale: "en-US", ...options });
    await context.route(
      ({ protocol, hostname }) => protocol !== "file:" && hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    const own = [this.address, PAGE_FOLDER.href].flatMap((base) =>
      ["", ...files].map((name) => base + name),
    );
    context.on(
      "request",
      (request) => own.includes(request.url()) || this.requests.push(request.url()),
    );
    this.page = await context.newPage();
    this.page.on("pageerror", (error) => this.errors.push(error));
    this.page.on(
      "console",
      (line) => /Content.Security.Policy/.test(line.text()) && this.errors.push(line.text()),
    );
    await this.page.goto(this.address);
  }

  async stop() {
    await this.#browser?.close();
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  /** Picks a file, given as a path or as its contents in a Buffer, and resolves to the verdict. */
  pick(file) {
    const files = Buffer.isBuffer(file)
      ? { name: "record.json", mimeType: "application/json", buffer: file }
      : file;
    return this.verdictAfter(() => this.page.locator("#file").setInputFiles(files));
  }

  /** Changes the fragment of the page that is open. */
  follow(fragment) {
    return this.verdictAfter(() => this.page.evaluate((hash) => (location.hash = hash), fragment));
  }

  pressRelay() {
    return this.verdictAfter(() => this.page.locator("#ask-relay").click());
  }

  async verdictAfter(act) {
    const old = await this.page.locator("#verdict > *").elementHandle();
    await act();
    await this.page.waitForFunction((element) => !element.isConnected, old);
    return this.verdict();
  }

  /** The verdict's state and text, and the text of the details. */
  async verdict() {
    await this.page.locator('#verdict:not([data-verdict="checking"])').waitFor();
    return this.page.evaluate(() => {
      const [verdict, details] = ["verdict", "details"].map((id) => document.getElementById(id));
      return {
        state: verdict.dataset.verdict,
        text: verdict.innerText,
        details: details.innerText,
      };
    });
  }
}

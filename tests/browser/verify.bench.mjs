// Times the verifying page against `croupier verify` on a raffle of 100,000 entrants:
//   CROUPIER_BIN=target/release/croupier node tests/browser/verify.bench.mjs
// It fails if the page takes over 10 times as long, or shows no progress meanwhile.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { raffleOf } from "./verify-records.mjs";
import { VerifySite } from "./verify-site.mjs";

const ENTRANTS = 100_000;
const RUNS = 7;
const MOST_TIMES = 10;
const binary = process.env.CROUPIER_BIN ?? "target/release/croupier";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const spread = (times) =>
  `${median(times).toFixed(0)} ms (${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)})`;

function timeCommand(file) {
  const start = performance.now();
  execFileSync(binary, ["verify", file], { stdio: ["ignore", "ignore", "inherit"] });
  return performance.now() - start;
}

/** Runs in the page. Looks at each frame from the pick of a file until the verdict has been painted. */
function watchFrames() {
  const [verdict, progress] = ["verdict", "progress"].map((id) => document.getElementById(id));
  const nextFrame = () => new Promise(requestAnimationFrame);
  async function watch({ timeStamp: start }) {
    const shown = new Set();
    let [longestGap, last] = [0, start];
    do {
      await nextFrame();
      longestGap = Math.max(longestGap, performance.now() - last);
      last = performance.now();
      if (progress.checkVisibility() && progress.position >= 0) shown.add(progress.position);
    } while (verdict.dataset.verdict === "checking");
    await nextFrame();
    return { ms: performance.now() - start, steps: shown.size, longestGap };
  }
  window.watched = new Promise((resolve) => addEventListener("change", resolve, true)).then(watch);
}

async function timePage(site, file, hash) {
  // A fresh page each time, as a member has.
  await site.page.goto(site.address);
  await site.page.evaluate(watchFrames);
  await site.page.locator("#file").setInputFiles(file);
  const run = await site.page.evaluate(() => window.watched);
  const { state, text } = await site.verdict();
  assert.ok(state === "valid" && text.includes(hash), text);
  return run;
}

function writeRaffle(file) {
  const raffle = raffleOf(ENTRANTS);
  const json = Buffer.from(JSON.stringify(raffle));
  writeFileSync(file, gzipSync(json));
  const [plain, packed] = [json.length, statSync(file).size].map((bytes) =>
    (bytes / 2 ** 20).toFixed(1),
  );
  console.log(
    `A raffle of ${ENTRANTS} entrants: ${plain} MiB, gzipped to ${packed} MiB. Medians of ${RUNS} runs:`,
  );
  return raffle.hash;
}

const folder = mkdtempSync(join(tmpdir(), "croupier-bench-"));
const site = new VerifySite();
try {
  const file = join(folder, "raffle.json.gz");
  const hash = writeRaffle(file);
  await site.start();
  const [command, runs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    command.push(timeCommand(file));
    runs.push(await timePage(site, file, hash));
  }
  const page = runs.map(({ ms }) => ms);
  const times = median(page) / median(command);
  const steps = Math.min(...runs.map(({ steps }) => steps));
  console.log(`croupier verify: ${spread(command)}`);
  console.log(`the page:        ${spread(page)}, or ${times.toFixed(1)} times as long`);
  console.log(`progress:        at least ${steps} steps painted in each run`);
  console.log(`longest pause:   ${spread(runs.map(({ longestGap }) => longestGap))}`);
  assert.ok(steps >= 3, "the page showed no progress");
  assert.ok(times <= MOST_TIMES, `the page took over ${MOST_TIMES} times as long`);
} finally {
  await site.stop();
  rmSync(folder, { recursive: true });
}

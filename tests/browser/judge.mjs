// Prints the verifying page's judgment of each line of a file, as one line of JSON:
//   node tests/browser/judge.mjs FILE
// It needs no package, so that Rust's tests can compare the page with `croupier verify`.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

const PAGE = new URL("../../docs/verify/", import.meta.url);

/** Runs the page's scripts in its own order, up to the last one that judges. */
function loadChecks() {
  const html = readFileSync(new URL("index.html", PAGE), "utf8");
  const scripts = [...html.matchAll(/<script defer src="(.+?)">/g)].map(([, name]) => name);
  for (const filename of scripts.slice(0, scripts.indexOf("record.js") + 1))
    runInThisContext(readFileSync(new URL(filename, PAGE), "utf8"), { filename });
  return runInThisContext("({ judge, readFile, problemText, Pace })");
}

/** As bytes, since how they decode is for the page to judge. */
function* linesOf(bytes) {
  for (let start = 0; start < bytes.length;) {
    const newline = bytes.indexOf("\n", start);
    const end = newline < 0 ? bytes.length : newline;
    yield bytes.subarray(start, end);
    start = end + 1;
  }
}

if (process.argv.length !== 3) {
  console.error("usage: node tests/browser/judge.mjs FILE");
  process.exit(2);
}
const page = loadChecks();
for (const line of linesOf(readFileSync(process.argv[2]))) {
  const pace = new page.Pace();
  const judgment = await page.judge(page.readFile(new Blob([line]), pace), pace);
  const { verdict, hash, record, beacons = [], problems: [problem] = [] } = judgment;
  console.log(
    JSON.stringify({
      verdict,
      hash,
      opening: record?.draw?.opening ?? null,
      late: beacons.some(({ lateMs }) => lateMs !== null),
      beacons: beacons.map(({ round, signature }) => ({ round, signature })),
      problem: problem
        ? page.problemText(problem) + (problem.path ? ` (${problem.path})` : "")
        : null,
    }),
  );
}

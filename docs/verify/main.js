// Ties the page's controls to the checking and the views.
"use strict";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const filePicker = /** @type {HTMLInputElement} */ (byId("file"));
const relayMeta = /** @type {HTMLMetaElement} */ (
  document.querySelector('meta[name="drand-relay"]')
);
const RELAY = relayMeta.content.replace(/\/$/, "");

/** Aborted when another record takes over, so that a slow answer never lands on the wrong one. */
let latestCheck = new AbortController();
/** How to draw each part of the page as it now is, for when the language changes. */
const drawings = { verdict() {}, details() {}, stage() {}, relayNote() {} };

/**
 * @param {keyof typeof drawings} part
 * @param {() => void} drawing
 */
function drawPart(part, drawing) {
  drawings[part] = drawing;
  drawing();
}

/** @param {() => Verdict} makeVerdict */
function showVerdict(makeVerdict) {
  drawPart("verdict", () => drawVerdict(makeVerdict()));
}

/** @param {() => Piece[]} makeDetails */
function showDetails(makeDetails) {
  drawPart("details", () => byId("details").replaceChildren(el("div", {}, makeDetails())));
}

/** @param {Stage} stage */
function showStage(stage) {
  drawPart("stage", () => byId("stage").replaceChildren(say(`stage.${stage}`)));
}

/** @param {Verdict} verdict */
function drawVerdict({ state, contents }) {
  byId("verdict").dataset.verdict = state;
  byId("verdict").replaceChildren(el("div", {}, contents));
  byId("working").hidden = state !== "checking";
  byId("relay").hidden = state !== "unchecked";
}

/** @param {"none" | "checking"} state */
function startOver(state) {
  latestCheck.abort();
  latestCheck = new AbortController();
  showDetails(() => []);
  showStage("reading");
  byId("progress").removeAttribute("value");
  showVerdict(() => plainVerdict(state));
  return latestCheck.signal;
}

/** A message and not a timer, which a tab in the background would hold back for a second. */
function letBrowserPaint() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** @param {(pace: Pace) => Promise<Parsed>} read */
async function check(read) {
  const signal = startOver("checking");
  const pace = new Pace(async (stage, done) => {
    signal.throwIfAborted();
    showStage(stage);
    byId("progress").setAttribute("value", String(done));
    await letBrowserPaint();
  });
  try {
    const judgment = await judge(read(pace), pace);
    if (signal.aborted) return;
    if (judgment.verdict === "valid") showValid(judgment, signal);
    else showVerdict(() => verdictOf(judgment, null));
  } catch (error) {
    if (signal.aborted) return;
    showVerdict(() => plainVerdict("crashed"));
    throw error;
  }
}

/**
 * @param {Valid} judgment
 * @param {AbortSignal} signal
 */
function showValid(judgment, signal) {
  const { record, beacons, hash } = judgment;
  /** @type {HTMLElement} */
  let proof;
  let isBeaconChecked = false;
  showDetails(() => {
    proof = showProof(record, isBeaconChecked);
    return [...showRecord(record), proof];
  });
  showVerdict(() => verdictOf(judgment, null));

  const button = byId("ask-relay");
  /** @param {boolean} isAsking */
  function showAsking(isAsking) {
    const { host } = new URL(RELAY, location.href);
    button.setAttribute("aria-disabled", String(isAsking));
    const note = isAsking ? "relay.asking" : "relay.note";
    drawPart("relayNote", () => byId("relay-note").replaceChildren(say(note, { host })));
  }
  async function onPress() {
    if (button.getAttribute("aria-disabled") === "true") return;
    showAsking(true);
    const answer = await askRelay(RELAY, beacons, signal);
    if (!answer) return;
    showAsking(false);
    if (answer.outcome === "differs") {
      showDetails(() => []);
      const problems = [new Flaw("signature", "", answer.round)];
      showVerdict(() => verdictOf({ verdict: "invalid", hash, problems }, null));
    } else showVerdict(() => verdictOf(judgment, answer));
    isBeaconChecked = answer.outcome === "agrees";
    // The proof alone, so that lists keep their page and open rounds stay open.
    if (isBeaconChecked) proof.replaceWith(showProof(record, true));
    // The button that had the focus is gone.
    if (byId("relay").hidden) byId("verdict").focus();
  }
  showAsking(false);
  button.addEventListener("click", onPress, { signal });
}

function checkLink() {
  const fragment = location.hash.slice(1);
  if (fragment) check((pace) => readFragment(fragment, pace));
  else startOver("none");
}

function checkFile() {
  const [file] = filePicker.files ?? [];
  if (!file) return;
  // The address must not go on naming another record than the one shown.
  if (location.hash) history.pushState(null, "", location.pathname + location.search);
  check((pace) => readFile(file, pace));
  // Or else choosing the same file again would do nothing.
  filePicker.value = "";
}

function redraw() {
  for (const drawing of Object.values(drawings)) drawing();
}

startLanguagePicker(/** @type {HTMLSelectElement} */ (byId("language")), redraw).then(() => {
  filePicker.addEventListener("change", checkFile);
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    checkLink();
  });
  // A file may have been chosen while the words were loading.
  if (filePicker.files?.length) checkFile();
  else checkLink();
});

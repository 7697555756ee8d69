// Ties the page's controls to the checking and the views.
"use strict";

const STAGE_TEXT = {
  reading: "Reading the record",
  hash: "Working out a hash",
  list: "Checking the list",
  draw: "Drawing again",
  rounds: "Replaying the rounds",
};

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const filePicker = /** @type {HTMLInputElement} */ (byId("file"));
const relayMeta = /** @type {HTMLMetaElement} */ (
  document.querySelector('meta[name="drand-relay"]')
);
const RELAY = relayMeta.content.replace(/\/$/, "");

/** Aborted when another record takes over, so that a slow answer never lands on the wrong one. */
let latestCheck = new AbortController();

/** @param {Verdict} verdict */
function showVerdict({ state, contents }) {
  byId("verdict").dataset.verdict = state;
  byId("verdict").replaceChildren(el("div", {}, contents));
  byId("working").hidden = state !== "checking";
  byId("relay").hidden = state !== "unchecked";
}

/** @param {"none" | "checking"} state */
function startOver(state) {
  latestCheck.abort();
  latestCheck = new AbortController();
  byId("details").replaceChildren();
  byId("stage").textContent = STAGE_TEXT.reading;
  byId("progress").removeAttribute("value");
  showVerdict(plainVerdict(state));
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
    byId("stage").textContent = STAGE_TEXT[stage];
    byId("progress").setAttribute("value", String(done));
    await letBrowserPaint();
  });
  try {
    const judgment = await judge(read(pace), pace);
    if (signal.aborted) return;
    if (judgment.verdict === "valid") showValid(judgment, signal);
    else showVerdict(verdictOf(judgment, null));
  } catch (error) {
    if (signal.aborted) return;
    showVerdict(plainVerdict("crashed"));
    throw error;
  }
}

/**
 * @param {Valid} judgment
 * @param {AbortSignal} signal
 */
function showValid(judgment, signal) {
  const { record, beacons, hash } = judgment;
  const proof = showProof(record, false);
  byId("details").replaceChildren(el("div", {}, showRecord(record), proof));
  showVerdict(verdictOf(judgment, null));

  const button = byId("ask-relay");
  /** @param {boolean} isAsking */
  function showAsking(isAsking) {
    const { host } = new URL(RELAY, location.href);
    button.setAttribute("aria-disabled", String(isAsking));
    byId("relay-note").textContent = isAsking
      ? `Asking ${host}…`
      : `This asks ${host} for the number that was published then. The record is not sent.`;
  }
  async function onPress() {
    if (button.getAttribute("aria-disabled") === "true") return;
    showAsking(true);
    const answer = await askRelay(RELAY, beacons, signal);
    if (!answer) return;
    showAsking(false);
    if (answer.outcome === "differs") {
      byId("details").replaceChildren();
      const problems = [new Flaw("signature", "", answer.round)];
      showVerdict(verdictOf({ verdict: "invalid", hash, problems }, null));
    } else showVerdict(verdictOf(judgment, answer));
    if (answer.outcome === "agrees") proof.replaceWith(showProof(record, true));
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

filePicker.addEventListener("change", () => {
  const [file] = filePicker.files ?? [];
  if (!file) return;
  // The address must not go on naming another record than the one shown.
  if (location.hash) history.pushState(null, "", location.pathname + location.search);
  check((pace) => readFile(file, pace));
  // Or else choosing the same file again would do nothing.
  filePicker.value = "";
});
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  checkLink();
});
checkLink();

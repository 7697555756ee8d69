// Puts a judgment into one plain verdict.
"use strict";
/* exported verdictOf, plainVerdict */

/** @typedef {keyof typeof VERDICT_MARKS} VerdictState */
/** @typedef {{state: VerdictState, contents: Piece[]}} Verdict */

const VERDICT_MARKS = {
  none: "",
  checking: "",
  valid: "✓",
  unchecked: "?",
  invalid: "✕",
  unreadable: "!",
};

/**
 * @param {VerdictState} state
 * @param {string} heading
 * @param {Piece[]} contents
 * @returns {Verdict}
 */
function verdict(state, heading, ...contents) {
  const mark =
    VERDICT_MARKS[state] &&
    el("span", { class: "sign", "aria-hidden": "true" }, VERDICT_MARKS[state]);
  return { state, contents: [el("h2", {}, mark, heading), ...contents] };
}

/** @param {"none" | "checking" | "crashed"} moment at which there is no judgment */
function plainVerdict(moment) {
  if (moment === "checking") return verdict(moment, "Checking…");
  if (moment === "crashed")
    return verdict(
      "unreadable",
      "Cannot be checked",
      el(
        "p",
        {},
        "This page failed while it checked, which says nothing about the record. Try a newer browser, or a device with more memory.",
      ),
    );
  return verdict(
    moment,
    "No record yet",
    el(
      "p",
      {},
      "In Discord, press Verify under a result, and tap its link. Or save the file that Verify gives you, and choose it here.",
    ),
    el("p", {}, "This page then works the result out again, on your device."),
  );
}

/**
 * @param {Judgment} judgment
 * @param {RelayAnswer | null} answer null before the relay was asked
 */
function verdictOf(judgment, answer) {
  if (judgment.verdict === "valid") return validVerdict(judgment, answer);
  const reasons = judgment.problems.map((problem) => el("p", {}, problemText(problem)));
  const [first] = judgment.problems;
  // Not valid by the rules that this page knows, but it would be wrong to call it forged.
  if (first instanceof Refusal || first.code === "newerFormat" || first.code === "newerRules")
    return verdict("unreadable", "Cannot be checked", reasons[0]);
  return verdict(
    "invalid",
    "Not valid",
    ...reasons,
    el(
      "p",
      {},
      "Do not rely on what this record says. Get it again with Verify in Discord, and if that one fails too, tell the server's moderators.",
    ),
    facts(
      ["Where in the file", first.path && el("code", {}, first.path)],
      ["Hash of its contents", judgment.hash && hashCode(judgment.hash)],
    ),
  );
}

/**
 * @param {Valid} judgment
 * @param {RelayAnswer | null} answer
 */
function validVerdict({ record, beacons }, answer) {
  const { game } = record;
  const compare = hashesToCompare(record);
  if (game.kind === "seal" || game.kind === "frozen_list") {
    const what =
      game.kind === "seal"
        ? "a seal, which fixes a draw before it is made"
        : "a raffle's list, frozen before the draw";
    return verdict(
      "valid",
      "Valid, no result yet",
      el("p", {}, `This is ${what}. The result is in a later record.`),
      ...compare,
    );
  }
  const follows = "The result was worked out again, and it is the same.";
  if (beacons.length === 0) return verdict("valid", "Valid", el("p", {}, follows), ...compare);

  const numbers =
    beacons.length === 1
      ? "public random number that decided it has"
      : `${numberText(beacons.length)} public random numbers that decided its rounds have`;
  const rest = [lateWarning(beacons, game.kind), ...compare];
  if (answer?.outcome === "agrees")
    return verdict(
      "valid",
      "Valid",
      el("p", {}, `${follows} The ${numbers} been confirmed.`),
      ...rest,
    );
  return verdict(
    "unchecked",
    "Valid so far",
    el("p", {}, `${follows} But `, el("strong", {}, `the ${numbers} not been checked.`)),
    answer && el("p", {}, relayTrouble(answer)),
    ...rest,
  );
}

/** @param {CheckedRecord} record */
function hashesToCompare({ hash, server, game }) {
  const source = server === null ? "the host gave you" : "Discord shows";
  const amendment = game.kind === "raffle" && game.amendments.at(-1);
  return [
    el("p", {}, `See that ${source} this same hash, the record's fingerprint:`, hashCode(hash)),
    amendment &&
      el("p", {}, "And this one for the latest change of winners:", hashCode(amendment.hash)),
  ];
}

/**
 * @param {Beacon[]} beacons
 * @param {Game["kind"]} kind
 */
function lateWarning(beacons, kind) {
  const delay = durationText(beacons.reduce((most, { lateMs }) => Math.max(most, lateMs ?? 0), 0));
  const what =
    kind === "raffle"
      ? `The list was posted ${delay} after the raffle closed.`
      : `${beacons.length > 1 ? "One round's" : "The"} seal was posted ${delay} after it was made.`;
  return (
    beacons.some(({ lateMs }) => lateMs !== null) &&
    notice(
      "Posted late.",
      `${what} An outage can cause that, but every 3 seconds gave whoever runs the bot another try at the result.`,
    )
  );
}

/** @param {Exclude<RelayAnswer, {outcome: "agrees"}>} answer */
function relayTrouble(answer) {
  const service = "The service that publishes these numbers";
  if (answer.outcome === "unreachable")
    return `${service} could not be reached. See that you are online, and try again.`;
  if (answer.outcome === "fails")
    return `${service} answered with error ${answer.status}. Try again later.`;
  if (answer.outcome !== "lacks")
    return `${service} gave an answer that this page cannot read. Try again later.`;
  const isFuture = roundTime(answer.round) > Date.now();
  const hint = isFuture
    ? "By your clock it is not even due yet, so no true record can have it."
    : "Try again later.";
  return `${service} does not have number ${answer.round}. ${hint}`;
}

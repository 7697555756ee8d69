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
  if (moment === "checking") return verdict(moment, say("verdict.checking"));
  if (moment === "crashed")
    return verdict("unreadable", say("verdict.unreadable"), el("p", {}, say("verdict.crashed")));
  return verdict(
    moment,
    say("verdict.none"),
    el("p", {}, say("verdict.howToStart")),
    el("p", {}, say("verdict.whatFollows")),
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
    return verdict("unreadable", say("verdict.unreadable"), reasons[0]);
  return verdict(
    "invalid",
    say("verdict.invalid"),
    ...reasons,
    el("p", {}, say("verdict.doNotRely")),
    facts(
      [say("verdict.where"), first.path && el("code", {}, first.path)],
      [say("verdict.contentsHash"), judgment.hash && hashCode(judgment.hash)],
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
    return verdict(
      "valid",
      say("verdict.noResult"),
      el("p", {}, say(`verdict.only.${game.kind}`)),
      ...compare,
    );
  }
  const follows = say("verdict.same");
  if (beacons.length === 0)
    return verdict("valid", say("verdict.valid"), el("p", {}, follows), ...compare);

  const count = beacons.length;
  const rest = [lateWarning(beacons, game.kind), ...compare];
  if (answer?.outcome === "agrees")
    return verdict(
      "valid",
      say("verdict.valid"),
      el(
        "p",
        {},
        sentences(
          follows,
          say(count === 1 ? "verdict.confirmed" : "verdict.confirmedSeveral", { count }),
        ),
      ),
      ...rest,
    );
  const unchecked = phrase(count === 1 ? "verdict.unchecked" : "verdict.uncheckedSeveral", {
    count,
    strong: (words) => el("strong", {}, words),
  });
  return verdict(
    "unchecked",
    say("verdict.validSoFar"),
    el("p", {}, sentences(follows, unchecked)),
    answer && el("p", {}, relayTrouble(answer)),
    ...rest,
  );
}

/** @param {CheckedRecord} record */
function hashesToCompare({ hash, server, game }) {
  const advice = server === null ? "verdict.compareWithHost" : "verdict.compareWithDiscord";
  const amendment = game.kind === "raffle" && game.amendments.at(-1);
  return [
    el("p", {}, say(advice), hashCode(hash)),
    amendment && el("p", {}, say("verdict.compareAmendment"), hashCode(amendment.hash)),
  ];
}

/**
 * @param {Beacon[]} beacons
 * @param {Game["kind"]} kind
 */
function lateWarning(beacons, kind) {
  if (beacons.every(({ lateMs }) => lateMs === null)) return null;
  const longestMs = beacons.reduce((most, { lateMs }) => Math.max(most, lateMs ?? 0), 0);
  const delay = roughSpanText(longestMs / 1000);
  const seal = beacons.length > 1 ? "late.roundSeal" : "late.seal";
  const what = say(kind === "raffle" ? "late.list" : seal, { delay });
  return notice(say("late.lead"), sentences(what, say("late.risk")));
}

/** @param {Exclude<RelayAnswer, {outcome: "agrees"}>} answer */
function relayTrouble(answer) {
  if (answer.outcome === "unreachable") return say("relay.unreachable");
  if (answer.outcome === "fails") return say("relay.fails", { status: String(answer.status) });
  if (answer.outcome !== "lacks") return say("relay.garbled");
  const isFuture = roundTime(answer.round) > Date.now();
  return say(isFuture ? "relay.notDue" : "relay.lacks", { round: String(answer.round) });
}

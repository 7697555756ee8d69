// Chooses the message for each code in problems.js, and names its details.
"use strict";
/* exported problemText, printable */

/**
 * Shows a mark for each character that could hide or reorder the text around it.
 * @param {string} text
 */
function printable(text) {
  return text.replace(/(?![\t\n\r])\p{Cc}|[\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/**
 * A few characters from the file, too few to pass for the page's own words.
 * @param {Detail} detail
 */
function quoted(detail) {
  const letters = [...printable(String(detail))];
  const text = `\u2068${letters.slice(0, 20).join("")}\u2069${letters.length > 20 ? "…" : ""}`;
  return say("text.quoted", { text });
}

/** @param {Detail} bytes */
function sizeText(bytes) {
  const kib = Number(bytes) / 1024;
  return kib < 1024 ? say("size.kib", { size: kib }) : say("size.mib", { size: kib / 1024 });
}

/** @param {Refusal} refusal */
function refusalText({ code, details: [detail] }) {
  const limitId = `limit.${code}`;
  if (isMessageId(limitId)) {
    const limit = say(limitId, { count: detail, size: sizeText(detail) });
    return say("refusal.tooLarge", { limit });
  }
  return say(/** @type {MessageId} */ (`refusal.${code}`), { key: quoted(detail) });
}

/**
 * The arguments of each flaw that has details. A drand round is a name, and so is not grouped.
 * @type {Partial<Record<FlawCode, (...details: Detail[]) => Record<string, Detail>>>}
 */
const FLAW_ARGUMENTS = {
  newerFormat: (format) => ({ format }),
  newerRules: (version) => ({ version }),
  oddNumber: (word) => ({ word: quoted(word) }),
  notHex: (count) => ({ count }),
  notChoice: (choices) => ({ choices }),
  notNumber: (least, most) => ({ least, most }),
  tooFew: (count, least) => ({ count, least }),
  tooMany: (count, most) => ({ count, most }),
  previous: (number) => ({ number }),
  layout: (...cells) => ({ cells: listOf(cells).join("") }),
  illegalMove: (number, move) => ({ number, move: quoted(move) }),
  moveAfterEnd: (number) => ({ number }),
  paid: (count, due) => ({ count, due }),
  winnerCount: (stated, due) => ({ stated, due }),
  winner: (rank, stated, due) => ({ rank, stated, due }),
  winnerPerson: (rank, entry) => ({ rank, entry }),
  team: (number) => ({ number }),
  edit: (number) => ({ number }),
  noClaims: (number) => ({ number }),
  amendmentChain: (number) => ({ number }),
  amendmentHash: (number) => ({ number }),
  notAWinner: (place) => ({ place }),
  notNextInLine: (due) => ({ due }),
  replacements: (most) => ({ size: sizeText(most) }),
  round: (stated, due) => ({ stated: String(stated), due: String(due) }),
  signature: (round) => ({ round: String(round) }),
  unoResult: (due) => ({ due }),
  roundChain: (round) => ({ round }),
  matchTerms: (round) => ({ round }),
  roundAfterEnd: (round) => ({ round }),
  newcomer: (round) => ({ round }),
  playerChanged: (round) => ({ round }),
};

/** @param {Flaw} flaw */
function flawText({ code, details }) {
  const [first, second] = details;
  if (code === "notNumber" && first === second) return say("flaw.notExactly", { number: first });
  if (code === "previous" && first === 1) return say("flaw.previousOfFirst");
  if (code === "notNextInLine" && first === null) return say("flaw.nobodyInLine");
  return say(`flaw.${code}`, FLAW_ARGUMENTS[code]?.(...details));
}

/** @param {Refusal | Flaw} problem */
function problemText(problem) {
  return problem instanceof Flaw ? flawText(problem) : refusalText(problem);
}

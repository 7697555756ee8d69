// The sentence for each code in problems.js.
"use strict";
/* exported problemText, numberText, printable */

/** @typedef {(...details: Detail[]) => string} Sentence */

const NUMBER_FORMAT = new Intl.NumberFormat("en", { maximumFractionDigits: 6 });

/** @param {Detail} number */
function numberText(number) {
  return NUMBER_FORMAT.format(Number(number));
}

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
  return `“\u2068${letters.slice(0, 20).join("")}\u2069${letters.length > 20 ? "…" : ""}”`;
}

/** @param {Detail} bytes */
function sizeText(bytes) {
  const kib = Number(bytes) / 1024;
  return kib < 1024 ? `${kib} KiB` : `${kib / 1024} MiB`;
}

/** @param {string} what */
function tooLarge(what) {
  return `It is too large: ${what}. No true record is that large.`;
}

/** @satisfies {Record<string, Sentence>} */
const REFUSAL_TEXT = {
  empty: () => "The file is empty.",
  fileGone: () => "The browser could not read the file. Save it again, and choose it once more.",
  notText: () =>
    "The file is not text, so it is no record. A record's name ends in .json or .json.gz.",
  notJson: () => "It is not a record, or it is damaged: its text is not JSON.",
  notRecord: () => "It is not a record: it has neither a game nor a hash.",
  endsEarly: () => "It is cut off: its text stops before the record ends. Save the file again.",
  gzipDamaged: () => "The packed file is cut off or damaged. Save it again.",
  linkCutOff: () => "The link is cut off or damaged. Tap it in Discord again, or choose the file.",
  linkLetters: () =>
    "The link is damaged: it has characters that no record's link has. Tap it in Discord again, or choose the file.",
  oldBrowser: () => "This browser is too old to unpack it. Try a newer one.",
  keyTwice: (key) => `It has the field ${quoted(key)} twice, so it could be read in two ways.`,
  halfPair: () => "Its text is damaged: it has one half of a character that is written in two.",
  fileBytes: (most) => tooLarge(`the file is over ${sizeText(most)}`),
  unpackedBytes: (most) => tooLarge(`it unpacks to over ${sizeText(most)}`),
  textBytes: (most) => tooLarge(`its texts add up to over ${sizeText(most)}`),
  stringBytes: (most) => tooLarge(`one text in it is over ${sizeText(most)}`),
  run: (most) => tooLarge(`it has a run of spaces or digits of over ${sizeText(most)}`),
  values: (most) => tooLarge(`it has over ${numberText(most)} values`),
  persons: (most) => tooLarge(`it names over ${numberText(most)} people`),
  items: (most) => tooLarge(`a list in it has over ${numberText(most)} items`),
  fields: (most) => tooLarge(`an object in it has over ${most} fields`),
  depth: (most) => tooLarge(`it is nested over ${most} levels deep`),
};

/** @satisfies {Record<string, Sentence>} */
const FLAW_TEXT = {
  newerFormat: (format) =>
    `It is in format ${format}, which is newer than this page. Try a newer copy of the page.`,
  newerRules: (version) =>
    `It was played by version ${version} of the Uno rules, which is newer than this page. Try a newer copy of the page.`,
  hash: () => "Its contents do not give the hash that it states, so it was changed or damaged.",

  oddNumber: (word) =>
    `It has the number ${quoted(word)}, which is not a plain whole number within range.`,
  missing: () => "A field that it must have is missing.",
  misplaced: () => "It has a field that does not belong in such a record.",
  straySalt: () => "Something that is not a person has a salt, which would hide it from the hash.",
  notObject: () => "A field should be an object, and is not.",
  notArray: () => "A field should be a list, and is not.",
  notText: () => "A field should be text, and is not.",
  notBoolean: () => "A field should be true or false, and is not.",
  notPerson: () => "A field should be a person, and is not.",
  notId: () => "A field should be a Discord id, and is not.",
  notTime: () => "A field should be a time such as 2027-01-05T18:00:00Z, and is not.",
  notWeight: () => "Someone's number of entries is misspelled or out of range.",
  notHex: (digits) => `A field should be ${digits} lower-case hex digits, and is not.`,
  notChoice: (choices) => `A field is not what it may be here: ${choices}.`,
  notNumber: (least, most) =>
    least === most
      ? `A field should be the number ${numberText(least)}, and is not.`
      : `A field should be a number from ${numberText(least)} to ${numberText(most)}, and is not.`,
  tooFew: (count, least) =>
    `A list is too short: it has ${numberText(count)}, and needs ${numberText(least)}.`,
  tooMany: (count, most) =>
    `A list is too long: it has ${numberText(count)}, and the limit is ${numberText(most)}.`,
  needsServer: () => "It was made in a server, but names none.",
  otherServer: () => "A part of it is from another server.",
  needsId: () => "A member has no Discord id.",
  previous: (number) =>
    number === 1
      ? "It says that it is the first, yet names one before it."
      : `It says that it is number ${number}, yet does not name the one before it.`,
  commitment: () => "Its secret number is not the one whose hash was posted beforehand.",

  layout: (cells) => `The hazards are in the wrong cells. Its random number puts them in ${cells}.`,
  illegalMove: (number, move) => `Move ${number}, ${quoted(move)}, is against the rules.`,
  moveAfterEnd: (number) => `Move ${number} comes after the round had ended.`,
  unfinished: () => "It states a result, but its moves do not finish the round.",
  outcome: () => "Its moves end the round in another way than it says.",
  paid: (stated, due) =>
    `The payout is wrong: it says ${numberText(stated)} coins, but the moves give ${numberText(due)}.`,
  fraction: () => "The part of a coin that is kept for the next payout is wrong.",

  listHash: () => "The list is not the one that its hash was made from.",
  enteredTwice: () => "Someone is on the list twice, which this draw does not allow.",
  twoDigests: () => "One member is on the list as two different people.",
  winnerCount: (stated, due) =>
    `The number of winners is wrong: it names ${stated}, but the draw gives ${due}.`,
  winner: (rank, stated, due) =>
    `Winner ${rank} is wrong: it names number ${stated} on the list, but the draw gives number ${due}.`,
  winnerPerson: (rank, entry) =>
    `Winner ${rank} is not the person who is number ${entry} on the list.`,
  team: (number) => `Team ${number} is not the team that the draw gives.`,

  raffleWeight: () => "Someone has a number of entries that the raffle's terms cannot give.",
  idOrder: () =>
    "The list is out of order, or has a member twice. Its order could steer the result.",
  removedButListed: () => "Someone who was removed is still on the list.",
  edit: (number) => `Change ${number} edits the terms in a way that does not fit what they were.`,
  unrecordedEdit: () =>
    "The terms at the close are not what the first terms and the listed edits give.",
  noBeacon: () => "Its terms promise a public random number, but it has none.",
  strayBeacon: () => "It has a public random number that its terms do not call for.",
  noClaims: (number) =>
    `Change ${number} after the draw passes on an unclaimed prize, but the terms ask for no claim.`,
  amendmentChain: (number) =>
    `Change ${number} after the draw does not follow from what came before it.`,
  amendmentHash: (number) =>
    `Change ${number} after the draw does not give the hash that it states.`,
  notAWinner: (place) => `It replaces place ${place}, who was not a winner then.`,
  notNextInLine: (due) =>
    due === null
      ? "It names a new winner, though nobody was left."
      : `A winner's replacement is not the next in line, who is place ${due}.`,
  replacements: (most) =>
    `It is past a limit: its replaced winners, times its longest name, come to over ${sizeText(most)}.`,

  chain: () => "Its public random number is from the wrong source.",
  round: (stated, due) =>
    `It uses public random number ${stated}, but the time of its message calls for number ${due}.`,
  signature: (round) =>
    `Its public random number is not the one that drand published as number ${round}.`,
  sealChannel: () => "It is sealed, but has no number in the channel of its seal.",
  sealedSeed: () =>
    "Its random number is not the one that the seal and the public random number give.",
  sealHash: () => "What it was drawn from is not what was sealed beforehand.",

  houseRules: () => "Its house rules are unknown, repeated or out of order.",
  seatedTwice: () => "One player has two seats.",
  seatOrder: () => "The players are not seated in the order that this round calls for.",
  resultWithheld: () => "It says that the round was broken off, but its moves finish it.",
  unoWinners: () => "Its moves give another winner than it names.",
  unoResult: (due) => `Its result is not what the moves give, which is ${due}.`,
  roundHash: () => "An earlier round does not give the hash that it states.",
  roundChain: (round) => `Round ${round} does not follow from the rounds before it in the file.`,
  matchTerms: (round) =>
    `Round ${round} was not played on the same terms as the rest of the match.`,
  roundAfterEnd: (round) => `Round ${round} comes after the match had ended.`,
  newcomer: (round) => `Round ${round} has a player who had left, or was not in the round before.`,
  playerChanged: (round) =>
    `In round ${round}, one player's place in the match went to someone else.`,
};

/** @param {Refusal | Flaw} problem */
function problemText(problem) {
  /** @type {Sentence} */
  const sentence = problem instanceof Flaw ? FLAW_TEXT[problem.code] : REFUSAL_TEXT[problem.code];
  return sentence(...problem.details);
}

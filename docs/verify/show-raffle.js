// Shows a raffle, or its frozen list alone.
"use strict";
/* exported showRaffle */

const TERM_NAMES = {
  prize: "the prize",
  prizes: "the prizes",
  description: "the description",
  winners: "the number of winners",
  ends: "the end",
};
const BOT_REASONS = new Map([
  ["left_server", "They had left the server"],
  ["lost_role", "They no longer had the role that was needed"],
  ["unclaimed", "They did not claim the prize in time"],
  ["changed_outside", "The stored terms had been changed outside the bot"],
]);

/**
 * @param {FrozenList} frozen
 * @param {Raffle | null} raffle
 */
function showRaffle(frozen, raffle) {
  const { terms, list, changes } = frozen;
  const chances = chancesOf(list.entrants, terms.winners);
  const hasEntrants = list.entrants.length > 0;
  return [
    section(
      raffle ? "A raffle" : "A raffle's list, frozen at its close",
      el("p", { class: "lead" }, "Prize: ", prizeText(terms.prize)),
      terms.description && el("p", { class: "lines" }, prizeText(terms.description)),
      raffle && hasEntrants && raffleWinners(raffle, chances),
      hasEntrants
        ? chanceRemark(chances)
        : el("p", {}, "Nobody was on the list at the close, so there is no winner."),
      termFacts(frozen),
    ),
    !!raffle?.amendments.length &&
      section(
        "Changes after the draw",
        el(
          "p",
          { class: "aside" },
          "The draw fixed who is next in line, so whoever replaces a winner can know who gains.",
        ),
        pagedList("changes after the draw", raffle.amendments, amendmentRow),
      ),
    changes.length > 0 &&
      section("Changes before the close", pagedList("changes", changes, changeRow)),
    hasEntrants && entrantSection(list, chances, raffle?.winners ?? []),
  ];
}

/**
 * Discord writes a server's own emoji as `<:name:id>`.
 * @param {string} text
 */
function withEmojiByName(text) {
  return text.replace(/<a?(:\w{2,32}:)\d{1,20}>/g, "$1");
}

/** @param {string} text */
function prizeText(text) {
  return foreign(withEmojiByName(text));
}

/**
 * @param {Raffle} raffle
 * @param {Chances} chances
 */
function raffleWinners({ winners, prizes, drawn, amendments }, chances) {
  const drawnFirst = new Set(drawn);
  /** @param {WheelPick} pick */
  const remark = (pick) =>
    !drawnFirst.has(pick) &&
    `${entriesText(pick.entrant.weight)}, replaced a winner. Chance to win at first: ${percentText(chances.of(pick.entrant))}`;
  return [
    ...(winners.length
      ? winnerList(winners, chances, remark, prizes.map(withEmojiByName))
      : [el("p", {}, "No winner is left.")]),
    amendments.length > 0 &&
      notice("The winners were changed after the draw.", "Who did that, and why, is listed below."),
  ];
}

/**
 * In the largest unit that gives a whole number.
 * @param {number} seconds
 */
function spanText(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return counted(seconds / size, unit);
}

/** @param {FrozenList} frozen */
function termFacts({ terms, host, closed }) {
  const { winners, starts, ends, role, bonus, minDays, prizes, coins, claimWithin } = terms;
  return facts(
    ["Host", nameOf(host)],
    ["Winners wanted", numberText(winners)],
    ["Prizes, best first", prizes.length > 0 && prizeText(prizes.join(" | "))],
    ["Coins", coins !== null && `${counted(coins, "play coin")} for each winner`],
    [
      "Time to claim",
      claimWithin !== null &&
        `${spanText(claimWithin)}. The record does not show who claimed, or when.`,
    ],
    ["Opened", localTime(starts)],
    ["Closed", localTime(closed)],
    ["Was to close", closed !== ends && localTime(ends)],
    ["Role needed", role && `The role with id ${role}`],
    [
      "Bonus",
      bonus &&
        `${counted(bonus.entries, "more entry", "more entries")} for the role with id ${bonus.role}`,
    ],
    ["Time in server", minDays > 0 && `At least ${counted(minDays, "day")}`],
  );
}

/**
 * @param {ChangeHead} change
 * @param {Content} what
 */
function changeFrame({ time, by, why }, what) {
  const reason = (!by && BOT_REASONS.get(why)) || (why && foreign(why));
  return [
    el("div", {}, what),
    aside("By ", by ? nameOf(by) : "the bot", ", ", localTime(time)),
    aside(reason ? ["Reason: ", reason] : "No reason was given"),
  ];
}

/** @param {Change} change */
function changeRow(change) {
  if (change.what === "edited") return changeFrame(change, change.edits.map(editLine));
  if (change.what === "removed")
    return changeFrame(change, ["Removed ", nameOf(change.who), " from the list"]);
  if (change.what === "restored")
    return changeFrame(change, ["Put ", nameOf(change.who), " back on the list"]);
  return changeFrame(change, "Closed the raffle early");
}

/** @param {Edit} edit */
function editLine({ term, known, from, to }) {
  /** @param {string} text */
  const value = (text) =>
    el(
      "strong",
      {},
      known === "ends" && momentOf(text) ? localTime(text) : text ? foreign(text) : "nothing",
    );
  return el(
    "div",
    {},
    "Changed ",
    known ? TERM_NAMES[known] : foreign(term),
    " from ",
    value(from),
    " to ",
    value(to),
  );
}

/** @param {Amendment} amendment */
function amendmentRow(amendment) {
  const verb = amendment.what === "rerolled" ? "Rerolled " : "Passed over ";
  /** @param {WheelPick} pick */
  const named = ({ entrant }) => el("strong", {}, nameOf(entrant.who));
  /** @param {Replacement} replacement */
  const line = ({ old, next }) => [
    verb,
    named(old),
    ...(next ? [", and ", named(next), " was next in line"] : [", and nobody was left in line"]),
  ];
  return changeFrame(amendment, pagedList("replaced winners", amendment.replacements, line));
}

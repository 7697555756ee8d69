// Shows a raffle, or its frozen list alone.
"use strict";
/* exported showRaffle */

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
      raffle ? say("raffle.heading") : say("raffle.listHeading"),
      el("p", { class: "lead" }, phrase("raffle.prize", { prize: prizeText(terms.prize) })),
      terms.description && el("p", { class: "lines" }, prizeText(terms.description)),
      raffle && hasEntrants && raffleWinners(raffle, chances),
      hasEntrants ? chanceRemark(chances) : el("p", {}, say("raffle.empty")),
      termFacts(frozen),
    ),
    !!raffle?.amendments.length &&
      section(
        say("change.afterDraw"),
        el("p", { class: "aside" }, say("change.nextIsKnown")),
        pagedList("list.amendments", raffle.amendments, amendmentRow),
      ),
    changes.length > 0 &&
      section(say("change.beforeClose"), pagedList("list.changes", changes, changeRow)),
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
    say("raffle.replacement", {
      entries: entriesText(pick.entrant.weight),
      chance: percentText(chances.of(pick.entrant)),
    });
  return [
    ...(winners.length
      ? winnerList(winners, chances, remark, prizes.map(withEmojiByName))
      : [el("p", {}, say("raffle.noWinnerLeft"))]),
    amendments.length > 0 && notice(say("raffle.amendedLead"), say("raffle.amended")),
  ];
}

/** @param {FrozenList} frozen */
function termFacts({ terms, host, closed }) {
  const { winners, starts, ends, role, bonus, minDays, prizes, coins, claimWithin } = terms;
  return facts(
    [say("draw.host"), nameOf(host)],
    [say("draw.wanted"), numberText(winners)],
    [say("raffle.prizes"), prizes.length > 0 && prizeText(prizes.join(" | "))],
    [say("raffle.coins"), coins !== null && say("raffle.coinsEach", { count: coins })],
    [
      say("raffle.claim"),
      claimWithin !== null && say("raffle.claimWithin", { span: exactSpanText(claimWithin) }),
    ],
    [say("raffle.opened"), localTime(starts)],
    [say("raffle.closed"), localTime(closed)],
    [say("raffle.wasToClose"), closed !== ends && localTime(ends)],
    [say("raffle.role"), role && say("raffle.roleId", { role })],
    [
      say("raffle.bonus"),
      bonus && say("raffle.bonusEntries", { count: bonus.entries, role: bonus.role }),
    ],
    [say("raffle.timeInServer"), minDays > 0 && say("raffle.minDays", { count: minDays })],
  );
}

/**
 * @param {ChangeHead} change
 * @param {Content} what
 */
function changeFrame({ time, by, why }, what) {
  const reasonId = `reason.${why}`;
  const reason = !by && isMessageId(reasonId) ? say(reasonId) : why && foreign(why);
  return [
    el("div", {}, what),
    aside(
      phrase(by ? "change.by" : "change.byBot", { who: by && nameOf(by), time: localTime(time) }),
    ),
    aside(reason ? phrase("change.reason", { reason }) : say("change.noReason")),
  ];
}

/** @param {Change} change */
function changeRow(change) {
  if (change.what === "edited") return changeFrame(change, change.edits.map(editLine));
  if (change.what === "removed")
    return changeFrame(change, phrase("change.removed", { who: nameOf(change.who) }));
  if (change.what === "restored")
    return changeFrame(change, phrase("change.restored", { who: nameOf(change.who) }));
  return changeFrame(change, say("change.closedEarly"));
}

/** @param {Edit} edit */
function editLine({ term, known, from, to }) {
  /** @param {string} text */
  const value = (text) =>
    el(
      "strong",
      {},
      known === "ends" && momentOf(text)
        ? localTime(text)
        : text
          ? foreign(text)
          : say("change.nothing"),
    );
  const name = known ? say(`term.${known}`) : foreign(term);
  return el("div", {}, phrase("change.edited", { term: name, from: value(from), to: value(to) }));
}

/** @param {Amendment} amendment */
function amendmentRow(amendment) {
  const id = amendment.what === "rerolled" ? "change.rerolled" : "change.passedOver";
  /** @param {WheelPick} pick */
  const named = ({ entrant }) => el("strong", {}, nameOf(entrant.who));
  /** @param {Replacement} replacement */
  const line = ({ old, next }) =>
    phrase(next ? id : `${id}Last`, { old: named(old), next: next && named(next) });
  return changeFrame(amendment, pagedList("list.replaced", amendment.replacements, line));
}

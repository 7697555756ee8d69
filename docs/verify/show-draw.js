// Shows spins and teams, and the lists of winners and entrants that raffles have too.
"use strict";
/* exported showSpin, showTeams, winnerList, chanceRemark, entrantSection, entriesText */

const SPIN_MODES = {
  repeat: "A winner can win again",
  "no-repeat": "A winner leaves the wheel",
  "everyone-once": "A winner rests until everyone has had a turn",
};
const SOURCES = new Map([
  ["any_reaction", "Everyone who reacted to "],
  ["reaction", "Everyone who reacted with "],
  ["vote", "Everyone who voted for "],
  ["mentions", "Everyone mentioned in "],
  ["lines", "The lines of "],
  ["file", "The file "],
]);
/** More people than this are shown as one list with a search, and not team by team. */
const PEOPLE_AT_A_GLANCE = 100;

/** @param {bigint} weight */
function entriesText(weight) {
  return counted(Number(weight) / WEIGHT_UNIT, "entry", "entries");
}

/**
 * @param {Spin | SpinInputs} spin without picks, a seal's
 * @param {string | null} server
 */
function showSpin(spin, server) {
  const { title, host, list, wanted, mode, resting, owed, prizes, source, number } = spin;
  const picks = "picks" in spin ? spin.picks : null;
  const chances = chancesOf(list.entrants, wanted, spin);
  return [
    section(
      picks ? "A spin of the wheel" : "The seal of a spin",
      title !== null && el("p", { class: "lead" }, foreign(title)),
      picks && winnerList(picks, chances, undefined, prizes),
      owed.size > 0 &&
        notice(
          "Some were called first.",
          `${counted(owed.size, "person", "people")} had been absent for a turn, and so came before all others.`,
        ),
      chanceRemark(chances, resting.size),
      facts(
        ["Host", host && nameOf(host)],
        ["Winners wanted", numberText(wanted)],
        ["Rule", SPIN_MODES[mode]],
        ["Shown", spin.isLastStanding && "By taking names off until the winners were left"],
        ["Names, by the bot's word", source && sourceText(source, server)],
        ["Spin of this wheel", number > 1 && `Number ${numberText(number)}`],
      ),
    ),
    entrantSection(list, chances, picks ?? [], resting),
  ];
}

/**
 * @param {NonNullable<SpinInputs["source"]>} source
 * @param {string | null} server
 */
function sourceText({ kind, text, channel, message }, server) {
  const href = `https://discord.com/channels/${server}/${channel}/${message}`;
  const link = server ? el("a", { href, rel: "noreferrer" }, "a message") : "a message";
  return [SOURCES.get(kind), text && foreign(text), text && " on ", link];
}

/**
 * @param {WheelPick[]} picks
 * @param {Chances} chances
 * @param {(pick: WheelPick) => Content} [remark] to show in place of the chance
 * @param {string[]} [prizes]
 */
function winnerList(picks, chances, remark, prizes = []) {
  /** @param {WheelPick} pick */
  const chanceText = ({ entrant, total }) =>
    chances.isOverall
      ? `chance to win: ${percentText(chances.of(entrant))}`
      : `chance in this pick: ${percentText(Number(entrant.weight) / Number(total))}`;
  const rows = pagedList(
    "winners",
    picks,
    (pick, at) => [
      el("strong", {}, picks.length > 1 && `${numberText(at + 1)}. `, nameOf(pick.entrant.who)),
      ...(at < prizes.length ? [" wins ", foreign(prizes[at])] : []),
      aside(remark?.(pick) || `${entriesText(pick.entrant.weight)}, ${chanceText(pick)}`),
    ],
    ({ entrant }) => entrant.who,
  );
  return [el("h3", {}, picks.length === 1 ? "Winner" : "Winners"), rows];
}

/** @param {Chances} chances */
function chanceRemark({ unequal }, resting = 0) {
  const rests = resting
    ? `${counted(resting, "person", "people")} had already had a turn, and could win only if nobody else was left. `
    : "";
  if (!unequal)
    return el(
      "p",
      {},
      rests,
      rests ? "Apart from that, chances were equal." : "Chances were equal.",
    );
  if (unequal.allWin)
    return el(
      "p",
      {},
      rests,
      "Everyone was sure to win. Some had more entries, which could change only the order.",
    );
  const range = `Those in the running had from ${entriesText(unequal.least)} to ${entriesText(unequal.most)} each. `;
  return notice("Chances were not equal.", range, rests);
}

/**
 * @param {EntryList} list
 * @param {Chances} chances
 * @param {WheelPick[]} picks
 * @param {Set<Entrant>} [resting]
 */
function entrantSection({ entrants }, chances, picks, resting = new Set()) {
  const winners = new Set(picks.map(({ entrant }) => entrant));
  /** @param {Entrant} entrant */
  function row(entrant) {
    const { who, weight, entries } = entrant;
    const remarks = [
      `No. ${numberText(entries[0])}`,
      entriesText(weight),
      entries.length > 1 && `listed ${numberText(entries.length)} times`,
      resting.has(entrant) && "had a turn",
    ];
    return el(
      "div",
      { class: "split" },
      el(
        "span",
        {},
        nameOf(who),
        winners.has(entrant) && [" ", el("mark", {}, "won")],
        aside(joined(remarks, " · ")),
        who.id && aside(`Id ${who.id}`),
      ),
      el("span", {}, percentText(chances.of(entrant))),
    );
  }
  return section(
    `The list of ${counted(entrants.length, "entrant")}`,
    el(
      "p",
      { class: "aside" },
      `With each one's chance to ${chances.isOverall ? "win" : "be picked first"}.`,
    ),
    pagedList("entrants", entrants, row, ({ who }) => who),
  );
}

/** @param {Teams | TeamsInputs} split without teams, a seal's */
function showTeams(split) {
  const { title, host, people, count } = split;
  const teams = "teams" in split ? split.teams.map((team) => team.map((n) => people[n - 1])) : null;
  return [
    section(
      teams ? "A split into teams" : "The seal of a split into teams",
      title !== null && el("p", { class: "lead" }, foreign(title)),
      el(
        "p",
        {},
        `${counted(people.length, "person", "people")} in ${counted(teams?.length ?? count ?? 0, "team")}.`,
      ),
      teams ? teamList(teams, people.length) : pagedList("people", people, nameOf, (who) => who),
      facts(["Host", host && nameOf(host)]),
    ),
  ];
}

/**
 * @param {Person[][]} teams
 * @param {number} people
 */
function teamList(teams, people) {
  if (people <= PEOPLE_AT_A_GLANCE)
    return pagedList("teams", teams, (team, at) => [
      el("h3", {}, `Team ${at + 1}`),
      ...joined(team.map(nameOf)),
    ]);
  const members = teams.flatMap((team, at) => team.map((who) => ({ who, team: at + 1 })));
  return pagedList(
    "people",
    members,
    ({ who, team }) =>
      el(
        "div",
        { class: "split" },
        el("span", {}, nameOf(who)),
        el("span", {}, `Team ${numberText(team)}`),
      ),
    ({ who }) => who,
  );
}

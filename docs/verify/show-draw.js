// Shows spins and teams, and the lists of winners and entrants that raffles have too.
"use strict";
/* exported showSpin, showTeams, winnerList, chanceRemark, entrantSection, entriesText */

/** More people than this are shown as one list with a search, and not team by team. */
const PEOPLE_AT_A_GLANCE = 100;

/** @param {bigint} weight */
function entriesText(weight) {
  return say("count.entries", { count: Number(weight) / WEIGHT_UNIT });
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
      picks ? say("spin.heading") : say("spin.sealHeading"),
      title !== null && el("p", { class: "lead" }, foreign(title)),
      picks && winnerList(picks, chances, undefined, prizes),
      owed.size > 0 && notice(say("spin.owedLead"), say("spin.owed", { count: owed.size })),
      chanceRemark(chances, resting.size),
      facts(
        [say("draw.host"), host && nameOf(host)],
        [say("draw.wanted"), numberText(wanted)],
        [say("spin.rule"), say(`spin.mode.${mode}`)],
        [say("spin.shown"), spin.isLastStanding && say("spin.lastStanding")],
        [say("spin.source"), source && sourceText(source, server)],
        [say("spin.ofWheel"), number > 1 && say("spin.number", { number })],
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
  /** @param {Piece[]} words */
  const link = (words) => (server ? el("a", { href, rel: "noreferrer" }, words) : words);
  return phrase(`source.${kind}`, { text: foreign(text ?? ""), link });
}

/**
 * @param {WheelPick[]} picks
 * @param {Chances} chances
 * @param {(pick: WheelPick) => Content} [remark] to show in place of the chance
 * @param {string[]} [prizes]
 */
function winnerList(picks, chances, remark, prizes = []) {
  /** @param {WheelPick} pick */
  function chanceText({ entrant, total }) {
    const chance = chances.isOverall ? chances.of(entrant) : Number(entrant.weight) / Number(total);
    return say(chances.isOverall ? "draw.chanceToWin" : "draw.chanceInPick", {
      entries: entriesText(entrant.weight),
      chance: percentText(chance),
    });
  }
  /**
   * @param {WheelPick} pick
   * @param {number} at
   */
  function row(pick, at) {
    const rank = picks.length > 1 && `${numberText(at + 1)}. `;
    const who = el("strong", {}, rank, nameOf(pick.entrant.who));
    return [
      ...(at < prizes.length
        ? phrase("draw.winsPrize", { who, prize: foreign(prizes[at]) })
        : [who]),
      aside(remark?.(pick) || chanceText(pick)),
    ];
  }
  const rows = pagedList("list.winners", picks, row, ({ entrant }) => entrant.who);
  return [el("h3", {}, picks.length === 1 ? say("draw.winner") : say("draw.winnerSeveral")), rows];
}

/** @param {Chances} chances */
function chanceRemark({ unequal }, resting = 0) {
  const rests = resting > 0 && say("chances.resting", { count: resting });
  if (!unequal)
    return el("p", {}, sentences(rests, say(rests ? "chances.otherwiseEqual" : "chances.equal")));
  if (unequal.allWin) return el("p", {}, sentences(rests, say("chances.allWin")));
  const [least, most] = [unequal.least, unequal.most].map(entriesText);
  return notice(say("chances.unequal"), sentences(say("chances.range", { least, most }), rests));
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
      say("entrants.number", { number: entries[0] }),
      entriesText(weight),
      entries.length > 1 && say("entrants.listedSeveral", { count: entries.length }),
      resting.has(entrant) && say("entrants.hadTurn"),
    ];
    return el(
      "div",
      { class: "split" },
      el(
        "span",
        {},
        nameOf(who),
        winners.has(entrant) && [" ", el("mark", {}, say("entrants.won"))],
        aside(joined(remarks, " · ")),
        who.id && aside(say("entrants.id", { id: who.id })),
      ),
      el("span", {}, percentText(chances.of(entrant))),
    );
  }
  return section(
    say("entrants.heading", { count: entrants.length }),
    el(
      "p",
      { class: "aside" },
      say(chances.isOverall ? "entrants.chanceToWin" : "entrants.chanceToBeFirst"),
    ),
    pagedList("list.entrants", entrants, row, ({ who }) => who),
  );
}

/** @param {Teams | TeamsInputs} split without teams, a seal's */
function showTeams(split) {
  const { title, host, people, count } = split;
  const teams = "teams" in split ? split.teams.map((team) => team.map((n) => people[n - 1])) : null;
  return [
    section(
      teams ? say("teams.heading") : say("teams.sealHeading"),
      title !== null && el("p", { class: "lead" }, foreign(title)),
      el(
        "p",
        {},
        say("teams.size", {
          people: say("count.people", { count: people.length }),
          count: teams?.length ?? count ?? 0,
        }),
      ),
      teams
        ? teamList(teams, people.length)
        : pagedList("list.people", people, nameOf, (who) => who),
      facts([say("draw.host"), host && nameOf(host)]),
    ),
  ];
}

/**
 * @param {Person[][]} teams
 * @param {number} people
 */
function teamList(teams, people) {
  if (people <= PEOPLE_AT_A_GLANCE)
    return pagedList("list.teams", teams, (team, at) => [
      el("h3", {}, say("teams.team", { number: at + 1 })),
      ...listOf(team.map(nameOf)),
    ]);
  const members = teams.flatMap((team, at) => team.map((who) => ({ who, team: at + 1 })));
  return pagedList(
    "list.people",
    members,
    ({ who, team }) =>
      el(
        "div",
        { class: "split" },
        el("span", {}, nameOf(who)),
        el("span", {}, say("teams.team", { number: team })),
      ),
    ({ who }) => who,
  );
}

// A raffle's terms, entries and changes, as they were at its close.
"use strict";
/* exported checkFrozenList, readChangeHead */

/** @typedef {ReturnType<typeof readTerms>} Terms */
/** @typedef {{time: string, by: Person | null, why: string}} ChangeHead */
/** @typedef {"prize" | "prizes" | "description" | "winners" | "ends"} EditableTerm */
/** @typedef {{term: string, known: EditableTerm | null, from: string, to: string}} Edit */
/**
 * @typedef {ChangeHead & (
 *   {what: "edited", edits: Edit[]} | {what: "removed" | "restored", who: Person} |
 *   {what: "ended_early"}
 * )} Change
 */
/**
 * @typedef {object} FrozenList
 * @property {"frozen_list"} kind
 * @property {Terms} terms
 * @property {Person} host
 * @property {string} commitment
 * @property {Numbering | null} draw
 * @property {EntryList} list
 * @property {Change[]} changes
 * @property {string} closed the time
 */

/** @type {Map<string, EditableTerm>} */
const TERM_SPELLINGS = new Map([
  ["prize", "prize"],
  ["prizes", "prizes"],
  ["description", "description"],
  ["winners", "winners"],
  ["number of winners", "winners"],
  ["ends", "ends"],
  ["end", "ends"],
]);

/**
 * @param {Field} game
 * @param {Setting} setting
 * @returns {Promise<FrozenList>}
 */
async function checkFrozenList(game, setting) {
  const terms = readTerms(game.get("terms"));
  const weights = [WEIGHT_UNIT, (1 + (terms.bonus?.entries ?? 0)) * WEIGHT_UNIT];
  let lastId = "";
  const items = game.get("entries").items();
  const list = await readEntrants(items, setting.pace, (item, { id, name }, weight, isRepeat) => {
    if (isRepeat) throw item.flaw("enteredTwice");
    if (!weights.includes(weight)) throw item.flaw("raffleWeight");
    if (name === null) return;
    if (id === null) throw item.flaw("needsId");
    // Ids have no leading zeros, so the longer is the greater.
    const isRising = id.length === lastId.length ? id > lastId : id.length > lastId.length;
    if (!isRising) throw item.flaw("idOrder");
    lastId = id;
  });

  const changes = readChanges(game.get("changes"), list);
  const draw = await readNumbering(game, "frozen_list", setting);
  if (draw) checkEdits(game, readTerms(game.get("first_terms")), changes, terms);
  else if (game.maybe("first_terms")) throw game.get("first_terms").flaw("misplaced");
  return {
    kind: "frozen_list",
    host: game.get("host").person(),
    commitment: game.get("commitment").hex(),
    closed: changes.find(({ what }) => what === "ended_early")?.time ?? terms.ends,
    terms,
    draw,
    list,
    changes,
  };
}

/** @param {Field} terms */
function readTerms(terms) {
  const bonus = terms.maybe("bonus");
  const winners = terms.get("winners").number(1, 1000);
  const prizes = terms.maybe("prizes")?.items(winners, winners) ?? [];
  return {
    prize: terms.get("prize").text(),
    description: terms.maybe("description")?.text() ?? "",
    winners,
    starts: terms.get("starts").time({ fraction: true }),
    ends: terms.get("ends").time({ fraction: true }),
    role: terms.maybe("role")?.id() ?? null,
    bonus: bonus && { role: bonus.get("role").id(), entries: bonus.get("entries").number(1, 1000) },
    minDays: terms.get("min_days").number(),
    beacon: terms.get("beacon").boolean(),
    prizes: prizes.map((prize) => prize.text()),
    coins: terms.maybe("coins")?.number(1, 1e9) ?? null,
    claimWithin: terms.maybe("claim_within")?.number(10) ?? null,
  };
}

/**
 * @param {Field} change
 * @returns {ChangeHead}
 */
function readChangeHead(change) {
  return {
    time: change.get("time").time(),
    by: change.maybe("by")?.person() ?? null,
    why: change.get("why").text(),
  };
}

/**
 * @param {Field} field
 * @param {EntryList} list
 * @returns {Change[]}
 */
function readChanges(field, list) {
  /** @type {Map<string, Field>} The removals that stand, by id. */
  const removed = new Map();
  const changes = field.items().map((change) => {
    const head = readChangeHead(change);
    const [what, content] = change
      .get("what")
      .choice(["edited", "removed", "restored"], ["ended_early"]);
    if (what === "ended_early") return { ...head, what };
    if (what === "edited")
      return { ...head, what, edits: content.items(1, LIMITS.edits).map(readEdit) };
    const who = content.person();
    if (who.id !== null && what === "removed") removed.set(who.id, content);
    else if (who.id !== null) removed.delete(who.id);
    return { ...head, what, who };
  });
  for (const { who } of removed.size > 0 ? list.entrants : []) {
    const removal = who.id !== null && removed.get(who.id);
    if (removal) throw removal.flaw("removedButListed");
  }
  return changes;
}

/**
 * @param {Field} edit
 * @returns {Edit}
 */
function readEdit(edit) {
  const [term, from, to] = ["term", "from", "to"].map((key) => edit.get(key).text());
  return { term, known: TERM_SPELLINGS.get(term) ?? null, from, to };
}

/**
 * The edits must lead from the first terms to the last.
 * @param {Field} game
 * @param {Terms} first
 * @param {Change[]} changes
 * @param {Terms} last
 */
function checkEdits(game, first, changes, last) {
  /** @param {Terms} terms */
  const comparable = (terms) => ({
    ...terms,
    winners: /** @type {string | null} */ (String(terms.winners)),
    prizes: terms.prizes.join(" | "),
    starts: momentOf(terms.starts),
    ends: momentOf(terms.ends),
  });
  const terms = comparable(first);
  for (const [at, change] of changes.entries()) {
    if (change.what !== "edited") continue;
    for (const { known, from, to } of change.edits) {
      const [before, after] = [from, to].map((text) => editedValue(known, text));
      if (known === null || after === null || before !== terms[known])
        throw game.get("changes").flaw("edit", at + 1);
      terms[known] = after;
    }
  }
  if (JSON.stringify(terms) !== JSON.stringify(comparable(last)))
    throw game.get("terms").flaw("unrecordedEdit");
}

/**
 * @param {EditableTerm | null} term
 * @param {string} text
 * @returns {string | null} null if the text is no value of that term
 */
function editedValue(term, text) {
  if (term === "ends") return momentOf(text);
  return term === "winners" && !/^(0|[1-9]\d*)$/.test(text) ? null : text;
}

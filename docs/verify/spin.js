// Works out a spin's winners again.
"use strict";
/* exported checkSpin, readSpinInputs, checkListHash */

/** @typedef {Awaited<ReturnType<typeof readSpinInputs>>} SpinInputs */
/** @typedef {SpinInputs & {picks: WheelPick[], posting: Posting | null}} Spin */

/**
 * @param {Field} game
 * @param {Setting} setting
 */
async function readSpinInputs(game, setting) {
  const dedupe = game.get("dedupe").boolean();
  /** @type {Map<string, string>} */
  const digestOfId = new Map();
  const items = game.get("entries").items(1);
  const list = await readEntrants(items, setting.pace, (item, { id, digest }, _, isRepeat) => {
    if (dedupe && isRepeat) throw item.flaw("enteredTwice");
    if (id === null) return;
    if ((digestOfId.get(id) ?? digest) !== digest) throw item.flaw("twoDigests");
    digestOfId.set(id, digest);
  });
  await checkListHash(game, "entries", setting.pace);

  const mode = game.get("mode").oneOf(["repeat", "no-repeat", "everyone-once"]);
  /** @type {Set<Entrant>} */
  const resting = new Set();
  let last = 0;
  for (const item of game.get("resting").items()) {
    if (mode !== "everyone-once") throw item.flaw("misplaced");
    last = item.number(last + 1, items.length);
    resting.add(list.entries[last - 1].entrant);
  }
  const wanted = game.get("wanted").number(1, 1000);
  const lastStanding = game.maybe("last_standing");
  if (lastStanding?.boolean() && mode === "repeat" && wanted > 1)
    throw lastStanding.flaw("misplaced");
  const prizes = game.maybe("prizes")?.items(wanted, wanted) ?? [];
  return {
    kind: /** @type {const} */ ("spin"),
    title: game.maybe("title")?.text() ?? null,
    host: game.maybe("host")?.person() ?? null,
    ...game.placeInChain(),
    draw: await readNumbering(game, "spin", setting),
    wanted,
    mode,
    list,
    resting,
    owed: readOwed(game.maybe("owed"), mode, list, resting),
    prizes: prizes.map((prize) => prize.text()),
    isLastStanding: lastStanding?.boolean() ?? false,
    source: readSource(game.maybe("source")),
  };
}

/**
 * @param {Field | null} field
 * @param {string} mode
 * @param {EntryList} list
 * @param {Set<Entrant>} resting
 */
function readOwed(field, mode, { entries }, resting) {
  /** @type {Set<Entrant>} */
  const owed = new Set();
  let last = 0;
  for (const item of field?.items(1) ?? []) {
    last = item.number(last + 1, entries.length);
    const { entrant } = entries[last - 1];
    if (mode !== "everyone-once" || resting.has(entrant)) throw item.flaw("misplaced");
    owed.add(entrant);
  }
  return owed;
}

/** @param {Field | null} field */
function readSource(field) {
  if (!field) return null;
  const among = field.get("among");
  const [kind, text] = among.choice(
    ["reaction", "vote", "file"],
    ["any_reaction", "mentions", "lines"],
  );
  return {
    channel: field.get("channel").id(),
    message: field.get("message").id(),
    kind,
    text: typeof among.value === "string" ? "" : text.text(),
  };
}

/**
 * @param {Field} game
 * @param {"entries" | "people"} key
 * @param {Pace} pace
 */
async function checkListHash(game, key, pace) {
  const stated = game.get("list_hash");
  if (stated.hex() !== (await hashOf(game.get(key).value, pace))) throw stated.flaw("listHash");
}

/**
 * @param {Field} game
 * @param {Setting} setting
 * @returns {Promise<Spin>}
 */
async function checkSpin(game, setting) {
  const inputs = await readSpinInputs(game, setting);
  const { seed, posting } = await seedOfDraw(game, inputs, setting);
  const picks = pickWinners(inputs, new SeedStream(seed));
  checkWinners(game.get("winners"), picks);
  return { ...inputs, picks, posting };
}

/**
 * @param {SpinInputs} inputs
 * @param {SeedStream} stream
 */
function pickWinners({ list, resting, owed, mode, wanted }, stream) {
  /** Who is out of play at each stage, apart from the winners so far. */
  const stages = [[...resting]];
  if (owed.size > 0) stages.unshift(list.entrants.filter((entrant) => !owed.has(entrant)));
  if (mode === "everyone-once") stages.push([]);
  /** @type {WheelPick[]} */
  const picks = [];
  for (const out of stages) {
    const wheel = new Wheel(list, new Set([...out, ...picks.map(({ entrant }) => entrant)]));
    for (let pick; picks.length < wanted && (pick = wheel.pick(stream)); ) {
      picks.push(pick);
      if (mode !== "repeat") wheel.remove(pick.entrant);
    }
  }
  return picks;
}

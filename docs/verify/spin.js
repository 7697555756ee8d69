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
  return {
    kind: /** @type {const} */ ("spin"),
    title: game.maybe("title")?.text() ?? null,
    host: game.maybe("host")?.person() ?? null,
    ...game.placeInChain(),
    draw: await readNumbering(game, "spin", setting),
    wanted: game.get("wanted").number(1, 1000),
    mode,
    list,
    resting,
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
function pickWinners({ list, resting, mode, wanted }, stream) {
  /** @type {WheelPick[]} */
  const picks = [];
  let wheel = new Wheel(list, resting);
  let mayRefill = mode === "everyone-once";
  while (picks.length < wanted) {
    const pick = wheel.pick(stream);
    if (pick) {
      picks.push(pick);
      if (mode !== "repeat") wheel.remove(pick.entrant);
    } else if (mayRefill) {
      wheel = new Wheel(list, new Set(picks.map(({ entrant }) => entrant)));
      mayRefill = false;
    } else break;
  }
  return picks;
}

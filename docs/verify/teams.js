// Works out a split into teams again.
"use strict";
/* exported checkTeams, readTeamsInputs */

/** @typedef {Awaited<ReturnType<typeof readTeamsInputs>>} TeamsInputs */
/** @typedef {TeamsInputs & {teams: number[][], posting: Posting | null}} Teams */

/**
 * @param {Field} game
 * @param {Setting} setting
 */
async function readTeamsInputs(game, setting) {
  const { pace } = setting;
  const items = game.get("people").items(1);
  /** @type {Person[]} */
  const people = [];
  for (const item of items) {
    people.push(item.person());
    if (pace.isDue()) await pace.rest("list", people.length / items.length);
  }
  await checkListHash(game, "people", pace);
  const draw = await readNumbering(game, "teams", setting);
  const count = draw ? game.get("count") : game.maybe("count");
  return {
    kind: /** @type {const} */ ("teams"),
    title: game.maybe("title")?.text() ?? null,
    host: game.maybe("host")?.person() ?? null,
    count: count?.number(1, people.length) ?? null,
    draw,
    people,
  };
}

/**
 * @param {Field} game
 * @param {Setting} setting
 * @returns {Promise<Teams>}
 */
async function checkTeams(game, setting) {
  const { pace } = setting;
  const inputs = await readTeamsInputs(game, setting);
  const { people, count } = inputs;
  const { seed, posting } = await seedOfDraw(game, inputs, setting);
  const stated = game.get("teams").items(count ?? 1, count ?? people.length);

  const stream = new SeedStream(seed);
  const order = people.map((_, at) => at + 1);
  for (let at = order.length - 1; at > 0; at--) {
    stream.settle(order, at);
    if (pace.isDue()) await pace.rest("draw", 1 - at / order.length);
  }
  const teams = stated.map(() => /** @type {number[]} */ ([]));
  for (const [at, number] of order.entries()) teams[at % teams.length].push(number);
  for (const [at, team] of stated.entries())
    if (team.numbers().join() !== teams[at].join()) throw team.flaw("team", at + 1);
  return { ...inputs, teams, posting };
}

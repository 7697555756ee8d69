// Says what a valid record proves, and what it does not.
"use strict";
/* exported showProof */

/** @typedef {{proves: string[], leavesOpen: (string | false)[]}} Claims */

/**
 * @param {CheckedRecord} record
 * @param {boolean} isBeaconChecked
 */
function showProof(record, isBeaconChecked) {
  const { proves, leavesOpen } = claimsOfLevel(record, isBeaconChecked);
  const items = (/** @type {(string | false)[]} */ lines) =>
    el(
      "ul",
      {},
      lines.map((line) => line && el("li", {}, line)),
    );
  return section(
    "What this proves",
    items(proves),
    el("h3", {}, "What it does not prove"),
    items([
      "That it is the record of your game. Anyone can make up a valid record, so compare the hash with Discord.",
      ...leavesOpen,
      ...limitsOfGame(record.game),
    ]),
  );
}

/**
 * @param {CheckedRecord} record
 * @param {boolean} isBeaconChecked
 * @returns {Claims}
 */
function claimsOfLevel({ game, posting }, isBeaconChecked) {
  if (game.kind === "seal" || game.kind === "frozen_list")
    return {
      proves: [
        "What is shown above keeps the rules and gives this hash. None of it can change without changing the hash.",
      ],
      leavesOpen: ["Any result. For that, check the record that was posted after the draw."],
    };
  const follows =
    "The result follows by the rules from what is in the record, and the record gives this hash.";
  if (posting?.beacon) {
    const condition = isBeaconChecked
      ? "If the message in Discord is as described above"
      : "If the public random number is real, which is not checked yet, and the message in Discord is as described above";
    return {
      proves: [
        follows,
        `${condition}: everything was fixed before that number was published, so neither the host nor whoever runs the bot could choose the result.`,
      ],
      leavesOpen: [
        "That no other message was posted for this draw and then deleted. Only onlookers would have noticed.",
        "That Discord's clock is right, and that drand, the group that makes the public random numbers, kept this one secret until it was due.",
        game.kind === "uno" && "That whoever runs the bot kept the hands to themselves.",
      ],
    };
  }
  if (game.kind === "spin" || game.kind === "teams")
    return {
      proves: [follows],
      leavesOpen: [
        "That the bot's random number was really random. Whoever runs the bot could have tried numbers until they liked the result. A host can rule that out by asking for a sealed draw, with the option “beacon”.",
      ],
    };
  return {
    proves: [
      follows,
      "If Discord showed the same starting hash, the bot's secret random number was fixed from the start, and was not changed to suit what people did.",
    ],
    leavesOpen: [
      `That whoever runs the bot, who knew that number, did not choose it${game.kind === "raffle" ? ", leak it or add entries to suit it" : " or leak it"}.`,
    ],
  };
}

/** @param {Game} played */
function limitsOfGame(played) {
  const game = played.kind === "seal" ? played.inputs : played;
  if (game.kind === "mines" || game.kind === "uno")
    return [played.kind !== "seal" && "That each move was its player's own choice."];
  const frozen = game.kind === "raffle" ? game.frozen : game.kind === "frozen_list" ? game : null;
  return [
    "That each entrant is a different, real person, or that nobody was left off the list.",
    !!frozen &&
      "Who earned a bonus or was allowed to enter. A record holds no roles, so that is not checked.",
    game.kind === "raffle" &&
      "That a reroll was deserved, or that none came later. An older copy of the record is valid too.",
  ];
}

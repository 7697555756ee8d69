// Says what a valid record proves, and what it does not.
"use strict";
/* exported showProof */

/** @typedef {{proves: MessageId[], leavesOpen: (MessageId | false)[]}} Claims */

/**
 * @param {CheckedRecord} record
 * @param {boolean} isBeaconChecked
 */
function showProof(record, isBeaconChecked) {
  const { proves, leavesOpen } = claimsOfLevel(record, isBeaconChecked);
  const items = (/** @type {(MessageId | false)[]} */ ids) =>
    el(
      "ul",
      {},
      ids.map((id) => id && el("li", {}, say(id))),
    );
  return section(
    say("proves.heading"),
    items(proves),
    el("h3", {}, say("unproven.heading")),
    items(["unproven.yourGame", ...leavesOpen, ...limitsOfGame(record.game)]),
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
      proves: ["proves.fixed"],
      leavesOpen: ["unproven.result"],
    };
  if (posting?.beacon) {
    return {
      proves: ["proves.follows", isBeaconChecked ? "proves.beacon" : "proves.uncheckedBeacon"],
      leavesOpen: [
        "unproven.onlyMessage",
        "unproven.clock",
        game.kind === "uno" && "unproven.hands",
      ],
    };
  }
  if (game.kind === "spin" || game.kind === "teams")
    return {
      proves: ["proves.follows"],
      leavesOpen: ["unproven.random"],
    };
  return {
    proves: ["proves.follows", "proves.commitment"],
    leavesOpen: [game.kind === "raffle" ? "unproven.raffleSecret" : "unproven.secret"],
  };
}

/**
 * @param {Game} played
 * @returns {(MessageId | false)[]}
 */
function limitsOfGame(played) {
  const game = played.kind === "seal" ? played.inputs : played;
  if (game.kind === "mines" || game.kind === "uno")
    return [played.kind !== "seal" && "unproven.moves"];
  const frozen = game.kind === "raffle" ? game.frozen : game.kind === "frozen_list" ? game : null;
  return [
    "unproven.entrants",
    !!frozen && "unproven.roles",
    game.kind === "raffle" && "unproven.rerolls",
  ];
}

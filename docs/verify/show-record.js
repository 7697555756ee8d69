// Shows what a valid record says happened, and where to compare it with Discord.
"use strict";
/* exported showRecord, showOrigin */

/** @param {CheckedRecord} record */
function showRecord(record) {
  return [...showGame(record), section("When and where", showOrigin(record))];
}

/**
 * @param {CheckedRecord} record
 * @returns {Piece[]}
 */
function showGame(record) {
  const { game } = record;
  switch (game.kind) {
    case "mines":
      return showMines(game);
    case "spin":
      return showSpin(game, record.server);
    case "teams":
      return showTeams(game);
    case "frozen_list":
      return showRaffle(game, null);
    case "raffle":
      return showRaffle(game.frozen, game);
    case "uno":
      return showUno(game, record);
    case "seal":
      if (game.inputs.kind === "uno") return showUnoSeal(game.inputs);
      if (game.inputs.kind === "spin") return showSpin(game.inputs, record.server);
      return showTeams(game.inputs);
  }
}

/**
 * @param {CheckedRecord} record
 * @returns {Piece[]}
 */
function showOrigin({ time, server, game, draw, posting }) {
  const inputs = game.kind === "seal" ? game.inputs : game.kind === "raffle" ? game.frozen : game;
  return [
    facts(
      ["Recorded", localTime(time)],
      ["Server id", server === null ? "None: it was made in a terminal" : el("code", {}, server)],
      [
        "Starting hash",
        "commitment" in inputs && [
          hashCode(inputs.commitment),
          aside(
            "The hash of the bot's secret random number. Discord should have shown it from the start.",
          ),
        ],
      ],
      [
        "Hash of the spin before",
        inputs.kind === "spin" && inputs.previous && hashCode(inputs.previous),
      ],
      [
        "Hash of the round before",
        inputs.kind === "uno" && inputs.previous && hashCode(inputs.previous),
      ],
    ),
    ...(draw ? showNumbering(draw) : []),
    ...(posting
      ? showPosting(posting, server, game.kind === "raffle" ? "frozen list" : "seal")
      : []),
  ];
}

/** @param {Numbering} draw */
function showNumbering({ number, channel, hostDraws, opening, previous }) {
  const others = `${hostDraws ? counted(hostDraws, "other draw") : "no other draw"} in this server in the hour before.`;
  return [
    el("h3", {}, `Draw ${numberText(number)} in its channel`),
    hostDraws
      ? notice("The host had drawn before.", `They had made ${others}`)
      : el("p", {}, `Its host had made ${others}`),
    el(
      "p",
      { class: "aside" },
      "Numbers run on in each channel, so a deleted draw leaves a gap. Each draw also names the opening hash of the one before.",
    ),
    facts(
      ["Channel id", el("code", {}, channel)],
      ["Opening hash of this draw", hashCode(opening)],
      ["Opening hash of the draw before", previous && hashCode(previous)],
    ),
  ];
}

/**
 * @param {Posting} posting
 * @param {string | null} server
 * @param {"frozen list" | "seal"} what
 */
function showPosting({ channel, message, hash, beacon }, server, what) {
  const href = `https://discord.com/channels/${server}/${channel}/${message}`;
  const link = el(
    "a",
    { href, target: "_blank", rel: "noreferrer" },
    `Open the ${what}'s message in Discord`,
  );
  return [
    el("h3", {}, `The ${what} in Discord`),
    el("p", {}, link, ". It must show the hash below, and must not be marked as edited."),
    facts(
      [`Hash of the ${what}`, hashCode(hash)],
      ["Posted", localTime(messageTime(message))],
      [
        "Public random number",
        beacon && [`Number ${beacon.round} from drand, due `, localTime(roundTime(beacon.round))],
      ],
    ),
  ];
}

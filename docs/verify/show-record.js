// Shows what a valid record says happened, and where to compare it with Discord.
"use strict";
/* exported showRecord, showOrigin */

/** @param {CheckedRecord} record */
function showRecord(record) {
  return [...showGame(record), section(say("origin.heading"), showOrigin(record))];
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
      [say("origin.recorded"), localTime(time)],
      [say("origin.server"), server === null ? say("origin.terminal") : el("code", {}, server)],
      [
        say("origin.commitment"),
        "commitment" in inputs && [
          hashCode(inputs.commitment),
          aside(say("origin.commitmentNote")),
        ],
      ],
      [
        say("origin.previousSpin"),
        inputs.kind === "spin" && inputs.previous && hashCode(inputs.previous),
      ],
      [
        say("origin.previousRound"),
        inputs.kind === "uno" && inputs.previous && hashCode(inputs.previous),
      ],
    ),
    ...(draw ? showNumbering(draw) : []),
    ...(posting ? showPosting(posting, server, game.kind === "raffle" ? "list" : "seal") : []),
  ];
}

/** @param {Numbering} draw */
function showNumbering({ number, channel, hostDraws, opening, previous }) {
  return [
    el("h3", {}, say("numbering.heading", { number })),
    hostDraws
      ? notice(say("numbering.drawnLead"), say("numbering.drawn", { count: hostDraws }))
      : el("p", {}, say("numbering.notDrawn")),
    el("p", { class: "aside" }, say("numbering.note")),
    facts(
      [say("numbering.channel"), el("code", {}, channel)],
      [say("numbering.opening"), hashCode(opening)],
      [say("numbering.previous"), previous && hashCode(previous)],
    ),
  ];
}

/**
 * @param {Posting} posting
 * @param {string | null} server
 * @param {"list" | "seal"} what
 */
function showPosting({ channel, message, hash, beacon }, server, what) {
  const href = `https://discord.com/channels/${server}/${channel}/${message}`;
  /** @param {Piece[]} words */
  const link = (words) => el("a", { href, target: "_blank", rel: "noreferrer" }, words);
  return [
    el("h3", {}, say(`posting.${what}.heading`)),
    el("p", {}, phrase(`posting.${what}.open`, { link })),
    facts(
      [say(`posting.${what}.hash`), hashCode(hash)],
      [say("posting.posted"), localTime(messageTime(message))],
      [
        say("posting.beacon"),
        beacon &&
          phrase("posting.beaconRound", {
            round: String(beacon.round),
            time: localTime(roundTime(beacon.round)),
          }),
      ],
    ),
  ];
}

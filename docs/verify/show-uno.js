// Shows a round of Uno, and the match that it belongs to.
"use strict";
/* exported showUno, showUnoSeal */

/** @type {Record<string, string>} */
const COLOR_NAMES = { R: "Red", Y: "Yellow", G: "Green", B: "Blue" };
/** @type {Record<string, string>} */
const RANK_NAMES = { S: "Skip", R: "Reverse", D: "Draw Two", W: "Wild", W4: "Wild Draw Four" };
/** @type {Record<string, string>} */
const MOVE_WORDS = {
  draw: "drew",
  pass: "passed",
  accept: "accepted the penalty",
  challenge: "challenged the Wild Draw Four",
  uno: "called Uno",
  catch: "caught a missed Uno call",
  timeout: "ran out of time",
  leave: "left the table",
};
const HOUSE_RULE_NAMES = {
  "free-wild-four": "a Wild Draw Four at any time",
  stacking: "stacking",
  "stack-any": "stacking any draw card",
  "draw-to-match": "drawing until a card fits",
  "seven-zero": "a 7 swaps hands and a 0 passes them on",
  "jump-in": "jumping in",
  "must-play": "a card that fits must be played",
  "no-challenge": "no challenges",
  "auto-uno": "no need to call Uno",
};
const UNO_ENDINGS = {
  went_out: "by playing their last card",
  last_seated: "as the last one at the table",
  no_progress: "with the fewest points in hand when play stalled",
};

/** @param {Seat} seat */
function seatName({ member, computer }) {
  return member ? nameOf(member) : el("span", {}, foreign(computer), " (computer)");
}

/** @param {string} card */
function cardChip(card) {
  const [color, rank] = [colorOf(card), rankOf(card)];
  const name = joined([color && COLOR_NAMES[color], RANK_NAMES[rank] ?? rank], " ");
  return el("span", { class: `card card-${card[0]}` }, name);
}

/** @param {string[]} cards */
function cardsTaken(cards) {
  return cards.length ? joined(cards.map(cardChip), " ") : ["no card, as none was left"];
}

/**
 * @param {UnoRound} round
 * @param {CheckedRecord} record
 */
function showUno(round, { match }) {
  const isLoneRound = !match && round.match !== null;
  return [
    section(
      round.match ? `Round ${numberText(round.number)} of an Uno match` : "A round of Uno",
      el("p", { class: "lead" }, roundResult(round)),
      unoFacts(round),
      isLoneRound &&
        notice(
          "The score is not checked.",
          "This record lacks the match's earlier rounds. The file from Verify has them.",
        ),
    ),
    match && round.match && matchSection(match, round.match.target),
    section("The play", roundPlay(round)),
  ];
}

/** @param {UnoInputs} inputs */
function showUnoSeal(inputs) {
  return [
    section(
      inputs.match
        ? `The seal of round ${numberText(inputs.number)} of an Uno match`
        : "The seal of a round of Uno",
      facts(["Players", joined(inputs.seats.map(seatName))]),
      unoFacts(inputs),
    ),
  ];
}

/** @param {UnoInputs} inputs */
function unoFacts({ cards, rules, stake, match }) {
  return facts(
    ["Cards each", String(cards)],
    ["House rules", rules.map((rule) => HOUSE_RULE_NAMES[rule]).join("; ") || "None"],
    ["Stake", stake > 0 && `${counted(stake, "coin")} each`],
    ["Match goes to", match && counted(match.target, "point")],
  );
}

/**
 * @param {UnoRound} round
 * @returns {Piece[]}
 */
function roundResult({ result, seats }) {
  if (!result) return ["The round was broken off, so nobody won."];
  const { winners, points, turns, how } = result;
  const each = winners.length > 1 ? " each" : "";
  return [
    ...joined(
      winners.map((seat) => seatName(seats[seat])),
      " and ",
    ),
    ` won ${counted(points, "point")}${each} after ${counted(turns, "turn")}, ${UNO_ENDINGS[how]}.`,
  ];
}

/**
 * @param {Match} match
 * @param {number} target
 */
function matchSection({ standings, earlier }, target) {
  const ranked = [...standings].sort((a, b) => b.score - a.score);
  return section(
    ranked[0].score >= target ? "The match's final score" : "The score after this round",
    pagedList("scores", ranked, ({ seat, score }) =>
      el(
        "div",
        { class: "split" },
        el("span", {}, seatName(seat)),
        el("span", {}, counted(score, "point")),
      ),
    ),
    earlier.length > 0 && [
      el("h3", {}, "Earlier rounds"),
      pagedList("rounds", earlier, earlierRound),
    ],
  );
}

/** @param {CheckedRecord} record */
function earlierRound(record) {
  const round = /** @type {UnoRound} */ (record.game);
  const isLate = Boolean(round.posting?.beacon?.lateMs);
  const summary = [
    `Round ${numberText(round.number)}${isLate ? ", sealed late" : ""}: `,
    ...roundResult(round),
  ];
  return folded(summary, () => [
    facts(["Its hash", hashCode(record.hash)]),
    ...showOrigin(record),
    ...roundPlay(round),
  ]);
}

/** @param {UnoRound} round */
function roundPlay({ seats, dealt, turned, dealEffects, moves }) {
  /** @param {number} seat */
  const who = (seat) => seatName(seats[seat]);
  /**
   * @param {string} text
   * @returns {Piece[]}
   */
  function moveWords(text) {
    const [word, argument] = text.split(":");
    if (word === "color") return [`chose ${COLOR_NAMES[argument]}`];
    if (word === "swap") return ["swapped hands with ", who(Number(argument))];
    return word in MOVE_WORDS ? [MOVE_WORDS[word]] : ["played ", cardChip(word)];
  }
  /** @param {UnoEffect} effect */
  function effectLine(effect) {
    if ("safeMove" in effect) return aside("For them, the bot ", moveWords(effect.safeMove));
    return aside(who(effect.seat), " got ", cardsTaken(effect.took));
  }
  /** @param {UnoMove} move */
  function moveLine({ seat, text, effects }) {
    const [first] = effects;
    if (text === "draw" && "took" in first) return [who(seat), " drew ", ...cardsTaken(first.took)];
    return [who(seat), " ", ...moveWords(text), ...effects.map(effectLine)];
  }
  return [
    el("h3", {}, "The deal, in the order of the seats"),
    pagedList("hands", dealt, (hand, seat) => [
      el("strong", {}, who(seat)),
      el("div", {}, joined(hand.map(cardChip), " ")),
    ]),
    el("p", {}, "The first card was ", cardChip(turned), dealEffects.map(effectLine)),
    el("h3", {}, counted(moves.length, "move")),
    pagedList("moves", moves, (move, at) => [`${numberText(at + 1)}. `, ...moveLine(move)]),
  ];
}

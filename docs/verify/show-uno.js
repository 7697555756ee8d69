// Shows a round of Uno, and the match that it belongs to.
"use strict";
/* exported showUno, showUnoSeal */

/** @param {Seat} seat */
function seatName({ member, computer }) {
  return member
    ? nameOf(member)
    : el("span", {}, phrase("uno.computer", { name: foreign(computer) }));
}

/** @param {string} color */
function colorName(color) {
  return say(/** @type {MessageId} */ (`color.${color}`));
}

/** @param {string} card */
function cardChip(card) {
  const [color, rankId] = [colorOf(card), `rank.${rankOf(card)}`];
  const rank = isMessageId(rankId) ? say(rankId) : rankOf(card);
  const name = color ? say("card.colored", { color: colorName(color), rank }) : rank;
  return el("span", { class: `card card-${card[0]}` }, name);
}

/** @param {string[]} cards */
function cardChips(cards) {
  return joined(cards.map(cardChip), " ");
}

/**
 * @param {UnoRound} round
 * @param {CheckedRecord} record
 */
function showUno(round, { match }) {
  const isLoneRound = !match && round.match !== null;
  return [
    section(
      round.match ? say("uno.matchHeading", { number: round.number }) : say("uno.heading"),
      el("p", { class: "lead" }, roundResult(round)),
      unoFacts(round),
      isLoneRound && notice(say("uno.loneRoundLead"), say("uno.loneRound")),
    ),
    match && round.match && matchSection(match, round.match.target),
    section(say("uno.play"), roundPlay(round)),
  ];
}

/** @param {UnoInputs} inputs */
function showUnoSeal(inputs) {
  return [
    section(
      inputs.match
        ? say("uno.matchSealHeading", { number: inputs.number })
        : say("uno.sealHeading"),
      facts([say("uno.players"), listOf(inputs.seats.map(seatName))]),
      unoFacts(inputs),
    ),
  ];
}

/** @param {UnoInputs} inputs */
function unoFacts({ cards, rules, stake, match }) {
  const ruleNames = rules.map((rule) => say(`rule.${rule}`));
  return facts(
    [say("uno.cardsEach"), numberText(cards)],
    [say("uno.rules"), ruleNames.join(say("uno.ruleSeparator")) || say("uno.noRules")],
    [
      say("uno.stake"),
      stake > 0 && say("uno.stakeEach", { coins: say("count.coins", { count: stake }) }),
    ],
    [say("uno.target"), match && say("count.points", { count: match.target })],
  );
}

/**
 * @param {UnoRound} round
 * @returns {Piece[]}
 */
function roundResult({ result, seats }) {
  if (!result) return [say("uno.brokenOff")];
  const { winners, points, turns, how } = result;
  const names = winners.map((seat) => seatName(seats[seat]));
  return phrase(winners.length > 1 ? "uno.wonSeveral" : "uno.won", {
    who: listOf(names, "long"),
    points: say("count.points", { count: points }),
    turns: say("count.turns", { count: turns }),
    ending: say(`uno.ending.${how}`),
  });
}

/**
 * @param {Match} match
 * @param {number} target
 */
function matchSection({ standings, earlier }, target) {
  const ranked = [...standings].sort((a, b) => b.score - a.score);
  return section(
    ranked[0].score >= target ? say("uno.finalScore") : say("uno.score"),
    pagedList("list.scores", ranked, ({ seat, score }) =>
      el(
        "div",
        { class: "split" },
        el("span", {}, seatName(seat)),
        el("span", {}, say("count.points", { count: score })),
      ),
    ),
    earlier.length > 0 && [
      el("h3", {}, say("uno.earlierRounds")),
      pagedList("list.rounds", earlier, earlierRound),
    ],
  );
}

/** @param {CheckedRecord} record */
function earlierRound(record) {
  const round = /** @type {UnoRound} */ (record.game);
  const isLate = Boolean(round.posting?.beacon?.lateMs);
  const summary = phrase(isLate ? "uno.lateRound" : "uno.round", {
    number: round.number,
    result: roundResult(round),
  });
  return folded(summary, () => [
    facts([say("uno.roundHash"), hashCode(record.hash)]),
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
    if (word === "color") return phrase("move.color", { color: colorName(argument) });
    if (word === "swap") return phrase("move.swap", { other: who(Number(argument)) });
    const id = `move.${word}`;
    return isMessageId(id) ? phrase(id) : phrase("move.play", { card: cardChip(word) });
  }
  /** @param {UnoEffect} effect */
  function effectLine(effect) {
    if ("safeMove" in effect)
      return aside(phrase("uno.safeMove", { move: moveWords(effect.safeMove) }));
    const id = effect.took.length ? "uno.got" : "uno.gotNothing";
    return aside(phrase(id, { who: who(effect.seat), cards: cardChips(effect.took) }));
  }
  /** @param {UnoMove} move */
  function moveLine({ seat, text, effects }) {
    const [first] = effects;
    const line = (/** @type {Piece[]} */ move) => phrase("uno.move", { who: who(seat), move });
    if (text === "draw" && "took" in first) {
      const id = first.took.length ? "move.drawCards" : "move.drawNothing";
      return line(phrase(id, { cards: cardChips(first.took) }));
    }
    return [...line(moveWords(text)), ...effects.map(effectLine)];
  }
  return [
    el("h3", {}, say("uno.deal")),
    pagedList("list.hands", dealt, (hand, seat) => [
      el("strong", {}, who(seat)),
      el("div", {}, cardChips(hand)),
    ]),
    el("p", {}, phrase("uno.firstCard", { card: cardChip(turned) }), dealEffects.map(effectLine)),
    el("h3", {}, say("count.moves", { count: moves.length })),
    pagedList("list.moves", moves, (move, at) => [`${numberText(at + 1)}. `, ...moveLine(move)]),
  ];
}

// Checks that the rounds of an Uno match belong together, and adds up its scores.
"use strict";
/* exported checkMatch */

/** @typedef {{seat: Seat, score: number}} Standing */
/** @typedef {{earlier: CheckedRecord[], standings: Standing[]}} Match */

/**
 * @param {Field} record
 * @param {UnoRound} last its round
 * @param {Setting} setting
 * @returns {Promise<Match | null>} null if the record does not tell the score
 */
async function checkMatch(record, last, setting) {
  const hasEarlier = record.object().has("earlier");
  if (!hasEarlier && !(last.match && last.number === 1)) return null;
  const items = hasEarlier ? record.get("earlier").items(1, LIMITS.earlierRounds) : [];
  const tally = new MatchTally(last);
  /** @type {CheckedRecord[]} */
  const earlier = [];
  for (const item of items) {
    const checked = await checkInnerRecord(item, "uno", { ...setting, pace: new Pace() });
    tally.add(item, /** @type {UnoRound} */ (checked.game));
    earlier.push(checked);
    if (setting.pace.isDue()) await setting.pace.rest("rounds", earlier.length / items.length);
  }
  tally.add(record, last);
  return { earlier, standings: [...tally.standings.values()] };
}

/**
 * What all rounds of a match share. A round's format follows from whether it is sealed.
 * @param {UnoRound} round
 */
function matchTermsOf({ posting, match, stake, cards, rules }) {
  return [posting !== null, match?.target, stake, cards, ...rules].join();
}

class MatchTally {
  /** @type {Map<number, Standing>} by a player's number */
  standings = new Map();
  #terms;
  /** @type {{hash: string, number: number, stayed: number[], isLast: boolean} | null} */
  #before = null;

  /** @param {UnoRound} sample any of the rounds */
  constructor(sample) {
    this.#terms = matchTermsOf(sample);
  }

  /**
   * @param {Field} record
   * @param {UnoRound} round
   */
  add(record, round) {
    const { number, match, result } = round;
    const before = this.#before;
    if (number !== (before?.number ?? 0) + 1 || round.previous !== (before?.hash ?? null))
      throw record.flaw("roundChain", number);
    if (!match || matchTermsOf(round) !== this.#terms) throw record.flaw("matchTerms", number);
    if (before?.isLast) throw record.flaw("roundAfterEnd", number);

    for (const [at, player] of match.players.entries()) {
      if (before && !before.stayed.includes(player)) throw record.flaw("newcomer", number);
      const standing = this.#standingOf(player, round.seats[at]);
      if (!standing) throw record.flaw("playerChanged", number);
      if (result?.winners.includes(at)) standing.score += result.points;
    }
    const leavers = round.moves.filter(({ text }) => text === "leave").map(({ seat }) => seat);
    this.#before = {
      hash: record.get("hash").hex(),
      stayed: match.players.filter((_, seat) => !leavers.includes(seat)),
      isLast: !result || [...this.standings.values()].some(({ score }) => score >= match.target),
      number,
    };
  }

  /**
   * @param {number} player
   * @param {Seat} seat
   * @returns {Standing | null} null if the number or the id has been someone else's
   */
  #standingOf(player, seat) {
    const standing = this.standings.get(player) ?? { seat, score: 0 };
    this.standings.set(player, standing);
    if (standing.seat.computer !== seat.computer) return null;
    const id = seat.member?.id;
    if (!id) return standing;
    if ((standing.seat.member?.id ?? id) !== id) return null;
    standing.seat = seat;
    const holders = [...this.standings.values()].filter((other) => other.seat.member?.id === id);
    return holders.length === 1 ? standing : null;
  }
}

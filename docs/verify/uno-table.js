// Version 1 of Uno's rules. The private methods bear the names of the specification's terms.
"use strict";
/* exported UnoTable, TURN_LIMIT */

/**
 * @typedef {object} UnoResult
 * @property {number[]} winners
 * @property {number} points
 * @property {number} turns
 * @property {"went_out" | "no_progress" | "last_seated"} how
 */
/**
 * What a move led to: cards that a seat took, or a safe move that was made for it.
 * @typedef {{seat: number, took: string[]} | {seat: number, safeMove: string}} UnoEffect
 */

const TURN_LIMIT = 2000;

class UnoTable {
  /** @type {string[][]} */
  hands = [];
  /** @type {UnoResult | null} */
  result = null;
  /** @type {UnoEffect[]} of the deal, and then of the latest move */
  effects = [];
  #rules;
  #stream;
  #hasChallenges;
  /** @type {string[]} */
  #stock = [];
  /** @type {string[]} */
  #discards = [];
  /** @type {number[]} rising */
  #seated;
  #turn = 0;
  #direction = 1;
  /** @type {"play" | "drawn" | "color" | "swap" | "penalty"} */
  #phase = "play";
  /** @type {string | null} */
  #color = null;
  #pending = 0;
  #lastTaken = "";
  /** @type {{seat: number, bluffed: boolean} | null} */
  #accused = null;
  /** @type {Set<number>} */
  #called = new Set();
  /** @type {number | null} */
  #catchable = null;
  #turns = 0;
  #idle = 0;

  /**
   * @param {number} players
   * @param {number} cards
   * @param {string[]} rules
   * @param {SeedStream} stream
   */
  constructor(players, cards, rules, stream) {
    this.#rules = new Set(rules);
    this.#stream = stream;
    this.#hasChallenges = !this.#rules.has("free-wild-four") && !this.#rules.has("no-challenge");
    this.#seated = Array.from({ length: players }, (_, seat) => seat);
    do {
      this.#stock = stream.shuffle([...FRESH_DECK]);
      this.hands = this.#seated.map(() => this.#stock.splice(-cards).reverse());
    } while (this.#stock.every((card) => card === "W4"));
    while (this.#stock.at(-1) === "W4") stream.shuffle(this.#stock);
    this.#discards = this.#stock.splice(-1);
    this.dealt = this.hands.map(inDeckOrder);
    this.turned = this.#top;

    this.#color = colorOf(this.#top);
    const rank = rankOf(this.#top);
    if (rank === "W") this.#phase = "color";
    if (rank === "D") this.#take(0, 2);
    if (rank === "R") this.#direction = -1;
    if (["S", "D", "R"].includes(rank)) this.#turn = this.#next();
  }

  /**
   * @param {number} seat
   * @param {string} text
   * @returns {boolean} whether the move was legal, and so was made
   */
  move(seat, text) {
    this.effects = [];
    if (this.result || !this.#seated.includes(seat)) return false;
    const effect = this.#effectOf(seat, text);
    if (effect) effect();
    return Boolean(effect);
  }

  /**
   * @param {number} seat
   * @param {string} text
   * @returns {false | (() => void)} what the move does, if it is legal
   */
  #effectOf(seat, text) {
    const phase = this.#phase;
    const hand = this.hands[seat];
    if (text === "leave") return () => this.#leave(seat);
    if (text === "catch") {
      const caught = this.#catchable;
      return caught !== null && caught !== seat && (() => this.#catch(caught));
    }
    if (text === "uno") {
      const mayCall = !this.#rules.has("auto-uno") && !this.#called.has(seat);
      return mayCall && (hand.length === 2 || this.#catchable === seat) && (() => this.#call(seat));
    }
    if (seat !== this.#turn) {
      const isTwin = text === this.#top && !isWild(text) && hand.includes(text);
      const mayJumpIn = this.#rules.has("jump-in") && phase === "play" && isTwin;
      return mayJumpIn && (() => this.#play(seat, text));
    }
    if (text === "timeout") return () => this.#timeOut();
    if (text === "draw") return phase === "play" && !this.#forcedCard() && (() => this.#draw());
    if (text === "pass") return phase === "drawn" && !this.#forcedCard() && (() => this.#endTurn());
    if (text === "accept") return phase === "penalty" && (() => this.#accept());
    if (text === "challenge") {
      const accused = this.#accused;
      return phase === "penalty" && accused !== null && (() => this.#challenge(accused));
    }
    if (/^color:[RYGB]$/.test(text)) return phase === "color" && (() => this.#name(text.slice(-1)));
    if (/^swap:\d$/.test(text)) {
      const other = Number(text.slice(-1));
      return phase === "swap" && this.#others().includes(other) && (() => this.#swap(other));
    }
    return hand.includes(text) && this.#isPlayable(text, phase) && (() => this.#play(seat, text));
  }

  get #top() {
    return this.#discards[this.#discards.length - 1];
  }

  #next(seat = this.#turn) {
    const seats = this.hands.length;
    do seat = (seat + this.#direction + seats) % seats;
    while (!this.#seated.includes(seat));
    return seat;
  }

  #others() {
    return this.#seated.filter((seat) => seat !== this.#turn);
  }

  /**
   * @param {string} card
   * @param {string} phase
   */
  #fits(card, phase) {
    const hasTopRank = rankOf(card) === rankOf(this.#top);
    if (phase === "play") return isWild(card) || colorOf(card) === this.#color || hasTopRank;
    if (phase === "drawn") return card === this.#lastTaken;
    if (phase !== "penalty") return false;
    if (this.#rules.has("stack-any") && ["D", "W4"].includes(rankOf(card))) return true;
    return this.#rules.has("stacking") && hasTopRank;
  }

  /** @param {string} card */
  #isBluff(card) {
    if (card !== "W4" || this.#rules.has("free-wild-four")) return false;
    return this.hands[this.#turn].some((held) => !isWild(held) && colorOf(held) === this.#color);
  }

  /**
   * @param {string} card
   * @param {string} phase
   */
  #isPlayable(card, phase) {
    return this.#fits(card, phase) && (this.#hasChallenges || !this.#isBluff(card));
  }

  /** The first card that forces the player on turn, if any does. */
  #forcedCard() {
    if (!this.#rules.has("must-play")) return undefined;
    const hand = this.hands[this.#turn];
    return inDeckOrder(
      hand.filter((card) => this.#fits(card, this.#phase) && !this.#isBluff(card)),
    )[0];
  }

  /**
   * @param {number} seat
   * @param {number} count
   * @param {(card: string) => boolean} [isEnough]
   * @returns {string[]} the cards, which are fewer if none is left
   */
  #take(seat, count, isEnough) {
    const took = [];
    while (took.length < count) {
      if (this.#stock.length === 0)
        this.#stock = this.#stream.shuffle(this.#discards.splice(0, this.#discards.length - 1));
      const card = this.#stock.pop();
      if (!card) break;
      took.push(card);
      this.hands[seat].push(card);
      this.#called.delete(seat);
      if (isEnough?.(card)) break;
    }
    if (count > 0) this.effects.push({ seat, took });
    return took;
  }

  /** @param {number} seat */
  #begin(seat) {
    this.#turn = seat;
    this.#phase = "play";
    this.#pending = 0;
    this.#accused = null;
    if (this.#turns < TURN_LIMIT && this.#idle < this.#seated.length) return;
    const points = this.#seated.map((seat) => pointsOf(this.hands[seat]));
    const fewest = Math.min(...points);
    this.#finish(
      this.#seated.filter((_, at) => points[at] === fewest),
      "no_progress",
    );
  }

  #endTurn() {
    this.#begin(this.#next());
  }

  #pay() {
    this.#take(this.#turn, this.#pending);
    this.#endTurn();
  }

  #handOn() {
    this.#turn = this.#next();
    if (this.#rules.has("stacking") || this.#rules.has("stack-any") || this.#accused)
      this.#phase = "penalty";
    else this.#pay();
  }

  /**
   * @param {number[]} winners
   * @param {UnoResult["how"]} how
   */
  #finish(winners, how) {
    const losers = this.#seated.filter((seat) => !winners.includes(seat));
    const points = pointsOf(losers.flatMap((seat) => this.hands[seat]));
    this.result = { winners, points: Math.floor(points / winners.length), turns: this.#turns, how };
  }

  /**
   * @param {number} seat
   * @param {string} card
   */
  #play(seat, card) {
    const hand = this.hands[seat];
    const rank = rankOf(card);
    this.#catchable = null;
    this.#turn = seat;
    const bluffed = this.#isBluff(card);
    if (this.#phase !== "drawn") this.#turns++;
    this.#idle = 0;
    this.#discards.push(...hand.splice(hand.indexOf(card), 1));
    this.#color = colorOf(card);
    this.#pending += rank === "D" ? 2 : rank === "W4" ? 4 : 0;
    this.#accused = null;
    if (hand.length === 0) {
      this.#take(this.#next(), this.#pending);
      return this.#finish([seat], "went_out");
    }
    if (hand.length === 1 && !this.#called.has(seat) && !this.#rules.has("auto-uno"))
      this.#catchable = seat;
    if (rank === "W4" && this.#hasChallenges) this.#accused = { seat, bluffed };
    this.#actOn(rank);
  }

  /** @param {string} rank of the card just played */
  #actOn(rank) {
    const isDuel = this.#seated.length === 2;
    const movesHands = this.#rules.has("seven-zero");
    if (rank === "W" || rank === "W4") this.#phase = "color";
    else if (rank === "D") this.#handOn();
    else if (rank === "7" && movesHands && isDuel) this.#swap(this.#next());
    else if (rank === "7" && movesHands) {
      this.#catchable = null;
      this.#phase = "swap";
    } else {
      if (rank === "S" || (rank === "R" && isDuel)) this.#turn = this.#next();
      else if (rank === "R") this.#direction *= -1;
      else if (rank === "0" && movesHands) this.#passHands();
      this.#endTurn();
    }
  }

  #passHands() {
    const before = [...this.hands];
    for (const seat of this.#seated) this.hands[this.#next(seat)] = before[seat];
    this.#called.clear();
    this.#catchable = null;
  }

  /** @param {number} other */
  #swap(other) {
    const seat = this.#turn;
    [this.hands[seat], this.hands[other]] = [this.hands[other], this.hands[seat]];
    this.#called.delete(seat);
    this.#called.delete(other);
    this.#catchable = null;
    this.#endTurn();
  }

  /** @param {string} color */
  #name(color) {
    this.#color = color;
    if (this.#turns === 0) this.#phase = "play";
    else if (this.#pending > 0) this.#handOn();
    else this.#endTurn();
  }

  #draw() {
    this.#catchable = null;
    this.#turns++;
    /** @param {string} card */
    const isPlayable = (card) => this.#isPlayable(card, "play");
    const most = this.#rules.has("draw-to-match") ? Infinity : 1;
    const last = this.#take(this.#turn, most, isPlayable).at(-1);
    this.#idle = last ? 0 : this.#idle + 1;
    if (!last || !isPlayable(last)) return this.#endTurn();
    this.#lastTaken = last;
    this.#phase = "drawn";
  }

  #accept() {
    this.#catchable = null;
    this.#pay();
  }

  /** @param {{seat: number, bluffed: boolean}} accused */
  #challenge({ seat, bluffed }) {
    this.#catchable = null;
    if (bluffed) {
      this.#take(seat, this.#pending);
      this.#begin(this.#turn);
    } else {
      this.#pending += 2;
      this.#pay();
    }
  }

  /** @param {number} seat */
  #call(seat) {
    this.#called.add(seat);
    if (this.#catchable === seat) this.#catchable = null;
  }

  /** @param {number} caught */
  #catch(caught) {
    this.#take(caught, 2);
    this.#catchable = null;
  }

  #timeOut() {
    do {
      const [seat, safeMove] = [this.#turn, this.#safeMove()];
      const effect = this.#effectOf(seat, safeMove);
      if (!effect) throw new Error(`the safe move ${safeMove} is not legal`);
      this.effects.push({ seat, safeMove });
      effect();
    } while (!this.result && ["drawn", "color", "swap"].includes(this.#phase));
  }

  #safeMove() {
    if (this.#phase === "penalty") return "accept";
    if (this.#phase === "color") return `color:${mostHeldColor(this.hands[this.#turn])}`;
    if (this.#phase !== "swap")
      return this.#forcedCard() ?? (this.#phase === "play" ? "draw" : "pass");
    const [smallest] = this.#others().sort((a, b) => this.hands[a].length - this.hands[b].length);
    return `swap:${smallest}`;
  }

  /** @param {number} seat */
  #leave(seat) {
    const hand = this.hands[seat].splice(0);
    this.#stock.unshift(...this.#stream.shuffle(inDeckOrder(hand)));
    this.#idle = 0;
    this.#seated = this.#seated.filter((other) => other !== seat);
    if (this.#catchable === seat) this.#catchable = null;
    if (this.#accused?.seat === seat) this.#accused = null;
    if (this.#seated.length === 1) return this.#finish(this.#seated, "last_seated");
    if (seat !== this.#turn) return;
    if (this.#phase !== "color") this.#endTurn();
    else if (this.#turns === 0) this.#turn = this.#next();
    else this.#name(mostHeldColor(hand));
  }
}

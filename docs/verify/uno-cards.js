// Uno's cards, each held as its text, such as `R7`, `GS` or `W4`.
"use strict";
/* exported FRESH_DECK, UNO_COLORS, isWild, colorOf, rankOf, pointsOf, inDeckOrder, mostHeldColor */

const UNO_COLORS = ["R", "Y", "G", "B"];
const FRESH_DECK = [
  ...UNO_COLORS.flatMap((color) => [..."0112233445566778899SSRRDD"].map((rank) => color + rank)),
  ...["W", "W4"].flatMap((wild) => [wild, wild, wild, wild]),
];

/** @param {string} card */
function isWild(card) {
  return card[0] === "W";
}

/** @param {string} card */
function colorOf(card) {
  return isWild(card) ? null : card[0];
}

/** @param {string} card */
function rankOf(card) {
  return isWild(card) ? card : card[1];
}

/** @param {string[]} hand */
function pointsOf(hand) {
  /** @param {string} card */
  const worth = (card) => (isWild(card) ? 50 : "SRD".includes(card[1]) ? 20 : Number(card[1]));
  return hand.reduce((sum, card) => sum + worth(card), 0);
}

/** @param {string[]} hand */
function inDeckOrder(hand) {
  return [...hand].sort((a, b) => FRESH_DECK.indexOf(a) - FRESH_DECK.indexOf(b));
}

/** @param {string[]} hand */
function mostHeldColor(hand) {
  const counts = UNO_COLORS.map((color) => hand.filter((card) => colorOf(card) === color).length);
  return UNO_COLORS[counts.indexOf(Math.max(...counts))];
}

// What members do with a message: react, vote, and choose a command in its menu.
import * as api from "./api.js";
import { button, el, notify } from "./dom.js";
import { interact } from "./interact.js";
import { session } from "./session.js";

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {{emoji: string, normal: string[], burst: string[]}[]} reactions
 * @property {{question: string, answers: {text: string, voters: string[]}[]} | null} poll
 */

const MESSAGE_COMMAND = 3;
const EMOJIS = ["👍", "🎉", "❤️", "🍕"];

/** @returns {{member: {id: string} | null, commands: {name: string, type: number}[]}} */
const seat = () => session;

/** @param {Promise<unknown>} action */
function attempt(action) {
  notify();
  action.catch((error) => notify(error.message));
}

/**
 * @param {Message} message
 * @param {string} emoji
 */
function react(message, emoji) {
  attempt(api.post({ kind: "reaction", message: message.id, emoji }));
}

/**
 * A button that counts its members, and shows whether the reader is one of them.
 * @param {string} label
 * @param {string[]} members
 * @param {() => void} onclick
 * @returns {HTMLElement}
 */
function tally(label, members, onclick) {
  const isOwn = members.some((id) => id === seat().member?.id);
  return el(
    "button",
    { type: "button", class: "tally", "aria-pressed": String(isOwn), onclick },
    el("span", {}, label),
    " ",
    el("b", {}, String(members.length)),
  );
}

/**
 * @param {Message} message
 * @returns {HTMLElement | null}
 */
export function renderReactions(message) {
  const tallies = message.reactions.map(({ emoji, normal, burst }) =>
    tally(emoji, [...normal, ...burst], () => react(message, emoji)),
  );
  return tallies.length ? el("div", { class: "reactions" }, tallies) : null;
}

/**
 * @param {Message} message
 * @returns {HTMLElement | null}
 */
export function renderPoll({ id, poll }) {
  if (!poll) return null;
  const answers = poll.answers.map(({ text, voters }, index) =>
    tally(text, voters, () => attempt(api.post({ kind: "vote", message: id, answer: index + 1 }))),
  );
  return el("div", { class: "poll" }, el("b", {}, poll.question), answers);
}

/** @param {Message} message */
function openMenu(message) {
  /** @type {(className: string, label: string, act: () => void) => HTMLElement} */
  const item = (className, label, act) =>
    button(
      className,
      () => {
        dialog.close();
        act();
      },
      label,
    );
  const emojis = EMOJIS.map((emoji) => item("tally", emoji, () => react(message, emoji)));
  const apps = seat()
    .commands.filter(({ type }) => type === MESSAGE_COMMAND)
    .map(({ name }) =>
      item("button primary", name, () =>
        attempt(interact({ kind: "message_command", name, message: message.id })),
      ),
    );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-label": "Message menu", onclose: () => dialog.remove() },
    el(
      "form",
      {},
      el("h2", {}, "React"),
      el("div", { class: "reactions" }, emojis),
      el("h2", {}, "Apps"),
      apps,
      button("button secondary", () => dialog.close(), "Cancel"),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * The button that stands for a long press or a right click.
 * @param {Message} message
 * @returns {HTMLElement}
 */
export function renderMenu(message) {
  const onclick = () => openMenu(message);
  return el("button", { type: "button", class: "more", "aria-label": "More", onclick });
}

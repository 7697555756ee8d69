// Keeps the list of messages in step with the channel.
import * as api from "./api.js";
import { byId } from "./dom.js";
import { renderMessage } from "./message.js";
import { session } from "./session.js";

const RETRY_MS = 1000;
const feed = byId("feed");
/** By message id: its element, and the JSON that it was built from. */
const shown = new Map();
/** As in Discord, dismissing is the reader's own affair: the bot never hears of it. */
const dismissed = new Set();
let following = new AbortController();

function remove(id) {
  shown.get(id).element.remove();
  shown.delete(id);
}

function dismiss(id) {
  dismissed.add(id);
  remove(id);
}

/** An edit that keeps a picture keeps its element too, so that a GIF plays on. */
function replace(old, element) {
  for (const picture of element.querySelectorAll("img")) {
    // Only those still in the old message, since a hand can hold a card twice.
    const pictures = [...old.querySelectorAll("img")];
    picture.replaceWith(pictures.find((kept) => kept.isEqualNode(picture)) ?? picture);
  }
  old.replaceWith(element);
}

function show(messages) {
  const current = new Map(messages.map((message) => [message.id, message]));
  [...shown.keys()].filter((id) => !current.has(id)).forEach(remove);
  for (const message of messages) {
    const [old, json] = [shown.get(message.id), JSON.stringify(message)];
    if (dismissed.has(message.id) || old?.json === json) continue;
    const element = renderMessage(message, current.get(message.reply_to), () =>
      dismiss(message.id),
    );
    if (old) replace(old.element, element);
    else feed.append(element);
    shown.set(message.id, { element, json });
  }
}

/** Follows the session's channel as its member, until it is called again. */
export async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  show([]);
  feed.setAttribute("aria-busy", "true");
  for (let seen = null; !signal.aborted;) {
    const view = await api.view(seen, signal).catch(() => null);
    if (signal.aborted) return;
    byId("offline").hidden = view !== null;
    seen = view?.version ?? null;
    if (view) {
      session.commands = view.commands;
      show(view.messages);
      feed.removeAttribute("aria-busy");
    } else {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

import * as api from "./api.js";
import { renderRow } from "./components.js";
import { button, el, notify } from "./dom.js";
import { renderEmbed, renderFiles } from "./embeds.js";
import { interact } from "./interact.js";
import { inline, markdown } from "./markdown.js";
import { renderMenu, renderPoll, renderReactions } from "./responses.js";
import { nameOf, session } from "./session.js";
import { timestamp } from "./time.js";

const botName = () => session.directory.members.find((member) => member.bot)?.name ?? "croupier";

/** The line above a message: the command that caused it, or the message that it answers. */
function origin({ invoked, reply_to }, repliedTo) {
  if (invoked?.command) {
    const isInMenus = session.commands.some((it) => it.name === invoked.command && it.type !== 1);
    const command = el(
      "button",
      { class: "mention", "data-command": invoked.command },
      isInMenus ? invoked.command : `/${invoked.command}`,
    );
    return el(
      "div",
      { class: "origin" },
      el("b", {}, nameOf("members", invoked.user)),
      " used ",
      command,
    );
  }
  if (!reply_to) return null;
  const quoted = repliedTo
    ? repliedTo.content || repliedTo.embeds[0]?.title || ""
    : "*Original message was deleted*";
  return el("div", { class: "origin" }, el("b", {}, botName()), " ", inline(quoted.split("\n")[0]));
}

function heading(message) {
  const member = message.author?.global_name;
  return el(
    "div",
    { class: "heading" },
    el("span", { class: "avatar", "aria-hidden": "true" }, member?.[0] ?? "♠"),
    el("b", {}, member ?? botName()),
    !member && el("span", { class: "badge" }, "APP"),
    timestamp(new Date(message.timestamp_ms), "t"),
    message.edits > 0 && el("small", {}, "(edited)"),
    !message.private_to && renderMenu(message),
  );
}

function removal(message, dismiss) {
  if (message.private_to) {
    return el("small", {}, "Only you can see this • ", button("link", dismiss, "Dismiss message"));
  }
  const remove = () => api.deleteMessage(message.id).catch((error) => notify(error.message));
  return session.member.manager && button("delete", remove, "Delete");
}

export function renderMessage(message, repliedTo, dismiss) {
  const problem = el("p", { class: "problem", role: "alert" });

  async function use(control, interaction) {
    problem.textContent = "";
    control.setAttribute("aria-busy", "true");
    try {
      await interact({ ...interaction, message: message.id });
    } catch (error) {
      if (problem.isConnected) problem.textContent = error.message;
      else notify(error.message);
    }
    control.removeAttribute("aria-busy");
  }

  const element = el(
    "article",
    { class: "message", "data-id": message.id },
    origin(message, repliedTo),
    heading(message),
    message.thinking && el("div", { class: "thinking" }, `${botName()} is thinking…`),
    el("div", { class: "content markdown" }, markdown(message.content)),
    renderFiles(message.attachments, message.embeds),
    message.embeds.map((embed) => renderEmbed(embed, message.attachments)),
    message.components.map((row) => renderRow(row, use, message)),
    renderPoll(message),
    renderReactions(message),
    problem,
    removal(message, dismiss),
  );
  element.classList.toggle("private", Boolean(message.private_to));
  element.classList.toggle(
    "pinged",
    message.pinged_everyone || message.pinged.includes(session.member.id),
  );
  return element;
}

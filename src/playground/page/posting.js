// The form in which a member writes a message or a poll.
import * as api from "./api.js";
import { button, byId, el } from "./dom.js";
import { session } from "./session.js";

/**
 * Turns `@Bo` into a mention, as picking Bo from Discord's list would.
 * @param {string} text
 * @returns {string}
 */
function withMentions(text) {
  /** @type {{id: string, name: string}[]} */
  const members = session.directory.members;
  return text.replace(/@(\w+)/g, (typed, name) => {
    const member = members.find((it) => it.name.toLowerCase() === name.toLowerCase());
    return member ? `<@${member.id}>` : typed;
  });
}

/**
 * @param {string} text
 * @param {File[]} files
 * @param {string[]} answers With any, the text is a poll's question.
 * @returns {Promise<void>}
 */
async function post(text, files, answers) {
  if (answers.length && files.length) throw new Error("A poll cannot have a file.");
  if (answers.length) return api.post({ kind: "poll", question: text, answers });
  const uploads = await Promise.all(files.map(api.upload));
  return api.post({ kind: "message", text: withMentions(text), uploads });
}

function openForm() {
  /** @type {HTMLTextAreaElement} */
  const text = el("textarea", { placeholder: "@Bo mentions Bo" });
  /** @type {HTMLInputElement} */
  const files = el("input", { type: "file", multiple: true });
  /** @type {HTMLTextAreaElement} */
  const answers = el("textarea", { placeholder: "One a line. The text is then the question" });
  const problem = el("p", { class: "problem", role: "alert" });

  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const field = (label, control) => el("label", { class: "option" }, el("span", {}, label), control);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    dialog.inert = true;
    try {
      const lines = answers.value.split("\n").filter((line) => line.trim());
      await post(text.value, Array.from(files.files ?? []), lines);
      dialog.close();
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
      dialog.inert = false;
    }
  }

  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-label": "New message", onclose: () => dialog.remove() },
    el(
      "form",
      { onsubmit },
      el("h2", {}, "New message"),
      field("Text", text),
      field("Files", files),
      field("Poll answers", answers),
      problem,
      el(
        "div",
        { class: "actions" },
        button("button secondary", () => dialog.close(), "Cancel"),
        el("button", { class: "button primary" }, "Post"),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

byId("post")?.addEventListener("click", openForm);

// Sends an interaction and follows it up: the bot may answer with a modal, or not at all.
import * as api from "./api.js";
import { button, el } from "./dom.js";

const PARAGRAPH = 2;

/** Resolves once the bot has answered, and throws what Discord would show if it has not. */
export async function interact(interaction) {
  const answer = await api.interact(interaction);
  if (answer.kind === "modal") openModal(answer.opener, answer.modal);
  if (answer.kind === "missed") {
    throw new Error(
      interaction.kind === "command"
        ? "The application did not respond"
        : "This interaction failed",
    );
  }
}

function textInput(input) {
  const required = input.required ?? true;
  const control = el(input.style === PARAGRAPH ? "textarea" : "input", {
    name: input.custom_id,
    placeholder: input.placeholder,
    minlength: input.min_length,
    maxlength: input.max_length ?? 4000,
    required,
  });
  control.value = input.value ?? "";
  return el(
    "label",
    { class: "option" },
    el("span", { class: required ? "required" : null }, input.label),
    control,
  );
}

function openModal(opener, modal) {
  const problem = el("p", { class: "problem", role: "alert" });
  const send = el("button", { class: "button primary" }, "Submit");
  const form = el(
    "form",
    { onsubmit: submit },
    el("h2", {}, modal.title),
    modal.components.flatMap((row) => row.components).map(textInput),
    problem,
    el(
      "div",
      { class: "actions" },
      button("button secondary", () => dialog.close(), "Cancel"),
      send,
    ),
  );
  const dialog = el("dialog", { "aria-label": modal.title, onclose: () => dialog.remove() }, form);

  async function submit(event) {
    event.preventDefault();
    send.disabled = true;
    try {
      await interact({ kind: "submit", opener, values: [...new FormData(form)] });
      dialog.close();
    } catch (error) {
      problem.textContent = error.message;
      send.disabled = false;
    }
  }

  document.body.append(dialog);
  dialog.showModal();
}

// The box under the channel: search for a command, fill in its form, send it.
import * as api from "./api.js";
import { button, byId, el, notify } from "./dom.js";
import { interact } from "./interact.js";
import { localized } from "./languages.js";
import { renderOption, typedValues, uploadedFiles } from "./options.js";
import { session } from "./session.js";

const SLASH_COMMAND = 1;
const [SUBCOMMAND, GROUP] = [1, 2];
const [search, picker, form] = ["search", "picker", "command"].map(byId);
let highlighted = 0;

/** What can be run: a command with subcommands counts once for each of them. */
function runnable(command, parents = []) {
  const [names, options] = [[...parents, command.name], command.options ?? []];
  const children = options.filter(({ type }) => type === SUBCOMMAND || type === GROUP);
  if (children.length) return children.flatMap((child) => runnable(child, names));
  return [{ path: names.join(" "), description: localized(command, "description"), options }];
}

/** Discord hides a command that asks for permissions from members who lack them. */
function available() {
  const isAllowed = (command) => session.member.manager || !command.default_member_permissions;
  const typed = session.commands.filter(({ type }) => type === SLASH_COMMAND);
  return typed.filter(isAllowed).flatMap((command) => runnable(command));
}

function matches() {
  const typed = search.value.replace(/^\//, "").trim().toLowerCase();
  const rank = ({ path }) => (path === typed ? -1 : path.indexOf(typed));
  return available()
    .filter(({ path }) => path.includes(typed))
    .sort((a, b) => rank(a) - rank(b));
}

function showPicker(highlight = 0) {
  const commands = matches();
  highlighted = (highlight + commands.length) % commands.length || 0;
  const rows = commands.map((command, index) =>
    el(
      "button",
      {
        role: "option",
        tabindex: -1,
        "aria-selected": String(index === highlighted),
        onclick: () => openForm(command),
      },
      el("b", {}, `/${command.path}`),
      el("small", {}, command.description),
    ),
  );
  const none = session.commands.length
    ? "No command matches."
    : "The bot has not registered its commands yet.";
  picker.replaceChildren(...(rows.length ? rows : [el("small", {}, none)]));
  picker.hidden = false;
  rows[highlighted]?.scrollIntoView({ block: "nearest" });
}

function onSearchKey(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const command = !picker.hidden && matches()[highlighted];
  if (step) showPicker(highlighted + step);
  else if (event.key === "Enter" && command) openForm(command);
  else return;
  event.preventDefault();
}

async function suggest({ path, options }, focused) {
  const typed = typedValues(form, options);
  return (await api.interact({ kind: "autocomplete", path, options: typed, focused })).choices;
}

/** The form stays open after a failure, so that nothing typed is lost. */
async function send({ path, options }) {
  notify();
  form.inert = true;
  try {
    const values = { ...typedValues(form, options), ...(await uploadedFiles(form, options)) };
    await interact({ kind: "command", path, options: values });
    closeForm();
    search.focus();
    byId("scroller").scrollTop = 0;
  } catch (error) {
    notify(error.message);
  }
  form.inert = false;
}

function openForm(command) {
  const fields = command.options.map((option) =>
    renderOption(option, () => suggest(command, option.name)),
  );
  const submit = el("button", { class: "button primary" }, "Send");
  form.replaceChildren(
    el("div", {}, el("b", {}, `/${command.path}`), " ", el("small", {}, command.description)),
    el("div", { class: "options" }, fields),
    el("div", { class: "actions" }, button("button secondary", closeForm, "Cancel"), submit),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    send(command);
  };
  [form.hidden, search.hidden, picker.hidden] = [false, true, true];
  (form.querySelector("input, select") ?? submit).focus();
}

export function closeForm() {
  [form.hidden, search.hidden, picker.hidden] = [true, false, true];
  search.value = "";
  notify();
}

search.addEventListener("input", () => showPicker());
search.addEventListener("click", () => showPicker());
search.addEventListener("blur", () => (picker.hidden = true));
search.addEventListener("keydown", onSearchKey);
// Keeps the focus in the search box, whose blur would hide the row that is being clicked.
picker.addEventListener("mousedown", (event) => event.preventDefault());

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") closeForm();
  if (key === "/" && !target.matches("input, textarea")) search.focus();
});

document.addEventListener("click", ({ target }) => {
  const mentioned = available().find(({ path }) => path === target.dataset.command);
  if (mentioned) openForm(mentioned);
});

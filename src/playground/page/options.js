// The form field for each type of command option.
import * as api from "./api.js";
import { el } from "./dom.js";
import { localized } from "./languages.js";
import { entities } from "./session.js";

const [INTEGER, BOOLEAN, NUMBER, FILE] = [4, 5, 10, 11];
const ENTITY_OPTIONS = { 6: "user", 7: "channel", 8: "role", 9: "mentionable" };

/** The values that the option is limited to, if it is. */
function choices(option) {
  if (option.choices?.length)
    return option.choices.map((it) => ({ label: localized(it, "name"), value: it.value }));
  if (option.type === BOOLEAN)
    return [
      { label: "True", value: true },
      { label: "False", value: false },
    ];
  return ENTITY_OPTIONS[option.type] && entities(ENTITY_OPTIONS[option.type], option.channel_types);
}

function control(option) {
  const common = { name: option.name, required: option.required, autocomplete: "off" };
  const offered = choices(option);
  if (offered) {
    return el(
      "select",
      common,
      el("option"),
      offered.map(({ label, value }) => new Option(label, value)),
    );
  }
  if (option.type === FILE) return el("input", { ...common, type: "file" });
  if (option.type === INTEGER || option.type === NUMBER) {
    const step = option.type === INTEGER ? 1 : "any";
    return el("input", {
      ...common,
      type: "number",
      step,
      min: option.min_value,
      max: option.max_value,
    });
  }
  return el("input", {
    ...common,
    minlength: option.min_length,
    maxlength: option.max_length ?? 6000,
  });
}

/** Lists the bot's suggestions while the input has the focus. */
function suggestions(input, suggest) {
  const list = el("div", {
    class: "suggestions",
    role: "listbox",
    onmousedown: (event) => event.preventDefault(),
  });
  let latest = 0;

  function pick(value) {
    input.value = value;
    close();
  }

  function close() {
    latest += 1;
    list.replaceChildren();
  }

  async function refresh() {
    const asked = ++latest;
    const offered = await suggest().catch(() => null);
    if (asked !== latest) return;
    const row = ([name, value]) =>
      el("button", { type: "button", role: "option", onclick: () => pick(value) }, name);
    list.replaceChildren(...(offered?.map(row) ?? [el("small", {}, "Loading options failed")]));
  }

  input.addEventListener("focus", refresh);
  input.addEventListener("input", refresh);
  input.addEventListener("blur", close);
  return list;
}

/** `suggest` resolves to the bot's choices for what has been typed so far. */
export function renderOption(option, suggest) {
  const input = control(option);
  const name = el("span", { class: option.required ? "required" : null }, option.name);
  const meaning = el("small", {}, localized(option, "description"));
  const label = el("label", { class: "option" }, name, input, meaning);
  return el("div", {}, label, option.autocomplete && suggestions(input, suggest));
}

const filledIn = (form, options) =>
  options.filter(({ name }) => form.elements.namedItem(name).value !== "");

/** The options that are filled in, by name, apart from files. */
export function typedValues(form, options) {
  const typed = filledIn(form, options).filter(({ type }) => type !== FILE);
  return Object.fromEntries(typed.map(({ name }) => [name, form.elements.namedItem(name).value]));
}

/** Uploads the chosen files, and resolves to their ids by option name. */
export async function uploadedFiles(form, options) {
  const upload = async ({ name }) => [
    name,
    await api.upload(form.elements.namedItem(name).files[0]),
  ];
  const files = filledIn(form, options).filter(({ type }) => type === FILE);
  return Object.fromEntries(await Promise.all(files.map(upload)));
}

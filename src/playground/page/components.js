// Buttons and menus. `use(element, interaction)` sends what the member did with one.
import { el, link } from "./dom.js";
import { entities } from "./session.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };
const ENTITY_MENUS = { 5: "user", 6: "role", 7: "mentionable", 8: "channel" };

function caption({ emoji, label }) {
  const symbol = emoji && (emoji.id ? `:${emoji.name}:` : emoji.name);
  return [
    symbol && el("span", { class: "emoji" }, symbol),
    label && el("span", { class: "label" }, label),
  ];
}

function renderButton(component, use) {
  const { custom_id, disabled, style, url } = component;
  if (url) {
    const anchor = link(disabled ? null : url, caption(component), "↗");
    anchor.className = "button secondary";
    return anchor;
  }
  const onclick = (event) => use(event.currentTarget, { kind: "click", custom_id });
  return el(
    "button",
    { class: `button ${BUTTON_STYLES[style]}`, disabled, onclick },
    caption(component),
  );
}

function menuOptions(menu) {
  if (menu.options) return menu.options;
  const isDefault = ({ value }) => menu.default_values?.some(({ id }) => String(id) === value);
  const offered = entities(ENTITY_MENUS[menu.type], menu.channel_types);
  return offered.map((option) => ({ ...option, default: isDefault(option) }));
}

/** As in Discord, a single choice is sent when it is picked, and several when the list closes. */
function renderMenu(menu, use) {
  const [min, max] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const placeholder = menu.placeholder ?? "Make a selection";
  const options = menuOptions(menu);
  const chosen = new Set(options.filter((option) => option.default));
  let changed = false;

  const summary = el("summary", { "aria-label": placeholder });
  const rows = options.map((option) =>
    el(
      "button",
      { role: "option", onclick: () => toggle(option) },
      el("span", {}, caption(option)),
      option.description && el("small", {}, option.description),
    ),
  );
  const done =
    max > 1 &&
    el("button", { class: "button primary", onclick: () => (element.open = false) }, "Done");
  const list = el(
    "div",
    { class: "popup", role: "listbox", "aria-multiselectable": String(max > 1) },
    rows,
    done,
  );
  const element = el(
    "details",
    { class: "menu", inert: menu.disabled, ontoggle: openOrSend },
    summary,
    list,
  );

  function show() {
    summary.textContent = [...chosen].map(({ label }) => label).join(", ") || placeholder;
    rows.forEach((row, index) => row.setAttribute("aria-selected", chosen.has(options[index])));
    if (done) done.disabled = chosen.size < min;
  }

  function toggle(option) {
    const removes = chosen.has(option) && (max > 1 || min === 0);
    if (max === 1) chosen.clear();
    if (removes) chosen.delete(option);
    else if (chosen.size < max) chosen.add(option);
    changed = true;
    show();
    if (max === 1) element.open = false;
  }

  function openOrSend() {
    if (element.open) return list.scrollIntoView({ block: "nearest" });
    if (!changed || chosen.size < min) return;
    changed = false;
    const values = [...chosen].map(({ value }) => value);
    use(element, { kind: "select", custom_id: menu.custom_id, values });
  }

  show();
  return element;
}

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
});

export function renderRow(row, use) {
  const render = (component) =>
    (component.type === BUTTON ? renderButton : renderMenu)(component, use);
  return el("div", { class: "row" }, row.components.map(render));
}

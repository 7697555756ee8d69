// Buttons and menus. `use(element, interaction)` sends what the member did with one.
import { el, link } from "./dom.js";
import { customEmoji } from "./emoji.js";
import { closeMenu, noteOpened, openPredecessor, picksAnswered } from "./picks.js";
import { entities } from "./session.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };
const ENTITY_MENUS = { 5: "user", 6: "role", 7: "mentionable", 8: "channel" };

function caption({ emoji, label }) {
  const symbol = emoji && (emoji.id ? customEmoji(emoji.name, emoji.id) : emoji.name);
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
  const onclick = ({ currentTarget }) =>
    picksAnswered().then(() => use(currentTarget, { kind: "click", custom_id }));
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
function renderMenu(menu, use, message) {
  const [min, max] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const placeholder = menu.placeholder ?? "Make a selection";
  const options = menuOptions(menu);
  const predecessor = openPredecessor(message, menu);
  const carried = !menu.disabled && predecessor?.unsent();
  const isChosen = (option) => (carried ? carried.includes(option.value) : option.default);
  let chosen = new Set(options.filter(isChosen));
  let changed = Boolean(carried);
  const values = () => [...chosen].map(({ value }) => value);

  const summary = el("summary", { "aria-label": placeholder, onclick: openOrClose });
  const rows = options.map((option) =>
    el(
      "button",
      { role: "option", onclick: () => toggle(option) },
      el("span", {}, caption(option)),
      option.description && el("small", {}, option.description),
    ),
  );
  const done = max > 1 && el("button", { class: "button primary", onclick: closeMenu }, "Done");
  const clearer =
    max === 1 && min === 0 && el("button", { class: "button secondary", onclick: clear }, "Clear");
  const list = el(
    "div",
    { class: "popup", role: "listbox", "aria-multiselectable": String(max > 1) },
    rows,
    done,
    clearer,
  );
  const element = el("details", { class: "menu", inert: menu.disabled }, summary, list);

  function show() {
    summary.textContent = [...chosen].map(({ label }) => label).join(", ") || placeholder;
    rows.forEach((row, index) => row.setAttribute("aria-selected", chosen.has(options[index])));
    if (done) done.disabled = chosen.size < min;
    if (clearer) clearer.hidden = chosen.size === 0;
  }

  function toggle(option) {
    const removes = chosen.has(option) && (max > 1 || min === 0);
    if (max === 1) chosen.clear();
    if (removes) chosen.delete(option);
    else if (chosen.size < max) chosen.add(option);
    changed = true;
    show();
    if (max === 1) closeMenu();
  }

  function clear() {
    chosen.clear();
    changed = true;
    closeMenu();
  }

  function open() {
    element.open = true;
    const unsent = () => (changed ? values() : null);
    noteOpened({ messageId: message.id, menu, element, unsent, close });
  }

  function close() {
    const isAllowed = chosen.size >= min;
    const sends = changed && isAllowed;
    if (!isAllowed) chosen = new Set(options.filter((option) => option.default));
    [element.open, changed] = [false, false];
    show();
    if (sends) return use(element, { kind: "select", custom_id: menu.custom_id, values: values() });
  }

  function openOrClose(event) {
    event.preventDefault();
    if (element.open) return closeMenu();
    open();
    list.scrollIntoView({ block: "nearest" });
  }

  if (predecessor && !menu.disabled) open();
  show();
  return element;
}

export function renderRow(row, use, message) {
  const render = (component) =>
    (component.type === BUTTON ? renderButton : renderMenu)(component, use, message);
  return el("div", { class: "row" }, row.components.map(render));
}

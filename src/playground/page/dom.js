/**
 * Builds an element. Strings among the children become text nodes, so they are never parsed as
 * HTML. Attributes and children that are null, undefined or false are left out.
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(isPresent));
  return element;
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;

export const byId = (id) => document.getElementById(id);

export function button(className, onclick, ...children) {
  return el("button", { type: "button", class: className, onclick }, children);
}

/** A link for web addresses; any other scheme, such as `javascript:`, stays plain text. */
export function link(href, ...children) {
  if (!/^https?:\/\//i.test(href ?? "")) return el("span", {}, children);
  return el("a", { href, title: href, target: "_blank", rel: "noreferrer" }, children);
}

/** Says what went wrong, above the command box. No text clears it. */
export function notify(text = "") {
  byId("notice").textContent = text;
}

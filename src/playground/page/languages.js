// The member's and the server's language: two menus, and commands as Discord shows them in one.

/** @typedef {{ member: string, server: string }} Locales */
/** @typedef {Locales & { offered: [tag: string, name: string][] }} Languages */

/** @type {Languages} */
const languages = await (await fetch("/api/languages")).json();

/** @returns {string} */
export function memberLocale() {
  return languages.member;
}

/**
 * A command's, an option's or a choice's `key` in the member's language.
 * @param {Record<string, any>} node
 * @param {"name" | "description"} key
 * @returns {string}
 */
export function localized(node, key) {
  return node[`${key}_localizations`]?.[languages.member] ?? node[key];
}

/**
 * @param {keyof Locales} whose
 * @param {string} caption
 * @returns {HTMLLabelElement}
 */
function menu(whose, caption) {
  const select = document.createElement("select");
  for (const [tag, name] of languages.offered) {
    select.add(new Option(name, tag, false, tag === languages[whose]));
  }
  select.setAttribute("aria-label", `${caption}'s language`);
  select.addEventListener("change", async () => {
    languages[whose] = select.value;
    const body = JSON.stringify({ member: languages.member, server: languages.server });
    const headers = { "content-type": "application/json" };
    await fetch("/api/languages", { method: "PUT", headers, body });
  });
  const label = document.createElement("label");
  label.append(caption, select);
  return label;
}

document.getElementById("languages")?.append(menu("member", "Member"), menu("server", "Server"));

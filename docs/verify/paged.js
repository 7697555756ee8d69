// A list that holds only one page of rows at a time, so that 100,000 stay quick.
"use strict";
/* exported pagedList */

const PAGE_ROWS = 25;

/**
 * @template Item
 * @param {`list.${CodeUnder<"list">}`} name what the items are
 * @param {Item[]} items
 * @param {(item: Item, index: number) => Content} row
 * @param {(item: Item) => Person} [personOf] whose name and id a search looks at
 */
function pagedList(name, items, row, personOf) {
  const label = say(name);
  const list = el("ul", { class: "rows", "aria-label": label });
  const position = el("span", { "aria-live": "polite" });
  /** @param {"pager.previous" | "pager.next"} id */
  const button = (id) =>
    el("button", { type: "button", "aria-label": say(`${id}Of`, { list: label }) }, say(id));
  const [back, next] = [button("pager.previous"), button("pager.next")];
  let shown = [...items.keys()];
  let first = 0;

  /** @param {number} start */
  function turnTo(start) {
    if (start < 0 || (start > 0 && start >= shown.length)) return;
    first = start;
    const page = shown.slice(first, first + PAGE_ROWS);
    const last = first + page.length;
    list.replaceChildren(...page.map((index) => el("li", {}, row(items[index], index))));
    position.textContent = page.length
      ? say("pager.position", { first: first + 1, last, total: shown.length })
      : say("pager.nobody");
    // Not `disabled`, which would drop the keyboard's focus on the last page.
    back.setAttribute("aria-disabled", String(first === 0));
    next.setAttribute("aria-disabled", String(last === shown.length));
  }

  turnTo(0);
  if (items.length <= PAGE_ROWS) return list;
  back.addEventListener("click", () => turnTo(first - PAGE_ROWS));
  next.addEventListener("click", () => turnTo(first + PAGE_ROWS));
  const search =
    personOf &&
    searchBox(items.map(personOf), (found) => {
      shown = found;
      turnTo(0);
    });
  // Above the rows, the buttons stay in place when a page is shorter.
  return el("div", {}, search, el("div", { class: "pager" }, back, position, next), list);
}

/**
 * @param {Person[]} people
 * @param {(indexes: number[]) => void} onFound
 */
function searchBox(people, onFound) {
  /** @param {string} text */
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  /** @type {string[] | undefined} */
  let names;
  const input = el("input", { type: "search", autocomplete: "off", spellcheck: "false" });
  input.addEventListener("input", () => {
    const sought = plain(input.value.trim());
    names ??= people.map(({ name }) => plain(name ?? ""));
    onFound(
      names.flatMap((name, at) => (name.includes(sought) || people[at].id === sought ? at : [])),
    );
  });
  return el("label", { class: "search" }, say("pager.search"), input);
}

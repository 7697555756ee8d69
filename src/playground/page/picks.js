// The menu that is open. Its picks are sent when it closes, and they outlive a redraw.

/** @typedef {{ type: number, custom_id?: string, placeholder?: string }} Control */
/** @typedef {{ id: string, components: { components: Control[] }[] }} Message */
/**
 * @typedef {object} OpenMenu
 * @property {string} messageId
 * @property {Control} menu
 * @property {HTMLElement} element
 * @property {() => string[] | null} unsent The picked values, if the member has changed them.
 * @property {() => Promise<void> | undefined} close Resolves when the bot has answered the picks.
 */

/** @type {OpenMenu | null} */
let open = null;
let sending = Promise.resolve();

/** @param {OpenMenu} menu */
export function noteOpened(menu) {
  open = menu;
}

export function closeMenu() {
  if (open?.element.isConnected) sending = open.close() ?? sending;
  open = null;
}

/** Resolves when the bot has answered the picks of the menu that closed last. */
export const picksAnswered = () => sending;

/**
 * The open menu, if `menu` takes its place in a redraw of `message`.
 * @param {Message} message
 * @param {Control} menu
 * @returns {OpenMenu | null}
 */
export function openPredecessor(message, menu) {
  if (open?.messageId !== message.id || !open.element.isConnected) return null;
  const { custom_id, type, placeholder } = open.menu;
  const controls = message.components.flatMap((row) => row.components);
  // A bot may put a version in the id, which then changes with each redraw.
  const successor =
    controls.find((control) => control.custom_id === custom_id) ??
    controls.find((control) => control.type === type && control.placeholder === placeholder);
  return successor === menu ? open : null;
}

// While capturing, so that the picks go before a button's click or a change of member.
document.addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Node && !open?.element.contains(target)) closeMenu();
  },
  { capture: true },
);

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") closeMenu();
});

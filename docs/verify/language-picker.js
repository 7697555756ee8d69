// Puts the page into the browser's language, or into the one that the reader picks.
"use strict";
/* exported startLanguagePicker */

/**
 * By a script element, since a page in a local file may not fetch its neighbors.
 * @param {string} language
 * @returns {Promise<unknown>} fulfilled on failure too
 */
async function loadWords(language) {
  if (hasWords(language)) return;
  return new Promise((resolve) => {
    const script = el("script", { src: `words-${language}.js` });
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
}

/** Fills in what index.html marks with a message's id. */
function showFixedText() {
  const code = (/** @type {Piece[]} */ words) => el("code", {}, words);
  for (const element of document.querySelectorAll("[data-words]")) {
    const id = /** @type {MessageId} */ (element.getAttribute("data-words"));
    element.replaceChildren(...phrase(id, { code }).flatMap((piece) => piece || []));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const id = /** @type {MessageId} */ (element.getAttribute("data-label"));
    element.setAttribute("aria-label", say(id));
  }
}

/**
 * Resolves once the page is in its first language.
 * @param {HTMLSelectElement} picker
 * @param {() => void} redraw
 */
async function startLanguagePicker(picker, redraw) {
  let shown = FALLBACK_LANGUAGE;

  async function showPicked() {
    const picked = picker.value;
    await loadWords(picked);
    // A slow file must not undo a later pick.
    if (picker.value !== picked) return;
    if (hasWords(picked)) shown = picked;
    picker.value = document.documentElement.lang = shown;
    useWords(shown);
    useLocale(localeFor(shown, navigator.languages));
    showFixedText();
    redraw();
  }

  picker.append(
    ...[...LANGUAGES].map(([tag, name]) => el("option", { value: tag, lang: tag }, name)),
  );
  picker.value = languageFor(navigator.languages);
  await showPicked();
  picker.addEventListener("change", async () => {
    await showPicked();
    // The text above it has changed in length.
    picker.scrollIntoView({ block: "nearest" });
  });
  picker.disabled = false;
}

// The application's own emojis.

/**
 * @param {string} name
 * @param {string} id
 * @returns {HTMLImageElement}
 */
export function customEmoji(name, id) {
  const picture = document.createElement("img");
  picture.className = "custom-emoji";
  picture.src = `/api/emojis/${encodeURIComponent(id)}`;
  picture.alt = `:${name}:`;
  // The playground has no server's emoji, and Discord too shows an unknown one by its name.
  picture.addEventListener("error", () => picture.replaceWith(picture.alt));
  return picture;
}

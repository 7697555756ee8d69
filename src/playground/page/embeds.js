// Embeds, and the files that a message carries.
import { fileAddress } from "./api.js";
import { el, link } from "./dom.js";
import { inline, markdown } from "./markdown.js";
import { timestamp } from "./time.js";

const shows = (media, file) => media?.url === file.url;

function image(file, className) {
  return el("img", {
    class: className,
    src: fileAddress(file),
    alt: file.description ?? file.filename,
  });
}

/** The page loads nothing from other hosts, so a picture that is not attached shows as a link. */
function picture(media, files, className) {
  if (!media) return null;
  const file = files.find((file) => shows(media, file));
  return file ? image(file, className) : link(media.url, media.url);
}

function field({ name, value, inline: sideBySide }) {
  return el(
    "div",
    { class: sideBySide ? "field inline" : "field" },
    el("div", { class: "field-name" }, inline(name)),
    el("div", { class: "markdown" }, markdown(value)),
  );
}

function footer(embed) {
  const parts = [embed.footer?.text, embed.timestamp && timestamp(new Date(embed.timestamp), "s")];
  const [first, second] = parts.filter(Boolean);
  return first && el("div", { class: "embed-footer" }, first, second && [" • ", second]);
}

export function renderEmbed(embed, files) {
  const text = el(
    "div",
    { class: "embed-text" },
    embed.author && el("div", { class: "field-name" }, embed.author.name),
    embed.title && el("div", { class: "embed-title" }, link(embed.url, inline(embed.title))),
    embed.description && el("div", { class: "markdown" }, markdown(embed.description)),
    embed.fields?.length > 0 && el("div", { class: "fields" }, embed.fields.map(field)),
  );
  const element = el(
    "div",
    { class: "embed" },
    el("div", { class: "embed-top" }, text, picture(embed.thumbnail, files, "thumbnail")),
    picture(embed.image, files, "picture"),
    footer(embed),
  );
  if (embed.color) element.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return element;
}

function download(file) {
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  const anchor = el("a", { href: fileAddress(file), download: file.filename }, file.filename);
  return el("div", { class: "file" }, anchor, el("small", {}, size));
}

/** The files that no embed shows: pictures in place, the rest as downloads. */
export function renderFiles(files, embeds) {
  const media = embeds.flatMap((embed) => [embed.image, embed.thumbnail]);
  return files
    .filter((file) => !media.some((media) => shows(media, file)))
    .map((file) =>
      /\.(png|jpe?g|gif|webp)$/i.test(file.filename) ? image(file, "picture") : download(file),
    );
}

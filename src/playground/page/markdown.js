// Discord's Markdown, as DOM nodes. A rule is a sticky pattern and a function of its match;
// at each position the longest match wins.
import { el, link } from "./dom.js";
import { customEmoji } from "./emoji.js";
import { nameOf } from "./session.js";
import { timestamp } from "./time.js";

const wrap = (tag) => (match) => el(tag, {}, inline(match[1]));
const mention = (text) => el("span", { class: "mention" }, text);

function spoiler([, text]) {
  const reveal = (event) => event.currentTarget.classList.add("revealed");
  return el("span", { class: "spoiler", onclick: reveal }, inline(text));
}

function quote([, lines]) {
  return el("blockquote", {}, markdown(lines.replace(/^> /gm, "")));
}

function list([lines]) {
  const items = lines
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [, indent, number, text] = line.match(/^( *)(?:[-*]|(\d+)\.) *([^]*)/);
      return el("li", { class: indent ? "nested" : null, value: number }, inline(text));
    });
  return el(/^ *\d/.test(lines) ? "ol" : "ul", {}, items);
}

/** These apply at the start of a line only. */
const BLOCK_RULES = [
  [/>>> ([^]*)/y, ([, text]) => el("blockquote", {}, markdown(text))],
  [/((?:> .*(?:\n|$))+)/y, quote],
  [/(#{1,3}) +(.+)\n?/y, ([, marks, text]) => el(`h${marks.length + 2}`, {}, inline(text))],
  [/-# +(.+)\n?/y, wrap("small")],
  [/(?: *(?:[-*]|\d+\.) +.+(?:\n|$))+/y, list],
];

const INLINE_RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, ([, code]) => el("pre", {}, code)],
  [/(``?)(?!`)([^]*?[^`])\1(?!`)/y, ([, , code]) => el("code", {}, code)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap("em")],
  [/\b_((?:__|\\[^]|[^\\_])+?)_\b/y, wrap("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, spoiler],
  [/<@!?(\d+)>/y, ([, id]) => mention(`@${nameOf("members", id)}`)],
  [/<@&(\d+)>/y, ([, id]) => mention(`@${nameOf("roles", id)}`)],
  [/<#(\d+)>/y, ([, id]) => mention(`#${nameOf("channels", id)}`)],
  [/@everyone|@here/y, ([text]) => mention(text)],
  [
    /<\/([^:<>\n]+):\d+>/y,
    ([, path]) => el("button", { class: "mention", "data-command": path }, `/${path}`),
  ],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    ([, at, style]) => timestamp(new Date(at * 1000), style ?? "f"),
  ],
  [/<a?:(\w+):(\d+)>/y, ([, name, id]) => customEmoji(name, id)],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, text, href]) => link(href, inline(text)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([, href]) => link(href, href)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([href]) => link(href, href)],
];

function applyRule(rules, text, position) {
  let longest = { match: [""] };
  for (const [pattern, build] of rules) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match?.[0].length > longest.match[0].length) longest = { match, build };
  }
  const { match, build } = longest;
  return build ? [build(match), match[0].length] : [text[position], 1];
}

function parse(text, lineStartRules) {
  const nodes = [];
  for (let position = 0; position < text.length;) {
    const startsLine = position === 0 || text[position - 1] === "\n";
    const [node, length] = applyRule(startsLine ? lineStartRules : INLINE_RULES, text, position);
    if (typeof node === "string" && typeof nodes.at(-1) === "string")
      nodes.push(nodes.pop() + node);
    else nodes.push(node);
    position += length;
  }
  return nodes;
}

/** The nodes of a title or a field's name, where headings, quotes and lists don't apply. */
export const inline = (text) => parse(text, INLINE_RULES);

export const markdown = (text) => parse(text, [...BLOCK_RULES, ...INLINE_RULES]);

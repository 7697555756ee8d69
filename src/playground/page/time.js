import { el } from "./dom.js";
import { memberLocale } from "./languages.js";

const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNIT_SECONDS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 };

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const fits = ([, length]) => Math.abs(seconds) >= length;
  const [unit, length] = Object.entries(UNIT_SECONDS).find(fits) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(memberLocale()).format(Math.round(seconds / length), unit);
}

/** A moment in one of Discord's timestamp styles. `R` keeps counting. */
export function timestamp(date, style) {
  const format = (style) => date.toLocaleString(memberLocale(), FORMATS[style]);
  const attributes = { datetime: date.toISOString(), title: format("F"), "data-style": style };
  return el("time", attributes, style === "R" ? relative(date) : format(style));
}

setInterval(() => {
  for (const time of document.querySelectorAll('time[data-style="R"]')) {
    time.textContent = relative(new Date(time.dateTime));
  }
}, 1000);

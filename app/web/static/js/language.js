// The page's part of the catalogue. What is said about a fight comes worded from the server.

import { recall, remember } from "./preferences.js";

export const LANGUAGES = { en: "English", ru: "Русский" };
// Beside the scripts, which a player's device gets from under its own link.
export const API = new URL("../../api", import.meta.url).pathname;
const TEXTS = await (await fetch(`${API}/words`)).json();

export let language = recall("language", navigator.language.slice(0, 2));
if (!Object.hasOwn(LANGUAGES, language)) language = "en";

export function setLanguage(code) {
  language = code;
  remember("language", code);
}

/** A text with its {blanks} filled. One with plural forms chooses among them by `values.n`. */
export function t(key, values = {}) {
  let text = TEXTS[language][key];
  if (typeof text !== "string") {
    text = text[new Intl.PluralRules(language).select(values.n)] ?? text.few;
  }
  return text.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? values[name].toLocaleString(language) : values[name],
  );
}

t.has = (key) => Object.hasOwn(TEXTS[language], key);

export const inEveryLanguage = (key) => Object.values(TEXTS).flatMap((texts) => texts[key] ?? []);

let names = {};
export const setNames = (translations) => (names = translations);

/** The server's word for a shipped fighter, weapon, level and so on. A user's own keeps its name. */
export const named = (kind, name) => (Object.hasOwn(names[kind], name) ? names[kind][name] : name);

export function figure(value, digits = 1, options = {}) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language, { ...places, ...options }).replace("-", "−");
}

export const signed = (value, digits = 1) => figure(value, digits, { signDisplay: "exceptZero" });

/** `value` runs from 0 to `top`, and only what is at either end is shown as that end. */
function shortOfTheEnds(value, top, digits, show) {
  const [share, least] = [value / top, 0.01 / 10 ** digits];
  if (share > 1e-9 && share <= least / 2) return `<${show(least * top)}`;
  if (share < 1 - 1e-9 && share >= 1 - least / 2 - 1e-12) return `>${show((1 - least) * top)}`;
  return show(value);
}

/** A score or a chance out of 100: 99.96 is ">99.9". */
export const outOf100 = (value, digits = 1) =>
  shortOfTheEnds(value, 100, digits, (shown) => figure(shown, digits));

// Halves go to the even figure, so that 68.5 and 31.5 still make 100.
export const percent = (chance, digits = 0) =>
  shortOfTheEnds(chance, 1, digits, (shown) =>
    figure(shown, digits, { style: "percent", roundingMode: "halfEven" }),
  );

/** Text as a search compares it: case does not count, and ё is е. */
export const folded = (text) => text.normalize("NFKC").toLowerCase().replaceAll("ё", "е").trim();

export const moment = (date) =>
  new Date(date).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

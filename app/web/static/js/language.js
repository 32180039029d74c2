// The page's part of the catalogue. What is said about a fight comes worded from the server.

import { recall, remember } from "./preferences.js";

export const LANGUAGES = { en: "English", ru: "Русский" };
const TEXTS = await (await fetch("/api/words")).json();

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
    text = text[new Intl.PluralRules(language).select(values.n)] ?? text.other;
  }
  return text.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? values[name].toLocaleString(language) : values[name],
  );
}

let names = {};
export const setNames = (translations) => (names = translations);

/** The server's word for a shipped fighter, weapon, level and so on. A user's own keeps its name. */
export const named = (kind, name) => (Object.hasOwn(names[kind], name) ? names[kind][name] : name);

export function figure(value, digits = 1, options = {}) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language, { ...places, ...options }).replace("-", "−");
}

export const signed = (value, digits = 1) => figure(value, digits, { signDisplay: "exceptZero" });

/** A chance that is neither nil nor certain is never rounded to either. */
export function percent(chance, digits = 0) {
  const least = 0.01 / 10 ** digits;
  // Halves go to the even figure, so that 68.5 and 31.5 still make 100.
  const show = (value) => figure(value, digits, { style: "percent", roundingMode: "halfEven" });
  if (chance > 1e-9 && chance < least / 2) return `<${show(least)}`;
  if (chance < 1 - 1e-9 && chance > 1 - least / 2) return `>${show(1 - least)}`;
  return show(chance);
}

export const moment = (date) =>
  new Date(date).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

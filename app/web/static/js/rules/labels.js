// What people call the things that a rulebook names.

import { language, named, t } from "../language.js";

export const SKILLS = ["melee", "dodge", "athletics", "acrobatics"];
export const skillsOf = (rules) => [...(rules.base === "blank" ? [] : SKILLS), ...Object.keys(rules.skills)];

export const capital = (text) => text.replace(/^./u, (letter) => letter.toUpperCase());
const spaced = (name) => capital(name.replaceAll("_", " "));

export const skillLabel = (name) => (SKILLS.includes(name) ? t(name) : spaced(named("added_skill", name)));

/** A text that a rulebook may give once, or for each language. */
export const inLanguage = (text) =>
  typeof text === "string" ? text : text && (text[language] ?? Object.values(text)[0]);

/** Of a technique, a defence or a condition. */
export function ruleLabel(rules, name) {
  const label = inLanguage((rules.techniques[name] || rules.defences?.[name] || rules.conditions[name])?.label);
  return label ? capital(label) : spaced(named("action", name));
}

/** Of an entry in any table of the rules. */
export function entryLabel(rules, table, name) {
  if (table === "skills") return skillLabel(name);
  if (["counters", "modifiers"].includes(table)) {
    return capital(inLanguage(rules[table][name]?.label) ?? spaced(name));
  }
  const kind = { weapons: "weapon", clothing: "clothing" }[table];
  return kind ? named(kind, name) : ruleLabel(rules, name);
}

/** The name in a file of something that a person has called `label`. */
export const identifier = (label) =>
  label
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .replace(/^[_\p{N}]+/u, "")
    .slice(0, 36)
    .replace(/_$/, "");

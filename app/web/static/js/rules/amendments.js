// A change to the rules is a list of amendments: { path, was, now }, with null for "not there",
// or { path, name } for a rename.

import { EQUIPMENT, alike, idOf, lacking, skillsOn } from "../parts/library.js";
import { SKILLS, skillsOf } from "./labels.js";

/** The stand-in of a skill that every sheet must give. The rules have null for it. */
export const REQUIRED = "required";

/** Some rules as amendments spell them. */
export const spelt = (rules) => ({
  ...rules,
  skills: Object.fromEntries(Object.entries(rules.skills).map(([name, one]) => [name, one ?? REQUIRED])),
});

const isTable = (value) => value?.constructor === Object;

export const valueAt = (rules, path) =>
  path.reduce((at, key) => (isTable(at) && Object.hasOwn(at, key) ? at[key] : null), rules);

const ENTRIES = ["techniques", "defences", "conditions", "counters", "modifiers"];

/** A row of these tables changes as a whole. */
export const isEntry = (path) => path.length === 2 && ENTRIES.includes(path[0]);

/** The amendments that turn one set of rules into another. */
export function differences(was, now, path = []) {
  if (!isTable(was) || !isTable(now) || isEntry(path)) return alike(was, now) ? [] : [{ path, was, now }];
  return [...new Set([...Object.keys(was), ...Object.keys(now)])].flatMap((key) =>
    differences(valueAt(was, [key]), valueAt(now, [key]), [...path, key]),
  );
}

export const reversed = (amendments) =>
  amendments
    .map(({ path, was, now, name }) =>
      name ? { path: [path[0], name], name: path[1] } : { path, was: now, now: was },
    )
    .toReversed();

/** The amendments that give `mine` whatever `theirs` changes in `defaults`, and nothing else. */
export const additions = (mine, theirs, defaults) =>
  differences(defaults, theirs).flatMap(({ path, now }) =>
    differences(valueAt(mine, path), now, path),
  );

/**
 * The renames that give shipped rows their own names back from other spellings, such as «шашка»,
 * and the rules after them. The two spellings cannot stand side by side.
 */
export function homecomings({ rules, respelt }, isWanted = () => true) {
  const [renames, after] = [[], structuredClone(spelt(rules))];
  for (const [table, names] of Object.entries(respelt)) {
    for (const [name, shipped] of Object.entries(names)) {
      if (after[table][shipped] || !isWanted([table, shipped])) continue;
      renames.push({ path: [table, name], name: shipped });
      after[table][shipped] = after[table][name];
      delete after[table][name];
    }
  }
  return [renames, after];
}

/** The amendments that restore the default rules. Added equipment stays: it binds only its bearer. */
export function restorations(library) {
  const [renames, rules] = homecomings(library);
  return [...renames, ...differences(rules, withAddedEquipment(library.default_rules, rules))];
}

/** A sheet that was made for another book's skills is kept as it is, until that book is back. */
export function isForThese(sheet, rules) {
  if (rules.base !== "blank") return SKILLS.every((skill) => skill in sheet);
  return Object.keys(skillsOn(sheet)).every((skill) => skillsOf(rules).includes(skill));
}

/** The amendment that takes one skill off a sheet. */
export function withoutSkill(sheet, name) {
  const path = ["fighters", idOf("fighters", sheet.name)];
  if (SKILLS.includes(name)) return { path: [...path, name], was: sheet[name], now: null };
  const left = Object.entries(sheet.skills).filter(([skill]) => skill !== name);
  return { path: [...path, "skills"], was: sheet.skills, now: left.length ? Object.fromEntries(left) : null };
}

/** The amendments that take off a sheet the skills, techniques and conditions that `rules` lack. */
export function strippings(sheet, rules) {
  const lost = lacking(sheet, rules).flatMap(([kind, name]) => (EQUIPMENT[kind] ? [] : [name]));
  return ["skills", "techniques", "conditions"].flatMap((key) => {
    const was = sheet[key] ?? [];
    const names = Array.isArray(was) ? was : Object.keys(was);
    const left = names.filter((name) => !lost.includes(name));
    if (left.length === names.length) return [];
    const now = left.length && Array.isArray(was) ? left : null;
    return [{ path: ["fighters", idOf("fighters", sheet.name), key], was, now }];
  });
}

/** The default rules, with the weapons and clothing that the user has added. */
export const withAddedEquipment = (defaults, mine) => ({
  ...defaults,
  ...Object.fromEntries(
    Object.values(EQUIPMENT).map((table) => [table, { ...mine[table], ...defaults[table] }]),
  ),
});

// A change to the rules is a list of amendments: { path, was, now }, with null for "not there".

import { EQUIPMENT, alike } from "../parts/library.js";

const isTable = (value) => value?.constructor === Object;

export const valueAt = (rules, path) =>
  path.reduce((at, key) => (isTable(at) && Object.hasOwn(at, key) ? at[key] : null), rules);

/** A technique or a condition changes as a whole. */
export const isEntry = (path) => path.length === 2 && ["techniques", "conditions"].includes(path[0]);

/** The amendments that turn one set of rules into another. */
export function differences(was, now, path = []) {
  if (!isTable(was) || !isTable(now) || isEntry(path)) return alike(was, now) ? [] : [{ path, was, now }];
  return [...new Set([...Object.keys(was), ...Object.keys(now)])].flatMap((key) =>
    differences(valueAt(was, [key]), valueAt(now, [key]), [...path, key]),
  );
}

export const reversed = (amendments) =>
  amendments.map(({ path, was, now }) => ({ path, was: now, now: was })).toReversed();

/** The amendments that give `mine` whatever `theirs` changes in `defaults`, and nothing else. */
export const additions = (mine, theirs, defaults) =>
  differences(defaults, theirs).flatMap(({ path, now }) =>
    differences(valueAt(mine, path), now, path),
  );

/** The amendments that restore every default, and leave the rows that the user has added. */
export const restorations = (mine, defaults) =>
  differences(mine, defaults).filter(({ path, now }) => now !== null || !isAddedRow(path));

const isAddedRow = (path) => path.length === 2 && path[0] !== "wounded";

/** The default rules, with the weapons and clothing that the user has added. */
export const withAddedEquipment = (defaults, mine) => ({
  ...defaults,
  ...Object.fromEntries(
    Object.values(EQUIPMENT).map((table) => [table, { ...mine[table], ...defaults[table] }]),
  ),
});

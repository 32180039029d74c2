// The user's fighters, scenes and rules. The page has one library, which keeps itself current.

import { get, post } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { SKILLS } from "../rules/labels.js";
import { explained } from "./dialogs.js";

/** What fields accept: `side`, `name`, and `ranges` such as `fighter.health`. */
export const limits = {};

/** The keys of a sheet that name a row of the rules, and the table of each. */
export const EQUIPMENT = { weapon: "weapons", clothing: "clothing" };

export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const POLL = 1000;

const library = {};
let queue = Promise.resolve();
// For each function that follows the library: its element, and the revision that it has shown.
const followers = new Map();
// The revision from which the screen was built.
let opened = null;

/** Run `work` after all that was queued before it, so that no answer overtakes a newer one. */
export function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

async function fetchLibrary() {
  Object.assign(library, await get("/library"));
  Object.assign(limits, library.limits);
}

function tellFollowers() {
  for (const [onchange, follower] of followers) {
    if (!follower.element.isConnected) followers.delete(onchange);
    else if (follower.shown !== library.revision) {
      follower.shown = library.revision;
      onchange();
    }
  }
}

/** It waits for changes that are still on their way, such as the last field of a screen just left. */
export async function loadLibrary() {
  await inTurn(fetchLibrary);
  if (opened === null) keepCurrent();
  opened = library.revision;
  return library;
}

/** Asking finds every change: another tab's, another program's, and one made to a file. */
function keepCurrent() {
  // If the server is away, the user's next action will say so.
  const look = async () => document.hidden || refresh().catch(() => {});
  const again = () => setTimeout(() => look().then(again), POLL);
  again();
  addEventListener("focus", look);
}

/** Bring the library up to date now, as before anything is made from it. */
export async function refresh() {
  await inTurn(async () => {
    if ((await get("/library/revision")).revision !== library.revision) await fetchLibrary();
  });
  tellFollowers();
}

/** Send a change in its turn. When the answer is given, the library shows it. */
export async function write(send) {
  const answer = await inTurn(async () => {
    const sent = await send();
    await fetchLibrary();
    return sent;
  });
  tellFollowers();
  return answer;
}

/** Call `onchange` after each change of the library, while `element` is on the page. */
export function follow(element, onchange) {
  followers.set(onchange, { element, shown: opened });
  return element;
}

/** `kind` is `fighters` or a table of the rules. An id outlasts a rename. */
export const idOf = (kind, name) =>
  Object.hasOwn(library.ids[kind], name) ? library.ids[kind][name] : undefined;
export const nameOf = (kind, id) =>
  Object.keys(library.ids[kind]).find((name) => library.ids[kind][name] === id);

export function fighterOf(id) {
  const name = nameOf("fighters", id);
  return library.fighters.find((sheet) => sheet.name === name);
}

/** The keys in which two sheets differ. */
export const editedKeys = (was, now) =>
  Object.keys({ ...was, ...now }).filter((key) => !alike(was[key], now[key]));

/** `sheet`, with these keys as `edited` has them. */
export const withEdits = (sheet, edited, keys) => ({
  ...sheet,
  ...Object.fromEntries(keys.map((key) => [key, edited[key]])),
});

/** What a copy of a sheet follows: the user's own fighter that has this very sheet, if any. */
export function linkTo(sheet) {
  const id = idOf("fighters", sheet.name);
  return id && !editedKeys(fighterOf(id), sheet).length ? { id, changed: [] } : null;
}

/** Some sheets as they stand now, and rules that have all they need. See `/library/follow`. */
export const followed = (cast) => post("/library/follow", cast);

/** A warning for each of these files that cannot be read: `fighters`, `rules` and so on. */
export const damage = (library, ...files) =>
  files
    .filter((file) => library.damage[file])
    .map((file) =>
      h(
        ".banner.bad",
        { role: "alert" },
        h("div", h("strong", t(`library.damaged.${file}`)), explained(library.damage[file])),
        h("small", t("library.damaged")),
      ),
    );

/** Every skill that a sheet gives. The shipped game's stand beside its name, the rest in `skills`. */
export const skillsOn = (sheet) => ({
  ...Object.fromEntries(SKILLS.filter((skill) => sheet[skill] != null).map((skill) => [skill, sheet[skill]])),
  ...sheet.skills,
});

/** By skill, what a sheet that lacks it uses: dice, another skill, or null if none may lack it. */
export const standIns = (rules) => ({
  ...Object.fromEntries(rules.base === "blank" ? [] : SKILLS.map((skill) => [skill, null])),
  ...rules.skills,
});

/** The [kind, name] of each thing on a sheet that the rules lack. */
export function lacking(sheet, rules) {
  const named = [
    ...Object.entries(EQUIPMENT).map(([kind, table]) => [kind, rules[table], [sheet[kind]]]),
    ["skill", standIns(rules), Object.keys(skillsOn(sheet))],
    ["technique", { ...rules.defences, ...rules.techniques }, sheet.techniques ?? []],
    ["condition", rules.conditions, sheet.conditions ?? []],
  ];
  const has = (rows, name) => Object.hasOwn(rows ?? {}, name) && rows[name] !== false;
  return named.flatMap(([kind, rows, names]) =>
    names.filter((name) => name && !has(rows, name)).map((name) => [kind, name]),
  );
}

/** The skills that the rules need on every sheet, and this one does not give. */
export const missingSkills = (sheet, rules) =>
  Object.entries(standIns(rules))
    .filter(([skill, standIn]) => standIn === null && !Object.hasOwn(skillsOn(sheet), skill))
    .map(([skill]) => skill);

export const fits = (sheet, rules) => !lacking(sheet, rules).length && !missingSkills(sheet, rules).length;

/**
 * Whether some rules are another book than the table's, and not an earlier state of it: they have
 * another base, or most of their skills are gone. `entries` has the ids behind their names.
 */
export function isAnotherBook(rules, entries = {}) {
  if (rules.base !== library.rules.base) return true;
  const skills = rules.base === "blank" ? Object.keys(rules.skills) : [];
  const isKept = (name) => idOf("skills", name) ?? nameOf("skills", entries.skills?.[name]);
  return 2 * skills.filter(isKept).length < skills.length;
}

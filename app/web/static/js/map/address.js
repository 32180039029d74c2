// All that the map's screen shows is in its address, so a reload or a link gives the same map.

import { t } from "../language.js";
import { notify } from "../parts/dialogs.js";
import { editedKeys, fighterOf, lacking, linkTo, missingSkills } from "../parts/library.js";
import { usualPair } from "../parts/sheets.js";
import { recall, remember } from "../preferences.js";

/**
 * @typedef {{name: string, health: number} & Record<string, unknown>} Sheet
 * @typedef {{every_shipped: Sheet[], models: string[], rules: {techniques: object, conditions: object}}} Library
 * @typedef {object} Choice
 * @property {string} me A shipped fighter's name, `#` and the id of one's own, or a sheet as JSON.
 * @property {string} enemy
 * @property {string} second Not empty if the enemy moves first.
 * @property {string} situation
 * @property {string} agent
 * @property {string} model
 * @property {string} cell Both healths, as `5-7`.
 */

/** @type {(keyof Choice)[]} */
const KEYS = ["me", "enemy", "second", "situation", "agent", "model", "cell"];

/** @type {("me" | "enemy")[]} */
export const SEATS = ["me", "enemy"];

/**
 * The address's choice, or else the latest that this browser has shown, if it suits today's rules.
 * @param {Library} library
 */
export function readChoice(library) {
  const asked = location.hash.replace(/^#\/map\/?/, "");
  const given = new URLSearchParams(asked || recall("map", ""));
  const entries = KEYS.map((key) => [key, given.get(key) ?? ""]);
  const choice = /** @type {Choice} */ (Object.fromEntries(entries));
  return asked ? choice : forThisBook(choice, library);
}

/**
 * A choice without the fighters of another book. Whatever else a sheet needs comes with it.
 * @type {(choice: Choice, library: Library) => Choice}
 */
export function forThisBook(choice, library) {
  /** @param {string} reference */
  const kept = (reference) => {
    const sheet = sheetOf(reference, library);
    const isForeign = sheet && lacking(sheet, library.rules).some(([kind]) => kind === "skill");
    return isForeign || (sheet && missingSkills(sheet, library.rules).length) ? "" : reference;
  };
  return { ...choice, me: kept(choice.me), enemy: kept(choice.enemy) };
}

/** @param {Choice} choice */
export function writeChoice(choice) {
  // An answer may come after the user has gone on to another screen.
  if (!/^#\/map(\/|$)/.test(location.hash)) return;
  const text = String(new URLSearchParams(Object.entries(choice).filter(([, value]) => value)));
  history.replaceState(null, "", `#/map/${text}`);
  remember("map", text);
}

/** @type {(sheet: Sheet, library: Library) => string} */
export function referenceTo(sheet, library) {
  const link = linkTo(sheet);
  if (link) return `#${link.id}`;
  const isShipped = library.every_shipped.some((one) => !editedKeys(one, sheet).length);
  return isShipped ? sheet.name : JSON.stringify(sheet);
}

/** @type {(reference: string, library: Library) => Sheet | undefined} */
function sheetOf(reference, library) {
  if (reference.startsWith("#")) return fighterOf(reference.slice(1));
  if (!reference.startsWith("{")) return library.every_shipped.find((s) => s.name === reference);
  try {
    return JSON.parse(reference);
  } catch {
    return undefined; // The address was cut short.
  }
}

/**
 * The two sheets. Where the choice names none that is to be had, it is given another.
 * @type {(choice: Choice, library: Library) => Sheet[]}
 */
export const settlePair = (choice, library) =>
  SEATS.map((seat, side) => {
    const named = sheetOf(choice[seat], library);
    if (choice[seat] && !named) notify(t("map.gone"));
    const sheet = named ?? usualPair(library, ["abel", "cossack"])[side].sheet;
    choice[seat] = referenceTo(sheet, library);
    return sheet;
  });

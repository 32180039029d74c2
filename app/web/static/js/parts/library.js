// The user's fighters, scenes and rules, as the server has them.

import { get } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { explained } from "./dialogs.js";

/** What fields accept: `side`, `name`, and `ranges` such as `fighter.health`. */
export const limits = {};

/** The keys of a sheet that name a row of the rules, and the table of each. */
export const EQUIPMENT = { weapon: "weapons", clothing: "clothing" };

export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

let queue = Promise.resolve();

/** Run `work` after all that was queued before it, so that no answer overtakes a newer one. */
export function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** It waits for changes that are still on their way, such as the last field of a screen just left. */
export async function loadLibrary() {
  const library = await inTurn(() => get("/library"));
  Object.assign(limits, library.limits);
  return library;
}

/** Bring `library` up to date, and say whether anything in it was stale. */
export async function refresh(library) {
  const fresh = await loadLibrary();
  const stale = !alike(fresh, library);
  if (stale) Object.assign(library, fresh);
  return stale;
}

/** While `element` is on the page, take up other tabs' changes whenever the user comes back. */
export function follow(element, library, onchange) {
  const look = async () => {
    if (!element.isConnected) return removeEventListener("focus", look);
    // If the server is away, the user's next action will say so.
    if (await refresh(library).catch(() => false)) onchange();
  };
  addEventListener("focus", look);
  return element;
}

/** A warning for each of these files that cannot be read: `fighters`, `scenes` or `rules`. */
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

/** The [kind, name] of each thing on a sheet that the rules lack. */
export function lacking(sheet, rules) {
  const named = [
    ...Object.entries(EQUIPMENT).map(([kind, table]) => [kind, table, [sheet[kind]]]),
    ["skill", "skills", Object.keys(sheet.skills ?? {})],
    ["technique", "techniques", sheet.techniques ?? []],
    ["condition", "conditions", sheet.conditions ?? []],
  ];
  const has = (table, name) => Object.hasOwn(rules[table] ?? {}, name) && rules[table][name] !== false;
  return named.flatMap(([kind, table, names]) =>
    names.filter((name) => name && !has(table, name)).map((name) => [kind, name]),
  );
}

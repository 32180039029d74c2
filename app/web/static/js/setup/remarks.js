// What must be known before the fight starts: above all, whose rules it will be under.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button } from "../parts/controls.js";
import { damage, isAnotherBook } from "../parts/library.js";
import { entryLabel } from "../rules/labels.js";

/** Says that a scene has a copy of something that is no longer in the library. */
export const copyNote = ({ kind, name }, rules) =>
  kind === "fighters"
    ? t("setup.copied_fighter", { name })
    : t("setup.copied_entry", { name: entryLabel(rules, kind, name) });

export function remarks({ draft, change }) {
  const banner = (text, ...actions) => h(".banner", h("span", text), actions);
  const swap = (label, ownRules, lapsedRules) =>
    button(t(label), {
      "data-keep": "rules",
      onclick: () => change(() => Object.assign(draft, { ownRules, lapsedRules })),
    });
  const { ownRules, lapsedRules, earlier } = draft;
  const back = button(t("setup.take_earlier"), { onclick: () => change(() => draft.takeEarlier()) });
  const own = ownRules && t(isAnotherBook(ownRules) ? "setup.own_book" : "setup.own_rules");
  return [
    damage(draft.library, "rules", "fighters", "scenes", "identities", "styles"),
    earlier && banner(t("setup.another_book"), back),
    ownRules && banner(own, swap("setup.drop_rules", null, ownRules)),
    lapsedRules && banner(t("setup.lapsed_rules"), swap("setup.take_rules", lapsedRules, null)),
    draft.copies.map((copy) => banner(copyNote(copy, draft.rules))),
  ];
}

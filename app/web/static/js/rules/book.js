// The rulebook as a whole: what it starts from, its file, and what the tags mean.

import { fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { button, fileButton } from "../parts/controls.js";
import { tag } from "./fields.js";
import { chooseRulebook, exportRules, importRules, startBlank } from "./files.js";
import { restoreDefaults } from "./removal.js";
import { rulesCard } from "./search.js";

/** @typedef {import("./editor.js").RulesEditor} Editor */

// The order in which a chapter is easiest to enter.
const STEPS = ["dice", "skills", "counters", "defences", "techniques", "weapons", "clothing"];

/** @param {Editor} editor */
export function bookCard(editor) {
  /** @type {(key: string, icon: string, act: (editor: Editor) => unknown) => HTMLElement} */
  const tool = (key, icon, act) => button(t(key), { icon, onclick: () => act(editor) });
  /** @type {(key: string, ...tools: unknown[]) => HTMLElement} */
  const way = (key, ...tools) => h(".way", h(".row", tools), h("small", t(`${key}.means`)));
  /** @param {File} file */
  const take = (file) => importRules(editor, file);
  /** @param {string} section */
  const step = (section) =>
    h("li", h("button.link", { type: "button", "data-goes-to": section }, t(`section.${section}`)));

  const name = h("strong");
  const steps = h(
    ".stack.tight",
    h("p", t("rules.steps")),
    h("ol.steps", STEPS.map(step), h("li", h("a", { href: "#/fighters" }, t("menu.fighters")))),
  );
  const reset = way("rules.reset", tool("rules.reset", "undo", restoreDefaults));
  const card = rulesCard(
    "section.book",
    name,
    steps,
    way("rules.blank", tool("rules.blank", "add", startBlank)),
    way("rules.examples", tool("rules.examples", "book", chooseRulebook)),
    reset,
    way(
      "rules.file",
      fileButton(t("import"), ".yaml,.yml,.json", take),
      tool("export", "download", exportRules),
    ),
  );
  return editor.watch(card, () => {
    const own = t(editor.isBlank ? "rules.own.blank" : "rules.own");
    fill(name, editor.reading.name ? named("rulebook_name", editor.reading.name) : own);
    [steps.hidden, reset.hidden] = [!editor.isBlank, editor.isBlank];
  });
}

export function legendCard() {
  /** @param {string} name */
  const line = (name) => h("li", tag(name), h("span", t(`tag.${name}.means`)));
  return rulesCard("rules.legend", h("ul.rules", ["book", "reading", "house", "yours"].map(line)));
}

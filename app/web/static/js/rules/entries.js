// The rules' techniques, defences, conditions, counters and modifiers, each read back as a sentence.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { alike } from "../parts/library.js";
import { createEntry, editEntry } from "./entry.js";
import { addButton, keyed, sourceTag } from "./fields.js";
import { entryLabel } from "./labels.js";
import { removeRow, restoreButton } from "./removal.js";
import { rulesCard } from "./search.js";
import { sumPicker } from "./sums.js";

// The techniques that have roles of their own, and so a section of their own.
const FRAME = ["approach", "intercept"];

export const entryCard = (table) => (editor) => {
  const isListed = (name) => table !== "techniques" || !FRAME.includes(name);
  const names = () => Object.keys(editor.value([table])).filter(isListed);
  const element = rulesCard(
    table,
    addButton(editor, table, () => createEntry(editor, table)),
    keyed(editor, h("ul.rules.entries"), names, (name) => entryLine(editor, table, name)),
  );
  return Object.assign(element, { id: table });
};

export function frameCard(editor) {
  const lines = FRAME.map((name) => entryLine(editor, "techniques", name, t(`entry.no_${name}`)));
  return Object.assign(rulesCard("section.approach", h("ul.rules.entries", lines)), { id: "frame" });
}

/** With `absent`, which says what it means to have none, it can be written in for the first time. */
function entryLine(editor, table, name, absent) {
  const path = [table, name];
  const [text, tools] = [h("div"), h(".row")];
  const element = h("li", sourceTag(editor, path), text, tools);
  let shown;
  return editor.watch(element, () => {
    const [now, usual, sentence] = [editor.value(path), editor.usual(path), editor.sentence(path)];
    if ((now === null && !absent) || alike(shown, [now, usual, sentence])) return;
    shown = [now, usual, sentence];
    const label = entryLabel(editor.rules, table, name);
    const tool = (key, icon, onclick) =>
      button(`${t(key)}: ${label}`, { icon, bare: true, "data-keep": key, onclick });
    element.dataset.words = [name, ...Object.values(now?.label ?? {})].join(" ");
    fill(text, h("strong", label), h("p.soft", now ? sentence : now === null ? absent : t("entry.removed")));
    fill(
      tools,
      usual && !alike(now, usual) && restoreButton(editor, path, label),
      now !== false && tool("edit", "edit", () => editEntry(editor, table, name)),
      now && tool("delete", "bin", () => removeRow(editor, table, name, label)),
    );
  });
}

export function soakCard(editor) {
  const [path, title, sentence] = [["soak_roll"], t("setting.soak_roll"), h("p.soft")];
  function edit() {
    const was = editor.value(path);
    let now = was;
    const { parts: words, most } = editor.reading.vocabulary;
    const picker = sumPicker(was || null, { label: title, words, most, empty: t("soak.none") }, (sum) => {
      now = sum ?? 0;
      box.toggleAttribute("data-unsaved", now !== was);
    });
    const submit = () => now === was || editor.amend(() => [{ path, was, now }], t("entry.saved", { name: title }));
    const box = dialog(title, [h("p.soft", t("soak.means")), picker], { submit });
  }
  editor.watch(sentence, () => fill(sentence, editor.sentence(path)));
  const pencil = button(`${t("edit")}: ${title}`, { icon: "edit", bare: true, onclick: edit });
  const line = h("li", sourceTag(editor, path), sentence, pencil);
  return rulesCard("setting.soak_roll", h("ul.rules.entries", line));
}

// The rules' techniques and conditions, each read back as a sentence.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, card } from "../parts/controls.js";
import { alike } from "../parts/library.js";
import { editEntry } from "./entry.js";
import { sourceTag } from "./fields.js";
import { ruleLabel } from "./labels.js";
import { removeRow } from "./removal.js";
import { keyed } from "./tables.js";

export const entryCards = (editor) =>
  ["techniques", "conditions"].map((table) => entryCard(editor, table));

function entryCard(editor, table) {
  const names = () => Object.keys(editor.value([table]));
  const create = button(t(`${table}.add`), { icon: "add", onclick: () => editEntry(editor, table) });
  const full = h("small");
  editor.watch(create, () => {
    const most = editor.reading.vocabulary.room[table];
    create.disabled = names().filter((name) => !editor.usual([table, name])).length >= most;
    fill(full, create.disabled && t("rules.full", { most }));
  });
  const element = card(
    t(table),
    h("p.soft", t(`${table}.lead`)),
    keyed(editor, h("ul.rules.entries"), names, (name) => entry(editor, table, name)),
    h(".row", create, full),
  );
  return Object.assign(element, { id: table });
}

function entry(editor, table, name) {
  const path = [table, name];
  const usual = editor.usual(path);
  const [text, tools] = [h("div"), h(".row")];
  let shown;
  editor.watch(text, () => {
    const [now, sentence] = [editor.value(path), editor.reading.sentences[name]];
    if (now === null || alike(shown, [now, sentence])) return;
    shown = [now, sentence];
    const label = ruleLabel(editor.library.rules, name);
    const tool = (key, icon, onclick) =>
      button(`${t(key)}: ${label}`, { icon, bare: true, "data-keep": key, onclick });
    const restore = () =>
      editor.amend(() => [{ path, was: now, now: usual }], t("entry.restored", { name: label }));
    fill(text, h("strong", label), h("p.soft", now ? sentence : t("entry.removed")));
    fill(
      tools,
      usual && !alike(now, usual) && tool("entry.restore", "undo", restore),
      now && tool("edit", "edit", () => editEntry(editor, table, name)),
      now && tool("delete", "bin", () => removeRow(editor, table, name, label)),
    );
  });
  return h("li", sourceTag(editor, path), text, tools);
}

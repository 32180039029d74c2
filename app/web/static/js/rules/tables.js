// The rules' tables of named rows: weapons and clothing.

import { h } from "../dom.js";
import { named, t } from "../language.js";
import { button, card, field, nameInput } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { EQUIPMENT, lacking, limits } from "../parts/library.js";
import { sourceTag, valueField } from "./fields.js";
import { removeRow, renameButton } from "./removal.js";

// A new row's figures. The server gives any others their defaults.
const BLANK = {
  weapon: { damage: 1, close_penalty: 0 },
  clothing: { body: 0, throat: 0 },
};

const tidy = (text) => text.trim().replace(/\s+/g, " ");

export const columnLabel = (column) => (t.has(`column.${column}`) ? t(`column.${column}`) : column);

/** Keep `holder` with one child for each name in `names()`. Those that stay are left alone. */
export function keyed(editor, holder, names, make) {
  const made = new Map();
  return editor.watch(holder, () => {
    const wanted = new Set(names());
    for (const [name, element] of made) {
      if (!wanted.has(name) && made.delete(name)) element.remove();
    }
    let next = null;
    for (const name of [...wanted].toReversed()) {
      if (!made.has(name)) made.set(name, holder.insertBefore(make(name), next));
      next = made.get(name);
    }
  });
}

export const equipmentTables = (editor) => Object.keys(EQUIPMENT).map((kind) => table(editor, kind));

function table(editor, kind) {
  const { library } = editor;
  const name = EQUIPMENT[kind];
  const columns = Object.keys({ ...BLANK[kind], ...limits.blanks[name] });

  function line(item) {
    const cell = (column) => {
      const path = [name, item, column];
      const label = { "aria-label": `${named(kind, item)}: ${columnLabel(column)}` };
      const input = valueField(editor, path, `rules.${name}.${column}`, label);
      return h("td", { "data-label": columnLabel(column) }, h(".cell", input, sourceTag(editor, path)));
    };
    const discard = () => removeRow(editor, name, item, named(kind, item));
    const bin = button(`${t("delete")}: ${named(kind, item)}`, { icon: "bin", bare: true, onclick: discard });
    const tools = !editor.usual([name, item]) && h(".row", renameButton(editor, name, item, tidy), bin);
    const title = h("th", { scope: "row" }, named(kind, item), tools);
    return h("tr", title, columns.map(cell));
  }

  function add(suggested = "") {
    const input = nameInput(suggested, limits.name);
    const submit = () => {
      const item = tidy(input.value);
      return editor.amend(
        () => [{ path: [name, item], was: null, now: BLANK[kind] }],
        t("rules.added", { name: item }),
      );
    };
    dialog(t(`rules.add.${kind}`), field(t("scenes.name"), input), { submit });
  }

  // What the user's fighters carry but the rules have lost, as when their file was damaged.
  const lost = () =>
    library.fighters
      .flatMap((sheet) => lacking(sheet, library.rules))
      .flatMap(([lacked, item]) => (lacked === kind ? [item] : []));
  const offer = (item) =>
    h(
      ".banner.bad",
      h("span", t("rules.lost", { name: item })),
      button(t("rules.lost.add", { name: item }), { onclick: () => add(item) }),
    );
  const header = h(
    "tr",
    h("td"),
    columns.map((column) => h("th", columnLabel(column))),
  );
  const rows = keyed(editor, h("tbody"), () => Object.keys(editor.value([name])), line);
  return card(
    t(kind),
    h("table.figures", h("thead", header), rows),
    keyed(editor, h(".stack.banners"), lost, offer),
    h(".row", button(t(`rules.add.${kind}`), { icon: "add", onclick: () => add() })),
  );
}

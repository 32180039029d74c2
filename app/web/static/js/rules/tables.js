// The rules' equipment: weapons, and armour and clothing.

import { fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { button, field, nameInput } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { EQUIPMENT, alike, lacking, limits } from "../parts/library.js";
import { isForThese } from "./amendments.js";
import { addButton, keyed, sourceTag, valueField } from "./fields.js";
import { Fields, linesOf } from "./forms.js";
import { removeRow, renameButton, restoreButton } from "./removal.js";
import { rulesCard } from "./search.js";

// A new row's figures, which are shown first. The server gives any others their defaults.
const FRESH = { weapon: { damage: 1 }, clothing: { soak: 0, soak_dice: 0 } };
// What a sheet wears unless it says otherwise.
const CLOTHED = "clothed";

const tidy = (text) => text.trim().replace(/\s+/g, " ");

export const columnLabel = (column) => (t.has(`column.${column}`) ? t(`column.${column}`) : column);

export const equipmentCard = (kind) => (editor) => {
  const { library } = editor;
  const table = EQUIPMENT[kind];

  function add(suggested = "") {
    const input = nameInput(suggested, limits.name);
    const submit = () => {
      const item = tidy(input.value);
      const amendment = { path: [table, item], was: null, now: FRESH[kind] };
      return editor.amend(() => [amendment], t("rules.added", { name: item }));
    };
    dialog(t(`${table}.add`), field(t("scenes.name"), input), { submit, guarded: true });
  }

  // What the user's fighters carry but the rules have lost, as when their file was damaged.
  const lost = () =>
    library.fighters
      .filter((sheet) => isForThese(sheet, library.rules))
      .flatMap((sheet) => lacking(sheet, library.rules))
      .flatMap(([lacked, item]) => (lacked === kind && editor.value([table, item]) === null ? [item] : []));
  const offer = (item) =>
    h(
      ".banner.bad",
      h("span", t("rules.lost", { name: item })),
      button(t("rules.lost.add", { name: item }), { onclick: () => add(item) }),
    );
  const names = () => Object.keys(editor.value([table]));
  const card = rulesCard(
    `section.${table}`,
    addButton(editor, table, () => add()),
    keyed(editor, h(".stack.banners"), lost, offer),
    keyed(editor, h("ul.equipment"), names, (item) => line(editor, kind, item)),
  );
  return Object.assign(card, { id: table });
};

function line(editor, kind, item) {
  const [table, label] = [EQUIPMENT[kind], named(kind, item)];
  const [row, sentence, tools, figures] = [[table, item], h("p.soft"), h(".row"), h(".figures")];
  const columns = Object.keys({ ...FRESH[kind], ...limits.blanks[table] }).filter((key) => !linesOf(table).includes(key));

  function cell(column) {
    const [path, name] = [[...row, column], { "aria-label": `${label}: ${columnLabel(column)}` }];
    const input = valueField(editor, path, `rules.${table}.${column}`, name);
    return h("label.field", h("span", columnLabel(column)), h(".cell", input, sourceTag(editor, path)));
  }

  const discard = () => removeRow(editor, table, item, label);
  const element = h("li", { "data-words": item }, h("div", h("strong", label), sentence), tools, figures);
  let shown;
  return editor.watch(element, () => {
    const [isInForce, isShipped] = [editor.value(row), editor.usual(row)].map(Boolean);
    fill(sentence, isInForce ? editor.sentence(row) : t("entry.removed"));
    if (shown === `${isInForce} ${isShipped}`) return;
    shown = `${isInForce} ${isShipped}`;
    const bin = button(`${t("delete")}: ${label}`, { icon: "bin", bare: true, onclick: discard });
    fill(figures, isInForce && columns.map(cell));
    fill(
      tools,
      isInForce && linesOf(table).length > 0 && linesButton(editor, table, item, label),
      !isShipped && isInForce && renameButton(editor, table, item, tidy),
      isInForce ? (kind === "weapon" || item !== CLOTHED) && bin : restoreButton(editor, row, label),
    );
  });
}

function linesButton(editor, table, item, label) {
  const title = `${t("lines.title")}: ${label}`;
  const read = () => Object.fromEntries(linesOf(table).map((key) => [key, editor.value([table, item, key])]));

  function edit() {
    const [opened, entry] = [read(), read()];
    let was = opened;
    const edited = () => linesOf(table).filter((key) => !alike(entry[key], opened[key]));
    const onchange = () => box.toggleAttribute("data-unsaved", edited().length > 0);
    async function submit() {
      const amendments = edited().map((key) => ({ path: [table, item, key], was: was[key], now: entry[key] }));
      try {
        if (amendments.length) await editor.amend(() => amendments, t("entry.saved", { name: label }));
      } catch (error) {
        if (error.code !== "changed") throw error;
        // The user is now told, so saving again is meant.
        was = read();
        throw new Error(t("entry.changed"));
      }
    }
    const box = dialog(title, new Fields({ entry, table, onchange }).lines(), { submit });
  }
  return button(title, { icon: "speech", bare: true, onclick: edit });
}

// Renaming a row of the rules, and taking rows out after saying what uses them.

import { get } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { button, field, nameInput } from "../parts/controls.js";
import { dialog, notify } from "../parts/dialogs.js";
import { alike, idOf, limits, nameOf } from "../parts/library.js";
import { homecomings, isForThese, restorations, strippings, valueAt, withoutSkill } from "./amendments.js";
import { entryLabel } from "./labels.js";

const LISTED = 12;

const some = (names) => [...names.slice(0, LISTED), ...(names.length > LISTED ? ["…"] : [])].join(", ");

/** Gives a row's path when it is called, since another tab may rename the row meanwhile. */
function pathOf(table, name) {
  const id = idOf(table, name);
  return () => [table, nameOf(table, id) ?? name];
}

/** `keyOf` turns what is typed into the row's name in the rules. */
export function renameButton(editor, table, name, keyOf) {
  const label = entryLabel(editor.library.rules, table, name);
  function onclick() {
    const [input, path] = [nameInput(label, limits.name), pathOf(table, name)];
    function submit() {
      const key = keyOf(input.value);
      if (key === path()[1] || input.value === label) return;
      const said = t("rules.renamed", { was: label, name: entryLabel(editor.library.rules, table, key) });
      return editor.amend(() => [{ path: path(), name: key }], said);
    }
    dialog(t("rename"), [field(t("scenes.name"), input), h("small", t("rename.means"))], { submit, guarded: true });
    input.select();
  }
  return button(`${t("rename")}: ${label}`, { icon: "edit", bare: true, onclick });
}

/** Put a shipped row back as it was shipped. */
export function restoreButton(editor, path, label) {
  function amendments() {
    const [renames, rules] = homecomings(editor.library, (one) => alike(one, path));
    return [...renames, { path, was: valueAt(rules, path), now: editor.usual(path) }];
  }
  const onclick = () => editor.amend(amendments, t("entry.restored", { name: label }));
  return button(`${t("entry.restore")}: ${label}`, { icon: "undo", bare: true, "data-keep": "restore", onclick });
}

/** It asks first if sheets must change too. Either way it can be undone. */
export async function restoreDefaults(editor) {
  const { library } = editor;
  // A field that was left by this very click is saved first.
  await editor.catchUp();
  const n = restorations(library).length;
  if (!n) return notify(t("rules.restored.none"));
  const stripped = (sheet) => (isForThese(sheet, library.rules) ? strippings(sheet, library.default_rules) : []);
  const amendments = () => [...restorations(library), ...library.fighters.flatMap(stripped)];
  const submit = () => editor.amend(amendments, t("rules.restored", { n }));
  const names = library.fighters.filter((sheet) => stripped(sheet).length).map(({ name }) => name);
  if (!names.length) return submit();
  const question = h("p", t("rules.reset.sheets", { names: some(names) }));
  dialog(t("rules.reset"), question, { submit, label: t("rules.reset"), cancel: true });
}

export async function removeRow(editor, table, name, label) {
  const path = pathOf(table, name);
  // A shipped row that is merely left out would come back.
  const now = editor.usual(path()) ? false : null;
  const users = await get("/rules/dependants", { table, name });
  // A blank book's skill may be on every sheet, so it goes from them too.
  const bearers = () =>
    editor.library.fighters.filter(
      (sheet) => table === "skills" && users.fighters.includes(sheet.name) && isForThese(sheet, editor.rules),
    );
  const amendments = () => [
    { path: path(), was: editor.value(path()), now },
    ...bearers().map((sheet) => withoutSkill(sheet, path()[1])),
  ];
  const submit = () => editor.amend(amendments, t("deleted", { name: label }));
  const lines = ["fighters", "rules", "scenes"]
    .filter((kind) => users[kind].length)
    .map((kind) => h("p", t(`removal.${kind}`, { names: some(users[kind]) })));
  if (!lines.length) return submit();
  const title = t("removal", { name: label });
  if (users.removable) dialog(title, lines, { submit, label: t("delete"), cancel: true });
  else dialog(title, [lines, h("p", h("strong", t("removal.blocked")))]);
}

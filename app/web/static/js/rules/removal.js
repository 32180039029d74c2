// Taking a row out of the rules, after saying what uses it.

import { get } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { dialog } from "../parts/dialogs.js";

const LISTED = 12;

export async function removeRow(editor, table, name, label) {
  const path = [table, name];
  // A shipped row that is merely left out would come back.
  const now = editor.usual(path) ? false : null;
  const submit = () =>
    editor.amend(() => [{ path, was: editor.value(path), now }], t("deleted", { name: label }));
  const users = await get("/rules/dependants", { table, name });
  const some = (names) => [...names.slice(0, LISTED), ...(names.length > LISTED ? ["…"] : [])];
  const lines = ["fighters", "rules", "scenes"]
    .filter((kind) => users[kind].length)
    .map((kind) => h("p", t(`removal.${kind}`, { names: some(users[kind]).join(", ") })));
  if (!lines.length) return submit();
  const title = t("removal", { name: label });
  if (users.removable) dialog(title, lines, { submit, label: t("delete"), cancel: true });
  else dialog(title, [lines, h("p", h("strong", t("removal.blocked")))]);
}

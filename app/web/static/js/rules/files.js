// Rules from a file and to one.

import { upload } from "../api.js";
import { download, h } from "../dom.js";
import { named, t } from "../language.js";
import { choose, notify, report } from "../parts/dialogs.js";
import { EQUIPMENT, alike, refresh } from "../parts/library.js";
import { additions, differences } from "./amendments.js";
import { worded } from "./fields.js";
import { columnLabel } from "./tables.js";

const LISTED = 12;

export async function exportRules(editor) {
  if (await refresh(editor.library)) editor.update();
  const text = JSON.stringify({ format: 1, ...editor.library.rules }, null, 2);
  download("rules.json", text, "application/json");
}

/** It asks first unless nothing of the user's own is at stake. Either way it can be undone. */
export async function importRules(editor, file) {
  const answer = await upload("/rules/import", file);
  if (await refresh(editor.library)) editor.update();
  const { rules: mine, default_rules: defaults } = editor.library;
  const [added, replaced] = [
    additions(mine, answer.rules, defaults),
    differences(mine, answer.rules),
  ];
  const take = async (amendments) => {
    if (!amendments.length) notify(t("rules.imported.none"));
    else await editor.amend(() => amendments, t("rules.imported", { n: amendments.length }));
    report(answer);
  };
  if (!replaced.length || alike(mine, defaults)) return take(replaced);
  const way = (name, amendments) => ({
    label: t(`rules.import.${name}`),
    about: [h("p", t(`rules.import.${name}.means`)), listed(amendments)],
    act: () => take(amendments),
  });
  choose(t("rules.import", { name: file.name }), null, [
    way("add", added),
    way("replace", replaced),
  ]);
}

function listed(amendments) {
  const line = ({ path, was, now }) => h("li", `${label(path)}: ${worded(was)} → ${worded(now)}`);
  const rest = amendments.length - LISTED;
  return h(
    "ul.changes",
    amendments.slice(0, LISTED).map(line),
    rest > 0 && h("li", t("rules.import.more", { n: rest })),
    !amendments.length && h("li", t("rules.imported.none")),
  );
}

function label([key, row, ...columns]) {
  if (!row) return t.has(`setting.${key}`) ? t(`setting.${key}`) : key;
  const kind = Object.keys(EQUIPMENT).find((kind) => EQUIPMENT[kind] === key);
  return [kind ? named(kind, row) : row, ...columns.map(columnLabel)].join(" · ");
}

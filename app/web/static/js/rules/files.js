// Rules from a file or an example rulebook, and to a file.

import { get, upload } from "../api.js";
import { download, h } from "../dom.js";
import { named, t } from "../language.js";
import { choose, notify, report } from "../parts/dialogs.js";
import { EQUIPMENT, alike } from "../parts/library.js";
import { additions, differences, isEntry, spelt } from "./amendments.js";
import { worded } from "./fields.js";
import { entryLabel, skillLabel } from "./labels.js";
import { columnLabel } from "./tables.js";

const LISTED = 12;

export async function exportRules(editor) {
  await editor.catchUp();
  const text = JSON.stringify(await get("/rules/export"), null, 2);
  download("rules.json", text, "application/json");
}

export async function importRules(editor, file) {
  const answer = await upload("/rules/import", file);
  await offer(editor, t("rules.import", { name: file.name }), answer);
}

export const startBlank = (editor) =>
  offer(editor, t("rules.blank"), { rules: editor.library.base_rules.blank, warnings: [] });

export async function chooseRulebook(editor) {
  const way = ({ title, about, rules }) => ({
    label: title,
    about,
    act: () => offer(editor, title, { rules, warnings: [] }),
  });
  choose(t("rules.examples"), null, (await get("/rules/examples")).map(way));
}

/** It asks first unless nothing of the user's own is at stake. Either way it can be undone. */
async function offer(editor, title, answer) {
  await editor.catchUp();
  const [mine, theirs, { defaults }] = [editor.rules, spelt(answer.rules), editor];
  const [added, replaced] = [additions(mine, theirs, defaults), differences(mine, theirs)];
  const isOtherBase = mine.base !== theirs.base;
  const strandsFighters = isOtherBase && editor.library.fighters.length > 0;
  const take = async (amendments) => {
    if (!amendments.length) notify(t("rules.imported.none"));
    else await editor.amend(() => amendments, t("rules.imported", { n: amendments.length }));
    report(answer);
  };
  if (!replaced.length || (alike(mine, defaults) && !strandsFighters)) return take(replaced);
  const way = (name, amendments) => ({
    label: t(`rules.import.${name}`),
    about: [h("p", t(`rules.import.${name}.means`)), listed(amendments)],
    act: () => take(amendments),
  });
  const ways = [...(isOtherBase || !added.length ? [] : [way("add", added)]), way("replace", replaced)];
  choose(title, strandsFighters && h("p", t("rules.import.other_base")), ways);
}

function listed(amendments) {
  const rest = amendments.length - LISTED;
  const lossesFirst = amendments.toSorted((one, other) => (other.now === null) - (one.now === null));
  return h(
    "ul.changes",
    lossesFirst.slice(0, LISTED).map((amendment) => h("li", change(amendment))),
    rest > 0 && h("li", t("rules.import.more", { n: rest })),
    !amendments.length && h("li", t("rules.imported.none")),
  );
}

function change({ path, was, now }) {
  const how = t(`rules.row.${!was ? "added" : !now ? "removed" : "changed"}`);
  if (isEntry(path)) {
    const holder = { techniques: {}, conditions: {}, [path[0]]: { [path[1]]: now || was } };
    return `${entryLabel(holder, ...path)}: ${how}`;
  }
  const isRow = [was, now].some((value) => value?.constructor === Object);
  return `${label(path)}: ${isRow ? how : `${worded(was)} → ${worded(now)}`}`;
}

function label([key, row, ...columns]) {
  if (!row) return t.has(`setting.${key}`) ? t(`setting.${key}`) : key;
  if (key === "wounded") return t("wounded.line", { share: row });
  if (key === "skills") return skillLabel(row);
  const kind = Object.keys(EQUIPMENT).find((kind) => EQUIPMENT[kind] === key);
  return [named(kind, row), ...columns.map(columnLabel)].join(" · ");
}

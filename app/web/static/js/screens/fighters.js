import { put, remove, upload } from "../api.js";
import { download, fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, fileButton, heading } from "../parts/controls.js";
import { confirmDeletion, report } from "../parts/dialogs.js";
import {
  blankSheet,
  editSheet,
  found,
  loadLibrary,
  searchBox,
  sheetSummary,
  translated,
} from "../parts/sheets.js";
import { portrait } from "../picture/picture.js";

export async function fightersScreen() {
  const library = await loadLibrary();
  const [own, shipped] = [h(".sheets"), h(".sheets")];
  let query = "";

  function keep({ fighters }) {
    library.fighters = fighters;
    show();
  }
  const edit = (title, original, replaces) =>
    editSheet(title, original, library.rules, (sheet) =>
      put("/fighters", { sheet, replaces }).then(keep),
    );
  const tile = (sheet, ...tools) =>
    h("article.sheet", portrait(sheet), sheetSummary(sheet), h(".tools", tools));
  const tool = (label, icon, { name }, onclick) =>
    button(`${t(label)}: ${name}`, { icon, bare: true, onclick });

  function ownTile(sheet) {
    const { name } = sheet;
    const discard = () => remove("/fighters", { name }).then(keep);
    return tile(
      sheet,
      tool("edit", "edit", sheet, () => edit(t("edit"), sheet, name)),
      tool("delete", "bin", sheet, () => confirmDeletion(name, discard)),
    );
  }
  const shippedTile = (sheet) =>
    tile(
      sheet,
      tool("fighters.copy", "edit", sheet, () => edit(t("fighters.copy"), sheet)),
    );

  function show() {
    const none = !library.fighters.length && h("p.empty.wide", t("fighters.none"));
    fill(own, none || found(library.fighters, query, ownTile));
    fill(shipped, found(library.shipped.map(translated), query, shippedTile));
  }

  async function importFile(file) {
    const answer = await upload("/fighters/import", file);
    keep(answer);
    report(answer, t("fighters.imported", { n: answer.imported }));
  }
  function exportFile() {
    const text = JSON.stringify({ format: 1, fighters: library.fighters }, null, 2);
    download("fighters.json", text, "application/json");
  }
  function search(text) {
    query = text;
    show();
  }

  show();
  const create = () => edit(t("fighters.new"), blankSheet());
  return h(
    ".stack",
    heading(
      t("menu.fighters"),
      t("fighters.formats"),
      button(t("fighters.new"), { icon: "add", class: "primary", onclick: create }),
      fileButton(t("import"), ".csv,.tsv,.xlsx,.yaml,.yml,.json", importFile),
      button(t("export"), { icon: "download", onclick: exportFile }),
    ),
    h(".row.spread", h("h2", t("fighters.own")), searchBox(search)),
    own,
    h("h2", t("fighters.shipped")),
    shipped,
  );
}

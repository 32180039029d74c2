import { put, remove, upload } from "../api.js";
import { download, fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, fileButton, heading } from "../parts/controls.js";
import { choose, confirmDeletion, notify, notifyUndoable, report } from "../parts/dialogs.js";
import { damage, follow, loadLibrary, refresh } from "../parts/library.js";
import { modelShelf } from "../parts/models.js";
import {
  blankSheet,
  editSheet,
  found,
  searchBox,
  sheetFaults,
  sheetSummary,
  translated,
} from "../parts/sheets.js";
import { portrait } from "../picture/picture.js";

export async function fightersScreen() {
  const library = await loadLibrary();
  const [banners, own, shipped] = [h(".stack.banners"), h(".sheets"), h(".sheets")];
  const models = modelShelf(library);
  let query = "";

  function keep({ fighters }) {
    library.fighters = fighters;
    delete library.damage.fighters;
    show();
  }

  function edit(title, original, replaces) {
    let was = replaces && original;
    async function save(sheet) {
      try {
        keep(await put("/fighters", { sheet, replaces, was }));
        notify(t("fighters.saved", { name: sheet.name }));
      } catch (error) {
        // The user has now been told, so saving again is meant.
        if (error.code === "sheet_changed") {
          if (await refresh(library)) show();
          was = library.fighters.find(({ name }) => name === replaces);
        }
        throw error;
      }
    }
    editSheet(title, original, library.rules, save);
  }

  function tile(sheet, ...tools) {
    const summary = sheetSummary(sheet, null, library.rules);
    summary.append(...sheetFaults(sheet, library.rules));
    return h("article.sheet", portrait(sheet), summary, h(".tools", tools));
  }
  const tool = (label, icon, { name }, onclick) =>
    button(`${t(label)}: ${name}`, { icon, bare: true, onclick });

  function ownTile(sheet) {
    const { name } = sheet;
    const discard = async () => {
      keep(await remove("/fighters", { name }));
      notifyUndoable(t("deleted", { name }), () => put("/fighters", { sheet }).then(keep));
    };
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
    fill(banners, damage(library, "fighters", "rules"));
    fill(own, none || found(library.fighters, query, ownTile));
    fill(shipped, found(library.shipped.map(translated), query, shippedTile));
    models.show();
  }

  async function importFile(file, namesakes = "ask") {
    try {
      const answer = await upload("/fighters/import", file, { namesakes });
      keep(answer);
      report(answer, upshot(answer));
    } catch (error) {
      if (error.code !== "namesakes") throw error;
      const way = (name) => ({
        label: t(`namesakes.${name}`),
        about: t(`namesakes.${name}.means`),
        act: () => importFile(file, name),
      });
      choose(t("namesakes"), h("p", error.message), ["keep", "both", "replace"].map(way));
    }
  }
  async function exportFile() {
    if (await refresh(library)) show();
    const text = JSON.stringify({ format: 1, fighters: library.fighters }, null, 2);
    download("fighters.json", text, "application/json");
  }
  function search(text) {
    query = text;
    show();
  }

  show();
  const create = () => edit(t("fighters.new"), blankSheet());
  const screen = h(
    ".stack",
    heading(
      t("menu.fighters"),
      t("fighters.formats"),
      button(t("fighters.new"), { icon: "add", class: "primary", onclick: create }),
      fileButton(t("import"), ".csv,.tsv,.xlsx,.yaml,.yml,.json", importFile),
      button(t("export"), { icon: "download", onclick: exportFile }),
    ),
    banners,
    h(".row.spread", h("h2", t("fighters.own")), searchBox(search)),
    own,
    h("h2", t("fighters.shipped")),
    shipped,
    models.element,
  );
  return follow(screen, library, show);
}

const upshot = ({ imported, replaced, skipped }) =>
  [
    t("fighters.imported", { n: imported }),
    replaced.length && t("fighters.replaced", { n: replaced.length }),
    skipped.length && t("fighters.skipped", { n: skipped.length }),
  ]
    .filter(Boolean)
    .join(" ");

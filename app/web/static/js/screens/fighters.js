import { get, post, put, remove, upload } from "../api.js";
import { download, fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, fileButton, heading } from "../parts/controls.js";
import { choose, confirmDeletion, notify, notifyUndoable, report } from "../parts/dialogs.js";
import {
  damage,
  editedKeys,
  fighterOf,
  follow,
  idOf,
  loadLibrary,
  refresh,
  withEdits,
  write,
} from "../parts/library.js";
import { modelShelf } from "../parts/models.js";
import {
  blankSheet,
  editSheet,
  found,
  searchBox,
  sheetFaults,
  sheetSummary,
  toldApart,
  translated,
} from "../parts/sheets.js";
import { styleShelf } from "../parts/styles.js";
import { portrait } from "../picture/picture.js";
import { skillLabel, skillsOf } from "../rules/labels.js";

export async function fightersScreen() {
  const library = await loadLibrary();
  const [banners, own, shipped] = [h(".stack.banners"), h(".sheets"), h(".sheets")];
  const [styles, models] = [styleShelf(library), modelShelf(library)];
  const formats = h("span");
  let query = "";

  async function save(request) {
    await write(() => put("/fighters", request));
    notify(t("fighters.saved", { name: request.sheet.name }));
  }
  const add = (title, original) => editSheet(title, original, library.rules, (sheet) => save({ sheet }));
  const restore = (id) => write(() => post("/fighters/restore", { id }));

  /** Only what this form changes is saved, so that another tab's edit of the rest stays. */
  function edit(id, original) {
    // A user who has been told of a clash and saves again means it.
    let seen = original;
    editSheet(t("edit"), original, library.rules, async (edited) => {
      await refresh();
      if (!seen && !fighterOf(id)) await restore(id);
      const [before, was, keys] = [seen, fighterOf(id), editedKeys(original, edited)];
      seen = was;
      if (!was) throw new Error(t("fighters.gone", { name: before.name }));
      const theirs = editedKeys(before ?? was, was).filter((key) => editedKeys(was, edited).includes(key));
      if (theirs.some((key) => keys.includes(key))) throw new Error(t("fighters.clash", was));
      await save({ sheet: withEdits(was, edited, keys), replaces: was.name, was });
    });
  }

  function tile(sheet, ...tools) {
    const summary = sheetSummary(sheet, null, library.rules);
    summary.append(...sheetFaults(sheet, library.rules));
    return h("article.sheet", portrait(sheet), summary, h(".tools", tools));
  }
  const tool = (label, icon, { name }, onclick) =>
    button(`${t(label)}: ${name}`, { icon, bare: true, onclick });

  function ownTile(sheet) {
    const id = idOf("fighters", sheet.name);
    const discard = async () => {
      const { name } = fighterOf(id) ?? sheet;
      await write(() => remove("/fighters", { id }));
      notifyUndoable(t("deleted", { name }), () => restore(id));
    };
    return tile(
      sheet,
      tool("edit", "edit", sheet, () => edit(id, sheet)),
      tool("delete", "bin", sheet, () => confirmDeletion(sheet.name, discard)),
    );
  }
  const shippedTile = (sheet, original) =>
    tile(
      sheet,
      tool("fighters.copy", "edit", sheet, () => add(t("fighters.copy"), translated(original))),
    );

  function show() {
    const originals = new Map(library.shipped.map((sheet) => [toldApart(sheet, library), sheet]));
    const none = !library.fighters.length && h("p.empty.wide", t("fighters.none"));
    const columns = [t("name"), ...skillsOf(library.rules).map(skillLabel)].join(", ").toLowerCase();
    fill(formats, t("fighters.formats", { columns }));
    fill(banners, damage(library, "fighters", "rules", "identities", "styles"));
    const noneShipped = !originals.size && h("p.empty.wide", t("fighters.shipped.none"));
    const copyable = (sheet) => shippedTile(sheet, originals.get(sheet));
    fill(own, none || found(library.fighters, query, ownTile));
    fill(shipped, noneShipped || found([...originals.keys()], query, copyable));
    styles.show();
    models.show();
  }

  async function importFile(file, namesakes = "ask") {
    try {
      const answer = await write(() => upload("/fighters/import", file, { namesakes }));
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
    await refresh();
    const text = JSON.stringify(await get("/fighters/export"), null, 2);
    download("fighters.json", text, "application/json");
  }
  function search(text) {
    query = text;
    show();
  }

  show();
  const create = () => add(t("fighters.new"), blankSheet(library.rules));
  const screen = h(
    ".stack",
    heading(
      t("menu.fighters"),
      formats,
      button(t("fighters.new"), { icon: "add", class: "primary", onclick: create }),
      fileButton(t("import"), ".csv,.tsv,.xlsx,.yaml,.yml,.json", importFile),
      button(t("export"), { icon: "download", onclick: exportFile }),
    ),
    banners,
    h(".row.spread", h("h2", t("fighters.own")), searchBox(search)),
    own,
    h("h2", t("fighters.shipped")),
    shipped,
    styles.element,
    models.element,
  );
  return follow(screen, show);
}

const upshot = ({ imported, replaced, skipped }) =>
  [
    t("fighters.imported", { n: imported }),
    replaced.length && t("fighters.replaced", { n: replaced.length }),
    skipped.length && t("fighters.skipped", { n: skipped.length }),
  ]
    .filter(Boolean)
    .join(" ");

// A fighter's sheet: shown, edited and picked from the library.

import { get, put } from "../api.js";
import { fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { portrait } from "../picture/picture.js";
import { button, field, number, select, toggle } from "./controls.js";
import { dialog, notify } from "./dialogs.js";

const SKILLS = ["melee", "dodge", "athletics", "acrobatics"];
const LISTED = 60;

export const blankSheet = () => ({
  name: "",
  ...Object.fromEntries(SKILLS.map((skill) => [skill, 5])),
  health: 12,
  clothing: "clothed",
  weapon: null,
});

export async function loadLibrary() {
  const library = await get("/library");
  if (library.damaged.length) {
    notify([h("p", t("library.damaged")), h("small", library.damaged.join(", "))], "bad");
  }
  return library;
}

/** A shipped fighter under its name in the page's language. */
export const translated = (sheet) => ({ ...sheet, name: named("fighter", sheet.name) });

export function sheetSummary(sheet, note) {
  const kit = [
    sheet.weapon ? named("weapon", sheet.weapon) : t("unarmed"),
    named("clothing", sheet.clothing),
    note,
  ];
  const figures = [...SKILLS, "health"].map((key) =>
    h("div", { title: t(key) }, h("dt", t(`${key}.short`)), h("dd", sheet[key])),
  );
  return h(
    ".summary",
    h("strong.name", sheet.name),
    h("small", kit.filter(Boolean).join(" · ")),
    h("dl.skills", figures),
  );
}

/** Fields that change `sheet` in place. */
export function sheetFields(sheet, rules) {
  const picture = h(".likeness", portrait(sheet));
  const set = (key) => (value) => {
    sheet[key] = value;
    fill(picture, portrait(sheet));
  };
  const choices = (kind, table) => Object.keys(table).map((name) => [name, named(kind, name)]);
  const weapons = [[null, t("unarmed")], ...choices("weapon", rules.weapons)];
  const oninput = (event) => (sheet.name = event.target.value.trim());
  return h(
    ".sheet-fields",
    picture,
    h(
      ".fields",
      h(
        ".wide",
        field(t("name"), h("input", { value: sheet.name, required: true, maxlength: 90, oninput })),
      ),
      SKILLS.map((skill) => field(t(skill), number(sheet[skill], [0, 30], set(skill)))),
      field(t("health.full"), number(sheet.health, [1, 100], set("health"))),
      field(t("weapon"), select(weapons, sheet.weapon, set("weapon"))),
      field(
        t("clothing"),
        select(choices("clothing", rules.clothing), sheet.clothing, set("clothing")),
      ),
    ),
  );
}

export function editSheet(title, original, rules, save, more) {
  const sheet = { ...original };
  dialog(title, [sheetFields(sheet, rules), more], { submit: () => save(sheet) });
}

export function searchBox(onsearch) {
  const oninput = (event) => onsearch(event.target.value.trim().toLowerCase());
  return h("input", {
    type: "search",
    placeholder: t("search"),
    "aria-label": t("search"),
    oninput,
  });
}

/** The first sheets whose names hold the query, and a line about the rest. */
export function found(sheets, query, show) {
  const matching = sheets.filter((sheet) => sheet.name.toLowerCase().includes(query));
  const rest = matching.length - LISTED;
  return [
    matching.slice(0, LISTED).map(show),
    rest > 0 && h("p.soft.wide", t("search.more", { n: rest })),
    query && !matching.length && h("p.soft.wide", t("search.none")),
  ];
}

/** Choose a fighter or enter a new one. `onpick` also gets a shipped fighter's original. */
export function pickFighter(library, rules, side, onpick) {
  const originals = new Map(library.shipped.map((sheet) => [translated(sheet), sheet]));
  const sheets = [...library.fighters, ...originals.keys()];
  const choice = (sheet) => {
    const onclick = () => {
      picker.close();
      return onpick(sheet, originals.get(sheet));
    };
    return h(
      "button.sheet",
      { type: "button", onclick },
      portrait(sheet, side),
      sheetSummary(sheet),
    );
  };
  const list = h(".sheets", found(sheets, "", choice));
  const enter = () => {
    let keep = true;
    const save = async (sheet) => {
      if (keep) library.fighters = (await put("/fighters", { sheet })).fighters;
      await onpick(sheet);
    };
    picker.close();
    const offer = toggle(t("fighters.keep"), keep, (on) => (keep = on));
    editSheet(t("fighters.new"), blankSheet(), rules, save, offer);
  };
  const search = searchBox((query) => fill(list, found(sheets, query, choice)));
  const tools = h(
    ".row.spread",
    search,
    button(t("fighters.new"), { icon: "add", onclick: enter }),
  );
  const picker = dialog(t("fighters.pick"), [tools, list]);
  picker.classList.add("broad");
}

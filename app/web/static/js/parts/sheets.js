// A fighter's sheet: shown, edited and picked from the library.

import { put } from "../api.js";
import { fill, h } from "../dom.js";
import { folded, named, t } from "../language.js";
import { portrait } from "../picture/picture.js";
import { SKILLS, ruleLabel, skillLabel } from "../rules/labels.js";
import { button, field, nameInput, number, select, toggle } from "./controls.js";
import { dialog } from "./dialogs.js";
import { EQUIPMENT, follow, lacking, limits, write } from "./library.js";

export { loadLibrary } from "./library.js";

const LISTED = 60;

export const blankSheet = () => ({
  name: "",
  ...Object.fromEntries(SKILLS.map((skill) => [skill, 5])),
  health: 12,
  clothing: "clothed",
  weapon: null,
});

/** A shipped fighter under its name in the page's language. */
export const translated = (sheet) => ({ ...sheet, name: named("fighter", sheet.name) });

/** The same, marked as ready-made if one of the user's own has its name. */
export function toldApart(sheet, library) {
  const { name } = translated(sheet);
  const taken = library.fighters.some((own) => [sheet.name, name].map(folded).includes(folded(own.name)));
  return { ...sheet, name: taken ? t("fighters.shipped.one", { name }) : name };
}

const NO_RULES = { techniques: {}, conditions: {} };

/** With `rules`, its techniques and conditions go by their labels. */
export function sheetSummary(sheet, note, rules = NO_RULES) {
  const kit = [
    sheet.weapon ? named("weapon", sheet.weapon) : t("unarmed"),
    named("clothing", sheet.clothing),
    ...Object.entries(sheet.skills ?? {}).map(([name, dice]) => `${skillLabel(name)} ${dice}`),
    ...[...(sheet.techniques ?? []), ...(sheet.conditions ?? [])].map((one) => ruleLabel(rules, one)),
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

/** A line for each thing on a sheet that the rules lack. */
export const sheetFaults = (sheet, rules) =>
  lacking(sheet, rules).map(([kind, name]) =>
    h("small.problem", t("sheet.lacking", { name: EQUIPMENT[kind] ? name : ruleLabel(rules, name) })),
  );

const lackingChoice = (name) => t("sheet.lacking.choice", { name });

/** Fields that change `sheet` in place. Its other keys are left as they are. */
export function sheetFields(sheet, rules) {
  const picture = h(".likeness", portrait(sheet));
  const set = (key) => (value) => {
    sheet[key] = value;
    fill(picture, portrait(sheet));
  };
  const amount = (key, label = key) =>
    field(t(label), number(sheet[key], limits.ranges[`fighter.${key}`], set(key)));
  const equipment = (kind, ...first) => {
    const known = Object.keys(rules[EQUIPMENT[kind]]).map((name) => [name, named(kind, name)]);
    // What the rules lack is still what the sheet says, so it must not show as something else.
    const lost = lacking(sheet, rules)
      .filter(([lacked]) => lacked === kind)
      .map(([, name]) => [name, lackingChoice(name)]);
    return field(t(kind), select([...first, ...known, ...lost], sheet[kind], set(kind)));
  };
  const name = nameInput(sheet.name, limits.name, (typed) => (sheet.name = typed));
  return h(
    ".sheet-fields",
    picture,
    h(
      ".fields",
      h(".wide", field(t("name"), name)),
      SKILLS.map((skill) => amount(skill)),
      addedSkills(sheet, rules),
      amount("health", "health.full"),
      equipment("weapon", [null, t("unarmed")]),
      equipment("clothing"),
      ticked(sheet, rules, "techniques", (technique) => technique.trained),
      ticked(sheet, rules, "conditions", () => true),
    ),
  );
}

/** A skill that is left empty is not on the sheet, and the rules say what stands in for it. */
function addedSkills(sheet, rules) {
  const [min, max] = limits.ranges["fighter.skills"];
  const names = new Set([...Object.keys(rules.skills ?? {}), ...Object.keys(sheet.skills ?? {})]);
  return [...names].map((name) => {
    const oninput = ({ target }) => {
      sheet.skills = { ...sheet.skills, [name]: target.valueAsNumber };
      if (!target.value) delete sheet.skills[name];
      if (!Object.keys(sheet.skills).length) delete sheet.skills;
    };
    const standIn = rules.skills?.[name];
    const placeholder = typeof standIn === "string" ? `= ${t(`${standIn}.short`)}` : standIn;
    const value = sheet.skills?.[name];
    const label = standIn === undefined ? lackingChoice(skillLabel(name)) : skillLabel(name);
    return field(label, h("input", { type: "number", min, max, value, placeholder, oninput }));
  });
}

/** A box for each row of a table of the rules that is `offered`, and for all that the sheet has. */
function ticked(sheet, rules, table, offered) {
  const rows = rules[table] ?? {};
  const open = Object.keys(rows).filter((name) => offered(rows[name]));
  const names = [...new Set([...open, ...(sheet[table] ?? [])])];
  const box = (name) => {
    const set = (on) => {
      sheet[table] = names.filter((one) => (one === name ? on : sheet[table]?.includes(one)));
      if (!sheet[table].length) delete sheet[table];
    };
    const label = rows[name] ? ruleLabel(rules, name) : lackingChoice(ruleLabel(rules, name));
    return toggle(label, Boolean(sheet[table]?.includes(name)), set);
  };
  const legend = h("legend", t(`sheet.${table}`));
  return names.length > 0 && h("fieldset.wide", legend, h(".row", names.map(box)));
}

export function editSheet(title, original, rules, save, more) {
  const sheet = structuredClone(original);
  dialog(title, [sheetFields(sheet, rules), more], { submit: () => save(sheet) });
}

export function searchBox(onsearch) {
  const oninput = (event) => onsearch(folded(event.target.value));
  return h("input", {
    type: "search",
    placeholder: t("search"),
    "aria-label": t("search"),
    oninput,
  });
}

/** The first sheets whose names hold the query, and a line about the rest. */
export function found(sheets, query, show) {
  const matching = sheets.filter((sheet) => folded(sheet.name).includes(query));
  const rest = matching.length - LISTED;
  return [
    matching.slice(0, LISTED).map(show),
    rest > 0 && h("p.soft.wide", t("search.more", { n: rest })),
    query && !matching.length && h("p.soft.wide", t("search.none")),
  ];
}

/** Choose a fighter or enter a new one. `onpick` also gets a shipped fighter's original. */
export function pickFighter(library, rules, side, onpick) {
  const list = h(".sheets");
  let query = "";
  const choice = (sheet, original) => {
    const onclick = () => {
      picker.close();
      return onpick(original ? translated(original) : sheet, original);
    };
    return h(
      "button.sheet",
      { type: "button", onclick },
      portrait(sheet, side),
      sheetSummary(sheet, null, rules),
    );
  };
  function show() {
    const originals = new Map(library.shipped.map((sheet) => [toldApart(sheet, library), sheet]));
    const sheets = [...library.fighters, ...originals.keys()];
    fill(list, found(sheets, query, (sheet) => choice(sheet, originals.get(sheet))));
  }
  const enter = () => {
    let keep = true;
    const save = async (sheet) => {
      if (keep) await write(() => put("/fighters", { sheet }));
      await onpick(sheet);
    };
    picker.close();
    const offer = toggle(t("fighters.keep"), keep, (on) => (keep = on));
    editSheet(t("fighters.new"), blankSheet(), rules, save, offer);
  };
  const search = searchBox((text) => {
    query = text;
    show();
  });
  const tools = h(
    ".row.spread",
    search,
    button(t("fighters.new"), { icon: "add", onclick: enter }),
  );
  const picker = dialog(t("fighters.pick"), [tools, list]);
  picker.classList.add("broad");
  show();
  follow(list, show);
}

// A fighter's sheet: shown, edited and picked from the library.

import { put } from "../api.js";
import { fill, h } from "../dom.js";
import { folded, named, t } from "../language.js";
import { portrait } from "../picture/picture.js";
import { SKILLS, ruleLabel, skillLabel } from "../rules/labels.js";
import { button, field, nameInput, number, select, toggle } from "./controls.js";
import { dialog } from "./dialogs.js";
import { EQUIPMENT, fits, follow, lacking, limits, missingSkills, skillsOn, standIns, write } from "./library.js";
import { natureFields } from "./nature.js";

export { loadLibrary } from "./library.js";

const LISTED = 60;

/** It gives the skills that the rules need on every sheet, and leaves the rest to their stand-ins. */
export function blankSheet(rules) {
  const sheet = { name: "", health: 12, clothing: "clothed", weapon: null };
  for (const skill of missingSkills(sheet, rules)) setSkill(sheet, skill, 5);
  return sheet;
}

/** Without `dice` it takes the skill off the sheet. */
function setSkill(sheet, skill, dice) {
  const holder = SKILLS.includes(skill) ? sheet : (sheet.skills = { ...sheet.skills });
  if (dice === undefined) delete holder[skill];
  else holder[skill] = dice;
  if (!Object.keys(sheet.skills ?? {}).length) delete sheet.skills;
}

/** Two fighters that fit the table's rules, as `{ sheet, shipped }`: those named if they do. */
export function usualPair(library, names) {
  const { rules, fighters } = library;
  const shipped = library.shipped.map((sheet) => ({ sheet, shipped: true }));
  const usual = names.map((name) => shipped.find(({ sheet }) => sheet.name === name));
  const weapon = Object.keys(rules.weapons).find((name) => rules.weapons[name]) ?? null;
  const plain = [1, 2].map((n) => ({ ...blankSheet(rules), name: t("fighters.sample", { number: n }), weapon }));
  // A sample with no dice in a skill could try nothing that rolls it.
  const zeroes = Object.keys(rules.skills).filter((skill) => rules.skills[skill] === 0);
  for (const sheet of plain) for (const skill of zeroes) setSkill(sheet, skill, 5);
  const own = (sheets) => sheets.map((sheet) => ({ sheet, shipped: false }));
  const others = [...own(fighters.filter((sheet) => fits(sheet, rules))), ...shipped, ...own(plain)];
  const spare = others.filter((one) => !usual.includes(one));
  return usual.map((one) => one ?? spare.shift());
}

/** A shipped fighter under its name in the page's language. */
export const translated = (sheet) => ({ ...sheet, name: named("fighter", sheet.name) });

/** The same, marked as ready-made if one of the user's own has its name. */
export function toldApart(sheet, library) {
  const { name } = translated(sheet);
  const taken = library.fighters.some((own) => [sheet.name, name].map(folded).includes(folded(own.name)));
  return { ...sheet, name: taken ? t("fighters.shipped.one", { name }) : name };
}

const NO_RULES = { techniques: {}, conditions: {} };

/** What a fighter is and has. With `rules`, its techniques and conditions go by their labels. */
export const kitOf = (sheet, rules) => [
  sheet.acts_as && t(`nature.${sheet.acts_as}`),
  sheet.weapon ? named("weapon", sheet.weapon) : t("unarmed"),
  sheet.clothing && named("clothing", sheet.clothing),
  ...[...(sheet.techniques ?? []), ...(sheet.conditions ?? [])].map((one) => ruleLabel(rules, one)),
];

/** Every skill that a sheet gives, and its health. */
export function sheetNumbers(sheet, rules) {
  const given = skillsOn(sheet);
  const isStandard = SKILLS.every((skill) => skill in given) && !sheet.skills;
  const figure = (title, label, value) => h("div", { title }, h("dt", label), h("dd", value));
  const shipped = (key) => figure(t(key), t(`${key}.short`), sheet[key]);
  // Under its own book a sheet shows every skill, in the book's order.
  const all = rules.base === "blank" && fits(sheet, rules) ? { ...rules.skills, ...given } : given;
  const own = ([name, dice]) => figure(skillLabel(name), skillLabel(name), dice);
  const figures = [isStandard ? SKILLS.map(shipped) : Object.entries(all).map(own), shipped("health")];
  return h(isStandard ? "dl.skills" : "dl.skills.own-skills", figures);
}

export function sheetSummary(sheet, note, rules = NO_RULES) {
  const isStandard = SKILLS.every((skill) => skill in skillsOn(sheet));
  const added = Object.entries(isStandard ? (sheet.skills ?? {}) : {});
  const kit = kitOf(sheet, rules).toSpliced(3, 0, ...added.map(([name, dice]) => `${skillLabel(name)} ${dice}`));
  return h(
    ".summary",
    h("strong.name", sheet.name),
    h("small", [...kit, note].filter(Boolean).join(" · ")),
    sheetNumbers(isStandard && added.length ? { ...sheet, skills: undefined } : sheet, isStandard ? NO_RULES : rules),
  );
}

/** Why a sheet does not fit the rules, a line for each reason. */
export function sheetFaults(sheet, rules) {
  const [lacked, missing] = [lacking(sheet, rules), missingSkills(sheet, rules)];
  const foreign = lacked.filter(([kind]) => kind === "skill").map(([, name]) => name);
  const listed = (skills) => skills.map(skillLabel).join(", ");
  const label = (kind, name) =>
    EQUIPMENT[kind] ? named(kind, name) : kind === "skill" ? skillLabel(name) : ruleLabel(rules, name);
  if (foreign.length > 1) return [h("small.problem", t("sheet.other_book", { names: listed(foreign) }))];
  const lines = lacked.map(([kind, name]) => t("sheet.lacking", { name: label(kind, name) }));
  if (missing.length) lines.push(t("sheet.missing", { names: listed(missing) }));
  return lines.map((line) => h("small.problem", line));
}

/** Take off a sheet all that the rules lack. */
function strip(sheet, rules) {
  for (const [kind, name] of lacking(sheet, rules)) {
    if (kind === "skill") setSkill(sheet, name, undefined);
    else if (EQUIPMENT[kind]) sheet[kind] = blankSheet(rules)[kind];
    else sheet[`${kind}s`] = sheet[`${kind}s`].filter((one) => one !== name);
  }
}

const lackingChoice = (name) => t("sheet.lacking.choice", { name });

/** Fields that change `sheet` in place. Its other keys are left as they are. */
export function sheetFields(sheet, rules) {
  const picture = h(".likeness", portrait(sheet));
  const set = (key) => (value) => {
    sheet[key] = value;
    fill(picture, portrait(sheet));
  };
  const equipment = (kind, ...first) => {
    const known = Object.keys(rules[EQUIPMENT[kind]]).map((name) => [name, named(kind, name)]);
    // What the rules lack is still what the sheet says, so it must not show as something else.
    const lost = lacking(sheet, rules)
      .filter(([lacked]) => lacked === kind)
      .map(([, name]) => [name, lackingChoice(name)]);
    return field(t(kind), select([...first, ...known, ...lost], sheet[kind], set(kind)));
  };
  const name = nameInput(sheet.name, limits.name, (typed) => (sheet.name = typed));
  const refit = () => {
    strip(sheet, rules);
    const fields = sheetFields(sheet, rules);
    element.replaceWith(fields);
    fields.querySelector("input[type=number]").focus();
  };
  const training = h(".wide");
  function offerTraining() {
    const rows = { ...rules.techniques, ...rules.defences };
    // A beast's own boxes have all that it can be given.
    fill(training, sheet.acts_as !== "beast" && ticked(sheet, rules, "techniques", rows, (one) => one.trained));
    training.hidden = !training.childElementCount;
  }
  offerTraining();
  const element = h(
    ".sheet-fields",
    picture,
    h(
      ".fields",
      h(".wide", field(t("name"), name)),
      skillFields(sheet, rules),
      field(t("health.full"), number(sheet.health, limits.ranges["fighter.health"], set("health"))),
      equipment("weapon", [null, t("unarmed")]),
      equipment("clothing"),
      h(".wide", natureFields(sheet, rules, offerTraining)),
      training,
      ticked(sheet, rules, "conditions", rules.conditions ?? {}, () => true),
      lacking(sheet, rules).length > 0 && h(".wide", button(t("sheet.strip"), { onclick: refit })),
    ),
  );
  return element;
}

/** A skill that is left empty is not on the sheet, and the rules say what stands in for it. */
function skillFields(sheet, rules) {
  const [min, max] = limits.ranges["fighter.skills"];
  const [usual, given] = [standIns(rules), skillsOn(sheet)];
  return Object.keys({ ...usual, ...given }).map((name) => {
    const oninput = ({ target }) => setSkill(sheet, name, target.value ? target.valueAsNumber : undefined);
    const standIn = Object.hasOwn(usual, name) ? usual[name] : undefined;
    const placeholder = typeof standIn === "string" ? `= ${t(`${standIn}.short`)}` : standIn;
    const value = Object.hasOwn(given, name) ? given[name] : undefined;
    const label = standIn === undefined ? lackingChoice(skillLabel(name)) : skillLabel(name);
    const required = standIn === null;
    return field(label, h("input", { type: "number", min, max, value, placeholder, required, oninput }));
  });
}

/** A box for each of some rows of the rules that is `offered`, and for all in the sheet's list. */
function ticked(sheet, rules, table, rows, offered) {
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
  const hasDefences = table === "techniques" && names.some((name) => rules.defences?.[name]);
  const legend = h("legend", t(hasDefences ? "sheet.trained" : `sheet.${table}`));
  return names.length > 0 && h("fieldset.wide", legend, h(".row", names.map(box)));
}

export function editSheet(title, original, rules, save, more) {
  const sheet = structuredClone(original);
  return dialog(title, [sheetFields(sheet, rules), more], { submit: () => save(sheet) });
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
  // Anything else that a sheet needs can come with it, but not the skills of another book.
  const ofThisBook = (sheet) =>
    !missingSkills(sheet, rules).length && lacking(sheet, rules).filter(([kind]) => kind === "skill").length < 2;
  const choice = (sheet, original) => {
    const onclick = () => {
      picker.close();
      return onpick(original ? translated(original) : sheet, original);
    };
    const summary = sheetSummary(sheet, null, rules);
    if (!ofThisBook(sheet)) summary.append(...sheetFaults(sheet, rules));
    return h("button.sheet", { type: "button", onclick }, portrait(sheet, side), summary);
  };
  function show() {
    const own = library.shipped.filter(ofThisBook);
    const shipped = own.length ? own : library.every_shipped.filter((sheet) => fits(sheet, rules));
    const originals = new Map(shipped.map((sheet) => [toldApart(sheet, library), sheet]));
    const all = [...library.fighters, ...originals.keys()];
    const sheets = [...all.filter(ofThisBook), ...all.filter((sheet) => !ofThisBook(sheet))];
    fill(list, found(sheets, query, (sheet) => choice(sheet, originals.get(sheet))));
  }
  const enter = () => {
    // A sheet of another book cannot be saved under the table's rules.
    const canKeep = fits(blankSheet(rules), library.rules);
    let keep = canKeep;
    const save = async (sheet) => {
      if (keep) await write(() => put("/fighters", { sheet }));
      await onpick(sheet);
    };
    picker.close();
    const offer = canKeep && toggle(t("fighters.keep"), keep, (on) => (keep = on));
    editSheet(t("fighters.new"), blankSheet(rules), rules, save, offer);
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

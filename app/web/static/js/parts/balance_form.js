// What the Balance screen is to work out. The browser remembers the choices.

import { fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { recall, remember } from "../preferences.js";
import { SKILLS, entryLabel, skillLabel, skillsOf } from "../rules/labels.js";
import { button, field, number, select, toggle } from "./controls.js";
import { idOf } from "./library.js";
import { toldApart, translated } from "./sheets.js";

const MOST_FIGHTERS = 40;
const MOST_LISTED = 200;
const MOST_EDITS = 6;

/** The sheets by key. The user's own go by their ids, so a choice outlasts a rename. */
function sheetsOf(library) {
  const own = library.fighters.map((sheet) => [`own/${idOf("fighters", sheet.name)}`, sheet]);
  const shipped = library.shipped.map((sheet) => {
    // Unless it must be told apart it keeps its own name, which the report translates.
    const marked = toldApart(sheet, library);
    return [`shipped/${sheet.name}`, marked.name === translated(sheet).name ? sheet : marked];
  });
  return new Map([...own, ...shipped]);
}

/** `update(lastEdit)` draws it from the library as it is now. */
export function balanceForm(library) {
  let sheets = sheetsOf(library);
  let lastEdit = null;
  const own = [...sheets.keys()].slice(0, library.fighters.length);
  const label = (key) => (key.startsWith("own/") ? sheets.get(key) : translated(sheets.get(key))).name;
  const asked = {
    work: "report",
    rules: "table",
    compare: null,
    quick: true,
    level: null,
    chosen: [...(own.length > 1 ? own : sheets.keys())].slice(0, 10),
    points: 24,
    more: 1,
    lowest: 1,
    highest: 14,
    like: null,
    costs: {},
    unsold: [],
    ...recall("balance", {}),
  };
  // Choices were once remembered by name.
  const keyOf = (old) => [old, `own/${old}`, `shipped/${old}`].find((key) => sheets.has(key));
  asked.chosen = asked.chosen.map((old) => keyOf(old) ?? old);
  asked.like = asked.like && (keyOf(asked.like) ?? null);

  function update(edit) {
    [sheets, lastEdit] = [sheetsOf(library), edit];
    if (!sheets.has(asked.like)) asked.like = null;
    if (!lastEdit && asked.compare === "previous") asked.compare = null;
    // A blank book's sheets do not fit the shipped game.
    if (isBlank()) asked.rules = "table";
    if (isBlank() && asked.compare === "default") asked.compare = null;
    // Choices that were made under other rules may have left nobody.
    if (asked.chosen.length && !present().length) asked.chosen = [...sheets.keys()].slice(0, 10);
    draw();
  }
  const isBlank = () => library.rules.base === "blank";
  const chosenRules = () => (asked.rules === "table" ? library.rules : library.default_rules);
  const present = () => asked.chosen.filter((key) => sheets.has(key));

  const set = (key) => (value) => {
    asked[key] = value;
    remember("balance", asked);
  };
  const setAndDraw = (key) => (value) => {
    set(key)(value);
    draw();
  };
  const choice = (key, choices) =>
    field(t(`balance.${key}`), select(choices, asked[key], setAndDraw(key), { "data-keep": key }));
  const worded = (key, values) => values.map((value) => [value, t(`balance.${key}.${value}`)]);
  const amount = (key, limits) => field(t(`balance.${key}`), number(asked[key], limits, set(key)));
  const base = () => asked.like ?? (asked.work === "next" ? [...sheets.keys()][0] : null);

  /** The skills that are for sale without a cost, unless they are unticked. */
  const usualSkills = (rules = chosenRules()) =>
    skillsOf(rules).filter((name) => rules.base === "blank" || (rules.skills[name] ?? null) === null);
  const soldSkills = () => usualSkills().filter((name) => !asked.unsold.includes(name));

  /** For each: the key under which its cost is remembered, its label, and its name in a request. */
  function goods() {
    const rules = chosenRules();
    const items = (table, prefix, names = Object.keys(rules[table]).filter((name) => rules[table][name])) =>
      names.map((name) => [prefix + (idOf(table, name) ?? name), entryLabel(rules, table, name), prefix + name]);
    const trained = (table) => Object.keys(rules[table]).filter((name) => rules[table][name]?.trained);
    const skills = skillsOf(rules).filter((name) => soldSkills().includes(name) || !usualSkills().includes(name));
    const skillKey = (name) => (SKILLS.includes(name) ? name : (idOf("skills", name) ?? name));
    return [
      ...skills.map((name) => [skillKey(name), skillLabel(name), `skills.${name}`]),
      ["health", t("balance.good.health"), "health"],
      ...items("weapons", "weapon."),
      ...items("clothing", "clothing.").filter(([, , good]) => good !== "clothing.clothed"),
      ...items("techniques", "techniques.", trained("techniques")),
      ...items("defences", "techniques.", trained("defences")),
    ].slice(0, MOST_FIGHTERS);
  }

  function skillsForSale() {
    const tick = (name) => (on) =>
      setAndDraw("unsold")([...asked.unsold.filter((other) => other !== name), ...(on ? [] : [name])]);
    const box = (name) =>
      toggle(skillLabel(name), !asked.unsold.includes(name), tick(name), { "data-keep": `sell-${name}` });
    return h("fieldset.stack", h("legend", t("balance.skills")), h(".picks", usualSkills().map(box)));
  }

  function costs() {
    const price = ([key, name, good]) => {
      const oninput = ({ target }) => set("costs")({ ...asked.costs, [key]: target.value });
      const placeholder = soldSkills().some((skill) => good === `skills.${skill}`) ? "1" : "–";
      const limits = { type: "number", min: 0, max: 999, step: 0.25 };
      return field(name, h("input", { ...limits, placeholder, value: asked.costs[key], oninput }));
    };
    return h(
      "details",
      { open: Object.values(asked.costs).some(Boolean) },
      h("summary", t("balance.costs")),
      h("p.soft", t("balance.costs.lead")),
      h(".fields", goods().map(price)),
    );
  }

  function fighters() {
    const pick = (name) => (on) =>
      set("chosen")([...asked.chosen.filter((other) => other !== name), ...(on ? [name] : [])]);
    const names = [...new Set([...[...sheets.keys()].slice(0, MOST_LISTED), ...present()])];
    const all = (key, chosen) =>
      button(t(key), { "data-keep": key, onclick: () => setAndDraw("chosen")(chosen) });
    return h(
      "fieldset.stack",
      h("legend", t(asked.work === "report" ? "balance.fighters" : "balance.enemies")),
      h(".picks", names.map((name) => toggle(label(name), asked.chosen.includes(name), pick(name)))),
      sheets.size > MOST_LISTED && h("small", t("balance.listed", { n: MOST_LISTED })),
      h(".row", all("balance.all", names), all("balance.none", [])),
    );
  }

  function draw() {
    const { work } = asked;
    const levels = library.levels.filter((level) => level !== "perfect");
    const earlier = [null, ...(lastEdit ? ["previous"] : []), ...(isBlank() ? [] : ["default"])];
    const bases = [...sheets.keys()].slice(0, MOST_LISTED).map((name) => [name, label(name)]);
    const edits = lastEdit?.slice(0, MOST_EDITS).join("; ") + (lastEdit?.[MOST_EDITS] ? "; …" : "");
    const building = [
      amount(work === "next" ? "more" : "points", [0, 10000]),
      work !== "next" && amount("lowest", [0, 30]),
      amount("highest", [0, 30]),
      work === "next"
        ? field(t("balance.own"), select(bases, base(), set("like")))
        : choice("like", [[null, t("balance.like.null")], ...bases]),
    ];
    const players = [[null, t("balance.level.null")], ...levels.map((n) => [n, named("level", n)])];
    fill(
      element,
      h(
        ".fields",
        choice("work", worded("work", ["report", "builds", "against", "next"])),
        !isBlank() && choice("rules", worded("rules", ["table", "default"])),
        choice("compare", worded("compare", earlier)),
        work === "report" && choice("level", players),
      ),
      asked.compare === "previous" && h("small", t("balance.last_edit", { edits })),
      work !== "report" && [h(".fields", building), skillsForSale(), costs()],
      work !== "builds" && fighters(),
      work === "report" && toggle(t(isBlank() ? "balance.quick.blank" : "balance.quick"), asked.quick, set("quick")),
    );
  }

  function request() {
    sheets = sheetsOf(library);
    const { work, rules, compare, quick, level, lowest, highest } = asked;
    const chosen = work === "builds" ? [] : present().map((key) => sheets.get(key));
    if (work !== "builds" && !(chosen.length && chosen.length <= MOST_FIGHTERS)) {
      throw new Error(t("balance.choose", { n: MOST_FIGHTERS }));
    }
    if (work === "report") return { fighters: chosen, rules, compare, quick, level };
    if (usualSkills().length && !soldSkills().length) throw new Error(t("balance.skills.none"));
    const priced = goods().filter(([key]) => asked.costs[key]);
    const builds = {
      points: work === "next" ? asked.more : asked.points,
      lowest: work === "next" ? 0 : lowest,
      highest,
      like: sheets.get(base()),
      on_top: work === "next",
      skills: soldSkills(),
      costs: priced.map(([key, , good]) => `${good}=${Number(asked.costs[key])}`),
    };
    return { fighters: chosen, rules, compare, builds };
  }

  const element = h(".stack");
  return { element, update, request };
}

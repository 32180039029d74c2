// What the Balance screen is to work out. The browser remembers the choices.

import { fill, h } from "../dom.js";
import { language, named, t } from "../language.js";
import { recall, remember } from "../preferences.js";
import { button, field, number, select, toggle } from "./controls.js";

const SKILLS = ["melee", "dodge", "athletics", "acrobatics"];
const MOST_FIGHTERS = 40;
const MOST_LISTED = 200;
const MOST_EDITS = 6;

// A rulebook gives a label as one text, or as a text for each language.
function labelOf(name, label) {
  if (!label) return name.replaceAll("_", " ");
  if (typeof label === "string") return label;
  return label[language] ?? Object.values(label)[0];
}

export function balanceForm(library, lastEdit) {
  // A user's own sheet stands in for a shipped one of the same name.
  const own = new Set(library.fighters.map((sheet) => sheet.name));
  const shipped = library.shipped.filter((sheet) => !own.has(sheet.name));
  const sheets = new Map([...library.fighters, ...shipped].map((sheet) => [sheet.name, sheet]));
  const label = (name) => (own.has(name) ? name : named("fighter", name));
  const asked = {
    work: "report",
    rules: "table",
    compare: null,
    quick: true,
    level: null,
    chosen: [...(own.size > 1 ? own : sheets.keys())].slice(0, 10),
    points: 24,
    more: 1,
    lowest: 1,
    highest: 14,
    like: null,
    costs: {},
    ...recall("balance", {}),
  };
  asked.chosen = asked.chosen.filter((name) => sheets.has(name));
  if (!sheets.has(asked.like)) asked.like = null;
  if (!lastEdit && asked.compare === "previous") asked.compare = null;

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

  function goods() {
    const rules = asked.rules === "table" ? library.rules : library.default_rules;
    const items = (kind, names) => names.map((name) => [`${kind}.${name}`, named(kind, name)]);
    const trained = Object.entries(rules.techniques ?? {}).filter(([, its]) => its?.trained);
    return [
      ...[...SKILLS, "health"].map((key) => [key, t(`balance.good.${key}`)]),
      ...Object.keys(rules.skills ?? {}).map((name) => [name, labelOf(name)]),
      ...items("weapon", Object.keys(rules.weapons)),
      ...items("clothing", Object.keys(rules.clothing).slice(1)),
      ...trained.map(([name, its]) => [`techniques.${name}`, labelOf(name, its.label)]),
    ].slice(0, MOST_FIGHTERS);
  }

  function costs() {
    const price = ([key, name]) => {
      const oninput = ({ target }) => set("costs")({ ...asked.costs, [key]: target.value });
      const placeholder = SKILLS.includes(key) ? "1" : "–";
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
    const names = [...new Set([...[...sheets.keys()].slice(0, MOST_LISTED), ...asked.chosen])];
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
    const earlier = [null, ...(lastEdit ? ["previous"] : []), "default"];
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
        choice("rules", worded("rules", ["table", "default"])),
        choice("compare", worded("compare", earlier)),
        work === "report" && choice("level", players),
      ),
      asked.compare === "previous" && h("small", t("balance.last_edit", { edits })),
      work !== "report" && [h(".fields", building), costs()],
      work !== "builds" && fighters(),
      work === "report" && toggle(t("balance.quick"), asked.quick, set("quick")),
    );
  }

  function request() {
    const { work, rules, compare, quick, level, lowest, highest } = asked;
    const chosen = work === "builds" ? [] : asked.chosen.map((name) => sheets.get(name));
    if (work !== "builds" && !(chosen.length && chosen.length <= MOST_FIGHTERS)) {
      throw new Error(t("balance.choose", { n: MOST_FIGHTERS }));
    }
    if (work === "report") return { fighters: chosen, rules, compare, quick, level };
    const priced = goods().filter(([key]) => asked.costs[key]);
    const builds = {
      points: work === "next" ? asked.more : asked.points,
      lowest: work === "next" ? 0 : lowest,
      highest,
      like: sheets.get(base()),
      on_top: work === "next",
      costs: priced.map(([key]) => `${key}=${Number(asked.costs[key])}`),
    };
    return { fighters: chosen, rules, compare, builds };
  }

  const element = h(".stack");
  draw();
  return { element, request };
}

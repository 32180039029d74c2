// The fields of each kind of entry. A form is drawn from `entry`, which its fields change in place.
// It is drawn again whenever the rules gain something that it can name.

import { h } from "../dom.js";
import { LANGUAGES, language, t } from "../language.js";
import { field, number, select, toggle } from "../parts/controls.js";
import { limits } from "../parts/library.js";
import { choicesOf, effectPicker, listPicker, meaningOf } from "./effects.js";
import { capital } from "./labels.js";
import { sumPicker } from "./sums.js";

const group = (key, ...content) => h("fieldset", h("legend", t(`entry.${key}`)), content);
const opposite = (need) => (need.startsWith("not ") ? need.slice(4) : `not ${need}`);

/** The fields that the forms share. `create(table, use)` adds an entry without leaving the form. */
export class Fields {
  #conditional = new Map();

  constructor({ entry, table, vocabulary, usualName, onchange, create }) {
    Object.assign(this, { entry, table, vocabulary, usualName, create });
    this.changed = () => {
      for (const [element, isShown] of this.#conditional) showOnly(element, isShown());
      onchange();
    };
  }

  set = (key, holder = this.entry) => (value) => {
    holder[key] = value;
    this.changed();
  };

  onlyIf(isShown, ...content) {
    const element = h("fieldset.stack", content);
    this.#conditional.set(element, isShown);
    return showOnly(element, isShown());
  }

  /** It reports each keystroke, so that the sentence keeps up. */
  number(value, range, onchange, attributes) {
    const oninput = ({ target }) => target.checkValidity() && onchange(target.valueAsNumber);
    return number(value, range, () => {}, { oninput, ...attributes });
  }

  dice(key) {
    const range = limits.ranges[`rules.${this.table}.${key}`];
    return field(t(`entry.dice.${key}`), this.number(this.entry[key], range, this.set(key)));
  }

  flag = (key) => toggle(t(`entry.${key}`), this.entry[key], this.set(key));

  choice = (key, terms) =>
    field(t(`entry.${key}`), select(choicesOf(terms), this.entry[key], this.set(key)));

  /** `none` is its value with no parts. */
  sum(key, { none = null, words = this.vocabulary.parts, empty } = {}) {
    const newSkill = (use) => this.create("skills", use);
    const options = { label: t(`entry.${key}`), words, most: this.vocabulary.most, empty, newSkill };
    return group(key, sumPicker(this.entry[key], options, (sum) => this.set(key)(sum ?? none)));
  }

  /** Some of `terms`. With `table` it also offers a new entry of that table. */
  list(key, terms, { most = Infinity, table, label = t("entry.add"), isOpen = () => true } = {}) {
    const items = this.entry[key];
    const offers = () => [
      ...choicesOf(terms).filter(([word]) => !items.includes(word) && isOpen(word)),
      ...(table ? [[() => this.create(table, (name) => items.push(name)), t(`${table}.new`)]] : []),
    ];
    const show = (word) => [meaningOf(terms, word)];
    return group(key, listPicker(items, { label, most, offers, show }, this.changed));
  }

  facts(key) {
    const { needs, most } = this.vocabulary;
    const isOpen = (need) => !this.entry[key].includes(opposite(need));
    const label = t("entry.needs.add");
    return this.list(key, needs, { most: most.needs, table: "conditions", label, isOpen });
  }

  effects(key, effects, counting = true) {
    const options = { counting, create: this.create };
    return group(key, effectPicker(effects, this.vocabulary, this.changed, options));
  }

  spend() {
    const { spendable, most } = this.vocabulary;
    const costs = Object.entries(this.entry.spend);
    const keep = () => this.set("spend")(Object.fromEntries(costs));
    const use = (name) => {
      costs.push([name, 1]);
      keep();
    };
    const offers = () => [
      ...spendable
        .filter(({ word }) => !Object.hasOwn(Object.fromEntries(costs), word))
        .map(({ word, meaning }) => [[word, 1], meaning]),
      [() => this.create("counters", use), t("counters.new")],
    ];
    const show = (cost) => {
      const set = (amount) => {
        cost[1] = amount;
        keep();
      };
      const label = { "aria-label": t("effects.amount") };
      return [meaningOf(spendable, cost[0]), this.number(cost[1], [1, most.spend], set, label)];
    };
    const label = t("entry.spend.add");
    return group("spend", listPicker(costs, { label, most: Infinity, offers, show }, keep));
  }

  terms(terms) {
    const { entry } = this;
    const tick = (word) => (on) =>
      this.set("terms")([...entry.terms.filter((one) => one !== word), ...(on ? [word] : [])]);
    const box = ({ word, meaning }) => toggle(capital(meaning), entry.terms.includes(word), tick(word));
    return group("terms", h(".boxes", terms.map(box)));
  }

  /** A field for each language, the page's own first. `usual` stands in while all are empty. */
  texts(key, usual, title = t(`entry.${key}`)) {
    const given = this.entry[key];
    const typed = typeof given === "string" ? { [language]: given } : { ...given };
    const codes = [language, ...Object.keys(LANGUAGES).filter((code) => code !== language)];
    const inputs = codes.map((code) => {
      const oninput = ({ target }) => {
        typed[code] = target.value.trim().replace(/\s+/g, " ");
        const filled = Object.entries(typed).filter(([, text]) => text);
        this.set(key)(filled.length ? Object.fromEntries(filled) : null);
        check();
      };
      const placeholder = code === language ? usual : t("entry.optional");
      return h("input", { value: typed[code] ?? "", lang: code, maxlength: limits.text, placeholder, oninput });
    });
    const check = () => inputs[0].setCustomValidity(usual || this.entry[key] ? "" : t("name.needed"));
    check();
    const same = (code) => t(`entry.${key === "label" ? key : "narration"}.${code}`);
    return inputs.map((input, at) => field(at ? same(codes[at]) : title, input));
  }

  name = () => h(".fields", this.texts("label", this.usualName));

  /** Each line to read aloud that this kind of entry can have. */
  lines() {
    const { table } = this;
    const line = (key) => h(".fields.line", this.texts(key, t("entry.narration.usual"), t(`lines.${table}.${key}`)));
    const means = t.has(`lines.${table}.means`) ? `lines.${table}.means` : "lines.means";
    return [h("small", t(means, { actor: "{actor}", target: "{target}" })), linesOf(table).map(line)];
  }

  more = (key, ...content) => h("details", h("summary", t(`entry.${key}`)), h(".stack", content, this.lines()));
}

export const linesOf = (table) => Object.keys(limits.blanks[table]).filter((key) => key.startsWith("narration"));

/** A hidden field is disabled too, or one that is invalid would silently bar the form. */
const showOnly = (fieldset, isShown) => Object.assign(fieldset, { hidden: !isShown, disabled: !isShown });

function technique(fields, name) {
  const { entry, vocabulary } = fields;
  const { defences, terms, most } = vocabulary;
  const rolls = () => entry.skill !== null;
  const critical = entry.critical ?? { at: 3, effects: [] };
  const setCritical = (on) => fields.set("critical")(on ? critical : null);
  const least = fields.number(critical.at, [1, most.amount], fields.set("at", critical));
  return [
    fields.name(),
    fields.facts("needs"),
    fields.spend(),
    name !== "intercept" && fields.flag("quick"),
    fields.sum("skill", { empty: t("entry.no_roll") }),
    fields.onlyIf(
      rolls,
      fields.sum("threshold", { none: 1, empty: "1" }),
      fields.list("defences", defences, { most: most.defences, table: "defences" }),
    ),
    fields.effects("effects", entry.effects),
    fields.onlyIf(
      rolls,
      toggle(t("entry.critical"), entry.critical !== null, setCritical),
      fields.onlyIf(
        () => entry.critical !== null,
        h(".fields", field(t("entry.critical.at"), least)),
        fields.effects("critical.effects", critical.effects),
      ),
      fields.effects("on_failure", entry.on_failure, false),
    ),
    fields.more(
      "more",
      fields.onlyIf(rolls, h(".fields", fields.dice("dice")), fields.terms(terms)),
      fields.flag("pierces"),
      fields.flag("trained"),
    ),
  ];
}

const defence = (fields) => [
  fields.name(),
  fields.facts("needs"),
  fields.spend(),
  fields.sum("skill"),
  fields.terms(fields.vocabulary.defence_terms),
  fields.effects("holds", fields.entry.effects),
  fields.effects("gives_way", fields.entry.on_failure, false),
  fields.more("more.defence", h(".fields", fields.dice("dice")), fields.flag("trained")),
];

const condition = (fields) => [
  fields.name(),
  h(".fields", fields.dice("actions"), fields.dice("defences")),
  fields.choice("until", fields.vocabulary.untils),
  fields.list("bars", fields.vocabulary.bars),
  fields.more("more.condition"),
];

const counter = (fields) => [
  fields.name(),
  fields.sum("full", { none: 0, words: fields.vocabulary.skills }),
  fields.choice("refill", fields.vocabulary.refills),
  fields.flag("knocks_out"),
];

const isOnlyForDefences = (entry, { techniques }) =>
  entry.to.length > 0 && !techniques.some(({ word }) => entry.to.includes(word));

function modifier(fields) {
  const { entry, vocabulary } = fields;
  const { techniques, defences } = vocabulary;
  return [
    fields.name(),
    h(".fields", fields.dice("dice")),
    fields.list("to", [...techniques, ...defences]),
    fields.facts("when"),
    fields.onlyIf(() => isOnlyForDefences(entry, vocabulary), fields.list("against", techniques)),
  ];
}

const UNROLLED = { dice: 0, terms: ["held"], defences: [], on_failure: [], threshold: 1, critical: null };

/**
 * For each form: what `draw`s it, what a `fresh` entry has beside its table's defaults, and the
 * entry as it is `written`, without what its hidden fields hold.
 */
export const FORMS = {
  techniques: {
    draw: technique,
    fresh: { effects: [] },
    written: (entry) => (entry.skill === null ? { ...entry, ...UNROLLED } : entry),
  },
  approach: { draw: (fields) => fields.spend(), written: ({ spend }) => ({ spend }) },
  defences: { draw: defence, fresh: { skill: null } },
  conditions: { draw: condition },
  counters: { draw: counter, fresh: { full: 2 } },
  modifiers: {
    draw: modifier,
    fresh: { to: [], dice: 1 },
    written: (entry, vocabulary) => (isOnlyForDefences(entry, vocabulary) ? entry : { ...entry, against: [] }),
  },
};

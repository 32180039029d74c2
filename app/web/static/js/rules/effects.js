// Lists that are built from the server's vocabulary: a technique's effects, and its needs.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, select } from "../parts/controls.js";
import { sumPicker } from "./sums.js";

export const choicesOf = (terms) => terms.map(({ word, meaning }) => [word, meaning]);
export const meaningOf = (terms, word) =>
  terms.find((term) => term.word === word)?.meaning ?? word.replaceAll("_", " ");

/**
 * A list that changes `items` in place. `offers()` gives the [item, label] pairs to add. An offer
 * that is a function is called instead.
 */
export function listPicker(items, { label, most, offers, show }, onchange) {
  const element = h(".picked");
  const edit = (change) => {
    change();
    draw();
    element.querySelector(":scope > select")?.focus();
    onchange?.();
  };
  const line = (item, at) => {
    const [text, ...controls] = show(item, at);
    const onclick = () => edit(() => items.splice(at, 1));
    const drop = button(`${t("remove")}: ${text}`, { icon: "close", bare: true, onclick });
    return h("li", h("span", text), controls, drop);
  };
  function add(item) {
    if (typeof item !== "function") return item && edit(() => items.push(item));
    draw();
    return item();
  }
  function draw() {
    const attributes = { "aria-label": label, "data-keep": label };
    const adder = select([[null, label], ...offers()], null, add, attributes);
    fill(element, h("ol", items.map(line)), items.length < most && adder);
  }
  draw();
  return element;
}

const TABLES = { condition: "conditions", counter: "counters" };

/** An effect as its kind, the condition or counter that it names, and its sum. */
function partsOf(effect, effects) {
  const [word, argument] = typeof effect === "string" ? [effect, null] : Object.entries(effect)[0];
  const kind = effects.find((one) => one.word === word);
  if (kind.takes === "counter") return [kind, ...Object.entries(argument)[0]];
  return kind.takes === "condition" ? [kind, argument, null] : [kind, null, argument];
}

function written({ word, takes, counts }, name, sum) {
  if (takes === "counter") return { [word]: { [name]: sum ?? 0 } };
  if (takes === "condition") return { [word]: name };
  return !takes || (counts && sum === null) ? word : { [word]: sum ?? 0 };
}

/**
 * Changes `effects`, a list as a rules file writes it, in place. `vocabulary` is the answer of
 * /rules/vocabulary. Without `counting` it offers nothing that counts successes. With
 * `create(table, use)` it offers to add a condition or a counter to the rules.
 */
export function effectPicker(effects, vocabulary, onchange, { counting = true, create } = {}) {
  const { most } = vocabulary;
  const words = vocabulary.effect_parts.filter(({ word }) => counting || word !== "successes");

  function offer(kind) {
    const table = TABLES[kind.takes];
    const fresh = (name) => written(kind, name, kind.counts ? null : 1);
    if (!table || vocabulary[table].length) return fresh(vocabulary[table]?.[0].word);
    return create && (() => create(table, (name) => effects.push(fresh(name))));
  }
  const offers = () =>
    vocabulary.effects
      .filter((kind) => (counting || !kind.counts) && offer(kind))
      .map((kind) => [offer(kind), kind.meaning]);

  function show(effect, at) {
    const [kind, ...values] = partsOf(effect, vocabulary.effects);
    const set = (which) => (value) => {
      values[which] = value;
      effects[at] = written(kind, ...values);
      onchange?.();
    };
    const table = TABLES[kind.takes];
    const sum = { label: t("effects.amount"), words, most };
    return [
      kind.meaning,
      table && namePicker(table, values[0], set(0)),
      kind.takes && kind.takes !== "condition" && sumPicker(values[1], sum, set(1)),
    ];
  }

  function namePicker(table, name, set) {
    const choices = [...choicesOf(vocabulary[table]), ...(create ? [[null, t(`${table}.new`)]] : [])];
    function pick(picked) {
      if (picked) return set((name = picked));
      control.selectedIndex = choices.findIndex(([word]) => word === name);
      return create(table, set);
    }
    const control = select(choices, name, pick, { "aria-label": t(`effects.${table}`) });
    return control;
  }

  const label = t("effects.add");
  return listPicker(effects, { label, most: most.effects, offers, show }, onchange);
}

// Lists that are built from the server's vocabulary: a technique's effects, and its needs.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, number, select, toggle } from "../parts/controls.js";

export const choicesOf = (terms) => terms.map(({ word, meaning }) => [word, meaning]);
export const meaningOf = (terms, word) => terms.find((term) => term.word === word)?.meaning ?? word;

/** A list that changes `items` in place. `offers()` gives the [item, label] pairs to add. */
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
  function draw() {
    const add = (item) => item && edit(() => items.push(item));
    const attributes = { "aria-label": label, "data-keep": label };
    const adder = select([[null, label], ...offers()], null, add, attributes);
    fill(element, h("ol", items.map(line)), items.length < most && adder);
  }
  draw();
  return element;
}

const parts = (effect) => (typeof effect === "string" ? [effect] : Object.entries(effect)[0]);

/**
 * Changes `effects`, a list as a rules file writes it, in place. `vocabulary` is the answer of
 * /rules/vocabulary. Without `counting` it offers nothing that counts successes.
 */
export function effectPicker(effects, vocabulary, onchange, { counting = true } = {}) {
  const { conditions, most } = vocabulary;
  const fresh = ({ word, takes, counts }) => {
    if (takes === "condition") return { [word]: conditions[0].word };
    return takes && !counts ? { [word]: 1 } : word;
  };
  const offers = () =>
    vocabulary.effects
      .filter(({ counts }) => counting || !counts)
      .filter(({ takes }) => takes !== "condition" || conditions.length)
      .map((term) => [fresh(term), term.meaning]);

  function show(effect, at) {
    const [kind, argument] = parts(effect);
    const { meaning, takes } = vocabulary.effects.find(({ word }) => word === kind);
    const set = (value) => {
      effects[at] = { [kind]: value };
      onchange?.();
    };
    if (takes === "condition") {
      const label = { "aria-label": t("effects.condition") };
      return [meaning, select(choicesOf(conditions), argument, set, label)];
    }
    if (!takes) return [meaning];
    const asThrow = argument === "throw_damage";
    const amount = number(asThrow ? 0 : (argument ?? 0), [-most.amount, most.amount], set, {
      "aria-label": t("effects.amount"),
      hidden: asThrow,
    });
    const follow = (on) => {
      amount.hidden = on;
      set(on ? "throw_damage" : amount.valueAsNumber);
    };
    return [meaning, amount, asThrow && toggle(t("effects.throw_damage"), true, follow)];
  }

  const label = t("effects.add");
  return listPicker(effects, { label, most: most.effects, offers, show }, onchange);
}

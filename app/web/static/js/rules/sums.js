// A sum such as `strength + brawl - 2`, built from its parts with no typing but the numbers.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, number, select } from "../parts/controls.js";

/**
 * @typedef {{word: string, meaning: string}} Gloss
 * @typedef {{minus: boolean, word: string | number}} Part A number carries its own sign.
 * @typedef {object} Options
 * @property {string} label What a screen reader calls its numbers.
 * @property {Gloss[]} words What it may name.
 * @property {{parts: number, amount: number}} most
 * @property {string} [empty] What it says while it has no parts.
 * @property {(use: (name: string) => void) => unknown} [newSkill] Adds a skill to the rules.
 */

/**
 * @param {string | number | null} sum As the server spells it.
 * @returns {Part[]}
 */
function partsOf(sum) {
  return [...String(sum ?? "").matchAll(/(-?)\s*([^\s+-]+)/g)].map(([, sign, word]) =>
    /^\d+$/.test(word) ? { minus: false, word: Number(sign + word) } : { minus: !!sign, word },
  );
}

/** @param {Part[]} parts */
function written(parts) {
  if (parts.length === 1 && typeof parts[0].word === "number") return parts[0].word;
  const text = parts.map(({ minus, word }) => `+ ${minus ? "-" : ""}${word}`).join(" ");
  return text.replace(/^\+ /, "").replaceAll("+ -", "- ") || null;
}

/**
 * @param {string | number | null} sum
 * @param {Options} options
 * @param {(sum: string | number | null) => void} onchange Null is a sum with no parts.
 */
export function sumPicker(sum, { label, words, most, empty, newSkill }, onchange) {
  const [parts, element] = [partsOf(sum), h(".sum")];

  /** @param {() => unknown} change */
  function edit(change) {
    change();
    draw();
    onchange(written(parts));
  }

  /** @param {string | number} word */
  const add = (word) => edit(() => parts.push({ minus: false, word }));

  /** @param {Part} part @param {number} at */
  function chip(part, at) {
    const text = words.find(({ word }) => word === part.word)?.meaning ?? String(part.word);
    const remove = () => {
      edit(() => parts.splice(at, 1));
      element.querySelector("select").focus();
    };
    const drop = button(`${t("remove")}: ${text}`, { icon: "close", bare: true, onclick: remove });
    if (typeof part.word === "number") {
      /** @param {{target: HTMLInputElement}} event */
      const oninput = ({ target }) => {
        if (!target.checkValidity()) return;
        part.word = target.valueAsNumber;
        onchange(written(parts));
      };
      const attributes = { "aria-label": label, oninput };
      const input = number(part.word, [-most.amount, most.amount], () => {}, attributes);
      return h(".part", at > 0 && h("span.sign", "+"), input, drop);
    }
    const sign = {
      type: "button",
      title: t("sum.sign"),
      "aria-label": `${t("sum.sign")}: ${text}`,
      "data-keep": `sign-${at}`,
      onclick: () => edit(() => Object.assign(part, { minus: !part.minus })),
    };
    return h(".part", h("button.sign", sign, part.minus ? "−" : "+"), h("span", text), drop);
  }

  function addNumber() {
    add(1);
    [...element.querySelectorAll("input")].at(-1).select();
  }

  function draw() {
    const offers = [
      [draw, t("sum.add")],
      [addNumber, t("sum.number")],
      ...words.map(({ word, meaning }) => [() => add(word), meaning]),
      ...(newSkill ? [[() => [draw(), newSkill(add)], t("skills.new")]] : []),
    ];
    const attributes = { "aria-label": t("sum.add"), "data-keep": "add" };
    const adder = select(offers, draw, (/** @type {() => void} */ act) => act(), attributes);
    fill(
      element,
      parts.length ? parts.map(chip) : empty && h("span.soft", empty),
      parts.length < most.parts && adder,
    );
  }

  draw();
  return element;
}

// Search over the Rules screen. It leaves the matching rows in place, so they can be edited there.

import { h } from "../dom.js";
import { folded, inEveryLanguage, t } from "../language.js";
import { card } from "../parts/controls.js";

/**
 * Let an element be found by the text of `key` in any language, and by the other words for it that
 * the catalogue has under `find`.
 * @param {HTMLElement} element
 * @param {string} key
 */
export function findable(element, key) {
  element.dataset.words = [key, `find.${key}`].flatMap(inEveryLanguage).join(" ");
  return element;
}

/**
 * A card whose title is the text of `key`, with a lead if the catalogue has one.
 * @param {string} key
 * @param {...unknown} content
 */
export function rulesCard(key, ...content) {
  const lead = t.has(`${key}.lead`) && h("p.soft", t(`${key}.lead`));
  return findable(card(t(key), lead, content), key);
}

/** @param {string} text @returns {string[]} */
const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Without its ending, so that "броня" finds "брони", and "armour" finds "armor".
 * @param {string} word
 */
const stem = (word) => word.slice(0, Math.max(4, word.length - 2));

/** @param {Node} node @returns {string} */
const textOf = (node) =>
  node instanceof HTMLSelectElement
    ? ""
    : (node.nodeValue ?? [...node.childNodes].map(textOf).join(" "));

/**
 * Show the cards that are about `query` whole and first, and of the others the rows that hold it.
 * An empty query shows every row.
 * @param {HTMLElement[]} cards
 * @param {string} query
 * @returns {HTMLElement[]} The cards that have anything to show.
 */
export function narrow(cards, query) {
  const stems = wordsOf(query).map(stem);
  /** @param {...(string | undefined)} texts */
  const holds = (...texts) => {
    const words = wordsOf(texts.join(" "));
    return stems.every((start) => words.some((word) => word.startsWith(start)));
  };
  return cards.filter((one) => {
    const isAbout = holds(one.dataset.words);
    let found = isAbout;
    for (const row of one.querySelectorAll("li")) {
      const matches = isAbout || holds(one.dataset.words, row.dataset.words, textOf(row));
      row.classList.toggle("unmatched", !matches);
      found ||= matches && !row.hidden;
    }
    one.classList.toggle("foremost", isAbout);
    return found && !one.hidden;
  });
}

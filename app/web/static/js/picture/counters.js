// Each fighter's counters, below the picture.

import { h, range } from "../dom.js";
import { percent } from "../language.js";

/**
 * @typedef {object} Counter
 * @property {string} name
 * @property {string} label
 * @property {number | null} left Null for an NPC in the players' view.
 * @property {number | null} full
 * @property {number} share
 * @typedef {{ name: string, side: number, out: string | null, counters: Counter[] }} Fighter
 */

const MOST_PIPS = 5;

/** @param {Counter} counter */
function gauge({ name, label, left, full, share }) {
  const pip = (/** @type {number} */ at) => h("i", { class: at < (left ?? 0) ? "done" : "" });
  const mark =
    full !== null && full <= MOST_PIPS
      ? h("span.pips", { "aria-hidden": true }, range(full).map(pip))
      : h("span.gauge", { role: "img", "aria-label": percent(share), style: { "--share": share } });
  const figures = full !== null && h("b", `${left}/${full}`);
  return full !== 0 && h("span.counter", { "data-counter": name }, label, mark, figures);
}

/** @param {Fighter[]} fighters */
export const counterLines = (fighters) =>
  fighters.map(
    ({ name, side, out, counters }) =>
      !out &&
      counters.length > 0 &&
      h("li", { class: `side${side}` }, h("b.who", name), counters.map(gauge)),
  );

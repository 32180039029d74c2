// One cell of the strategy map: its moves in order, with their reasons, and practice from there.

import { fill, h } from "../dom.js";
import { figure, outOf100, percent, t } from "../language.js";
import { badge, button, field, number } from "../parts/controls.js";

/**
 * @typedef {{label: string, score: number, loss: number, reason: string,
 *   probability: number | null}} CellMove
 * @typedef {{position: string, title: string, moves: CellMove[], why: string[],
 *   verdict: string}} Cell
 * @typedef {{label: string, value: number, range: number[]}} Health
 */

/** @type {(move: CellMove, agent: string) => HTMLElement} */
function ranked({ label, score, loss, reason, probability }, agent) {
  const plays = probability ? badge(t("map.plays", { agent, share: percent(probability) })) : null;
  const behind = loss >= 0.05 && h("small", figure(-loss));
  return h(
    "li",
    h(".row.spread", h("span", h("b", label), " ", plays), h("span", behind, " ", outOf100(score))),
    h("p.soft", reason),
  );
}

/** The fields outlive each cell, so that typing in one is not interrupted by the answer. */
export function cellPanel() {
  const [fields, body] = [h(".fields.unprinted"), h(".stack", { "aria-live": "polite" })];
  const element = h("section.card.map-cell", { hidden: true }, fields, body);

  /** @type {(healths: Health[], onchange: (healths: number[]) => void) => void} */
  const offer = (healths, onchange) => {
    const report = () => inputs.every((one) => one.checkValidity()) && onchange(inputs.map(read));
    const read = (/** @type {HTMLInputElement} */ input) => input.valueAsNumber;
    /** @type {HTMLInputElement[]} */
    const inputs = healths.map(({ value, range }, at) =>
      number(value, [range[0], range[1]], report, { "data-keep": `health-${at}` }),
    );
    fill(fields, ...healths.map(({ label }, at) => field(label, inputs[at])));
  };

  /** @type {(healths: number[]) => void} */
  const setHealths = (healths) => {
    for (const [at, input] of fields.querySelectorAll("input").entries()) input.value = healths[at];
  };

  /** @type {(cell: Cell, agent: string, practise: () => Promise<void>) => void} */
  const show = ({ title, moves, why, verdict }, agent, practise) => {
    const start = { class: "primary", key: "p", "data-keep": "practise", onclick: practise };
    fill(
      body,
      h("h2", title),
      h(".row.unprinted", button(t("map.practise"), start)),
      verdict && h("p", h("b", verdict)),
      h("ol.ranked", ...moves.map((move) => ranked(move, agent))),
      ...why.map((line) => h("p", line)),
    );
  };

  return { element, body, offer, setHealths, show };
}

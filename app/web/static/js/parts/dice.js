// Dice as dice, and a pool term by term.

import { h, range, svg } from "../dom.js";
import { signed, t } from "../language.js";

// The pips of each face, as cells of a three by three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_TICKS = 30;

function die(state, index, ...marks) {
  const attributes = { class: state, viewBox: "0 0 32 32", style: { "--index": index } };
  return svg(
    "svg.die",
    attributes,
    svg("rect", { x: 1, y: 1, width: 30, height: 30, rx: 7 }),
    marks,
  );
}

/** It marks a face that counts twice, or is rolled again. */
const corner = (note) => [
  svg("circle.burst", { cx: 26, cy: 6, r: 5.5 }),
  svg("text.note", { x: 26, y: 9.3 }, note),
];

function face(value, sides) {
  if (sides > 6) return svg("text", { x: 16, y: 21 }, String(value));
  return PIPS[value].map((cell) =>
    svg("circle", { cx: 8.5 + (cell % 3) * 7.5, cy: 8.5 + Math.floor(cell / 3) * 7.5, r: 2.8 }),
  );
}

/** A roll. Real dice have no known faces, so their successes are ticked. */
export function rolledDice({ dice, successes, faces, worths, exploded, sides }) {
  const tick = () => svg("path", { d: "M9 17l5 5 9-11" });
  const rolled = (value, at) => {
    const state = worths[at] > 0 ? "hit" : worths[at] < 0 ? "miss cancels" : "miss";
    const note = `${worths[at] > 1 ? "2" : ""}${exploded[at] ? "!" : ""}`;
    return die(`${state} ${at < dice ? "" : "added"}`, at, face(value, sides), note && corner(note));
  };
  const shown = faces
    ? faces.map(rolled)
    : range(Math.max(dice, Math.min(successes, MOST_TICKS))).map((at) => (at < successes ? die("hit", at, tick()) : die("miss", at)));
  const label = [t("successes", { n: successes }), faces?.join(", ")].filter(Boolean).join(": ");
  return h(".dice", { role: "img", "aria-label": label }, shown);
}

export function unrolledDice(count) {
  const dice = range(count).map((at) => die("due", at, svg("text", { x: 16, y: 21 }, "?")));
  return h(".dice", { role: "img", "aria-label": t("dice", { n: count }) }, dice);
}

/** A phone is not told the dice that come from an enemy's sheet. */
function termDice(dice, at) {
  if (dice === null) return "±?";
  if (dice === 0) return at === 0 ? "0" : "+0";
  return at === 0 && dice > 0 ? dice : signed(dice, 0);
}

export function poolTerms({ terms, dice }) {
  const shown = terms.map((term, at) =>
    h(
      "span.term",
      {
        class: at === 0 || !term.dice ? "" : term.dice < 0 ? "minus" : "plus",
        title: term.name === "tokens" && t("tokens.term"),
      },
      h("b", termDice(term.dice, at)),
      ` ${term.label}`,
    ),
  );
  const known = terms.reduce((sum, term) => sum + term.dice, 0);
  const total = h("span.term.total", `= ${dice === null ? t("pool.secret", { known }) : t("dice", { n: Math.max(dice, 0) })}`);
  return h(
    "span.pool",
    [...shown, total].flatMap((term) => [term, " "]),
  );
}

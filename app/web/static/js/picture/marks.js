// What a scene adds to the picture: its goals, each fighter's part in them, cover and conditions.

import { h, range, svg } from "../dom.js";
import { t } from "../language.js";

const SHAPES = {
  ward: "M0 7L-6 0A3.6 3.6 0 010 -4A3.6 3.6 0 016 0z",
  captive: "M-6 -1H6V7H-6zM-4 -1V-3A4 4 0 014 -3V-1H2V-3A2 2 0 00-2 -3V-1z",
  runner: "M-7 -6L0 0L-7 6zM0 -6L7 0L0 6z",
  leader: "M-7 6V-5L-3 0L0 -7L3 0L7 -5V6z",
  covered: "M0 -7L6 -5V1Q6 5 0 8Q-6 5 -6 1V-5z",
};
const GOAL_MARKS = { protect: "ward", capture: "captive", escape: "runner" };
const MOST_PIPS = 12;

export const partMark = (part, x = 0, y = 0, scale = 1) =>
  svg("path.part", {
    class: part,
    d: SHAPES[part],
    transform: `translate(${x} ${y}) scale(${scale})`,
  });

const inline = (part) => svg("svg", { viewBox: "-9 -9 18 18", "aria-hidden": true }, partMark(part));

export const objectiveLines = (objectives) =>
  objectives.map(({ kind, side, text, done, needed }) =>
    h(
      "li",
      { class: `side${side}` },
      GOAL_MARKS[kind] && inline(GOAL_MARKS[kind]),
      h("span", text),
      needed <= MOST_PIPS &&
        h(
          "span.pips",
          { "aria-hidden": true },
          range(needed).map((at) => h("i", { class: at < done ? "done" : "" })),
        ),
    ),
  );

/** The marks that no goal explains, and in full the conditions that a plate may have cut short. */
export function keyLines(fighters) {
  const present = fighters.filter(({ out }) => !out);
  const line = (mark, label, fits) => {
    const names = present.filter(fits).map(({ name }) => name);
    return names.length > 0 && h("li", mark && inline(mark), h("b", label), names.join(", "));
  };
  const labels = new Set(present.flatMap(({ conditions }) => conditions.map(({ label }) => label)));
  return [
    line(null, t("mask.is_hidden"), ({ hidden }) => hidden),
    present.map(
      ({ name, seen_as }) => seen_as && h("li", h("b", name), t("mask.seen_as", { name: seen_as })),
    ),
    line("leader", t("part.leader"), ({ parts }) => parts.includes("leader")),
    line("covered", t("part.covered"), ({ covered }) => covered),
    line(null, t("part.covers"), ({ covers }) => covers),
    line(null, t("part.wavers"), ({ wavers }) => wavers),
    [...labels].map((label) =>
      line(null, label, ({ conditions }) => conditions.some((one) => one.label === label)),
    ),
  ];
}

/** Those of a group who are out. They leave the picture's room to those who are fighting. */
export const outLines = (fighters, describe, onpick) =>
  fighters.map((fighter, row) => {
    const { name, side, out } = fighter;
    const words = out && [h("b", name), ` ${t(`out.${out}`)}`];
    const entry = onpick ? h("button.plain", { type: "button", onclick: () => onpick(row) }, words) : words;
    return out && h("li", { class: `side${side}`, title: describe(fighter) }, entry);
  });

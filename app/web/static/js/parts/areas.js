// The points lost per decision from fight to fight, in closing in, grabs, chokes and escapes.

import { h } from "../dom.js";
import { figure, language, t } from "../language.js";
import { lineChart } from "./chart.js";
import { card } from "./controls.js";

/**
 * @typedef {{when: string, decisions: number, loss: number, exact: boolean}} Point
 * @typedef {{area: string, label: string, fights: Point[], trend: (number | null)[], exact: boolean}} Area
 */

/** The charts share one scale, so that they can be compared. @param {Area[]} areas */
export function areasCard(areas) {
  const losses = areas.flatMap(({ fights }) => fights.map(({ loss }) => loss));
  if (losses.length === 0) return null;
  const top = 4 * Math.ceil(Math.max(1, ...losses) / 4);
  const charts = areas.map((area) => areaChart(area, top));
  return card(t("progress.areas"), h("p.soft", t("progress.areas.about")), h(".areas", charts));
}

/** @param {Area} area @param {number} top */
function areaChart({ area, label, fights, trend: [earlier, lately], exact }, top) {
  const days = fights.map(({ when }) =>
    new Date(when).toLocaleDateString(language, { day: "numeric", month: "short" }),
  );
  const points = fights.map(({ decisions, loss, exact }, at) => ({
    value: loss,
    dot: exact ? "" : "estimated",
    tick: days[at] !== days[at - 1] && days[at],
    title: [figure(loss), t("progress.decisions", { n: decisions }), days[at]].join(" · "),
  }));
  const notes = [
    t("progress.last_five"),
    earlier !== null && t("progress.before", { loss: figure(earlier) }),
    !exact && t("estimate"),
  ];
  return h(
    "div",
    { "data-area": area },
    h(".row.spread", h("h3", label), lately !== null && h("strong", figure(lately))),
    h("small", lately === null ? t("progress.areas.none") : notes.filter(Boolean).join(" · ")),
    lately !== null && lineChart(points, { top, label, small: true }),
  );
}

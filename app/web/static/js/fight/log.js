// The log, latest first.

import { h } from "../dom.js";
import { figure, named, t } from "../language.js";
import { badge, button } from "../parts/controls.js";

/** `onrewind` is called with the number of steps to take back. */
export function logLines(log, fighters, { marks = {}, onrewind, initiative } = {}) {
  const rolls = initiative && h("li.initiative", initiative);
  if (!log.length) return rolls || h("li.soft", t("log.empty"));
  const lines = log.flatMap(({ round, row, text }, at) => {
    const rewind = () => onrewind(log.length - at);
    const line = h(
      "li.step",
      { class: row === null ? "ruling" : `side${fighters[row].side}` },
      h("span", text, marks[at] && [" ", mark(marks[at])]),
      onrewind && button(t("log.rewind"), { icon: "undo", bare: true, onclick: rewind }),
    );
    return [line, round !== log[at + 1]?.round && h("li", h("h3", t("round.n", { round })))];
  });
  return [lines.reverse(), rolls];
}

function mark({ grade, loss, exact }) {
  const cost = grade === "best" ? "" : ` −${figure(loss)}`;
  return badge(`${named("grade", grade)}${cost}${exact ? "" : ` (${t("estimate")})`}`, grade);
}

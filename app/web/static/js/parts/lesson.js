// A rule of thumb, with what it is worth and how it was checked.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button } from "./controls.js";
import { certainty } from "./forecast.js";

export function lessonCard({ title, rule, why, theme, exact }) {
  const drill = button(t("lesson.drill"), { icon: "target", href: `#/drills/${theme}` });
  const grounds = why.map((line) => h("li", line));
  return h(
    "section.card.rule-of-thumb",
    h(".row.spread", h("h2", title), certainty(exact)),
    h("p.maxim", rule),
    h("ul", grounds),
    h(".row", drill),
  );
}

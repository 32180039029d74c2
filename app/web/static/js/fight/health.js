// A fighter's health in a ruling. More than its full health is as often a slip as meant.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { field, number } from "../parts/controls.js";

/**
 * `follow` is to be called when the full health on `sheet` may have changed. Only one who has been
 * `unwounded` throughout gains by that.
 */
export function healthField(fighter, sheet, unwounded) {
  let typed = false;
  let raise = false;
  const oninput = () => {
    typed = true;
    ask();
  };
  const input = number(fighter.health, [0, 100], () => {}, { oninput, "aria-label": t("health") });
  const label = h("span");
  const question = h("fieldset.question.stack");

  function ask() {
    const figures = { health: input.valueAsNumber, full: sheet.health };
    const answer = (key) => {
      const onchange = () => (raise = key === "raise");
      const radio = h("input", { type: "radio", name: "excess", required: true, onchange });
      return h("label.toggle", radio, h("span", t(`ruling.excess.${key}`, figures)));
    };
    raise = false;
    question.hidden = !(figures.health > figures.full);
    fill(label, t("ruling.health", figures));
    fill(
      question,
      !question.hidden && [h("legend", t("ruling.excess", figures)), ["cap", "raise"].map(answer)],
    );
  }

  let full = sheet.health;
  function follow() {
    if (full === sheet.health) return;
    full = sheet.health;
    if (!typed) input.value = unwounded ? full : Math.min(fighter.health, full);
    ask();
  }

  ask();
  return {
    field: field(label, input),
    question,
    follow,
    get value() {
      return raise ? input.valueAsNumber : Math.min(input.valueAsNumber, sheet.health);
    },
  };
}

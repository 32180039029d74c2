// Who runs a fighter: a person, or the autopilot with a level and a style.

import { h } from "../dom.js";
import { named, t } from "../language.js";
import { field, select } from "./controls.js";

export const person = () => ({ autopilot: false, level: "veteran", style: null });
export const autopilot = (level = "veteran") => ({ autopilot: true, level, style: null });

export const levelChoices = (library) =>
  library.levels.map((level) => [level, named("level", level)]);

export function seatLabel({ autopilot, level, style, model }, standsIn = false) {
  if (!autopilot) return t("seat.person");
  if (model && !standsIn) return model;
  return [named("level", level), style && named("style", style)].filter(Boolean).join(", ");
}

/** Fields that change `seat` in place. With `fixed`, it stays the autopilot's. */
export function seatFields(seat, library, { fixed = false, onchange } = {}) {
  function reveal() {
    model.hidden = !seat.autopilot || models.length === 0;
    level.hidden = style.hidden = !seat.autopilot || Boolean(seat.model);
  }
  const set = (key) => (value) => {
    seat[key] = value;
    reveal();
    onchange?.();
  };
  const runners = [
    [false, t("seat.person")],
    [true, t("seat.autopilot")],
  ];
  const styles = [
    [null, t("style.none")],
    ...library.styles.map((one) => [one, named("style", one)]),
  ];
  const level = field(t("level"), select(levelChoices(library), seat.level, set("level")));
  const style = field(t("style"), select(styles, seat.style, set("style")));
  // A saved seat may name a model that is gone.
  const models = [...new Set([...library.models, seat.model].filter(Boolean))];
  const players = [[null, t("models.none")], ...models.map((name) => [name, name])];
  const model = field(t("models.one"), select(players, seat.model ?? null, set("model")));
  reveal();
  const runner = !fixed && field(t("seat"), select(runners, seat.autopilot, set("autopilot")));
  return h(".fields.seat", runner, model, level, style);
}

/** The turn order, with buttons that move a fighter earlier or later. */
export function orderEditor(entries, onchange) {
  const mover = (at, step, label) => {
    const onclick = () =>
      onchange(entries.with(at, entries[at + step]).with(at + step, entries[at]));
    const name = `${t(label)}: ${entries[at].name}`;
    const attributes = {
      type: "button",
      "aria-label": name,
      title: name,
      "data-keep": name,
      onclick,
    };
    return entries[at + step] && h("button", attributes, step < 0 ? "‹" : "›");
  };
  const chip = ({ name, side }, at) =>
    h(
      "li",
      { class: `side${side}` },
      mover(at, -1, "order.earlier"),
      h("span", name),
      mover(at, 1, "order.later"),
    );
  return h("ol.order", entries.map(chip));
}

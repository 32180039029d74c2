// Who runs a fighter: a person, or the autopilot with a level and a style.

import { fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { field, select } from "./controls.js";
import { alike } from "./library.js";
import { editStyle, styleLabel } from "./styles.js";

export const person = () => ({ autopilot: false, level: "veteran", style: null });
export const autopilot = (level = "veteran") => ({ autopilot: true, level, style: null });

export const levelChoices = (library) =>
  library.levels.map((level) => [level, named("level", level)]);

export function seatLabel({ autopilot, level, style, model }, standsIn = false) {
  if (!autopilot) return t("seat.person");
  if (model && !standsIn) return model;
  return [named("level", level), style && styleLabel(style)].filter(Boolean).join(", ");
}

/** One list of a person, the autopilot's levels and the user's models. */
function runnerChoice(seat, library, fixed, onchange, attributes) {
  // A saved seat may name a model that is gone.
  const models = [...new Set([...library.models, seat.model].filter(Boolean))];
  const choices = [
    ...(fixed ? [] : [[{ autopilot: false }, t("seat.person")]]),
    ...levelChoices(library).map(([level, label]) => [{ autopilot: true, model: null, level }, label]),
    ...models.map((model) => [{ autopilot: true, model }, model]),
  ];
  const isSeated = ([plan]) => Object.entries(plan).every(([key, value]) => value === (seat[key] ?? null));
  const control = select(choices, choices.find(isSeated)[0], onchange, attributes);
  const options = [...control.options].slice(fixed ? 0 : 1);
  const group = (key, members) => members.length && control.append(h("optgroup", { label: t(key) }, members));
  group("seat.autopilot", options.slice(0, library.levels.length));
  group("models.title", options.slice(library.levels.length));
  control.value = choices.findIndex(isSeated);
  return control;
}

/** A seat holds a copy of one of the user's styles, which stays on offer whatever becomes of that. */
function styleChoices({ style }, library) {
  const isCurrent = (one) => alike(one, style);
  const own = library.own_styles.map((one) => [isCurrent(one) ? style : one, styleLabel(one)]);
  const isCopy = style?.leaning && !library.own_styles.some(isCurrent);
  return [
    [null, t("style.none")],
    ...library.styles.map((one) => [one, styleLabel(one)]),
    ...own,
    ...(isCopy ? [[style, t("styles.kept", { name: styleLabel(style) })]] : []),
  ];
}

/** Fields that change `seat` in place. With `fixed`, it stays the autopilot's. */
export function seatFields(seat, library, { fixed = false, keep = "", onchange } = {}) {
  const style = h("label.field");
  function set(plan) {
    Object.assign(seat, plan);
    drawStyle();
    onchange?.(plan);
  }
  function choose(chosen) {
    if (chosen !== editStyle) return set({ style: chosen });
    drawStyle();
    const box = editStyle(library, undefined, (made) => set({ style: made }));
    box.addEventListener("close", () => document.querySelector(`[data-keep="style.${keep}"]`)?.focus());
  }
  function drawStyle() {
    const choices = [...styleChoices(seat, library), [editStyle, `${t("styles.new")}…`]];
    fill(style, h("span", t("style")), select(choices, seat.style ?? null, choose, { "data-keep": `style.${keep}` }));
    style.hidden = !seat.autopilot || Boolean(seat.model);
  }
  drawStyle();
  const runner = runnerChoice(seat, library, fixed, set, { "data-keep": `seat.${keep}` });
  return h(".fields.seat", field(t(fixed ? "level" : "seat"), runner), style);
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

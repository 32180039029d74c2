// What the players are shown of a fighter: nothing until it enters, or another name.

import { h } from "../dom.js";
import { t } from "../language.js";
import { field, toggle } from "../parts/controls.js";

/** Controls that change `seat` in place. */
export function maskControls(seat, onchange) {
  const set = (key, value) => {
    seat[key] = value;
    onchange?.();
  };
  const oninput = ({ target }) => set("alias", target.value.trim() || null);
  return [
    toggle(t("mask.hidden"), Boolean(seat.hidden), (on) => set("hidden", on)),
    field(t("mask.alias"), h("input", { value: seat.alias ?? "", maxlength: 90, oninput })),
  ];
}

/** The same, folded unless they are in use. */
export const maskFields = (seat) =>
  h("details.masks", { open: Boolean(seat.hidden || seat.alias) }, h("summary", t("mask")), h(".stack", maskControls(seat)));

/** A few words for the GM on how the players see a row, if not as it is. */
export function maskLabel({ seats, moment, public_names }, row) {
  const name = public_names[row];
  if (seats[row].hidden) return t("mask.is_hidden");
  return name !== moment.fighters[row].name && t("mask.seen_as", { name });
}

/** A moment for the GM's picture, in which each fighter has `hidden` and `seen_as`. */
export function withMasks({ seats, moment: now, public_names }, moment) {
  const marked = (fighter, row) => {
    const hidden = Boolean(seats[row]?.hidden);
    const renamed = !hidden && public_names[row] !== now.fighters[row]?.name;
    return { ...fighter, hidden, seen_as: renamed ? public_names[row] : null };
  };
  return { ...moment, fighters: moment.fighters.map(marked) };
}

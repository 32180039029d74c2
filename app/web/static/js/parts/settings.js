// How a fight is run: who rolls, what plays itself, and how much the coach says.

import { h } from "../dom.js";
import { t } from "../language.js";
import { field, select, toggle } from "./controls.js";

const OFFERS = { offer_to_leave: true, offer_to_end: true };

export const defaultSettings = (mode) =>
  mode === "table"
    ? { dice: "npcs", auto_defence: false, auto_forced: true, auto_npc: true, ...OFFERS, coach: "off" }
    : { dice: "app", auto_defence: true, auto_forced: true, ...OFFERS, coach: "rethink" };

/** Fields that change `settings` in place. */
export function settingsFields(mode, settings, onchange) {
  // Settings that an earlier version remembered lack the newer switches.
  Object.assign(settings, { ...defaultSettings(mode), ...settings });
  const flag = (key) => toggle(t(`settings.${key}`), settings[key], set(key));
  const set = (key) => (value) => {
    settings[key] = value;
    onchange?.();
  };
  const choice = (key, values) => {
    const choices = values.map((value) => [value, t(`settings.${key}.${value}`)]);
    return field(t(`settings.${key}`), select(choices, settings[key], set(key)));
  };
  return h(
    ".stack",
    mode === "table"
      ? choice("dice", ["npcs", "ask", "app"])
      : choice("coach", ["rethink", "grade", "off"]),
    flag("auto_forced"),
    flag("auto_defence"),
    mode === "table" && flag("auto_npc"),
    Object.keys(OFFERS).map(flag),
  );
}

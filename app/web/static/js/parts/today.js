// The one button for today's practice, with what is left of it.

import { get, patient } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button } from "./controls.js";

/** @typedef {{text: string, answered: number, done: boolean}} Today */

/** It shows at once, and fills in the day's plan when that comes. */
export function todayCard() {
  const about = h("p.soft", t("today.lead"));
  /** @type {Record<string, string>} */
  const link = { class: "primary", icon: "target", href: "#/drills/today" };
  const start = button(t("today.start"), link);
  const element = h("section.card.today", h("div", h("h2", t("today")), about), start);
  /** @param {Today} today */
  const show = ({ text, answered, done }) => {
    fill(about, text);
    const label = done ? "today.more" : answered ? "today.go_on" : "today.start";
    fill(start.querySelector("span"), t(label));
    start.classList.toggle("primary", !done);
  };
  // The screen that the button leads to says what is wrong with a progress that does not read.
  patient(element)(() => get("/today"), show).catch(() => {});
  return element;
}

// What a strategy map is of: the two fighters, their order, and an agent to compare.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button, field, select } from "../parts/controls.js";
import { pickFighter, sheetSummary, translated } from "../parts/sheets.js";
import { referenceTo, SEATS } from "./address.js";

/**
 * @typedef {import("./address.js").Choice} Choice
 * @typedef {import("./address.js").Library} Library
 * @typedef {import("./address.js").Sheet} Sheet
 * @typedef {(changes: Partial<Choice>) => void} Change
 */

/** @type {(sheets: Sheet[], choice: Choice, library: Library, change: Change) => HTMLElement[]} */
export function fighterChoosers(sheets, choice, library, change) {
  const [mine, theirs] = sheets.map((sheet, side) => {
    const label = t(side ? "map.enemy" : "map.yours");
    /** @type {(picked: Sheet, original?: Sheet) => void} */
    const onpick = (picked, original) =>
      change({ [SEATS[side]]: referenceTo(original ?? picked, library), cell: "" });
    const onclick = () => pickFighter(library, library.rules, side, onpick);
    const pick = { icon: "edit", bare: true, "data-keep": SEATS[side], onclick };
    const summary = sheetSummary(translated(sheet), null, library.rules);
    const tool = h(".unprinted", button(`${t("map.pick")}: ${label}`, pick));
    return h(".stack", h("h3", label), h(".sheet", { class: `side${side}` }, summary, tool));
  });
  const onclick = () => change({ me: choice.enemy, enemy: choice.me, cell: "" });
  const swap = button(t("map.swap"), { icon: "swap", bare: true, "data-keep": "swap", onclick });
  return [mine, h(".unprinted", swap), theirs];
}

/**
 * @param {Record<string, string>} agents The label of each by its name.
 * @param {Choice} choice
 * @param {Library} library
 * @param {Change} change
 */
export function optionFields(agents, choice, library, change) {
  const orders = ["", "1"].map((second) => [second, t(second ? "map.second" : "map.first")]);
  const reorder = (/** @type {string} */ second) => change({ second });
  const order = select(orders, choice.second, reorder, { "data-keep": "order" });
  // A link may name a model that is gone, which the server then says.
  const models = [...new Set([...library.models, choice.model])].filter(Boolean);
  const players = [
    { agent: "", model: "" },
    ...Object.keys(agents).map((agent) => ({ agent, model: "" })),
    ...models.map((model) => ({ agent: "", model })),
  ];
  const labelled = players.map((one) => [one, one.model || agents[one.agent] || t("map.nobody")]);
  const now = players.find(({ agent, model }) => agent === choice.agent && model === choice.model);
  const player = select(labelled, now, change, { "data-keep": "agent" });
  return h(".fields.unprinted", field(t("map.order"), order), field(t("map.agent"), player));
}

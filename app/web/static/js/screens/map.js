// The strategy map: the best move of a duel for every pair of healths, beside an agent's.

import { get, patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { forThisBook, readChoice, settlePair, writeChoice } from "../map/address.js";
import { cellPanel } from "../map/cell.js";
import { fighterChoosers, optionFields } from "../map/controls.js";
import { button, heading, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { choosableGrid } from "../parts/grid.js";
import { follow, followed, linkTo, loadLibrary } from "../parts/library.js";
import { translated } from "../parts/sheets.js";

/**
 * @typedef {import("../map/address.js").Sheet} Sheet
 * @typedef {{situation: string, healths: number[], enemy_healths: number[]}} Numbers
 * @typedef {{situations: Record<string, string>, findings: string[], setting: string,
 *   caveats: string[], how: string, grids: import("../parts/grid.js").Grid[],
 *   data: Numbers}} MapView
 */

// Until then the last map stays, dimmed, so that a quick answer does not make the screen jump.
const SLOW = 600;

/** @param {Error} error */
const problem = (error) => h(".problem", { role: "alert" }, explained(error));

export async function mapScreen() {
  const [loaded, agents] = await Promise.all([loadLibrary(), get("/map/agents")]);
  const library = /** @type {import("../map/address.js").Library} */ (loaded);
  const choice = readChoice(library);
  const [controls, tabs] = [h("section.card.map-controls"), h(".row.situations.unprinted")];
  const [paper, panel] = [h(".stack", waiting(t("map.working"))), cellPanel()];
  const [askForMap, askForCell] = [patient(paper), patient(paper)];
  /** @type {ReturnType<typeof choosableGrid>[]} */
  let grids = [];
  /** @type {{scene: object, situation: string}} What the map on the screen was asked by. */
  let question;
  let [drawings, position, cellAnswered] = [0, "", Promise.resolve()];

  /** @param {Partial<typeof choice>} changes */
  function change(changes = {}) {
    Object.assign(choice, changes);
    const [drawing, sheets] = [++drawings, settlePair(choice, library)];
    const isLatest = () => drawing === drawings;
    writeChoice(choice);
    const options = optionFields(agents, choice, library, change);
    fill(controls, fighterChoosers(sheets, choice, library, change), options);
    setBusy(true);
    const slow = setTimeout(() => isLatest() && instead(waiting(t("map.working"))), SLOW);
    draw(sheets, isLatest)
      .catch((error) => isLatest() && instead(problem(error)))
      .finally(() => clearTimeout(slow));
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    paper.inert = busy;
    panel.element.inert = busy;
  }

  /** @param {Element} notice */
  function instead(notice) {
    fill(paper, notice).inert = false;
    panel.element.hidden = true;
  }

  /** @type {(sheets: Sheet[], isLatest: () => boolean) => Promise<void>} */
  async function draw(sheets, isLatest) {
    const cast = await followed({ sheets, fighters: sheets.map(linkTo) });
    if (!isLatest()) return;
    const sides = cast.sheets.map((/** @type {Sheet} */ sheet) => [translated(sheet)]);
    const asked = {
      scene: { sides, order: choice.second ? [1, 0] : [0, 1], rules: cast.rules },
      situation: choice.situation || null,
      agent: choice.agent || null,
      model: choice.model || null,
    };
    const show = (/** @type {{map: MapView?}} */ { map }) => {
      if (!map || !isLatest()) return;
      question = { ...asked, situation: map.data.situation };
      showMap(map);
    };
    await askForMap(() => post("/map", asked), show);
  }

  /** @param {MapView} map */
  function showMap({ situations, findings, setting, caveats, how, grids: drawn, data }) {
    choice.situation = data.situation;
    const tab = (/** @type {string[]} */ [situation, title], /** @type {number} */ at) =>
      button(title, {
        key: String(at + 1),
        "aria-pressed": situation === data.situation,
        "data-keep": situation,
        onclick: () => change({ situation }),
      });
    fill(tabs, Object.entries(situations).map(tab));
    grids = drawn.map((grid) => choosableGrid(grid, (...healths) => chooseCell(healths)));
    fill(
      paper,
      h("h2.printed", situations[data.situation]),
      h(".grids", { onclick: bringPanel }, ...grids.map((grid) => grid.element)),
      findings.map((line) => h("p", line)),
      caveats.map((line) => h("p.banner", line)),
      h("small", setting, " ", how),
      h("small.unprinted", t("map.keys")),
    );
    setBusy(false);
    panel.element.hidden = false;
    const given = choice.cell.split("-").map(Number);
    const healths = [data.healths, data.enemy_healths].map((axis, at) => {
      const range = [Math.min(...axis), Math.max(...axis)];
      const isOnIt = Number.isInteger(given[at]) && given[at] >= range[0] && given[at] <= range[1];
      const label = at ? drawn[0].column_title : drawn[0].row_title;
      return { label, range, value: isOnIt ? given[at] : range[1] };
    });
    panel.offer(healths, chooseCell);
    chooseCell(healths.map(({ value }) => value));
  }

  /** @param {number[]} healths */
  function chooseCell([health, enemy_health]) {
    choice.cell = `${health}-${enemy_health}`;
    writeChoice(choice);
    for (const grid of grids) grid.select(health, enemy_health);
    panel.body.ariaBusy = "true";
    panel.setHealths([health, enemy_health]);
    const [asked, drawing] = [{ ...question, health, enemy_health }, drawings];
    const show = (/** @type {{cell: import("../map/cell.js").Cell?}} */ { cell }) => {
      if (!cell) return;
      [position, panel.body.ariaBusy] = [cell.position, "false"];
      panel.show(cell, choice.model || agents[choice.agent], practise);
    };
    cellAnswered = askForCell(() => post("/map/cell", asked), show).catch((error) => {
      if (drawing === drawings) fill(panel.body, problem(error)).ariaBusy = "false";
    });
  }

  /** On a narrow screen the moves lie below the map. @param {MouseEvent} event */
  function bringPanel({ target }) {
    const isBelow = panel.element.offsetTop > paper.offsetTop + paper.offsetHeight;
    const isCell = target instanceof Element && target.closest("td.square");
    if (isBelow && isCell) panel.element.scrollIntoView();
  }

  async function practise() {
    await cellAnswered;
    const scene = { ...question.scene, position };
    location.hash = `#/fight/${(await post("/fights", { mode: "practice", scene })).id}`;
  }

  change();
  const element = h(
    ".stack.map-page",
    heading(t("menu.map"), t("map.lead"), button(t("map.print"), { onclick: () => print() })),
    controls,
    h(".with-aside", h("section.card", tabs, paper), panel.element),
  );
  return follow(element, () => change(forThisBook(choice, library)));
}

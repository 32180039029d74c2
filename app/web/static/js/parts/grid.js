// An outline's grid, whose cells can be chosen: see app/reports/outline.py.

import { h } from "../dom.js";
import { t } from "../language.js";

/**
 * @typedef {{mark: string, label: string, hue: number | null, shade: number, number: string}} Square
 * @typedef {{caption: string, row_title: string, column_title: string, rows: number[],
 *   columns: number[], squares: Square[][], legend: Square[], scale_title: string,
 *   scale: string[]}} Grid
 */

/** @param {Square} square */
const look = ({ hue, shade }, more = "") => ({
  class: `s${shade} ${hue === null ? "grey" : ""} ${more}`,
  style: { "--hue": hue },
});

/**
 * Where a key leads from a cell, in a grid whose last cell is at `bottom` and `right`.
 * @type {Record<string, (row: number, column: number, bottom: number, right: number) => number[]>}
 */
const KEYS = {
  ArrowUp: (row, column) => [row - 1, column],
  ArrowDown: (row, column) => [row + 1, column],
  ArrowLeft: (row, column) => [row, column - 1],
  ArrowRight: (row, column) => [row, column + 1],
  Home: (row) => [row, 0],
  End: (row, _column, _bottom, right) => [row, right],
  PageUp: (_row, column) => [0, column],
  PageDown: (_row, column, bottom) => [bottom, column],
};

/**
 * The grid is one stop for Tab. `onchoose` and `select` go by the numbers on its axes.
 * @param {Grid} grid
 * @param {(row: number, column: number) => void} onchoose
 * @returns {{element: HTMLElement, select: (row: number, column: number) => void}}
 */
export function choosableGrid(grid, onchoose) {
  const { rows, columns, squares } = grid;

  /** @type {(row: number, column: number) => void} */
  const choose = (row, column) => {
    cells[row]?.[column]?.focus();
    if (cells[row]?.[column]) onchoose(rows[row], columns[column]);
  };

  /** @type {(square: Square, row: number, column: number) => HTMLElement} */
  const cell = (square, row, column) => {
    const { mark, label, number } = square;
    const differs = (/** @type {Square=} */ other) => other && other.mark !== mark;
    const left = differs(squares[row][column - 1]) ? "left" : "";
    const top = differs(squares[row - 1]?.[column]) ? "top" : "";
    const place = { health: rows[row], enemy: columns[column] };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.metaKey) return;
      event.preventDefault();
      const [down, along] = KEYS[event.key](row, column, rows.length - 1, columns.length - 1);
      choose(down, along);
    };
    const attributes = {
      ...look(square, `${left} ${top}`),
      title: label,
      "aria-label": t("map.cell", { ...place, move: label, points: number }).trim(),
      onclick: () => choose(row, column),
      onkeydown,
    };
    return h("td.square", attributes, mark, h("small", number));
  };

  const cells = squares.map((line, row) => line.map((one, column) => cell(one, row, column)));

  /** @type {(row: number, column: number) => void} */
  const select = (row, column) => {
    const chosen = cells[rows.indexOf(row)]?.[columns.indexOf(column)];
    for (const one of cells.flat()) {
      one.setAttribute("aria-selected", String(one === chosen));
      one.tabIndex = one === (chosen ?? cells[0][0]) ? 0 : -1;
    }
  };

  const lines = cells.map((line, row) => h("tr", h("th", { scope: "row" }, rows[row]), line));
  const foot = columns.map((name) => h("th", { scope: "col" }, name));
  const named = { role: "grid", "aria-label": grid.caption };
  const entries = grid.legend.map((one) =>
    h("li", h("b.square", look(one), one.mark), " ", h("bdi", one.label)),
  );
  const steps = grid.scale.map((step, at) => h("li.square.grey", { class: `s${at}` }, step));
  const element = h(
    "figure.health-grid",
    { style: { "--columns": columns.length } },
    h("figcaption", grid.caption),
    h(
      ".axes",
      h("span.row-title", grid.row_title),
      h(".squares", h("table", named, h("tbody", lines, h("tr", h("td"), foot)))),
      h("span.column-title", grid.column_title),
    ),
    h("ul.legend", entries),
    h("ul.legend.scale", h("li", grid.scale_title), steps),
  );
  return { element, select };
}

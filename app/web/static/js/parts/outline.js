// A report's outline as cards. The server sends it without charts: see app/reports/outline.py.

import { h } from "../dom.js";
import { badge, card } from "./controls.js";

/**
 * @typedef {{kind: "paragraph", text: string, style: string}} Paragraph
 * @typedef {{kind: "table", header: string[], rows: string[][], left: number[], caption: string}} Table
 * @typedef {{kind: "group", title: string, blocks: Block[], severity: string, label: string}} Group
 * @typedef {Paragraph | Table | Group} Block
 */

/** @type {Record<string, string>} */
const TINTS = { serious: "mistake", notable: "warn" };

/** @param {Group} section */
export const sectionCard = ({ title, blocks }) => card(title, blocks.map(drawn));

/**
 * @param {Block} block
 * @returns {Element}
 */
function drawn(block) {
  if (block.kind === "paragraph") return h(block.style === "muted" ? "p.soft" : "p", block.text);
  if (block.kind === "table") return table(block);
  const { title, blocks, severity, label } = block;
  if (!label) return h(".stack", title && h("h3", title), blocks.map(drawn));
  const headline = h("p", badge(label, TINTS[severity]), " ", h("b", title));
  return h("article.finding", headline, blocks.map(drawn));
}

/** @param {Table} block */
function table({ header, rows, left, caption }) {
  /** @type {(tag: string, row: string[]) => Element} */
  const line = (tag, row) => {
    const cells = row.map((text, at) => h(tag, { class: left.includes(at) ? "" : "figure" }, text));
    return h("tr", cells);
  };
  const body = rows.map((row) => line("td", row));
  const whole = h("table", h("thead", line("th", header)), h("tbody", body));
  return h(".stack", caption && h("p", caption), h(".sideways", whole));
}

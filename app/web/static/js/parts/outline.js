// A report's outline as cards: see app/reports/outline.py.

import { post } from "../api.js";
import { h } from "../dom.js";
import { badge, button, card } from "./controls.js";

/**
 * @typedef {{kind: "paragraph", text: string, style: string, lead: string}} Paragraph
 * @typedef {{kind: "table", header: string[], rows: string[][], left: number[], caption: string,
 *   shades: (number | null)[][]}} Table
 * @typedef {{kind: "chart", svg: string, caption: string}} Chart
 * @typedef {{kind: "play", text: string, scene: Record<string, any>, side: number}} Play
 * @typedef {{kind: "group", title: string, blocks: Block[], layout: string, severity: string,
 *   label: string}} Group
 * @typedef {Paragraph | Table | Chart | Play | Group} Block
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
  if (block.kind === "paragraph") {
    const lead = block.lead && [h("b", block.lead), " "];
    return h(block.style === "muted" ? "p.soft" : "p", lead, block.text);
  }
  if (block.kind === "table") return table(block);
  if (block.kind === "chart") return chart(block);
  if (block.kind === "play") return h(".row", playButton(block));
  const { title, blocks, layout, severity, label } = block;
  const inner = blocks.map(drawn);
  if (layout === "folded") return h("details", h("summary", title), h(".stack", inner));
  if (layout === "columns") return h(".abreast", inner);
  if (!label) return h(".stack", title && h("h3", title), inner);
  return h("article.finding", h("h3", badge(label, TINTS[severity]), " ", title), inner);
}

/** @param {Table} block */
function table({ header, rows, left, caption, shades }) {
  /** @type {(tag: string, row: string[], tints?: (number | null)[]) => Element} */
  const line = (tag, row, tints = []) => {
    const cells = row.map((text, at) => {
      const shade = tints[at] ?? null;
      if (shade === null) return h(tag, { class: left.includes(at) ? "" : "figure" }, text);
      const style = { "--shade": `${Math.round(100 * Math.abs(shade))}%` };
      return h(tag, { class: `figure ${shade < 0 ? "low" : "high"}`, style }, text);
    });
    return h("tr", cells);
  };
  const body = rows.map((row, at) => line("td", row, shades[at]));
  const tag = shades.length ? "table.heat" : "table";
  const whole = h(tag, h("thead", line("th", header)), h("tbody", body));
  return h(".stack", caption && h("p", caption), h(".sideways", whole));
}

/**
 * The page's security policy bars styles in markup, so they are set on the parsed elements.
 * @param {Chart} block
 */
function chart({ svg, caption }) {
  const markup = svg
    .replace(/<style[^>]*>[^<]*<\/style>/g, "")
    .replace(/<[^>]+>/g, (tag) => tag.replace(' style="', ' data-style="'));
  const picture = new DOMParser().parseFromString(markup, "text/html").body.children[0];
  for (const part of [picture, ...picture.querySelectorAll("[data-style]")]) {
    if (part instanceof SVGElement) part.style.cssText = part.dataset.style ?? "";
  }
  return h("figure", picture, caption && h("figcaption.soft", caption));
}

/**
 * Practice from the position against perfect play, with every defence left to the player.
 * @param {Play} block
 */
function playButton({ text, scene: { sides, rules, position }, side }) {
  const onclick = async () => {
    const fight = await post("/fights", {
      mode: "practice",
      scene: { sides, rules, position },
      seats: [1, 2].map((own) => ({ autopilot: own !== side, level: "perfect" })),
      settings: { dice: "app", coach: "rethink" },
    });
    location.hash = `#/fight/${fight.id}`;
  };
  return button(text, { icon: "die", onclick });
}

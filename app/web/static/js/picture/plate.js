// A fighter's name, health, breath and tokens, and the same in words.

import { h, range, svg } from "../dom.js";
import { named, t } from "../language.js";
import { partMark } from "./marks.js";

const MOST_MARKS = 5;

const drop = (x, y, lost) =>
  svg("path.breath", { class: lost ? "lost" : "", d: `M${x} ${y - 8}q9 12 0 14q-9 -2 0 -14` });

const coin = (x, y, count) =>
  svg(
    "g.token",
    { transform: `translate(${x} ${y})` },
    svg("circle", { r: 8.5 }),
    count ? svg("text", { y: 4 }, String(count)) : svg("path", { d: "M-4 0h8" }),
  );

export const tokenMark = () =>
  svg("svg.plate", { viewBox: "-10 -10 20 20", "aria-hidden": true }, coin(0, 0));

export function legend({ uses_breath, token_penalty }) {
  const health = svg("rect.health", { x: -10, y: -4, width: 20, height: 8, rx: 4 });
  const marks = {
    health,
    ...(uses_breath && { breath: drop(0, 0) }),
    ...(token_penalty > 0 && { "tokens.legend": coin(0, 0) }),
  };
  const entry = ([name, mark]) =>
    h("li", svg("svg.plate", { viewBox: "-10 -10 20 20", "aria-hidden": true }, mark), t(name));
  return h("ul.row.legend", Object.entries(marks).map(entry));
}

/** The short mark that a fighter of a group wears, on its plate and at its feet. */
export const tag = ({ text, colour }, x, y) =>
  svg(
    "g.tag-mark",
    { class: colour, transform: `translate(${x} ${y})` },
    svg("rect", { x: -11, y: -8, width: 22, height: 16, rx: 5 }),
    svg("text", { y: 4.5 }, text),
  );

// The baselines of a plate's rows, and its height with and without the last.
const ROOMY = { name: 17, bar: 25, marks: 49, state: 72, heights: [67, 84], letter: 9.5 };
const TIGHT = { name: 12, bar: 17, marks: 38, state: 58, heights: [54, 66], letter: 8.2 };

/** In a group `mark` is the fighter's tag, and `touched` may list those of its contacts. */
export function plate(fighter, width, mark, touched = []) {
  const { name, side, health, full_health, vigour, breath, full_breath, tokens } = fighter;
  // The second side's plate is the mirror of the first's.
  const at = (x) => (side ? width - x : x);
  const anchor = (outer) => (Boolean(side) === outer ? "end" : "start");
  const text = (kind, x, y, words, outer = true) =>
    svg("text", { class: kind, x: at(x), y, "text-anchor": anchor(outer) }, words);
  const roomy = width > 150;
  const rows = roomy ? ROOMY : TIGHT;
  const score = health !== null && `${health}/${full_health}`;
  const indent = mark ? 26 : 0;
  const letters = Math.floor((width - indent - (roomy && score ? 54 : 0)) / rows.letter);
  // A tight plate has its score beside the bar.
  const track = width - (score && !roomy ? 7.5 * score.length + 4 : 0);

  const drops = range(full_breath > MOST_MARKS ? 1 : full_breath).map((index) =>
    drop(at(5 + 13 * index), rows.marks, index >= breath),
  );
  const crowded = tokens > (roomy ? MOST_MARKS : 2);
  const coins = range(crowded ? 1 : tokens).map((index) =>
    coin(at(width - 9 - 20 * index), rows.marks + (roomy ? 0 : 1), crowded && tokens),
  );
  const bar = (kind, length) =>
    svg("rect", {
      class: kind,
      x: side ? width - length : 0,
      y: rows.bar,
      width: length,
      height: roomy ? 10 : 8,
      rx: 4,
    });
  const after = full_breath > MOST_MARKS ? 66 : 13 * full_breath + 9;
  const parts = fighter.parts.map((part, index) => partMark(part, at(after + 16 * index), rows.marks));
  const state = fitted(states(fighter), Math.floor((width - (touched.length ? 40 : 0)) / 8));
  const room = Math.floor((width - 7 * state.length - 14) / 24);
  const listed = touched.length > room ? touched.slice(0, Math.max(room - 1, 0)) : touched;
  const rest = touched.length - listed.length;
  const ties = [...listed, ...(rest ? [{ text: `+${rest}`, colour: "more" }] : [])];
  const height = rows.heights[state || ties.length ? 1 : 0];
  return [
    svg("rect.backing", { x: -6, y: -4, width: width + 12, height, rx: 9 }),
    mark && tag(mark, at(11), rows.name - 5),
    text(roomy ? "name" : "name small", indent, rows.name, shortened(name, letters)),
    score && text(roomy ? "score" : "score small", width, roomy ? rows.name : 26, score, false),
    bar("track", track),
    bar(vigour > 1 / 3 ? "health" : "health low", track * vigour),
    drops,
    full_breath > MOST_MARKS && text("score", 15, rows.marks + 5, `${breath}/${full_breath}`),
    parts,
    coins,
    text(fighter.conditions.length ? "state afflicted" : "state", 0, rows.state, state),
    ties.length > 0 && text("state", width - 24 * ties.length, rows.state, "↔", false),
    ties.map((one, index) => tag(one, at(width - 11 - 24 * index), rows.state - 5)),
  ];
}

// The end of a name is kept, since it tells "Guard 2" from "Guard 3".
function shortened(name, most) {
  const letters = [...name];
  if (letters.length <= most) return name;
  return `${letters.slice(0, most - 3).join("")}…${letters.slice(-2).join("")}`;
}

/** As many as there is room for. A count of the rest would read as dice, so dots stand for them. */
function fitted(facts, most) {
  for (let count = facts.length; count > 0; count -= 1) {
    const text = facts.slice(0, count).join(" · ") + (count < facts.length ? " …" : "");
    if (text.length <= most) return text;
  }
  return facts.length ? `${facts[0].slice(0, most - 1)}…` : "";
}

function states({ out, prone, held_by, modifier, conditions, weapon, in_hand, hidden, seen_as }) {
  if (out) return [t(`out.${out}`)];
  const dice =
    modifier && t("modifier.short", { dice: `${modifier > 0 ? "+" : "−"}${Math.abs(modifier)}` });
  return [
    hidden && t("mask.short"),
    seen_as && t("mask.quoted", { name: seen_as }),
    ...conditions.map(({ label }) => label),
    prone && t("prone"),
    held_by.length && t("held"),
    weapon && !in_hand && t("disarmed"),
    dice,
  ].filter(Boolean);
}

export function described(fighter, fighters) {
  const { name, health, full_health, breath, full_breath, tokens, contacts, holds, grip } = fighter;
  const names = contacts.map((row) => fighters[row].name).join(", ");
  const facts = [
    health !== null && `${t("health")} ${health}/${full_health}`,
    full_breath > 0 && `${t("breath")} ${breath}/${full_breath}`,
    t("tokens.count", { n: tokens }),
    ...fighter.parts.map((part) => t(`part.${part}`)),
    ...states(fighter),
    fighter.in_hand && named("weapon", fighter.in_hand),
    fighter.dropped && t("on_floor", { weapon: named("weapon", fighter.weapon) }),
    fighter.covered && t("part.covered"),
    contacts.length ? `${t("contact")}: ${names}` : t("apart"),
    holds !== null && `${t(`grip.${grip}`)}: ${fighters[holds].name}`,
  ];
  return `${name}: ${facts.filter(Boolean).join("; ")}.`;
}

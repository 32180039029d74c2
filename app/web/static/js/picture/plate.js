// A fighter's name, health, breath and tokens, and the same in words.

import { h, range, svg } from "../dom.js";
import { named, t } from "../language.js";
import { fitted, nameLines, widthOf } from "./lettering.js";
import { partMark } from "./marks.js";

const MOST_MARKS = 5;

const drop = (x, y, lost) =>
  svg("path.breath", { class: lost ? "lost" : "", d: `M${x} ${y - 8}q9 12 0 14q-9 -2 0 -14` });

const coin = (x, y, count) =>
  svg(
    "g.token",
    { transform: `translate(${x} ${y})` },
    svg("circle", { r: 7.5 }),
    count ? svg("text", { y: 4 }, String(count)) : svg("path", { d: "M-4 0h8" }),
  );

export const tokenMark = () =>
  svg("svg.plate", { viewBox: "-10 -10 20 20", "aria-hidden": true }, coin(0, 0));

const PENCIL = "M-5 5l.6 -3L2.6 -5L5 -2.6L-2 4.4zM1 -3.4L3.4 -1";

/** The items of the legend. `pickable` adds what the pencil on each plate is for. */
export function legend({ uses_breath, token_penalty }, pickable) {
  const health = svg("rect.health", { x: -10, y: -4, width: 20, height: 8, rx: 4 });
  const marks = {
    health,
    ...(uses_breath && { breath: drop(0, 0) }),
    ...(token_penalty > 0 && { "tokens.legend": coin(0, 0) }),
    ...(pickable && { "picture.pick": svg("path.pencil", { d: PENCIL, transform: "scale(1.4)" }) }),
  };
  const entry = ([name, mark]) =>
    h("li", svg("svg", { viewBox: "-10 -10 20 20", "aria-hidden": true }, mark), t(name));
  return Object.entries(marks).map(entry);
}

/** The short mark by which the plates of a group refer to each other. */
const tag = ({ text, colour }, x, y) =>
  svg(
    "g.tag-mark",
    { class: colour, transform: `translate(${x} ${y})` },
    svg("rect", { x: -11, y: -7.5, width: 22, height: 15, rx: 5 }),
    svg("text", { y: 4 }, text),
  );

// A tight plate has its tag and its score beside the bar, and a flat one its bar beside the name.
const NAME_SIZES = { roomy: 16, flat: 14, tight: 13 };
const [SMALL, ROW, TAG, FLAT_BAR] = [12, 18, 25, 48];

/**
 * A plate's `height` and `parts`. Its rows are filled from both ends, and what has no room in one
 * goes to the next, so that nothing covers anything. `touched` are the tags of its contacts.
 */
export function plate(fighter, { shape, width, mark, touched, pickable }) {
  const { name, side, health, full_health, vigour } = fighter;
  // The second side's plate is the mirror of the first's.
  const at = (x) => (side ? width - x : x);
  const text = (kind, x, y, words, outer = true) =>
    svg("text", { class: kind, x: at(x), y, "text-anchor": Boolean(side) === outer ? "end" : "start" }, words);
  const bar = (kind, from, length, y) =>
    svg("rect", { class: kind, x: side ? at(from + length) : from, y: y - 4, width: length, height: 8, rx: 4 });
  const [tight, flat] = [shape === "tight", shape === "flat"];
  const score = health === null ? "" : `${health}/${full_health}`;
  const scoreRoom = score ? widthOf(`${full_health}/${full_health}`, SMALL + 1, 600) + 5 : 0;
  const [indent, end] = [mark ? TAG : 0, width - (pickable ? 15 : 0)];

  const nameEnd = tight ? end : end - scoreRoom - (flat ? FLAT_BAR + 6 : 0);
  const nameStart = tight ? 0 : indent;
  const { size, lines } = nameLines(name, nameEnd - nameStart, NAME_SIZES[shape]);
  const spans = lines.map((line, index) => [
    svg("tspan", { x: at(nameStart), dy: index && size + 1 }, line.trimEnd()),
    // The space at a break stays in the text, and takes no room.
    line.endsWith(" ") && svg("tspan", { "font-size": 0 }, " "),
  ]);
  const title = text("name", nameStart, 11 + size * 0.36, spans);
  title.style.fontSize = `${size}px`;
  const named = (tight ? 17 : 20) + (lines.length - 1) * (size + 1);

  const barY = flat ? 11 : named + (tight ? 9 : 6);
  const barStart = flat ? nameEnd + 6 : tight ? indent : 0;
  const track = flat ? FLAT_BAR : width - barStart - (tight ? scoreRoom : 0);
  const top = flat ? named : barY + (tight ? 8 : 5);
  const below = lowerRows(fighter, touched, width, top, { at, text });
  const height = below.bottom + 2;
  const parts = [
    svg("rect.backing", { x: -5, y: 0, width: width + 10, height, rx: 8 }),
    mark && tag(mark, at(11), tight ? barY : 11),
    title,
    pickable && svg("path.pencil", { d: PENCIL, transform: `translate(${at(width - 5)} 11)` }),
    score && text("score", tight ? width : end, (tight ? barY : 11) + 4.5, score, false),
    bar("track", barStart, track, barY),
    bar(vigour > 1 / 3 ? "health" : "health low", barStart, track * vigour, barY),
    below.parts,
  ];
  return { height, parts };
}

/** Breath, parts in the scene and tokens; and the state and the ties, beside them or below. */
function lowerRows(fighter, touched, width, top, { at, text }) {
  const { breath, full_breath, tokens } = fighter;
  const y = top + ROW / 2;
  const others = 16 * fighter.parts.length;
  const counted = full_breath > MOST_MARKS || 12 * full_breath + others + 22 > width;
  const ofFull = others + 70 > width ? "" : `/${full_breath}`;
  const breathText = counted && full_breath > 0 ? `${breath}${ofFull}` : "";
  const drops = range(breathText ? 1 : full_breath).map((index) => drop(at(5 + 12 * index), y + 1, index >= breath));
  const breathEnd = 12 * drops.length + (breathText ? widthOf(breathText, SMALL + 1, 600) + 3 : 0);
  const used = breathEnd + others;
  const stacked = tokens > MOST_MARKS || used + 18 * tokens > width;
  const coins = range(stacked ? Math.min(tokens, 1) : tokens).map((index) =>
    coin(at(width - 8 - 18 * index), y, stacked && tokens),
  );
  const marks = [
    drops,
    breathText && text("score", 13, y + 4.5, breathText),
    fighter.parts.map((part, index) => partMark(part, at(breathEnd + 8 + 16 * index), y)),
    coins,
  ];

  const facts = states(fighter);
  const tiesRoom = (count) => count && 14 + 24 * count;
  const [from, to] = [used && used + 5, width - 18 * coins.length - (coins.length && 3)];
  const wanted = widthOf(facts.join(" · "), SMALL) + tiesRoom(touched.length);
  const apart = wanted > 0 && wanted > to - from && to - from < width;
  const [start, end, line] = apart ? [0, width, y + ROW - 1] : [from, to, y];
  const state = fitted(facts, end - start - tiesRoom(Math.min(touched.length, 1)), SMALL);
  const room = Math.max(Math.floor((end - start - widthOf(state, SMALL) - 14) / 24), 1);
  const listed = touched.length > room ? touched.slice(0, room - 1) : touched;
  const rest = touched.length - listed.length;
  const ties = [...listed, ...(rest ? [{ text: `+${rest}`, colour: "more" }] : [])];
  const parts = [
    marks,
    text(fighter.conditions.length ? "state afflicted" : "state", start, line + 4, state),
    ties.length > 0 && text("state", end - 24 * ties.length, line + 4, "↔", false),
    ties.map((one, index) => tag(one, at(end - 11 - 24 * index), line)),
  ];
  return { bottom: line + ROW / 2, parts };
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

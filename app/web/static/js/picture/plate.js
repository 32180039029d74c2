// A fighter's name, health, breath and tokens, and the same in words.

import { h, range, svg } from "../dom.js";
import { t } from "../language.js";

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

export function legend() {
  const health = svg("rect.health", { x: -10, y: -4, width: 20, height: 8, rx: 4 });
  const marks = { health, breath: drop(0, 0), "tokens.legend": coin(0, 0) };
  const entry = ([name, mark]) =>
    h("li", svg("svg.plate", { viewBox: "-10 -10 20 20", "aria-hidden": true }, mark), t(name));
  return h("ul.row.legend", Object.entries(marks).map(entry));
}

export function plate(fighter, width) {
  const { name, side, health, full_health, vigour, breath, full_breath, tokens } = fighter;
  // The second side's plate is the mirror of the first's.
  const at = (x) => (side ? width - x : x);
  const anchor = (outer) => (Boolean(side) === outer ? "end" : "start");
  const text = (kind, x, y, words, outer = true) =>
    svg("text", { class: kind, x: at(x), y, "text-anchor": anchor(outer) }, words);
  const roomy = width > 150;
  const letters = Math.floor((width - (roomy && health !== null ? 54 : 0)) / (roomy ? 9.5 : 8.5));

  const drops = range(full_breath > MOST_MARKS ? 1 : full_breath).map((index) =>
    drop(at(5 + 13 * index), 49, index >= breath),
  );
  const crowded = tokens > (roomy ? MOST_MARKS : 2);
  const coins = range(crowded ? 1 : tokens).map((index) =>
    coin(at(width - 9 - 20 * index), 49, crowded && tokens),
  );
  const bar = (kind, length) =>
    svg("rect", {
      class: kind,
      x: side ? width - length : 0,
      y: 25,
      width: length,
      height: 10,
      rx: 5,
    });
  const score = health !== null && `${health}/${full_health}`;
  const state = states(fighter)
    .slice(0, roomy ? 2 : 1)
    .join(" · ");
  const height = state || (score && !roomy) ? 84 : 67;
  return [
    svg("rect.backing", { x: -6, y: -4, width: width + 12, height, rx: 9 }),
    text(roomy ? "name" : "name small", 0, 17, shortened(name, letters)),
    score &&
      (roomy ? text("score", width, 17, score, false) : text("score", width, 72, score, false)),
    bar("track", width),
    bar(vigour > 1 / 3 ? "health" : "health low", width * vigour),
    drops,
    full_breath > MOST_MARKS && text("score", 15, 54, `${breath}/${full_breath}`),
    coins,
    text("state", 0, 72, state),
  ];
}

// The end of a name is kept, since it tells "Guard 2" from "Guard 3".
function shortened(name, most) {
  const letters = [...name];
  if (letters.length <= most) return name;
  return `${letters.slice(0, most - 3).join("")}…${letters.slice(-2).join("")}`;
}

function states({ out, prone, held_by, modifier }) {
  if (out) return [t(`out.${out}`)];
  const dice =
    modifier && t("modifier.short", { dice: `${modifier > 0 ? "+" : "−"}${Math.abs(modifier)}` });
  return [prone && t("prone"), held_by.length && t("held"), dice].filter(Boolean);
}

export function described(fighter, fighters) {
  const { name, health, full_health, breath, full_breath, tokens, contacts, holds, grip } = fighter;
  const names = contacts.map((row) => fighters[row].name).join(", ");
  const facts = [
    health !== null && `${t("health")} ${health}/${full_health}`,
    `${t("breath")} ${breath}/${full_breath}`,
    t("tokens.count", { n: tokens }),
    ...states(fighter),
    contacts.length ? `${t("contact")}: ${names}` : t("apart"),
    holds !== null && `${t(`grip.${grip}`)}: ${fighters[holds].name}`,
  ];
  return `${name}: ${facts.filter(Boolean).join("; ")}.`;
}

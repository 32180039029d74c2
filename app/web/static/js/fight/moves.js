// Moves as buttons: each with its pool and its chance, and the others with why they are not open.

import { fill, h } from "../dom.js";
import { percent, t } from "../language.js";
import { bar, keycap } from "../parts/controls.js";
import { poolTerms } from "../parts/dice.js";
import { recall, remember } from "../preferences.js";

/** The second click of a double click must not fall on whatever has taken the button's place. */
export const once = (act) => (event) => event.detail < 2 && act();

export function moveFace({ label, pool, chance }, target) {
  return [
    h(
      "span.what",
      h("strong", label, target && ` → ${target}`),
      pool ? poolTerms(pool) : h("span.pool", t("move.no_roll")),
    ),
    pool && h("span.chance", { title: t("move.chance") }, h("b", percent(chance)), bar(chance)),
  ];
}

/** `nameOf` gives the target's name where a move should show it. */
export function moveButtons(options, onchoose, { nameOf, hinted } = {}) {
  return options.map((option, at) => {
    const { action, target } = option;
    const key = at < 9 ? String(at + 1) : null;
    const onclick = once(() => onchoose({ action, target }));
    const marked = action === hinted?.action && target === hinted.target;
    const attributes = {
      type: "button",
      class: marked ? "hinted" : "",
      "data-key": key,
      "data-action": action,
      onclick,
    };
    return h("button.move", attributes, key && keycap(key), moveFace(option, nameOf?.(target)));
  });
}

/** Against several enemies, the moves are shown for one target at a time. */
export function movePicker({ options, moment, proposal }, hinted, onchoose) {
  const { fighters, mover } = moment;
  const targets = [...new Set(options.map((one) => one.target))].filter((row) => row !== null);
  const me = fighters[mover];
  const likely = [
    hinted?.target,
    proposal?.target,
    me.holds,
    ...me.held_by,
    ...me.contacts,
    ...targets,
  ];
  const element = h(".stack.moves");

  function show(chosen) {
    const shown = options.filter(({ target }) => target === null || target === chosen);
    const closed = shown.filter((option) => option.unavailable);
    const next = targets[(targets.indexOf(chosen) + 1) % targets.length];
    const tab = (row) =>
      h(
        "button.target",
        {
          type: "button",
          class: `side${fighters[row].side}`,
          "aria-pressed": row === chosen,
          "data-key": row === next && "t",
          "data-keep": `target ${row}`,
          onclick: () => show(row),
        },
        fighters[row].name,
      );
    const ontoggle = (event) => remember("unavailable", event.target.open);
    fill(
      element,
      targets.length > 1 &&
        h(".row.targets", h("small", t("move.target")), targets.map(tab), keycap("t")),
      moveButtons(
        shown.filter((option) => !option.unavailable),
        onchoose,
        { hinted },
      ),
      closed.length > 0 &&
        h(
          "details",
          { open: recall("unavailable", false), ontoggle },
          h("summary.soft", t("move.unavailable", { n: closed.length })),
          h(
            "ul.closed",
            closed.map(({ label, unavailable }) => h("li", h("b", label), h("span", unavailable))),
          ),
        ),
    );
  }

  show(likely.find((row) => targets.includes(row)));
  return element;
}

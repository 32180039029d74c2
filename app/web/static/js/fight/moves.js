// Moves as buttons: each with its pool and its chance, and the others with why they are not open.

import { fill, h, range } from "../dom.js";
import { percent, t } from "../language.js";
import { bar, button, keycap, number } from "../parts/controls.js";
import { poolTerms } from "../parts/dice.js";
import { recall, remember } from "../preferences.js";

// Greater counts are rare, and the move alone leads to all of them.
const MOST_COUNTS = 7;
// Where dice double or explode, this many counts beyond the pool get a button, and the rest a field.
const BEYOND_THE_POOL = 2;
// The digits, and then the letters that nothing else in a fight uses.
const MOVE_KEYS = "1234567890qweuiodgjkxvm";

/** A button for each number of successes that a pool can show. With `keyed`, the digits press them. */
export function successCounts({ dice, most }, onchoose, { keyed = true, of } = {}) {
  const count = (n) =>
    h(
      "button.button",
      {
        type: "button",
        "data-key": keyed && n < 10 && String(n),
        "data-successes": String(n),
        "aria-label": [of, t("successes", { n })].filter(Boolean).join(": "),
        onclick: () => onchoose(n),
      },
      n,
    );
  const last = Math.min(most, dice + BEYOND_THE_POOL, of ? MOST_COUNTS : most);
  const more = !of && last < most && moreSuccesses(most, onchoose);
  return h(".row.counts", range(last + 1).map(count), more);
}

function moreSuccesses(most, onchoose) {
  const label = t("fight.more");
  const input = number(null, [0, most], () => {}, { "aria-label": label, placeholder: "…" });
  const onsubmit = (event) => {
    event.preventDefault();
    return onchoose(input.valueAsNumber);
  };
  return h("form", { onsubmit }, input, button(t("fight.enter"), { type: "submit" }));
}

export function moveFace({ label, pool, chance, notes }, target) {
  return [
    h(
      "span.what",
      h("strong", label, target && ` → ${target}`),
      pool ? poolTerms(pool) : h("span.pool", t("move.no_roll")),
      notes.length > 0 && h("span.notes", notes.join(" · ")),
    ),
    pool &&
      chance !== undefined &&
      h("span.chance", { title: t("move.chance") }, h("b", percent(chance)), bar(chance)),
  ];
}

/**
 * `nameOf` gives the target's name where a move should show it. With `typed`, one click on a number
 * under a move gives both the move and its successes on real dice.
 */
export function moveButtons(options, onchoose, { nameOf, hinted, typed, keyed = true } = {}) {
  return options.map((option, at) => {
    const { action, target, pool, label } = option;
    const key = (keyed && MOVE_KEYS[at]) || null;
    const onclick = () => onchoose({ action, target });
    const marked = action === hinted?.action && target === hinted.target;
    const attributes = {
      type: "button",
      class: marked ? "hinted" : "",
      "data-key": key,
      "data-action": action,
      onclick,
    };
    const move = h(
      "button.move",
      attributes,
      key && keycap(key),
      moveFace(option, nameOf?.(target)),
    );
    if (!typed || !(pool?.dice > 0)) return move;
    const enter = (successes) => onchoose({ action, target, successes });
    const counts = successCounts(pool, enter, { keyed: false, of: label });
    return h(".entry", move, counts);
  });
}

const rolls = ({ pool, unavailable }) => !unavailable && pool?.dice > 0;

/** A move with no roll has no odds to compare, so one click makes it against any other enemy. */
function elsewhere(options, chosen, fighters, onchoose) {
  const others = options.filter(
    ({ target, pool, unavailable }) => !pool && !unavailable && ![null, chosen].includes(target),
  );
  const aim = ({ action, target, label }) =>
    h(
      "button.target",
      {
        type: "button",
        class: `side${fighters[target].side}`,
        "aria-label": `${label} → ${fighters[target].name}`,
        "data-aim": `${action} ${target}`,
        onclick: () => onchoose({ action, target }),
      },
      fighters[target].name,
    );
  const row = (label) =>
    h(".row.aims", h("b", `${label} →`), others.filter((one) => one.label === label).map(aim));
  return [...new Set(others.map((one) => one.label))].map(row);
}

/** Against several enemies, the moves are shown for one target at a time. */
export function movePicker({ options, moment, proposal, asks_for_dice, ambush }, hinted, onchoose) {
  const { fighters, mover } = moment;
  const targets = [...new Set(options.map((one) => one.target))].filter((row) => row !== null);
  // The digits go to the proposal's successes, if it has any to enter. No key springs an ambush.
  const keyed = !(asks_for_dice && proposal?.pool?.dice > 0) && typeof ambush !== "number";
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
    const endsTurn = ({ action }) => Number(moment.used_quick && action === "wait");
    shown.sort((one, other) => endsTurn(one) - endsTurn(other));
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
      asks_for_dice && keyed && shown.some(rolls) && h("small", t("move.typed")),
      moveButtons(
        shown.filter((option) => !option.unavailable),
        onchoose,
        { hinted, keyed, typed: asks_for_dice },
      ),
      elsewhere(options, chosen, fighters, onchoose),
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

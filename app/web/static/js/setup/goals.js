// What a fight is about: the ways for it to end, and who stands behind whom.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button, field, number, select } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { limits } from "../parts/library.js";
import { listPicker } from "../rules/effects.js";

const [RUNS, ROUNDS] = [3, 5];

// A larger cast needs the room, and its goals are explained on request.
const SMALL_CAST = 8;

export function goalFields(setup) {
  function draw() {
    const lines = [capture, protect, escape, holdOut, cover].map((line) => line(setup)).filter(Boolean);
    const means = ({ key }) => t(`goal.${key}.means`);
    const explain = () =>
      dialog(t("goal"), [h("p.soft", t("goal.lead")), lines.map((one) => h("p", h("b", t(`goal.${one.key}`)), ". ", means(one)))]);
    const inUse = setup.draft.members.length <= SMALL_CAST ? lines.filter(({ inUse }) => inUse) : [];
    return [
      h(".goals", lines.map((one) => h(".goal", { title: means(one) }, one.controls))),
      button(t("goal.explain"), { icon: "bulb", bare: true, "data-keep": "explain", onclick: explain }),
      inUse.map((one) => h("small.note", means(one))),
    ];
  }
  return setup.drawn(h(".flow"), draw);
}

const line = (key, inUse, ...controls) => ({ key, inUse, controls });

const count = (key, value, range, onchange) =>
  number(value, range, onchange, { "aria-label": t(key), title: t(key), "data-keep": key });

function choice(key, choices, value, onchange) {
  const control = select([[null, t("goal.nobody")], ...choices], value, onchange, {
    "data-keep": key,
  });
  return field(t(`goal.${key}`), control);
}

const cast = (draft, except = []) =>
  draft.rows.filter(({ id }) => !except.includes(id)).map(({ id }) => [id, draft.nameOf(id)]);

function capture({ draft, change }) {
  const { goal } = draft.stakes;
  const set = (id) => change(() => (goal.capture = id));
  return line("capture", goal.capture, choice("capture", cast(draft, goal.protect), goal.capture, set));
}

function protect({ draft, change }) {
  const { goal } = draft.stakes;
  const picker = listPicker(
    goal.protect,
    {
      label: t("goal.protect.add"),
      most: draft.members.length,
      offers: () => cast(draft, [...goal.protect, goal.capture]),
      show: (id) => [draft.nameOf(id)],
    },
    () => change(),
  );
  return line("protect", goal.protect.length > 0, h(".field", h("span", t("goal.protect")), picker));
}

function escape({ draft, change, adjust }) {
  const { goal } = draft.stakes;
  const set = (who) => change(() => (goal.escape = who && { turns: RUNS, ...goal.escape, who }));
  const turns = (n) => adjust(() => (goal.escape.turns = n));
  const range = limits.ranges["scene.goal.escape.turns"];
  return line(
    "escape",
    goal.escape,
    choice("escape", cast(draft), goal.escape?.who ?? null, set),
    goal.escape && count("goal.escape.turns", goal.escape.turns, range, turns),
  );
}

function holdOut({ draft, change, adjust }) {
  const { goal } = draft.stakes;
  const last = draft.rules.round_limit;
  const set = (side) =>
    change(() => (goal.hold_out = side && { rounds: Math.min(ROUNDS, last), ...goal.hold_out, side }));
  const rounds = (n) => adjust(() => (goal.hold_out.rounds = n));
  const sides = [0, 1].map((side) => [side + 1, draft.sideName(side)]);
  return line(
    "hold_out",
    goal.hold_out,
    choice("hold_out", sides, goal.hold_out?.side ?? null, set),
    goal.hold_out && count("goal.hold_out.rounds", goal.hold_out.rounds, [1, last], rounds),
  );
}

function cover({ draft, change }) {
  const { stakes } = draft;
  const pairs = Object.entries(stakes.behind).flatMap(([who, all]) => all.map((by) => [who, by]));
  const text = ([who, by]) => t("goal.cover.pair", { who: draft.nameOf(who), by: draft.nameOf(by) });
  // One who gives cover cannot itself be behind anyone.
  const isOpen = ([who, by]) =>
    who !== by && !pairs.some(([one, other]) => one === by || other === who || (one === who && other === by));
  const offers = () =>
    draft.rows
      .flatMap((who) => draft.team(who.side).map((by) => [who.id, by.id]))
      .filter(isOpen)
      .map((pair) => [pair, text(pair)]);
  const keep = () =>
    change(() => {
      stakes.behind = {};
      for (const [who, by] of pairs) (stakes.behind[who] ??= []).push(by);
    });
  const show = (pair) => [text(pair)];
  const picker = listPicker(pairs, { label: t("goal.cover.add"), most: Infinity, offers, show }, keep);
  const titled = h(".field", h("span", t("goal.cover")), picker);
  return draft.members.length > 2 && line("cover", pairs.length > 0, titled);
}

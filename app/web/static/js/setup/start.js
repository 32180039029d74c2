// How a fight begins: each fighter's nerve and state, and who is in contact or in a grip.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button, field, number, select, toggle } from "../parts/controls.js";
import { entryLabel, ruleLabel } from "../rules/labels.js";
import { dropUnshown, sameSet, unshown } from "./opening.js";

const SHARES = [25, 50, 75];
const HOLDS = ["contact", "body", "throat"];

const withOrWithout = (items, item, on) => [...items.filter((one) => one !== item), ...(on ? [item] : [])];

const nerve = (share, form = "share") =>
  t(share === null ? "nerve.steady" : `nerve.${{ 0: "led", 100: "none" }[share] ?? form}`, { share });

/** A member's starting `state`, and what it comes to with the sheet. */
function reading(draft, member) {
  const state = (draft.opening.fighters[member.id] ??= {});
  const fulls = member.fulls ?? {};
  return {
    state,
    fulls,
    conditions: () => state.conditions ?? member.sheet.conditions ?? [],
    health: () => Math.min(state.health ?? member.sheet.health, member.sheet.health),
    left: (name) => Math.min(state.counters?.[name] ?? fulls[name], fulls[name]),
    counterLabel: (name) => entryLabel(draft.rules, "counters", name),
  };
}

/** A few words for each thing that `stateFields` has set. */
export function stateFacts(draft, member) {
  const [{ id, sheet }, { stakes, rules }] = [member, draft];
  const { state, fulls, conditions, health, left, counterLabel } = reading(draft, member);
  return [
    stakes.leaders.includes(id) && t("nerve.leader"),
    id in stakes.morale && nerve(stakes.morale[id], "brief"),
    health() < sheet.health && t("start.wounded", { health: health(), full: sheet.health }),
    state.prone && t("start.prone"),
    ...conditions().map((name) => ruleLabel(rules, name)),
    ...Object.entries(fulls)
      .filter(([name, full]) => left(name) < full)
      .map(([name, full]) => t("start.counter", { name: counterLabel(name), left: left(name), full })),
  ].filter(Boolean);
}

/** A member's nerve and starting state. */
export function stateFields({ draft, adjust }, member, onchange) {
  const [{ id, sheet }, { stakes, rules }] = [member, draft];
  const { state, fulls, conditions, health, left, counterLabel } = reading(draft, member);
  const set = (edit) => (value) => {
    adjust(() => edit(value));
    onchange();
  };

  const share = stakes.morale[id] ?? null;
  const shares = [...new Set([null, 0, ...SHARES, share])].sort((a, b) => (a ?? -1) - (b ?? -1));
  const setNerve = set((to) => (to === null ? delete stakes.morale[id] : (stakes.morale[id] = to)));
  const setHealth = set((to) => (state.health = to < sheet.health ? to : undefined));
  const setLeader = set((on) => (stakes.leaders = withOrWithout(stakes.leaders, id, on)));
  const counter = ([name, full]) => {
    const setLeft = set((to) => {
      state.counters = { ...state.counters, [name]: to };
      if (to === full) delete state.counters[name];
    });
    const least = Math.min(Number(rules.counters[name]?.knocks_out ?? 0), left(name));
    return field(counterLabel(name), number(left(name), [least, full], setLeft));
  };
  const condition = (name) =>
    toggle(
      ruleLabel(rules, name),
      conditions().includes(name),
      set((on) => {
        const chosen = withOrWithout(conditions(), name, on);
        state.conditions = sameSet(chosen, sheet.conditions ?? []) ? undefined : chosen;
      }),
    );
  return [
    field(t("nerve"), select(shares.map((one) => [one, nerve(one)]), share, setNerve)),
    field(t("start.health"), number(health(), [Math.min(1, health()), sheet.health], setHealth)),
    Object.entries(fulls).map(counter),
    toggle(t("nerve.leader"), stakes.leaders.includes(id), setLeader),
    toggle(t("start.prone"), Boolean(state.prone), set((on) => (state.prone = on))),
    [...new Set([...Object.keys(rules.conditions), ...conditions()])].map(condition),
    h("small", t("nerve.means")),
  ];
}

export function startFields(setup) {
  const { draft, change, drawn } = setup;
  function add() {
    const { ties } = draft.opening;
    const tied = (...ids) => ties.some(({ who, other }) => ids.includes(who) && ids.includes(other));
    const pairs = draft.team(0).flatMap((one) => draft.team(1).map((foe) => [one.id, foe.id]));
    const [who, other] = pairs.find((pair) => !tied(...pair)) ?? pairs[0].toReversed();
    ties.push({ who, how: "contact", other });
  }
  function lines() {
    const rest = unshown(draft.opening, (id) => draft.nameOf(id));
    const drop = () => change(() => dropUnshown(draft.opening), t("start.dropped"));
    return [
      draft.opening.ties.map((tie, at) => tieFields(setup, tie, at)),
      rest.length > 0 &&
        h(".banner", h("span", t("start.rest", { words: rest.join(", ") })), button(t("remove"), { onclick: drop })),
      button(t("start.add"), { icon: "add", "data-keep": "tie", onclick: () => change(add) }),
      !draft.opening.ties.length && h("small", t("start.apart")),
    ];
  }
  return drawn(h(".flow"), lines);
}

function tieFields({ draft, change }, tie, at) {
  const foesOf = (id) => draft.team(1 - draft.members.find((member) => member.id === id).side);
  const names = (members) => members.map(({ id }) => [id, draft.nameOf(id)]);
  const choice = (key, choices) => {
    const set = (value) =>
      change(() => {
        const before = tie.who;
        tie[key] = value;
        if (!foesOf(tie.who).some(({ id }) => id === tie.other)) tie.other = before;
      });
    return select(choices, tie[key], set, { "aria-label": t(`start.${key}`), "data-keep": key + at });
  };
  const drop = () => change(() => draft.opening.ties.splice(at, 1));
  return h(
    ".tie",
    choice("who", names(draft.rows)),
    choice("how", HOLDS.map((how) => [how, t(`start.how.${how}`)])),
    choice("other", names(foesOf(tie.who))),
    button(t("remove"), { icon: "close", bare: true, "data-keep": "tie.drop", onclick: drop }),
  );
}

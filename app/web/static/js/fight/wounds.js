// Wounds from an earlier fight, carried into this one by a ruling.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { moment as when, t } from "../language.js";
import { button, field, number, select, toggle } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { versus } from "../screens/fights.js";

/** For the end of a fight. The address holds all that the setup needs, in any tab. */
export const carryOn = (id) => button(t("wounds.next"), { href: `#/table/${id}` });

/** What it lost as `old` comes off its full health, but never leaves it more than it has `now`. */
export const carriedHealth = (old, full, now) =>
  Math.min(now, Math.max(old.health && full - (old.full_health - old.health), 1));

/** The counters that never refill, of which it had lost some by the end of a fight. */
export const spentCounters = (old) =>
  (old.counters ?? []).filter(({ refill, left, full }) => refill === "never" && left < full);

export const isWorn = (old) => old.health < old.full_health || spentCounters(old).length > 0;

/** As for health. One that knocks out comes with at least 1. */
const carriedCounter = (old, { full, knocks_out }) =>
  Math.max(full - (old.full - old.left), Number(knocks_out));

export async function carryWounds(session) {
  const { fights } = await get("/fights", { limit: 20 });
  const earlier = fights.filter(
    ({ id, summary }) => id !== session.fight.id && summary?.mode === "table",
  );
  if (!earlier.length) return dialog(t("wounds"), h("p", t("wounds.no_fight")));
  const list = h(".stack");
  let wounds = [];

  async function choose(id) {
    chosen = id;
    wounds = [];
    fill(list);
    const old = await get(`/fights/${id}`);
    if (chosen !== id) return;
    wounds = matched(session.fight.moment.fighters, old.moment.fighters);
    fill(list, wounds.length ? wounds.map(entry) : h("p.soft", t("wounds.none")));
  }

  async function submit() {
    // A player's move may have hurt one of them since the dialog opened.
    const { fighters } = session.fight.moment;
    const changes = wounds.filter(({ carried }) => carried).flatMap(({ row, health, old }) => [
      ...(health < fighters[row].health ? [{ kind: "adjust", row, health }] : []),
      ...spentCounters(old).flatMap((spent) => {
        const now = fighters[row].counters.find(({ name, refill }) => name === spent.name && refill === "never");
        const left = now && carriedCounter(spent, now);
        return now && left < now.left ? [{ kind: "counter", row, counter: now.name, left }] : [];
      }),
    ]);
    if (changes.length) await session.interrupt("ruling", { changes, note: t("wounds.note") });
  }

  let chosen = earlier[0].id;
  const choices = earlier.map(({ id, saved, summary }) => [
    id,
    `${when(saved)} · ${versus(summary.sides)}`,
  ]);
  await choose(chosen);
  const content = [field(t("wounds.from"), select(choices, chosen, choose)), list];
  dialog(t("wounds"), content, { submit, label: t("apply") });
}

// A foe of the same name is more often another guard than the same one, so it waits to be ticked.
function matched(fighters, earlier) {
  return fighters.flatMap(({ name, side, health: most, full_health: full, out }, row) => {
    const old = earlier.find((one) => one.name === name);
    if (!old || !isWorn(old) || out) return [];
    const health = carriedHealth(old, full, most);
    return [{ row, name, most, old, health, carried: side === 0 && old.side === 0 }];
  });
}

const entry = (wound) =>
  woundEntry(wound, (on) => (wound.carried = on), (health) => (wound.health = health));

export function woundEntry({ name, most, old, health, carried }, oncarry, onhealth) {
  const had = t("wounds.had", { name, health: old.health, full: old.full_health });
  const label = [had, ...spentCounters(old).map((counter) => t("wounds.counter", counter))].join("; ");
  const attributes = { "aria-label": `${t("health")}: ${name}` };
  return h(
    ".row.spread.wound",
    toggle(label, carried, oncarry),
    number(health, [1, most], onhealth, attributes),
  );
}

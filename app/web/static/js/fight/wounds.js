// Wounds from an earlier fight, carried into this one by a ruling.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { moment as when, t } from "../language.js";
import { button, field, number, select, toggle } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { recall, remember } from "../preferences.js";
import { versus } from "../screens/fights.js";

/** For the end of a fight: the next one that begins at the table will offer its wounds. */
export const carryOn = (id) =>
  button(t("wounds.next"), { href: "#/table", onclick: () => remember("wounds", id) });

export function offerWounds(session) {
  const from = recall("wounds", null);
  if (!from || !session.atTable || session.fight.log.length || from === session.fight.id) return;
  remember("wounds", null);
  return carryWounds(session, from);
}

export async function carryWounds(session, from) {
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
    const carried = wounds.filter((wound) => wound.carried);
    const changes = carried.map(({ row, health }) => ({ kind: "adjust", row, health }));
    if (changes.length) await session.interrupt("ruling", { changes, note: t("wounds.note") });
  }

  let chosen = (earlier.find(({ id }) => id === from) ?? earlier[0]).id;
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
  return fighters.flatMap(({ name, side, full_health: full, out }, row) => {
    const old = earlier.find((one) => one.name === name);
    const lost = old ? old.full_health - old.health : 0;
    if (!lost || out) return [];
    const health = Math.max(full - lost, 1);
    return [{ row, name, full, old, health, carried: side === 0 && old.side === 0 }];
  });
}

function entry(wound) {
  const { name, full, old } = wound;
  const label = t("wounds.had", { name, health: old.health, full: old.full_health });
  const attributes = { "aria-label": `${t("health")}: ${name}` };
  return h(
    ".row.spread.wound",
    toggle(label, wound.carried, (on) => (wound.carried = on)),
    number(wound.health, [1, full], (health) => (wound.health = health), attributes),
  );
}

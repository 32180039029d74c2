// A fighter's distance from each enemy, and its grip, in a ruling.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { field, select } from "../parts/controls.js";

const GRIPS = ["body", "throat"];

export function tieFields(fighters, row) {
  const me = fighters[row];
  const enemies = [...fighters.keys()].filter(
    (other) => fighters[other].side !== me.side && !fighters[other].out,
  );
  const was = (other) =>
    me.holds === other ? me.grip : me.contacts.includes(other) ? "contact" : "apart";
  const ties = new Map(enemies.map((other) => [other, was(other)]));
  const choices = [
    ["apart", t("apart")],
    ["contact", t("contact")],
    ...GRIPS.map((part) => [part, t(`holds.${part}`)]),
  ];
  const notice = h("p.soft", { role: "status" });
  const held = () => enemies.find((other) => GRIPS.includes(ties.get(other)));

  function choose(other, value) {
    const old = held();
    ties.set(other, value);
    fill(notice);
    if (old === undefined || old === other || !GRIPS.includes(value)) return;
    ties.set(old, "contact");
    selects.get(old).selectedIndex = choices.findIndex(([tie]) => tie === "contact");
    fill(notice, t("ruling.one_grip", { name: fighters[old].name }));
  }
  const selects = new Map(
    enemies.map((other) => [other, select(choices, was(other), (tie) => choose(other, tie))]),
  );

  function changes() {
    const moved = enemies.filter((other) => ties.get(other) !== was(other));
    const target = held();
    const distance = (other) => ({
      kind: "contact",
      row,
      other,
      contact: ties.get(other) !== "apart",
    });
    const regrips = moved.includes(target) || moved.includes(me.holds);
    return [
      ...moved.map(distance),
      regrips && { kind: "grip", row, target, part: ties.get(target) },
    ];
  }

  const fields = enemies.map((other) => field(fighters[other].name, selects.get(other)));
  const element = !me.out &&
    fields.length > 0 && [h("h3", t("ruling.ties")), h(".fields", fields), notice];
  return { element, changes };
}

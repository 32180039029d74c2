// A fighter's conditions, the weapon in its hand and its nerve, in a ruling.

import { h } from "../dom.js";
import { named, t } from "../language.js";
import { field, number, select, toggle } from "../parts/controls.js";

export function belongingFields({ moment: { fighters }, labels, weapon_owners }, row) {
  const me = fighters[row];
  const had = me.conditions.map(({ name }) => name);
  const has = new Set(had);
  let [owner, percent] = [weapon_owners[row], me.morale];

  const weapons = [...fighters.entries()]
    .filter(([, { weapon }]) => weapon)
    .map(([first, { name, weapon }]) => {
      const holder = weapon_owners.indexOf(first);
      const where = holder < 0 ? "floor" : holder === row ? "own" : "other";
      const values = { weapon: named("weapon", weapon), name, holder: fighters[holder]?.name };
      return [first, t(`ruling.weapon.${where}`, values)];
    });
  const hand = select([[null, t("unarmed")], ...weapons], owner, (chosen) => (owner = chosen));
  const onchange = ({ target }) => (percent = target.value === "" ? null : target.valueAsNumber);
  const nerve = number(percent, [0, 100], null, {
    required: false,
    placeholder: t("ruling.never"),
    onchange,
  });
  const boxes = Object.entries(labels).map(([name, label]) =>
    toggle(label, has.has(name), (on) => (on ? has.add(name) : has.delete(name))),
  );

  const element = !me.out && [
    h(
      ".fields",
      weapons.length > 0 && h(".wide", field(t("ruling.in_hand"), hand)),
      h(".wide", field(t("ruling.morale"), nerve)),
    ),
    boxes.length > 0 && [h("h3", t("ruling.conditions")), h(".row", boxes)],
  ];
  const differs = () => has.size !== had.length || had.some((name) => !has.has(name));
  const changes = () => [
    differs() && { kind: "conditions", row, conditions: [...has] },
    owner !== weapon_owners[row] && { kind: "weapon", row, owner },
    percent !== me.morale && { kind: "morale", row, percent },
  ];
  return { element, changes };
}

// A fighter's distance from each enemy, and the grips between them, in a ruling.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { field, select } from "../parts/controls.js";

const GRIPS = [null, "body", "throat"];
// `mine` is this fighter's grip on the enemy, and `theirs` the enemy's on it.
const TIES = [
  { contact: false, mine: null, theirs: null },
  ...GRIPS.flatMap((theirs) => GRIPS.map((mine) => ({ contact: true, mine, theirs }))),
].sort((one, other) => Boolean(one.mine && one.theirs) - Boolean(other.mine && other.theirs));

const tieOf = (contact, mine, theirs) =>
  TIES.find((tie) => tie.contact === contact && tie.mine === mine && tie.theirs === theirs);

const label = ({ contact, mine, theirs }) =>
  [mine && t(`holds.${mine}`), theirs && t(`held.${theirs}`)].filter(Boolean).join(" · ") ||
  t(contact ? "contact" : "apart");

export function tieFields(fighters, row) {
  const me = fighters[row];
  const enemies = [...fighters.keys()].filter(
    (other) => fighters[other].side !== me.side && !fighters[other].out,
  );
  const gripOf = (holder, held) => (fighters[holder].holds === held ? fighters[holder].grip : null);
  const was = (other) => tieOf(me.contacts.includes(other), gripOf(row, other), gripOf(other, row));
  const ties = new Map(enemies.map((other) => [other, was(other)]));
  const choices = TIES.map((tie) => [tie, label(tie)]);
  const notice = h("p.soft", { role: "status" });
  const held = () => enemies.find((other) => ties.get(other).mine);

  function choose(other, tie) {
    const old = held();
    ties.set(other, tie);
    fill(notice);
    if (old === undefined || old === other || !tie.mine) return;
    ties.set(old, tieOf(true, null, ties.get(old).theirs));
    selects.get(old).selectedIndex = TIES.indexOf(ties.get(old));
    fill(notice, t("ruling.one_grip", { name: fighters[old].name }));
  }
  const selects = new Map(
    enemies.map((other) => [other, select(choices, was(other), (tie) => choose(other, tie))]),
  );

  function changes() {
    const changed = (key) => enemies.filter((other) => ties.get(other)[key] !== was(other)[key]);
    const grip = (holder, target, part) => ({ kind: "grip", row: holder, ...(part && { target, part }) });
    const theirs = (other) => grip(other, row, ties.get(other).theirs);
    // A throat has room for one grip, so whoever leaves it goes first.
    const onThroat = (other) => Number(ties.get(other).theirs === "throat");
    return [
      ...changed("contact").map((other) => ({ kind: "contact", row, other, contact: ties.get(other).contact })),
      changed("mine").length > 0 && grip(row, held(), ties.get(held())?.mine),
      ...changed("theirs")
        .sort((one, other) => onThroat(one) - onThroat(other))
        .map(theirs),
    ];
  }

  const nearest = enemies.toSorted((one, other) => TIES.indexOf(was(other)) - TIES.indexOf(was(one)));
  const fields = nearest.map((other) => field(fighters[other].name, selects.get(other)));
  const element = !me.out &&
    fields.length > 0 && [h("h3", t("ruling.ties")), h(".fields.ties", fields), notice];
  return { element, changes };
}

// The party and the wounds that a setup takes over from a fight that has ended.

import { get } from "../api.js";
import { h } from "../dom.js";
import { carriedHealth, isWorn, spentCounters, woundEntry } from "../fight/wounds.js";
import { named, t } from "../language.js";
import { button } from "../parts/controls.js";
import { editedKeys, fighterOf, idOf, lacking } from "../parts/library.js";

/** @typedef {any} Draft */
/** @typedef {{ draft: Draft, change: Function, adjust: Function }} Setup */
/**
 * @typedef {object} Fighter
 * @property {string} name
 * @property {number} side
 * @property {number} health
 * @property {number} full_health
 * @property {{ name: string, left: number, full: number }[]} counters
 */
/**
 * @typedef {object} Wound
 * @property {string} who
 * @property {Fighter} old As it ended that fight.
 * @property {boolean} carried
 * @property {number} [typed] The health that the GM has given it in place of the usual.
 */

const TABLES = ["weapons", "clothing", "skills", "techniques", "conditions"];

/**
 * A name as it is in any language: a shipped fighter's is translated.
 * @param {Draft} draft
 * @param {string} name
 */
function identity(draft, name) {
  const [, stem, number = ""] = name.match(/^(.*?)( \d+)?$/) ?? [];
  /** @type {{ name: string }[]} */
  const shipped = draft.library.shipped;
  return (shipped.find((sheet) => named("fighter", sheet.name) === stem)?.name ?? stem) + number;
}

/**
 * Make that fight's party this scene's, and remember everyone's wounds.
 * @param {Setup} setup
 * @param {string} id
 */
export async function followOn({ draft, change }, id) {
  const fight = await get(`/fights/${id}`);
  /** @type {Fighter[]} */
  const fighters = fight.moment.fighters;
  change(() => {
    bringParty(draft, fight, fighters);
    // A foe of the same name is more often another guard than the same one, so it is not ticked.
    draft.wounds = fighters.filter(isWorn).map(({ name, side, health, full_health, counters }) => ({
      who: identity(draft, name),
      old: { name, side, health, full_health, counters },
      carried: side === 0,
    }));
  }, t("wounds.brought"));
}

/**
 * One who is in the scene already keeps its turn and its part in the goals. The user's own fighters
 * come as the library has them now.
 * @param {Draft} draft
 * @param {any} fight
 * @param {Fighter[]} fighters
 */
function bringParty(draft, fight, fighters) {
  const leaving = new Map();
  for (const member of draft.team(0)) leaving.set(identity(draft, draft.nameOf(member.id)), member);
  for (const [row, { name, side }] of fighters.entries()) {
    if (side !== 0) continue;
    const who = identity(draft, name);
    const fought = fighterOf(idOf("fighters", name)) ?? { ...fight.sheets[row], name };
    let member = leaving.get(who);
    leaving.delete(who);
    if (!member || (!member.link && editedKeys(draft.sheet(member), fought).length)) {
      const shipped = named("fighter", who) === name && who !== name;
      const sheet = shipped ? { ...fought, name: who } : fought;
      if (member) draft.swap(member, sheet, shipped);
      else {
        member = draft.member(0, sheet, shipped);
        draft.add(member);
      }
    }
    member.seat = { ...fight.seats[row], hidden: false };
    if (lacking(fought, draft.rules).length) {
      const both = TABLES.map((key) => [key, { ...fight.rules[key], ...draft.rules[key] }]);
      draft.followedRules = { ...draft.rules, ...Object.fromEntries(both) };
    }
  }
  for (const member of leaving.values()) draft.remove(member);
}

/**
 * The wounds that fit a member of the scene, each with the health that it would start with.
 * @param {Draft} draft
 */
function matches(draft) {
  /** @type {Wound[]} */
  const wounds = draft.wounds;
  /** @type {{ id: string, side: number, sheet: { health: number } }[]} */
  const members = draft.rows;
  return members.flatMap(({ id, side, sheet }) => {
    const name = draft.nameOf(id);
    const wound = wounds.find(({ who, old }) => who === identity(draft, name) && old.side === side);
    const most = Math.min(draft.opening.fighters[id]?.health ?? sheet.health, sheet.health);
    if (!wound || !most) return [];
    const health = Math.min(wound.typed ?? carriedHealth(wound.old, sheet.health, most), most);
    return [{ id, name, wound, most, health }];
  });
}

/**
 * The scene's opening, with the wounds that are carried into its next fight.
 * @param {Draft} draft
 */
export function woundedOpening(draft) {
  const fighters = { ...draft.opening.fighters };
  const rest = [...draft.opening.rest];
  for (const { id, wound, health } of matches(draft)) {
    if (!wound.carried) continue;
    fighters[id] = { ...fighters[id], health };
    for (const { name, left, full } of spentCounters(wound.old)) {
      const lasts = draft.rules.counters[name]?.refill === "never";
      if (lasts) rest.push([{ id }, `.${name}-${full - left}`]);
    }
  }
  return { ...draft.opening, fighters, rest };
}

/** @param {Setup} setup */
export function woundsBanner({ draft, change, adjust }) {
  const entries = matches(draft).map(({ name, wound, most, health }) =>
    woundEntry(
      { name, most, health, old: wound.old, carried: wound.carried },
      (/** @type {boolean} */ carried) => adjust(() => Object.assign(wound, { carried })),
      (/** @type {number} */ typed) => adjust(() => Object.assign(wound, { typed })),
    ),
  );
  const onclick = () => change(() => Object.assign(draft, { wounds: [] }), t("wounds.dropped"));
  return (
    entries.length > 0 &&
    h(
      "section.card.carried-wounds",
      h(".row.spread", h("h2", t("wounds")), button(t("wounds.drop"), { onclick })),
      h(".wounds", entries),
      h("small", t("wounds.once")),
    )
  );
}

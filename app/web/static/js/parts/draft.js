// A scene being built. The browser remembers the last one for the table and the last for practice.

import { named } from "../language.js";
import { recall, remember } from "../preferences.js";
import { autopilot, person } from "./seats.js";
import { defaultSettings } from "./settings.js";

export const MAX_SIDE = 4;
const FORMAT = 1;

export class Draft {
  /** `members` stand in turn order. Each has a side, a sheet, a seat, and whether it is shipped. */
  constructor(mode, library) {
    const shipped = (name) => library.shipped.find((sheet) => sheet.name === name);
    Object.assign(this, { mode, library });
    const hero = this.member(0, shipped(mode === "table" ? "judoka" : "abel"), true);
    const foe = this.member(1, shipped(mode === "table" ? "guard" : "cossack"), true);
    const kept = recall(`draft.${mode}`);
    Object.assign(this, {
      // At the table the NPC opens, so a newcomer sees the autopilot at once.
      members: mode === "table" ? [foe, hero] : [hero, foe],
      settings: defaultSettings(mode),
      levels: ["perfect", "perfect"],
      ownRules: null,
      ...(kept?.format === FORMAT && kept.draft),
    });
    // One of the user's own fighters follows its sheet, unless it was changed for this scene.
    for (const member of this.members.filter(({ own }) => own)) {
      member.sheet = this.#ownSheet(member) ?? member.sheet;
    }
  }

  #ownSheet({ sheet }) {
    return this.library.fighters.find(({ name }) => name === sheet.name);
  }

  save() {
    const { members, settings, levels, ownRules } = this;
    for (const member of members) {
      member.own = JSON.stringify(this.#ownSheet(member)) === JSON.stringify(member.sheet);
    }
    remember(`draft.${this.mode}`, {
      format: FORMAT,
      draft: { members, settings, levels, ownRules },
    });
  }

  member(side, sheet, shipped) {
    const seat = side ? autopilot(this.mode === "table" ? "veteran" : "trained") : person();
    return { side, sheet, shipped, seat };
  }

  get rules() {
    return this.ownRules ?? this.library.rules;
  }

  team(side) {
    return this.members.filter((member) => member.side === side);
  }

  /** The members as the server counts them: the first side, then the second. */
  get rows() {
    return [...this.team(0), ...this.team(1)];
  }

  /** A member's sheet as it will fight: its name translated, and numbered among namesakes. */
  sheet(member) {
    const nameOf = ({ sheet, shipped }) => (shipped ? named("fighter", sheet.name) : sheet.name);
    const name = nameOf(member);
    const place = this.rows.filter((other) => nameOf(other) === name).indexOf(member);
    return { ...member.sheet, name: place > 0 ? `${name} ${place + 1}` : name };
  }

  /** A newcomer keeps the sides taking turns, for as long as the other has fighters left. */
  add(member) {
    const opposite = this.team(1 - member.side)[this.team(member.side).length];
    const leads = this.members[0].side === member.side;
    const last = this.members.indexOf(this.team(member.side).at(-1));
    const at = opposite ? this.members.indexOf(opposite) + (leads ? 0 : 1) : this.members.length;
    this.members.splice(Math.max(at, last + 1), 0, member);
  }

  remove(member) {
    this.members = this.members.filter((other) => other !== member);
  }

  /** Take a scene. `order` counts through its first side and then its second. */
  load({ sides, rules }, order, { shipped = false } = {}) {
    const rows = sides.flatMap((team, side) =>
      team.map((sheet) => {
        const name = shipped ? sheet.name.replace(/ \d$/, "") : sheet.name;
        return this.member(side, { ...sheet, name }, shipped);
      }),
    );
    this.members = order.map((row) => rows[row]);
    const same = (other) => JSON.stringify(other) === JSON.stringify(rules);
    this.ownRules = same(this.library.default_rules) || same(this.library.rules) ? null : rules;
  }

  get scene() {
    return {
      sides: [0, 1].map((side) => this.team(side).map((member) => this.sheet(member))),
      order: this.members.map((member) => this.rows.indexOf(member)),
      rules: this.rules,
    };
  }
}

// A scene being built. Each tab remembers its last one for the table and its last for practice.

import { named, t } from "../language.js";
import { recallInTab, rememberInTab } from "../preferences.js";
import { skillsOf } from "../rules/labels.js";
import { blankOpening, leaveOut, openingText, readOpening } from "../setup/opening.js";
import { blankStakes, recast, rowFinder } from "../setup/stakes.js";
import { EQUIPMENT, alike, lacking } from "./library.js";
import { autopilot, person } from "./seats.js";
import { defaultSettings } from "./settings.js";

const FORMAT = 2;

// All that opening another scene replaces, beside the members.
const blankScene = () => ({
  title: "",
  story: "",
  // The name of the shipped scene that it began as, whose title and story are translated.
  origin: null,
  // Rules that came with the scene. They hold for one fight, and are `lapsedRules` after it.
  ownRules: null,
  lapsedRules: null,
  // Copies of the weapons and clothing in use, which outlive their rows in the rules.
  spare: {},
  stakes: blankStakes(),
  opening: blankOpening(),
  // The skill that is rolled for the order, and whether that has been done for the next fight.
  initiative: null,
  rolled: false,
});

export const unnumbered = (name) => name.replace(/ \d+$/, "");

export class Draft {
  /** `members` stand in turn order. Each has an id, a side, a sheet, a seat, and `shipped`. */
  constructor(mode, library) {
    const shipped = (name) => library.shipped.find((sheet) => sheet.name === name);
    Object.assign(this, { mode, library, enlisted: 0 });
    const hero = this.member(0, shipped(mode === "table" ? "judoka" : "abel"), true);
    const foe = this.member(1, shipped(mode === "table" ? "guard" : "cossack"), true);
    const kept = recallInTab(`draft.${mode}`);
    Object.assign(this, {
      // At the table the NPC opens, so a newcomer sees the autopilot at once.
      members: mode === "table" ? [foe, hero] : [hero, foe],
      settings: defaultSettings(mode),
      levels: ["perfect", "perfect"],
      ...blankScene(),
      ...(kept?.format === FORMAT && kept.draft),
    });
    this.followSheets();
  }

  /** One of the user's own fighters follows its sheet, unless it was changed for this scene. */
  followSheets() {
    for (const member of this.members.filter(({ own }) => own)) {
      member.sheet = this.#ownSheet(member) ?? member.sheet;
    }
  }

  #ownSheet({ sheet }) {
    return this.library.fighters.find(({ name }) => name === sheet.name);
  }

  /** A copy of the scene, which `Object.assign` puts back. */
  snapshot() {
    const keys = ["members", ...Object.keys(blankScene())];
    return structuredClone(Object.fromEntries(keys.map((key) => [key, this[key]])));
  }

  save() {
    const { settings, levels, rules, enlisted } = this;
    for (const member of this.members) member.own = alike(this.#ownSheet(member), member.sheet);
    this.spare = this.#carried([rules]);
    const draft = { ...this.snapshot(), settings, levels, enlisted };
    rememberInTab(`draft.${this.mode}`, { format: FORMAT, draft });
  }

  /** The fight has begun, so the next one is under the table's rules again. */
  played() {
    if (this.ownRules) Object.assign(this, { lapsedRules: this.ownRules, ownRules: null });
    this.rolled = false;
    this.save();
  }

  member(side, sheet, shipped) {
    const seat = side ? autopilot(this.mode === "table" ? "veteran" : "trained") : person();
    return { id: `m${String(++this.enlisted).padStart(8, "0")}`, side, sheet, shipped, seat };
  }

  /** By table, the rows that the members use, each from the first of `sources` that has it. */
  #carried(sources) {
    const rows = (kind, table) =>
      this.members.flatMap(({ sheet: { [kind]: name } }) => {
        const source = sources.find((rules) => Object.hasOwn(rules[table] ?? {}, name));
        return source ? [[name, source[table][name]]] : [];
      });
    return Object.fromEntries(
      Object.entries(EQUIPMENT).map(([kind, table]) => [
        table,
        Object.fromEntries(rows(kind, table)),
      ]),
    );
  }

  get rules() {
    const rules = { ...(this.ownRules ?? this.library.rules) };
    const carried = this.#carried([rules, this.library.rules, this.spare]);
    for (const [table, rows] of Object.entries(carried)) rules[table] = { ...rules[table], ...rows };
    return rules;
  }

  /** The names of what is carried, but is known only from this scene's spare copies. */
  get borrowed() {
    const sources = [this.library.rules, this.ownRules].filter(Boolean);
    const names = this.members.flatMap(({ sheet }) =>
      lacking(sheet, this.library.rules).filter(([kind, name]) => {
        if (!EQUIPMENT[kind]) return false;
        const has = (rules) => Object.hasOwn(rules[EQUIPMENT[kind]] ?? {}, name);
        return has(this.spare) && !sources.some(has);
      }),
    );
    return [...new Set(names.map(([, name]) => name))];
  }

  /** In the order of their joining, so that namesakes keep their numbers when turns change. */
  team(side) {
    const members = this.members.filter((member) => member.side === side);
    return members.sort((one, other) => one.id.localeCompare(other.id));
  }

  sideName(side) {
    return t(this.mode === "table" ? `side.${side}` : `practice.side.${side}`);
  }

  /** The members as the server counts them: the first side, then the second. */
  get rows() {
    return [...this.team(0), ...this.team(1)];
  }

  /** By row: translated, and numbered among namesakes with a number that nobody else has. */
  get names() {
    const given = this.rows.map(({ sheet, shipped }) =>
      shipped ? named("fighter", sheet.name) : sheet.name,
    );
    const taken = new Set(given);
    return given.map((name, row) => {
      if (given.indexOf(name) === row) return name;
      let number = 2;
      while (taken.has(`${unnumbered(name)} ${number}`)) number++;
      taken.add(`${unnumbered(name)} ${number}`);
      return `${unnumbered(name)} ${number}`;
    });
  }

  nameOf(id) {
    return this.names[this.rows.findIndex((member) => member.id === id)];
  }

  /** A member's sheet as it will fight. */
  sheet(member) {
    return { ...member.sheet, name: this.names[this.rows.indexOf(member)] };
  }

  /** A newcomer keeps the sides taking turns, for as long as the other has fighters left. */
  add(member) {
    const turns = (side) => this.members.filter((other) => other.side === side);
    const opposite = turns(1 - member.side)[turns(member.side).length];
    const leads = this.members[0].side === member.side;
    const last = this.members.indexOf(turns(member.side).at(-1));
    const at = opposite ? this.members.indexOf(opposite) + (leads ? 0 : 1) : this.members.length;
    this.members.splice(Math.max(at, last + 1), 0, member);
    this.rolled = false;
  }

  remove(member) {
    this.members = this.members.filter((other) => other !== member);
    this.stakes = recast(this.stakes, (id) => (id === member.id ? null : id));
    leaveOut(this.opening, member.id);
  }

  /** Take a scene as the server keeps it. What it does not say of its staging is as usual. */
  load({ name, notes, origin = null, scene, seats, shipped, own_rules }) {
    const { sides, rules } = scene;
    const cast = sides.flatMap((team, side) => team.map((sheet) => [side, sheet]));
    const rows = cast.map(([side, sheet], row) => {
      const original = shipped?.[row];
      const member = this.member(side, { ...sheet, name: original ?? sheet.name }, !!original);
      Object.assign(member.seat, seats?.[row]);
      if (this.mode === "practice" && side === 1) member.seat.autopilot = true;
      return member;
    });
    const own = (own_rules ?? !alike(rules, this.library.default_rules)) ? rules : null;
    Object.assign(this, blankScene(), {
      title: name ?? "",
      story: notes ?? "",
      origin,
      ownRules: own_rules || !alike(own, this.library.rules) ? own : null,
      spare: rules,
    });
    this.#stage(scene, rows);
    if (this.#outgrowsItsRules()) this.ownRules = rules;
  }

  /** Take another cast for this scene. By row, each is a copy of one of the `originals`. */
  recast(scene, originals) {
    const copy = ({ side, sheet, shipped, seat }) => ({
      ...this.member(side, structuredClone(sheet), shipped),
      seat: { ...seat },
    });
    const { initiative } = this;
    this.#stage(scene, originals.map(copy));
    this.initiative = initiative;
  }

  #stage(scene, rows) {
    const rowOf = rowFinder(scene.sides.flat());
    this.members = scene.order?.map((row) => rows[row]) ?? rows;
    this.stakes = recast(scene, (name) => rows[rowOf(name)].id);
    this.opening = readOpening(scene.position, rows, this.members[0]);
    Object.assign(this, { initiative: scene.initiative ?? null, rolled: false });
  }

  /** Whether it names a skill, a technique or a condition that the rules no longer have. */
  #outgrowsItsRules() {
    const { rules, initiative } = this;
    const state = ({ id, sheet }) => ({ ...sheet, ...this.opening.fighters[id] });
    const lacks = (member) => [member.sheet, state(member)].some((one) => lacking(one, rules).length);
    return this.members.some(lacks) || (initiative && !skillsOf(rules).includes(initiative));
  }

  get position() {
    return openingText(this.opening, this.rows);
  }

  /** Whether the fight itself will roll for the order. A starting position fixes it. */
  get rollsInitiative() {
    return Boolean(this.initiative) && !this.rolled && !this.position;
  }

  /** As the next fight will have it. */
  get scene() {
    return this.#scene(this.rollsInitiative);
  }

  #scene(rolls) {
    const { rows, names, initiative, position } = this;
    const order = this.members.map((member) => rows.indexOf(member));
    return {
      sides: [0, 1].map((side) => this.team(side).map((member) => this.sheet(member))),
      rules: this.rules,
      ...recast(this.stakes, (id) => names[rows.findIndex((member) => member.id === id)]),
      ...(rolls ? { initiative } : { order, position }),
    };
  }

  /** Its title and its story, in the page's language if they are a shipped scene's. */
  get heading() {
    const { origin, title, story } = this;
    if (!origin) return { title, story };
    return { title: title || named("scene_title", origin), story: named("scene_story", origin) };
  }

  /** The scene as it is kept and all that goes with it, as `load` takes it. */
  get staged() {
    return {
      scene: this.#scene(Boolean(this.initiative) && !this.position),
      notes: this.heading.story || null,
      seats: this.rows.map(({ seat }) => seat),
      shipped: this.rows.map(({ sheet, shipped }) => (shipped ? sheet.name : null)),
      own_rules: Boolean(this.ownRules),
    };
  }
}

// A scene being built. Each tab remembers its last one for the table and its last for practice.

import { named, t } from "../language.js";
import { recallInTab, rememberInTab } from "../preferences.js";
import { blankOpening, leaveOut, namesATurn, openingText, readOpening } from "../setup/opening.js";
import { blankStakes, recast, rowFinder } from "../setup/stakes.js";
import { woundedOpening } from "../setup/wounds.js";
import {
  EQUIPMENT,
  alike,
  editedKeys,
  fighterOf,
  followed,
  isAnotherBook,
  linkTo,
  missingSkills,
  refresh,
  withEdits,
} from "./library.js";
import { autopilot, person } from "./seats.js";
import { defaultSettings } from "./settings.js";
import { usualPair } from "./sheets.js";

const FORMAT = 3;

// All that opening another scene replaces, beside the members.
const blankScene = () => ({
  title: "",
  story: "",
  // The name of the shipped scene that it began as, whose title and story are translated.
  origin: null,
  // Rules that came with the scene. They hold for one fight, and are `lapsedRules` after it.
  ownRules: null,
  lapsedRules: null,
  // From the last `catchUp`: the rules with all that the members need, the ids behind their names,
  // and the kind and name of each thing that is no longer in the library.
  followedRules: null,
  entries: {},
  copies: [],
  stakes: blankStakes(),
  opening: blankOpening(),
  // The skill that is rolled for the order, and the rolls if they are made for the next fight.
  initiative: null,
  rolled: false,
});

export const unnumbered = (name) => name.replace(/ \d+$/, "");

/** Format 2 marked the user's own fighters `own`, and had `spare` copies of equipment. */
function upgraded({ format, draft }, library) {
  if (format !== 2) return format === FORMAT && draft;
  const { spare, members, ...rest } = draft;
  const rules = { ...(draft.ownRules ?? library.rules) };
  for (const table of Object.values(EQUIPMENT)) rules[table] = { ...spare[table], ...rules[table] };
  const link = ({ name }) => linkTo(library.fighters.find((sheet) => sheet.name === name) ?? {});
  const linked = ({ own, ...member }) => ({ ...member, link: own ? link(member.sheet) : null });
  return { ...rest, members: members.map(linked), followedRules: rules };
}

/** The rules without the entries that they borrow from the library. */
function unborrowed(rules, entries, base) {
  const own = structuredClone(rules);
  for (const [table, ids] of Object.entries(entries)) {
    for (const name of Object.keys(ids)) if (!Object.hasOwn(base[table], name)) delete own[table][name];
  }
  return own;
}

export class Draft {
  #caughtUp = null;

  /**
   * `members` stand in turn order. Each has an id, a side, a sheet, a seat, `shipped`, and for one
   * of the user's own fighters a `link`: its id, and the keys that are `changed` for this scene.
   * `fulls` has the full of each of its counters, and a `usual` one was neither chosen nor edited.
   * One that `followsStyle` was given its style here, and has it as the library does. A style that
   * came with a scene stays as it was saved.
   */
  constructor(mode, library) {
    Object.assign(this, { mode, library, enlisted: 0 });
    const kept = recallInTab(`draft.${mode}`);
    Object.assign(this, {
      members: this.#usualMembers(),
      // The scene that was being built when the table's rules became another book.
      earlier: null,
      settings: defaultSettings(mode),
      levels: ["perfect", "perfect"],
      // From the last fight, for the next one, whichever scene that turns out to be.
      wounds: [],
      ...blankScene(),
      ...(kept && upgraded(kept, library)),
    });
  }

  get #usualPair() {
    return usualPair(this.library, this.mode === "table" ? ["judoka", "guard"] : ["abel", "cossack"]);
  }

  #usualMembers() {
    const member = ({ sheet, shipped }, side) => ({ ...this.member(side, sheet, shipped), usual: true });
    const members = this.#usualPair.map(member);
    // At the table the NPC opens, so a newcomer sees the autopilot at once.
    return this.mode === "table" ? members.toReversed() : members;
  }

  /** Those whom nobody chose give way when the rules come to need a skill that they lack. */
  #refit() {
    const isUnfit = ({ usual, sheet }) => usual && missingSkills(sheet, this.library.rules).length;
    const unfit = this.ownRules ? [] : this.members.filter(isUnfit);
    for (const member of unfit) {
      const { sheet, shipped } = this.#usualPair[member.side];
      this.swap(member, sheet, shipped).usual = true;
    }
    return unfit.length > 0;
  }

  /** Under another book the scene is put by, and comes back with its own. Gives if it changed. */
  #followTheBook() {
    const isStale = ({ ownRules, followedRules, entries }) =>
      !ownRules && followedRules && isAnotherBook(followedRules, entries);
    if (!isStale(this)) return this.#refit();
    const fresh = { ...blankScene(), members: this.#usualMembers(), wounds: [] };
    const next = this.earlier && !isStale(this.earlier) ? this.earlier : fresh;
    const earlier = { ...this.snapshot(), earlier: null };
    Object.assign(this, next, { earlier });
    return true;
  }

  /** Go back to the scene that was put by, under the rules that it had. */
  takeEarlier() {
    const { earlier } = this;
    Object.assign(this, earlier, { ownRules: earlier.followedRules, lapsedRules: null, entries: {} });
  }

  /** Follow the library, after a change to it or to the scene. Gives whether anything shows. */
  async catchUp() {
    const state = () => JSON.stringify([this.#cast, this.copies, this.library.revision]);
    const visible = () => JSON.stringify([this.scene, this.copies, this.rows.map(({ fulls, seat }) => [fulls, seat])]);
    let isAnother = false;
    while (this.#caughtUp !== state()) {
      isAnother = this.#followTheBook() || isAnother;
      const asked = state();
      const answer = await followed(this.#cast);
      // An answer under rules that this tab has not seen yet may be of another book.
      if (answer.revision !== this.library.revision) await refresh();
      if (asked !== state()) continue;
      const before = visible();
      this.#take(answer);
      this.#caughtUp = state();
      this.save();
      return isAnother || before !== visible();
    }
    return false;
  }

  get #cast() {
    const { rows, entries, initiative } = this;
    const states = Object.values(this.opening.fighters);
    const conditions = states.flatMap((one) => one.conditions ?? []);
    const counters = states.flatMap((one) => Object.keys(one.counters ?? {}));
    return {
      sheets: rows.map(({ sheet }) => sheet),
      fighters: rows.map(({ link }) => link),
      styles: rows.map(({ seat }) => seat.style ?? null),
      entries,
      also: { skills: initiative ? [initiative] : [], conditions, counters },
      rules: this.rules,
      own_rules: this.ownRules,
    };
  }

  #take({ sheets, rules, entries, also, copies, fulls, styles }) {
    this.rows.forEach((member, row) => {
      Object.assign(member, { sheet: sheets[row], fulls: fulls[row] });
      const kept = member.followsStyle && this.library.own_styles.find(({ id }) => id === styles[row]?.id);
      member.seat.style = kept || styles[row];
    });
    for (const state of Object.values(this.opening.fighters)) {
      state.conditions &&= state.conditions.map((name) => also.conditions[name]);
      state.counters &&= Object.fromEntries(
        Object.entries(state.counters).map(([name, left]) => [also.counters[name], left]),
      );
    }
    this.initiative &&= also.skills[this.initiative];
    Object.assign(this, { followedRules: rules, entries, copies });
  }

  get rules() {
    return this.followedRules ?? this.library.rules;
  }

  /** A copy of the scene, which `Object.assign` puts back. */
  snapshot() {
    const keys = ["members", "wounds", "earlier", ...Object.keys(blankScene())];
    return structuredClone(Object.fromEntries(keys.map((key) => [key, this[key]])));
  }

  save() {
    const { settings, levels, enlisted } = this;
    const draft = { ...this.snapshot(), settings, levels, enlisted };
    rememberInTab(`draft.${this.mode}`, { format: FORMAT, draft });
  }

  /** The fight has begun, so the next one is under the table's rules again, if it fits them. */
  played() {
    if (this.ownRules && !isAnotherBook(this.ownRules)) Object.assign(this, { lapsedRules: this.ownRules, ownRules: null });
    Object.assign(this, { rolled: false, wounds: [], earlier: null });
    this.save();
  }

  member(side, sheet, shipped) {
    const seat = side ? autopilot(this.mode === "table" ? "veteran" : "trained") : person();
    const id = `m${String(++this.enlisted).padStart(8, "0")}`;
    return this.swap({ id, side, seat }, sheet, shipped);
  }

  /** Put another fighter in a member's place. */
  swap(member, sheet, shipped) {
    return Object.assign(member, { sheet, shipped, usual: false, link: shipped ? null : linkTo(sheet) });
  }

  /** Change a sheet, which was `shown` so, for this scene. The rest of it follows the library. */
  edit(member, shown, edited) {
    const keys = editedKeys(shown, edited);
    member.sheet = withEdits(member.sheet, edited, keys);
    member.usual = false;
    member.shipped &&= !keys.includes("name");
    if (!member.link) return;
    const { id, changed } = member.link;
    const differing = editedKeys(fighterOf(id) ?? {}, member.sheet);
    const kept = keys.filter((key) => differing.includes(key));
    member.link = { id, changed: [...changed.filter((key) => !keys.includes(key)), ...kept] };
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
  load({ name, notes, origin = null, scene, seats, shipped, own_rules, links }) {
    const { sides, rules } = scene;
    const cast = sides.flatMap((team, side) => team.map((sheet) => [side, sheet]));
    const rows = cast.map(([side, sheet], row) => {
      const original = shipped?.[row];
      const member = this.member(side, { ...sheet, name: original ?? sheet.name }, !!original);
      Object.assign(member.seat, seats?.[row]);
      member.link = links?.fighters[row] ?? null;
      if (this.mode === "practice" && side === 1) member.seat.autopilot = true;
      return member;
    });
    // A scene of another book cannot follow the table's rules, so it has those that it last had.
    const isAnother = !links?.own_rules && isAnotherBook(rules, links?.entries);
    const entries = isAnother ? {} : (links?.entries ?? {});
    const usual = [this.library.default_rules, this.library.rules].some((one) => alike(one, rules));
    const own = isAnother || (own_rules ?? (!usual && links?.own_rules !== false));
    Object.assign(this, blankScene(), {
      title: name ?? "",
      story: notes ?? "",
      origin,
      ownRules: own ? unborrowed(rules, entries, this.library.base_rules[rules.base]) : null,
      earlier: null,
      followedRules: rules,
      entries,
    });
    this.#stage(scene, rows);
  }

  /** Take another cast for this scene. By row, each is a copy of one of the `originals`. */
  recast(scene, originals) {
    const copy = ({ side, sheet, shipped, seat, link, followsStyle }) => ({
      ...this.member(side, structuredClone(sheet), shipped),
      seat: { ...seat },
      link,
      followsStyle,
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

  /** Whether the fight itself will roll for the order. A start in the midst of a turn fixes it. */
  get rollsInitiative() {
    return Boolean(this.initiative) && !this.rolled && !namesATurn(this.opening);
  }

  /** As the next fight will have it. */
  get scene() {
    return this.#scene(this.rollsInitiative, woundedOpening(this));
  }

  /** The same without the wounds that are carried into it. */
  get freshScene() {
    return this.#scene(this.rollsInitiative, this.opening);
  }

  #scene(rolls, opening) {
    const { rows, names, initiative } = this;
    const order = this.members.map((member) => rows.indexOf(member));
    return {
      sides: [0, 1].map((side) => this.team(side).map((member) => this.sheet(member))),
      rules: this.rules,
      ...recast(this.stakes, (id) => names[rows.findIndex((member) => member.id === id)]),
      ...(rolls ? { initiative } : { order }),
      position: openingText(opening, rows),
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
      scene: this.#scene(Boolean(this.initiative) && !namesATurn(this.opening), this.opening),
      notes: this.heading.story || null,
      seats: this.rows.map(({ seat }) => seat),
      shipped: this.rows.map(({ sheet, shipped }) => (shipped ? sheet.name : null)),
      own_rules: Boolean(this.ownRules),
      links: { fighters: this.rows.map(({ link }) => link), entries: this.entries },
    };
  }
}

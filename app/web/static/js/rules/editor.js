// The table's rules while they are being edited. The form is built once: its parts `watch` the
// editor and bring themselves up to date in place, so nothing moves under the user's hands.

import { patch, post } from "../api.js";
import { dismissUndo, notifyUndoable } from "../parts/dialogs.js";
import { fighterOf, inTurn, limits, linkTo, refresh, write } from "../parts/library.js";
import { toldApart, usualPair } from "../parts/sheets.js";
import { reversed, spelt, valueAt } from "./amendments.js";

export class RulesEditor {
  #watchers = new Map();
  #done = [];
  #pending = 0;
  #read = null;
  // By base, since no sheet fits both.
  #picked = { standard: [], blank: [] };
  /** @type {any} */
  library;
  /** @type {any} The server's: the rules' sentences, tags, warnings and vocabulary. */
  reading;

  static async open(library) {
    const editor = Object.assign(new RulesEditor(), { library });
    await editor.#reread();
    return editor;
  }

  /** The two fighters on whom the rules are tried, as they stand now. */
  get pair() {
    return usualPair(this.library, ["abel", "cossack"]).map((usual, side) => {
      const { link, sheet, original } = this.#picked[this.rules.base][side] ?? {};
      const picked = original ? toldApart(original, this.library) : link ? fighterOf(link.id) : sheet;
      return picked ?? (usual.shipped ? toldApart(usual.sheet, this.library) : usual.sheet);
    });
  }

  pick(side, sheet, original) {
    this.#picked[this.rules.base][side] = original ? { original } : { link: linkTo(sheet), sheet };
  }

  get rules() {
    return spelt(this.library.rules);
  }

  get isBlank() {
    return this.library.rules.base === "blank";
  }

  /** What the rules start from. */
  get defaults() {
    return this.library.base_rules[this.library.rules.base];
  }

  value = (path) => withBlanks(this.rules, path);
  usual = (path) => withBlanks(this.defaults, path);
  sentence = (path) => this.reading.sentences[path.join("/")];

  isFull(table) {
    const isAdded = (name) => !this.usual([table, name]) && name !== "approach";
    return Object.keys(this.value([table])).filter(isAdded).length >= this.reading.vocabulary.room[table];
  }

  async #reread() {
    const { rules, revision } = this.library;
    if (revision === this.#read) return;
    this.reading = await post("/rules/reading", rules);
    this.#read = revision;
  }

  /** Take up what another tab has changed. */
  async catchUp() {
    await refresh();
    await inTurn(() => this.#reread());
    this.update();
  }

  get saving() {
    return this.#pending > 0;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  /** Call `update` now, and after every change for as long as `element` is on the page. */
  watch(element, update) {
    this.#watchers.set(update, element);
    update();
    return element;
  }

  update() {
    // While more changes are on their way, the fields are ahead of the server.
    if (this.saving) return;
    for (const [update, element] of [...this.#watchers]) {
      if (element.isConnected) update();
      else this.#watchers.delete(update);
    }
  }

  /**
   * Save the amendments that `make` gives when their turn comes. With `said`, say what was done.
   * A refusal is thrown after the form has caught up with the server.
   */
  async amend(make, said) {
    dismissUndo();
    await this.#send(make, (amendments) => this.#done.push(amendments));
    if (said) notifyUndoable(said, () => this.undo());
  }

  async undo() {
    dismissUndo();
    // One that is refused is forgotten too, or it would bar the way to those before it.
    await this.#send(() => reversed(this.#done.pop() ?? []));
  }

  /** The server may spell a row out otherwise than it was sent, and an undo must name it so. */
  #asKept(amendment, rules) {
    const { path, now } = amendment;
    const isRow = path.length === 2 && now?.constructor === Object;
    return isRow ? { ...amendment, now: valueAt(rules, path) } : amendment;
  }

  async #send(make, onsaved) {
    this.#pending++;
    try {
      await write(async () => {
        const amendments = make();
        if (!amendments.length) return;
        const rules = await patch("/rules", { amendments });
        onsaved?.(amendments.map((amendment) => this.#asKept(amendment, rules)));
      });
      await inTurn(() => this.#reread());
    } catch (error) {
      await this.catchUp().catch(() => {});
      throw error;
    } finally {
      this.#pending--;
      this.update();
    }
  }
}

/** The rules leave out a row's figure that is at its default. */
function withBlanks(rules, path) {
  const [table, row, column] = path;
  const isBlank = path.length === 3 && valueAt(rules, [table, row]);
  return valueAt(rules, path) ?? (isBlank ? (limits.blanks[table]?.[column] ?? null) : null);
}

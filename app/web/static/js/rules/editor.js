// The table's rules while they are being edited. The form is built once: its parts `watch` the
// editor and bring themselves up to date in place, so nothing moves under the user's hands.

import { patch, post } from "../api.js";
import { t } from "../language.js";
import { dismissUndo, notifyUndoable } from "../parts/dialogs.js";
import { alike, inTurn, limits, refresh } from "../parts/library.js";
import { translated } from "../parts/sheets.js";
import { reversed, valueAt } from "./amendments.js";

export class RulesEditor {
  #watchers = new Map();
  #done = [];
  #pending = 0;
  #read = null;

  /** `reading` is the server's: the rules' sentences, tags, warnings and vocabulary. */
  static async open(library) {
    const shipped = (name) => translated(library.shipped.find((sheet) => sheet.name === name));
    const pair = [shipped("abel"), shipped("cossack")];
    const editor = Object.assign(new RulesEditor(), { library, pair });
    await editor.#reread();
    return editor;
  }

  value = (path) => withBlanks(this.library.rules, path);
  usual = (path) => withBlanks(this.library.default_rules, path);

  async #reread() {
    const { rules } = this.library;
    if (alike(rules, this.#read)) return;
    this.reading = await post("/rules/reading", rules);
    this.#read = rules;
  }

  /** Take up what another tab has changed. */
  async catchUp() {
    await refresh(this.library);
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
  #asKept({ path, was, now }) {
    const isRow = path.length === 2 && now?.constructor === Object;
    return { path, was, now: isRow ? this.value(path) : now };
  }

  async #send(make, onsaved) {
    this.#pending++;
    try {
      await inTurn(async () => {
        const amendments = make();
        if (!amendments.length) return;
        this.library.rules = await patch("/rules", { amendments });
        delete this.library.damage.rules;
        onsaved?.(amendments.map((amendment) => this.#asKept(amendment)));
        await this.#reread();
      });
    } catch (error) {
      await this.catchUp().catch(() => {});
      throw Object.assign(error, { message: withLabels(error.message) });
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

/** The server names a setting by its key in a file, and the form by its label. */
const withLabels = (message) =>
  message.replace(/\b[a-z]+(?:_[a-z]+)+\b/g, (key) =>
    t.has(`setting.${key}`) ? t("quoted", { text: t(`setting.${key}`) }) : key,
  );

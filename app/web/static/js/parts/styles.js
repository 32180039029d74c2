// The user's own styles: what an NPC likes to do, and what it avoids.

import { put, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { named, signed, t } from "../language.js";
import { ruleLabel } from "../rules/labels.js";
import { button, field, nameInput } from "./controls.js";
import { confirmDeletion, dialog, notify, notifyUndoable } from "./dialogs.js";
import { limits, refresh, write } from "./library.js";

/**
 * @typedef {object} Style
 * @property {string} [id] Its id in the library.
 * @property {string} [name]
 * @property {string} [about]
 * @property {Record<string, number>} leaning By action, the points that it would pay to use it.
 */
/**
 * @typedef {object} Library
 * @property {any} rules
 * @property {string[]} styles The shipped ones.
 * @property {Style[]} own_styles
 * @property {string[]} leanable
 * @property {Record<string, Record<string, number>>} leanings Those of the shipped styles.
 */

/** @param {Style | string} style */
export const styleLabel = (style) =>
  typeof style === "string" ? named("style", style) : (style.name ?? t("styles.unnamed"));

/**
 * @param {Library} library
 * @param {string} word
 */
function actionLabel({ rules, leanable }, word) {
  if (leanable.includes(word)) return word === "run" ? t("styles.run") : ruleLabel(rules, word);
  if (word === "escape") return t("styles.escape");
  const name = ruleLabel(rules, word);
  return word === "wait" ? name : t("sheet.lacking.choice", { name });
}

/**
 * A number for each action of the table's rules, and for any other that the style has.
 * @param {Library} library
 * @param {Record<string, number>} leaning It is changed in place.
 */
function leaningFields(library, leaning) {
  const [min, max] = /** @type {any} */ (limits).ranges["style.leaning"];
  /** @param {string} word */
  const points = (word) => {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      if (target.value) leaning[word] = target.valueAsNumber;
      else delete leaning[word];
    };
    const value = Object.hasOwn(leaning, word) ? leaning[word] : null;
    const input = h("input", { type: "number", min, max, step: "any", value, oninput });
    return field(actionLabel(library, word), input);
  };
  return h(".fields", [...new Set([...library.leanable, ...Object.keys(leaning)])].map(points));
}

/**
 * Make a style, or change the one that `original` is.
 * @param {Library} library
 * @param {Style} [original]
 * @param {(style: Style) => void} [onsaved]
 */
export function editStyle(library, original = { leaning: {} }, onsaved = undefined) {
  const style = structuredClone(original);
  const { name: mostInName, text: maxlength } = /** @type {any} */ (limits);
  const name = nameInput(style.name ?? "", mostInName, undefined);
  const about = h("input", { value: style.about ?? "", maxlength });
  let was = original.id ? original : null;
  async function submit() {
    const edited = { ...style, name: name.value.trim(), about: about.value.trim() };
    try {
      /** @type {any} */
      const answer = await write(() => put("/styles", { style: edited, was }));
      notify(t("fighters.saved", answer.style));
      onsaved?.(answer.style);
    } catch (error) {
      // A user who has been told of a clash and saves again means it.
      if (/** @type {any} */ (error).code === "style_changed") was = null;
      await refresh();
      throw error;
    }
  }
  const content = [
    field(t("scenes.name"), name),
    field(t("styles.about"), about),
    h("p.soft", t("styles.points")),
    leaningFields(library, style.leaning),
    h("small", t("styles.alike")),
  ];
  const options = /** @type {any} */ ({ submit, guarded: true });
  return dialog(t(original.id ? "styles.edit" : "styles.new"), content, options);
}

/**
 * `show` draws the styles again from the library.
 * @param {Library} library
 */
export function styleShelf(library) {
  const list = h(".sheets.styles");
  /** @type {(key: string, icon: string, name: string, onclick: () => unknown) => HTMLElement} */
  const tool = (key, icon, name, onclick) =>
    button(`${t(key)}: ${name}`, /** @type {any} */ ({ icon, bare: true, onclick }));

  /** @type {(name: string, style: Style, ...tools: HTMLElement[]) => HTMLElement} */
  function tile(name, { about, leaning }, ...tools) {
    const tastes = Object.entries(leaning)
      .filter(([, points]) => points)
      .sort(([, one], [, other]) => other - one)
      .map(([word, n]) => `${actionLabel(library, word)} ${signed(n, n % 1 ? 1 : 0)}`);
    const summary = [h("strong", name), about && h("span", about)];
    return h(
      "article.sheet",
      h(".summary", summary, h("small", tastes.join(" · ") || t("style.none"))),
      h(".tools", tools),
    );
  }
  /** @param {Style} style */
  function own(style) {
    const name = styleLabel(style);
    const discard = async () => {
      await write(() => remove("/styles", { id: style.id }));
      notifyUndoable(t("deleted", { name }), () => write(() => put("/styles", { style })));
    };
    return tile(
      name,
      style,
      tool("edit", "edit", name, () => editStyle(library, style)),
      tool("delete", "bin", name, () => confirmDeletion(name, discard)),
    );
  }
  /** @param {string} key */
  function shipped(key) {
    const [name, leaning] = [styleLabel(key), library.leanings[key]];
    const copy = () => editStyle(library, { name: t("styles.copy", { name }), leaning });
    const title = t("fighters.shipped.one", { name });
    return tile(title, { leaning }, tool("fighters.copy", "edit", title, copy));
  }

  const add = /** @type {any} */ ({ icon: "add", onclick: () => editStyle(library) });
  const element = h(
    ".stack",
    h(".row.spread", h("h2", t("styles.title")), button(t("styles.new"), add)),
    h("p.soft", t("styles.lead")),
    list,
  );
  const show = () => fill(list, library.own_styles.map(own), library.styles.map(shipped));
  return { element, show };
}

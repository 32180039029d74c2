// Who a fighter is: one who fights as anybody does, a non-combatant, or a beast with what it is given.

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { ruleLabel } from "../rules/labels.js";
import { field, select, toggle } from "./controls.js";

/** @typedef {{ techniques: string[], defences: string[], natural: string[] }} Gifts */
/** @typedef {{ acts_as?: string | null, techniques?: string[] }} Sheet */

const NATURES = ["non_combatant", "beast"];

/** The server's last answer, so that a form which is drawn anew has its boxes at once. */
let known = { rules: "", gifts: /** @type {Gifts | null} */ (null) };

/**
 * Call `use` with what a beast can be given under some rules.
 * @param {any} rules
 * @param {(gifts: Gifts) => void} use
 */
async function withGifts(rules, use) {
  const text = JSON.stringify(rules);
  if (known.rules !== text) known = { gifts: await post("/rules/beast", rules), rules: text };
  if (known.gifts) use(known.gifts);
}

/**
 * Fields that change `sheet` in place.
 * @param {Sheet} sheet
 * @param {any} rules
 * @param {() => void} onchange
 */
export function natureFields(sheet, rules, onchange) {
  const rest = h(".stack.tight");
  /** @type {(name: string) => boolean} */
  const isTrained = (name) => Boolean((rules.techniques[name] || rules.defences[name])?.trained);

  /** @param {string[]} names */
  function give(names) {
    if (names.length) sheet.techniques = names;
    else delete sheet.techniques;
    onchange();
    draw();
  }

  /** @param {string | null} nature */
  function become(nature) {
    const listed = sheet.techniques ?? [];
    const kept = sheet.acts_as === "beast" ? listed.filter(isTrained) : listed;
    if (nature) sheet.acts_as = nature;
    else delete sheet.acts_as;
    // A beast whose sheet lists anything has nothing else, so its training must not disarm it.
    if (nature !== "beast" || !kept.length) give(kept);
    else withGifts(rules, ({ natural }) => give([...new Set([...natural, ...kept])]));
  }

  /** @param {Gifts} gifts */
  function boxes({ techniques, defences, natural }) {
    const given = sheet.techniques?.length ? sheet.techniques : natural;
    /** @param {string} name */
    const box = (name) => {
      /** @param {boolean} on */
      const set = (on) => give(on ? [...given, name] : given.filter((one) => one !== name));
      // An empty list would mean the natural ones again.
      const disabled = given.length === 1 && given[0] === name;
      const attributes = { "data-keep": `gift.${name}`, disabled };
      return toggle(ruleLabel(rules, name), given.includes(name), set, attributes);
    };
    /** @type {(key: string, names: string[]) => unknown} */
    const group = (key, names) =>
      names.length > 0 && h("fieldset", h("legend", t(key)), h(".row", names.map(box)));
    return [group("nature.techniques", techniques), group("nature.defences", defences)];
  }

  function draw() {
    const means = sheet.acts_as && h("small", t(`nature.${sheet.acts_as}.means`));
    if (sheet.acts_as !== "beast") fill(rest, means);
    else withGifts(rules, (gifts) => sheet.acts_as === "beast" && fill(rest, boxes(gifts), means));
    rest.hidden = !means;
  }

  draw();
  const choices = [[null, t("nature.none")], ...NATURES.map((one) => [one, t(`nature.${one}`)])];
  const choice = select(choices, sheet.acts_as ?? null, become, { "data-keep": "nature" });
  return h(".nature", field(t("nature"), choice), rest);
}

// The Rules screen's sections, and the cards of rules in prose and settings among them.

import { h } from "../dom.js";
import { t } from "../language.js";
import { alike, limits } from "../parts/library.js";
import { skillsCard, woundsCard } from "./bodies.js";
import { bookCard, legendCard } from "./book.js";
import { entryCard, frameCard, soakCard } from "./entries.js";
import { choiceField, sourceTag, tag, valueField, worded } from "./fields.js";
import { findable, rulesCard } from "./search.js";
import { equipmentCard } from "./tables.js";

/**
 * @typedef {import("./editor.js").RulesEditor} Editor
 * @typedef {(editor: Editor) => HTMLElement} Card
 */

/**
 * Each line is `TAG:KEY`, a rule with no setting, or a setting's key, whose tag the server gives.
 * After `*` it is about the shipped game, and a blank book does not show it.
 */
const CHAPTERS = {
  dice: "book:pool sides success_on explode_on double_on cancel_on",
  contest: `contest reading:no_successes reading:defender_chooses book:shrinks reading:one_success
    house:must_defend min_defence_dice`,
  tokens: `book:intercept_token reading:tokens_last token_penalty action_gives_token
    defence_gives_token bare_block_penalty`,
  approach: `house:approach control_zone *book:intercept *house:intercept_limits
    reading:acts_after *house:intercept_lands`,
  strikes: "*book:strike *house:reach *house:damage",
  turns: "house:turn house:out round_limit allow_wait",
  groups: "house:groups house:group_approach house:group_grips",
  grips: `*book:grab throat_penalty shift_bonus *book:grip_opens *house:throw throw_damage
    *house:choke breath`,
  escapes: "*book:escape *melee_escape *house:retreat",
  hindrances: "*house:held held_penalty prone_penalty",
};

/** @type {Record<string, Card[]>} */
export const SECTIONS = {
  book: [bookCard, legendCard],
  dice: [chapter("dice"), chapter("contest")],
  skills: [skillsCard],
  techniques: [entryCard("techniques")],
  defences: [entryCard("defences"), chapter("tokens")],
  approach: [frameCard, chapter("approach")],
  conditions: [entryCard("conditions")],
  counters: [entryCard("counters")],
  modifiers: [entryCard("modifiers")],
  weapons: [equipmentCard("weapon"), chapter("strikes")],
  clothing: [equipmentCard("clothing"), soakCard],
  wounds: [(editor) => woundsCard(editor, settingLine(editor, "wound_step"))],
  grips: [chapter("grips"), chapter("escapes"), chapter("hindrances")],
  turns: [chapter("turns"), chapter("groups")],
};

/**
 * @param {keyof typeof CHAPTERS} name
 * @returns {Card}
 */
function chapter(name) {
  return (editor) => {
    const words = CHAPTERS[name].split(/\s+/);
    const lines = words.map((word) => line(editor, word.replace("*", "")));
    const card = rulesCard(`chapter.${name}`, h("ul.rules", lines));
    return editor.watch(card, () => {
      for (const [at, word] of words.entries()) {
        lines[at].hidden = editor.isBlank && word.startsWith("*");
      }
      card.hidden = lines.every((one) => one.hidden);
    });
  };
}

/**
 * @param {Editor} editor
 * @param {string} word
 * @returns {HTMLElement}
 */
function line(editor, word) {
  const [source, key] = word.split(":");
  if (!key) return settingLine(editor, word);
  return findable(h("li", tag(source), h("span", t(`rule.${key}`))), `rule.${key}`);
}

/**
 * @param {Editor} editor
 * @param {string} key
 */
function settingLine(editor, key) {
  const [path, id, note] = [[key], `setting-${key}`, h("small")];
  editor.watch(note, () => {
    const [usual, sentence] = [editor.usual(path), editor.reading.sentences[key]];
    const values = { value: worded(usual), tag: t(`tag.${editor.library.tags[key] ?? "house"}`) };
    const code = editor.isBlank ? "rules.default.blank" : "rules.default";
    note.textContent = sentence ?? t(code, values);
    // It keeps its room when it is unseen, or a save would move the next field from under a click.
    note.classList.toggle("unseen", !sentence && alike(editor.value(path), usual));
  });
  const known = /** @type {{choices: Record<string, string[]>}} */ (limits);
  const choices = known.choices[`rules.${key}`]?.map((choice) => [choice, worded(choice)]);
  const element = h(
    "li",
    sourceTag(editor, path),
    h("label", { for: id }, t(`setting.${key}`), " ", note),
    choices
      ? choiceField(editor, path, choices, { id })
      : valueField(editor, path, `rules.${key}`, { id }),
  );
  return findable(element, `setting.${key}`);
}

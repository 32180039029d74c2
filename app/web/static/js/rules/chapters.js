// The rules in prose, each with its source, and a field for those that are settings.

import { h } from "../dom.js";
import { t } from "../language.js";
import { card } from "../parts/controls.js";
import { alike, limits } from "../parts/library.js";
import { choiceField, sourceTag, tag, valueField, worded } from "./fields.js";
import { CHAPTERS } from "./rulebook.js";

export function chapters(editor) {
  const line = (rule) =>
    Array.isArray(rule)
      ? h("li", tag(rule[0]), h("span", t(`rule.${rule[1]}`)))
      : settingLine(editor, rule);
  return Object.entries(CHAPTERS).map(([name, rules]) =>
    card(t(`chapter.${name}`), h("ul.rules", rules.map(line))),
  );
}

function settingLine(editor, key) {
  const [path, id, source] = [[key], `setting-${key}`, editor.library.tags[key]];
  const usual = editor.usual(path);
  const note = h("small", t("rules.default", { value: worded(usual), tag: t(`tag.${source}`) }));
  // It keeps its room when it is unseen, or a save would move the next field from under a click.
  editor.watch(note, () => note.classList.toggle("unseen", alike(editor.value(path), usual)));
  const choices = limits.choices[`rules.${key}`]?.map((choice) => [choice, worded(choice)]);
  return h(
    "li",
    sourceTag(editor, path),
    h("label", { for: id }, t(`setting.${key}`), " ", note),
    choices
      ? choiceField(editor, path, choices, { id })
      : valueField(editor, path, `rules.${key}`, { id }),
  );
}

// What the rules add to every fighter: penalties for wounds, and more skills.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, card, field, nameInput, number } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { limits } from "../parts/library.js";
import { choiceField, sourceTag, valueField } from "./fields.js";
import { SKILLS, identifier, skillLabel } from "./labels.js";
import { removeRow, renameButton } from "./removal.js";
import { keyed } from "./tables.js";

const bin = (name, onclick) => button(`${t("delete")}: ${name}`, { icon: "bin", bare: true, onclick });

export function woundsCard(editor) {
  const shares = () => Object.keys(editor.value(["wounded"]));
  function line(share) {
    const [path, id] = [["wounded", share], `wounded-${share}`];
    const text = t("wounded.line", { share });
    const drop = () =>
      editor.amend(() => [{ path, was: editor.value(path), now: null }], t("deleted", { name: text }));
    return h(
      "li",
      { style: { order: -share } },
      sourceTag(editor, ["wounded"]),
      h("label", { for: id }, text),
      h(".row", valueField(editor, path, "rules.wounded", { id }), bin(text, drop)),
    );
  }
  function add() {
    const free = [50, 25, 75].find((share) => !shares().includes(String(share))) ?? 10;
    const share = number(free, [1, 100], () => {});
    const dice = number(1, limits.ranges["rules.wounded"], () => {});
    const submit = () =>
      editor.amend(() => [{ path: ["wounded", String(share.valueAsNumber)], was: null, now: dice.valueAsNumber }]);
    const fields = h(".fields", field(t("wounded.share"), share), field(t("wounded.dice"), dice));
    dialog(t("wounded.add"), fields, { submit });
  }
  return card(
    t("setting.wounded"),
    h("p.soft", t("wounded.lead")),
    keyed(editor, h("ul.rules.wounded"), shares, line),
    h(".row", button(t("wounded.add"), { icon: "add", onclick: add })),
  );
}

function skillKey(typed) {
  if (!identifier(typed)) throw new Error(t("skills.needs_letter"));
  return identifier(typed);
}

export function skillsCard(editor) {
  const names = () => Object.keys(editor.value(["skills"]));
  const [least, most] = limits.ranges["fighter.skills"];
  const standIns = [
    ...SKILLS.map((skill) => [skill, t(skill)]),
    ...Array.from({ length: most - least + 1 }, (_, at) => [least + at, t("dice", { n: least + at })]),
  ];
  function line(name) {
    const [path, id, label] = [["skills", name], `skill-${name}`, skillLabel(name)];
    return h(
      "li",
      sourceTag(editor, path),
      h("label", { for: id }, label, " ", h("small", t("skills.stand_in"))),
      h(
        ".row",
        choiceField(editor, path, standIns, { id }),
        renameButton(editor, "skills", name, skillKey),
        bin(label, () => removeRow(editor, "skills", name, label)),
      ),
    );
  }
  function add() {
    const input = nameInput("", limits.name);
    function submit() {
      const name = skillKey(input.value);
      const amendment = { path: ["skills", name], was: null, now: SKILLS[0] };
      return editor.amend(() => [amendment], t("rules.added", { name: skillLabel(name) }));
    }
    dialog(t("skills.add"), field(t("scenes.name"), input), { submit });
  }
  const [create, full] = [button(t("skills.add"), { icon: "add", onclick: add }), h("small")];
  editor.watch(create, () => {
    const most = editor.reading.vocabulary.room.skills;
    create.disabled = names().length >= most;
    fill(full, create.disabled && t("rules.full", { most }));
  });
  return card(
    t("setting.skills"),
    h("p.soft", t("skills.lead")),
    keyed(editor, h("ul.rules"), names, line),
    h(".row", create, full),
  );
}

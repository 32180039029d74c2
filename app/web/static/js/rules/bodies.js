// What the rules give every fighter: skills, and penalties for wounds.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button, field, nameInput, number } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { limits } from "../parts/library.js";
import { REQUIRED } from "./amendments.js";
import { addButton, choiceField, keyed, sourceTag, valueField } from "./fields.js";
import { SKILLS, identifier, skillLabel } from "./labels.js";
import { removeRow, renameButton } from "./removal.js";
import { rulesCard } from "./search.js";

const bin = (name, onclick) => button(`${t("delete")}: ${name}`, { icon: "bin", bare: true, onclick });

/** `step` is the line of the setting that takes dice step by step. */
export function woundsCard(editor, step) {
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
    dialog(t("wounded.add"), fields, { submit, guarded: true });
  }
  return rulesCard(
    "section.wounds",
    h("ul.rules", step),
    h("p.soft", t("wounded.lead")),
    keyed(editor, h("ul.rules.wounded"), shares, line),
    h(".row", button(t("wounded.add"), { icon: "add", onclick: add })),
  );
}

function skillKey(typed) {
  if (!identifier(typed)) throw new Error(t("skills.needs_letter"));
  return identifier(typed);
}

/** Several may be typed at once. `onsaved` gets the name of the first. */
export function addSkills(editor, onsaved) {
  const input = nameInput("", limits.text);
  async function submit() {
    const typed = input.value.split(/[,;]/).filter((one) => one.trim());
    const names = [...new Set((typed.length ? typed : [""]).map(skillKey))];
    const now = editor.isBlank ? 0 : SKILLS[0];
    const said = !onsaved && t("skills.added", { names: names.map(skillLabel).join(", ") });
    await editor.amend(() => names.map((name) => ({ path: ["skills", name], was: null, now })), said);
    box.close();
    onsaved?.(names[0]);
  }
  const content = [field(t("scenes.name"), input), h("small", t("skills.several"))];
  const box = dialog(t("skills.add"), content, { submit, guarded: true });
}

export function skillsCard(editor) {
  const [least, most] = limits.ranges["fighter.skills"];
  const standIns = () => [
    ...(editor.isBlank ? [[REQUIRED, t("skills.required")]] : SKILLS.map((skill) => [skill, t(skill)])),
    ...Array.from({ length: most - least + 1 }, (_, at) => [least + at, t("dice", { n: least + at })]),
  ];
  function line(key) {
    const [name] = key.split(" ");
    const [path, id, label] = [["skills", name], `skill-${name}`, skillLabel(name)];
    return h(
      "li",
      { "data-words": name },
      sourceTag(editor, path),
      h("label", { for: id }, label, " ", h("small", t("skills.stand_in"))),
      h(
        ".row",
        choiceField(editor, path, standIns(), { id }),
        renameButton(editor, "skills", name, skillKey),
        bin(label, () => removeRow(editor, "skills", name, label)),
      ),
    );
  }
  // A line is made anew under another base, which offers other stand-ins.
  const keys = () => Object.keys(editor.value(["skills"])).map((name) => `${name} ${editor.rules.base}`);
  const shipped = h("p", t("rule.skills"));
  editor.watch(shipped, () => (shipped.hidden = editor.isBlank));
  const card = rulesCard(
    "section.skills",
    shipped,
    addButton(editor, "skills", () => addSkills(editor)),
    keyed(editor, h("ul.rules.skill-list"), keys, line),
  );
  return Object.assign(card, { id: "skills" });
}

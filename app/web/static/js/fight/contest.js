// A contest that the rules lack, called by the GM as the action of the fighter whose turn it is.

import { post } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { button, field, number, select, toggle } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { effectPicker } from "../rules/effects.js";
import { sumPicker } from "../rules/sums.js";

export const contestButton = (session) =>
  session.atTable &&
  session.fight.moment.phase === "act" &&
  button(t("contest"), { icon: "die", class: "quiet", key: "c", onclick: () => call(session) });

async function call(session) {
  const { rules, moment, revision, defences } = session.fight;
  const vocabulary = await post("/rules/vocabulary", rules);
  if (session.fight.revision !== revision || document.querySelector("dialog[open]")) return;
  const { fighters, turn } = moment;
  const me = fighters[turn];
  const foes = [...fighters.entries()].filter(([, { side, out }]) => side !== me.side && !out);
  const skill = vocabulary.skills[0]?.word ?? 1;
  const technique = { skill, dice: 0, defences: [], effects: [], on_failure: [] };
  let target = me.holds ?? me.contacts[0] ?? foes[0][0];
  const label = h("input", { maxlength: 60, placeholder: t("contest.example") });
  const set = (key) => (value) => (technique[key] = value);
  const defence = ({ word, meaning }) =>
    toggle(meaning, false, (on) => {
      technique.defences = technique.defences.filter((one) => one !== word).concat(on ? word : []);
    });
  const { amount } = vocabulary.most;
  const names = foes.map(([row, { name }]) => [row, name]);

  function submit() {
    if (technique.skill === null) throw new Error(t("contest.no_skill"));
    if (!technique.effects.length) throw new Error(t("contest.no_effect"));
    const called = { ...technique, label: label.value.trim() || null };
    return session.interrupt("contest", { technique: called, target });
  }

  const content = [
    h("p.soft", t("contest.about", { name: me.name })),
    field(t("contest.what"), label),
    h("h3", t("contest.skill")),
    sumPicker(skill, { label: t("contest.skill"), words: vocabulary.parts, most: vocabulary.most }, set("skill")),
    h(
      ".fields",
      field(t("contest.dice"), number(0, [-amount, amount], set("dice"))),
      field(t("contest.threshold"), number(1, [1, amount], set("threshold"))),
      names.length > 1 &&
        field(
          t("move.target"),
          select(names, target, (row) => (target = row)),
        ),
    ),
    h("h3", t("contest.defences")),
    h(".row", vocabulary.defences.filter(({ word }) => defences.includes(word)).map(defence)),
    h("h3", t("contest.lands")),
    effectPicker(technique.effects, vocabulary),
    h(
      "details",
      h("summary", t("contest.fails")),
      effectPicker(technique.on_failure, vocabulary, null, { counting: false }),
    ),
  ];
  dialog(t("contest"), content, { submit, label: t("contest.go") });
}

// The turn order: set by hand, rolled when the fight begins, or from the table's own dice.

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, field, select } from "../parts/controls.js";
import { dialog } from "../parts/dialogs.js";
import { orderEditor } from "../parts/seats.js";
import { skillLabel, skillsOf } from "../rules/labels.js";
import { namesATurn } from "./opening.js";

const skillChoices = ({ rules }, say = (skill) => skill) =>
  skillsOf(rules).map((skill) => [skill, say(skillLabel(skill))]);

// Rolls stand for the order for as long as nothing that they came from, or led to, has changed.
const basisOf = ({ members, rules }) => JSON.stringify([members.map(({ id, sheet }) => [id, sheet]), rules]);
const rollsOf = (draft) => (draft.rolled.basis === basisOf(draft) ? draft.rolled : null);

function successesOf(draft) {
  const each = ({ id }) => `${draft.nameOf(id)} — ${draft.rolled.successes[id]}`;
  return t("initiative.done", { listed: draft.members.map(each).join(", ") });
}

/** A new fight's `scene`, and the rolls that gave its order, for its log. */
export function withRolls(draft) {
  const [{ scene, rows }, rolls] = [draft, rollsOf(draft)];
  if (!rolls || namesATurn(draft.opening)) return { scene };
  const initiative = rows.map(({ id }) => rolls.successes[id]);
  return { scene: { ...scene, order: null, initiative: rolls.skill }, initiative };
}

export function orderFields(setup) {
  const { draft, change, summed } = setup;
  const entry = (member) => ({ member, name: draft.nameOf(member.id), side: member.side });
  const reorder = (moved) => change(() => (draft.members = moved.map(({ member }) => member)));
  const choose = (initiative) => change(() => Object.assign(draft, { initiative, rolled: false }));

  function note() {
    if (draft.rollsInitiative) return t("initiative.means");
    if (!draft.initiative) return null;
    return t(namesATurn(draft.opening) ? "initiative.fixed" : "initiative.rolled");
  }
  function content() {
    const ways = [
      [null, t("initiative.none")],
      ...skillChoices(draft, (skill) => t("initiative.by", { skill })),
    ];
    const onclick = () => rollInitiative(setup);
    return [
      select(ways, draft.initiative, choose, { "aria-label": t("initiative"), "data-keep": "initiative" }),
      button(t("initiative.type"), { icon: "die", bare: !draft.rollsInitiative, "data-keep": "type", onclick }),
      !draft.rollsInitiative && orderEditor(draft.members.map(entry), reorder),
      rollsOf(draft) && h("small.note", successesOf(draft)),
      note() && h("small.note", note()),
    ];
  }
  return summed(h(".flow"), content);
}

async function rollInitiative({ draft, change }) {
  const { rows } = draft;
  const { sides, rules } = draft.scene;
  let initiative = draft.initiative ?? skillsOf(rules)[0];
  const ask = (successes) => post("/scenes/initiative", { scene: { sides, rules, initiative }, successes });
  const inputs = rows.map(() => h("input", { type: "number", min: 0, placeholder: t("initiative.app") }));
  const labels = rows.map(() => h("span"));

  async function choose(skill) {
    initiative = skill;
    const { dice } = await ask();
    if (initiative !== skill) return;
    rows.forEach(({ id }, row) => fill(labels[row], `${draft.nameOf(id)}: ${t("dice", { n: dice[row] })}`));
  }
  async function submit() {
    const { order, successes } = await ask(inputs.map((one) => (one.value ? one.valueAsNumber : null)));
    const members = order.map((row) => rows[row]);
    const rolled = {
      skill: initiative,
      successes: Object.fromEntries(rows.map(({ id }, row) => [id, successes[row]])),
      basis: basisOf({ members, rules }),
    };
    change(() => Object.assign(draft, { members, rolled }), t("initiative.ordered"));
  }

  await choose(initiative);
  const content = [
    field(t("initiative.skill"), select(skillChoices(draft), initiative, choose)),
    h("p.soft", t("initiative.type.means")),
    h(".fields", rows.map((_, row) => h("label.field", labels[row], inputs[row]))),
  ];
  dialog(t("initiative"), content, { submit, label: t("initiative.set") });
}

// The dialog in which a technique or a condition is written, read back and tried on a pairing.

import { patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { figure, outOf100, signed, t } from "../language.js";
import { waiting } from "../parts/controls.js";
import { dialog, explained } from "../parts/dialogs.js";
import { certainty, outdate } from "../parts/forecast.js";
import { alike, limits } from "../parts/library.js";
import { conditionForm, techniqueForm } from "./forms.js";
import { identifier, inLanguage, ruleLabel } from "./labels.js";
import { pairPickers } from "./odds.js";

const FORMS = { techniques: techniqueForm, conditions: conditionForm };
const TYPING = 200;

/** With no `name` it is a new one, and takes its name from its label. */
export function editEntry(editor, table, name) {
  let was = name ? editor.value([table, name]) : null;
  const entry = structuredClone(was ?? limits.blanks[table]);
  const title = name ? ruleLabel(editor.library.rules, name) : t(`${table}.add`);
  const form = FORMS[table](entry, editor.reading.vocabulary, name && title, changed);
  const [reading, trial] = [h(".stack.tight.read-back"), h(".stack.tight.trial")];
  const [askReading, askTrial] = [patient(reading), patient(trial, "solver")];
  let timer;

  const label = () => inLanguage(entry.label) ?? title;
  const draft = () => ({
    rules: editor.library.rules,
    table,
    name: name ?? freeName(editor, identifier(entry.label?.en ?? inLanguage(entry.label) ?? "")),
    entry: structuredClone(form.written()),
    is_new: !name,
  });

  function changed() {
    outdate(trial);
    clearTimeout(timer);
    timer = setTimeout(update, TYPING);
  }

  function update() {
    // Until it has a name it is read back under one that nobody will have taken.
    const asked = draft();
    if (!name && !entry.label) {
      Object.assign(asked, { name: "unnamed_draft", entry: { ...asked.entry, label: title } });
    }
    const read = async () => ({ ...(await post("/rules/draft", asked)), ready: true });
    askReading(read, ({ fault, sentence, warnings }) => {
      const warning = ({ message }) => h(".banner", message);
      fill(reading, fault ? h("p.soft", fault.message) : h("p", sentence), warnings.map(warning));
      tryOut(!fault && asked);
    }).catch((error) => fill(reading, h(".problem", explained(error))));
  }

  function tryOut(asked) {
    const { pair } = editor;
    const ask = async () => (asked ? post("/rules/trial", { ...asked, pair }) : { ready: true });
    askTrial(ask, (answer) => {
      trial.setAttribute("aria-busy", !answer.ready);
      if (answer.ready) fill(trial, asked && figures(answer, table, pair));
      else if (!trial.firstChild) fill(trial, waiting(t("forecast.working")));
    }).catch((error) => fill(trial, h(".problem", explained(error))));
  }

  async function submit() {
    const asked = draft();
    const { fault } = await post("/rules/draft", asked);
    if (fault) throw new Error(fault.message);
    if (alike(was, asked.entry)) return;
    const path = [table, asked.name];
    try {
      await editor.amend(() => [{ path, was, now: asked.entry }], t("entry.saved", { name: label() }));
    } catch (error) {
      if (error.code !== "changed") throw error;
      // The user is now told, so saving again is meant.
      was = editor.value(path);
      throw new Error(t("entry.changed"));
    }
  }

  const result = h(
    ".stack.tight.result",
    { "aria-live": "polite" },
    h("h3", t("entry.reads")),
    reading,
    h("h3", t("entry.trial")),
    pairPickers(editor, changed),
    trial,
  );
  const box = dialog(title, h(".entry-form", form.element, result), { submit });
  box.classList.add("broad");
  box.addEventListener("close", () => editor.update());
  update();
}

/** An entry keeps its name in the rules when its label changes, and a new one may take that label. */
function freeName(editor, wanted) {
  const isTaken = (name) => Object.keys(FORMS).some((table) => editor.value([table, name])?.label);
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}_${number}`;
  return name;
}

function figures({ score, without, uses, lent }, table, pair) {
  if (score === null) return h("p.soft", t("trial.too_large"));
  const [{ name }] = pair;
  const line = (key, value) => h("tr", h("th", { scope: "row" }, key), h("td", h("b", value)));
  const used = (times, side) => line(pair[side].name, figure(times, 2));
  return [
    h("small", t("trial.score", { name }), " ", certainty(true)),
    h(
      "table.chances",
      h(
        "tbody",
        line(t(`trial.without.${table}`), outOf100(without)),
        line(t(`trial.with.${table}`), outOf100(score)),
        line(t("trial.shift"), signed(score - without)),
      ),
    ),
    uses && [h("small", t(`trial.uses.${table}`)), h("table.chances", h("tbody", uses.map(used)))],
    uses?.every((times) => times < 0.005) && h("p.soft", t("trial.unused")),
    lent && h("p.soft", t("trial.lent", { name })),
  ];
}

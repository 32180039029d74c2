// The dialog in which an entry of the rules is written, read back and tried on a pairing.

import { patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { figure, outOf100, signed, t } from "../language.js";
import { waiting } from "../parts/controls.js";
import { dialog, explained, notify } from "../parts/dialogs.js";
import { certainty, outdate } from "../parts/forecast.js";
import { alike, limits } from "../parts/library.js";
import { addSkills } from "./bodies.js";
import { FORMS, Fields } from "./forms.js";
import { capital, entryLabel, identifier, inLanguage } from "./labels.js";
import { pairPickers } from "./odds.js";

const TYPING = 200;

/** Add an entry to any table that a form can name. `onsaved` gets its name. */
export function createEntry(editor, table, onsaved) {
  if (editor.isFull(table)) return notify(t("rules.full", { most: editor.reading.vocabulary.room[table] }), "bad");
  return table === "skills" ? addSkills(editor, onsaved) : editEntry(editor, table, null, onsaved);
}

/** With no `name` it is a new one, and takes its name from its label. */
export function editEntry(editor, table, name, onsaved) {
  const isApproach = table === "techniques" && name === "approach";
  const { draw, fresh, written = (same) => same } = FORMS[isApproach ? "approach" : table];
  let was = name ? editor.value([table, name]) : null;
  const entry = structuredClone({ ...limits.blanks[table], ...fresh, ...was });
  const untouched = structuredClone(entry);
  const title = name ? entryLabel(editor.rules, table, name) : t(`${table}.add`);
  const [form, reading, trial] = [h(".stack"), h(".stack.tight.read-back"), h(".stack.tight.trial")];
  const [askReading, askTrial] = [patient(reading), patient(trial, "solver")];
  let timer;

  const draft = () => ({
    rules: editor.library.rules,
    table,
    name: name ?? freeName(editor, table, identifier(entry.label?.en ?? inLanguage(entry.label) ?? "")),
    entry: structuredClone(written(entry, editor.reading.vocabulary)),
    is_new: !name,
  });

  function drawForm() {
    const { vocabulary } = editor.reading;
    const fields = new Fields({ entry, table, vocabulary, usualName: name && title, onchange: changed, create });
    const open = form.querySelector("details")?.open;
    fill(form, draw(fields, name));
    form.querySelector("details")?.toggleAttribute("open", Boolean(open));
  }

  function create(other, use) {
    const at = [...form.querySelectorAll("fieldset")].indexOf(document.activeElement.closest("fieldset"));
    createEntry(editor, other, (created) => {
      use(created);
      drawForm();
      changed();
      [...(form.querySelectorAll("fieldset")[at]?.querySelectorAll("select") ?? [])].at(-1)?.focus();
    });
  }

  function changed() {
    box.toggleAttribute("data-unsaved", !alike(entry, untouched));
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
      fill(reading, fault ? h("p.soft", fault.message) : h("p", sentence), !onsaved && warnings.map(warning));
      if (!onsaved) tryOut(!fault && asked);
    }).catch((error) => fill(reading, h(".problem", explained(error))));
  }

  function tryOut(asked) {
    const { pair } = editor;
    const ask = async () => (asked ? post("/rules/trial", { ...asked, pair }) : { ready: true });
    askTrial(ask, (answer) => {
      trial.setAttribute("aria-busy", !answer.ready);
      if (answer.ready) fill(trial, asked && figures(answer, isApproach ? "approach" : table, pair));
      else if (!trial.firstChild) fill(trial, waiting(t("forecast.working")));
    }).catch((error) => fill(trial, h(".problem", explained(error))).setAttribute("aria-busy", false));
  }

  async function submit() {
    const asked = draft();
    const { fault } = await post("/rules/draft", asked);
    if (fault) throw new Error(fault.message);
    if (name && alike(entry, untouched)) return;
    const path = [table, asked.name];
    const now = isApproach && alike(entry.spend, {}) ? null : asked.entry;
    // An offer to undo would lie behind the form from which this one was opened.
    const said = !onsaved && t("entry.saved", { name: capital(inLanguage(entry.label) ?? title) });
    try {
      await editor.amend(() => [{ path, was, now }], said);
    } catch (error) {
      if (error.code !== "changed") throw error;
      // The user is now told, so saving again is meant.
      was = editor.value(path);
      throw new Error(t("entry.changed"));
    }
    box.close();
    onsaved?.(asked.name);
  }

  const result = h(
    ".stack.tight.result",
    { "aria-live": "polite" },
    h("h3", t("entry.reads")),
    reading,
    // What is made on the way to something else has no use yet, so it gets no trial or warning.
    !onsaved && [h("h3", t("entry.trial")), pairPickers(editor, changed), trial],
  );
  drawForm();
  const box = dialog(title, h(".entry-form", form, result), { submit });
  box.classList.add("entry-dialog");
  box.addEventListener("close", () => editor.update());
  update();
}

/** An entry keeps its name in the rules when its label changes, and a new one may take that label. */
function freeName(editor, table, wanted) {
  const shared = ["techniques", "defences", "conditions"];
  const rivals = shared.includes(table) ? shared : [table];
  const isTaken = (name) => rivals.some((one) => editor.value([one, name])?.label);
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}_${number}`;
  return name;
}

function figures({ score, without, uses, lent }, kind, pair) {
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
        without !== null && line(t(`trial.without.${kind}`), outOf100(without)),
        line(t("trial.with"), outOf100(score)),
        without !== null && line(t("trial.shift"), signed(score - without)),
      ),
    ),
    uses && h("small", t(kind === "conditions" ? "trial.uses.givers" : "trial.uses")),
    uses && h("table.chances", h("tbody", uses.map(used))),
    uses?.every((times) => times < 0.005) && h("p.soft", t("trial.unused")),
    lent && h("p.soft", t("trial.lent", { name })),
  ];
}

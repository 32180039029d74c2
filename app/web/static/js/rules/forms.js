// The fields of a technique and of a condition. Each form changes `entry` in place, and its
// `written()` gives the entry without what its hidden fields hold.

import { h } from "../dom.js";
import { LANGUAGES, language, t } from "../language.js";
import { field, number, select, toggle } from "../parts/controls.js";
import { limits } from "../parts/library.js";
import { choicesOf, effectPicker, listPicker, meaningOf } from "./effects.js";
import { capital } from "./labels.js";

const group = (key, ...content) => h("fieldset", h("legend", t(`entry.${key}`)), content);

function binder(entry, table, onchange) {
  const set = (key) => (value) => {
    entry[key] = value;
    onchange();
  };
  const dice = (key) => {
    const oninput = ({ target }) => target.checkValidity() && set(key)(target.valueAsNumber);
    const range = limits.ranges[`rules.${table}.${key}`];
    return field(t(`entry.dice.${key}`), number(entry[key], range, () => {}, { oninput }));
  };
  const flag = (key) => toggle(t(`entry.${key}`), entry[key], set(key));
  const boxes = (key, terms, most = Infinity) => {
    const tick = (word) => (on) => {
      set(key)([...entry[key].filter((one) => one !== word), ...(on ? [word] : [])]);
      limit();
    };
    const all = terms.map(({ word, meaning }) => toggle(capital(meaning), entry[key].includes(word), tick(word)));
    const limit = () => {
      for (const { control } of all) control.disabled = !control.checked && entry[key].length >= most;
    };
    limit();
    return h(".boxes", all);
  };
  return { set, dice, flag, boxes };
}

/** A field for each language, the page's own first. `usual` stands in while they are all empty. */
function texts(entry, key, usual, onchange) {
  const given = entry[key];
  const typed = typeof given === "string" ? { [language]: given } : { ...given };
  const codes = [language, ...Object.keys(LANGUAGES).filter((code) => code !== language)];
  const inputs = codes.map((code) => {
    const oninput = ({ target }) => {
      typed[code] = target.value.trim().replace(/\s+/g, " ");
      const filled = Object.entries(typed).filter(([, text]) => text);
      entry[key] = filled.length ? Object.fromEntries(filled) : null;
      check();
      onchange();
    };
    const placeholder = code === language ? usual : t("entry.optional");
    return h("input", { value: typed[code] ?? "", lang: code, maxlength: limits.text, placeholder, oninput });
  });
  const check = () => inputs[0].setCustomValidity(usual || entry[key] ? "" : t("name.needed"));
  check();
  return inputs.map((input, at) => field(t(at ? `entry.${key}.${codes[at]}` : `entry.${key}`), input));
}

const opposite = (need) => (need.startsWith("not ") ? need.slice(4) : `not ${need}`);

export function techniqueForm(entry, vocabulary, usualName, onchange) {
  const { set, dice, flag, boxes } = binder(entry, "techniques", onchange);
  const { needs, skills, terms, defences, most } = vocabulary;
  const isOpen = ([need]) => !entry.needs.includes(need) && !entry.needs.includes(opposite(need));
  const needed = {
    label: t("entry.needs.add"),
    most: most.needs,
    offers: () => choicesOf(needs).filter(isOpen),
    show: (need) => [meaningOf(needs, need)],
  };
  const rolled = [
    dice("dice"),
    group("defences", boxes("defences", defences, most.defences)),
    group("on_failure", effectPicker(entry.on_failure, vocabulary, onchange, { counting: false })),
    group("terms", boxes("terms", terms)),
  ];
  const showRolled = () => rolled.forEach((part) => (part.hidden = !entry.skill));
  const setSkill = (skill) => {
    set("skill")(skill);
    showRolled();
  };
  showRolled();
  const rolls = [[null, t("entry.no_roll")], ...choicesOf(skills).map(([word, text]) => [word, capital(text)])];
  const [bonus, defended, failed, counted] = rolled;
  const element = h(
    ".stack",
    h(".fields", texts(entry, "label", usualName, onchange)),
    group("needs", listPicker(entry.needs, needed, onchange)),
    h(".fields", field(t("entry.skill"), select(rolls, entry.skill, setSkill)), bonus),
    defended,
    group("effects", effectPicker(entry.effects, vocabulary, onchange)),
    failed,
    h(
      "details",
      h("summary", t("entry.more")),
      h(
        ".stack",
        counted,
        flag("pierces"),
        flag("trained"),
        texts(entry, "narration", t("entry.narration.usual"), onchange),
        h("small", t("entry.narration.means", { actor: "{actor}", target: "{target}" })),
      ),
    ),
  );
  const unrolled = { dice: 0, terms: limits.blanks.techniques.terms, defences: [], on_failure: [] };
  return { element, written: () => (entry.skill ? entry : { ...entry, ...unrolled }) };
}

export function conditionForm(entry, vocabulary, usualName, onchange) {
  const { set, dice, boxes } = binder(entry, "conditions", onchange);
  // It may bar a shipped technique that has since been removed.
  const gone = entry.bars.filter((word) => !vocabulary.bars.some((term) => term.word === word));
  const bars = [...vocabulary.bars, ...gone.map((word) => ({ word, meaning: word }))];
  const element = h(
    ".stack",
    h(".fields", texts(entry, "label", usualName, onchange)),
    h(".fields", dice("actions"), dice("defences")),
    field(t("entry.until"), select(choicesOf(vocabulary.untils), entry.until, set("until"))),
    group("bars", boxes("bars", bars)),
  );
  return { element, written: () => entry };
}

// What the rules in force do to the odds of a pairing.

import { patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { figure, named, outOf100, signed, t } from "../language.js";
import { button, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { certainty, oddsBar, outdate } from "../parts/forecast.js";
import { alike, idOf, skillsOn } from "../parts/library.js";
import { pickFighter } from "../parts/sheets.js";
import { withAddedEquipment } from "./amendments.js";
import { skillLabel } from "./labels.js";

export function oddsCard(editor) {
  const { library } = editor;
  const body = h(".stack", { "aria-live": "polite" }, waiting(t("forecast.working")));
  const element = h("aside.card", h("h2", t("rules.odds")), pairPickers(editor, update), body);
  const ask = patient(element, "solver");
  // A blank book has no defaults worth a comparison, so it is compared with its last version.
  let [latest, earlier] = [null, null];

  async function forecasts() {
    const { pair } = editor;
    const under = (rules, sheets) =>
      post("/forecast", { scene: { sides: sheets.map((sheet) => [sheet]), rules } });
    if (editor.isBlank) {
      const [now, { rules }] = [await under(library.rules, pair), library];
      const names = pair.map((sheet) => sheet.name);
      if (now.ready && !alike(rules, latest?.rules)) earlier = latest;
      if (now.ready) latest = { rules, names, score: now.score };
      return { usual: alike(earlier?.names, names) ? earlier : now, now, ready: now.ready };
    }
    const plain = pair.map((sheet) => ({ ...sheet, skills: {}, techniques: [], conditions: [] }));
    const defaults = withAddedEquipment(library.default_rules, library.rules);
    const [usual, now] = await Promise.all([under(defaults, plain), under(library.rules, pair)]);
    return { usual, now, ready: usual.ready && now.ready };
  }

  function show({ usual, now, ready }) {
    body.setAttribute("aria-busy", !ready);
    if (!ready) return body.querySelector(".odds") || fill(body, waiting(t("forecast.working")));
    const names = editor.pair.map((sheet) => sheet.name);
    const shift = now.score - usual.score;
    fill(
      body,
      oddsBar(now, names),
      Math.abs(shift) >= 0.05 &&
        h(
          "p.shift",
          t(editor.isBlank ? "rules.shift.last" : "rules.shift", { name: names[0], points: signed(shift), score: outOf100(usual.score) }),
        ),
      h("p.minor", t("forecast.length", { round: figure(now.rounds.value) })),
      h(
        "p",
        certainty(now.exact),
        " ",
        h("small", t(now.exact ? "forecast.exact" : "rules.too_large")),
      ),
    );
  }

  function update() {
    const stop = (content) => fill(body, content).setAttribute("aria-busy", false);
    outdate(body);
    if (!Object.values(library.rules.techniques).some((one) => one.effects)) {
      return ask(() => ({ ready: true }), () => stop(h("p.soft", t("rules.odds.none"))));
    }
    ask(forecasts, show).catch((error) => stop(h(".problem", explained(error))));
  }

  return editor.watch(element, update);
}

function described(sheet, rules) {
  const skills = Object.entries({ ...rules.skills, ...skillsOn(sheet) });
  return [
    ...skills.filter(([, dice]) => typeof dice === "number").map(([name, dice]) => `${skillLabel(name)} ${dice}`),
    `${t("health")} ${sheet.health}`,
    sheet.weapon ? named("weapon", sheet.weapon) : t("unarmed"),
  ].join(" · ");
}

/** The two fighters on whom the rules are tried, wherever the screen does that. */
export function pairPickers(editor, onpick) {
  const { library } = editor;
  function picker(_, side) {
    const take = (picked, original) => {
      editor.pick(side, picked, original);
      showName();
      onpick();
    };
    const control = button("", { onclick: () => pickFighter(library, library.rules, side, take) });
    const showName = () => (control.firstChild.textContent = editor.pair[side].name);
    return h(".field", h("span", t(`rules.fighter.${side}`)), editor.watch(control, showName));
  }
  const about = h("small");
  editor.watch(about, () => {
    const isSample = ({ name }) => [1, 2].some((number) => name === t("fighters.sample", { number }));
    const sample = editor.pair.find((sheet) => isSample(sheet) && !idOf("fighters", sheet.name));
    fill(about, sample && t("rules.sample", { sheet: described(sample, library.rules) })).hidden = !sample;
  });
  return h(".pairing", editor.pair.map(picker), about);
}

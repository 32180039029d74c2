// What the rules in force do to the odds of a pairing.

import { patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { figure, outOf100, signed, t } from "../language.js";
import { button, waiting } from "../parts/controls.js";
import { explained } from "../parts/dialogs.js";
import { certainty, oddsBar } from "../parts/forecast.js";
import { pickFighter, translated } from "../parts/sheets.js";
import { withAddedRows } from "./amendments.js";

export function oddsCard(editor) {
  const { library } = editor;
  const shipped = (name) => translated(library.shipped.find((sheet) => sheet.name === name));
  const pair = [shipped("abel"), shipped("cossack")];
  const [pickers, body] = [h(".fields"), h(".stack", { "aria-live": "polite" })];
  const element = h("aside.card", h("h2", t("rules.odds")), pickers, body);
  const ask = patient(element);

  async function forecasts() {
    const under = (rules) =>
      post("/forecast", { scene: { sides: pair.map((sheet) => [sheet]), rules } });
    const defaults = withAddedRows(library.default_rules, library.rules);
    const [usual, now] = await Promise.all([under(defaults), under(library.rules)]);
    return { usual, now, ready: usual.ready && now.ready };
  }

  function show({ usual, now, ready }) {
    body.setAttribute("aria-busy", !ready);
    if (!ready) return body.querySelector(".odds") || fill(body, waiting(t("forecast.working")));
    const names = pair.map((sheet) => sheet.name);
    const shift = now.score - usual.score;
    fill(
      body,
      oddsBar(now, names),
      Math.abs(shift) >= 0.05 &&
        h(
          "p.shift",
          t("rules.shift", { name: names[0], points: signed(shift), score: outOf100(usual.score) }),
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
    ask(forecasts, show).catch((error) => fill(body, h(".problem", explained(error))));
  }

  function picker(sheet, side) {
    const take = (picked) => {
      pair[side] = picked;
      fill(control, h("span", picked.name));
      update();
    };
    const onclick = () => pickFighter(library, library.rules, side, take);
    const control = button(sheet.name, { onclick });
    return h(".field", h("span", t(`rules.fighter.${side}`)), control);
  }

  fill(pickers, pair.map(picker));
  return editor.watch(element, update);
}

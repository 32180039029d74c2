// The party against each number of copies of a foe. A row's button makes that the scene.

import { patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { percent, t } from "../language.js";
import { button, field, select, waiting } from "../parts/controls.js";
import { dialog, explained } from "../parts/dialogs.js";
import { certainty, interval } from "../parts/forecast.js";
import { alike } from "../parts/library.js";

export function evenFight({ draft, change }) {
  const foes = draft
    .team(1)
    .filter((foe, at, all) => all.findIndex(({ sheet }) => alike(sheet, foe.sheet)) === at);
  const body = h(".stack");
  const ask = patient(body);

  // The scene gets the very order in which the figure was sampled.
  function use(foe, order, said) {
    const party = draft.team(0);
    box.close();
    change(() => (draft.members = order.map((row) => party[row] ?? structuredClone(foe))), said);
  }

  function show(foe, { ready, best, trials, orders }) {
    if (best === null) return fill(body, waiting(t("forecast.working")));
    const row = ({ count, win }, at) => {
      const copies = `${draft.sheet(foe).name} ×${count}`;
      const take = button(t("even.use"), {
        class: count === best ? "primary" : "",
        "data-keep": count,
        onclick: () => use(foe, orders[at], t("even.used", { copies })),
      });
      return h(
        "tr",
        { class: count === best ? "chosen" : "" },
        h("th", { scope: "row" }, copies),
        h("td", h("b", percent(win.value)), " ", h("small", interval(win))),
        h("td", take),
      );
    };
    const header = h("tr", h("th", t("side.1")), h("th", t("even.chance")), h("td"));
    fill(
      body,
      h("table", h("thead", header), h("tbody", trials.map(row))),
      h("p", certainty(false), " ", t("even.best", { n: best })),
      !ready && waiting(t("forecast.refining")),
    );
  }

  function choose(foe) {
    const { sides, order, rules } = draft.scene;
    const question = { party: sides[0], foe: draft.sheet(foe), order, rules, levels: draft.levels };
    ask(
      () => post("/even-fight", question),
      (answer) => show(foe, answer),
    ).catch((error) => fill(body, h(".problem", explained(error))));
  }

  const choices = foes.map((foe) => [foe, draft.sheet(foe).name]);
  const which = foes.length > 1 && field(t("even.foe"), select(choices, foes[0], choose));
  const box = dialog(t("even.title"), [which, body]);
  choose(foes[0]);
}

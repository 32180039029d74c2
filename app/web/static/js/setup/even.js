// The party against each number of copies of a foe. A row's button makes that the scene.

import { patient, post } from "../api.js";
import { fill, h } from "../dom.js";
import { percent, t } from "../language.js";
import { button, field, select, waiting } from "../parts/controls.js";
import { dialog, explained } from "../parts/dialogs.js";
import { certainty, interval } from "../parts/forecast.js";
import { alike } from "../parts/library.js";

export function evenFight({ draft, change }) {
  const { scene, freshScene, rows, levels } = draft;
  const { goal, leaders } = draft.stakes;
  const isPrincipal = ({ id }) => [...goal.protect, ...leaders, goal.capture, goal.escape?.who].includes(id);
  const foes = draft
    .team(1)
    .toSorted((one, other) => isPrincipal(one) - isPrincipal(other))
    .filter((foe, at, all) => all.findIndex(({ sheet }) => alike(sheet, foe.sheet)) === at);
  const body = h(".stack.even-fight");
  const ask = patient(body, "forecast");

  // The scene becomes the very one in which the figure was sampled. Carried wounds stay apart.
  async function use(foe, count, said) {
    const copies = await post("/scenes/copies", { scene: freshScene, foe: rows.indexOf(foe), count });
    // To be hidden or to go by another name is one fighter's own: it stays with those who were here.
    const replaced = (one, row) => !copies.rows.includes(row) && alike(one.sheet, foe.sheet);
    const present = [foe, ...rows.filter(replaced)];
    const copy = () => {
      const { hidden = false, alias = null } = present.shift()?.seat ?? {};
      return { ...foe, seat: { ...foe.seat, hidden, alias } };
    };
    const cast = copies.rows.map((row) => (rows[row] === foe ? copy() : rows[row]));
    box.close();
    change(() => draft.recast(copies.scene, cast), said);
  }

  function show(foe, { ready, best, trials, beside }) {
    if (best === null) return fill(body, waiting(t("forecast.working")));
    // Estimates come in any order, so every row above the last has its place from the start.
    const last = Math.max(best, ...trials.map(({ count }) => count));
    const row = (_, at) => {
      const count = at + 1;
      const win = trials.find((trial) => trial.count === count)?.win;
      const copies = `${draft.nameOf(foe.id)} ×${count}`;
      const take = button(t("even.use"), {
        class: count === best ? "primary" : "",
        "data-keep": count,
        onclick: () => use(foe, count, t("even.used", { copies })),
      });
      return h(
        "tr",
        { class: count === best ? "chosen" : "" },
        h("th", { scope: "row" }, copies),
        win ? h("td", h("b", percent(win.value)), " ", h("small", interval(win))) : h("td", "…"),
        h("td", take),
      );
    };
    const header = h("tr", h("th", t("side.1")), h("th", t("even.chance")), h("td"));
    const names = beside.map((row) => draft.nameOf(rows[row].id)).join(", ");
    fill(
      body,
      names && h("p.soft", t("even.beside", { names })),
      h("table", h("thead", header), h("tbody", Array.from({ length: last }, row))),
      h("p", certainty(false), " ", t("even.best", { n: best })),
      !ready && waiting(t("forecast.refining")),
    );
  }

  function choose(foe) {
    fill(body, waiting(t("forecast.working")));
    ask(
      () => post("/scenes/even", { scene, foe: rows.indexOf(foe), levels }),
      (answer) => show(foe, answer),
    ).catch((error) => fill(body, h(".problem", explained(error))));
  }

  const choices = foes.map((foe) => [foe, draft.nameOf(foe.id)]);
  const which = foes.length > 1 && field(t("even.foe"), select(choices, foes[0], choose));
  const box = dialog(t("even.title"), [which, body]);
  choose(foes[0]);
}
